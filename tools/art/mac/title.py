"""The Macintosh: a raked garden with three rocks, behind bamboo."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.mac import BLACK_AND_WHITE, MAC
from tools.art.kit import logos
from tools.art.kit.birds import distant_birds
from tools.art.kit.drift import drifting
from tools.art.kit.motion import numbered, swaying, to_and_fro
from tools.art.kit.paint import Array, Bank, edge, grown, moved, pattern, shades
from tools.art.kit.scenery import Scene

BLACK, WHITE = 0, 1
WALL = 186
ROCKS = (
    ("P 0 10 .6 6 2 4.4 2.8 1.4 4.8 0 7 1 7.8 4 9.4 6.4 10 10 5 10.6", 150, 178, 84, 100),
    ("P 0 9.4 1 4 3.6 .8 6.6 0 9 3.4 10 9.6 5 10.6", 222, 250, 58, 38),
    ("P 0 9.6 1.4 3 4.4 0 8 1.6 10 9.4 5 10.6", 330, 198, 50, 30),
)
LEAVES = "Q 0 3 4 .6 10 0 5 2.6; Q 0 3 5 3.2 9.6 6 4.4 5; Q 0 3 3.4 5.6 5.6 10 2 6.6"
_SPRAYS = (
    (24, 18, 64, False), (56, 84, 58, False), (88, 8, 44, False), (20, 170, 50, False),
    (446, 96, 56, True), (458, 30, 40, True),
)  # fmt: skip
_FALLING = ("Q 0 2 5 3 10 8 4 6", "Q 0 5 5 3.6 10 5 5 7", "Q 0 8 5 3 10 2 6 6")


def _leaf(drawing: str) -> Array:
    leaf = Scene(22, 14)
    blade = leaf.figure(drawing, 1, 1, 20, 12)
    leaf.outlined(blade, BLACK, WHITE)
    return leaf.picture


def _falling(frames: list[str], x: int, swings_done: int) -> Actor:
    """Return a leaf that rocks down from the top of the screen to its foot."""
    began = -2400 * swings_done - 60  # so that it steps when the birds do
    path = [(began + at * 2400, x + at % 2 * 24, at * 24 - 18) for at in range(16)]
    return Actor(frames, path, 1200, every_ms=36000)


def _spray(size: int, flipped: bool) -> Array:
    spray = Scene(size + 2, size * 3 // 4 + 2)
    leaves = spray.figure(LEAVES, 1, 1, size, size * 3 // 4)
    spray.paint(grown(leaves), WHITE)
    spray.paint(leaves | moved(leaves, 0, 1), BLACK)
    return spray.picture[:, ::-1] if flipped else spray.picture


def _nodding(name: str, x: int, y: int, from_ms: int) -> Actor:
    return swaying([name], (x - 1, y - 1), (0, 4), 3200, from_ms)._replace(every_ms=4000)


def title() -> Bank:
    scene = Scene(*MAC.size)
    scene.paint(True, WHITE)
    for layer, level in enumerate((132, 150)):
        depth = scene.ridge(level, 34 - 10 * layer, 90, 3 + layer)
        scene.paint(depth > 0, shades(0.72 - 0.3 * layer + depth / 70, (BLACK, WHITE)))
    scene.paint(
        scene.y > WALL - 32,
        shades(1.15 - scene.noise(40, 14, 2) * 0.3 - (WALL - scene.y) / 110, (BLACK, WHITE)),
    )
    scene.paint(abs(scene.y - WALL + 32) < 6, pattern("####.. #####. #####. #####.", BLACK, WHITE))
    scene.paint(
        (abs(scene.y - WALL + 38) < 1) | (abs(scene.y - WALL + 25) < 2) | (abs(scene.y - WALL) < 2),
        BLACK,
    )
    scene.paint((scene.y > WALL - 26) & (scene.y < WALL) & (scene.x % 102 < 4), BLACK)

    reach = np.minimum(scene.reach(206, 276, 124, 44), scene.reach(355, 226, 66, 20) * 0.8 + 0.2)
    furrow = np.where(reach < 1, reach * 8, np.log(np.maximum(scene.y - 120, 1)) * 20) % 1
    scene.paint(
        scene.y > WALL + 1,
        np.where(
            furrow < 0.2,
            BLACK,
            np.where(furrow < 0.42, shades(scene.y * 0 + 0.75, (BLACK, WHITE)), WHITE),
        ),
    )
    for seed, (drawing, x, y, width, height) in enumerate(ROCKS):
        scene.paint(
            scene.reach(x + width * 0.6, y + height - 2, width * 0.7, 9)
            + scene.noise(3, 2, 1) * 0.4
            < 1.2,
            shades(scene.y * 0 + 0.12, (BLACK, WHITE)),
        )
        rock = scene.figure(drawing, x, y, width, height)
        relief = scene.noise(16, 26, seed + 4, 4)
        light = 0.95 - (scene.x - x) / width * 0.8 + 7 * (relief - np.roll(relief, (1, 2), (0, 1)))
        scene.paint(rock, shades(light, (BLACK, WHITE)))
        scene.paint(edge(rock), BLACK)
    for x, thickness, lean in ((20, 8, 0.02), (54, 6, -0.03), (84, 4, 0.05), (496, 6, -0.02)):
        across = (scene.x - x - lean * (342 - scene.y)) / thickness
        joint = (scene.y + x * 3) % (thickness * 10)
        cane = abs(across) < 1 + 0.25 * (joint < 4)
        scene.paint(grown(cane), WHITE)
        scene.paint(
            cane, np.where((abs(across + 0.4) < 0.18) | (abs(joint - 2) < 0.6), WHITE, BLACK)
        )

    word = logos.lettering("ISHIDO", 64, 1, (10, 3.4))
    logo = logos.logo(word, logos.kanji(30, 30, (3, 2.4)), BLACK, WHITE, 0)
    leaf = numbered("leaf", map(_leaf, _FALLING))
    bird = numbered("bird", distant_birds(17, BLACK))
    wings = to_and_fro(bird)
    sprays = numbered("spray", (_spray(*spray[2:]) for spray in _SPRAYS))
    flock = ((350, 104), (374, 96), (150, 112))  # how far each has come, and its height
    actors = [
        *(drifting(wings, (-20, y), (512, y), 200, far / 532, 200) for far, y in flock),
        *(_falling(to_and_fro(leaf), x, done) for x, done in ((96, 3), (62, 9), (84, 13))),
        *(_nodding(f"spray{at}", x, y, -600 * at - 10) for at, (x, y, _, _) in enumerate(_SPRAYS)),
    ]
    pictures = {"scene": scene.picture, "logo": logo, **sprays, **leaf, **bird}
    return Bank(pictures, BLACK_AND_WHITE, choreography=Choreography(actors))
