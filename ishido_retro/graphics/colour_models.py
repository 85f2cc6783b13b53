"""How a machine comes by its colours: fixed, chosen, or one for each cell or block."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ishido_retro.graphics.colours import (
    BLACK,
    DEEP,
    WHITE,
    Palette,
    distance,
    nearest_among,
    on_levels,
)
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR, COLOUR_LIMIT, Picture

_BLACK_AND_WHITE = (0x000000, 0xFFFFFF)
# How many of a sheet's commonest colours decide its palette. It is enough for a photograph.
_WEIGHED_TO_PICK = 256
_WEIGHED_TO_MIX = 4096
_DRAWN_IN_A_PALETTE = 1 / 4  # of a sheet's pixels, exactly in its colours


class Tint(NamedTuple):
    """One make of a machine, which shows the same pictures in its own shades."""

    name: str
    palette: Palette


class ColourModel(ABC):
    grid: Point = (1, 1)  # where things may start
    stone_grid: Point = (1, 1)  # where stones that touch may start
    tints: tuple[Tint, ...] = ()  # the usual make and the other, if it came in two
    stone_slots: Sequence[int]  # the palette entries that a stone may be painted with

    @property
    def ink_slots(self) -> Sequence[int]:
        """Return the slots that can be a symbol's colour on any face."""
        return self.stone_slots

    @abstractmethod
    def allows(self, palette: Palette) -> bool:
        """Tell whether a stoneset may have this palette."""

    @abstractmethod
    def palette_for_sheet(self, counts: Counter[int]) -> Palette:
        """Choose the palette that best serves a picture with so many pixels of each colour."""

    def untinted(self, palette: Palette) -> Palette:
        """Return the palette in the usual make's shades, in which a stoneset is kept."""
        is_a_tint = any(palette == tint.palette for tint in self.tints)
        return self.tints[0].palette if is_a_tint else palette

    def with_board(self, stones: Palette, board: Palette) -> Palette:
        """Return the palette on show when these stones lie on that board."""
        return stones

    def without_clashes(self, picture: Picture) -> Picture:
        """Return the picture as the machine can show it."""
        return picture

    def painted(self, picture: Picture, points: set[Point], paint: int) -> Picture:
        pixels = bytearray(picture.pixels)
        for x, y in points:
            pixels[y * picture.width + x] = paint
        return picture._replace(pixels=bytes(pixels))


class FixedColours(ColourModel):
    """The machine has a few whole palettes. A stoneset picks one, and the board takes it on."""

    def __init__(self, *palettes: Palette, tints: tuple[Tint, ...] = ()) -> None:
        self.palettes = palettes
        self.tints = tints
        self.stone_slots = range(len(palettes[0]))

    def allows(self, palette: Palette) -> bool:
        return palette in self.palettes

    def palette_for_sheet(self, counts: Counter[int]) -> Palette:
        commonest = counts.most_common(_WEIGHED_TO_PICK)

        def error(palette: Palette) -> int:
            nearest = nearest_among(palette)
            return sum(count * distance(colour, nearest(colour)) for colour, count in commonest)

        def in_common(palette: Palette) -> int:
            """Count the colours that it shares with a sheet that may have been drawn in it."""
            pixels = [counts[colour] for colour in set(palette) if colour in counts]
            return len(pixels) if sum(pixels) >= counts.total() * _DRAWN_IN_A_PALETTE else 0

        # A sheet that was drawn in one of them keeps it, however far off its other colours are.
        palettes = (*self.palettes, *(tint.palette for tint in self.tints))
        return min(palettes, key=lambda palette: (-in_common(palette), error(palette)))


