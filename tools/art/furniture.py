"""What stands round the board on each machine, and the frames of its dialogs.

"furniture" covers the screen. "panel" is cut in nine to frame any rectangle, and "bar" is
repeated behind a dialog's title.
"""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.machine import Machine
from tools.art.paint import (
    Array,
    Paint,
    bevel,
    blank,
    box,
    coordinates,
    edge,
    fill,
    grid,
    moved,
    noise,
    pattern,
    placed,
    shades,
    shrunk,
    tiled,
)
from tools.art.strokes import draw

_BAG = "Q 5 2 6.8 2.3 9.2 4.6 10 7.6 8.6 9.7 5 10 1.4 9.7 0 7.6 .8 4.6 3.2 2.3"
_BAG_MOUTH = "P 3.6 2.6 2.2 .5 3.4 .8 4.2 0 5.2 .6 6.2 .1 6.8 .8 7.8 .4 6.4 2.6"
_BAG_CORD = "S 3.3 2.1 5 2.4 6.7 2.1; S 6.4 2.3 7.8 2.4 8.8 3.1; S 6.4 2.3 7.2 3 7.4 3.8"
_BAG_FOLDS = "S 4.2 2.8 3.4 3.5 2.8 4.3; S 5.2 2.9 5.2 3.5 5 4.2; L 4.4 1.8 4 .9; L 5.6 1.8 6 .9"
_KEY = grid("#######. #.....#. #.###.#. #.#...#. #.######")


def _in(picture: Array, area: Rect, drawing: str, pen: float = 0.1) -> Array:
    return placed(draw(drawing, area.w, area.h, (pen, pen)), picture.shape, area.x, area.y)


def _box(picture: Array, area: Rect) -> Array:
    return box(picture.shape, *area)


def _pouch(picture: Array, area: Rect, ramp: tuple[int, ...], rim: int, cord: int) -> None:
    bag = _in(picture, area, _BAG) | _in(picture, area, _BAG_MOUTH)
    x, y = coordinates(picture.shape)
    light = 1 - np.hypot((x - area.x) / area.w - 0.36, (y - area.y) / area.h - 0.42) * 1.5
    fill(picture, moved(bag, 2, 2), BLACK)
    fill(picture, bag, shades(light, ramp))
    fill(picture, edge(bag), rim)
    fill(picture, _in(picture, area, _BAG_FOLDS, 1), BLACK if rim != BLACK or ramp[0] else WHITE)
    fill(picture, _in(picture, area, _BAG_CORD, area.w / 30), BLACK)
    fill(picture, _in(picture, area, _BAG_CORD, area.w / 60), cord)


def _plaque(picture: Array, area: Rect) -> None:
    outer = _box(picture, area)
    fill(picture, outer, DARK)
    bevel(picture, shrunk(outer), MID, DEEP)
    fill(picture, edge(outer), BLACK)
    inner = _box(picture, area.inset(5, 4))
    fill(picture, inner, DEEP)
    fill(picture, edge(inner), ACCENT)
    x, y = coordinates(picture.shape)
    studs = (abs(x - area.x - area.w / 2) > area.w / 2 - 8) & (
        abs(y - area.y - area.h / 2) > area.h / 2 - 6
    )
    fill(picture, studs & shrunk(outer), ACCENT)
    fill(picture, studs & _box(picture, area.inset(3, 3)) & ~_box(picture, area.inset(6, 5)), DARK)


