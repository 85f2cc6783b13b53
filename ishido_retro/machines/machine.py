"""What a screen may ask of its machine."""

from typing import NamedTuple

from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.style import Style


class Theme(NamedTuple):
    """Which palette entry plays each part."""

    paper: int
    ink: int
    accent: int
    faint: int  # what cannot be chosen
    chosen_paper: int
    chosen_ink: int
    bar_paper: int
    bar_ink: int
    title_paper: int
    title_ink: int
    sparks: tuple[int, ...]  # fireworks, in the title picture's palette


LACQUER = Theme(DEEP, WHITE, ACCENT, MID, ACCENT, BLACK, PALE, BLACK, BLACK, ACCENT, (1, 6, 5))


class Metrics(NamedTuple):
    row: int  # the height of an item in a menu
    pad: Point  # between a frame and its text
    border: Point  # the thickness of a panel's frame
    dialog: int  # the usual width of a dialog
    leading: int = 0  # between lines of running text
    proportional: tuple[str, ...] = ()  # which of the "text" and "heading" fonts are


class Pouch(NamedTuple):
    area: Rect
    first_mark: Point
    pitch: Point
    columns: int


class Layout(NamedTuple):
    board: Point
    cell: Point
    touchstone: Point
    scoreboard: Rect
    pouch: Pouch
    status: Rect
    menus: Rect
    logo: Point
    title_menu: Point  # the middle of its bottom edge
    legend: Rect | None = None
    captions: tuple[tuple[Rect, str], ...] = ()

    def square(self, square: int) -> Rect:
        row, column = divmod(square, 12)
        width, height = self.cell
        return Rect(self.board[0] + column * width, self.board[1] + row * height, width, height)

    def square_beside(self, square: int, across: int, down: int) -> int:
        """The square that an arrow leads to, round the edges."""
        row, column = divmod(square, 12)
        return (row + down) % 8 * 12 + (column + across) % 12

    @property
    def squares(self) -> Rect:
        return Rect(*self.board, 12 * self.cell[0], 8 * self.cell[1])


class Machine(NamedTuple):
    name: str
    title: str
    size: Point
    layout: Layout
    theme: Theme
    metrics: Metrics
    voices: str  # which arrangement of the sounds it plays
    stonesets: tuple[str, ...]  # the default first
    colour_blind_sets: tuple[str, ...]
    boards: tuple[str, ...]
    style: Style = Style()
    levels: tuple[int, ...] = ()  # each channel's values, where stones and boards choose colours
    palettes: tuple[tuple[int, ...], ...] = ()  # or else every palette that a stoneset may have
    other_palette: tuple[str, tuple[int, ...]] | None = None  # another make of the same machine
    tube: bool = False  # its pixels were not square, and filled a 4:3 picture
    colour_cell: Point | None = None  # each such cell holds colour 0 and one other

    @property
    def tint_names(self) -> tuple[str, ...]:
        """The two makes of a machine that came in two, or none."""
        return ("Green", self.other_palette[0]) if self.other_palette else ()

    @property
    def area(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def pixel_height(self) -> float:
        return self.size[0] * 3 / 4 / self.size[1] if self.tube else 1.0
