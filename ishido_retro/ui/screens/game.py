"""The game as the player meets it: the table, with its menus, shortcuts and status line."""

from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Stop
from ishido_retro.play.notation import SQUARE_NAMES
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render import bars
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.spacing import finger_sized
from ishido_retro.ui.screens.coached import CoachedScreen
from ishido_retro.ui.screens.game_menus import game_menus
from ishido_retro.ui.widgets.menus import draw_menu_bar, open_menus
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row

_ISHUDA_LEGEND = "1:colour or design  2:one of each  3:two and one  4:two of each  ?:moves"
_PAD_PROMPTS = "A Place  L/R Legal squares  Start Menu"
_SHORT_PAD_PROMPTS = "A Place  Start Menu"
_MARK_WORDS = {Mark.PRACTICE: "Practice", Mark.ASSISTED: "Assisted"}
_TO_THE_RESULT = {
    Device.MOUSE: "Click for the result.",
    Device.FINGER: "Tap for the result.",
    Device.KEYS: "Press Enter for the result.",
    Device.PAD: "Press A for the result.",
}


class GameScreen(CoachedScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menus = game_menus(self)
        if not self.match.game.over:
            self.say(self._opening_words())

    def _opening_words(self) -> str:
        match = self.match
        if Mark.PRACTICE in match.marks:
            return "Practice: it enters no table"
        counts = self.flow.daily_deals.would_be_first_try(match)
        may_be_linked = counts or self.app.platform.has_links
        if may_be_linked and self.flow.is_new_player():  # a link passes the offer of a lesson by
            return "The first try counts. " * counts + "New to Ishido? Help has a tutorial."
        if counts:
            return "Deal of the day: the first try counts"
        is_for_a_streak = not (self.flow.kiosk or match.setup.tournament)
        if is_for_a_streak and self.flow.daily_deals.is_too_late(match):
            return "Its day has passed: no streak"
        has_status_line = self.app.canvas.style.scoreboard is ScoreboardStyle.COLUMN
        if match.setup.tournament and has_status_line:
            return f"{match.setup.tournament}: {match.player} to play"
        return ""

    @property
    def high_score(self) -> int | None:
        return self.flow.high_score if self.match.mode.has_ishuda_prompts else None

    @property
    def warning(self) -> str:
        match = self.match
        if self.flow.cannot_save:
            return "Unsaved"
        if match.setup.tournament or match.mode.scores_apart:
            return ""
        return next((word for mark, word in _MARK_WORDS.items() if mark in match.marks), "")

    def act(self, action: Action) -> None:
        if action is Action.BACK and self.put_message_away():
            return
        if action is Action.BACK and self.match.mode.has_ishuda_prompts:
            self._end_round()
        elif action in (Action.MENU, Action.BACK):
            open_menus(self.app, self.menus)
        elif action is Action.CONFIRM and self.match.game.over:
            self.show_result()
        elif action is Action.ERASE and self.app.device is Device.PAD:
            self.toggle_legal()
        elif action in (Action.ERASE, Action.UNDO):
            self.undo()
        elif action is Action.REDO:
            self.redo()
        elif action is Action.EXTRA:
            self.toggle_kin()
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        for menu in self.menus:
            for row in menu.rows():
                if row.key == letter and row.run:
                    row.run()

    def _end_round(self) -> None:
        def give_up() -> None:
            self.resign()
            self.show_result()

        if self.match.game.over:
            self.show_result()
            return
        rows = Row("Yes, end the round", give_up, key="y"), Row("No, play on", nothing, key="n")
        question = Question(self.app, "Ishuda", "This round is not over. End it?", *rows)
        question.move_to(-1)
        self.app.open(question)

    def _notes(self) -> list[str]:
        """For the status line, with what matters least first."""
        match, notes = self.match, []
        if self.app.shows_prompts:
            if not self.on_top:
                return []
            notes.append(_PAD_PROMPTS if match.mode.shows_legal_squares else _SHORT_PAD_PROMPTS)
        elif match.mode.has_ishuda_prompts and self.app.device.has_letters:
            notes.append("?: number of moves    ESC: play again")
        else:
            notes += [match.game.deal.title, match.setup.scoring.title]
        if match.setup.tournament:
            notes.append(match.setup.tournament)
        if match.question is not None:
            notes.append("The Oracle waits")
        notes += [word for mark, word in _MARK_WORDS.items() if mark in match.marks]
        if self.flow.cannot_save:
            notes.append("Not saved")
        return notes

    def _why_it_ended(self) -> str:
        if self.match.stopped is Stop.OUT_OF_TIME:
            return "Time is up."
        if self.match.stopped is Stop.RESIGNED and self.match.mode.scores_apart:
            return f"{self.match.setup.name_of(self.match.resigner)} resigned."
        if self.match.stopped is Stop.RESIGNED:
            return "Resigned."
        stone = self.match.game.stone
        return f"[{stone}] has nowhere to go." if stone else "The pouch is empty!"

    @property
    def saying(self) -> Message | None:
        game = self.match.game
        if not game.over or self.flashing:
            return super().saying
        last = () if game.board.last_square is None else (game.board.last_square,)
        return Message(f"{self._why_it_ended()}\n{_TO_THE_RESULT[self.app.device]}", last)

    def message_clicked(self) -> None:
        if self.match.game.over:
            self.click_for_result()
        else:
            super().message_clicked()

    def draw_play(self, canvas: Canvas) -> None:
        # A stopped clock must not be free time to think.
        if self.on_top or not self.match.setup.clock or self.match.game.over:
            super().draw_play(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        game = self.match.game
        if game.over:
            canvas.hot(canvas.layout.squares, self.click_for_result, name="board")
        canvas.hot(finger_sized(canvas, canvas.layout.pouch.area), self.peek, name="pouch")
        draw_menu_bar(canvas, self.app, self.menus)
        if canvas.style.scoreboard is ScoreboardStyle.COLUMN:
            self._draw_status(canvas)
        if self.on_top:
            super().draw_words(canvas)

    def _draw_status(self, canvas: Canvas) -> None:
        if (listed := self.listed) and listed.stones and listed.square is not None:
            about = self.words.counts_are_to_come.format(SQUARE_NAMES[listed.square])
            if bars.draw_status(canvas, about):
                return
        notes = self._notes()
        lacks_legend = self.match.mode.has_ishuda_prompts and not canvas.layout.legend
        wants_legend = lacks_legend and len(notes) == 1 and self.app.device.has_letters
        if wants_legend and bars.draw_status(canvas, _ISHUDA_LEGEND):
            return
        while not bars.draw_status(canvas, " • ".join(notes)) and notes:
            del notes[0]
