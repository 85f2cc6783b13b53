"""The FM Towns: a golden pavilion over its pond in autumn, as rich as a picture from its discs."""

import numpy as np

from ishido_retro.machines.fm_towns import COLOURS, FM_TOWNS
from tools.art.fm_towns.boards import ONYX
from tools.art.kit import logos
from tools.art.kit.drift import falling, wandering
from tools.art.kit.light import lit
from tools.art.kit.paint import Bank, moved
from tools.art.kit.painting import Painting, gradient, in_a_palette, rgb
from tools.art.kit.polishing import cast_logo
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw
from tools.art.kit.theatre import Theatre

_SHORE, _MIDDLE = 322, 330
_GOLD = "402008 a06818 e8b030 ffe890"
_FOLIAGE = (
    "081808 204820 689038", "280404 a02010 f06828", "301804 b87810 f8d040", "081410 183828 487848",
)  # fmt: skip
_LEAF = "P 5 0 6 3.4 9.4 1.8 7.4 5 10 7 6 6.6 5 9 4 6.6 0 7 2.6 5 .6 1.8 4 3.4"


def _draw_distance(scene: Painting) -> None:
    scene.wash(1, gradient(scene.y / 260, "2858a8 68a0d8 c8dce8 f8e0b8"))
    clouds = scene.noise(150, 34, 11, 4)
    scene.wash(
        (clouds - 0.54) * 5, gradient((clouds - moved(clouds, 2, 4)) * 9 + 0.6, "c0b8c8 fff8ec")
    )
    for level, seed, colours in ((196, 3, "7890b8 b8c8d8"), (232, 8, "486880 98b0b0")):
        depth = scene.ridge(level, 40, 210, seed)
        scene.wash(depth, gradient(depth / 80, colours))


def _draw_woods(scene: Painting) -> None:
    leaves, random = scene.noise(6, 5, 2, 2), np.random.RandomState(5)
    dapple = lit(leaves * 9)
    for y in (246, 268, 292, 310):
        for x in range(-10 + y % 31, 660, 52):
            size, tones = random.randint(26, 40), _FOLIAGE[random.randint(4)]
            top = y + random.randint(-12, 12)
            near = np.s_[top - 50 : top + 50, max(0, x - 60) : x + 60]
            across, down = (scene.x[near] - x) / size, (scene.y[near] - top) / size * 1.3
            crown = (np.hypot(across, down) + 0.6 * leaves[near] < 1.3)[..., None]
            light = np.round((0.5 - 0.34 * down - 0.16 * across + 0.34 * dapple[near]) * 5) / 5
            haze = (310 - y) / 240
            colours = gradient(light, tones) * (1 - haze) + rgb("a0b4c0") * haze
            scene.colours[near] = np.where(crown, colours, scene.colours[near])


def _draw_roof(scene: Painting, eaves: int, reach: int, rise: int, ridge: int) -> None:
    out = np.clip((abs(scene.x - _MIDDLE) - ridge) / (reach - ridge), 0, 2)
    lower = eaves - 9 * (abs(scene.x - _MIDDLE) / reach) ** 4
    upper = eaves - rise + (rise - 11) * (1 - (1 - np.minimum(out, 1)) ** 1.8)
    roof = np.minimum(scene.y - upper, lower - scene.y).clip(0, 1) * (out < 1)
    scene.wash(moved(roof, 0, 3) * (out < 0.93), gradient(0.5 + scene.x % 4 / 14, _GOLD))
    scene.wash(roof, gradient((_MIDDLE - scene.x) / reach / 3 + 0.5, "181010 483830 806858"))


def _draw_storey(scene: Painting, top: int, foot: int, reach: int, tones: str) -> None:
    across, down = scene.x - _MIDDLE, scene.y - top
    wall = (abs(across) < reach) & (down > 0) & (scene.y < foot)
    bay = (across + reach) % (2 * reach / 5)
    light = 0.2 + np.clip(down / 22, 0, 0.52) - across / reach / 7
    window = (abs(bay - reach / 5 - 1) < reach / 9) & (abs(down - (foot - top) * 0.52) < 7)
    scene.wash(wall, gradient(light + 0.2 * (bay < 3) - 0.42 * window * (scene.x % 3 > 1), tones))
    porch = abs(across) < reach + 14
    rails = (abs(scene.y - foot + 10) < 1) | (abs(scene.y - foot + 5) < 5) & (across % 9 < 1.5)
    scene.wash(porch & rails, gradient(light + 0.24, tones))
    scene.wash(porch & (abs(scene.y - foot) < 2), gradient(0.9 + (foot - 2 - scene.y) / 6, tones))


