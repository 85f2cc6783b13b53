"""The Macintosh's finale: a brush sweeps an ensō on the moon, and paper cranes fly out of it."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.mac import BLACK_AND_WHITE, MAC
from tools.art.kit.cutouts import inked, trimmed
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import numbered
from tools.art.kit.paint import Array, Bank, edge, grown, noise, pattern, shades
from tools.art.kit.scenery import Scene

BLACK, WHITE = 0, 1
CENTRE, RADIUS = (256, 138), 90
SEA = 262
_START, _SWEEP = 2.2, 5.95  # where the brush lands, and how far round it goes
_STEPS, _STEP_MS = 12, 100
_FLIGHT_MS = 4200
_DOTS = pattern("#... .... ..#. ....", BLACK, WHITE)
_SLANTS = pattern("#... .#.. ..#. ...#", BLACK, WHITE)
_GREY = pattern("#. .#", BLACK, WHITE)
# Where each crane leaves the screen.
_HEADINGS = (
    (520, 10), (-76, 60), (520, 150), (-76, -30), (520, -60), (-76, 170), (520, 80), (-76, 116),
)  # fmt: skip


def _draw_sea(scene: Scene) -> None:
    """Overlap rows of fans, as in the pattern called seigaiha."""
    for row in range(9):
        reach = np.hypot((scene.x + row * 32) % 64 - 32, (scene.y - SEA - 24 - row * 10) * 1.4)
        scene.paint(reach < 34, np.where((reach % 8 < 2) == row % 2, BLACK, WHITE))


def _scene() -> Array:
    scene = Scene(*MAC.size)
    scene.paint(True, shades((scene.y - 150) / 240, (BLACK, WHITE)))
    for star in range(28):
        scene.picture[star * star * 11 % 150, star * 197 % 512] = WHITE
    scene.paint(scene.reach(*CENTRE, 124) < 1, WHITE)
    for x, y, length, paper in ((70, 214, 130, _DOTS), (440, 226, 120, _SLANTS)):
        cloud = scene.cloud(x, y, length, 7)
        scene.outlined(cloud, paper)
    _draw_sea(scene)
    return scene.picture


def _enso() -> list[Array]:
    """Draw the stroke in parts. It lands wet and broad, and dries into streaks."""
    scene = Scene(*MAC.size)
    along = (np.arctan2(scene.y - CENTRE[1], scene.x - CENTRE[0]) - _START) % (2 * np.pi) / _SWEEP
    half = 15 - 9 * along**1.5 + 2.5 * np.sin(along * 9)
    across = (scene.reach(*CENTRE, 1) - RADIUS - 4 + 10 * along**2) / half
    hairs = np.interp(across, np.linspace(-1, 1, 9), (0.5, 1, 0.62, 0.9, 1, 0.4, 0.96, 0.72, 0.8))
    dryness = along + 0.12 * (noise(scene.shape, 30, 30, 2, 1) - 0.5)
    ink = (abs(across) < 1) & (dryness < hairs + 0.04) & (along < 1)
    x, y = CENTRE + (RADIUS + 4) * np.array([np.cos(_START), np.sin(_START)])
    landing = scene.reach(x, y, 15.5) < 1
    step = np.where(landing, 0, along * _STEPS // 1)
    return [inked((ink | landing) & (step == at), BLACK) for at in range(_STEPS)]


def _brush() -> Array:
    brush = Scene(64, 96)
    handle = brush.figure("P 2.5 6.1 8.9 0 10 .5 3.9 6.8", 0, 0, 64, 96)
    tuft = brush.figure("Q 0 10 .5 8 2.2 6.2 4 6.9 2.8 8.7", 0, 0, 64, 96)
    brush.paint(grown(handle | tuft, 2), WHITE)
    brush.paint(handle, _GREY)
    brush.paint(edge(handle) | tuft, BLACK)
    return brush.picture


def _sweep() -> Actor:
    turns = _START + _SWEEP * (np.arange(_STEPS) + 1) / _STEPS
    path = [
        (at * _STEP_MS, round(CENTRE[0] + RADIUS * np.cos(turn)), round(42 + RADIUS * np.sin(turn)))
        for at, turn in enumerate(turns)
    ]
    return Actor(["brush"], [*path, (1700, 520, 60)])


def _crane(width: int, lift: float) -> Array:
    """Draw a crane that flies to the right, a facet at a time. `lift` is its wing's, up to 1."""
    crane, tip = Scene(width, width * 3 // 4), 5 - 5 * lift
    for facet, paper in (
        (f"P 4.4 6.6 6.6 {tip * 0.6 + 0.6} 6.6 7", _GREY),
        ("P 0 3 4.4 6.8 4.4 9", WHITE),
        ("P 5.6 7 8.6 2.4 6.6 9", WHITE),
        ("P 8.5 2.2 10 4.2 8.2 3.6", WHITE),
        ("P 3.6 8.4 5.2 5.4 6.8 8.6 5.2 9.6", _SLANTS),
        (f"P 3.8 7.4 2.2 {tip} 5.2 {4.4 + tip / 4} 6.4 7.8", WHITE),
    ):
        mask = crane.figure(facet, 1, 1, width - 2, crane.shape[0] - 2)
        crane.outlined(mask, paper)
    return crane.picture


def finale() -> Bank:
    pictures = {"scene": _scene(), "brush": _brush()}
    sparks = numbered("f", firework((102, 102), (WHITE,) * 3, 12, 3)[1:])
    pictures |= sparks
    actors = volley(sparks, ((14, 0), (392, 70), (4, 84), (384, -6)), 350, from_ms=-150)
    for at, part in enumerate(_enso()):
        pictures[f"ink{at}"], corner = trimmed(part)
        actors.append(Actor([f"ink{at}"], [(at * _STEP_MS, *corner)]))
    wings = [_crane(72, lift) for lift in (1, -0.9)]
    right, left = numbered("r", wings), numbered("l", (wing[:, ::-1] for wing in wings))
    for at, (x, y) in enumerate(_HEADINGS):
        began = 1000 + at * _FLIGHT_MS // len(_HEADINGS)
        path = [
            (began, 240 if x > 0 else 200, 112),
            (began + 2000, (220 + x) // 2, 76 + y // 3),
            (began + 3800, x, y),
        ]
        actors.append(Actor(list(right if x > 0 else left), path, 250, every_ms=_FLIGHT_MS))
    choreography = Choreography([*actors, _sweep()], still_ms=4750)
    return Bank(pictures | right | left, BLACK_AND_WHITE, choreography=choreography)
