"""Text of any length, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.board_drawing import draw_backdrop
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas
from ishido_retro.ui.render.paging import Lines, paged
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.dialog_layout import NO_FIGURE, Figure
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import button_width, draw_button, draw_window


class Section(NamedTuple):
    """Paragraphs that begin a new page, perhaps under a picture."""

    paragraphs: tuple[str, ...]
    figure: Figure = NO_FIGURE


class Page(NamedTuple):
    section: int
    figure: Figure
    lines: Lines

    @property
    def height(self) -> int:
        return self.figure.height + prose.height_of(self.lines)


class Pages(Screen):
    opaque = True  # its stones need the board's palette, whatever is beneath
    prompts = tr_noop("A Next  B Close")
    align = LEFT

    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title, self._text = title, text
        self._turned_to = 0

    def text(self) -> str:
        return self._text

    def sections(self, canvas: Canvas) -> Sequence[Section]:
        return [Section(tuple(self._text.split("\n\n")))]

    def width(self, canvas: Canvas) -> int:
        return canvas.metrics.dialog

    def pages(self, canvas: Canvas) -> list[Page]:
        size = self.width(canvas) - window_margin(canvas)[0], _page_height(canvas)
        return [
            Page(section, NO_FIGURE if at else figure, lines)
            for section, (paragraphs, figure) in enumerate(self.sections(canvas))
            for at, lines in enumerate(paged(canvas, paragraphs, *size, figure.height))
        ]

    def page(self, canvas: Canvas) -> int:
        return min(self._turned_to, len(self.pages(canvas)) - 1)

    def act(self, action: Action) -> None:
        canvas = self.app.canvas
        page, last = self.page(canvas), len(self.pages(canvas)) - 1
        if action in (Action.LEFT, Action.UP, Action.PREVIOUS):
            self._turned_to = max(0, page - 1)
        elif action in (Action.FIRST, Action.LAST):
            self._turned_to = 0 if action is Action.FIRST else last
        elif action is Action.CONFIRM and page == last:
            self.close()
        elif action in (Action.RIGHT, Action.DOWN, Action.NEXT, Action.CONFIRM):
            self._turned_to = min(page + 1, last)
        else:
            super().act(action)

    def scrolled(self, by: int) -> None:
        self.act(Action.DOWN if by > 0 else Action.UP)

    def draw_behind(self, canvas: Canvas) -> None:
        if self.opaque:
            draw_backdrop(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_behind(canvas)
        pages, at = self.pages(canvas), self.page(canvas)
        height = max(page.height for page in pages)  # so that the window holds still
        area = self.window_area(canvas, self.width(canvas), height + _surround(canvas))
        inside = draw_window(canvas, area, self.title, self.close)
        _, figure, lines = pages[at]
        figure.draw(inside.band(0, figure.height))
        prose.write(canvas, inside.band(0, height).below(figure.height), lines, self.align)
        if at + 1 < len(pages):  # a tap on the words turns the page too
            canvas.hot(inside.band(0, height), partial(self.act, Action.NEXT), id="page")
        self._draw_footer(canvas, inside.below(inside.h - canvas.metrics.button), at, len(pages))

    def _draw_footer(self, canvas: Canvas, area: Rect, page: int, count: int) -> None:
        go_on = partial(self.act, Action.CONFIRM)
        back = Row("back", tr("◄ Back"), partial(self.act, Action.LEFT))
        onward, done = Row("next", tr("Next ►"), go_on), Row("ok", tr("OK"), go_on)
        width = max(area.w // 4, *(button_width(canvas, row.label) for row in (back, onward)))
        width = canvas.snap(width, 0)[0]
        if count == 1:
            draw_button(canvas, canvas.centred(width, area.h, area), done, chosen=True)
            return
        draw_button(canvas, area.after(area.w - width), onward if page + 1 < count else done, True)
        canvas.label(area, f"{page + 1}/{count}", canvas.theme.accent, CENTRE)
        if page:
            draw_button(canvas, area._replace(w=width), back)


def _gap(canvas: Canvas) -> int:
    """Return the space between the text and the footer."""
    return max(canvas.metrics.pad[1], canvas.grid[1])


def _surround(canvas: Canvas) -> int:
    return window_margin(canvas)[1] + _gap(canvas) + canvas.metrics.button


def _page_height(canvas: Canvas) -> int:
    return room(canvas).h - _surround(canvas) - 2 * canvas.metrics.pad[1]


class Notice(Pages):
    opaque = False
    floats = True
    align = CENTRE
    prompts = tr_noop("A OK")
