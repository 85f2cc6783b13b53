"""The Lynx's finale: a koi leaps a waterfall toward the player, growing as a scaled sprite does."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Point
from ishido_retro.machines.lynx import COLOURS, LYNX, RIDGE
from tools.art.kit.cutouts import trimmed
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import numbered
from tools.art.kit.paint import Array, Bank, grown, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = "000 fff 218 324 546 bbd fc0 778 f30 e6a 069 063 3b3 1ac 5ce aef"
RED, PINK, WATER, LEAF, LIT_LEAF = range(8, 13)
FALLING = (13, 14, 15)
LIP, POOL = 36, 78
# Each pose of the great leap: its middle, its length, and its heading in degrees.
_LEAP = (
    (68, 32, 14, -65), (70, 24, 21, -50), (73, 20, 30, -36), (76, 22, 42, -20), (79, 29, 56, -4),
    (82, 38, 72, 22), (88, 44, 72, 22), (97, 53, 72, 22), (112, 72, 72, 55), (126, 98, 72, 55),
    (136, 120, 72, 55),
)  # fmt: skip
# The height of each column of rock, from the screen's side to the fall, far ones and then near.
_CLIFFS = ((24, 21, 26, 29, 33, 31, 35), (44, 50, 47, 58, 66, 72))
_POSE_MS, _LEAP_MS = 150, 2400


def _scene() -> Array:
    scene = Scene(*LYNX.size)
    aside = abs(scene.x - 80)
    scene.paint(True, shades(scene.y / 38, (DEEP, DEEP, PINK, ACCENT), 2))
    scene.paint(scene.reach(80, 38, 13) < 1, RED)
    lag = np.array([0, 13, 5, 19, 9, 22, 2, 16])[(scene.x // 2 % 8).astype(int)]
    streaks = np.array(FALLING)[((scene.y + lag) // 8 % 3).astype(int)]
    scene.paint(scene.y > LIP, streaks)
    scene.paint(abs(scene.y - LIP) < 1, WHITE)
    column, across = np.divmod((80 - aside).astype(int), 8)
    for tops, (side, face, lit) in zip(
        _CLIFFS, ((BLACK, DARK, MID), (DARK, MID, RIDGE)), strict=True
    ):
        below = scene.y - np.array([*tops, *[POOL] * 4])[column]
        scene.paint(below > 0, np.select([across == 0, across == 7], [side, lit], face))
        scene.paint((below > 0) & (below < 4 + across % 3), LEAF)
        scene.paint(abs(below - 0.5) < 1.2, LIT_LEAF)
    scene.paint(scene.y > POOL, WATER)
    rings = scene.reach(80, POOL, 8, 1.9)
    ripple = (scene.y > POOL) & (rings % 1.5 < 0.5) & (rings < 11)
    scene.paint(ripple, np.array(FALLING)[(rings // 1.5 % 3).astype(int)])
    return scene.picture


def _foam(phase: int) -> Array:
    foam = Scene(66, 12)
    for at in range(8):
        puff = foam.reach(5 + at * 8, 8, 4 + (at + phase) % 2 * 2) < 1
        foam.paint(puff, PALE)
        foam.paint(puff & moved(puff, -1, -2), WHITE)
    return foam.picture


def _koi(length: int, heading: int, skin: int) -> Array:
    """Draw an arched koi from the side, in its own measure: 0 at the tail and 1 at the nose."""
    koi = Scene(length + 10, length + 10)
    spot = koi.x + 1j * koi.y - (length / 2 + 5) * (1 + 1j)
    turned = spot / np.exp(1j * np.radians(heading))
    u = turned.real / length + 0.5
    v = turned.imag / length - 0.75 * (u - 0.6) ** 2 + 0.06
    girth = np.interp(
        u, (0.15, 0.3, 0.55, 0.72, 0.86, 0.95, 1), (0.04, 0.08, 0.145, 0.15, 0.125, 0.08, 0.04)
    )
    body = (abs(v) < girth) & (u > 0.16) & (u < 1)
    tail = (abs(v) < (0.25 - u) * 0.75) & (u > 0.1 - abs(v) * 0.7)
    dorsal = (v < 0) & (-v < 0.03 + u * 0.29) & (u > 0.36) & (u < 0.72 + (v + 0.13))
    fin = np.hypot(u - 0.66 + (v - 0.15) * 0.8, (v - 0.15) * 0.6) < 0.055
    koi.paint(grown(body | tail | dorsal | fin), DEEP if length > 14 else skin)
    koi.paint(tail | dorsal, ACCENT)
    koi.paint(tail & (v / (0.3001 - u) * 3.5 % 1 < 0.35) | dorsal & ((u - v) * 18 % 1 < 0.35), RED)
    koi.paint(body, skin)
    koi.paint(body & (v > girth * 0.55), PALE if skin == WHITE else WHITE)
    for along, size in ((0.33, 0.075), (0.58, 0.125), (0.85, 0.075)):
        koi.paint(body & (np.hypot(u - along, v + 0.06 + (along > 0.8) * 0.03) < size), RED)
    if length > 30:
        koi.paint((abs(np.hypot(u - 0.9, v) - 0.12) < 0.5 / length) & body & (v > -0.02), MID)
        koi.paint(grown(fin) & body, RED)
        koi.paint(body & (u > 0.95) & (abs(v - 0.015) < 0.6 / length), DEEP)
    koi.paint(fin, ACCENT)
    koi.paint(np.hypot(u - 0.895, v + 0.015) < max(0.022, 0.7 / length), BLACK)
    return trimmed(koi.picture)[0]


def _leaping(names: list[str], corners: list[Point]) -> Actor:
    """Hold each pose where it is, since each has a corner of its own."""
    path = [
        (at * _POSE_MS + held, *corner)
        for at, corner in enumerate(corners)
        for held in (0, _POSE_MS - 1)
    ]
    return Actor([*names, ""], path, _POSE_MS, loops=False, every_ms=_LEAP_MS)


def finale() -> Bank:
    names = [f"koi{length}{heading:+}" for _, _, length, heading in _LEAP]
    poses = {name: _koi(*pose[2:], WHITE) for name, pose in zip(names, _LEAP, strict=True)}
    corners = [
        (x - poses[name].shape[1] // 2, y - poses[name].shape[0] // 2)
        for name, (x, y, _, _) in zip(names, _LEAP, strict=True)
    ]
    small = [_koi(20, heading, ACCENT) for heading in (-40, 40)]
    gold = numbered("gold", small)
    foam = numbered("foam", map(_foam, range(2)))
    sparks = numbered("f", firework((42, 42), (WHITE, WHITE, ACCENT), 12))
    actors = volley(sparks, ((2, -6), (112, -4), (28, -10), (90, -12)), 300, 200, -150)
    actors.append(Actor(list(foam), [(0, 47, POOL - 9)], 300))
    for x, ms in ((2, 0), (108, 1800), (20, 4200)):
        path = [(ms, x, 72), (ms + 300, x + 9, 56), (ms + 500, x + 18, 56), (ms + 800, x + 28, 72)]
        actors.append(Actor([*gold, ""], path, 400, loops=False, every_ms=_LEAP_MS))
    actors.append(_leaping(names, corners))
    return Bank(
        {"scene": _scene(), **poses, **sparks, **foam, **gold},
        named_palette(PALETTE, COLOURS),
        choreography=Choreography(actors, [Cycle(FALLING, 150)], 3200),
    )
