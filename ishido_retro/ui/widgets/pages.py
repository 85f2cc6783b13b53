"""Text of any length, a page at a time."""

from functools import partial
from itertools import takewhile

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.board_drawing import draw_backdrop
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import button_width, draw_button, draw_window

Page = tuple[prose.Line, ...]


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

    def page(self, canvas: Canvas) -> int:
        return min(self._turned_to, len(self._pages(canvas)) - 1)

    def figure_height(self, canvas: Canvas) -> int:
        """Return the room that is kept for a picture at the top of the first page."""
        return 0

    def draw_page(self, canvas: Canvas, area: Rect, lines: Page) -> None:
        prose.write(canvas, area, lines, self.align)

    def act(self, action: Action) -> None:
        canvas = self.app.canvas
        page, last = self.page(canvas), len(self._pages(canvas)) - 1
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

    def _pages(self, canvas: Canvas) -> list[Page]:
        width = canvas.metrics.dialog - window_margin(canvas)[0]
        pages: list[Page] = [()]
        spare = _page_height(canvas) - self.figure_height(canvas)
        lines, whole = prose.wrap(canvas, self._text, width), _page_height(canvas)
        for at, line in enumerate(lines):
            if _room_wanted(lines, at, whole) > spare:
                pages.append(())
                spare = whole
            if line.text or pages[-1]:
                pages[-1] += (line,)
                spare -= line.height
        return pages

    def draw(self, canvas: Canvas) -> None:
        if self.opaque:
            draw_backdrop(canvas)
        pages, page = self._pages(canvas), self.page(canvas)
        height = _page_height(canvas)
        if len(pages) == 1:
            height = self.figure_height(canvas) + prose.height_of(pages[0])
        area = self.window_area(canvas, canvas.metrics.dialog, height + _surround(canvas))
        inside = draw_window(canvas, area, self.title, self.close)
        self.draw_page(canvas, inside.band(0, height), pages[page])
        self._draw_footer(canvas, inside.below(inside.h - canvas.metrics.button), page, len(pages))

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


def _room_wanted(lines: Page, at: int, page_height: int) -> int:
    """Return the room that a line needs, with what it must not be parted from."""
    line = lines[at]
    if at and not lines[at - 1].text:
        paragraph = tuple(takewhile(lambda each: each.text, lines[at:]))
        has_stones = any(len(prose.pieces(each.text)) > 1 for each in paragraph)
        if has_stones and prose.height_of(paragraph) <= page_height:
            return prose.height_of(paragraph)
    return line.height * (3 if line.heading else 1)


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
