"""The X68000's Oracle: a black monolith in a still sea, under an eclipse and a ringed planet."""

from functools import partial

import numpy as np

from ishido_retro.graphics.colours import BLACK, PALE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.x68000 import COLOURS, X68000
from tools.art.kit.effects import twinkle
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import winking
from tools.art.kit.paint import Array, Bank, edge, fill, grown
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre
from tools.art.x68000.boards import SIENA

_PLACE = Rect(66, 190, 72, 180)
_MIDDLE, _HORIZON, _FOOT = 102, 340, 396
_SUN = (_MIDDLE, 92)


def _draw_sky(show: Theatre) -> None:
    sky = show.ramp("000008 000818 042030 085050 389878 d8f0b0", 32)
    below = show.y - _HORIZON
    glow = np.where(below < 0, (1 + below / _HORIZON) ** 2.2, 0.75 * np.exp(-abs(below) / 80))
    show.paint(True, sky(glow))
    for at, (x, y) in enumerate(scattered(130, (512, 250), 8)):
        show.picture[y, x] = sky.at(0.75) if at % 3 else PALE
    for level, height, seed, tone in ((326, 30, 4, 0.62), (330, 14, 9, 0.42)):
        peaks = show.ridge(level, height, 90, seed) - show.y + _HORIZON
        show.paint(abs(below) < peaks, sky(tone - 0.1 * (below > 0)))
    for x, half, height in ((250, 7, 44), (330, 5, 30), (424, 11, 70), (486, 6, 36)):
        up = _HORIZON + height // 3 - show.y
        slab = (abs(show.x - x) < half) & (abs(up) < height) & ((up > 0) | (up % 2 < 1))
        show.paint(slab, np.where((show.x < x - half + 2) & (up > 0), sky.at(0.85), sky.at(0.2)))


def _draw_planet(show: Theatre) -> None:
    cloud = show.ramp("000818 182848 506888 b0b0a8 f8e8c8", 8)
    across, down = show.x - 366, (show.y - 150) * show.tall
    level, tilt = down + 0.3 * across, across - 0.3 * down
    ring, globe = np.hypot(tilt / 134, level / 27), np.hypot(across, down) / 66
    belts = 0.08 * np.sign(np.sin((level + tilt**2 / 500) / 5))
    sunlit = 1.1 - np.hypot(across + 50, down + 24) / 104
    show.paint(globe < 1, cloud(sunlit + belts * (sunlit > 0.1)))
    rings = (abs(ring - 0.83) < 0.17) & (abs(ring - 0.88) > 0.02) & ((globe > 1) | (level > 0))
    show.paint(rings, cloud(0.62 - tilt // 50 * 0.11))


def _draw_eclipse(show: Theatre, gold: Ramp) -> None:
    reach = show.reach(*_SUN, 36)
    halo = show.ramp("041020 302838 885830 f8c060 fff", 8)
    show.paint(reach < 1.5, halo(((1.5 - reach) * 2).clip(0) ** 2))
    show.paint(reach < 1, BLACK)
    flow = show.cycled("583818 c08030 fff0b0 c08030 583818 302020", 8, 100)
    turn = np.arctan2((show.y - _SUN[1]) * show.tall, show.x - _SUN[0]) * 8 / np.pi
    length = np.where(np.round(turn) % 2, 2.1, 2.8)
    rays = (reach > 1.15) & (abs(turn - np.round(turn)) < 0.3 * (1 - reach / length))
    corona = show.sheet()
    fill(corona, rays & (show.y < 160), flow[(reach * 6).astype(int) % 8])
    face = show.box(48, 164, 108, _FOOT - 170)
    fill(corona, edge(face, 2), flow[(-show.y // 10).astype(int) % 8])
    show.enter("corona", corona, is_on_cue=True)
    diamond = show.frames("d", twinkle(24, gold.at(0.8), show.tall))
    show.cue([winking(diamond, (103, 26), 0, 3000)])


def _draw_monolith(show: Theatre) -> None:
    stone = show.ramp("000 081018 182838 406878", 10)
    face = show.box(44, 158, 116, _FOOT - 158)
    side = (abs(show.x - 166) < 6) & (show.y > show.x - 1) & (show.y < _FOOT - (show.x - 160) / 3)
    show.paint(side, stone(0.5 + (show.y - 158) / 500))
    show.paint(face, stone(0.55 - (show.y + show.x - 200) / 640))
    show.paint(edge(face), stone.at(1))
    waver = np.round(3 * np.sin(show.y / 2.2))
    show.paint((show.y > _FOOT) & (abs(show.x - 107 + waver) < 63), stone((show.y - _FOOT) / 600))
    swell = show.cycled("042028 105858 58c0a0 105858 042028 042028", 10, 200)
    for at in range(5):
        ripple = abs(show.reach(106, _FOOT, 76 + 14 * at, 9 + 7 * at) - 1) < 0.7 / (9 + 7 * at)
        show.paint(ripple & ~face & ~side, swell[2 * at])


def _paint_bar(gold: Ramp, line: Scene, bar: Array) -> None:
    line.paint(grown(bar, 2), gold.at(0))
    line.paint(bar, gold(1 - abs(line.y - 13) / 13))


def oracle() -> Bank:
    show = Theatre(X68000, SIENA.for_windows(COLOURS), COLOURS.levels)
    gold = show.ramp("482808 c07818 ffd858 fffff0", 10)
    _draw_sky(show)
    _draw_planet(show)
    _draw_monolith(show)
    _draw_eclipse(show, gold)
    star = show.frames("t", twinkle(5, PALE, show.tall))
    spots = ((220, 40), (20, 200), (470, 250), (190, 220), (440, 30))
    show.actors += [winking(star, spot, 800 * at, 4000) for at, spot in enumerate(spots)]
    changing = Scene(_PLACE.w + 12, _PLACE.h // 6, show.tall)
    ruby = show.ramp("fff ff5040 901018", 5)
    changing.paint(changing.reach(78, 15, 5.5) < 1, ruby(changing.reach(77, 12, 7)))
    show.pictures |= hexagram_lines(
        _PLACE, partial(_paint_bar, gold), top=8, thickness=14, gap=18, margin=2
    )
    show.pictures["changing"] = changing.picture
    return show.bank(still_ms=3400, place=_PLACE)
