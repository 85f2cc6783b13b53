"""The PC-98's finale: an old, bare cherry tree bursts into blossom, across a lake from Fuji."""

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, PALE, WHITE
from ishido_retro.machines.pc98 import COLOURS, PC98
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.paint import Array, Bank, blank, grid, moved, shades
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre
from tools.art.pc98.boards import WISTERIA

_PALETTE = f"000 fff {WISTERIA} 125 348 68c d69 fbc 254 596 643 a47"
NIGHT, SKY, HAZE, ROSE, PINK, LEAF, GRASS, BARK, PLUM = range(7, 16)
_SHORE = 280
# Each is x, y and half its thickness, from the trunk outwards.
_LIMBS = (
    "200 352 58 204 318 28 220 284 23 208 246 22 214 214 17 240 170 11 232 120 7 254 62 1",
    "206 246 15 164 208 11 122 196 8 86 160 5 34 150 1",
    "216 226 13 276 200 9 318 168 7 368 162 4 420 176 1",
    "210 214 10 176 160 7 166 116 4 128 74 1",
    "238 172 7 290 126 5 322 84 1", "124 196 4 84 210 3 48 204 1", "318 168 4 344 128 3 386 112 1",
    "172 146 4 124 126 3 84 100 1",
)  # fmt: skip
_SHADED = ((70, 196), (130, 176), (196, 160), (262, 164), (330, 180), (396, 184), (110, 130),
           (300, 124), (200, 104))  # fmt: skip
_SUNLIT = ((48, 160), (398, 148), (76, 116), (366, 110), (120, 78), (322, 74), (178, 52), (256, 48),
           (222, 88), (152, 112), (290, 104), (108, 152), (336, 146), (232, 132))  # fmt: skip
_GUSTS = ((150, 120), (260, 110), (60, 130), (300, 130), (180, 90), (90, 140))
_FLOWER = grid("...###... ...###... ######### ####.#### ..#####.. .###.###. .##...##.")
_CLUMP = np.pad(np.ones((9, 13), bool), 2)
_CLUMP[:, 4:-4] = _CLUMP[4:-4] = True
_SHELLS = ((420, 0), (-30, -24), (500, 60), (310, -30), (480, -24), (-44, 4), (390, 30), (250, -50))


def _draw_distance(show: Theatre) -> None:
    dusk = (NIGHT, NIGHT, NIGHT, SKY, HAZE, PALE, ACCENT)
    show.paint(True, shades(show.y / _SHORE, dusk, 1.6))
    show.paint(show.cloud(60, 240, 110, 3), PINK)
    aside = abs(show.x - 500)
    fuji = (show.y > 172) & (show.y > 292 - 138 * np.exp(-aside / 104))
    show.paint(fuji, SKY)
    gully = abs((show.x - 500) / (show.y - 140).clip(1) * 3.4 % 1 - 0.5)
    snow = fuji & (show.y < 198 + 30 * gully)
    show.paint(snow, np.where(show.x - 500 > (show.y - 172) / 3, PALE, WHITE))
    show.paint(show.y > _SHORE - 7 + 4 * np.sin(show.x / 37) + 2 * np.sin(show.x / 13), NIGHT)
    below = (show.y - _SHORE) / 110
    show.paint(below > 0, shades(below, (PALE, HAZE, SKY, SKY, NIGHT), 2))
    show.paint((below > 0) & (aside < 150 - 260 * below) & (show.y % 4 < 2), SKY)


def _draw_tree(show: Theatre) -> None:
    bank = show.y - 318 - ((show.x - 170) / 44) ** 2 * 0.8
    show.paint(bank > 0, shades((show.y - 318) / 90, (GRASS, LEAF, LEAF, LEAF), 3))
    wood = np.zeros(show.shape, bool)
    for limb in _LIMBS:
        joints = np.array(limb.split(), float).reshape(-1, 3)
        steps = np.linspace(0, len(joints) - 1, 30 * len(joints))
        course = [np.interp(steps, range(len(joints)), each) for each in joints.T]
        for x, y, half in zip(*course, strict=True):
            near = np.s_[int(y - half) : min(int(y + half) + 1, 336), int(x - half) : int(x + half)]
            wood[near] |= np.hypot(show.x[near] - x, (show.y[near] - y) * show.tall) < half + 0.5
    show.paint((show.reach(226, 338, 110, 9) < 1) & (show.y % 2 < 1), BLACK)
    show.paint(wood, DEEP)
    show.paint(wood & ~moved(wood, 13, 4), BARK)
    rope = abs(show.y - 286 + ((show.x - 218) / 12) ** 2) < 3
    show.paint(
        rope & wood & (abs(show.x - 218) < 30), np.where((show.x + show.y) % 5 < 1.5, BARK, ACCENT)
    )
    charm = grid("###.. ###.. .###. .###. ..### .###. .###. ###.. ##...")
    for x in (203, 216, 229):
        show.picture[289:298, x : x + 5][charm] = WHITE


def _bough(clumps: int, tones: tuple[int, int, int]) -> Array:
    """Clumps of blossom, from the middle outwards, in tones from their shadow to their light."""
    bough, random = Scene(108, 60), np.random.RandomState(tones[0])
    for at in reversed(range(clumps)):
        far = np.sqrt(at / 30) * random.uniform(0.8, 1.1)
        x, y = int(47 + 44 * far * np.cos(at * 2.4)), int(25 + 22 * far * np.sin(at * 2.4))
        is_lit = y + random.randint(16) < 30
        bough.stamp(inked(_CLUMP, tones[int(is_lit)]), x, y + 2)
        bough.stamp(inked(_FLOWER, tones[is_lit + 1]), x + 2, y)
    return bough.picture


def _bloom(show: Theatre) -> None:
    bright = (ROSE, PINK, WHITE)
    buds = show.frames("b", [_bough(2, bright), _bough(9, bright)])
    for name, places, tones in (("s", _SHADED, (PLUM, ROSE, PINK)), ("l", _SUNLIT, bright)):
        show.pictures[name] = _bough(31, tones)
        for x, y in places:
            from_ms = int(np.hypot(x - 200, y - 150) * 0.4) * 50 - 400
            show.actors.append(Actor([*buds, name], [(from_ms, x - 52, y - 30)], 200, loops=False))


def _blow_petals(show: Theatre) -> None:
    gusts = [blank(120, 60), blank(120, 60)]
    for at, (x, y) in enumerate(scattered(9, (114, 56), 3)):
        for turn, gust in enumerate(gusts):
            petal = grid((".### #### ##..", "##... .####")[(at + turn) % 2])
            gust[y : y + len(petal), x : x + petal.shape[1]][petal] = (PINK, WHITE)[at % 3 == 0]
    frames = show.frames("p", gusts)
    for at, (x, y) in enumerate(_GUSTS):
        ms = 900 + at * 800
        path = [(ms, x, y), (ms + 2000, x + 150, y + 90), (ms + 4800, 640, y + 110)]
        show.actors.append(Actor(frames, path, 200, every_ms=4800))


def finale() -> Bank:
    show = Theatre(PC98, named_palette(_PALETTE, COLOURS))
    _draw_distance(show)
    _draw_tree(show)
    shell = show.frames("w", firework((168, 168), (WHITE, ACCENT, ROSE), 16, 5))
    show.actors += volley(shell, _SHELLS, 250)
    _bloom(show)
    _blow_petals(show)
    return show.bank(still_ms=5400)