def _lacquered(machine: Machine) -> dict[str, Array]:
    layout, picture = machine.layout, blank(*machine.size)
    squares, margin = layout.squares, 9 if machine.tube else 10
    frame = squares.inset(-12, -margin)._replace(h=squares.h + 2 * margin - 2 * machine.tube)
    outer = _box(picture, frame)
    fill(picture, outer, DEEP)
    key = np.pad(_KEY, ((0, 1), (0, 0)))
    for y in (frame.y + 3, squares.bottom + 1 + (not machine.tube)):
        band = Rect(squares.x, y, squares.w, 5 - (machine.tube and y > squares.y))
        fill(picture, _box(picture, band) & moved(tiled(key, picture.shape), squares.x, y), ACCENT)
    for x in (frame.x + 4, squares.right + 3):
        band = Rect(x, squares.y, 5, squares.h)
        fill(
            picture, _box(picture, band) & moved(tiled(key.T, picture.shape), x, squares.y), ACCENT
        )
    bevel(picture, shrunk(outer), MID, DARK)
    fill(picture, edge(outer) | _box(picture, squares.inset(-1, -1)), BLACK)
    for x in (frame.x + 3, squares.right + 2):
        for y in (frame.y + 2, frame.bottom - 8):
            fill(picture, _in(picture, Rect(x, y, 7, 6), "P 5 -1 11 5 5 11 -1 5"), ACCENT)
    fill(picture, _box(picture, squares), CLEAR)

    stone = Rect(*layout.touchstone, *layout.cell)
    rock = Rect(514, frame.y + 2, 116, layout.scoreboard.y - frame.y - 16)
    slab = _in(picture, rock, "Q 1.4 1.2 5 0 8.8 1 10 5 8.8 9 5 10 1 9 0 5")
    depth = coordinates(picture.shape)[1]
    level = 0.75 - (depth - rock.y) / rock.h * 0.6 + 0.5 * (noise(picture.shape, 14, 5, 1) - 0.5)
    fill(picture, moved(slab, 2, 2), BLACK)
    fill(picture, slab, shades(level, (DEEP, DARK, MID), 2))
    bevel(picture, shrunk(slab), PALE, DEEP, 2)
    fill(picture, edge(slab), BLACK)
    hollow = _box(picture, stone.inset(-5, -4))
    fill(picture, hollow, MID)
    bevel(picture, hollow, DEEP, PALE, 2)
    _plaque(picture, layout.scoreboard.inset(-12, -8))
    _pouch(picture, layout.pouch.area.inset(1, 1), (BLACK, DEEP, DARK, DARK), MID, ACCENT)

    across, down = machine.metrics.border
    panel = blank(3 * across, 3 * down)
    _plaque(panel, Rect(0, 0, 3 * across, 3 * down))
    bar = blank(8, machine.metrics.row, BLACK)
    top = (machine.metrics.row - 5) // 2
    bar[top : top + 5] = np.where(_KEY, DARK, BLACK)
    return {"furniture": picture, "panel": panel, "bar": bar}


def _ruled(picture: Array, area: Rect, lines: tuple[Paint, ...], paper: int) -> None:
    """A frame of one-pixel lines, outermost first."""
    for depth, paint in enumerate((*lines, paper)):
        fill(picture, _box(picture, area.inset(depth, depth)), paint)


def _panel(machine: Machine, lines: tuple[Paint, ...]) -> Array:
    across, down = machine.metrics.border
    panel = blank(3 * across, 3 * down)
    _ruled(panel, Rect(0, 0, 3 * across, 3 * down), lines, machine.theme.paper)
    return panel


def _cga(machine: Machine) -> dict[str, Array]:
    layout, picture = machine.layout, blank(*machine.size)
    _ruled(picture, layout.squares.inset(-3, -3), (0, 2, 3), CLEAR)
    stone = Rect(*layout.touchstone, *layout.cell)
    rock = _in(picture, Rect(254, 12, 61, 37), "Q 1.4 1.2 5 0 8.8 1 10 5 8.8 9 5 10 1 9 0 5")
    fill(picture, rock, shades(1.15 - coordinates(picture.shape)[1] / 50, (0, 1)))
    bevel(picture, shrunk(rock), 3, 1)
    fill(picture, edge(rock), 0)
    _ruled(picture, stone.inset(-3, -3), (0,), 1)
    _ruled(picture, layout.scoreboard.inset(-4, -5), (0, 3, 2), 0)
    _pouch(picture, layout.pouch.area.inset(1, 1), (0, 2), 2, 3)
    bar = pattern(". . . # . # . . . .", 2, 0)
    return {"furniture": picture, "panel": _panel(machine, (0, 3, 2)), "bar": np.tile(bar, 8)}


