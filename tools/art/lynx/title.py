"""The Lynx: koi in a lily pond, seen from above, in flat colour."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, PALE, WHITE
from ishido_retro.machines.lynx import COLOURS, LYNX
from tools.art.kit import logos
from tools.art.kit.cutting import named_palette
from tools.art.kit.motion import bursting, numbered, swaying, to_and_fro
from tools.art.kit.paint import Array, Bank, coordinates, edge, moved
from tools.art.kit.scenery import Scene
from tools.art.lynx.boards import BOARD_COLOURS

PALETTE = f"000 fff {BOARD_COLOURS} f30 f8c 036 069 1ac 7ef 082 4d2"
RED, PINK, DEPTHS, WATER, SHALLOWS, RIPPLE, LEAF, LIT_LEAF = range(8, 16)

_BODY = "Q 9.6 2.4 8.4 4.8 5.6 6.2 3 7 2 8 2.4 6.2 4.2 3.4 7.2 1.4"
_TAILS = (
    "Q 2.8 6.8 3.6 8.8 2.8 10 2 8.6 .6 9 1.2 7.4",
    "Q 2.8 6.8 2.6 9 1.4 10 1.4 8.2 0 8 1 6.8",
    "Q 2.8 6.8 1.8 8.4 .4 9 1.1 7.4 0 6.4 1.3 6",
)
_FINS = (
    "Q 7.4 5 7.4 7 5.9 7.5 6.3 5.6; Q 6.4 2.2 5.2 .4 3.8 .8 5.2 2.8",
    "Q 7.4 5 8 7 6.6 7.8 6.4 5.6; Q 6.4 2.2 5.2 .4 3.8 .8 5.2 2.8",
    "Q 7.4 5 8 7 6.6 7.8 6.4 5.6; Q 6.4 2.2 4.8 .9 3.4 1.6 5.2 2.8",
)
_PATCHES = "D 8.5 2.7 .9; Q 7.2 2.2 7.2 4.6 5.6 5.6 5.2 3.6; D 3.5 5.8 .9"
_EYES = "D 8.3 1.9 .22; D 9.1 3.3 .22"


def _koi(size: int, skin: int, patch: int, turned: bool, stroke: int) -> Array:
    scene = Scene(size + 3, size + 4)

    def part(drawing: str) -> Array:
        mask = scene.figure(drawing, 0, 0, size, size)
        if turned:
            mask[:size, :size] = mask[:size, :size][::-1, ::-1]
        return mask

    body, fins = part(_BODY), part(f"{_TAILS[stroke]};{_FINS[stroke]}")
    scene.paint(moved(body | fins, 3, 4), DEPTHS)
    scene.paint(fins, PALE if skin == WHITE else skin)
    scene.paint(fins & ((scene.x + scene.y) % 3 == 0), WHITE)
    scene.paint(body, skin)
    scene.paint(body & part(_PATCHES), patch)
    scene.paint(part(_EYES), BLACK)
    return scene.picture


def _ripple(radius: int) -> Array:
    ripple = Scene(15, 15)
    ripple.paint(edge(ripple.reach(7.5, 7.5, radius + 0.4) < 1), RIPPLE)
    return ripple.picture


def _draw_lily(scene: Scene, x: int, y: int, radius: int, notch: float) -> None:
    angle = (np.arctan2(scene.y - y, scene.x - x) - notch) % (2 * np.pi)
    pad = (scene.reach(x, y, radius) < 1) & (angle > 0.5)
    scene.paint(moved(pad, 2, 3), DEPTHS)
    scene.paint(pad, LIT_LEAF)
    scene.paint(pad & ~moved(pad, -1, -2), LEAF)
    scene.paint(pad & (angle % 0.95 < 0.13) & ~edge(pad, 2), LEAF)


def title() -> Bank:
    scene = Scene(*LYNX.size)
    depth = scene.noise(46, 30, 6, 2)
    scene.paint(True, np.where(depth > 0.55, SHALLOWS, WATER))
    for x, y, rings in ((58, 66, (0.8, 1)), (140, 14, (0.25, 0.45))):
        for ring in rings:
            scene.paint(edge(scene.reach(x, y, 40) < ring) & (depth > 0.42), RIPPLE)
    for lily in (
        (6, 44, 11, 0.2),
        (22, 96, 13, 4.6),
        (90, 44, 8, 2),
        (150, 10, 14, 2.4),
        (146, 92, 15, 3.6),
    ):
        _draw_lily(scene, *lily)
    for x, y in ((13, 84), (141, 2)):
        scene.paint(scene.figure("8Q 5 5 6.2 2.4 5 0 3.8 2.4", x, y, 17, 17), PINK)
        scene.paint(scene.figure("4Q 5 5 6.9 4.3 7.4 2.6 5.7 3.1", x, y, 17, 17), WHITE)
        scene.paint(scene.reach(x + 8.5, y + 8.5, 1.8) < 1, ACCENT)

    word = logos.lettering("ISHIDO", 22, 1, (4.4, 2.4))
    bands = np.where(coordinates((64, 1))[1] < 18, ACCENT, RED)
    bands[:12] = WHITE
    logo = logos.logo(word, None, bands, DEEP, 2)
    white = numbered("white", (_koi(48, WHITE, RED, False, stroke) for stroke in range(3)))
    gold = numbered("gold", (_koi(42, ACCENT, RED, True, stroke) for stroke in range(3)))
    ripples = numbered("ripple", map(_ripple, (1, 3, 5, 7)))
    actors = [
        *(
            bursting(ripples, at, ms, 3600, 300)
            for at, ms in (((60, 36), 300), ((108, 2), 1500), ((36, 80), 2700))
        ),
        swaying(to_and_fro(white), (13, 34), (4, -4), 4800, 0, 300),
        swaying(to_and_fro(gold), (52, 56), (-4, 4), 4800, -1800, 300),
    ]
    return Bank(
        {"scene": scene.picture, "logo": logo, **ripples, **white, **gold},
        named_palette(PALETTE, COLOURS),
        choreography=Choreography(actors),
    )
