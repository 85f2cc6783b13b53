"""A window of text and rows. Most screens are one of these, and only say what the rows are."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, TURNS, Action
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.spacing import has_tall_rows, room, window_margin
from ishido_retro.ui.widgets.dialog_layout import Contents, DialogLayout, Figure, text_figure
from ishido_retro.ui.widgets.row_drawing import Slot, draw_row, text_area
from ishido_retro.ui.widgets.row_lines import downwards, line_with
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import cursor_margin, draw_key, draw_window, title_margin


class Dialog(Screen):
    title = ""
    snug = False  # a menu, only as wide as its rows
    closes_on_choice = False
    most_rows = 0  # if their number varies: it stands where that many would, and holds still
    longest_note = 0  # in letters, if its rows have notes
    columns: Sequence[Column] = ()  # for the rows that have cells

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._aim = 0  # the row last moved to; -1 is the last
        self._scrolled_to = 0

    def text(self) -> str:
        """Return the words that stand above the rows."""
        return ""

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        """Return what stands above the rows. They scroll if it takes over the spare height."""
        return text_figure(canvas, self.text(), width)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def dismiss(self) -> None:
        self.close()

    def closing(self, run: Run) -> Run:
        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        if self.columns:
            return max(canvas.metrics.dialog, canvas.snap(canvas.machine.size[0] * 15 // 16, 0)[0])
        if self.fills_screen(canvas) or not self.snug:
            return canvas.metrics.dialog
        widest = _widest(rows, canvas.menu_font) + cursor_margin(canvas)
        return max(widest, 2 * canvas.finger[0]) + window_margin(canvas)[0]  # for ▲ and ▼

    def chosen(self, rows: Sequence[Row]) -> int:
        """Return the lit row, which is never one that has gone or cannot be chosen."""
        index = min(self._aim, len(rows) - 1) % len(rows)
        return index if rows[index].enabled else _next_enabled(rows, range(len(rows)), index, 1)

    def _laid_out(self, canvas: Canvas) -> tuple[DialogLayout, range]:
        """Lay the dialog out, and find the lines that are in view."""
        rows = self.rows()
        width, chosen = self.width(canvas, rows), self.chosen(rows)
        contents = Contents(
            bool(self.title),
            rows,
            self.columns,
            self.longest_note,
            partial(self.figure, canvas),
            self._has_arrows_in_title(canvas, width),
        )
        layout = DialogLayout(canvas, width, contents, chosen)
        return layout, layout.in_view(self._scrolled_to, chosen)

    def _has_arrows_in_title(self, canvas: Canvas, width: int) -> bool:
        """Tell whether ▲ and ▼ go beside the title, as a line as tall as a finger is dear."""
        if not (self.title and has_tall_rows(canvas)):
            return False
        spare = width - 2 * canvas.metrics.border[0] - title_margin(canvas, 2 * canvas.finger[0])
        return canvas.look.text.width(self.title) <= spare

    def move_to(self, index: int) -> None:
        self._scrolled_to = self._laid_out(self.app.canvas)[1].start
        self._aim = index
        self.app.redraw()

    def act(self, action: Action) -> None:
        layout, in_view = self._laid_out(self.app.canvas)
        rows, lines = layout.rows, layout.lines
        chosen = self._aim = self.chosen(rows)
        across, down = STEPS.get(action, (0, 0))
        if down:
            self.move_to(_next_enabled(rows, downwards(lines), chosen, down))
        elif action in TURNS and (rows[chosen].is_button or not layout.scrolls):
            self.move_to(_next_enabled(rows, range(len(rows)), chosen, TURNS[action]))
        elif across and (step := rows[chosen].step):
            step(across)
        elif across:
            self.move_to(_next_enabled(rows, lines[line_with(lines, chosen)].rows, chosen, across))
        elif action in TURNS:
            page = sum(len(line.rows) for line in layout.shown(in_view))
            self.move_to(_within(chosen + TURNS[action] * page, len(rows) - 1))
        elif action is Action.FIRST:
            self.move_to(_next_enabled(rows, range(len(rows)), len(rows) - 1, 1))
        elif action is Action.LAST:
            self.move_to(_next_enabled(rows, range(len(rows)), 0, -1))
        elif action is Action.CONFIRM:
            self.choose(rows[chosen])
        elif action is Action.BACK:
            self.dismiss()

    def scrolled(self, by: int) -> None:
        """Scroll a long list, or move the choice of a short one as far as its ends."""
        layout, in_view = self._laid_out(self.app.canvas)
        chosen = self.chosen(layout.rows)
        enabled = [index for index, row in enumerate(layout.rows) if row.enabled] or [chosen]
        self._aim = enabled[_within(enabled.index(chosen) + by, len(enabled) - 1)]
        self._scrolled_to = _within(in_view.start + by, len(layout.lines) - 1)

    def typed(self, letter: str) -> None:
        if row := next((row for row in self.rows() if row.key == letter), None):
            self.choose(row)

    def choose(self, row: Row) -> None:
        if row.run:
            if self.closes_on_choice:
                self.close()
            row.run()
        elif row.step:
            row.step(1)

    def _click(self, index: int, row: Row) -> None:
        self._hover(index, row)
        self.choose(row)

    def _hover(self, index: int, row: Row) -> None:
        if row.enabled and index != self._aim:
            self.move_to(index)

    def draw(self, canvas: Canvas) -> None:
        layout, in_view = self._laid_out(canvas)
        height, air = layout.height(in_view), 0
        room_to_grow = max(0, self.most_rows - len(in_view)) * canvas.metrics.row
        tallest = max(height, min(height + room_to_grow, room(canvas).h))
        area = self.window_area(canvas, layout.width, tallest)
        if self.fills_screen(canvas):
            lines = max(self.most_rows, len(in_view)) + 1
            air = canvas.snap(0, min((area.h - tallest) // lines, canvas.look.text.height))[1]
        else:
            area = area._replace(h=height)
        arrows = self._arrows(layout, in_view)
        in_title = arrows if layout.scrolls and not layout.arrows_height else ()
        inside = draw_window(canvas, area, self.title, self.dismiss, in_title)
        layout.figure.draw(inside.band(0, layout.figure.height))
        rest = self._draw_rows(
            canvas, inside.below(layout.figure.height + air), layout, in_view, air
        )
        if layout.arrows_height:
            _draw_arrows(canvas, rest.band(0, layout.arrows_height), arrows)
        layout.draw_note(inside, layout.rows[self.chosen(layout.rows)])

    def _draw_rows(
        self, canvas: Canvas, area: Rect, layout: DialogLayout, in_view: range, air: int
    ) -> Rect:
        """Draw the rows in view, and return what is left of the area."""
        rows, headings = layout.rows, layout.headings
        chosen, font = self.chosen(rows), self._font(canvas, rows, area.w)
        for line in layout.shown(in_view):
            if headings and rows[line.rows[0]].cells:
                layout.grid.draw_headings(canvas, text_area(canvas, area.band(0, headings)))
                area, headings = area.below(headings), 0
            band, area = area.band(0, line.height + air), area.below(line.height + air)
            for index, place in zip(line.rows, line.places(canvas, band), strict=True):
                row = rows[index] if self.app.device.has_letters else rows[index]._replace(key="")
                choose, hover = partial(self._click, index, row), partial(self._hover, index, row)
                slot = Slot(row, place, index == chosen and row.enabled, choose, hover)
                draw_row(canvas, slot, font, layout.grid)
        return area

    def _font(self, canvas: Canvas, rows: Sequence[Row], width: int) -> Font:
        """Choose large letters for a menu that has the screen to itself, if they fit."""
        if not self.snug:
            return canvas.look.text
        fits = _widest(rows, canvas.look.heading) + cursor_margin(canvas) <= width
        return canvas.look.heading if fits and self.fills_screen(canvas) else canvas.menu_font

    def _arrows(self, layout: DialogLayout, in_view: range) -> tuple[Row, Row]:
        def scroll_to(first: int) -> None:
            self._scrolled_to = _within(first, len(layout.lines) - len(in_view))
            self._aim = layout.lines[self._scrolled_to].rows[0]

        back = partial(scroll_to, in_view.start - len(in_view)) if in_view.start else None
        onward = partial(scroll_to, in_view.stop) if in_view.stop < len(layout.lines) else None
        return Row("scroll-up", "▲", back), Row("scroll-down", "▼", onward)


def _draw_arrows(canvas: Canvas, line: Rect, arrows: Sequence[Row]) -> None:
    half = line.w // 2
    for area, arrow in zip((line._replace(w=half), line.after(half)), arrows, strict=True):
        if arrow.run:
            draw_key(canvas, area, arrow)


def _widest(rows: Sequence[Row], font: Font) -> int:
    return max(font.width(f" {row.label}  {row.value or row.key} ") for row in rows)


def _within(index: int, last: int) -> int:
    return max(0, min(index, last))


def _next_enabled(rows: Sequence[Row], order: Sequence[int], index: int, way: int) -> int:
    """Find the next row that can be chosen, going round at the ends of that order."""
    place = order.index(index)
    onward = (order[(place + way * step) % len(order)] for step in range(1, len(order) + 1))
    return next((at for at in onward if rows[at].enabled), index)
