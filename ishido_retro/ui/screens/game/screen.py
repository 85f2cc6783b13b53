"""The screen of the game in play: the board, and the parts that work round it."""

from functools import partial

from ishido_retro.flow.game_in_play import ClockChange
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.keeping.duels import results_by_move
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.render.banner import LAST_STONES
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.scoreboard import Pace
from ishido_retro.ui.render.spacing import finger_sized
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.friends.versus import friend_of
from ishido_retro.ui.screens.game import status
from ishido_retro.ui.screens.game.aids import Aids
from ishido_retro.ui.screens.game.coach import Coach
from ishido_retro.ui.screens.game.countdown import Countdown
from ishido_retro.ui.screens.game.menus import GameMenus
from ishido_retro.ui.screens.oracle.offer import draw_offer
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.result.feats import finale_of
from ishido_retro.ui.screens.result.screen import show_result
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.widgets.menus import draw_menu_bar, open_menus


class GameScreen(BoardScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.flow.match)
        self.in_play = app.flow.game
        duel = app.flow.friends.duel_of(self.in_play.kept)
        results = results_by_move(duel.theirs) if duel else []
        self._friends_pace = [Pace(friend_of(duel.theirs), each) for each in results if duel]
        self.aids = Aids(self, self.in_play)
        self.coach = Coach(self.aids)
        self.menus = GameMenus(self.aids, self.coach, self.resign, self.show_result).menus
        self._mode_prompts = prompts_of(self.match.mode)
        self._answer: Answer | None = None  # the Oracle's, shown after the 4-way's celebration
        self.offers_the_oracle = True  # where it is due
        self.countdown = Countdown(app, self.match.game)
        self._has_ended = self.match.game.over
        self._was_passed = False  # the clock gave this turn to the computer
        if not self.match.game.over:
            id, words = status.opening_message(app, self.in_play)
            self.say(words, id=id)

    # Input

    def act(self, action: Action) -> None:
        app, is_over = self.app, self.match.game.over
        if action is Action.BACK and self.put_message_away():
            return
        if action is Action.BACK and self._mode_prompts.go_back(app, self.resign, self.show_result):
            return
        if action in (Action.MENU, Action.BACK):
            open_menus(app, self.menus)
        elif action is Action.CONFIRM and is_over:
            self._ask_for_result()
        elif action is Action.ERASE and app.device is Device.PAD:
            self.aids.toggle_legal()
        elif action in (Action.ERASE, Action.UNDO):
            self.aids.undo()
        elif action is Action.REDO:
            self.aids.redo()
        elif action is Action.EXTRA:
            self.toggle_kin_marks()
        elif action in TURNS and not is_over:
            self.aids.at_a_cost(Help.LEGAL_SQUARES, partial(super().act, action))
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        for menu in self.menus:
            for row in menu.rows():
                if row.key == letter and row.run:
                    row.run()

    def message_clicked(self) -> None:
        if self.match.game.over:
            self._ask_for_result()
        else:
            super().message_clicked()

    def _ask_for_result(self) -> None:
        """Show the result, unless this is the second half of a double press on the last stone."""
        if not self.has_just_moved:
            self.show_result()

    # Time

    def tick(self, elapsed_ms: int) -> None:
        self._run_clock(elapsed_ms)
        super().tick(elapsed_ms)
        self.aids.tick(elapsed_ms)
        self.coach.tick(elapsed_ms)
        self.countdown.tick(elapsed_ms)
        game = self.match.game
        if self.celebration or (game.left == 0 and self.has_just_moved):  # the last stone is seen
            return
        if game.left == 0 and not self._has_ended:
            self.show_result()
        elif self._answer:
            self._show_answer(self._answer)
        elif game.over and not self._has_ended:
            self.app.play_sound("end")
        self._has_ended = game.over

    def look_again(self) -> None:
        reason = self.in_play.kept.why_unranked
        self.in_play.check_still_here()
        if reason != self.in_play.kept.why_unranked:
            self.app.redraw()

    def _run_clock(self, elapsed_ms: int) -> None:
        change = self.in_play.run_clock(elapsed_ms)
        if change is ClockChange.TICKED:
            self.app.redraw()
        elif change is ClockChange.RAN_OUT:
            self.position_changed()
            self.app.play_sound("refusal")
            if not self.match.game.over:
                words = tr("Time is up: the stone passes to {name}.", name=self.match.player)
                self.say(words, id="stone-passes")
                self._was_passed = not self.match.seat.is_person

    # Moves

    def position_changed(self) -> None:
        super().position_changed()
        self._was_passed = False
        self.aids.position_changed()
        self.coach.position_changed()

    def place(self, square: int) -> None:
        super().place(square)
        if self.countdown.is_on and self.match.game.left == LAST_STONES:
            self.say(tr(self.words.ten_to_go), id="ten-to-go")

    @property
    def sound_of_a_move(self) -> str:
        return self.countdown.chime if self.countdown.is_on else super().sound_of_a_move

    def place_for_person(self, square: int) -> None:
        self.coach.place_unless_spoiling(square)

    def computer_places(self, square: int) -> None:
        """Place its stone, and say so if that was the player's: they may have looked away."""
        was_passed, player = self._was_passed, self.match.player
        super().computer_places(square)
        if was_passed:
            words = tr("Time ran out, so {name} played your stone.", name=player)
            self.say(words, id="stone-was-passed")

    def put_down(self, square: str) -> int:
        move = self.in_play.place(square)
        self._answer = move.answer or self._answer
        return move.neighbours

    def resign(self, seat: int = 0) -> None:
        self.in_play.resign(seat)
        self.position_changed()

    def show_result(self) -> None:
        """Show the finale if one is due, then the result, and over that any answer that waits."""
        self._has_ended = True
        if self.in_play.take_news_of_end() and (finale := finale_of(self.app, self.show_result)):
            self.app.open(finale)
            return
        show_result(self.app)
        if self._answer:
            self._show_answer(self._answer)

    def _show_answer(self, answer: Answer) -> None:
        self._answer = None
        self.app.open(Reading(self.app, answer))

    # Drawing

    @property
    def high_score(self) -> int | None:
        return self.in_play.high_score if self._mode_prompts.shows_high_score else None

    @property
    def friend(self) -> Pace | None:
        game, pace = self.match.game, self._friends_pace
        so_far = pace if game.over else pace[: game.board.move_count + 1]
        return so_far[-1] if so_far else None

    @property
    def warning(self) -> str:
        has_no_room = self.match.mode.has_events or self.match.mode.scores_apart
        is_due = status.why_unranked(self.in_play) and not has_no_room
        return tr_context("scoreboard", "Unranked") if is_due else ""

    @property
    def saying(self) -> Message | None:
        game = self.match.game
        if not game.over:
            return super().saying
        last = () if game.board.last_square is None else (game.board.last_square,)
        return Message(status.closing_message(self.app, self.match), last)

    def draw_play(self, canvas: Canvas) -> None:
        # A stopped clock must not be free time to think.
        if self.on_top or not self.match.setup.clock or self.match.game.over:
            super().draw_play(canvas)
            self.countdown.draw(canvas)

    def draw_under_marks(self, canvas: Canvas) -> None:
        self.coach.draw_sites(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        if self.match.game.over:
            canvas.hot(canvas.layout.squares, self._ask_for_result, id="board")
        canvas.hot(finger_sized(canvas, canvas.layout.pouch.area), self.aids.peek, id="pouch")
        draw_menu_bar(canvas, self.app, self.menus)
        has_status_line = canvas.style.scoreboard is ScoreboardStyle.COLUMN
        is_under_prompts = self.app.shows_prompts and not self.on_top
        if has_status_line and not is_under_prompts and not self.coach.draw_status(canvas):
            status.draw_notes(canvas, self.app, self.in_play)
        if self.on_top:
            super().draw_words(canvas)
            self.coach.draw_list(canvas)
            if self.offers_the_oracle and not (self.saying or self.coach.listed):
                draw_offer(canvas, self.app, self.in_play, self.say)
