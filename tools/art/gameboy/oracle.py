"""The Game Boy's Oracle: an old tortoise bears a stone tablet through a bamboo grove by night."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.gameboy import GAMEBOY, GREENS
from tools.art.kit.cutouts import dotted
from tools.art.kit.effects import flames
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, bevel, blank, edge, grown, moved, shades, shrunk
from tools.art.kit.scenery import Scene

BLACK, DARK, LIGHT, WHITE = range(4)
PLACE = Rect(56, 24, 48, 48)
_TAIJI = (
    "...00000... ..0333330.. .033303300. 03333333000 03333333000 03333000000"
    " 03330000000 03330000000 .033003000. ..0300000.. ...00000..."
)
_SPRITES = {
    "eye": "22222222 2200002. 2030030. 03000330 03000330 .033330. ..0000..",
    "glow": ".2. 232 .2.",
    "glimmer": "... .2. ...",
}


def _grove() -> Scene:
    cel = Scene(*GAMEBOY.size)
    cel.paint(True, shades((cel.y - 56) // 16 / 4, (BLACK, DARK)))
    cel.paint((cel.reach(26, 11, 8) < 1) & (cel.reach(30, 9, 7) > 1), WHITE)
    for x, width, joint in ((2, 5, 3), (12, 3, 14), (122, 3, 8), (153, 5, 17)):
        stalk = cel.box(x, 0, width, 108) & ((cel.y + joint) % 22 > 1)
        cel.outlined(stalk, DARK)
        cel.paint(stalk & (cel.x < x + 1) & (width > 3), LIGHT)
    for x, y, way in ((6, 40, 1), (14, 30, 1), (153, 5, -1), (124, 14, 1), (153, 27, -1)):
        for far, drop in ((17, 1), (14, 9), (6, 13)):
            mid = x + way * far / 2, y + drop / 2
            leaf = f"P {x} {y} {mid[0] + way} {mid[1] - 2} {x + way * far} {y + drop}"
            cel.plot(f"{leaf} {mid[0] - way} {mid[1] + 1}", DARK)
    cel.paint(cel.y > 107, BLACK)
    for size, colour in ((66, DARK), (80, DARK)):
        cel.paint(edge(cel.reach(80, 111, size, size / 2 - 24) < 1) & (cel.y > 107), colour)
    return cel


def _tortoise(cel: Scene) -> None:
    cel.plot("Q 56 98 68 98 67 112 54 112; Q 92 98 102 98 102 112 90 112", DARK, BLACK)
    cel.plot("P 120 98 134 101 139 98 135 105 120 105", LIGHT, BLACK)
    head = "Q 46 92 35 89 31 78 23 73 13 76 7 83 11 89 21 91 27 100 44 105"
    legs = "Q 44 99 57 100 54 108 53 114 35 114 40 108", "Q 106 100 120 99 122 108 124 114 106 114"
    for drawing in (head, *legs):
        skin = cel.plot(drawing, LIGHT, BLACK)
        cel.paint(skin & ~moved(skin, -1, -3), (DARK, LIGHT))
        cel.paint(skin & ~moved(skin, -1, -1), DARK)
        cel.paint(skin & ~moved(skin, 1, 1), WHITE)
    cel.plot("S 8 84 13 86 20 86 23 84; S 17 80 19 81 22 80; L 10 81 11 81", BLACK)
    cel.plot("S 31 85 29 90 25 92; S 35 91 33 95 30 97; S 16 77 19 76 23 77", DARK)
    cel.plot(";".join(f"L {x} 112 {x} 114" for x in (39, 43, 47, 109, 113, 117)), BLACK)
    shell = cel.plot("Q 36 97 44 83 60 74 80 72 102 74 118 84 127 98 82 102", DARK, BLACK)
    for plate in (
        "P 40 93 47 82 54 78 54 85 49 94", "P 57 80 70 80 73 87 68 96 53 95 57 86",
        "P 73 80 89 80 87 86 76 86", "P 76 88 87 88 92 96 71 96",
        "P 92 80 105 80 106 86 111 95 95 96 90 87", "P 108 79 116 84 123 94 114 94 109 85",
    ):  # fmt: skip
        mask = cel.plot(plate, DARK, BLACK)
        cel.paint(shell & mask & ~moved(mask, 1, 1), WHITE)
        cel.paint(shrunk(mask, 2), LIGHT)
    hem = cel.plot("Q 34 95 56 97 82 99 108 97 129 96 126 101 82 104 38 100", LIGHT, BLACK)
    cel.paint(hem & ~moved(hem, 0, 1), WHITE)
    cel.paint(hem & (cel.x % 8 < 1), BLACK)


def _tablet(cel: Scene) -> None:
    slab = cel.box(48, 18, 64, 58) | (cel.reach(80, 19, 32, 16) < 1)
    cel.outlined(slab, LIGHT)
    bevel(cel.picture, slab, WHITE, DARK)
    face = cel.box(51, 21, 58, 53)
    cel.paint(face, WHITE)
    bevel(cel.picture, face, DARK, WHITE)
    for side in (-1, 1):
        curl = zip((26, 20, 13, 9, 11, 15, 14), (17, 17, 17, 13, 9, 11, 13), strict=True)
        cel.plot("S " + " ".join(f"{79.5 + side * x} {y}" for x, y in curl), DARK)
    cel.stamp(dotted(_TAIJI), 74, 7)
    foot = cel.box(45, 75, 70, 4)
    cel.outlined(foot, LIGHT)
    bevel(cel.picture, foot, WHITE, DARK)


def _figures() -> Array:
    cel = Scene(*GAMEBOY.size)
    cel.plot("L 140 80 133 110; L 139 80 147 110", BLACK, LIGHT, 2)
    bowl = cel.plot("P 130 71 149 71 146 78 141 81 138 81 133 78", DARK, BLACK)
    bevel(cel.picture, bowl, WHITE, BLACK)
    _tortoise(cel)
    _tablet(cel)
    return cel.picture


def _rays(hidden: Array) -> Array:
    cel = Scene(160, 72)
    beam = abs(np.arctan2(cel.y - 52, cel.x - 80) * 8 / np.pi % 1 - 0.5)
    beam += cel.reach(80, 52, 96, 72) * 0.3 - 0.1
    cel.paint(beam < 0.25, LIGHT)
    cel.paint(beam < 0.15, WHITE)
    cel.paint(grown(hidden[:72]), CLEAR)
    return cel.picture


def _lines() -> dict[str, Array]:
    yang, changing = blank(48, 8), blank(53, 8)
    yang[1:6, 4:44], yang[6, 5:45], yang[2:7, 44] = BLACK, LIGHT, LIGHT
    yin = yang.copy()
    yin[:, 20:28], yin[2:7, 20] = CLEAR, LIGHT
    changing[1:6, 46:51] = dotted(".000. 0...0 0...0 0...0 .000.")
    return {"yang": yang, "yin": yin, "changing": changing}


def oracle() -> Bank:
    scene, figures = _grove(), _figures()
    scene.stamp(figures, 0, 0)
    fire = numbered("fire", flames((16, 20), (LIGHT, WHITE), 3))
    blink = ["glimmer", "glow", "glow", "glow", "glimmer", ""]
    rounds = (
        [(0, 22, 60), (2400, 36, 50), (4200, 30, 66), (6000, 22, 60)],
        [(-900, 20, 100), (1800, 8, 106), (3600, 12, 94), (5100, 20, 100)],
    )
    actors = [
        Actor(["rays"], [(0, 0, 0)], is_on_cue=True),
        Actor(["eye"], [(0, 16, 76)], is_sprite=True, is_on_cue=True),
        Actor(blink[2:], [(0, 139, 50), (1600, 143, 30)], 400, every_ms=1600, is_sprite=True),
        standing(fire, (132, 51))._replace(is_sprite=True),
        *(Actor(blink, path, 500, every_ms=6000, is_sprite=True) for path in rounds),
    ]
    pictures = {"scene": scene.picture, "rays": _rays(figures != CLEAR), **fire, **_lines()}
    pictures |= {name: dotted(rows) for name, rows in _SPRITES.items()}
    return Bank(pictures, GREENS, choreography=Choreography(actors, still_ms=600, place=PLACE))
