"""The game proper: a match that is saved, timed, ranked, and served by the menus."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play import oracle
from ishido_retro.play.computer import Advice
from ishido_retro.play.match import Match
from ishido_retro.play.notation import counted, square_index
from ishido_retro.storage.scores import Table
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.pace import UNHURRIED, steps_for
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import clock_text
from ishido_retro.ui.screens import ending, ishuda, menus
from ishido_retro.ui.screens.board import BoardScreen
from ishido_retro.ui.screens.commands import menus_of
from ishido_retro.ui.screens.oracle import Reading
from ishido_retro.ui.screens.pouch import Peek
from ishido_retro.ui.widgets.dialog import confirm

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

_ASSISTED = "marks this game as assisted, so it will enter no table of scores."


class GameScreen(BoardScreen):
    def __init__(self, app: "App", match: Match) -> None:
        super().__init__(app, match)
        self.menus = menus_of(self)
        self.standing = ending.Standing()
        self._hinting: Advice | None = None
        self._answer: oracle.Answer | None = None  # shown once the 4-way has flashed
        self._to_toll = False
        if match.setup.mode == "ishuda":
            best = app.library.scores.entries(Table.of(match.setup), app.today)
            self.best_today = best[0].result.score if best else 0
        if app.shows_prompts:
            self.say(self._idle_status())

    # Events

    def act(self, action: Action) -> None:
        if action is Action.BACK and self.match.setup.mode == "ishuda":
            ishuda.escape(self)
        elif action in (Action.MENU, Action.BACK):
            menus.open_menus(self.app, self.menus)
        elif action is Action.CONFIRM and self.match.game.over:
            self.show_result()
        elif action is Action.ERASE:
            (self.toggle_legal if self.app.device is Device.PAD else self.undo)()
        elif action is Action.EXTRA:
            self.toggle_kin()
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        for menu in self.menus:
            for row in menu.rows():
                if row.key == letter and row.run:
                    row.run()

    def click(self, square: int) -> None:
        if self.match.game.over:
            self.show_result()
        else:
            super().click(square)

    def tick(self, elapsed_ms: int) -> None:
        match = self.match
        shown = clock_text(match)
        if match.run_clock(elapsed_ms):
            self.position_changed()
            self.app.ring("refusal")
            if not match.game.over:
                self.say(f"Time! The stone passes to {match.player}.")
            self._settle()
        elif shown != clock_text(match):
            self.app.keep(match)  # or closing the game would buy time
            self.app.redraw()
        super().tick(elapsed_ms)
        if self._hinting and self._hinting.step(steps_for(elapsed_ms, UNHURRIED)):
            self._give_hint(self._hinting)
        if not self.flashing:
            self._after_flash()

    def _after_flash(self) -> None:
        if self._answer:
            self.app.open(Reading(self.app, self._answer))
            self._answer = None
        elif self._to_toll:
            self._to_toll = False
            self.app.ring("end")

    # Moves

    def position_changed(self) -> None:
        super().position_changed()
        self._hinting = None

    def placed(self, neighbours: int) -> None:
        app, match = self.app, self.match
        if neighbours == 4 and match.question is not None:
            self._answer = oracle.consult(match.game, match.question)
            match.question = None
            if app.home.kiosk:
                self._answer = self._answer._replace(question="")
            else:
                app.library.journal.add(self._answer, app.today, app.home.moment())
        self._settle()

    def _settle(self) -> None:
        if self.match.game.over:
            self.standing = ending.record(self.app, self.match)
            self._to_toll = True
        else:
            self.app.keep(self.match)

    def show_result(self) -> None:
        if self._answer:
            self._after_flash()
        else:
            ending.show(self.app, self.match, self.standing)
            self.standing = self.standing._replace(greeted=True)

    def resign(self) -> None:
        self.match.stop("resigned")
        self.position_changed()
        self._settle()

    # Help

    def count_legal(self) -> None:
        count = self.match.game.state.count_legal()
        self.say(f"{counted(count, 'legal square')} for this stone")

    def toggle_legal(self) -> None:
        self.show_legal = not self.show_legal
        self.say("Legal squares are marked" if self.show_legal else "")

    def toggle_kin(self) -> None:
        self.show_kin = not self.show_kin
        self.say("Frames share its colour, dots its symbol" if self.show_kin else "")

    def _at_a_cost(
        self, title: str, cost: str, paid: bool, mark: str, then: Callable[[], object]
    ) -> None:
        def pay() -> None:
            if not getattr(self.match, mark):
                setattr(self.match, mark, True)
                self.app.library.saves.spread_marks(self.match)
            then()
            if not self.match.game.over:
                self.app.keep(self.match)

        if paid:
            pay()
        else:
            confirm(self.app, title, cost, title, pay)

    def undo(self) -> None:
        def take_back() -> None:
            self.match.undo()
            self.position_changed()
            self.app.ring("clack")

        if self.match.can_undo:
            cost = f"You have seen the next stone. An undo {_ASSISTED}"
            self._at_a_cost("Undo", cost, self.match.assisted, "assisted", take_back)

    def redo(self) -> None:
        self.match.redo()
        self.position_changed()
        self.app.ring("clack")
        self._settle()

    def hint(self) -> None:
        def begin() -> None:
            self._hinting = Advice.about(self.match, "master")

        self._at_a_cost("Hint", f"A hint {_ASSISTED}", self.match.assisted, "assisted", begin)

    def _give_hint(self, advice: Advice) -> None:
        hint, self._hinting = advice.hint(), None
        site = {square_index(hint.site): "legal"} if hint.site else {}
        self.cursor, self.aiming = square_index(hint.square), False
        self.say(f"{hint.square} {hint.reason}", site | {self.cursor: "hint"}, lasting=True)

    def peek(self) -> None:
        def look() -> None:
            self.app.open(Peek(self.app, self.match.game))

        if not self.match.game.over:
            cost = "Seeing the order of the pouch makes the score void for the rest of this game."
            self._at_a_cost("Peek", cost, self.match.peeked, "peeked", look)

    # Drawing

    def _idle_status(self) -> str:
        if self.app.shows_prompts:
            return "A Place  L/R Legal squares  Start Menu" if self.on_top else ""
        if self.match.setup.mode == "ishuda":
            return "?: number of moves left    ESC: play again"
        notes = [self.match.game.deal.title, self.match.setup.scoring.title()]
        flags = {
            "Assisted": self.match.assisted,
            "The Oracle waits": self.match.question is not None,
            "Not saved": self.app.library.documents.failing,
        }
        return " • ".join(notes + [note for note, shown in flags.items() if shown])

    def draw_play(self, canvas: Canvas) -> None:
        # A stopped clock must not be free time to think.
        if self.on_top or not self.match.setup.clock or self.match.game.over:
            super().draw_play(canvas)

    def draw_words(self, canvas: Canvas) -> None:
        layout, game = canvas.layout, self.match.game
        menus.draw_bar(canvas, self.app, self.menus)
        canvas.hot(layout.pouch.area, self.peek, name="pouch")
        if canvas.style.scoreboard is ScoreboardStyle.COLUMN:
            legend = (
                self.match.setup.mode == "ishuda"
                and not layout.legend
                and not self.app.shows_prompts
            )
            if not (legend and ishuda.draw_legend(canvas)):
                table.draw_status(canvas, self._idle_status())
        if game.over and self.on_top and not self.flashing:
            last = game.state.square_of(game.state.placed - 1) if game.moves else 0
            table.draw_banner(canvas, ending.last_words(self.match, self.app.device), last)
        else:
            super().draw_words(canvas)
