"""The Macintosh II: stepping stones through a bamboo grove, past a lantern, in shafts of sun."""

import numpy as np

from ishido_retro.graphics.colours import WHITE
from ishido_retro.machines.mac_ii import COLOURS, MAC_II
from tools.art.kit import logos
from tools.art.kit.drift import falling
from tools.art.kit.effects import twinkle
from tools.art.kit.light import lit, pillow
from tools.art.kit.motion import winking
from tools.art.kit.paint import Array, Bank, moved
from tools.art.kit.painting import Painting, gradient, in_a_palette
from tools.art.kit.polishing import cast_logo
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw
from tools.art.kit.theatre import Theatre
from tools.art.mac_ii.boards import CARRARA

_HORIZON, _PATH = 300, 350
_CANE = "04180c 1c5020 58a030 c0e070 40802c 0c3014"
_GRANITE = "0c1410 404c40 909880 f0f0d0"
_LEAVES = "Q 0 0 4 1 9 5.6 3.6 3.4; Q 0 0 5 -.2 10 1.6 5 2; Q 0 0 2.6 4 3.4 10 .6 5"
_BLADES = ("Q 1 1 6 3.4 9 9 3.6 5.6", "Q 0 4 5 3.8 10 6 4.6 6.2", "Q 0 7 4.6 4 10 3.4 5.4 6.4")
_LANTERN = (
    "D 5 .55 .8 .55",
    "P 4.2 1 5.8 1 7.4 2.2 10 2.6 9.4 3.3 .6 3.3 0 2.6 2.6 2.2",
    "P 2.8 3.3 7.2 3.3 7.2 5.3 2.8 5.3",
    "P 1.6 5.3 8.4 5.3 8.4 5.8 6.8 6.4 3.2 6.4 1.6 5.8",
    "P 3.7 6.4 6.3 6.4 6.4 9.1 3.6 9.1",
    "P 2.6 9 7.4 9 8.4 10 1.6 10",
)


def _mist(scene: Painting) -> Array:
    return gradient(scene.reach(_PATH + 20, 210, 420, 400), "fcffd8 b8dc88 489060 104838")


def _draw_canes(scene: Painting, count: int, radius: float, foot: int, haze: float) -> None:
    random, mist = np.random.RandomState(count), _mist(scene)
    for place in (np.arange(count) + random.random_sample(count) * 0.8) * 640 / count:
        lean, first_joint = random.uniform(-0.03, 0.03), random.uniform(0, 99)
        if abs(place - _PATH) < (foot - _HORIZON) * 1.3 + 6:
            continue
        near = np.s_[:foot, max(0, int(place) - 40) : int(place) + 40]
        rise = (scene.y[near] + first_joint) % (radius * 9)
        across = (scene.x[near] - place - lean * (scene.y[near] - foot)) / (radius + (rise < 3))
        joints = np.where(rise < 2, 0.5, 1 + (rise < 4) / 3)
        cane = gradient(across / 2 + 0.5, _CANE) * joints[..., None]
        cover = np.clip((1 - abs(across)) * radius, 0, 1)[..., None]
        scene.colours[near] += cover * (cane + haze * (mist[near] - cane) - scene.colours[near])


def _draw_leaves(scene: Painting, count: int, size: int, tones: str) -> None:
    random, spray = np.random.RandomState(size), draw(_LEAVES, size, size, (0.1, 0.1))
    for _ in range(count):
        x = random.randint(0, 640 - size)
        y = int(random.random_sample() * (20 + abs(x - _PATH) * 0.5))
        leaves = spray[:, :: random.choice((1, -1))]
        scene.colours[y : y + size, x : x + size][leaves] = gradient(random.random_sample(1), tones)


