"""The Game Boy's finale: fireworks behind a ring of standing stones, whose signs light in turn."""

from collections.abc import Iterator

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.gameboy import GAMEBOY, GREENS
from tools.art.kit.cutouts import dotted
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import bursting, numbered
from tools.art.kit.paint import Array, Bank, moved, shades
from tools.art.kit.scenery import Scene

BLACK, DARK, LIGHT, WHITE = range(4)
ROUND_MS = 4200
_ENCORE = ((128, 24, 1900), (24, 24, 3400), (88, -8, 2900), (-8, -8, 5500))
_SIGNS = {
    (7, 78): "3333333 3333333 33...33 33...33 33...33 3333333 3333333",
    (31, 77): "..333.. .33333. 33...33 33...33 33...33 .33333. ..333..",
    (59, 76): "...3... ...3... ..333.. ..333.. .33333. .33333. 3333333",
    (94, 76): "...3... ..333.. .33333. 3333333 .33333. ..333.. ...3...",
    (122, 77): "..333.. ..333.. 3333333 3333333 3333333 ..333.. ..333..",
    (146, 78): "....... ....... 3333333 3333333 3333333 ....... .......",
}
_SPRITES = {
    "rocket": ".3. 333 .3. .2. .2. ... .2. .1.",
    "stands": "..000.. ..000.. ..000.. ...0... .00000. 0.000.0 0.000.0 ..000.. ..0.0.. ..0.0..",
    "leaps": "0.000.0 0.000.0 0.000.0 .0.0.0. ..000.. ..000.. ..000.. .0...0. 0.....0 .......",
}


def _sky() -> Array:
    cel = Scene(*GAMEBOY.size)
    cel.paint(True, shades((cel.y - 46) // 4 / 11, (BLACK, DARK, LIGHT, WHITE)))
    cel.paint(cel.y > 128, shades((cel.y - 108) // 4 / 7, (LIGHT, DARK, BLACK)))
    for x, y in ((6, 8), (30, 36), (52, 5), (76, 24), (104, 9), (126, 40), (150, 14)):
        cel.picture[y, x] = LIGHT
    return cel.picture


def _stone(cel: Scene, outline: str, way: int) -> None:
    """The light comes from above the middle of the ring, which lies this way from the stone."""
    stone = cel.plot(f"P {outline}", DARK, BLACK)
    cel.paint(stone & ~moved(stone, 3 * way, 0), (BLACK, DARK))
    cel.paint(stone & ~moved(stone, -2 * way, 0), LIGHT)
    cel.paint(stone & ~moved(stone, 0, 1), WHITE)


def _ring() -> Array:
    cel = Scene(*GAMEBOY.size)
    cel.paint(cel.y > 94 + 3 - abs(cel.x - 80) // 12, DARK)
    cel.paint(cel.y > 97, shades((cel.y - 108) // 4 / 7, (LIGHT, DARK, BLACK)))
    cel.paint(cel.reach(80, 102, 26, 5) < 1, WHITE)
    cel.plot("P 46 98 47 82 49 80 51 82 52 98; P 107 98 108 81 111 79 112 82 113 98", BLACK)
    for left, right, y in ((56, 69, 102), (91, 104, 102), (27, 43, 107), (117, 133, 107)):
        ends = [80 + (x - 80) * 1.5 for x in (right, left)]
        cel.plot(f"P {left} {y} {right} {y} {ends[0]} {y + 16} {ends[1]} {y + 16}", DARK)
    _stone(cel, "56 102 56 84 58 66 68 66 69 80 69 102", 1)
    _stone(cel, "91 102 91 82 92 66 102 66 104 86 104 102", -1)
    _stone(cel, "53 66 52 60 55 57 84 58 104 57 108 60 107 66", 0)
    _stone(cel, "27 107 26 92 28 74 32 67 38 66 42 72 42 90 44 107", 1)
    _stone(cel, "116 107 118 88 118 70 122 66 130 69 133 78 133 107", -1)
    _stone(cel, "1 117 0 98 2 72 5 62 12 58 18 63 20 84 19 96 22 117", 1)
    _stone(cel, "138 117 140 100 139 84 142 64 148 60 155 61 158 74 160 117", -1)
    cracks = "L 8 94 11 98 11 104; L 34 92 32 96 32 100; L 152 92 149 97 149 103; L 128 90 126 95"
    cel.plot(f"{cracks}; L 72 59 74 62; L 62 90 62 95; L 98 88 98 94", BLACK)
    for (x, y), rows in _SIGNS.items():
        cel.stamp(dotted(rows.replace("3", "0")), x, y)
    for x, y in ((3, 114), (16, 115), (28, 105), (126, 105), (139, 114), (152, 115)):
        cel.stamp(dotted("0..0..0 .0.0.0. .00000."), x, y)
    return cel.picture[56:128]


def _shot(frames: list[str], side: int, x: int, y: int, ms: int) -> Iterator[Actor]:
    """Yield a rocket, and the burst that it becomes at this moment."""
    path = [(ms - 600, x + side // 2 - 1, 88), (ms, x + side // 2 - 1, y + side // 2)]
    yield Actor(["rocket", ""], path, 600, False, ROUND_MS, is_sprite=True)
    yield bursting(frames, (x, y), ms, ROUND_MS, 250)


def finale() -> Bank:
    great = numbered("great", firework((72, 72), (WHITE, WHITE, LIGHT), 16))
    small = numbered("small", firework((40, 40), (WHITE, WHITE, LIGHT), 12))
    signs = numbered("sign", map(dotted, _SIGNS.values()))
    shots = ((56, 8, -250), (8, 8, 250), (112, 0, 900), (32, 0, 1600), (96, 16, 2200),
             (0, 16, 2700), (64, 0, 3200), (120, 16, 3600))  # fmt: skip
    actors = [actor for shot in shots for actor in _shot(list(small), 40, *shot)]
    actors += [bursting(small, (x, y), ms, ROUND_MS, 250) for x, y, ms in _ENCORE]
    actors.append(bursting(great, (40, 0), 4700, ROUND_MS, 250))  # once every sign is alight
    actors += volley(great, ((48, -8), (-8, 0), (96, 0), (16, -16), (72, 8)), 450)
    actors.append(Actor(["ring"], [(0, 0, 56)]))
    for turn, (name, at) in enumerate(zip(signs, _SIGNS, strict=True)):
        actors.append(Actor([name], [(300 + 700 * turn, *at)], is_sprite=True))
    for x, y, ms in ((71, 92, 0), (82, 92, -400)):
        leap = [(ms, x, y), (ms + 400, x, y), (ms + 600, x, y - 4), (ms + 800, x, y)]
        actors.append(Actor(["stands", "leaps"], leap, 400, every_ms=800, is_sprite=True))
    pictures = {"scene": _sky(), **great, "ring": _ring(), **small, **signs}
    pictures |= {name: dotted(rows) for name, rows in _SPRITES.items()}
    return Bank(pictures, GREENS, choreography=Choreography(actors, still_ms=5350))
