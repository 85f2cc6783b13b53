"""A stoneset as a sheet of 6x6 stones, and a sheet as a stoneset within a machine's colours."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ishido_retro.graphics import png
from ishido_retro.graphics.colour_marks import marks_for
from ishido_retro.graphics.colours import Palette, nearest_among
from ishido_retro.graphics.pictures import CLEAR, Picture, StoneArt, cells_of, sheet_of, touch_up
from ishido_retro.graphics.stone_rules import StoneMachine, stones_of, too_alike
from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.play.wrong_files import WrongFile, WrongFileError

_WHITE = 0xFFFFFF
_KEY = png.key_colour(())


class Imported(NamedTuple):
    art: StoneArt
    remarks: list[str]


def export_sheet(machine: StoneMachine, art: StoneArt, colour_marks: bool = False) -> bytes:
    stones = stones_of(machine, art)
    if colour_marks:
        stones = marks_for(machine, art).on(stones)
    return png.encode(sheet_of(stones), art.palette)


def import_sheet(machine: StoneMachine, path: Path, known: Iterable[StoneArt] = ()) -> Imported:
    """Read a sheet as a set. Raise `WrongFileError`, or `OSError` if it cannot be opened.

    A sheet that has lost its transparency takes the outlines of a `known` set that fits it.
    """
    width, height = (6 * side for side in machine.stone_size)
    colours = png.read_sheet(path, width, height)
    colours, on_its_ground = _without_its_ground(colours, (stones_of(machine, it) for it in known))
    counts = Counter(colour for colour in colours if colour is not None)
    if not counts:
        raise WrongFileError(WrongFile.BLANK_SHEET, "the whole sheet is transparent")
    palette = machine.colours.palette_for_sheet(counts)
    slots = {palette[slot]: slot for slot in reversed(machine.colours.stone_slots)}
    nearest = nearest_among(slots)
    slot_of: dict[int | None, int] = {colour: slots[nearest(colour)] for colour in counts}
    sheet = Picture(width, height, bytes(slot_of.get(colour, CLEAR) for colour in colours))
    drawn = cells_of(sheet, 6, 6)
    stones = [machine.colours.without_clashes(stone) for stone in drawn]

    remarks = remarks_on(
        machine,
        changed=sum(colour not in slots for colour in counts),
        clashing=sum(map(_lost_a_colour, drawn, stones)),
        alike=len(too_alike(stones, palette)),
    )
    return Imported(_layered(stones, machine.colours.untinted(palette)), on_its_ground + remarks)


def _without_its_ground(
    colours: list[int | None], known: Iterable[list[Picture]]
) -> tuple[list[int | None], list[str]]:
    """Clear the white or the magenta that a sheet was flattened on, and say what was done."""
    if _KEY in colours or None in colours:
        return [None if colour == _KEY else colour for colour in colours], []
    sheets = (sheet_of(stones).pixels for stones in known)
    outsides = [{at for at, pixel in enumerate(sheet) if pixel == CLEAR} for sheet in sheets]
    fitting = (each for each in outsides if all(colours[at] == _WHITE for at in each))
    if outside := max(fitting, key=len, default=None):
        remark = tr("The picture has no transparency, so the white round the stones was cleared.")
        return [None if at in outside else colour for at, colour in enumerate(colours)], [remark]
    remark = tr("The picture has no transparency, so any white round the stones is part of them.")
    return colours, [remark] if colours[0] == colours[-1] == _WHITE else []


def remarks_on(
    machine: StoneMachine, changed: int = 0, clashing: int = 0, alike: int = 0
) -> list[str]:
    """Word the counts of changed colours, clashing stones and pairs too alike, where not 0."""
    remarks = (
        tr_plural(
            "{count} colour was changed to the nearest that {machine} has.",
            "{count} colours were changed to the nearest that {machine} has.",
            changed,
            machine=machine.title,
        ),
        tr_plural(
            "{count} stone had more colours than this machine can show, and lost some.",
            "{count} stones had more colours than this machine can show, and lost some.",
            clashing,
        ),
        tr_plural(
            "{count} pair of stones is too alike to tell apart.",
            "{count} pairs of stones are too alike to tell apart.",
            alike,
        ),
    )
    return [
        remark for remark, count in zip(remarks, (changed, clashing, alike), strict=True) if count
    ]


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
