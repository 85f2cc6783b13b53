"""The Macintosh II's Oracle: stones are laid on raked sand, in a walled garden under the moon."""

from functools import partial

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.mac_ii import COLOURS, MAC_II
from tools.art.kit.effects import twinkle
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import winking
from tools.art.kit.paint import Array, Bank, bevel, fill, grid, grown, moved, shades, shrunk
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre
from tools.art.mac_ii.boards import CARRARA

_PLACE = Rect(72, 234, 112, 132)
_CENTRE = (128, 300)
_WALL, _SAND = 112, 172
_LEAF = grid("....#.... .#.###.#. ..#####.. ######### ..#####.. .##.#.##.")
_ISLANDS = ((446, 290, 84), (590, 384, 48))
_ROCKS = ((404, 176, 76, 118), (462, 256, 56, 48), (378, 274, 44, 30), (560, 346, 60, 44))
_FIREFLIES = ((40, 150), (220, 130), (350, 160), (520, 210), (200, 90), (590, 140))
_FACETS = (
    ("P 0 10 .8 5.6 2.6 4 3.4 .8 5.4 0 7 1.6 7.8 5 9.4 6.6 10 10", 0.15),
    ("P 0 10 .8 5.6 2.6 4 3.4 .8 5.4 0 5 3.4 5.8 6 4.4 10", 0.5),
    ("P 2.6 4 3.4 .8 5.4 0 4.2 2 3.8 4.6 1.8 6.6 .8 5.6; P 7.8 5 9.4 6.6 7 7", 0.9),
)


def _draw_night(show: Theatre) -> None:
    sky = show.ramp("080c30 182860 385898", 14)
    show.paint(True, shades(show.y / _WALL, sky.slots))
    for x, y in scattered(50, (640, 80), 1):
        show.picture[y, x] = WHITE
    reach = show.reach(128, 54, 30)
    show.paint((reach < 1.3) & ((show.x + show.y) % 2 < 1), sky.at(1))
    moon = show.ramp("fffce8 e8e0c8", 2)
    show.paint(reach < 1, moon(show.noise(14, 11, 2, 2) * 0.9))
    pine = show.ramp("040c18 0c2830 286058", 3)
    show.paint(show.figure("B 8 10 7 6 4 4 0 4.4; B 7 6 8 3 7 0", 380, 20, 220, 100, 7), pine.at(0))
    for x, y, size in ((400, 58, 46), (470, 44, 44), (540, 24, 56), (590, 64, 52), (20, 104, 50)):
        pad = (show.reach(x, y, size, 17) + 0.12 * np.sin(show.x * 0.8) < 1) & (show.y < y + 7)
        show.paint(pad, pine(0.3 - (show.y - y + 2 * np.sin(show.x * 0.8)) / 18))


def _draw_wall(show: Theatre) -> None:
    clay, tile = show.ramp("181828 504860 787088", 8), show.ramp("080818 283050 8090c0", 5)
    down = show.y - _WALL
    show.paint(down > 0, clay((down - 20) / 30))
    show.paint((down > 0) & (show.x % 160 < 7), clay.at(0.1))
    eaves = (down > 0) & (down < 20 + 3 * abs(np.sin(show.x * np.pi / 10)))
    show.paint(eaves, tile(0.8 - show.x % 10 / 12))
    show.paint(abs(down - 2) < 3, tile(1 - down / 5))
    show.paint(down > 54, tile.at(0.25))


def _rake_sand(show: Theatre) -> None:
    sand = show.ramp("141838 384878 7888b8 c8d4f0", 16)
    furrow = (show.y - 60).clip(1) ** 0.6 * 2
    heart = show.reach(*_CENTRE, 1, 0.86)
    ripples = [(show.reach(x, y, 1, 0.4), size * 1.5 + 4) for x, y, size in _ISLANDS]
    for reach, outer in (*ripples, (heart, 136)):
        furrow = np.where(reach < outer, (reach - 4) / 11, furrow)
    light = np.maximum(0.68 - abs(show.y // 8 * 8 - 290) / 330, 0.26)
    show.paint(show.y > _SAND, sand(light - 0.2 * (furrow % 1 < 0.36)))
    show.paint(heart < 103, sand.at(0.86))
    glow, rings = show.cycled("fff8c0 ffd860 f0b850 d8a060 f0c860", 6, 200), show.sheet()
    ring = (heart - 4) / 11
    fill(rings, (abs(heart - 119) < 16) & (ring % 1 < 0.36), glow[ring.astype(int) % 6])
    show.enter("rings", rings, is_on_cue=True)


def _draw_garden(show: Theatre, rock: Ramp) -> None:
    leaf = show.ramp("701828 c04838", 3)
    moss = show.ramp("082020 184838 387858", 4)
    for x, y, size in _ISLANDS:
        island = show.reach(x, y, size, size * 0.37) + 0.05 * np.sin(show.x / 7) < 1
        show.paint(island, moss(0.5 - (show.y - y) / size * 1.3))
    show.veil(show.figure("P 0 0 5 0 10 8 9 10 6 9", 404, 290, 120, 70), "080820", 0.4)
    for x, y, width, height in _ROCKS:
        for drawing, level in _FACETS:
            show.paint(show.figure(drawing, x, y, width, height), rock.at(level))
    for x, y in scattered(14, (540, 420), 6, (250, 300)):
        show.picture[y : y + 6, x : x + 9][_LEAF] = leaf.at(x % 3 / 2)
    boards = show.ramp("100810 382028 684850", 6)
    show.paint(show.y > 432, boards(0.9 - (show.y - 432) / 70 - 0.5 * ((show.y - 432) % 16 > 14)))


def _paint_slab(rock: Ramp, shadow: int, line: Scene, bar: Array) -> None:
    slab = grown(shrunk(bar, 2), 2)
    line.paint(moved(slab, 0, 3), shadow)
    grain = line.noise(6, 3, 0 if bar.any(axis=0).all() else 10, 1)  # yin is another stone
    line.paint(slab, rock(0.3 - line.y / 70 + 0.2 * grain))
    bevel(line.picture, slab, rock.at(0.8), rock.at(0), 2)


def oracle() -> Bank:
    show = Theatre(MAC_II, CARRARA.for_windows(COLOURS))
    rock, ember = show.ramp("080810 303850 8898b8", 10), show.ramp("fff e8ff70 80c030", 3)
    _draw_night(show)
    _draw_wall(show)
    _rake_sand(show)
    _draw_garden(show, rock)
    fly = show.frames("f", twinkle(5, ember.at(0.5)))
    for at, (x, y) in enumerate(_FIREFLIES):
        path = [(-700 * at, x, y), (4200 - 700 * at, x + 24 * (-1) ** at, y - 20)]
        show.actors.append(Actor([*fly, *fly[::-1], ""], path, 600, every_ms=4200))
    star = show.frames("t", twinkle(14, ember.at(0.5)))
    spots = ((114, 180), (214, 240), (190, 366), (30, 360), (14, 236))
    show.cue(winking(star, spot, 400 * at, 2000) for at, spot in enumerate(spots))
    shadow = show.ramp("6878a8", 1).at(0)
    changing = Scene(_PLACE.w + 20, _PLACE.h // 6)
    pebble = show.ramp("ffc0a0 e03020 601018", 4)
    changing.paint(changing.reach(124, 10, 7) < 1, pebble(changing.reach(122, 7, 10)))
    show.pictures |= hexagram_lines(
        _PLACE, partial(_paint_slab, rock, shadow), top=2, thickness=15, gap=20
    )
    show.pictures["changing"] = changing.picture
    return show.bank(still_ms=2500, place=_PLACE)
