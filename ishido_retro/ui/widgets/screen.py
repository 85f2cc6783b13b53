"""What every screen starts from: a view that can reach the app."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import WindowStyle
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import room
from ishido_retro.ui.view import View


class Screen(View):
    floats = False  # it is a small window even where menus take the whole screen

    def __init__(self, app: App) -> None:
        self.app = app
        self.edition = app.flow.edition

    @property
    def on_top(self) -> bool:
        return self.app.top is self

    def close(self) -> None:
        self.app.close(self)

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.close()

    def fills_screen(self, canvas: Canvas) -> bool:
        return canvas.style.windows is WindowStyle.FULL_SCREEN and not self.floats

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        """Return where its window goes: in the middle, but clear of the scoreboard if it can be."""
        area, board = room(canvas), canvas.layout.squares
        if self.fills_screen(canvas):
            return area
        if self.app.screens.in_view[0].shows_board and width <= board.w:
            area = area._replace(x=board.x, w=board.w)
        return canvas.centred(width, height, area)
