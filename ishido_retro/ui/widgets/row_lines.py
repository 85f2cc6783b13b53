"""How a dialog's rows fall into lines, and which lines are in view."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import ChoiceStyle
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import button_width

_NARROWEST_BUTTON = "n" * 6


class RowLine(NamedTuple):
    """One row, or several buttons side by side."""

    rows: range
    height: int
    each: int  # the width of each

    def places(self, canvas: Canvas, band: Rect) -> list[Rect]:
        """Place the line's rows. Buttons are centred, unless a cursor has to keep to its column."""
        left = band.x
        if canvas.style.choice is ChoiceStyle.LIT:
            left = max(left, canvas.centred(len(self.rows) * self.each, band.h, band).x)
        return [band._replace(x=left + at * self.each, w=self.each) for at in range(len(self.rows))]


def lines_of(canvas: Canvas, rows: Sequence[Row], width: int) -> list[RowLine]:
    lines = []
    for is_button, group in groupby(range(len(rows)), lambda at: rows[at].is_button):
        run = list(group)
        if is_button:
            lines += _button_lines(canvas, rows, range(run[0], run[-1] + 1), width)
        else:
            lines += [RowLine(range(at, at + 1), _height(canvas, rows[at]), width) for at in run]
    return lines


def _height(canvas: Canvas, row: Row) -> int:
    return canvas.metrics.row + (canvas.look.text.height if row.is_stacked else 0)


def _button_lines(canvas: Canvas, rows: Sequence[Row], run: range, width: int) -> list[RowLine]:
    """Share buttons of one width evenly between as few lines as will hold them."""
    labels = (_NARROWEST_BUTTON, *(rows[at].label for at in run))
    widest = min(width, max(button_width(canvas, label) for label in labels))
    line_count = -(-len(run) // (width // widest))
    across = -(-len(run) // line_count)
    with_air = widest + 2 * canvas.look.text.width(" ")
    each = canvas.snap(min(with_air, width // across), 0)[0]
    starts = range(0, len(run), across)
    return [RowLine(run[at : at + across], canvas.metrics.button, each) for at in starts]


def height_of(lines: Sequence[RowLine]) -> int:
    return sum(line.height for line in lines)


def line_with(lines: Sequence[RowLine], row: int) -> int:
    return next(at for at, line in enumerate(lines) if row in line.rows)


def downwards(lines: Sequence[RowLine]) -> list[int]:
    """List the rows in the order that Down visits them: each column in turn."""
    places = sorted((across, row) for line in lines for across, row in enumerate(line.rows))
    return [row for _, row in places]


def lines_in_view(lines: Sequence[RowLine], height: int, first: int, wanted: int) -> range:
    """Choose the lines to show: from `first`, if that shows the wanted one and leaves no gap."""

    def from_line(start: int) -> range:
        stop = start + 1
        while stop < len(lines) and height_of(lines[start : stop + 1]) <= height:
            stop += 1
        return range(start, stop)

    start = min(max(first, wanted - height // min(line.height for line in lines)), wanted)
    while wanted not in from_line(start):
        start += 1
    while start and from_line(start - 1).stop == len(lines):
        start -= 1
    return from_line(start)
