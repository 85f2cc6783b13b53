"""Boards: tiles for the Within, the Beyond and the backdrop, and five colours where they vary."""

from collections.abc import Callable

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.machines.machine import Machine
from tools.art.cutting import machine_colour
from tools.art.paint import (
    Array,
    Bank,
    Paint,
    bevel,
    blank,
    box,
    coordinates,
    edge,
    fill,
    moved,
    noise,
    pattern,
    placed,
    shades,
)
from tools.art.strokes import draw
from tools.art.symbols import SYMBOLS

_ROSETTE = "4Q 5 0 6.2 2.6 5 4.4 3.8 2.6"
_BAMBOO = (
    "=L 4 0 4 10; L 3.4 4 6.6 4; L 3.4 9.6 6.6 9.6; Q 6.4 4 8.4 2 10.2 1.6 8.6 3.4;"
    " Q 3.6 9.4 1.6 7.4 0 7 1.4 8.8"
)
_STARS = (
    "D 2.5 2.5 2; -D 3.4 2.1 1.7; P 7.5 5.6 8 7 9.4 7.5 8 8 7.5 9.4 7 8 5.6 7.5 7 7;"
    " D 8 2 .3; D 2 8 .3"
)
_CONFETTI = (
    "O 2.5 2.5 1.6; L 6 4 9 4 7.5 1 6 4; L 1 6 4 6 4 9 1 9 1 6;"
    " L 7.5 5.6 9.4 7.5 7.5 9.4 5.6 7.5 7.5 5.6"
)
_BLANKET = "L 0 3 2.5 0 5 3 7.5 0 10 3; L 0 5 2.5 2 5 5 7.5 2 10 5; P 5 6.4 7 8.2 5 10 3 8.2"


def _square(cell: tuple[int, int], paint: Paint, lit: Paint, shaded: Paint, joint: Paint) -> Array:
    """One inlaid piece, with the joint along its top and left."""
    square = blank(*cell)
    piece = box(square.shape, 1, 1, *cell)
    fill(square, True, joint)
    fill(square, piece, paint)
    bevel(square, piece, lit, shaded)
    return square


def _stamp(
    picture: Array, drawing: str, size: tuple[int, int], paint: Paint, pen: float = 1
) -> Array:
    x, y = (picture.shape[1] + 1 - size[0]) // 2, (picture.shape[0] + 1 - size[1]) // 2
    fill(picture, placed(draw(drawing, *size, (pen, pen)), picture.shape, x, y), paint)
    return picture


def _wallpaper(
    drawing: str, size: tuple[int, int], ink: int, paper: int, pen: float = 1.5
) -> Array:
    return np.where(draw(drawing, *size, (pen, max(1, pen * 0.7))), ink, paper)


def _waves(width: int, height: int, ink: int, paper: int, rings: int = 4) -> Array:
    """Seigaiha: rows of fans, each row laid over the one behind."""
    picture = blank(width, height, paper)
    x, y = coordinates(picture.shape)
    for row in range(-1, 5):
        for column in (-1, 0, 1):
            across = (x - (column + row % 2 / 2) * width) / (width / 2 * 1.1)
            reach = np.hypot(across, (y - row * height / 2) / height)
            fill(picture, reach < 1, np.where(reach * rings % 1 > 0.66, ink, paper))
    return picture


def _bank(machine: Machine, colours: str, within: Array, beyond: Array, backdrop: Array) -> Bank:
    palette = [machine_colour(name, machine.levels) for name in colours.split()]
    return Bank({"within": within, "beyond": beyond, "backdrop": backdrop}, palette)


def _parquet(piece: Callable[[int], Array], across: int = 3) -> Array:
    return np.block([[piece(row * across + column) for column in range(across)] for row in (0, 1)])


def _grain(shape: tuple[int, int], seed: int, rings: float = 5) -> Array:
    """Growth rings and pores, running down; every other piece is laid the other way."""
    turned = seed % 2 == 1
    shape = shape[::-1] if turned else shape
    x, _ = coordinates(shape)
    wander = x / 40 + 0.9 * noise(shape, 34, 70, seed, 2)
    level = 0.62 * (wander * rings % 1) + 0.38 * noise(shape, 1.3, 14, seed + 50, 1)
    return level.T if turned else level


def _veins(shape: tuple[int, int], seed: int) -> Array:
    x, y = coordinates(shape)
    run = (x + (y if seed % 2 else -y)) / 24 + 6 * noise(shape, 36, 36, seed, 4)
    level: Array = np.abs(np.sin(run)) ** 0.45
    return level


