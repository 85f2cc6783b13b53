"""The scene of the Macintosh II's finale: a waterfall in a gorge, and its pool of lotuses."""

import numpy as np

from tools.art.kit.paint import Array, shades
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre

_LIP, _POOL = 150, 372
# From the farthest: the gap from the middle, the top, a bush's width, and their colours.
_CLIFFS = (
    (72, 140, 52, "385068 607888 a8b8b0", "205850 489060 a0d080", "205850 58a060 c0e088"),
    (170, 186, 72, "282838 605858 c0a880", "104028 308838 98d048", "903868 e878a8 ffd0e0"),
    (262, 280, 96, "101018 403430 907850", "082818 206828 70b830", "701828 d84058 ff98a0"),
)
_CLOUDS = ((214, 128, 24), (252, 112, 30), (290, 130, 22), (420, 124, 26), (384, 136, 20))
_TUFTS = ((0.5, 0.22, 0.27), (0.25, 0.36, 0.24), (0.75, 0.38, 0.24), (0.5, 0.46, 0.2))
_LOTUS = ("=Q 5 10 1.6 8.6 0 5.6 3 6.4", "=Q 5 10 2.4 6.6 1.8 2 4.4 4.6", "Q 5 10 3.8 5 5 0 6.2 5")


def _draw_distance(show: Theatre) -> None:
    sky = show.ramp("102878 2058c0 58a0e8 c8e8f8", 24)
    show.paint(True, shades(show.y / 190, sky.slots))
    cloud = show.ramp("fff e8f0ff b8d0f0", 4)
    for x, y, size in _CLOUDS:
        show.paint(show.reach(x, y, size * 1.3, size) < 1, cloud((show.y - 100) / 50))
    show.paint(show.ridge(142, 18, 80, 5) > 0, show.ramp("5890b8", 1).at(0))


def _draw_fall(show: Theatre) -> None:
    water = show.cycled("fff d8f0ff 98d0f0 68a8d8 a8d8f8 fff", 10, 50)
    lag = np.resize(np.random.RandomState(2).randint(0, 40, 24).repeat(2), 640)
    drop = (show.y - _LIP).clip(0) ** 0.7 // 3
    fall = (abs(show.x - 320) < 66) & (show.y > _LIP)
    show.paint(fall, water[((drop + lag) % 10).astype(int)])
    brink = show.ramp("3888b8 b0e0f8", 4)
    show.paint(fall & (show.y < _LIP + 5 + lag // 4), brink((show.y - _LIP) / 12))


def _crown(width: int, leaf: Ramp) -> Array:
    crown = Scene(width, width * 5 // 8)
    for x, y, size in _TUFTS:
        reach = crown.reach(x * width, y * width, size * width, size * width * 0.75)
        ruffle = 0.1 * np.sin(crown.x * 0.9)
        light = 0.55 - 0.6 * ((crown.y / width - y) / size + 3 * ruffle)
        crown.paint(reach + ruffle < 0.95, leaf(light))
    return crown.picture


def _draw_cliff(show: Theatre, gap: int, top: int, rock: Ramp, crowns: list[Array]) -> None:
    """On both sides: pillars of rock that step out towards the foot, with bushes on them."""
    random, width = np.random.RandomState(gap), crowns[0].shape[1]
    for side in (-1, 1):
        for at in range(5, -1, -1):
            head = top - 4 * at
            for step, ledge in enumerate((head, *sorted(random.randint(head + 30, _POOL, 2)))):
                x = 320 + side * (gap + 14 + 24 * at - 6 * step)
                pillar = show.picture[ledge : _POOL + gap // 7, max(x - 14, 0) : max(x + 14, 0)]
                level = random.uniform(0.2, 0.6)
                pillar[:], pillar[:, :7] = rock.at(level), rock.at(level + 0.25)
                pillar[:3] = rock.at(1)
        for at in range(5):
            x = 320 + side * (gap + width // 3 + at * width // 2) - width // 2
            show.stamp(crowns[0], x, top - at * width // 14 - width * 2 // 5)
        show.stamp(crowns[1], 320 + side * (gap + width) - width // 2, top - 4)


def _draw_cliffs(show: Theatre) -> None:
    for gap, top, width, rocks, leaves, flowers in _CLIFFS:
        crowns = [_crown(width, show.ramp(tones, 3)) for tones in (leaves, flowers)]
        _draw_cliff(show, gap, top, show.ramp(rocks, 5), crowns)
        if gap < 100:
            for level in (270, 304, 336):
                show.veil(show.y > level + 7 * abs(np.sin(show.x / 20)), "e0f4ff", 0.22)
            _draw_fall(show)


def _draw_pool(show: Theatre) -> None:
    pool, aside = show.ramp("b8f0f0 38b0c0 106888 083858", 14), abs(show.x - 320)
    water = show.y > _POOL + 24 * (aside > 158) + 13 * (aside > 250)
    show.paint(water, pool((show.y - _POOL) / 110))
    swell = show.cycled("fff a0e8f0 48b8c8 48b8c8 fff", 6, 150)
    for at in range(4):
        ring = abs(show.reach(320, _POOL, 110 + 30 * at, 16 + 11 * at) - 1) < 0.8 / (16 + 11 * at)
        show.paint(water & ring, swell[at])


def _draw_lotuses(show: Theatre) -> None:
    pad = show.ramp("70b830 206828", 2)
    for x, y, size in ((56, 440, 30), (112, 458, 24), (580, 446, 32), (524, 464, 22)):
        notch = abs(show.x - x - (show.y - y) * 2) < (show.y - y) * 0.8
        show.paint((show.reach(x, y, size, size * 0.3) < 1) & ~notch, pad((show.y - y) / 6))
    petal, lotus = show.ramp("fff ff90b8 c04880", 3), Scene(36, 24)
    for level, drawing in enumerate(_LOTUS):
        lotus.paint(lotus.figure(drawing, 0, 0, 36, 24), petal.at(1 - level / 2))
    for x in (60, 548):
        show.stamp(lotus.picture, x, 422)


def draw_gorge(show: Theatre) -> None:
    for draw_part in (_draw_distance, _draw_cliffs, _draw_pool, _draw_lotuses):
        draw_part(show)
