"""The X68000's finale: six orbs rise from a mirror, and circle a jewel in rings of light."""

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import PALE, WHITE
from ishido_retro.machines.x68000 import COLOURS, X68000
from tools.art.kit.effects import twinkle
from tools.art.kit.fireworks import changing_hues, firework, volley
from tools.art.kit.motion import winking
from tools.art.kit.paint import Array, Bank
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre
from tools.art.x68000.boards import SIENA

_MIDDLE, _HORIZON, _FLOOR = 256, 250, 336
_RING = (128, 48)  # half its width and height; orbs that pass at its ends must not overlap
_ORB = (36, 48)
_HOVER = 66  # from the floor to an orb's centre
_RISEN_MS, _LAP_MS = 2400, 6000
_HUES = (
    "400810 e02020 ffb090", "402000 f09810 fff0a0", "003018 20c050 d0ffb0",
    "002840 10c0e0 d0ffff", "100850 4050ff b8c8ff", "380840 d040e0 ffc8ff",
)  # fmt: skip
_SHELLS = ((98, 1), (368, 61), (44, 71), (304, 1), (128, 101), (284, 101))


def _draw_hall(show: Theatre) -> None:
    """Two rows of pillars under the stars, and the same again in the floor."""
    sky = show.ramp("000008 080830 201060 582088 2070c0 90f0f0", 24)
    aside, below = abs(show.x - _MIDDLE), show.y - _HORIZON
    rise = (1 + below / _HORIZON).clip(0)
    glow = np.where(below < 0, rise**1.7, 0.8 * np.exp(-abs(below) / 70))
    show.paint(True, sky(glow))
    for x, y in scattered(70, (512, 170), 5):
        show.picture[y, x] = PALE
    rush = show.cycled("50d8ff 3058c0 302878 281860 281860", 6, 100)
    for at, depth in enumerate(np.unique((4 * 1.17 ** np.arange(27)).astype(int))):
        show.paint(below // 1 == depth, int(rush[at % 6]))
    marble = show.ramp("080820 282860 6878b8 d0f0ff", 6)
    for size in (0.27, 0.36, 0.5, 0.72):
        across, up = (aside / size - 320) / 20, 56 - below / size
        shaft = (abs(across) < 1) & (abs(up) < 330)
        ends = (abs(across) < 1.35) & ((abs(up) < 14) | (abs(abs(up) - 330) < 9))
        light = 0.75 * np.exp(-2 * (across + 0.6) ** 2) + 0.25 * (1 - size)
        show.paint(shaft | ends, marble((light + 0.15 * ends) * np.where(up > 0, 1, 0.45)))


def _spread_light(show: Theatre) -> None:
    flow = show.cycled("282890 2878d8 58d8ff fff ff80d8 8040c0 282890", 12, 100)
    reach = show.reach(_MIDDLE, _FLOOR, *_RING)
    show.paint(reach < 1.25, int(show.ramp("080828", 1).at(0)))
    for at, far in enumerate((0.25, 0.5, 0.75, 1, 1.25)):
        show.paint(abs(reach - far) < 0.045, flow[2 * at])
    beam = show.cycled("40a0f0 b0ffff fff b0ffff 40a0f0 3060d0", 8, 100)
    column, aside = show.sheet(), abs(show.x - _MIDDLE)
    within = (show.y > 156) & (show.y < _FLOOR) & ((aside < 5) | (aside < 20) & (aside % 4 < 1))
    column[within] = beam[(-show.y // 12 + aside // 4 * 3).astype(int) % 8][within]
    show.enter("beam", column, 1000)


def _jewel(turn: float, gold: Ramp) -> Array:
    """Two six-sided pyramids, base to base."""
    jewel = Scene(80, 136)
    girth = 1 - np.where(jewel.y < 48, (48 - jewel.y) / 48, (jewel.y - 48) / 88)
    across = (jewel.x - 40) / 40 / girth.clip(1e-6)
    for side in range(-2, 2):
        angles = (side + turn + np.array([0, 1])) * np.pi / 3
        left, right = np.sin(angles).round(5) + 1e-6
        facet = (across > left) & (across <= right)
        light = 0.1 + 0.65 * max(0, np.cos(angles.mean() + 0.5)) ** 2
        jewel.paint(facet, gold(light + 0.25 * (jewel.y < 48)))
    return jewel.picture


def _orb(tones: Ramp) -> tuple[Array, Array]:
    """An orb, and its image in the floor."""
    orb = Scene(*_ORB, X68000.pixel_height)
    ball = orb.reach(18, 24, 18) < 1
    orb.paint(ball, tones(1.05 - orb.reach(13, 15, 29)))
    orb.paint(ball & (orb.reach(16, 20, 19) > 1), tones.at(0.6))
    orb.paint(orb.reach(12, 13, 3.5) < 1, WHITE)
    image = Scene(*_ORB)
    image.paint(ball & (orb.y % 2 < 1), tones(orb.y / 110))
    return orb.picture, image.picture


def _circle(show: Theatre, number: int, tones: Ramp) -> None:
    orb, image = _orb(tones)
    pair = Scene(_ORB[0], _ORB[1] + 2 * _HOVER)
    pair.stamp(orb, 0, 0)
    pair.stamp(image, 0, 2 * _HOVER)
    names = show.frames("ABCDEF"[number], [orb, image, pair.picture])
    angles = (np.arange(19) + 3 * number) * np.pi / 9
    xs = np.round(_MIDDLE - _ORB[0] / 2 + _RING[0] * np.cos(angles)).astype(int).tolist()
    ys = np.round(_FLOOR - _ORB[1] / 2 + _RING[1] * np.sin(angles)).astype(int).tolist()
    began = 200 * number
    for name, way in ((names[1], 1), (names[0], -1)):
        path = [(began, xs[0], ys[0]), (began + 600, xs[0], ys[0] + way * (_HOVER + 10))]
        path.append((began + 1200, xs[0], ys[0] + way * _HOVER))
        show.actors.append(Actor([name, ""], path, _RISEN_MS - began, loops=False))
    lap = [(_RISEN_MS + at * _LAP_MS // 18, xs[at], ys[at] - _HOVER) for at in range(19)]
    show.actors.append(Actor(names[2:], lap, every_ms=_LAP_MS))


def finale() -> Bank:
    show = Theatre(X68000, SIENA.for_windows(COLOURS), COLOURS.levels)
    _draw_hall(show)
    _spread_light(show)
    shell = show.frames("w", firework((104, 139), changing_hues(show), 16, 2.4))
    show.actors += volley(shell, _SHELLS, 300)
    gold = show.ramp("582000 c07010 ffd040 fffff0", 16)
    jewel = show.frames("j", [_jewel(turn / 4, gold) for turn in range(4)])
    show.actors.append(Actor(jewel, [(0, 216, 190), (2400, 216, 70), (4000, 216, 48)], 150))
    for number, hue in enumerate(_HUES):
        _circle(show, number, show.ramp(hue, 6))
    star = show.frames("t", twinkle(16, gold.at(0.7), show.tall))
    show.actors.append(winking(star, (222, 76), 5000, 2000))
    return show.bank(still_ms=5400)
