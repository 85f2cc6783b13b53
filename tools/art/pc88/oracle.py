"""The PC-88's Oracle: the lines appear in a sacred mirror, and its keeper opens her eyes."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.pc88 import CYAN, DIGITAL, PC88, RED, YELLOW
from tools.art.kit.effects import flames, twinkle
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import numbered, on_cue, standing, winking
from tools.art.kit.paint import Array, Bank, moved
from tools.art.kit.painting import gradient
from tools.art.kit.scenery import Scene
from tools.art.pc88.dithers import Outlined, dithered, tone
from tools.art.pc88.maiden import HEAD, maiden, open_eyes

PLACE = Rect(76, 55, 104, 54)
_MIRROR, _MAIDEN = (128, 82, 112), (308, 28)
_CLOUDS = ((128, 136, 40), (84, 140, 28), (172, 140, 28), (52, 145, 20), (204, 145, 20))
_GLINTS = ((22, 46), (208, 60), (140, 30))  # on the mirror's frame, well clear of the lines


def _draw_hall(cel: Outlined) -> None:
    cel.paint(True, dithered(gradient(cel.y / 160, "000 204 408 206")))
    cel.paint((cel.x % 32 < 2) | (cel.y % 16 < 1), BLACK)
    for x in (268, 604):
        cel.outlined(cel.box(x, 0, 28, 164), dithered(gradient((cel.x - x) / 28, "f40 f00 400")))
    cel.outlined(cel.y > 164, dithered(gradient((cel.y - 164) / 36, "820 200")))
    cel.paint((cel.y > 164) & (cel.y % 8 < 1), BLACK)
    swag = cel.y < 10 + 8 * np.sin(cel.x % 160 / 160 * np.pi)
    cel.outlined(swag, tone("80c"))
    cel.paint(swag & ~moved(swag, 0, -2), YELLOW)
    cel.outlined((abs(cel.x % 160 - 80) > 76) & (cel.y < 26), RED)


def _draw_mirror(cel: Outlined) -> None:
    far = cel.reach(*_MIRROR)
    petals = abs(np.sin(4 * np.arctan2((cel.y - _MIRROR[1]) * cel.tall, cel.x - _MIRROR[0])))
    cel.outlined(far < 0.95 + 0.1 * petals, tone("fa0"))
    cel.outlined(far < 0.9, YELLOW)
    cel.outlined(far < 0.84, dithered(gradient((cel.y - 44) / 80, "000 004 00f")))
    cel.paint((abs(far - 0.77) < 0.02) & (cel.x < 100) & (cel.y < 70), CYAN)
    for x, y, size in _CLOUDS:
        cel.outlined(cel.reach(x, y, size) < 1, tone("a40"))
        cel.paint((abs(cel.reach(x, y, size) - 0.6) < 0.1) & (cel.y < y + 2), YELLOW)
    cel.outlined(cel.box(36, 152, 184, 18), tone("fc8"))
    cel.outlined(cel.box(20, 149, 216, 4), WHITE)
    cel.paint(cel.box(44, 156, 168, 2), RED)


def _rays(turn: int) -> Array:
    cel = Scene(264, 118, PC88.pixel_height)
    far = cel.reach(128, _MIRROR[1] - 4, _MIRROR[2])
    spoke = np.arctan2((cel.y + 4 - _MIRROR[1]) * cel.tall, cel.x - 128) / np.pi * 12
    ray = (abs(spoke - np.round(spoke)) < 0.07) & (cel.y < 104)
    is_long = (np.round(spoke) + turn) % 2 == 0
    cel.paint(
        ray & (far > 1.08) & (far < np.where(is_long, 1.5, 1.25)), np.where(is_long, WHITE, YELLOW)
    )
    cel.paint(abs(far - 0.87) < 0.04, WHITE)
    return cel.picture


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(bar, np.where(moved(bar, 0, -1), WHITE, CYAN))


def oracle() -> Bank:
    cel = Outlined(*PC88.size, PC88.pixel_height)
    _draw_hall(cel)
    _draw_mirror(cel)
    cel.stamp(maiden(), *_MAIDEN)
    for x in (282, 618):
        cel.outlined(cel.box(x - 2, 112, 4, 60) | cel.box(x - 14, 170, 28, 3), YELLOW)
        cel.outlined(cel.box(x - 12, 112, 24, 2), YELLOW)
        cel.outlined(cel.box(x - 5, 98, 10, 13), WHITE)
    rays = numbered("rays", map(_rays, range(2)))
    fire = numbered("fire", flames((18, 14), (YELLOW, YELLOW, WHITE)))
    pictures = {"scene": cel.picture} | rays | fire | {"eyes": open_eyes()[36:56]}
    pictures |= hexagram_lines(PLACE, _paint_bar, top=2, thickness=5, gap=22, margin=1)
    pictures["changing"] = changing_ring(PLACE, 115, 8, 3.6, YELLOW)
    glint = numbered("glint", twinkle(20, CYAN, PC88.pixel_height))
    pictures |= glint
    actors = [standing(fire, (x, 83), 200, -x * 200) for x in (273, 609)]
    actors += [winking(list(glint), at, 1200 * turn, 3600) for turn, at in enumerate(_GLINTS)]
    eyes = standing(["eyes"], (_MAIDEN[0] + HEAD[0], _MAIDEN[1] + HEAD[1] + 36))
    actors += on_cue([eyes, standing(rays, (0, 4), 600)])
    return Bank(pictures, DIGITAL, choreography=Choreography(actors, place=PLACE))
