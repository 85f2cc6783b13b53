"""A stoneset as a sheet of 6x6 stones, and a sheet as a stoneset within a machine's colours."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ishido_retro.displays.colours import STONE_SLOTS, distance, nearest, on_levels
from ishido_retro.displays.display import Display
from ishido_retro.displays.stone_rules import stone_slots, stones_of, too_alike, without_clashes
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.notation import counted
from ishido_retro.storage import png
from ishido_retro.storage.pictures import CLEAR, Picture, StoneArt, cells_of, sheet_of, touch_up

_BLACK_AND_WHITE = (0x000000, 0xFFFFFF)
_COLOURS_WEIGHED = 256  # enough to choose a palette by, even for a photograph


class Imported(NamedTuple):
    art: StoneArt
    remarks: list[str]


def export_sheet(display: Display, art: StoneArt) -> bytes:
    return png.encode(sheet_of(stones_of(display, art)), art.palette)


def import_sheet(display: Display, path: Path) -> Imported:
    width, height = (6 * side for side in display.layout.cell)
    try:
        colours = png.read_sheet(path, width, height)
    except IshidoError as error:
        raise IshidoError(f"{path.name}: {error}") from None
    counts = Counter(colour for colour in colours if colour is not None)
    if not counts:
        raise IshidoError(f"{path.name}: the whole sheet is transparent")
    palette = _palette(display, counts)
    slots = {palette[slot]: slot for slot in reversed(stone_slots(display))}
    placed: dict[int | None, int] = {colour: slots[nearest(colour, slots)] for colour in counts}
    sheet = Picture(width, height, bytes(placed.get(colour, CLEAR) for colour in colours))
    drawn = cells_of(sheet, 6, 6)
    stones = [without_clashes(display, stone) for stone in drawn]

    remarks = []
    if changed := sum(colour not in slots for colour in counts):
        remarks.append(
            f"{counted(changed, 'colour')} went to the nearest that {display.title} has."
        )
    if clashing := sum(before != after for before, after in zip(drawn, stones, strict=True)):
        remarks.append(f"{counted(clashing, 'stone')} had two colours in a cell, and kept one.")
    if alike := too_alike(stones, palette):
        remarks.append(f"Too alike to tell apart: {counted(len(alike), 'pair')} of stones.")
    if display.other_palette and palette == display.other_palette[1]:
        palette = display.palettes[0]  # the same shades, on the other make of the machine
    return Imported(_layered(stones, palette), remarks)


def _palette(display: Display, counts: Counter[int]) -> tuple[int, ...]:
    if not display.levels:
        common = counts.most_common(_COLOURS_WEIGHED)
        choices = display.palettes + ((display.other_palette[1],) if display.other_palette else ())
        return min(
            choices,
            key=lambda palette: sum(n * distance(c, nearest(c, palette)) for c, n in common),
        )
    possible: Counter[int] = Counter()
    for colour, count in counts.most_common(16 * _COLOURS_WEIGHED):
        possible[on_levels(colour, display.levels)] += count
    chosen = list(_BLACK_AND_WHITE)
    for _ in STONE_SLOTS:
        # Each next colour is the one that those so far serve worst.
        chosen.append(max(possible, key=lambda c: possible[c] * distance(c, nearest(c, chosen))))
    return (*_BLACK_AND_WHITE, *[0] * (STONE_SLOTS.start - 2), *chosen[2:])


def _layered(stones: list[Picture], palette: tuple[int, ...]) -> StoneArt:
    """Take as each face what its six stones mostly share, so that the editor can still use it."""
    faces = []
    for first in range(0, 36, 6):
        columns = zip(*(stone.pixels for stone in stones[first : first + 6]), strict=True)
        pixels = bytes(max(column, key=column.count) for column in columns)
        faces.append(stones[0]._replace(pixels=pixels))

    touch_ups = tuple(touch_up(faces[index // 6], stone) for index, stone in enumerate(stones))
    glyphs = (Picture.blank(*stones[0][:2]),) * 6
    return StoneArt(palette, ((0, 0, 1),) * 6, tuple(faces), glyphs, touch_ups)
