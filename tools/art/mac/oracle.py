"""The Macintosh's Oracle: a hanging scroll in a dark alcove, and a pine's shadow on the screens."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.mac import BLACK_AND_WHITE, MAC
from tools.art.kit.cutouts import inked
from tools.art.kit.effects import smoke
from tools.art.kit.motion import numbered, on_cue, standing, to_and_fro
from tools.art.kit.paint import Array, Bank, edge, grown, pattern, shades
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw

BLACK, WHITE = 0, 1
PLACE = Rect(59, 80, 76, 120)
FLOOR = 280
_GREY = pattern("#. .#", BLACK, WHITE)
_DARK = pattern(".### #### #### ####", BLACK, WHITE)
_BROCADE = pattern(
    "...#.... ..#.#... .#...#.. #..#..#. .#...#.. ..#.#... ...#.... ........", WHITE, BLACK
)
_CAT = (
    "Q 5 3.4 6.6 5 7.4 8 6.6 10 2.6 10 2.6 7 3.2 4.4; D 4 2.8 1.8 1.5;"
    " P 2.3 2.4 2.3 .2 3.8 1.5; P 4.3 1.4 5.7 .2 5.8 2.6"
)
_TAILS = ("S 0 9.4 5 9 7 5 5.4 1", "S 0 9.4 5 9 7.4 5.4 8 1.4", "S 0 9.4 5 9.2 8 7 10 3.6")
_BOUGH = "B 10 5.6 7.6 5 6 3 3.6 3.4 1.4 2; B 7.4 4.8 5.6 7 3 7.6; B 6 3 6.4 1"
_CENSER = "P 0 0 10 0 10 2 0 2; Q 1 1 9 1 8.4 6 5 7.6 1.6 6; =P 2 5 3.8 7 2.4 10 1 10"
_SEAL = (
    "L 3 1 7 1 7 4.4 3 4.4 3 1; L 3 2.7 7 2.7; L 3.6 4.6 1 7; L 3 6 9 6 8 10; L 5 6 2 10;"
    " L 7 6 5 10"
)


def _draw_room(scene: Scene) -> None:
    scene.paint(scene.y < FLOOR, _DARK)
    scene.paint(scene.y > FLOOR, pattern("#. .. .. ..", WHITE, BLACK))
    spread = (scene.x - 364) / (scene.y - 120) * 160
    moonlit = (scene.y > FLOOR + 6) & (abs(spread) < 136) & (abs(spread) % 136 > 4)
    scene.paint(moonlit, _GREY)
    scene.paint((abs(scene.y - FLOOR) < 5) | (scene.y < 14) | (abs(scene.x - 210) < 9), BLACK)
    scene.paint(np.isin(scene.y // 1, (13, FLOOR - 5)) | (scene.x // 1 == 215), WHITE)


def _draw_screens(scene: Scene) -> None:
    paper = scene.box(226, 22, 280, 248)
    scene.paint(paper, _GREY)
    scene.paint(scene.reach(350, 150, 92) < 1, WHITE)
    scene.paint(paper & scene.figure(_BOUGH, 330, 44, 180, 110, 6), BLACK)
    for x, y, size in ((352, 64, 34), (446, 52, 40), (384, 126, 30), (400, 76, 22)):
        tufts = abs(scene.x % 12 - 6) * 0.7
        pad = np.hypot((scene.x - x) / size, (scene.y - tufts - y) / 13) < 1
        scene.paint(pad & (scene.y < y + 5), BLACK)
    lattice = ((scene.x - 226) % 35 < 2) | ((scene.y - 22) % 50 < 2) | (abs(scene.x - 366) < 3)
    scene.paint(paper & lattice, BLACK)
    scene.paint(scene.figure(_CAT, 272, 190, 76, 86), BLACK)


def _draw_scroll(scene: Scene) -> None:
    def lay(mask: Array, paint: int | Array, rim: int) -> None:
        scene.paint(grown(mask, corners=True), rim)
        scene.paint(mask, paint)

    scene.paint(scene.figure("L 0 10 5 0 10 10", 72, 14, 60, 16, 1), WHITE)
    lay(scene.box(42, 30, 120, 222), _BROCADE, WHITE)
    for x in (80, 120):
        lay(scene.box(x, 31, 4, 30), WHITE, BLACK)
    lay(scene.box(50, 68, 104, 162), WHITE, BLACK)
    lay(scene.box(40, 28, 124, 3), BLACK, WHITE)
    lay(scene.box(34, 252, 136, 6), BLACK, WHITE)
    scene.paint(scene.box(38, 253, 128, 2), _GREY)


def _draw_offerings(scene: Scene) -> None:
    scene.paint(scene.box(17, 214, 6, 56) | scene.box(10, 269, 20, 4), WHITE)
    censer = scene.figure(_CENSER, 172, 256, 24, 18)
    scene.outlined(censer, WHITE)


def _stroke(scene: Scene, left: int, right: int) -> None:
    """Brush a bar that lands heavily, thins, and is pressed again where it lifts."""
    along = (scene.x - left) / (right - left)
    down = scene.y - 10 + 1.6 * (along - 0.5)
    ends = (scene.x - left > (down + 6) * 0.4) & (right - scene.x > (down - 1) ** 2 / 10)
    dry = (abs(down + 1.5) < 0.5) & (along > 0.62) & (along < 0.9)
    scene.paint(ends & (abs(down) < 5.8 - 1.2 * np.sin(along * np.pi)) & ~dry, BLACK)


def _lines() -> dict[str, Array]:
    yang, yin, changing = (Scene(PLACE.w + more, PLACE.h // 6) for more in (0, 0, 16))
    _stroke(yang, 0, PLACE.w)
    _stroke(yin, 0, 30)
    _stroke(yin, 46, PLACE.w)
    changing.paint(edge(changing.reach(PLACE.w + 8, 9, 5.3) < 1, 2), BLACK)
    return {"yang": yang.picture, "yin": yin.picture, "changing": changing.picture}


def _flame(lean: int) -> Array:
    flame = Scene(32, 36)
    flame.paint(flame.reach(16, 20, 15) < 1, shades(0.6 - flame.reach(16, 20, 28), (BLACK, WHITE)))
    tongue = flame.figure(f"Q {5 + lean} 0 8 6 5 10 2 6", 10, 10, 12, 20)
    flame.outlined(tongue, WHITE)
    return flame.picture


def _rays() -> Array:
    """Draw the light that breaks from the scroll's left side."""
    rays = Scene(40, 130)
    turn = np.arctan2(rays.y - 94, 102 - rays.x) * 6
    rays.paint((abs(turn % 1 - 0.5) * 130 < 112 - rays.reach(102, 94, 1, 1.2)), WHITE)
    return rays.picture


