"""The FM Towns's finale: the sign for stone is lit in bonfires, on the hill above Kyoto's roofs."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import WHITE
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.fm_towns import COLOURS, FM_TOWNS
from tools.art.fm_towns.boards import ONYX
from tools.art.kit.fireworks import changing_hues, firework, volley
from tools.art.kit.landmarks import pagoda
from tools.art.kit.paint import Array, Bank, moved, shades
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre

_STROKES = (
    ((222, 146), (414, 138)),
    ((304, 156), (284, 192), (252, 226), (206, 254)),
    ((280, 214), (284, 282)),
    ((296, 214), (394, 212), (388, 282)),
    ((300, 274), (374, 274)),
)  # in the order of writing
_PITCH, _FIRE_MS = 16, 90
_RIVER = 418
_SHELLS = ((22, 62), (478, 2), (112, -8), (392, -12), (-2, 102), (482, 62))


def _draw_hills(show: Theatre) -> None:
    sky = show.ramp("040820 101850 302870 804078 e08068", 28)
    show.paint(True, shades(show.y / 320, sky.slots))
    for at, (x, y) in enumerate(scattered(70, (640, 130), 4)):
        show.picture[y, x] = sky.at(0.7) if at % 2 else WHITE
    moon = (show.reach(44, 42, 20) < 1) & (show.reach(52, 36, 19) > 1)
    show.paint(moon, show.ramp("fff0c0", 1).at(0))
    show.paint(show.ridge(250, 30, 130, 2) > 0, show.ramp("382860 684070", 6)((show.y - 230) / 90))
    trees = 5 * abs(np.sin(show.x / 3.3)) + 30 * show.noise(70, 999, 3, 3)
    hill = show.y + trees - 340 + 256 * np.exp(-((abs(show.x - 316) / 244) ** 2.7))
    woods = show.ramp("080c1c 101830 242048 583860", 10)
    haze = ((show.y // 14 * 14 - 90) / 250).clip(0) ** 3
    cedars = abs((show.x / 16 + show.y // 14 * 0.37) % 1 - 0.5) < show.y % 14 / 36
    show.paint(hill > 0, woods(haze + 0.11 * cedars))


def _house(width: int, height: int, tiles: Ramp, lamp: Ramp) -> Array:
    house = Scene(width, height)
    aside, eaves = abs(house.x - width / 2) / width * 2, height * 0.42
    house.paint((aside < 0.8) & (house.y > eaves), tiles.at(0))
    window = (abs(aside - 0.36) < 0.27) & (abs(house.y - height * 0.7) < height * 0.15)
    house.paint(window & (house.x % 4 > 1), lamp(0.3 + house.y // 6 * 6 / height * 0.6))
    roof = (house.y < eaves) & (aside < 0.66 + 0.34 * (house.y / eaves) ** 2)
    house.paint(roof, tiles(0.45 + 0.2 * (house.x % 4 < 2)))
    house.paint(roof & (abs(house.y - eaves / 2) > eaves / 2 - 1.5), tiles.at(1))
    return house.picture


def _draw_town(show: Theatre, lamp: Ramp) -> None:
    show.paint(show.y > 336, show.ramp("301838 080410", 4)((show.y - 336) / 50))
    rows = ((318, 28, 16, "382848 584068 886888"), (332, 44, 24, "201830 383058 786088"),
            (350, 72, 38, "100818 282848 686090"))  # fmt: skip
    for y, width, height, tones in rows:
        house = _house(width, height, show.ramp(tones, 5), lamp)
        for at, x in enumerate(range(-width // 3, 640, width + 2)):
            show.stamp(house, x, y + at * 2 % 3 * height // 8)
    dark = show.ramp("080410 281828 b04828", 5)
    tower = show.figure(pagoda(5), 508, 190, 104, 200)
    show.paint(tower, dark.at(0))
    show.paint(tower & ~moved(tower, 0, -2), dark.at(1))
    for y in range(244, 380, 33):
        show.paint(show.box(552, y, 16, 7) & (show.x % 6 < 4), lamp.at(0.6))
    show.paint(show.y > 390, dark(0.5 - (show.y - 390) / 60))
    show.paint((abs(show.y - 396) < 7) & ((show.x % 16 < 2) | (show.y < 391)), dark.at(0.8))


def _draw_river(show: Theatre, lamp: Ramp) -> None:
    show.paint(show.y > _RIVER, show.ramp("281848 080c28", 8)((show.y - _RIVER) / 60))
    gleam = show.cycled("602838 d06030 ffc060 d06030 602838", 6, 150)
    aside, row = show.x % 64 - 32, (show.y - _RIVER) // 2
    streak = abs(aside + 3 * np.sin(row * 1.7)) < 7 - row / 6 + 3 * np.sin(row * 2.9)
    show.paint((row > 0) & (row % 2 > 0) & streak, gleam[(row // 2 % 6).astype(int)])
    paper = np.hypot(aside / 7, (show.y - 404) / 9)
    show.paint(paper < 1, lamp(1 - 0.8 * paper - 0.15 * (show.y % 3 < 1)))


def _bonfire(size: float, flame: Array, lamp: Ramp) -> Array:
    fire = Scene(32, 36)
    rise = (1 - fire.y / 24).clip(0)
    aside = fire.x - 16 - 2.5 * rise * np.sin(fire.y / 3)
    reach = np.hypot(aside / (10 - 7 * rise), (fire.y - 24) / np.where(rise > 0, 21, 7)) / size
    fire.paint((fire.reach(16, 20, 15) < size) & (fire.x % 2 < 1) & (fire.y % 2 < 1), lamp.at(0))
    fire.paint(reach < 1, flame[((abs(aside) - fire.y) // 3 % len(flame)).astype(int)])
    fire.paint(reach < 0.5, lamp(1.25 - reach))
    return fire.picture


def _pyres(stroke: Sequence[Point]) -> list[Point]:
    """Evenly along a stroke."""
    joints = np.array(stroke)
    along = np.append(0, np.hypot(*np.diff(joints, axis=0).T).cumsum())
    spots = np.linspace(0, along[-1], round(along[-1] / _PITCH) + 1)
    xs, ys = (np.interp(spots, along, each).astype(int).tolist() for each in joints.T)
    return list(zip(xs, ys, strict=True))


def _light_hill(show: Theatre, from_ms: int) -> None:
    """When the sign is whole, the slope glows around it."""
    spot, nearest = show.x + 1j * (show.y + 4), np.full(show.shape, np.inf)
    for stroke in _STROKES:
        for start, end in pairwise(complex(*joint) for joint in stroke):
            along = ((spot - start) / (end - start)).real.clip(0, 1)
            nearest = np.minimum(nearest, abs(spot - start - along * (end - start)))
    glow = show.ramp("782818 401820 241420", 3)
    show.enter("glow", np.where(nearest < 31, glow((nearest - 12) / 18), CLEAR), from_ms)


def _light_fires(show: Theatre, lamp: Ramp) -> None:
    flame = show.cycled("e03808 ff8010 ffd040 ff8010 c02008", 6, 100)
    fire = show.frames("f", [_bonfire(size, flame, lamp) for size in (0.5, 1.1, 0.9)])
    pyres = [pyre for stroke in _STROKES for pyre in _pyres(stroke)]
    _light_hill(show, len(pyres) * _FIRE_MS)
    for at, (x, y) in enumerate(pyres):
        show.paint(show.box(x - 3, y, 6, 2), lamp.at(0))
        show.actors.append(Actor(fire, [(at * _FIRE_MS, x - 16, y - 24)], 150, loops=False))


def finale() -> Bank:
    show = Theatre(FM_TOWNS, ONYX.for_windows(COLOURS))
    lamp = show.ramp("a02010 f07020 ffc858 fffce0", 8)
    _draw_hills(show)
    _draw_town(show, lamp)
    _draw_river(show, lamp)
    shell = show.frames("w", firework((156, 156), changing_hues(show), 16, 3.4))
    show.actors += volley(shell, _SHELLS, 250)
    _light_fires(show, lamp)
    return show.bank(still_ms=5400)