def _ega(machine: Machine) -> dict[str, Bank]:
    cell = machine.layout.cell
    themes = {
        "ishido": ("500 a50 fa5 ffa ff5", _ROSETTE, _waves(40, 16, DEEP, BLACK)),
        "inner-shapes": ("005 555 aaa fff 5ff", SYMBOLS["diamond"],
            _wallpaper(_CONFETTI, (40, 30), ACCENT, DEEP, 1)),
        "chungfu": ("050 0a5 5a5 afa ff5", SYMBOLS["plum"],
            _wallpaper(_BAMBOO, (30, 34), DARK, DEEP)),
        "magica": ("005 55a aaf fff ff5", SYMBOLS["star"],
            _wallpaper(_STARS, (44, 32), ACCENT, DEEP, 0.1)),
        "ramses": ("005 a50 aa5 ffa fa0", SYMBOLS["ankh"], np.vstack(
            [np.pad(_wallpaper(SYMBOLS[name], (18, 14), BLACK, DARK, 2), 2, constant_values=DARK)
             for name in ("ankh", "eye", "water", "falcon")])),
        "runes": ("055 555 5aa aff afa", SYMBOLS["knot"],
            _wallpaper(SYMBOLS["knot"], (26, 20), DEEP, BLACK, 3)),
        "shaman": ("500 a55 faa ffa 5ff", SYMBOLS["spiral"],
            _wallpaper(_BLANKET, (32, 24), DARK, DEEP, 2.5)),
        "gems": ("505 a5a aaf fff ff5", SYMBOLS["diamond"],
            _wallpaper("4L 5 0 10 5; D 5 5 .9", (24, 18), DEEP, BLACK, 2)),
    }  # fmt: skip

    def within(seed: int) -> Array:
        grain = blank(*cell, MID)
        fill(grain, _grain(cell[::-1], seed, 4) > 0.66, (PALE, MID))
        return _square(cell, grain, PALE, (DARK, MID), DARK)

    boards = {}
    for name, (colours, motif, backdrop) in themes.items():
        beyond = _stamp(_square(cell, (DEEP, DARK), DARK, DEEP, BLACK), motif, (19, 15), DEEP, 2)
        boards[name] = _bank(machine, colours, _parquet(within), beyond, backdrop)
    return boards