def _seal() -> Array:
    """Draw a seal with the sign for change, which names the I Ching."""
    seal = Scene(22, 24, ground=BLACK)
    seal.paint(seal.figure(_SEAL, 3, 3, 16, 18, 1.3), WHITE)
    return seal.picture


def oracle() -> Bank:
    scene = Scene(*MAC.size, ground=BLACK)
    _draw_room(scene)
    _draw_screens(scene)
    _draw_scroll(scene)
    _draw_offerings(scene)
    wisps = numbered("smoke", smoke((22, 64), WHITE, 2))
    candle = numbered("flame", map(_flame, (-2, 0, 2)))
    tails = numbered("tail", (inked(draw(tail, 36, 44, (6, 6)), BLACK) for tail in _TAILS))
    rays = _rays()
    actors = [
        *on_cue([standing(["left"], (1, 45)), standing(["right"], (163, 45))]),
        *on_cue([Actor(["seal"], [(300, 124, 202)])]),
        standing(wisps, (173, 191)),
        standing(to_and_fro(candle), (4, 183)),
        standing(to_and_fro(tails), (322, 230), 400),
    ]
    pictures = {"scene": scene.picture, "left": rays, "right": rays[:, ::-1], "seal": _seal()}
    pictures |= wisps | candle | tails | _lines()
    return Bank(pictures, BLACK_AND_WHITE, choreography=Choreography(actors, (), 400, PLACE))
