"""The Lynx's Oracle: two white foxes guard a tunnel of torii, where foxfire burns."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.lynx import COLOURS, LYNX, RIDGE
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import flames
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import numbered, on_cue, standing, swaying
from tools.art.kit.paint import Array, Bank, edge, grown, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = "000 fff 218 113 446 bbd fc0 778 f30 a12 512 28e 8ff 104 218 43b"
RED, CRIMSON, MAROON, BLUE, FOXFIRE = range(8, 13)
AURA = (13, 14, 15)
PLACE = Rect(62, 30, 36, 42)
_FOX = (
    "Q 5.6 3 8 3.6 8.4 6 8 10 3 10 2.8 8 4.6 5.6; P 4.2 2.6 4.4 0 5.8 1.4 7.2 1.4 8.6 0 8.8 2.6"
    " 9.4 3.2 6.5 4.6 3.6 3.2"
)
_TAIL = "Q 3.4 9.8 .6 8.4 .1 5.8 1.8 3 2.2 5 3.4 7"


def _draw_gate(scene: Scene, scale: float, colour: int, shade: int) -> None:
    """Draw a torii, scaled about the point where the path vanishes."""
    aside, y = abs(scene.x - 80) / scale, (scene.y - 58) / scale
    posts = (abs(aside - 45) < 3.6) & (y > -48) & (y < 30)
    beam = (abs(y + 40) < 2.2) & (aside < 56)
    lintel = y + 51 + (aside / 44) ** 3
    scene.paint(posts | beam | (abs(lintel) < 3) & (aside < 61 - lintel), colour)
    scene.paint(posts & ((aside < 43.4) | (y > 24)), shade)
    scene.paint((abs(lintel + 3.5) < 1.2) & (aside < 66), MID if scale == 1 else shade)


def _fox() -> Array:
    fox = Scene(36, 62)
    body, tail = fox.figure(_FOX, 1, 1, 34, 48), fox.figure(_TAIL, 1, 1, 34, 48)
    fox.paint(grown(body | tail), BLACK)
    fox.paint(tail, np.where(fox.y < 26, ACCENT, PALE))
    fox.paint(grown(body) & tail, RIDGE)
    fox.paint(body, PALE)
    fox.paint(body & moved(body, 3, 0) | body & (fox.y < 20), WHITE)
    fox.paint(fox.figure("P 4.8 3.9 6.5 4.7 8.2 3.9 8.2 4.9 6.7 6.2 4.6 4.9", 1, 1, 34, 48), RED)
    fox.paint(fox.figure("P 4.7 .8 5.4 1.7 4.7 2; P 8.3 .8 7.6 1.7 8.3 2", 1, 1, 34, 48), RED)
    fox.paint(fox.figure("L 6.8 7.2 6.8 10; S 3.8 7.6 5.2 8.2 5.3 10", 1, 1, 34, 48, 1), RIDGE)
    for x, y in ((18, 13), (19, 14), (20, 14), (27, 13), (26, 14), (25, 14), (22, 20), (23, 20)):
        fox.picture[y, x] = BLACK
    for area, colour in (((3, 52, 30, 10), DARK), ((1, 49, 34, 3), RIDGE), ((6, 53, 24, 9), MID)):
        fox.paint(fox.box(*area), colour)
    return fox.picture


def _scene() -> Array:
    scene = Scene(*LYNX.size)
    scene.paint(True, shades(scene.y / 90, (BLACK, DARK, DEEP), 3))
    scene.paint((scene.y > 76) | (abs(scene.x - 80) < 44) & (scene.y > 12), BLACK)
    path = (abs(scene.x - 80) < (scene.y - 58) * 1.2) & (scene.y > 74)
    scene.paint(
        path & ~np.isin(scene.y // 1, (76, 79, 83, 89, 97)), np.where(scene.y < 80, DARK, MID)
    )
    for gate in ((0.66, MAROON, MAROON), (0.81, CRIMSON, MAROON), (1, RED, CRIMSON)):
        _draw_gate(scene, *gate)
    fox = _fox()
    scene.stamp(fox, 0, 40)
    scene.stamp(fox[:, ::-1], 124, 40)
    return scene.picture


def _aura() -> Array:
    """Draw the tunnel's far end in rings, which the cycled colours bring nearer."""
    aura = Scene(54, 46)
    depth = np.maximum(abs(aura.y - 23), abs(aura.x - 27) - 4) / 3
    aura.paint(True, np.array(AURA)[(depth // 1 % 3).astype(int)])
    return aura.picture


def _eyes() -> Array:
    eye = np.array([[RED, RED, RED, WHITE], [RED, ACCENT, BLACK, RED], [WHITE, RED, RED, RED]])
    return np.hstack([eye, np.full((3, 4), WHITE), eye[:, ::-1]]).astype(np.uint8)


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(moved(bar, 0, 1), BLUE)
    line.paint(bar, np.where(line.y < 2, WHITE, FOXFIRE))


def _lines() -> dict[str, Array]:
    lines = hexagram_lines(PLACE, _paint_bar, top=1, thickness=4, gap=8)
    changing = Scene(44, 7)
    changing.paint(edge(changing.reach(40.5, 3.5, 2.7) < 1), ACCENT)
    return lines | {"changing": changing.picture}


def oracle() -> Bank:
    fire = numbered("flame", flames((9, 15), (BLUE, FOXFIRE, WHITE)))
    actors = [swaying(fire, (x, 20), (0, -4), 3200, ms) for x, ms in ((10, 0), (141, -1400))]
    actors += on_cue(
        standing([name], at)
        for name, at in (("aura", (53, 28)), ("eyes", (17, 52)), ("eyes", (131, 52)))
    )
    return Bank(
        {"scene": _scene(), "aura": _aura(), "eyes": _eyes(), **fire, **_lines()},
        named_palette(PALETTE, COLOURS),
        choreography=Choreography(actors, [Cycle(AURA, 200)], 0, PLACE),
    )