class ChosenColours(ColourModel):
    """Each colour is mixed from the machine's levels of red, green and blue.

    So that any stoneset can lie on any board, the palette is shared out: black, white, the
    board's colours, and the rest for the stones.
    """

    def __init__(self, levels: tuple[int, ...], count: int, for_board: int = 5) -> None:
        if count > COLOUR_LIMIT:
            raise ValueError(f"a picture holds {COLOUR_LIMIT} colours, not {count}")
        self.levels = levels
        self.count = count
        self.board_slots = range(DEEP, DEEP + for_board)
        self.mixable_slots = range(self.board_slots.stop, count)  # a stoneset's own
        self.stone_slots = (BLACK, WHITE, *self.mixable_slots)

    def nearest(self, colour: int) -> int:
        return on_levels(colour, self.levels)

    def stone_palette(self, own: Sequence[int]) -> Palette:
        """Build a whole palette round a stoneset's own colours, black where it has none."""
        for_board = [0] * len(self.board_slots)
        unused = [0] * (len(self.mixable_slots) - len(own))
        return (*_BLACK_AND_WHITE, *for_board, *own, *unused)

    def allows(self, palette: Palette) -> bool:
        return (
            len(palette) == self.count
            and palette[:2] == _BLACK_AND_WHITE
            and all(self.nearest(colour) == colour for colour in palette)
        )

    def with_board(self, stones: Palette, board: Palette) -> Palette:
        return (*stones[: self.board_slots.start], *board, *stones[self.board_slots.stop :])

    def palette_for_sheet(self, counts: Counter[int]) -> Palette:
        wanted: Counter[int] = Counter()
        for colour, count in counts.most_common(_WEIGHED_TO_MIX):
            wanted[self.nearest(colour)] += count
        nearest = nearest_among(_BLACK_AND_WHITE)
        errors = {colour: distance(colour, nearest(colour)) for colour in wanted}
        own = []
        for _ in self.mixable_slots:
            worst_served = max(wanted, key=lambda colour: wanted[colour] * errors[colour])
            own.append(worst_served)
            for colour, error in errors.items():
                errors[colour] = min(error, distance(colour, worst_served))
        return self.stone_palette(own)


class BlockColours(ChosenColours):
    """Colours are chosen from a list, and a block of the screen shows black, white and two more.

    There are four such pairs. The board has one, which leaves six colours for the stones. A stone
    fills its block, so none of the board can show round it.
    """

    def __init__(self, offered: Palette, tile: Point, block: Point) -> None:
        super().__init__(levels=(), count=10, for_board=2)
        self.offered, self.grid, self.stone_grid = offered, tile, block
        self._nearest = nearest_among(offered)

    @property
    def ink_slots(self) -> Sequence[int]:
        return BLACK, WHITE

    def nearest(self, colour: int) -> int:
        return self._nearest(colour)

    def without_clashes(self, picture: Picture) -> Picture:
        """Keep only a stone's commonest colour, since any two may be in different pairs."""
        own = Counter(picture.pixels.translate(None, bytes((BLACK, WHITE, CLEAR))))
        commonest = max(own, key=own.__getitem__, default=BLACK)
        return picture.recoloured(dict.fromkeys(own, commonest) | {CLEAR: BLACK})

    def painted(self, picture: Picture, points: set[Point], paint: int) -> Picture:
        """Paint the points. A new colour replaces the stone's old one throughout."""
        if paint in self.mixable_slots:
            picture = picture.recoloured(dict.fromkeys(self.mixable_slots, paint))
        return super().painted(picture, points, paint)


class CellColours(FixedColours):
    """One palette, of which each cell of the screen shows colour 0 and one other: its ink."""

    def __init__(self, palette: Palette, cell: Point) -> None:
        super().__init__(palette)
        self.grid = self.stone_grid = cell

    def cells(self, picture: Picture) -> Iterator[tuple[int, int, Picture]]:
        width, height = self.grid
        for y in range(0, picture.height, height):
            for x in range(0, picture.width, width):
                yield x, y, picture.crop(x, y, width, height)

    @staticmethod
    def inked_pixels(cell: Picture) -> bytes:
        return cell.pixels.translate(None, bytes((0, CLEAR)))

    def without_clashes(self, picture: Picture) -> Picture:
        """Keep only the commonest ink in each cell."""
        for x, y, cell in self.cells(picture):
            inks = Counter(self.inked_pixels(cell))
            if len(inks) > 1:
                commonest = max(inks, key=inks.__getitem__)
                picture = picture.pasted(cell.recoloured(dict.fromkeys(inks, commonest)), x, y)
        return picture

    def painted(self, picture: Picture, points: set[Point], paint: int) -> Picture:
        """Paint the points. A new ink replaces a cell's old one throughout the cell."""
        if 0 < paint < COLOUR_LIMIT:
            width, height = self.grid
            to_paint = dict.fromkeys(range(1, COLOUR_LIMIT), paint)
            for left, top in {(x - x % width, y - y % height) for x, y in points}:
                cell = picture.crop(left, top, width, height)
                picture = picture.pasted(cell.recoloured(to_paint), left, top)
        return super().painted(picture, points, paint)