def _mac(machine: Machine) -> dict[str, Array]:
    layout, picture = machine.layout, blank(*machine.size)
    stripes = pattern(". . . # . # . # . # . # . # . . #", BLACK, WHITE)

    def window(inside: Rect) -> None:
        whole = Rect(inside.x - 1, inside.y - 18, inside.w + 2, inside.h + 19)
        fill(picture, moved(_box(picture, whole), 1, 1), BLACK)
        _ruled(picture, whole, (BLACK,), WHITE)
        picture[whole.y + 1 : inside.y, inside.x + 1 : inside.right - 1] = stripes
        picture[inside.y - 1, inside.x : inside.right] = BLACK

    picture[[layout.menus.bottom, layout.status.y - 1]] = BLACK
    window(layout.squares)
    fill(picture, _box(picture, layout.squares), CLEAR)
    stone, score = Rect(*layout.touchstone, *layout.cell), layout.scoreboard
    for inside in (Rect(382, 41, 120, 58), score.inset(-10, -4), layout.pouch.area):
        window(inside)
    rock = _in(picture, Rect(394, 44, 96, 52), "Q 1.4 1.2 5 0 8.8 1 10 5 8.8 9 5 10 1 9 0 5")
    fill(picture, rock, shades(1.35 - coordinates(picture.shape)[1] / 85, (BLACK, WHITE)))
    fill(picture, edge(rock), BLACK)
    _ruled(picture, stone.inset(-3, -3), (BLACK,), WHITE)
    _pouch(picture, layout.pouch.area.inset(10, 3), (BLACK, BLACK, BLACK, WHITE), BLACK, WHITE)
    panel = _panel(machine, (BLACK,))
    panel[-2:], panel[:, -2:] = BLACK, BLACK
    return {"furniture": picture, "panel": panel, "bar": np.tile(stripes, 8)}


def _gameboy(machine: Machine) -> dict[str, Array]:
    layout, picture = machine.layout, blank(*machine.size)
    fill(picture, _box(picture, Rect(144, 0, 16, 128)), 0)
    for y in (3, 6, 9):
        fill(picture, _box(picture, Rect(148, y, 9, 1)), 3)
    _ruled(picture, Rect(*layout.touchstone, *layout.cell).inset(-1, -1)._replace(w=14), (1,), 2)
    _ruled(picture, layout.pouch.area.inset(0, 2), (0,), 1)
    return {"furniture": picture, "panel": _panel(machine, (0, 3, 1)), "bar": blank(8, 10, 1)}


def _legend_tiles(picture: Array, legend: Rect) -> None:
    """A red cross among one to four neighbours, which are red or crosses in turn."""
    gap, stem, bar = "................ ", "......####...... ", "...##########... "
    cross, bars = gap + 2 * stem + bar + 2 * stem, 3 * (gap + bar)
    neighbours = ((0, 1, 12, bars), (2, 1, 14, cross), (1, 0, 12, bars), (1, 2, 11, cross))
    for count in range(1, 5):
        for column, row, colour, design in ((1, 1, 12, cross), *neighbours[:count]):
            x, y = legend.x + 8 + (count - 1) * legend.w // 4 + 16 * column, legend.y + 8 * row
            picture[y : y + 7, x + 1 : x + 15] = colour
            fill(picture, placed(grid(design), picture.shape, x, y), 0)


def _c128(machine: Machine) -> dict[str, Array]:
    layout, picture = machine.layout, blank(*machine.size)

    def frame(on: Array, area: Rect, colour: int) -> None:
        for across, down, paint in (
            (0, 0, 0),
            (1, 2, colour),
            (3, 3, 0),
            (5, 4, colour),
            (7, 5, 0),
        ):
            fill(on, _box(on, area.inset(across, down)), paint)

    frame(picture, layout.squares.inset(-8, -8), 1)
    fill(picture, _box(picture, layout.squares), CLEAR)
    for area in (Rect(504, 8, 136, 40), layout.scoreboard.inset(-16, -8), layout.pouch.area):
        frame(picture, area, 3)
    if layout.legend:
        _legend_tiles(picture, layout.legend)
    panel = blank(24, 24)
    frame(panel, Rect(0, 0, 24, 24), 11)
    bar = pattern(". . . # . . . .", 3, 0)
    return {"furniture": picture, "panel": panel, "bar": np.tile(bar, 8)}


def furniture_of(machine: Machine) -> dict[str, Array]:
    makers = {"gameboy": _gameboy, "cga": _cga, "mac": _mac, "c128": _c128}
    return makers.get(machine.name, _lacquered)(machine)
