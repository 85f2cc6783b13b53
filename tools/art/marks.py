"""What is laid over a square, and each machine's pointer."""

from typing import NamedTuple

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.machine import Machine
from tools.art.paint import Array, blank, box, coordinates, edge, fill, grid, grown, placed
from tools.art.strokes import draw


class Marker(NamedTuple):
    bright: int
    accent: int
    thickness: int
    pointer: str


_MARKERS = {
    "gameboy": Marker(3, 3, 1, "#.... ##... ###.. ####. ##### ..#.."),
    "cga": Marker(3, 3, 1, "#..... ##.... ###... ####.. #####. ###### #.##.. ...##. ...##."),
    "ega": Marker(WHITE, ACCENT, 2,
        "##.......... ####........ ######...... ########.... ##########.. ############"
        " #######..... ###.####.... #....####... ......####.. ......####.."),
    "vga": Marker(WHITE, ACCENT, 2,
        "..##........ ..##........ ..##........ ..##........ ..##.##..... ..##.##.##.."
        " ..##.##.##.# #.########.# ############ ############ .########### ..##########"
        " ..#########. ...########. ...########."),
    "mac": Marker(WHITE, WHITE, 2,
        "#....... ##...... ###..... ####.... #####... ######.. #######. ######## #####..."
        " ##.##... #...##.. ....##.. .....##. .....##."),
}  # fmt: skip


def _outlined(mask: Array, colour: int, rim: int = BLACK) -> Array:
    picture = blank(*mask.shape[::-1])
    fill(picture, grown(mask, corners=True), rim)
    fill(picture, mask, colour)
    return picture


def _cell_marks() -> dict[str, Array]:
    """A mark takes over the colour of each cell that it inks, so these keep to a tile's sides."""
    shape = (16, 40)
    x, y = coordinates(shape)
    sides = (x < 8) | (x > 32)
    from_side = np.minimum(x, 40 - x)

    def mark(mask: Array, colour: int, ground: Array) -> Array:
        picture = blank(40, 16)
        fill(picture, ground, BLACK)
        fill(picture, mask, colour)
        return picture

    middle = abs(x - 20) < 12
    cross = abs(abs(x - 20) / 2.4 - abs(y - 8)) < 1
    pointer = grid("##...... ####.... ######.. ######## #####... #..###.. ....###. ........")
    return {
        "cursor": mark(sides & ((from_side < 3) | (abs(y - 7.5) > 6.5)), 15, sides),
        "legal": mark(abs(x - 20) / 2.4 + abs(y - 8) < 3.6, 10, middle),
        "hint": mark(abs(abs(x - 20) / 2.4 + abs(y - 8) - 4) < 1, 14, middle),
        "last": mark((x < 6) & (y < 4) & (x / 2 + y < 4), 15, (x < 8) & (y < 8)),
        "fault": mark(sides & (abs(abs(from_side - 4) / 1.4 - abs(y - 8) / 2) < 0.8), 12, sides),
        "refused": mark(cross & middle, 12, middle),
        "flash": mark(sides, 15, sides),
        "kin-colour": mark(sides & (from_side < 5), 15, sides),
        "kin-symbol": mark(sides & (y // 2 % 2 == 0) & (from_side < 5), 7, sides),
        "pointer": np.where(pointer, 15, BLACK),
        "stone-left": np.where(box((8, 4), 0, 2, 2, 4), 11, BLACK),
    }


def marks_of(machine: Machine) -> dict[str, Array]:
    if machine.colour_cell:
        return _cell_marks()
    bright, accent, thickness, pointer = _MARKERS[machine.name]
    width, height = machine.layout.cell
    shape = (height, width)
    x, y = coordinates(shape)
    whole = np.ones(shape, bool)
    ring = edge(whole, thickness + 1) & ~edge(whole)
    corners = (abs(x - width / 2) > width * 0.2) & (abs(y - height / 2) > height * 0.25)

    def sign(drawing: str, share: float, pen: float) -> Array:
        across = round(width * share) | 1
        down = round(across / machine.pixel_height) | 1
        mask = draw(drawing, across, down, (pen, pen))
        return placed(mask, shape, (width - across + 1) // 2, (height - down + 1) // 2)

    flash = blank(width, height)
    fill(flash, (x + y) % 2 == 0, bright)
    fill(flash, edge(whole, thickness), accent)
    size = 2 + 2 * thickness + width // 20
    tag = (x > 1) & (y > 1) & (x + y * machine.pixel_height < size + 2 + width // 10)
    reach = width // 10
    bead = abs(width - 1.5 - reach - x) + abs(height - 1.5 - reach - y) <= reach - (reach == 1)
    pitch = machine.layout.pouch.pitch
    pebble = blank(*pitch)
    gap = 1 + (pitch[0] > 4)
    pebble[gap - 1 : -1, gap - 1 : -1] = BLACK
    pebble[:-gap, :-gap] = bright
    if gap == 2:
        pebble[[0, 0, -3, -3], [0, -3, 0, -3]] = CLEAR, CLEAR, CLEAR, BLACK
    arrow = np.pad(grid(pointer), 1)
    return {
        "cursor": _outlined(ring & corners, bright),
        "legal": _outlined(sign("P 5 -1 11 5 5 11 -1 5", 0.36, 0.1), bright),
        "hint": _outlined(sign("O 5 5 5; D 5 5 1.8", 0.66, thickness), accent),
        "last": _outlined(tag, accent),
        "fault": _outlined(ring | sign("L 0 10 10 0", 0.8, thickness), bright),
        "refused": _outlined(sign("=L 0 0 10 10", 0.55, thickness + 1), bright),
        "flash": flash,
        "kin-colour": _outlined(ring, accent),
        "kin-symbol": _outlined(bead | bead[::-1, ::-1] | bead[::-1] | bead[:, ::-1], bright),
        "pointer": _outlined(arrow, BLACK, WHITE)
        if machine.name == "mac"
        else _outlined(arrow, bright),
        "stone-left": pebble,
    }
