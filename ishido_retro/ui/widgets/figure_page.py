"""A page for a figure that its own dialog has no room for."""

from collections.abc import Callable, Sequence

from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.rows import Row, button


class FigurePage(Dialog):
    def __init__(self, app: App, title: str, figure: Callable[[Canvas, int], Figure]) -> None:
        """`figure` is given the height that it may take."""
        super().__init__(app)
        self.title, self._figure = title, figure

    def rows(self) -> Sequence[Row]:
        return [button("ok", "OK", self.close)]

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        return self._figure(canvas, spare)
