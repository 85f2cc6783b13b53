"""The game as the player meets it: the table, with its menus, shortcuts and status line."""

from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.matches.match import Stop
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render import bars
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.render.spacing import finger_sized
from ishido_retro.ui.screens.game.coached import CoachedScreen
from ishido_retro.ui.screens.game.costs import WHY_UNRANKED_FROM_THE_START
from ishido_retro.ui.screens.game.menus import game_menus
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.widgets.menus import draw_menu_bar, open_menus

_PAD_PROMPTS = "A Place  L/R Legal squares  Start Menu"
_SHORT_PAD_PROMPTS = "A Place  Start Menu"
_TO_THE_RESULT = {
    Device.MOUSE: "Click for the result.",
    Device.FINGER: "Tap for the result.",
    Device.KEYS: "Press Enter for the result.",
    Device.PAD: "Press A for the result.",
}


class GameScreen(CoachedScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menus, self._mode_prompts = game_menus(self), prompts_of(self.match.mode)
        if not self.match.game.over:
            self.say(self._opening_words())

    def _opening_words(self) -> str:
        kept = self.in_play.kept
        if kept.why_unranked in WHY_UNRANKED_FROM_THE_START:
            return WHY_UNRANKED_FROM_THE_START[kept.why_unranked]
        counts = not (self.flow.kiosk or kept.has_a_move) and self.flow.daily_deals.would_tick(kept)
        may_be_linked = counts or self.app.platform.has_links
        if may_be_linked and self.flow.is_new_player():  # a link passes the offer of a lesson by
            return "New to Ishido? Help has a tutorial."
        if counts:
            return "Daily deal: finish it to tick the day"
        has_status_line = self.app.canvas.style.scoreboard is ScoreboardStyle.COLUMN
        if kept.tournament and kept.setup.mode.has_events and has_status_line:
            return f"{kept.setup.tournament}: {self.match.player} to play"
        return ""

    @property
    def high_score(self) -> int | None:
        return self.in_play.high_score if self._mode_prompts.shows_high_score else None

    @property
    def warning(self) -> str:
        has_no_room = self.match.mode.has_events or self.match.mode.scores_apart
        return "Unranked" if self._why_unranked and not has_no_room else ""

    @property
    def _why_unranked(self) -> Unranked | None:
        """Nobody expects the computer's own game to be ranked."""
        return self.in_play.kept.why_unranked if self.match.has_person else None

    def act(self, action: Action) -> None:
        if action is Action.BACK and self.put_message_away():
            return
        if action is Action.BACK and self._mode_prompts.go_back(
            self.app, self.resign, self.show_result
        ):
            return
        if action in (Action.MENU, Action.BACK):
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

    def _notes(self) -> list[str]:
        """For the status line, with what matters least first."""
        match, notes = self.match, []
        if self.app.shows_prompts:
            if not self.on_top:
                return []
            notes.append(_PAD_PROMPTS if match.mode.shows_legal_squares else _SHORT_PAD_PROMPTS)
        elif self._mode_prompts.keys and self.app.device.has_letters:
            notes.append(self._mode_prompts.keys)
        else:
            notes += [match.game.deal.title, match.setup.scoring.title]
        if match.mode.has_events and match.setup.tournament:
            notes.append(match.setup.tournament)
        if match.question is not None:
            notes.append("The Oracle waits")
        if self._why_unranked:
            notes.append(f"Unranked: {self._why_unranked}")
        return notes

    def _why_it_ended(self) -> str:
        if self.match.stopped is Stop.OUT_OF_TIME:
            return "Time is up."
        if self.match.stopped is Stop.RESIGNED and self.match.mode.scores_apart:
            return f"{self.match.setup.name_of(self.match.resigner)} resigned."
        if self.match.stopped is Stop.RESIGNED:
            return "Resigned."
        stone = self.match.game.stone
        ending = f"[{stone}] has nowhere to go." if stone else "The pouch is empty!"
        if not self.match.mode.scores_apart or self.match.is_void or self.match.winner is None:
            return ending
        winner = short_name(self.app.canvas, self.match.setup.name_of(self.match.winner))
        return f"{ending} {winner} wins."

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
            canvas.hot(canvas.layout.squares, self.click_for_result, id="board")
        canvas.hot(finger_sized(canvas, canvas.layout.pouch.area), self.peek, id="pouch")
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
        legend = "" if canvas.layout.legend else self._mode_prompts.legend
        wants_legend = legend and len(notes) == 1 and self.app.device.has_letters
        if wants_legend and bars.draw_status(canvas, legend):
            return
        while not bars.draw_status(canvas, " • ".join(notes)) and notes:
            del notes[0]
