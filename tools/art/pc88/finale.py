"""The PC-88's finale: the treasure ship sails in under the moon, over rows of dithered waves."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.colours import WHITE
from ishido_retro.machines.pc88 import BLUE, CYAN, DIGITAL, PC88, YELLOW
from tools.art.kit.cutouts import inked
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.landmarks import FUJI
from tools.art.kit.motion import bursting, circling, entering, numbered, scrolling
from tools.art.kit.paint import Array, Bank, grid
from tools.art.kit.painting import gradient
from tools.art.kit.scenery import Scene, scattered
from tools.art.pc88.dithers import Outlined, dithered, tone
from tools.art.pc88.ship import ship

_GLINTS = ("....... ...#... ..###.. ...#...", "...#... ...#... ####### ...#... ...#...")
_MOORING, _ARRIVES_MS = 168, 4000


def _waves(width: int, height: int, colours: tuple[str, str]) -> Array:
    """Rings within rings, as on a kimono: one row, and the next between its crests."""
    cel = Scene(160, height)
    rise = width / 2 / PC88.pixel_height
    for shift, level in ((0, rise), (0.5, rise * 1.7)):
        across = (cel.x / width + shift) % 1 * 2 - 1
        far = np.hypot(across / 1.1, np.minimum(cel.y - level, 0) / rise)
        cel.paint(far < 1, tone(colours[0]))
        cel.paint((far < 1) & (far * 3 % 1 < 0.45), tone(colours[1]))
        cel.paint((far < 1) & (far > 0.9), WHITE)
    return cel.picture


def _night() -> Array:
    cel = Outlined(*PC88.size, PC88.pixel_height)
    cel.paint(True, dithered(gradient(cel.y / 130, "000 004 00a 40f c4f f8c")))
    for x, y in scattered(12, (320, 70), 5):
        cel.paint(cel.box(2 * x, y, 2, 1), WHITE)
    cel.outlined(cel.reach(84, 36, 50) < 1, tone("ff8"))
    fuji = cel.figure(FUJI, 440, 76, 220, 54)
    snow = cel.y < 92 + abs(cel.x % 24 - 12) / 3
    cel.outlined(fuji, tone("008"))
    cel.paint(fuji & snow, WHITE)
    cel.paint(cel.y > 128, BLUE)
    return cel.picture


def _voyage(name: str, y: int) -> list[Actor]:
    """A part of the ship sails in, slows, and rides the swell."""
    legs = ((0, -190, y), (1000, -40, y + 4), (2000, 72, y), (3000, 140, y))
    arrival = entering([name], [*legs, (_ARRIVES_MS, _MOORING, y + 4)])
    return [arrival, circling([name], (_MOORING, y), (0, 4), 2400, _ARRIVES_MS)]


def finale() -> Bank:
    sail, hull = np.split(ship(), 2)  # side by side they take less of the sheet
    pictures = {"scene": _night(), "sail": sail, "hull": hull}
    pictures |= {"near": _waves(160, 46, ("00f", "08f")), "swell": _waves(80, 36, ("08f", "8ff"))}
    pictures["far"] = _waves(40, 22, ("00f", "48f"))
    pictures |= numbered("glint", (inked(grid(rows).repeat(2, 1), WHITE) for rows in _GLINTS))
    shell = numbered("shell", firework((160, 72), (WHITE, YELLOW, CYAN), 12, 5)[:4])
    pictures |= shell
    shots = ((480, 0), (0, 52), (380, 0), (100, 0), (450, 30), (70, 44))
    actors = volley(shell, shots, 200, 200)
    actors += scrolling("far", 160, 122, 16000, 640)
    actors += _voyage("sail", 12) + _voyage("hull", 12 + len(sail))
    actors += scrolling("swell", 160, 140, 8000, 640) + scrolling("near", 160, 160, 4000, 640)
    for turn, at in enumerate(((362, 88), (330, 100), (396, 96), (446, 44))):
        actors.append(bursting(("glint0", "glint1", "glint0"), at, _ARRIVES_MS + 400 * turn, 1600))
    return Bank(pictures, DIGITAL, choreography=Choreography(actors, still_ms=5800))
