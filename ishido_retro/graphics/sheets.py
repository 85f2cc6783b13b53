"""A stoneset as a sheet of 6x6 stones, and a sheet as a stoneset within a machine's colours."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ishido_retro.graphics import png
from ishido_retro.graphics.colours import Palette, nearest_among
from ishido_retro.graphics.pictures import CLEAR, Picture, StoneArt, cells_of, sheet_of, touch_up
from ishido_retro.graphics.stone_rules import StoneDisplay, stones_of, too_alike
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.numbers import counted


class Imported(NamedTuple):
    art: StoneArt
    remarks: list[str]


def export_sheet(machine: StoneDisplay, art: StoneArt) -> bytes:
    return png.encode(sheet_of(stones_of(machine, art)), art.palette)


def import_sheet(machine: StoneDisplay, path: Path) -> Imported:
    width, height = (6 * side for side in machine.stone_size)
    name = path.name or path
    try:
        colours = png.read_sheet(path, width, height)
    except IshidoError as error:
        raise IshidoError(f"{name}: {error}") from None
    counts = Counter(colour for colour in colours if colour is not None)
    if not counts:
        raise IshidoError(f"{name}: the whole sheet is transparent")
    palette = machine.colours.palette_for_sheet(counts)
    slots = {palette[slot]: slot for slot in reversed(machine.colours.stone_slots)}
    nearest = nearest_among(slots)
    slot_of: dict[int | None, int] = {colour: slots[nearest(colour)] for colour in counts}
    sheet = Picture(width, height, bytes(slot_of.get(colour, CLEAR) for colour in colours))
    drawn = cells_of(sheet, 6, 6)
    stones = [machine.colours.without_clashes(stone) for stone in drawn]

    remarks = []
    if changed := sum(colour not in slots for colour in counts):
        remarks.append(
            f"{counted(changed, 'colour')} went to the nearest that {machine.title} has."
        )
    if clashing := sum(map(_lost_a_colour, drawn, stones)):
        remarks.append(f"{counted(clashing, 'stone')} had colours that clash, and kept one.")
    if alike := too_alike(stones, palette):
        remarks.append(f"Too alike to tell apart: {counted(len(alike), 'pair')} of stones.")
    return Imported(_layered(stones, machine.colours.untinted(palette)), remarks)


def _lost_a_colour(drawn: Picture, shown: Picture) -> bool:
    return shown.under(drawn) != shown


def _layered(stones: list[Picture], palette: Palette) -> StoneArt:
    """Take as each face what its six stones mostly share, so that the editor can still use it."""
    faces = []
    for first in range(0, 36, 6):
        columns = zip(*(stone.pixels for stone in stones[first : first + 6]), strict=True)
        pixels = bytes(max(column, key=column.count) for column in columns)
        faces.append(stones[0]._replace(pixels=pixels))

    touch_ups = tuple(touch_up(faces[index // 6], stone) for index, stone in enumerate(stones))
    glyphs = (Picture.blank(*stones[0].size),) * 6
    return StoneArt(palette, ((0, 0, 1),) * 6, tuple(faces), glyphs, touch_ups)