def _vga(machine: Machine) -> dict[str, Bank]:
    cell = machine.layout.cell
    shape = cell[::-1]

    def inlay(
        light: Callable[[int], Array], dark: Callable[[int], Array], joint: int
    ) -> tuple[Array, Array]:
        return (
            _parquet(lambda seed: _square(cell, light(seed), PALE, DARK, joint)),
            _parquet(lambda seed: _square(cell, dark(seed + 8), DARK, BLACK, BLACK)),
        )

    def timber(seed: int, ramp: tuple[int, ...]) -> Array:
        return shades(_grain(shape, seed), ramp, 2)

    def tatami(seed: int) -> Array:
        x, y = coordinates(shape)
        straw, stitch = (y, x) if seed % 2 else (x, y)
        level = 0.45 + 0.4 * (straw // 1 % 2) - 0.3 * (stitch // 1 % 10 == 0)
        return shades(level + 0.3 * (noise(shape, 6, 6, seed) - 0.5), (MID, MID, PALE), 2)

    def lacquer(_: int) -> Array:
        ground = shades(0.9 - np.add(*coordinates(shape)) / 120, (DEEP, DARK))
        return _stamp(ground, SYMBOLS["chrysanthemum"], (17, 17), ACCENT)

    def sandstone(seed: int, ramp: tuple[int, ...]) -> Array:
        return shades(0.6 * noise(shape, 26, 5, seed) + 0.4 * noise(shape, 1, 1, seed, 1), ramp, 3)

    def carved(seed: int) -> Array:
        block = sandstone(seed, (DEEP, DARK, DARK, DARK))
        name = ("ankh", "eye", "water", "falcon", "scarab", "reed")[seed % 6]
        sign = placed(draw(SYMBOLS[name], 20, 24, (2, 2)), shape, 10, 14)
        fill(block, moved(sign, 1, 1), MID)
        fill(block, sign, DEEP)
        return block

    table, x = (96, 128), coordinates((32, 64))
    bricks = (x[1] // 1 % 16 == 0) | ((x[0] + x[1] // 16 * 16) // 1 % 32 == 0)
    planks = noise(table, 2, 48, 3, 2)
    return {
        "wood": _bank(machine, "240c08 582414 985430 b87848 f0c860",
            *inlay(lambda s: timber(s, (PALE, MID, MID)),
                   lambda s: timber(s, (DARK, DARK, DEEP)), DARK),
            shades(planks, (BLACK, DEEP, DEEP, DARK), 2)),
        "marble": _bank(machine, "0c2820 285848 90a098 c0ccc4 e8d080",
            *inlay(lambda s: shades(_veins(shape, s), (DARK, MID, MID, PALE)),
                   lambda s: shades(1 - _veins(shape, s), (DEEP, DARK, MID)), DARK),
            shades(1 - np.abs(noise(table, 48, 48, 7, 4) - 0.5) ** 0.4 * 1.7, (BLACK, DEEP, DARK))),
        "ebony": _bank(machine, "181418 403430 786858 988470 e8e0c8",
            *inlay(lambda s: timber(s, (PALE, MID, MID, DARK)),
                   lambda s: timber(s, (DEEP, DEEP, DARK)), ACCENT),
            shades(planks, (BLACK, BLACK, DEEP, DARK), 2)),
        "oriental": _bank(machine, "400808 901c14 98a060 c8c888 f0c040",
            *inlay(tatami, lacquer, DEEP), _waves(40, 20, DARK, BLACK)),
        "egyptian": _bank(machine, "14204c 7c5830 c0a068 e0c890 f8d048",
            *inlay(lambda s: sandstone(s, (MID, MID, PALE)), carved, DARK),
            np.where(bricks, BLACK, shades(noise((32, 64), 4, 4, 2), (BLACK, DEEP, DEEP, DEEP)))),
    }  # fmt: skip


def _cga(machine: Machine) -> dict[str, Bank]:
    cell = machine.layout.cell
    sparse = "#... .... ..#. ...."
    return {
        "basic": _bank(machine, "", _square(cell, (1, 0), 1, 0, 0),
            _square(cell, pattern(sparse, 1, 0), (1, 0), 0, 0),
            pattern("#....... ........ ....#... ........", 2, 0)),
        "inner-shapes": _bank(machine, "",
            _square(cell, (2, 0), (3, 2), (2, 0), 0),
            _square(cell, pattern("#... .#.. ..#. ...#", 2, 0), (2, 0), (2, 0), 0),
            _wallpaper(_CONFETTI, (24, 20), 1, 0, 1)),
    }  # fmt: skip


def _mac(machine: Machine) -> dict[str, Bank]:
    cell = machine.layout.cell
    within = _square((30, 70), pattern("#... .... ..#. ....", BLACK, WHITE), WHITE, WHITE, BLACK)
    beyond = _square((30, 70), (BLACK, WHITE), (BLACK, WHITE), BLACK, BLACK)
    for tile in (within, beyond):
        tile[cell[1]] = BLACK
    within[cell[1] + 1, 1:] = within[cell[1] - 1, 1:] = WHITE
    beyond[cell[1] - 1] = BLACK
    desktops = {
        "grey": pattern("#. .#", BLACK, WHITE),
        "weave": pattern("####.#.# ....#.#. ####.#.# ....#.#."
                         " .#.##### #.#..... .#.##### #.#.....", BLACK, WHITE),
        "bricks": pattern("############ #........... #.#.#.#.#.#. #..........."
                          " ############ ......#..... #.#.#.#.#.#. ......#.....", BLACK, WHITE),
        "waves": _waves(24, 12, BLACK, WHITE, 3),
        "bamboo": _wallpaper(_BAMBOO, (22, 32), WHITE, BLACK, 1),
        "pebbles": np.where(edge(noise((48, 48), 7, 6, 4, 1) > 0.5), WHITE, BLACK),
    }  # fmt: skip
    return {name: _bank(machine, "", within, beyond, tile) for name, tile in desktops.items()}


def _gameboy(machine: Machine) -> dict[str, Bank]:
    cell = machine.layout.cell
    within, beyond = _square(cell, 2, 2, 2, 1), _square(cell, 1, 1, 1, 0)
    within[0, 0] = 0
    within[1, 1:3] = within[2, 1] = 3
    _stamp(beyond, SYMBOLS["diamond"], (3, 3), 0, 0.1)
    return {"pocket": _bank(machine, "", within, beyond, _waves(16, 8, 1, 2, 2))}


def _c128(machine: Machine) -> dict[str, Bank]:
    def square(paint: Paint) -> Array:
        picture = blank(*machine.layout.cell, 0)
        fill(picture, box(picture.shape, 1, 0, 38, 15), paint)
        return picture

    return {
        "ishuda": _bank(
            machine, "", square(pattern("###. #.##", 7, 0)), square((8, 0)), blank(8, 8, 0)
        )
    }


def boards_of(machine: Machine) -> dict[str, Bank]:
    makers = {
        "gameboy": _gameboy,
        "cga": _cga,
        "ega": _ega,
        "vga": _vga,
        "mac": _mac,
        "c128": _c128,
    }
    return makers[machine.name](machine)
