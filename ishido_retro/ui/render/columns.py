"""A table's columns: which of them a machine has room for, and where each goes."""

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import LEFT, RIGHT, Canvas
from ishido_retro.ui.render.font import Font

_ROOM_TO_SPARE = 2  # letters
_ROOMY_TABLE = "n" * 48


class Column(NamedTuple):
    heading: str
    is_a_name: bool = False  # it takes the width that is left, and may be cut short
    least: int = 8  # letters that a name must have room for
    spoken: str = ""  # such as "Deal {}": with no room for the column, it is said in a note
    brief: str = ""  # its heading in a narrow table whose names need the room
    keeps_apart: bool = False  # its names are shortened so that no two look alike


class Phrase(str):
    """A cell of several parts, which knows better than its column how to fit in a width."""

    within: Callable[[int], str]

    def __new__(cls, within: Callable[[int], str]) -> "Phrase":
        phrase = super().__new__(cls, within(sys.maxsize))
        phrase.within = within
        return phrase


class _Placed(NamedTuple):
    place: int  # among the table's columns
    left: int
    width: int


class Grid:
    """Lays a table out. Columns that can be spoken are left out, from the right, until it fits."""

    def __init__(
        self, font: Font, width: int, columns: Sequence[Column], rows: Sequence[Sequence[str]]
    ) -> None:
        self._columns, self._rows = columns, rows
        self.headings = [each.heading for each in columns]
        gap, widths, longest_name_needs = font.width("n"), {}, 0
        for place, cells in enumerate(zip(self.headings, *rows, strict=True)):
            if any(cells):
                widths[place] = max(map(font.width, cells))
            if columns[place].is_a_name:
                least = font.width("n" * columns[place].least)
                longest_name_needs, widths[place] = max(0, widths.get(place, 0) - least), least

        def spare() -> int:
            return width - sum(widths.values()) - gap * (len(widths) - 1)

        for place in reversed(range(len(columns))):
            wanted = 0 if columns[place].heading else longest_name_needs  # before a mere remark
            if spare() < wanted and columns[place].spoken:
                widths.pop(place, None)
        if spare() < longest_name_needs and width < font.width(_ROOMY_TABLE):
            for place in widths:
                if brief := columns[place].brief:
                    self.headings[place] = brief
                    widths[place] = max(map(font.width, (brief, *(row[place] for row in rows))))
        if spare() - longest_name_needs >= gap * (len(widths) + _ROOM_TO_SPARE):
            gap *= 2
        self._placed, left = [], 0
        for place, least in widths.items():
            each = least + spare() if columns[place].is_a_name else least
            self._placed.append(_Placed(place, left, each))
            left += each + gap
        self._unseen = [place for place in range(len(columns)) if place not in widths]

    @property
    def is_whole(self) -> bool:
        return not any(self._columns[place].heading for place in self._unseen)

    def left_out(self, cells: Sequence[str]) -> list[str]:
        """Return what a row has in the columns that there was no room for."""
        return [self._columns[at].spoken.format(cells[at]) for at in self._unseen if cells[at]]

    def draw(
        self, canvas: Canvas, area: Rect, cells: Sequence[str], ink: int, font: Font | None = None
    ) -> None:
        font = font or canvas.look.text
        for place, left, width in self._placed:
            cell, text = Rect(area.x + left, area.y, width, area.h), cells[place]
            if isinstance(text, Phrase):
                canvas.label(cell, text.within(width), ink, LEFT, font)
            elif self._columns[place].keeps_apart:
                others = (row[place] for row in self._rows)
                canvas.label(cell, font.fit_name(text, width, others), ink, LEFT, font)
            elif self._columns[place].is_a_name:
                canvas.label(cell, font.fit(text, width), ink, LEFT, font)
            else:
                canvas.label(cell, text, ink, RIGHT, font)

    def draw_headings(self, canvas: Canvas, area: Rect) -> None:
        """Draw the headings over a rule, in an area as high as `headings_height`."""
        line = canvas.look.text.height
        self.draw(canvas, area.band(0, line), self.headings, canvas.theme.accent)
        draw_rule(canvas, area.below(line))


def rule_height(canvas: Canvas) -> int:
    """Return the height of a rule. A machine of character cells has no room for one."""
    return 3 if canvas.grid[1] == 1 else 0


def headings_height(canvas: Canvas) -> int:
    return canvas.look.text.height + rule_height(canvas)


def draw_rule(canvas: Canvas, area: Rect) -> None:
    if rule_height(canvas):
        canvas.fill(area.band(1, 1), canvas.theme.faint)
