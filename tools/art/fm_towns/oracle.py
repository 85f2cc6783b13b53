"""The FM Towns's Oracle: a great bronze mirror, in a temple hall that is hung with lanterns."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.fm_towns import COLOURS, FM_TOWNS
from tools.art.fm_towns.boards import ONYX
from tools.art.kit.effects import smoke
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import standing
from tools.art.kit.paint import Array, Bank, bevel, fill, moved, shades
from tools.art.kit.ramps import METAL
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre

_CENTRE, _RADIUS = (128, 178), 118
_PLACE = Rect(84, 124, 88, 108)
_FLOOR = 340
_TRIGRAMS = (7, 6, 2, 4, 0, 1, 5, 3)  # Fu Xi's order, clockwise from the top
_STAND = "=Q 5.2 3 3 2.6 1 0 0 1.6 1 4.4 3 5.6 3.6 7.6 1.6 9 1.6 10 5.2 10"
_CURLS = "=S 4.4 4.8 3 4.6 1.4 3.8 .7 2 1.3 1.4 1.9 2.4 1.4 2.8; =L 2.6 9 5 9; =L 3.9 6.4 5 6.4"
_CENSER = (
    "=P 5.1 2 1 2 1.6 3.4 .6 5 1.4 7.2 2.4 7.8 1.8 10 3 10 3.8 8.2 5.1 8.2; =P 0 0 1 0 2 3 1 3"
)


def _draw_hall(show: Theatre) -> None:
    wood = show.ramp("040204 180808 401810 804020", 20)
    show.paint(True, shades(0.6 * show.y / _FLOOR, wood.slots))
    night = show.ramp("081030 204078 80a8c0", 14)
    door = show.box(336, 130, 224, _FLOOR - 130)
    show.paint(door, night((show.y - 130) / 210))
    show.paint(show.reach(480, 222, 24) < 1, METAL.at(1))
    show.paint(door & (show.ridge(296, 26, 90, 6) > 0), night.at(0.4))
    show.paint(door & (abs(show.x - 448) > 64) & ((show.x % 16 < 3) | (show.y % 24 < 3)), BLACK)
    show.paint(door & (show.y > 308) & ((show.y % 14 < 3) | (show.x % 32 < 3)), wood.at(0.1))
    below = show.y - _FLOOR
    show.paint(below > 0, shades(0.8 - below / 190, wood.slots))
    moonlit = (below > 0) & (abs(show.x - 448 + below * 0.3) < 64 + below * 0.5)
    show.paint(moonlit & (below % 4 < 2), night(0.6 - below / 230))
    show.paint(np.isin(below // 1, (0, 8, 19, 34, 54, 80, 114)), wood.at(0.1))
    lacquer = show.ramp("180404 701410 c84020", 8)
    for x in (290, 606):
        pillar = (abs(show.x - x) < 18) & (show.y < _FLOOR + 26)
        light = np.cos((show.x - x + 5) / 15)
        show.paint(pillar, lacquer(light))
        show.paint(pillar & (abs(show.y - _FLOOR - 10) < 12), METAL(light * 0.5))
    show.paint(show.y < 26, lacquer(0.6 - abs(show.y - 16) / 36))
    show.paint(np.hypot(show.x % 64 - 32, show.y - 14) < 5, METAL.at(0.5))


def _hang_lanterns(show: Theatre) -> None:
    glow = show.cycled("f09028 ffd070 ffe8a0 ffc050 f09028", 8, 200)
    for x, drop, width in ((352, 130, 28), (516, 130, 28), (384, 76, 36), (476, 76, 36),
                           (312, 44, 52), (422, 44, 52), (532, 44, 52)):  # fmt: skip
        lantern = Scene(width, width * 5 // 4)
        across, down = abs(lantern.x / width * 2 - 1), lantern.y / width
        lantern.paint((down < 0.34) & (across < (down / 0.32) ** 2 + 0.08), METAL.at(0.2))
        body = (down > 0.34) & (across < np.where(down > 1, down * 0.66, 0.62))
        lantern.paint(body, METAL.at(0.1))
        pane = (abs(down - 0.68) < 0.27) & (across < 0.54) & (abs(across - 0.28) > 0.04)
        lantern.paint(pane & (abs(down - 0.68) > 0.02), int(glow[x % 7]))
        show.paint(show.box(x + width // 2 - 1, 26, 2, drop - 26), METAL.at(0.1))
        show.stamp(lantern.picture, x, drop)


def _trigrams(show: Theatre) -> Array:
    spot = show.x - _CENTRE[0] + 1j * (show.y - _CENTRE[1])
    eighth = np.round(np.angle(spot * 1j) * 4 / np.pi).astype(int) % 8
    upright = spot * 1j * np.exp(-1j * eighth * np.pi / 4)
    line, aside = (upright.real - 85) / 8, abs(upright.imag)
    is_whole = np.array(_TRIGRAMS)[eighth] >> line.clip(0, 2).astype(int) & 1
    bars: Array = (abs(line - 1.5) < 1.5) & (line % 1 < 0.62) & (aside < 19)
    bars &= (is_whole > 0) | (aside > 4)
    return bars


def _draw_altar(show: Theatre) -> None:
    show.paint(show.box(14, 344, 228, 14), METAL(0.6 - (show.y - 344) / 24))
    cloth = show.box(24, 358, 208, 50)
    brocade = (abs(show.x % 16 - 8) + abs(show.y % 16 - 8)) // 1 == 6
    silk = show.ramp("501860 180820", 4)
    show.paint(cloth, np.where(brocade, METAL.at(0.3), silk((show.y - 358) / 50)))


def _draw_mirror(show: Theatre) -> None:
    bronze, reach = show.ramp("040c10 103030 306050", 8), show.reach(*_CENTRE, 1)
    show.paint(reach < _RADIUS, bronze(0.9 - (show.y - 60) / 420))
    show.paint(reach < 78, bronze(abs(show.y - 250) / 330))
    sheen = 0.5 - (show.y - _CENTRE[1]) / 420
    for radius, half in ((_RADIUS - 2, 3), (78, 2)):
        show.paint(abs(reach - radius) < half, METAL(sheen))
    show.paint(_trigrams(show), METAL.at(0.3))
    stand = show.figure(_STAND, 48, 274, 160, 70)
    show.paint(stand, METAL(0.42 - (show.y - 274) / 240))
    show.paint(show.figure(_CURLS, 48, 274, 160, 70, 2), METAL.at(0.05))
    show.paint(stand & ~moved(stand, 0, 2), METAL.at(0.7))
    light, awake = show.cycled("ffc040 fff8d0 fff ffd860 f0a020", 8, 150), show.sheet()
    turn = np.angle(show.x - _CENTRE[0] + 1j * (show.y - _CENTRE[1])) * 4 / np.pi
    halo = _trigrams(show) | (abs(reach - _RADIUS + 2) < 3) & ~stand
    rays = (reach > _RADIUS + 4) & (abs(turn * 3 % 1 - 0.5) < (146 - reach) / 140) & (show.y < 250)
    fill(awake, halo | rays, light[np.round(turn).astype(int) % 8])
    show.enter("awake", awake, is_on_cue=True)


def _burn_incense(show: Theatre) -> None:
    fading = show.ramp("605060 b8b0c0", 3)(np.linspace(0, 1, 84)[:, None])
    wisps = show.frames("s", smoke((28, 84), fading, 1.2, 6))
    for x in (8, 216):
        censer = show.figure(_CENSER, x + 2, 320, 30, 24)
        show.paint(censer, METAL(0.7 - (show.y - 320) / 44))
        show.actors.append(standing(wisps, (x + 3, 240), 200, -4 * x // 200 * 200))


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(moved(bar, 0, 2), BLACK)
    line.paint(bar, METAL(1 - line.y / 36))
    bevel(line.picture, bar, METAL.at(1), METAL.at(0.35))


def oracle() -> Bank:
    show = Theatre(FM_TOWNS, ONYX.for_windows(COLOURS))
    for draw_part in (_draw_hall, _hang_lanterns, _draw_altar, _draw_mirror, _burn_incense):
        draw_part(show)
    changing = Scene(_PLACE.w + 14, _PLACE.h // 6)
    coral = show.ramp("fff ff6040 c01810", 4)
    changing.paint(changing.reach(96, 9, 6) < 1, coral(changing.reach(95, 7, 7)))
    show.pictures |= hexagram_lines(_PLACE, _paint_bar, top=3, thickness=11, gap=18)
    show.pictures["changing"] = changing.picture
    return show.bank(still_ms=1000, place=_PLACE)
