"""Shares out a dialog's window: a figure, then rows, then a note on the row that is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.columns import Column, Grid, draw_rule, headings_height, rule_height
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.row_drawing import text_area
from ishido_retro.ui.widgets.row_lines import RowLine, height_of, line_with, lines_in_view, lines_of
from ishido_retro.ui.widgets.rows import Row

_MOST_IN_VIEW = 30


class Figure(NamedTuple):
    """What stands above a dialog's rows."""

    height: int
    draw: Callable[[Rect], object]


NO_FIGURE = Figure(0, lambda area: None)


def text_figure(canvas: Canvas, text: str, width: int) -> Figure:
    return lines_figure(canvas, text and text + "\n", width)


def lines_figure(canvas: Canvas, text: str, width: int, ink: int | None = None) -> Figure:
    """Make a figure of centred text, with no blank line after it."""
    lines = prose.wrap(canvas, text, width) if text else ()
    write = partial(prose.write, canvas, lines=lines, align=CENTRE, ink=ink)
    return Figure(prose.height_of(lines), write)


def stacked(figures: Sequence[Figure], gap: int) -> Figure:
    shown = [figure for figure in figures if figure.height]

    def draw(area: Rect) -> None:
        for figure in shown:
            figure.draw(area.band(0, figure.height))
            area = area.below(figure.height + gap)

    return Figure(sum(figure.height + gap for figure in shown), draw)


def figure_gap(canvas: Canvas) -> int:
    return canvas.grid[1] * (canvas.look.text.height // 3 // canvas.grid[1] or 1)


def fullest(figures: Sequence[Figure], spare: int) -> Figure:
    """Choose the first figure that there is room for, or else the last."""
    return next((figure for figure in figures if figure.height <= spare), figures[-1])


def rows_near(chosen: int, rows: Sequence[Row]) -> range:
    """Find the rows that can be in view with this one. A list may have thousands."""
    return range(max(0, chosen - _MOST_IN_VIEW), min(len(rows), chosen + _MOST_IN_VIEW))


class Contents(NamedTuple):
    titled: bool
    rows: Sequence[Row]
    columns: Sequence[Column]
    longest_note: int
    figure: Callable[[int, int], Figure]  # for a width, and the height that the rows leave
    has_arrows_in_title: bool = False  # or else they take a line, if the rows scroll


class DialogLayout:
    def __init__(self, canvas: Canvas, width: int, contents: Contents, chosen: int) -> None:
        self._canvas, self.width, self.rows = canvas, width, contents.rows
        margin_x, margin_y = window_margin(canvas, contents.titled)
        self._inner = width - margin_x
        self.lines = lines_of(canvas, self.rows, self._inner)
        table_width = text_area(canvas, Rect(0, 0, self._inner, 0)).w
        cells = [self.rows[at].cells for at in rows_near(chosen, self.rows) if self.rows[at].cells]
        self.grid = Grid(canvas.look.text, table_width, contents.columns, cells)
        self.headings = headings_height(canvas) if cells else 0
        # A finger takes a row without ever being on it, so it would see no table's note.
        has_notes = contents.longest_note or (
            cells and not (self.grid.is_whole or canvas.finger[1])
        )
        self.note_height = self._note_height(contents.longest_note) if has_notes else 0
        fixed = margin_y + self.headings + self.note_height
        self.figure = contents.figure(self._inner, room(canvas).h - fixed - height_of(self.lines))
        self._around_rows = fixed + self.figure.height
        self._for_rows = room(canvas).h - self._around_rows
        self.scrolls = height_of(self.lines) > self._for_rows
        has_arrows_line = self.scrolls and not contents.has_arrows_in_title
        self.arrows_height = canvas.metrics.row if has_arrows_line else 0

    def _note_height(self, longest: int) -> int:
        """Return one height for every note, so that the window holds still."""
        canvas = self._canvas
        is_wide = canvas.look.text.width("n" * longest) <= self._inner
        pitch = canvas.look.text.height + canvas.metrics.leading
        return rule_height(canvas) + pitch * (1 if is_wide else 2)

    def in_view(self, first: int, chosen: int) -> range:
        if not self.scrolls:
            return range(len(self.lines))
        height = self._for_rows - self.arrows_height
        return lines_in_view(self.lines, height, first, line_with(self.lines, chosen))

    def shown(self, in_view: range) -> list[RowLine]:
        return self.lines[in_view.start : in_view.stop]

    def height(self, in_view: range) -> int:
        return self._around_rows + height_of(self.shown(in_view)) + self.arrows_height

    def draw_note(self, inside: Rect, row: Row) -> None:
        if not self.note_height:
            return
        canvas, area = self._canvas, inside.below(inside.h - self.note_height)
        draw_rule(canvas, area)
        area = area.below(rule_height(canvas))
        if row.cells:
            words = canvas.look.text.fit(" • ".join(self.grid.left_out(row.cells)), area.w)
        else:
            words = row.note
        prose.write(canvas, area, prose.wrap(canvas, words, area.w), CENTRE, canvas.theme.accent)
