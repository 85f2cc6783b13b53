"""The X68000: polished spheres on an endless board at dusk, ray-traced as its owners loved to."""

from ishido_retro.graphics.colours import PALE, WHITE
from ishido_retro.machines.x68000 import COLOURS, X68000
from tools.art.kit import logos
from tools.art.kit.drift import wandering
from tools.art.kit.effects import twinkle
from tools.art.kit.motion import winking
from tools.art.kit.paint import Bank
from tools.art.kit.painting import in_a_palette
from tools.art.kit.polishing import cast_logo
from tools.art.kit.scenery import Scene, scattered
from tools.art.kit.theatre import Theatre
from tools.art.x68000.boards import SIENA
from tools.art.x68000.spheres import spheres

_CLOUDS = (((-30, 172), 200, 0.1), ((290, 180), 200, 0.7), ((330, 150), 400, 0.3))


def _stir(show: Theatre) -> None:
    """Clouds drift through the afterglow, stars twinkle, and the polish catches the light."""
    afterglow, cloud = show.ramp("483078 a05080 f8a078", 5), Scene(150, 14)
    for x, y, length in ((84, 4, 50), (66, 9, 66)):
        cloud.paint(cloud.reach(x, y, length, 3.4) < 1, afterglow((cloud.y - y + 3) / 6))
    clouds = show.frames("cloud", [cloud.picture])
    for spot, pixel_ms, done in _CLOUDS:
        show.actors.append(wandering(clouds, spot, 90, pixel_ms, done))
    star = show.frames("star", twinkle(4, PALE, show.tall))
    stars = ((380, 30), (470, 90), (14, 16), (420, 116), (494, 24), (60, 136))
    show.actors += [winking(star, spot, 800 * at, 4800) for at, spot in enumerate(stars)]
    glint = show.frames("glint", twinkle(14, WHITE, show.tall))
    shines = ((89, 241), (234, 323), (59, 382), (276, 239))
    show.actors += [winking(glint, spot, 600 + 1800 * at, 7200) for at, spot in enumerate(shines)]


def title() -> Bank:
    colours = spheres()
    for left, top in scattered(70, (X68000.size[0], 130), 2):
        colours[top, left] += 190 - top
    scene, palette = in_a_palette(colours, SIENA.for_windows(COLOURS), COLOURS, 225)
    show = Theatre(X68000, palette, COLOURS.levels)
    show.paint(True, scene)
    _stir(show)

    word = logos.lettering("ISHIDO", 104, X68000.pixel_height, (12, 8))
    show.pictures["logo"] = cast_logo(word, logos.kanji(34, 44, (3.4, 4.2)), X68000.pixel_height)
    return show.bank()
