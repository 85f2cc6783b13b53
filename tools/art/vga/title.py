"""VGA: a pagoda among misty peaks by moonlight, and a cairn of stones."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.vga import COLOURS, VGA
from tools.art.kit import logos
from tools.art.kit.birds import distant_birds
from tools.art.kit.cutouts import trimmed
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import drifting
from tools.art.kit.landmarks import pagoda
from tools.art.kit.motion import numbered, to_and_fro
from tools.art.kit.paint import Array, Bank, blank, coordinates, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = (
    "000 fff 301408 6c3818 b88048 d8a868 f0c860"
    " 080c24 141c44 243468 3c548c 6484b0 98b4d0 d0e0ec fff4d0 c83820"
)
BLACK, WHITE, DEEP, DARK, MID, PALE, GOLD = range(7)
NIGHT = tuple(range(7, 14))
MOON, RED = 14, 15


def _cloud(length: int) -> Array:
    sky = Scene(2 * length, 24)
    cloud = sky.cloud(length, 12, length, 4)
    sky.paint(cloud, NIGHT[3])
    sky.paint(cloud & ~moved(cloud, 0, 2), NIGHT[5])
    return trimmed(sky.picture)[0]


def _drift() -> tuple[dict[str, Array], list[Actor]]:
    """Clouds and geese cross the moon, and fireflies wink about the cliff."""
    geese = numbered("goose", distant_birds(17, BLACK))
    pictures = {"long": _cloud(150), "short": _cloud(90), **geese}
    pictures |= {"dim": blank(2, 2, MID), "bright": blank(3, 3, GOLD)}
    actors = [
        drifting(["long"], (640, 165), (-180, 165), 200, 187 / 820),
        drifting(["short"], (640, 185), (-180, 185), 400, 299 / 820),
        Actor(["spire"], [(0, 72, 168)]),
    ]
    for at, (x, y) in enumerate(((486, 104), (508, 92), (514, 114), (534, 84))):
        wings, done = to_and_fro(geese), (640 - x) / 660
        actors.append(drifting(wings[at:] + wings[:at], (640, y), (-20, y), 200, done, 200))
    wink = ["dim", "bright", "bright", "bright", "dim", *[""] * 5]
    for at, (x, y) in enumerate(((60, 410), (214, 396), (150, 440), (246, 430), (112, 384))):
        path = [(-800 * at - 10, x, y), (1990 - 800 * at, x + (-10, 10)[at % 2], y - 10)]
        actors.append(Actor(wink, path, 400, every_ms=4000))
    return pictures, actors


def title() -> Bank:
    scene = Scene(*VGA.size)
    halo = np.clip(1 - scene.reach(492, 130, 300), 0, 1) ** 2.2
    scene.paint(True, shades(0.02 + scene.y / 800 + 0.6 * halo, NIGHT, 1.6))
    scene.paint((scene.noise(1, 1, 1, 1) > 0.9975) & (halo < 0.12) & (scene.y < 220), NIGHT[5])
    seas = scene.noise(30, 26, 2) + 0.12 * (1 - scene.reach(480, 120, 62))
    scene.paint(
        scene.reach(492, 130, 62) < 1,
        shades(seas * 1.5 - 0.1, (NIGHT[5], NIGHT[6], MOON, MOON), 1.5),
    )
    for layer, (level, height, span) in enumerate(((250, 70, 70), (296, 76, 84), (352, 64, 110))):
        depth = scene.ridge(level, height, span, 20 + layer)
        crags = 0.14 * (scene.noise(9, 34, layer, 3) - 0.5) * np.clip(1 - depth / 70, 0, 1)
        mist = np.clip((scene.y - level + 30) / 130, 0, 1) ** 1.5 * 0.5
        scene.paint(depth > 0, shades(0.42 - 0.14 * layer + crags + mist, NIGHT, 1.6))

    cliff = scene.figure(
        "P 0 0 3 .2 6.4 .1 7.4 1.2 7.2 2.6 8.4 4.4 8.2 6 10 10 0 10", -20, 352, 330, 140
    )
    cliff = cliff[
        np.clip(scene.y + 14 * scene.noise(12, 12, 5) - 7, 0, 479).astype(int), scene.x.astype(int)
    ]
    scene.paint(
        cliff, shades(scene.noise(8, 26, 6) * scene.x / 420, (BLACK, NIGHT[0], NIGHT[2]), 2)
    )
    tower = scene.figure(pagoda(5), 72, 168, 120, 194)
    scene.paint(tower, BLACK)
    scene.paint(tower & ~moved(tower, -1, 2), NIGHT[4])
    for storey in range(5):
        y = 220 + storey * 65 // 2
        scene.paint((abs(scene.y - y - 5) < 6) & (abs(scene.x - 132) < 13 + 2 * storey), DEEP)
        scene.paint(
            (abs(scene.y - y - 5) < 4) & (abs(scene.x - 132) < 10) & (scene.x % 7 > 2), GOLD
        )
        scene.paint((abs(scene.y - y - 11) < 1) & (abs(scene.x - 132) < 18 + 2 * storey), RED)
    for x, y, size in ((18, 318, 46), (40, 342, 40), (216, 346, 30)):
        pad = scene.needles(x, y, size)
        scene.paint(pad >= 0, shades(pad, (BLACK, BLACK, NIGHT[0], NIGHT[2]), 3))
    scene.paint(scene.ridge(462, 12, 90, 9) > 0, BLACK)
    for seed, (x, y, across, down) in enumerate(
        (
            (336, 446, 66, 24),
            (340, 410, 48, 19),
            (333, 381, 36, 15),
            (338, 358, 24, 11),
            (335, 341, 14, 8),
        )
    ):
        reach = scene.reach(x, y, across, down)
        light = 1 - scene.reach(x + across * 0.4, y - down * 0.7, across * 1.5, down * 1.7)
        level = light + 0.2 * (scene.noise(3, 3, seed, 2) - 0.5)
        scene.paint(reach < 1, shades(level, (BLACK, DEEP, DARK, MID, PALE, MOON)))

    word = logos.lettering("ISHIDO", 84, 1, (12, 5))
    gilt = shades(coordinates((160, 8))[1] / 92 % 1, (WHITE, MOON, GOLD, GOLD, MID))
    logo = logos.logo(word, logos.kanji(40, 40, (3.6, 3.2)), gilt, BLACK, 3)
    pictures, actors = _drift()
    spire = np.where(tower, scene.picture, CLEAR)[168:208, 72:192]  # the clouds pass behind it
    return Bank(
        {"scene": scene.picture, "logo": logo, "spire": spire, **pictures},
        named_palette(PALETTE, COLOURS),
        choreography=Choreography(actors),
    )
