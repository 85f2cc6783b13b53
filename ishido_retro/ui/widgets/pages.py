"""Text of any length, a page at a time."""

from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.render.table import draw_backdrop
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.widgets.windows import draw_button, draw_window

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

Page = tuple[prose.Line, ...]


class Pages(Screen):
    opaque = True  # its stones need the board's palette, whatever is beneath
    prompts = "A Next  B Close"
    align = LEFT

    def __init__(self, app: "App", title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.page = 0
        self._last_page = 0

    def figure_height(self, canvas: Canvas) -> int:
        """Room kept for a picture at the top of the first page."""
        return 0

    def draw_page(self, canvas: Canvas, area: Rect, lines: Page) -> None:
        prose.write(canvas, area, lines, self.align)

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.UP, Action.PREVIOUS):
            self.page = max(0, self.page - 1)
        elif action in (Action.RIGHT, Action.DOWN, Action.NEXT, Action.CONFIRM):
            if self.page >= self._last_page and action is Action.CONFIRM:
                self.close()
            self.page = min(self.page + 1, self._last_page)
        else:
            super().act(action)

    def pages(self, canvas: Canvas, width: int, height: int) -> list[Page]:
        pages: list[Page] = [()]
        spare = height - self.figure_height(canvas)
        for line in prose.wrap(canvas, self.text, width):
            # A heading is not left alone at the foot of a page.
            if line.height * (3 if line.heading else 1) > spare:
                pages.append(())
                spare = height
            if line.text or pages[-1]:
                pages[-1] += (line,)
                spare -= line.height
        return pages

    def draw(self, canvas: Canvas) -> None:
        if self.opaque:
            draw_backdrop(canvas)
        (margin_x, margin_y), width = window_margin(canvas), canvas.metrics.dialog
        footer = canvas.metrics.row
        gap = max(canvas.metrics.pad[1], canvas.grid[1])
        most = room(canvas).h - margin_y - footer - gap - 2 * canvas.metrics.pad[1]
        pages = self.pages(canvas, width - margin_x, most)
        self._last_page = len(pages) - 1
        self.page = min(self.page, self._last_page)
        height = most if self._last_page else self.figure_height(canvas) + prose.height_of(pages[0])
        area = self.window_area(canvas, width, height + gap + footer + margin_y)
        inside = draw_window(canvas, area, self.title, self.close)
        self.draw_page(canvas, inside.band(0, height), pages[self.page])
        self._draw_footer(canvas, inside.below(height + gap))

    def _draw_footer(self, canvas: Canvas, area: Rect) -> None:
        third = canvas.snap(area.w // 3, 0)[0]
        onward = "Next ►" if self.page < self._last_page else "OK"
        button = (
            area.after(area.w - third) if self._last_page else canvas.centred(third, area.h, area)
        )
        draw_button(canvas, button, onward, lambda: self.act(Action.CONFIRM), chosen=True)
        if self._last_page:
            canvas.label(
                area, f"{self.page + 1}/{self._last_page + 1}", canvas.theme.accent, CENTRE
            )
        if self.page:
            draw_button(canvas, area._replace(w=third), "◄ Back", lambda: self.act(Action.LEFT))


class Notice(Pages):
    opaque = False
    align = CENTRE
    prompts = "A OK"
