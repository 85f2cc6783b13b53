"""A stoneset as a sheet of 6x6 stones, and a sheet as a stoneset within a machine's colours."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ishido_retro.graphics import png
from ishido_retro.graphics.colours import STONE_SLOTS, distance, nearest, on_levels
from ishido_retro.graphics.pictures import CLEAR, Picture, StoneArt, cells_of, sheet_of, touch_up
from ishido_retro.graphics.stone_rules import stone_slots, stones_of, too_alike, without_clashes
from ishido_retro.machines.machine import Machine
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.notation import counted

_BLACK_AND_WHITE = (0x000000, 0xFFFFFF)
_COLOURS_WEIGHED = 256  # enough to choose a palette by, even for a photograph


class Imported(NamedTuple):
    art: StoneArt
    remarks: list[str]


def export_sheet(machine: Machine, art: StoneArt) -> bytes:
    return png.encode(sheet_of(stones_of(machine, art)), art.palette)


def import_sheet(machine: Machine, path: Path) -> Imported:
    width, height = (6 * side for side in machine.layout.cell)
    try:
        colours = png.read_sheet(path, width, height)
    except IshidoError as error:
        raise IshidoError(f"{path.name}: {error}") from None
    counts = Counter(colour for colour in colours if colour is not None)
    if not counts:
        raise IshidoError(f"{path.name}: the whole sheet is transparent")
    palette = _palette(machine, counts)
    slots = {palette[slot]: slot for slot in reversed(stone_slots(machine))}
    placed: dict[int | None, int] = {colour: slots[nearest(colour, slots)] for colour in counts}
    sheet = Picture(width, height, bytes(placed.get(colour, CLEAR) for colour in colours))
    drawn = cells_of(sheet, 6, 6)
    stones = [without_clashes(machine, stone) for stone in drawn]

    remarks = []
    if changed := sum(colour not in slots for colour in counts):
        remarks.append(
            f"{counted(changed, 'colour')} went to the nearest that {machine.title} has."
        )
    if clashing := sum(before != after for before, after in zip(drawn, stones, strict=True)):
        remarks.append(f"{counted(clashing, 'stone')} had two colours in a cell, and kept one.")
    if alike := too_alike(stones, palette):
        remarks.append(f"Too alike to tell apart: {counted(len(alike), 'pair')} of stones.")
    if machine.other_palette and palette == machine.other_palette[1]:
        palette = machine.palettes[0]  # the same shades, on the other make of the machine
    return Imported(_layered(stones, palette), remarks)


def _palette(machine: Machine, counts: Counter[int]) -> tuple[int, ...]:
    if not machine.levels:
        common = counts.most_common(_COLOURS_WEIGHED)
        choices = machine.palettes + ((machine.other_palette[1],) if machine.other_palette else ())
        return min(
            choices,
            key=lambda palette: sum(n * distance(c, nearest(c, palette)) for c, n in common),
        )
    possible: Counter[int] = Counter()
    for colour, count in counts.most_common(16 * _COLOURS_WEIGHED):
        possible[on_levels(colour, machine.levels)] += count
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
