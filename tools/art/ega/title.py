"""EGA: Fuji at sunset, over a lake with a torii, seen from under a pine."""

from collections.abc import Iterator

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.kit import logos
from tools.art.kit.birds import cranes
from tools.art.kit.cutting import named_palette
from tools.art.kit.landmarks import FUJI, TORII
from tools.art.kit.motion import numbered, standing, swaying
from tools.art.kit.paint import Array, Bank, coordinates, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = "000 fff 500 a50 fa5 ffa ff5 005 505 a05 f55 55a aaf 050 0a5 f00"
(
    BLACK, WHITE, MAROON, BROWN, PEACH, CREAM, GOLD, NAVY,
    PLUM, ROSE, CORAL, SLATE, LILAC, PINE, JADE, RED,
) = range(16)  # fmt: skip
SHORE = 240
_RIPPLES = (
    (324, 262), (390, 258), (324, 284), (392, 290), (360, 306), (384, 322), (180, 252),
    (226, 268), (150, 278), (204, 294), (256, 306), (84, 262), (290, 322),
)  # fmt: skip


def _ripples(colour: int) -> Iterator[Array]:
    """Draw a few ripples that open and close."""
    for turn in range(6):
        cel = Scene(48, 9)
        for x, y, lag in ((16, 0, 0), (32, 3, 2), (14, 6, 4), (28, 8, 1)):
            half = (0, 4, 9, 13, 9, 4)[(turn + lag) % 6]
            cel.paint((cel.y // 1 == y) & (abs(cel.x - x) < half), colour)
        yield cel.picture


def _mist() -> Array:
    cel = Scene(120, 18, EGA.pixel_height)
    cloud = cel.cloud(58, 9, 90, 3)
    cel.paint(cloud, CORAL)
    cel.paint(cloud & ~moved(cloud, 0, -2), CREAM)
    return cel.picture


def _scene() -> Array:
    scene = Scene(*EGA.size, EGA.pixel_height)
    glow = scene.y / SHORE * 0.8 + 0.25 * np.clip(1 - scene.reach(400, 200, 330), 0, 1)
    glow += 0.1 * (scene.noise(260, 9, 1) - 0.5)
    scene.paint(True, shades(glow, (NAVY, NAVY, PLUM, ROSE, CORAL, PEACH, GOLD), 1.4))
    scene.paint((scene.noise(1, 1, 2, 1) > 0.997) & (scene.y < 70), LILAC)
    scene.paint(
        scene.reach(400, 188, 44) < 1, shades((scene.y - 150) / 80, (WHITE, CREAM, CREAM, GOLD))
    )

    fuji = scene.figure(FUJI, 10, 112, 440, SHORE - 110)
    gullies = np.interp(
        (scene.x - 230) / (scene.y - 84), np.linspace(-2, 2, 60), scene.noise(1, 1, 4, 1)[0, :60]
    )
    sunward = (scene.x - 230) / (scene.y - 84) + gullies - 0.5
    scene.paint(
        fuji, shades(0.3 + 0.3 * sunward + (scene.y - 190) / 260, (NAVY, NAVY, SLATE, SLATE), 2)
    )
    scene.paint(
        fuji & (scene.y < 138 + 34 * gullies),
        shades(0.45 + 0.6 * sunward, (SLATE, LILAC, WHITE, CREAM), 3),
    )
    for x, y, length in ((110, 196, 130), (470, 206, 150)):
        cloud = scene.cloud(x, y, length, 3)
        scene.paint(cloud, CORAL)
        scene.paint(cloud & ~moved(cloud, 0, -2), CREAM)
    scene.paint(scene.ridge(SHORE - 10, 16, 130, 5) > 0, PLUM)
    scene.paint(scene.ridge(SHORE - 3, 9, 60, 6) > 0, NAVY)

    torii = scene.figure(TORII, 286, 216, 124, 82)
    ripple = ((scene.noise(90, 1.4, 7, 2) - 0.5) * (scene.y - SHORE + 20) * 0.35).astype(int)
    rows = np.clip(SHORE - (scene.y - SHORE) * 1.25, 0, SHORE - 1).astype(int)
    columns = np.clip(scene.x.astype(int) + ripple, 0, 639)
    mirrored = scene.picture[rows, columns]
    mirrored[torii[np.clip(2 * 297 - scene.y, 0, 297).astype(int), columns] & (scene.y > 297)] = (
        MAROON
    )
    scene.paint(
        scene.y > SHORE,
        np.where(scene.noise(60, 1, 9, 2) > 0.72 - (scene.y - SHORE) / 330, NAVY, mirrored),
    )
    scene.paint(torii, MAROON)
    scene.paint(torii & ~moved(torii, -4, 2), RED)
    scene.paint(torii & (scene.y < 225), BLACK)

    scene.paint(scene.ridge(332, 14, 120, 11) - (scene.x / 9 - 34) > 0, BLACK)
    trunk = scene.figure("B .6 10.4 1.8 7.6 .9 5 2.2 2.6 4 1.2", -8, 0, 250, 350, 22)
    trunk |= scene.figure(
        "B 1.4 5.6 3.4 4.8 5.4 5; B 1.8 3.2 4.6 3 7 2.4; B 2.6 2.2 1.4 1.2 .4 1", -8, 0, 250, 350, 8
    )
    scene.paint(trunk, np.where(scene.noise(3, 7, 12, 1) > 0.72, MAROON, BLACK))
    scene.paint(trunk & ~moved(trunk, -2, 1), BROWN)
    for x, y, size in (
        (24, 30, 58),
        (110, 36, 70),
        (172, 78, 54),
        (92, 96, 40),
        (128, 166, 46),
        (10, 128, 34),
    ):
        pad = scene.needles(x, y, size)
        scene.paint(pad >= 0, shades(pad, (BLACK, BLACK, PINE, PINE, JADE), 3))
    return scene.picture


def title() -> Bank:
    birds = numbered("crane", cranes((46, 28), BLACK, BLACK, None))
    warm, cool = numbered("warm", _ripples(CREAM)), numbered("cool", _ripples(LILAC))
    actors = [
        standing(warm if x > 330 else cool, (x, y), 300, -600 * at)
        for at, (x, y) in enumerate(_RIPPLES)
    ]
    actors += [
        swaying(["mist"], (190, 172), (60, 0), 72000, -6000),
        swaying(["mist"], (500, 140), (-50, 0), 60000, 0),
        swaying(birds, (500, 108), (0, 6), 7200, 0, 300),
        swaying(birds, (560, 96), (0, 6), 7200, -2700, 300),
    ]
    word = logos.lettering("ISHIDO", 62, EGA.pixel_height, (12, 4))
    gilt = shades(coordinates((120, 8))[1] / 70 % 1, (WHITE, CREAM, GOLD, GOLD, PEACH))
    logo = logos.logo(word, logos.kanji(38, 28, (4, 2.6)), gilt, BLACK, 2)
    pictures = {"scene": _scene(), "logo": logo, "mist": _mist(), **birds, **warm, **cool}
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=Choreography(actors))