def _draw_ground(scene: Painting) -> None:
    near = np.clip((scene.y - _HORIZON) / 180, 0, 1)
    dapple = np.round(scene.noise(60, 9, 3, 3) * 9) / 9
    scene.wash(near * 7, gradient(dapple * 1.5 - 0.1 - 0.5 * near, "061408 204818 689030 d0e070"))
    for step in range(1, 9):
        y, size = _HORIZON + 4 + 2.35 * step**2, 5 + 1.1 * step**2
        x = _PATH + size * 0.5 * (-1) ** step - step**2 * 0.5
        grain = scene.noise(size / 2, size / 5, step, 3)
        slab = scene.reach(x, y, size, size * 0.24) + 0.3 * grain < 1.15
        scene.wash(moved(slab, 0, 1 + step) | moved(slab, 0, 1 + step // 2), "182014")
        scene.wash(slab, gradient(np.round((0.66 + 0.3 * grain - step / 50) * 20) / 20, _GRANITE))


def _draw_lantern(scene: Painting) -> None:
    grain = 0.16 * (np.round(scene.noise(3, 3, 4, 2) * 4) / 4 - 0.5)
    for drawing in _LANTERN:
        part = scene.figure(drawing, 96, 226, 132, 226)
        scene.wash(moved(part, 0, 4) * 0.5, "040804")
        scene.wash(part, gradient(0.46 + 0.44 * lit(pillow(part, 7)) + grain, _GRANITE))
    window = (abs(scene.x - 162) < 14) & (abs(scene.y - 325) < 14)
    scene.wash(window, gradient(scene.reach(162, 330, 22), "fff ffd860 c05810"))
    scene.wash(window & ((abs(scene.x - 162) < 1) | (abs(scene.y - 325) < 1)), "301808")


def _stir(show: Theatre) -> None:
    """The lantern flickers, motes shine in the sun, and the bamboo sheds its leaves."""
    glow = show.cycled("ffd860 fff0b0 fff ffe080 ffc848 fff8d0", 6, 200)
    flame = show.reach(162, 329, 1, 1.4)
    is_paper = (abs(show.x - 162) > 1) & (abs(show.y - 325) > 1)
    show.paint((flame < 7) & is_paper, glow[(flame // 2.4).astype(int) % 6])
    mote = show.frames("mote", twinkle(5, WHITE))
    motes = ((270, 250), (430, 210), (310, 330), (470, 270), (250, 190), (410, 320))
    show.actors += [winking(mote, spot, 800 * at, 4800) for at, spot in enumerate(motes)]
    green, blades = show.ramp("184818 58a030", 2), []
    for drawing in _BLADES:
        blade = Scene(22, 22)
        mask = blade.figure(drawing, 0, 0, 22, 22)
        blade.paint(mask, np.where(moved(mask, 0, 2), green.at(0), green.at(1)))
        blades.append(blade.picture)
    frames = show.frames("blade", blades)
    for at, x in enumerate((150, 420, 260, 520, 60, 340, 460, 380, 200, 300)):
        show.actors.append(falling([*frames, frames[1]], (x, -22), 504, (-1) ** at, at * 0.3 % 1))


def title() -> Bank:
    scene = Painting(*MAC_II.size)
    scene.wash(1, _mist(scene))
    _draw_ground(scene)
    _draw_canes(scene, 40, 2.4, 312, 0.72)
    _draw_leaves(scene, 110, 24, "487848 a0c870")
    _draw_canes(scene, 19, 5, 344, 0.42)
    slant = scene.x + scene.y * 0.55
    shafts = np.clip(np.sin(slant / 23) + np.sin(slant / 37 + 1) - 0.5, 0, 1)
    scene.wash(np.round(shafts * 3) / 14 * (abs(slant - 520) < 190) * (scene.y < 400), "ffffd0")
    _draw_canes(scene, 9, 12, 470, 0.05)
    _draw_leaves(scene, 44, 46, "082810 286024 60a030")
    _draw_lantern(scene)
    picture, palette = in_a_palette(scene.colours, CARRARA.for_windows(COLOURS), COLOURS, 150)
    show = Theatre(MAC_II, palette)
    show.paint(True, picture)
    _stir(show)
    show.pictures["logo"] = cast_logo(
        logos.lettering("ISHIDO", 84, 1, (12, 7)), logos.kanji(42, 42, (4, 3.6))
    )
    return show.bank()
