"""Colour marks: a light shape for each colour, on a dark plate in a corner of the stone.

The size and the corner are found from the set's own pixels, so a player's set is served too.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from ishido_retro.graphics.colour_models import CellColours
from ishido_retro.graphics.colours import lightness
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, INK, Picture, StoneArt, cells_of
from ishido_retro.graphics.stone_rules import StoneMachine

# A disc, a bar, a peak, two posts, a slash and a ring, by their size.
_SHAPES = {
    9: """
    ..#####.. ......... ....#.... .##...##. .......## ..#####..
    .#######. ......... ....#.... .##...##. ......### .#######.
    ######### ......... ...###... .##...##. .....###. ###...###
    ######### ######### ...###... .##...##. ....###.. ##.....##
    ######### ######### ..#####.. .##...##. ...###... ##.....##
    ######### ######### ..#####.. .##...##. ..###.... ##.....##
    ######### ......... .#######. .##...##. .###..... ###...###
    .#######. ......... .#######. .##...##. ###...... .#######.
    ..#####.. ......... ######### .##...##. ##....... ..#####..
    """,
    7: """
    ..###.. ....... ...#... .##.##. .....## ..###..
    .#####. ....... ...#... .##.##. ....### .##.##.
    ####### ####### ..###.. .##.##. ...###. ##...##
    ####### ####### ..###.. .##.##. ..###.. #.....#
    ####### ....... .#####. .##.##. .###... ##...##
    .#####. ....... .#####. .##.##. ###.... .##.##.
    ..###.. ....... ####### .##.##. ##..... ..###..
    """,
    5: """
    .###. ..... ..#.. .#.#. ...## .###.
    ##### ..... ..#.. .#.#. ..##. #...#
    ##### ##### .###. .#.#. ..#.. #...#
    ##### ..... .###. .#.#. .##.. #...#
    .###. ..... ##### .#.#. ##... .###.
    """,
    3: """
    ### ... #.. #.# ..# .#.
    ### ### ##. #.# .#. #.#
    ### ... ### #.# #.. .#.
    """,
}
# Each plate's width and height and its shape's size, the best first. The flat ones lack the
# outer rim.
_PLATES = ((11, 11, 9), (9, 9, 7), (7, 7, 5), (7, 6, 5), (5, 5, 3), (5, 4, 3))
_LEAST_OF_A_STONE, _MOST_OF_A_STONE = 0.035, 0.17
_MAY_TOUCH = 6  # pixels of a plate's rim, over the six symbols together
_ONLY_INK = bytes(value == INK for value in range(256))
_NOT_ZERO = bytes(value != 0 for value in range(256))


class _Place(NamedTuple):
    plate: Rect
    shape: Rect


class ColourMarks(NamedTuple):
    area: Rect  # within a stone
    plates: list[Picture]  # for each of the 36 stones

    def on(self, stones: list[Picture]) -> list[Picture]:
        return [
            stone.pasted(stone.crop(*self.area).under(plate), self.area.x, self.area.y)
            for stone, plate in zip(stones, self.plates, strict=True)
        ]

    def spared_by(self, overlay: Picture) -> Picture:
        """Return a picture that is laid over stones, with a hole for the mark to show through."""
        return overlay.pasted(Picture.blank(self.area.w, self.area.h), self.area.x, self.area.y)


def marks_for(machine: StoneMachine, art: StoneArt) -> ColourMarks:
    area, shape_area = _best_place(machine, art)
    slots = machine.colours.stone_slots
    dark, light = (end(slots, key=lambda slot: lightness(art.palette[slot])) for end in (min, max))
    rows = ["".join(line.split()).encode() for line in _SHAPES[shape_area.w].strip().splitlines()]
    shapes = cells_of(Picture.of_rows(rows).recoloured({ord("."): dark, ord("#"): light}), 6, 1)
    # The rim gives way to the symbol's ink, unless the two would share a colour cell.
    gives_way = {} if isinstance(machine.colours, CellColours) else {INK: CLEAR}
    to_rim = dict.fromkeys(range(256), dark) | gives_way
    rims = [glyph.crop(*area).recoloured(to_rim) for glyph in art.glyphs]
    x, y = shape_area.x - area.x, shape_area.y - area.y
    return ColourMarks(area, [rim.pasted(shape, x, y) for shape in shapes for rim in rims])


def _best_place(machine: StoneMachine, art: StoneArt) -> _Place:
    """Find the largest mark that is clear of the symbols, or else the one that hides least."""
    symbols = _symbol_counts(art)

    def hidden(place: _Place) -> tuple[int, int]:
        by_plate, by_shape = (sum(symbols.crop(*area).pixels) for area in place)
        return by_shape, max(by_plate, _MAY_TOUCH)

    return min(_places(machine), key=hidden)


def _places(machine: StoneMachine) -> Iterator[_Place]:
    """Offer the two corners on the right, as the top left shows which stone was the last."""
    (width, height), colours = machine.stone_size, machine.colours
    plates = ((*colours.grid, 7),) if isinstance(colours, CellColours) else _PLATES
    for across, down, size in plates:
        if _LEAST_OF_A_STONE <= across * down / (width * height) <= _MOST_OF_A_STONE:
            x, low = width - across, height - down
            yield _Place(Rect(x, low, across, down), Rect(x + 1, low + 1, size, size))
            yield _Place(Rect(x, 0, across, down), Rect(x + 1, down - size - 1, size, size))


def _symbol_counts(art: StoneArt) -> Picture:
    """Count the symbols on each pixel. Where ink does not show them, their differences do."""
    size = len(art.faces[0].pixels)
    masks: Iterable[bytes]
    if all(INK in glyph.pixels for glyph in art.glyphs) and not any(art.touch_ups):
        masks = (glyph.pixels.translate(_ONLY_INK) for glyph in art.glyphs)
    else:
        numbers = [int.from_bytes(stone.pixels) for stone in art.stones()]
        masks = (
            (one ^ other).to_bytes(size).translate(_NOT_ZERO)
            for first in range(0, 36, 6)
            for one, other in combinations(numbers[first : first + 6], 2)
        )
    return art.faces[0]._replace(pixels=sum(map(int.from_bytes, masks)).to_bytes(size))
