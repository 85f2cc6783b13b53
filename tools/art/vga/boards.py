"""VGA's boards: inlaid wood and stone, each in five colours of its own."""

from collections.abc import Callable

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE
from ishido_retro.machines.vga import COLOURS, VGA
from tools.art.kit.boards import (
    board,
    grain,
    parquet,
    square,
    stamp,
    veins,
    waves,
)
from tools.art.kit.cutting import named_palette
from tools.art.kit.paint import (
    Array,
    Bank,
    coordinates,
    fill,
    moved,
    noise,
    placed,
    shades,
)
from tools.art.kit.strokes import draw
from tools.art.kit.symbols import SYMBOLS


def _board(colours: str, within: Array, beyond: Array, backdrop: Array) -> Bank:
    return board(within, beyond, backdrop, named_palette(colours, COLOURS))


def boards() -> dict[str, Bank]:
    cell = VGA.layout.cell
    shape = cell[::-1]

    def inlay(
        light: Callable[[int], Array], dark: Callable[[int], Array], joint: int
    ) -> tuple[Array, Array]:
        return (
            parquet(lambda seed: square(cell, light(seed), PALE, DARK, joint)),
            parquet(lambda seed: square(cell, dark(seed + 8), DARK, BLACK, BLACK)),
        )

    def timber(seed: int, ramp: tuple[int, ...]) -> Array:
        return shades(grain(shape, seed), ramp, 2)

    def tatami(seed: int) -> Array:
        x, y = coordinates(shape)
        straw, stitch = (y, x) if seed % 2 else (x, y)
        level = 0.45 + 0.4 * (straw // 1 % 2) - 0.3 * (stitch // 1 % 10 == 0)
        return shades(level + 0.3 * (noise(shape, 6, 6, seed) - 0.5), (MID, MID, PALE), 2)

    def lacquer(_: int) -> Array:
        ground = shades(0.9 - np.add(*coordinates(shape)) / 120, (DEEP, DARK))
        return stamp(ground, SYMBOLS["chrysanthemum"], (17, 17), ACCENT)

    def sandstone(seed: int, ramp: tuple[int, ...]) -> Array:
        return shades(0.6 * noise(shape, 26, 5, seed) + 0.4 * noise(shape, 1, 1, seed, 1), ramp, 3)

    def carved(seed: int) -> Array:
        block = sandstone(seed, (DEEP, DARK, DARK, DARK))
        name = ("ankh", "eye", "water", "falcon", "scarab", "reed")[seed % 6]
        sign = placed(draw(SYMBOLS[name], 20, 24, (2, 2)), shape, 10, 14)
        fill(block, moved(sign, 1, 1), MID)
        fill(block, sign, DEEP)
        return block

    table, (x, y) = (96, 128), coordinates((32, 64))
    bricks = (y // 1 % 16 == 0) | ((x + y // 16 * 16) // 1 % 32 == 0)
    planks = noise(table, 2, 48, 3, 2)
    return {
        "wood": _board("240c08 582414 985430 b87848 f0c860",
            *inlay(lambda s: timber(s, (PALE, MID, MID)),
                   lambda s: timber(s, (DARK, DARK, DEEP)), DARK),
            shades(planks, (BLACK, DEEP, DEEP, DARK), 2)),
        "marble": _board("0c2820 285848 90a098 c0ccc4 e8d080",
            *inlay(lambda s: shades(veins(shape, s), (DARK, MID, MID, PALE)),
                   lambda s: shades(1 - veins(shape, s), (DEEP, DARK, MID)), DARK),
            shades(1 - np.abs(noise(table, 48, 48, 7, 4) - 0.5) ** 0.4 * 1.7, (BLACK, DEEP, DARK))),
        "ebony": _board("181418 403430 786858 988470 e8e0c8",
            *inlay(lambda s: timber(s, (PALE, MID, MID, DARK)),
                   lambda s: timber(s, (DEEP, DEEP, DARK)), ACCENT),
            shades(planks, (BLACK, BLACK, DEEP, DARK), 2)),
        "oriental": _board("400808 901c14 98a060 c8c888 f0c040",
            *inlay(tatami, lacquer, DEEP), waves(40, 20, DARK, BLACK)),
        "egyptian": _board("14204c 7c5830 c0a068 e0c890 f8d048",
            *inlay(lambda s: sandstone(s, (MID, MID, PALE)), carved, DARK),
            np.where(bricks, BLACK, shades(noise((32, 64), 4, 4, 2), (BLACK, DEEP, DEEP, DEEP)))),
    }  # fmt: skip
