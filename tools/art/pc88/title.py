"""The PC-88: two cranes before a great red sun, in outline filled with dithers."""

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.pc88 import DIGITAL, PC88
from tools.art.kit import logos
from tools.art.kit.birds import distant_birds
from tools.art.kit.cutouts import inked
from tools.art.kit.drift import drifting
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, coordinates, grown, moved
from tools.art.kit.painting import Painting, gradient
from tools.art.kit.scenery import Scene
from tools.art.pc88.dithers import dithered

_BODY = "Q 6.6 4.2 4.6 3.7 2.2 4.6 .8 6.2 3.2 6.2 5.8 5.6"
_TAIL = "Q 3 4.4 1.2 5 0 7 1.4 6.4 1.4 7.2 2.4 6.2 3.2 6.4 3.2 5.2"
_NECK = "S 6.2 4.6 7.3 3.6 6.7 2 7.1 .7"
_HEAD, _CROWN, _BILL = "D 7.3 .6 .62 .34", "D 7.35 .34 .42 .16", "P 7.8 .46 9.9 .9 7.8 .82"
_LEGS = "L 4.2 6 4 8 4.2 10; L 4.8 6 5.5 7.6 4.3 8.3"
_GLINTS = ((190, 156), (240, 164), (290, 158), (200, 176), (260, 184), (300, 194), (170, 194))
_GEESE = ((8, 0.84), (3, 0.8), (11, 0.78), (7, 0.3))
_WING = "S 5.6 4.5 4.4 5.3 2.8 5.5; S 4.8 4.4 3.8 4.9 2.9 5"


def _draw_outlined(scene: Painting, mask: Array, colour: str | Array) -> None:
    scene.wash(grown(mask) | moved(mask, 2, 0) | moved(mask, -2, 0), "000")
    scene.wash(mask, colour)


def _draw_crane(scene: Painting, x: int, y: int, height: int, turned: bool) -> None:
    width = round(height * scene.tall * 0.72)

    def part(drawing: str, pen: float = 0.1) -> Array:
        mask = scene.figure(drawing, 0, 0, width, height, pen)
        if turned:
            mask[:, :width] = mask[:, :width][:, ::-1]
        return moved(mask, x, y)

    scene.wash(part(_LEGS, 4), "000")
    neck = part(_NECK, height / 11)
    feathers = gradient((scene.y - y) / height * 4.4 - 1.9, "fff fff 8af")
    _draw_outlined(scene, part(_BODY) | neck | part(_HEAD), feathers)
    scene.wash(part(_TAIL) | neck & (abs((scene.y - y) / height - 0.21) < 0.09), "000")
    scene.wash(part(_WING, 2), "00f")
    _draw_outlined(scene, part(_BILL), "ff0")
    scene.wash(part(_CROWN), "f00")


def _draw_reeds(scene: Painting) -> None:
    for number, x in enumerate((*range(-10, 90, 13), *range(400, 640, 17))):
        tallness = 44 + number * 17 % 36
        blade = "B 3 10 4 5 9 .4" if number % 2 else "B 7 10 6.4 5 1 1"
        reed = scene.figure(blade, x, 200 - tallness, 50, tallness, 5)
        _draw_outlined(scene, reed, "0f0" if number % 3 else "080")


def _ripple(size: int) -> Array:
    """A ring on the water, open at the back where the leg stands."""
    cel = Scene(96, 14)
    ring = (cel.reach(48, 7, size, size / 7) < 1) & (cel.reach(48, 7, size - 4, size / 7 - 1) > 1)
    return inked(ring & ((cel.out > 5) | (cel.y > 7)) & (cel.x % 8 < 17 - size / 3.4), WHITE)


def _motion(pictures: dict[str, Array]) -> Choreography:
    """Rings spread from the cranes' legs, the water glints, and geese pass high above."""
    rings = numbered("ring", map(_ripple, range(12, 48, 6)))
    glints = numbered("glint", (inked(Scene(32, 1).out < reach, WHITE) for reach in (4, 10, 16)))
    goose = numbered("goose", (each.repeat(2, axis=1) for each in distant_birds(11, WHITE)))
    pictures |= rings | glints | goose
    spreading = [*rings, "", "", ""]
    actors = [standing(spreading, at, 300, -at[0] * 100) for at in ((95, 177), (315, 173))]
    glinting = [*glints, "glint1", "glint0", "", ""]
    actors += [standing(glinting, at, 300, -500 * turn) for turn, at in enumerate(_GLINTS)]
    actors += [drifting(goose, (640, y), (-24, y), 200, done) for y, done in _GEESE]
    return Choreography(actors)


def title() -> Bank:
    scene = Painting(*PC88.size, PC88.pixel_height)
    scene.wash(1, gradient(scene.y / 150, "004 00f 80f f8f f88 ff8"))
    sun = scene.reach(168, 76, 138)
    _draw_outlined(scene, sun < 1, gradient((scene.y - 20) / 120, "f00 f00 f80"))
    for x, y, length in ((470, 92, 190), (40, 104, 110)):
        _draw_outlined(scene, scene.cloud(x, y, length, 3.2), gradient(scene.x / 640, "fff ff8"))
    hills = scene.ridge(136, 16, 150, 4)
    _draw_outlined(scene, hills > 0, gradient(hills / 22, "408 88f"))
    _draw_outlined(scene, scene.y > 150, gradient((scene.y - 150) / 50, "8ff 08f 00f"))
    scene.wash((scene.y > 152) & (scene.noise(40, 1, 3, 1) > 0.8), "fff")
    _draw_crane(scene, 40, 38, 146, turned=False)
    _draw_crane(scene, 262, 76, 104, turned=True)
    _draw_reeds(scene)

    word = logos.lettering("ISHIDO", 32, PC88.pixel_height, (12, 3))
    gilt = dithered(gradient(coordinates((40, 4))[1] / 36, "fff fff ff0 f80 f00"))
    logo = logos.logo(word, None, gilt, BLACK, 2)
    pictures = {"scene": dithered(scene.colours), "logo": logo}
    return Bank(pictures, DIGITAL, choreography=_motion(pictures))
