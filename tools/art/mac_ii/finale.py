"""The Macintosh II's finale: a rainbow grows over a misty waterfall, and butterflies rise."""

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.mac_ii import COLOURS, MAC_II
from tools.art.kit.drift import wandering
from tools.art.kit.fireworks import changing_hues, firework, volley
from tools.art.kit.paint import Bank, fill, moved, shades
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre
from tools.art.mac_ii.boards import CARRARA
from tools.art.mac_ii.gorge import draw_gorge

_WINGS = "=Q 5 5 3.4 1.4 .4 .2 .6 3.6 2.6 5.4;=Q 5 5 2 5.6 1.6 8.6 3.6 9.4"
_SHELLS = (
    (-10, -10), (440, -14), (226, -62), (100, -50), (470, 36), (344, -50), (-20, 40), (160, -70),
    (410, -40), (40, -36),
)  # fmt: skip


def _raise_spray(show: Theatre) -> None:
    mist = Scene(200, 56)
    for x, y, size in ((30, 42, 24), (62, 30, 26), (100, 34, 30), (140, 28, 26), (172, 42, 24)):
        reach = mist.reach(x, y, size * 1.15, size * 0.7)
        mist.paint((reach < 1) & ((mist.x + mist.y) % 2 < 1) | (reach < 0.7), WHITE)
    spray = show.frames("m", [mist.picture])
    show.actors += [wandering(spray, (x, y), 24, 200, x / 50) for x, y in ((176, 326), (240, 332))]


def _raise_rainbow(show: Theatre) -> None:
    colours = show.ramp("ff6870 ffa850 ffe868 80e078 60b8f8 a880f0", 6)
    band = (250 - show.reach(320, 300, 1)) / 36
    along = np.round(np.arctan2(300 - show.y, 320 - show.x) / np.pi, 6)
    veil = shades((show.y - 200) / 100, (1, 0)) > 0
    for step in range(20):
        part, arc = show.sheet(), (along * 20 // 1 == step) & (abs(band - 0.5) < 0.5) & veil
        fill(part, arc, colours(band * 1.2 - 0.1))
        show.enter(f"r{step}", part, 200 * step)


def _free_butterflies(show: Theatre) -> None:
    for number, tones in enumerate(("ffe860 f87818", "b0f8ff 3070f8", "fff f860b0")):
        wing, beats = show.ramp(tones, 3), []
        for width in (28, 20, 8):
            fly = Scene(30, 24)
            wings = fly.figure(_WINGS, 15 - width // 2, 1, width, 22)
            fly.paint(wings | moved(wings, 0, 1) | moved(wings, 0, -1), BLACK)
            fly.paint(wings, wing(abs(fly.x - 15) * 2.4 / width))
            fly.paint((abs(fly.x - 15) < 1) & (abs(fly.y - 12) < 7), BLACK)
            beats.append(fly.picture)
        frames = show.frames("abc"[number], beats)
        for at in range(number, 9, 3):
            x, ms, lean = 60 + at * 250 % 560, at * 700 - 1000, (-1) ** at
            course = ((0, 480), (50, 360), (10, 270), (70, 130), (40, -24))
            path = [(ms + 1600 * leg, x + lean * aside, y) for leg, (aside, y) in enumerate(course)]
            show.actors.append(Actor([*frames, frames[1]], path, 100, every_ms=6400))


def finale() -> Bank:
    show = Theatre(MAC_II, CARRARA.for_windows(COLOURS))
    draw_gorge(show)
    _raise_spray(show)
    shell = show.frames("w", firework((192, 192), changing_hues(show), 16, 6.6))
    show.actors += volley(shell, _SHELLS, 200)
    _raise_rainbow(show)
    _free_butterflies(show)
    return show.bank(still_ms=6100)
