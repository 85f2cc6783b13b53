"""A short lesson on a set deal, which ends with the player's first 4-way."""

from collections import Counter
from typing import NamedTuple

from ishido_retro.play.deals import Deal
from ishido_retro.play.match import Match
from ishido_retro.play.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.play.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.screens.board import BoardScreen
from ishido_retro.ui.widgets.menus import draw_corner_button
from ishido_retro.ui.widgets.questions import confirm


class Step(NamedTuple):
    stone: str
    square: str
    words: str


SITE = "g4"
LESSON = (
    Step("A4", "e4", "A stone goes beside one of its own colour. Put it on the ring."),
    Step("D1", "f3", "Or beside one with its symbol."),
    Step("D4", "e3", "Two neighbours: one must match its colour, the other its symbol."),
    Step("C6", "k8", "The dark Beyond scores nothing, but it is a good place to park a stone."),
    Step("E1", "g3", "Now build a 4-way on the dot. First give it two of the symbol of [B1]"),
    Step("B5", "h5", "It needs two of that colour too. This stone is a step on the way."),
    Step("B6", "h4", "Close the last side. The dot now has two of each."),
    Step("B1", SITE, "Here is the stone you built for. Make the 4-way!"),
)
LAST_WORDS = "A 4-way! Each is worth more than the last. You are ready to play."
_HEADINGS = {
    Device.MOUSE: "Tutorial (a click here leaves)",
    Device.FINGER: "Tutorial",
    Device.KEYS: "Tutorial (Esc leaves)",
    Device.PAD: "Tutorial (A places, B leaves)",
}
_OPENING = ("E5", "D3", "C4", "F6", "A1", "B2")


def lesson_deal() -> Deal:
    first = [step.stone for step in LESSON]
    rest = Counter(STONE_NAMES * 2) - Counter((*_OPENING, *first))
    return Deal.of(_OPENING, [*first, *rest.elements()])


class Tutorial(BoardScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, Match(Setup(), lesson_deal()))

    @property
    def heading(self) -> str:
        return _HEADINGS[self.app.device]

    @property
    def step(self) -> Step | None:
        done = self.match.game.board.move_count
        return LESSON[done] if done < len(LESSON) else None

    @property
    def persons_turn(self) -> bool:
        return self.step is not None

    def act(self, action: Action) -> None:
        if action is Action.BACK and self.put_message_away():
            return
        if action in (Action.BACK, Action.MENU):
            self.close()
        else:
            super().act(action)

    def _ask_to_leave(self) -> None:
        """On a Game Boy its button is the menu's, which promises no such thing."""
        confirm(self.app, "Tutorial", "Leave the tutorial?", "Leave", self.close)

    def try_square(self, square: int) -> None:
        if self.step is None:
            self.close()
        elif SQUARE_NAMES[square] != self.step.square and self.match.game.board.is_legal(square):
            self.say("That is legal too, but for now use the ring.")
        else:
            super().try_square(square)

    @property
    def _signs(self) -> dict[int, str]:
        step = self.step
        if step is None:
            return {}
        is_building = self.match.game.board.move_count >= 4
        site = {square_index(SITE): "legal"} if is_building else {}
        return site | {square_index(step.square): "hint"}

    @property
    def saying(self) -> Message:
        words = self.step.words if self.step else LAST_WORDS
        played = map(square_index, self.match.game.moves)
        return Message(self.message or words, (*self._signs, *self.marks, *played))

    def message_clicked(self) -> None:
        if self.step is None:
            self.close()
        else:
            super().message_clicked()

    def draw_words(self, canvas: Canvas) -> None:
        table.draw_heading(canvas, self.heading)
        if has_pull_downs(canvas) and self.app.device is not Device.FINGER:
            canvas.hot(canvas.layout.menus, self.close, name="close")
        else:
            draw_corner_button(canvas, "Leave", self._ask_to_leave, "close")
        if self.step is None:
            canvas.hot(canvas.layout.squares, self.close, name="board")
        for square, name in self._signs.items():
            table.mark(canvas, name, square)
        if self.on_top:
            super().draw_words(canvas)
