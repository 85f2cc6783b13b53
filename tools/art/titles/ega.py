"""EGA: Fuji at sunset, over a lake with a torii, seen from under a pine."""

import numpy as np

from ishido_retro.machines.ega import EGA
from tools.art.cutting import machine_colour
from tools.art.paint import Bank, coordinates, moved, shades
from tools.art.titles import scenery
from tools.art.titles.scenery import Scene

COLOURS = "000 fff 500 a50 fa5 ffa ff5 005 505 a05 f55 55a aaf 050 0a5 f00"
(
    BLACK, WHITE, MAROON, BROWN, PEACH, CREAM, GOLD, NAVY,
    PLUM, ROSE, CORAL, SLATE, LILAC, PINE, JADE, RED,
) = range(16)  # fmt: skip
SHORE = 240


def title() -> Bank:
    s = Scene(*EGA.size, EGA.pixel_height)
    glow = s.y / SHORE * 0.8 + 0.25 * np.clip(1 - s.reach(400, 200, 330), 0, 1)
    glow += 0.1 * (s.noise(260, 9, 1) - 0.5)
    s.paint(True, shades(glow, (NAVY, NAVY, PLUM, ROSE, CORAL, PEACH, GOLD), 1.4))
    s.paint((s.noise(1, 1, 2, 1) > 0.997) & (s.y < 70), LILAC)
    s.paint(s.reach(400, 188, 44) < 1, shades((s.y - 150) / 80, (WHITE, CREAM, CREAM, GOLD)))

    fuji = s.figure(scenery.FUJI, 10, 112, 440, SHORE - 110)
    gullies = np.interp(
        (s.x - 230) / (s.y - 84), np.linspace(-2, 2, 60), s.noise(1, 1, 4, 1)[0, :60]
    )
    sunward = (s.x - 230) / (s.y - 84) + gullies - 0.5
    s.paint(fuji, shades(0.3 + 0.3 * sunward + (s.y - 190) / 260, (NAVY, NAVY, SLATE, SLATE), 2))
    s.paint(
        fuji & (s.y < 138 + 34 * gullies),
        shades(0.45 + 0.6 * sunward, (SLATE, LILAC, WHITE, CREAM), 3),
    )
    for x, y, length in ((110, 196, 130), (470, 206, 150), (560, 150, 90)):
        cloud = s.cloud(x, y, length, 3)
        s.paint(cloud, CORAL)
        s.paint(cloud & ~moved(cloud, 0, -2), CREAM)
    s.paint(s.ridge(SHORE - 10, 16, 130, 5) > 0, PLUM)
    s.paint(s.ridge(SHORE - 3, 9, 60, 6) > 0, NAVY)

    torii = s.figure(scenery.TORII, 286, 216, 124, 82)
    ripple = ((s.noise(90, 1.4, 7, 2) - 0.5) * (s.y - SHORE + 20) * 0.35).astype(int)
    rows = np.clip(SHORE - (s.y - SHORE) * 1.25, 0, SHORE - 1).astype(int)
    columns = np.clip(s.x.astype(int) + ripple, 0, 639)
    mirrored = s.picture[rows, columns]
    mirrored[torii[np.clip(2 * 297 - s.y, 0, 297).astype(int), columns] & (s.y > 297)] = MAROON
    s.paint(
        s.y > SHORE, np.where(s.noise(60, 1, 9, 2) > 0.72 - (s.y - SHORE) / 330, NAVY, mirrored)
    )
    s.paint(torii, MAROON)
    s.paint(torii & ~moved(torii, -4, 2), RED)
    s.paint(torii & (s.y < 225), BLACK)

    s.paint(s.ridge(332, 14, 120, 11) - (s.x / 9 - 34) > 0, BLACK)
    trunk = s.figure("B .6 10.4 1.8 7.6 .9 5 2.2 2.6 4 1.2", -8, 0, 250, 350, 22)
    trunk |= s.figure(
        "B 1.4 5.6 3.4 4.8 5.4 5; B 1.8 3.2 4.6 3 7 2.4; B 2.6 2.2 1.4 1.2 .4 1", -8, 0, 250, 350, 8
    )
    s.paint(trunk, np.where(s.noise(3, 7, 12, 1) > 0.72, MAROON, BLACK))
    s.paint(trunk & ~moved(trunk, -2, 1), BROWN)
    for x, y, size in (
        (24, 30, 58),
        (110, 36, 70),
        (172, 78, 54),
        (92, 96, 40),
        (128, 166, 46),
        (10, 128, 34),
    ):
        pad = s.needles(x, y, size)
        s.paint(pad >= 0, shades(pad, (BLACK, BLACK, PINE, PINE, JADE), 3))
    for x, y, size in ((520, 112, 34), (566, 96, 26), (486, 130, 20)):
        s.paint(s.figure(scenery.CRANE, x, y, size, size * 5 // 8, 1), BLACK)

    word = scenery.lettering("ISHIDO", 62, EGA.pixel_height, (12, 4))
    gilt = shades(coordinates((120, 8))[1] / 70 % 1, (WHITE, CREAM, GOLD, GOLD, PEACH))
    logo = scenery.logo(word, scenery.kanji(38, 28, (4, 2.6)), gilt, BLACK, 2)
    return Bank(
        {"scene": s.picture, "logo": logo}, [machine_colour(c, EGA.levels) for c in COLOURS.split()]
    )
