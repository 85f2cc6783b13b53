"""Marks to lay over a square, and pointers, with a rim that shows on any board."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.machine import Machine
from tools.art.kit.fonts import Alphabet, bold, plain, tall, tiny
from tools.art.kit.paint import Array, blank, coordinates, edge, fill, grid, grown, placed, shrunk
from tools.art.kit.strokes import draw

_SMALL_SQUARE = 16  # a line across such a stone would hide its symbol


def outlined(mask: Array, colour: int, rim: int = BLACK) -> Array:
    picture = blank(*mask.shape[::-1])
    fill(picture, grown(mask, corners=True), rim)
    fill(picture, mask, colour)
    return picture


def pointer(rows: str, colour: int, rim: int = BLACK) -> Array:
    return outlined(np.pad(grid(rows), 1), colour, rim)


def rulers(alphabet: Alphabet, size: tuple[int, int], ink: int, paper: int) -> Array:
    """A tag for each of the board's letters, and then for each of its numbers."""

    def tag(mask: Array) -> Array:
        (down, across), (width, height) = mask.shape, size
        inked = placed(mask, (height, width), (width - across) // 2, (height - down + 1) // 2)
        return np.where(inked, ink, paper)

    return np.hstack([tag(alphabet[name]) for name in "abcdefghijkl12345678"])


def emblem(rows: str) -> Array:
    """The machine itself, 16 pixels by 12, for any other machine to draw in its own ink."""
    return np.where(grid(rows), 1, CLEAR)


def _pebble(pitch: tuple[int, int], colour: int) -> Array:
    """One stone left in the pouch, with its shadow. A large one has rounded corners."""
    pebble, is_large = blank(*pitch), pitch[0] > 4
    gap = 2 if is_large else 1
    pebble[gap - 1 : -1, gap - 1 : -1] = BLACK
    pebble[:-gap, :-gap] = colour
    if is_large:
        pebble[[0, 0, -3, -3], [0, -3, 0, -3]] = CLEAR, CLEAR, CLEAR, BLACK
    return pebble


def _digits_for(width: int, height: int) -> Alphabet:
    if width < 18:
        return tiny()
    return plain() if width < 28 else bold(plain() if max(width, height) < 36 else tall())


def _way_marks(machine: Machine, bright: int, accent: int) -> dict[str, Array]:
    """A legal square's number of neighbours on a bead. A 4-way has a cross that fills it."""
    width, height = machine.layout.cell
    shape, marks = (height, width), {}
    x, y = coordinates(shape)
    digits = _digits_for(width, height)
    for count in range(1, 5):
        digit = digits[str(count)]
        digit = digit[digit.any(axis=1)]
        down, across = digit.shape
        left, top = (width - across) // 2, (height - down) // 2
        sideways, upwards = abs(x - left - across / 2), abs(y - top - down / 2)
        if count == 4:
            arms = (sideways < max(across / 2 + 1, width / 5)) | (upwards < max(3.5, height / 5))
            bead = outlined(arms & shrunk(np.ones(shape, bool), 1 + width // 20), accent)
        else:
            tallness = down / 2 + 1.3 + width // 20
            wideness = max(across / 2 + 1.3, (tallness - 1) * machine.pixel_height + width // 20)
            bead = outlined((sideways / wideness) ** 2 + (upwards / tallness) ** 2 < 1, bright)
        fill(bead, placed(digit, shape, left, top), BLACK)
        marks[f"{count}-way"] = bead
    return marks


def _star(width: int, tall: float, bright: int, accent: int) -> Array:
    """Four points round a bright heart. The width is odd, and includes the rim."""
    height = max(5, round(width / tall) | 1)
    x, y = coordinates((height, width))
    across, down = abs(x - width / 2) / (width / 2 - 1), abs(y - height / 2) / (height / 2 - 1)
    reach = across**0.6 + down**0.6
    star = outlined(reach < 1, accent)
    fill(star, reach < 0.7, bright)
    return star


def _seal(machine: Machine, accent: int) -> Array:
    """The sign of a 4-way, small, in the top left corner."""
    width, height = machine.layout.cell
    across = 1 + width // 18
    down = max(1, round(across / machine.pixel_height))
    cross = grid(".#. ### .#.").repeat(down, axis=0).repeat(across, axis=1)
    inset = int(width > _SMALL_SQUARE)
    return outlined(placed(cross, (height, width), inset, inset), accent)


def outlined_marks(machine: Machine, bright: int, accent: int, thickness: int) -> dict[str, Array]:
    """The marks that are sized to the machine's squares."""
    width, height = machine.layout.cell
    shape = (height, width)
    x, y = coordinates(shape)
    whole = np.ones(shape, bool)
    border = edge(whole, thickness + 1) & ~edge(whole)
    corners = (abs(x - width / 2) > width * 0.2) & (abs(y - height / 2) > height * 0.25)

    def sign(drawing: str, share: float, pen: float) -> Array:
        across = round(width * share) | 1
        down = round(across / machine.pixel_height) | 1
        mask = draw(drawing, across, down, (pen, pen))
        return placed(mask, shape, (width - across + 1) // 2, (height - down + 1) // 2)

    flash = blank(width, height)
    fill(flash, edge(whole, thickness + width // 16), bright)
    fill(flash, edge(whole, thickness), accent)
    size = 2 + 2 * thickness + width // 20
    tag = (x > 1) & (y > 1) & (x + y * machine.pixel_height < size + 2 + width // 10)
    reach = width // 10
    radius = 0 if reach == 1 else reach  # the smallest squares have room for one pixel
    bead = abs(width - 1.5 - reach - x) + abs(height - 1.5 - reach - y) <= radius
    dash = max(2, width // 8)
    dashes = np.where((x // dash + y // dash) % 2, accent, BLACK)
    plus = outlined(sign("=L 5 0 5 10; =L 0 5 10 5", 0.36, thickness), accent)
    struck = outlined(border | sign("L 0 10 10 0", 0.8, thickness), bright)
    hatched = np.where(
        edge(whole, 1 + width // 16), np.where((x + y) % 4 < 2, bright, BLACK), CLEAR
    )
    star = 7 if machine.sprites else width * 4 // 5 | 1  # a console's is one sprite
    return _way_marks(machine, bright, accent) | {
        "site": np.where(edge(whole, thickness), dashes, plus),
        "cursor": outlined(border & corners, bright),
        "legal": outlined(sign("P 5 -1 11 5 5 11 -1 5", 0.36, 0.1), bright),
        "hint": outlined(sign("O 5 5 5; D 5 5 1.8", 0.66, thickness), accent),
        "last": outlined(tag, accent),
        "fault": struck if width > _SMALL_SQUARE else hatched,
        "refused": outlined(sign("=L 0 0 10 10", 0.55, thickness + 1), bright),
        "arrived": outlined(tag | tag[::-1] | tag[:, ::-1] | tag[::-1, ::-1], accent),
        "shadow": np.where(shrunk(whole), BLACK, CLEAR),
        "flash": flash,
        "made": _seal(machine, accent),
        "star": _star(star, machine.pixel_height, bright, accent),
        "spark": _star(max(5, star * 3 // 5 | 1), machine.pixel_height, bright, bright),
        "kin-colour": outlined(border, accent),
        "kin-symbol": outlined(bead | bead[::-1, ::-1] | bead[::-1] | bead[:, ::-1], bright),
        "stone-left": _pebble(machine.layout.pouch.pitch, bright),
    }