def _draw_pond(scene: Painting) -> None:
    below = np.maximum(scene.y - _SHORE, 0)
    swell = (scene.noise(90, 3, 7, 2) - 0.5) * (3 + below / 9)
    rows = np.clip(_SHORE - below * 1.08, 0, _SHORE - 1).astype(int) // 2 * 2
    columns = np.clip(scene.x + swell * 1.5, 0, scene.shape[1] - 1).astype(int) // 3 * 3
    water = scene.colours[rows, columns] * 0.6 + rgb("081c20")
    scene.wash(below > 0, water)
    for x, y, size in ((214, 324, 20), (452, 325, 26), (120, 392, 42), (168, 404, 18)):
        crags = scene.noise(14, 10, x, 3)
        rock = scene.reach(x, y, size, size * 0.62) + 0.5 * crags < 1.25
        scene.wash(0.6 * (rock & (scene.y > y)), "081010")
        light = 0.4 + 0.4 * lit(crags * 16) - (scene.x - x) / size / 4
        scene.wash(
            rock & (scene.y < y + 2), gradient(np.round(light * 6) / 6, "101410 585848 b0a890")
        )


def _draw_maple(scene: Painting) -> None:
    boughs = "B 10 1 7 2.4 4 2.6 .6 5; B 8 2 6.6 5 5 8.6; B 10 3 9 6 7.6 9"
    scene.wash(scene.smooth_figure(boughs, 430, 0, 214, 130, 4), "201008")
    random = np.random.RandomState(3)
    for _ in range(90):
        along, size = random.random_sample() ** 0.7, random.randint(14, 26)
        x, y = int(430 + 190 * along), int(random.random_sample() * (50 + 70 * along))
        leaf = np.rot90(draw(_LEAF, size, size, (0.1, 0.1)), random.randint(1, 4))
        near = scene.colours[y : y + size, x : x + size]
        near[leaf[:, : near.shape[1]]] = gradient(random.random_sample(1), "680808 d02810 f87820")


def _stir(show: Theatre) -> None:
    """Strips of the pavilion's image sway on the pond, and the maple sheds its leaves."""
    for at, y in enumerate(range(334, 476, 8)):
        strip = show.frames(f"ripple{at}-", [show.picture[y : y + 4, 222:440].copy()])
        show.actors.append(wandering(strip, (219, y), 6, 200, at * 0.29 % 1))
    red, leaves = show.ramp("d02810 f87820", 2), []
    for width, height, level in ((15, 15, 0), (14, 9, 1), (15, 14, 1), (8, 15, 0)):
        leaf = Scene(15, 15)
        mask = leaf.figure(_LEAF, 7 - width // 2, 7 - height // 2, width, height)
        leaf.paint(mask, red.at(level))
        leaves.append(leaf.picture)
    frames = show.frames("leaf", leaves)
    for at, (x, y) in enumerate(((470, 40), (520, 50), (456, 30), (590, 70), (500, 30))):
        show.actors.append(falling(frames, (x, y), 483 - y, -1, (0.15 + at * 0.4) % 1))


def title() -> Bank:
    scene = Painting(*FM_TOWNS.size)
    _draw_distance(scene)
    _draw_woods(scene)
    _draw_storey(scene, 276, 319, 84, "100804 382010 786048 e8e0d0")
    _draw_storey(scene, 232, 276, 84, _GOLD)
    _draw_roof(scene, 236, 128, 28, 56)
    _draw_storey(scene, 172, 210, 46, _GOLD)
    _draw_roof(scene, 177, 92, 44, 1)
    phoenix = "L 5 10 5 6; Q 3 5 5 3.6 7 5 5 6.4; S 6 4.4 7 2 8.6 2; P 4 5 0 0 5.4 3.6"
    scene.wash(scene.smooth_figure(phoenix, _MIDDLE - 9, 116, 18, 20, 2), "f8d048")
    _draw_pond(scene)
    _draw_maple(scene)
    picture, palette = in_a_palette(scene.colours, ONYX.for_windows(COLOURS), COLOURS, 200)
    show = Theatre(FM_TOWNS, palette)
    show.paint(True, picture)
    _stir(show)
    word = logos.lettering("ISHIDO", 70, 1, (11, 6))
    show.pictures["logo"] = cast_logo(word, logos.kanji(36, 36, (3.6, 3.4)))
    return show.bank()
