"""EGA's Oracle: a scroll between candles in a mountain temple, and a cat at the round window."""

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.ega import moon_window
from tools.art.ega.moon_window import BLACK, BROWN, GOLD, PEACH, RED, WHITE
from tools.art.ega.temple import CANDLES, temple
from tools.art.kit.cutouts import dotted
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import flames, smoke
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, blank, edge, shades
from tools.art.kit.scenery import Scene

PLACE = Rect(80, 76, 96, 108)
_EYES = ".66066.......66066. 6660666.....6660666 .66066.......66066."
_MOTE = "...6... ...1... 6611166 ...1... ...6..."


def _halo() -> Array:
    """Draw a length of the light that spills from both sides of the scroll."""
    cel = Scene(188, 20)
    beyond = (abs(cel.x - 94) - 78) // 2
    cel.paint(beyond >= 0, shades(1 - beyond / 8, (CLEAR, BROWN, PEACH, GOLD, WHITE)))
    cel.paint((beyond < 0) & (beyond > -5), GOLD)
    return cel.picture


def _stroke(cel: Scene, left: int, right: int) -> None:
    """Paint one pull of the brush, which presses as it lands and again as it leaves."""
    top = f"{left} 3 {left + 10} 4 {right - 12} 4 {right - 5} 3 {right} 9"
    cel.plot(
        f"P {top} {right - 1} 15 {right - 14} 14 {left + 16} 14 {left + 5} 15 {left + 1} 10", BLACK
    )


def _lines() -> dict[str, Array]:
    yang, yin, seal = Scene(96, 18), Scene(96, 18), Scene(114, 18, EGA.pixel_height)
    _stroke(yang, 0, 95)
    _stroke(yin, 0, 39)
    _stroke(yin, 56, 95)
    seal.paint(edge(seal.reach(105, 9, 7.5) < 1, 2), RED)
    return {"yang": yang.picture, "yin": yin.picture, "changing": seal.picture}


def oracle() -> Bank:
    fire = numbered("fire", flames((14, 22), (GOLD, WHITE), 3))
    fumes = numbered("smoke", smoke((26, 44), WHITE, 2))
    tails = numbered("tail", map(moon_window.tail, (-4, 0, 4)))
    actors = [
        *(Actor(["halo"], [(50 * at, 34, 206 - 20 * at)], is_on_cue=True) for at in range(10)),
        *(Actor(["gilt"], [(ms, 56, y)], is_on_cue=True) for ms, y in ((0, 214), (450, 28))),
        Actor(["eyes"], [(0, 465, 202)], is_on_cue=True),
        *(standing(fire, (x - 7, 144), from_ms=-200 * at) for at, x in enumerate(CANDLES)),
        standing(fumes, (115, 200)),
        standing([*tails, "tail1"], (462, 244), 600),
    ]
    for at, x in enumerate((36, 212, 12, 240, 44, 204)):
        path = [(at * 400, x, 220), (at * 400 + 2400, x + 8 - at % 2 * 16, 20)]
        actors.append(Actor(["mote"], path, every_ms=2400, is_on_cue=True))
    pictures = {"scene": temple(), **fumes, **tails, **fire, **_lines()}
    pictures |= {
        "halo": _halo(),
        "gilt": blank(144, 12, GOLD),
        "eyes": dotted(_EYES),
        "mote": dotted(_MOTE),
    }
    dance = Choreography(actors, still_ms=2200, place=PLACE)
    return Bank(pictures, named_palette(moon_window.PALETTE, COLOURS), choreography=dance)
