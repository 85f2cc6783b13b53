"""A page for a figure that its own dialog has no room for."""

from collections.abc import Callable, Sequence

from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.rows import Row, button


class FigurePage(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        figure: Callable[[Canvas, int], Figure],
        tick: Callable[[int], None],
    ) -> None:
        """`figure` is given the height that it may take. `tick` keeps it up to date."""
        super().__init__(app)
        self.title, self._figure, self._tick = title, figure, tick

    def tick(self, elapsed_ms: int) -> None:
        self._tick(elapsed_ms)

    def rows(self) -> Sequence[Row]:
        return [button("ok", tr("OK"), self.close)]

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        return self._figure(canvas, spare)
