"""What every screen is: it is told of events and of time passing, and it draws itself."""

from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import room

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


class Screen:
    opaque = False  # it hides every screen beneath it
    shows_board = False
    takes_text = False
    prompts = "A Choose  B Back"  # for a pad

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def palette(self) -> tuple[int, ...]:
        """The lowest screen in view decides the palette."""
        return self.app.look.palette

    @property
    def on_top(self) -> bool:
        return self.app.top is self

    def close(self) -> None:
        self.app.close(self)

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.close()

    def typed(self, letter: str) -> None:
        """A shortcut's letter, or any character where the screen takes text."""

    def clicked_outside(self) -> None:
        """A click on no hotspot."""

    def dragged(self, point: Point) -> None:
        """The pointer moved with its button down."""

    def tick(self, elapsed_ms: int) -> None:
        """Time passed while this screen was on top. Call `app.redraw` if that shows."""

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        """Where its window goes: in the middle, but clear of the scoreboard if it can be."""
        area, board = room(canvas), canvas.layout.squares
        if self.app.in_view[0].shows_board and width <= board.w:
            area = area._replace(x=board.x, w=board.w)
        return canvas.centred(width, height, area)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
