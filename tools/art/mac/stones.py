"""The Macintosh's stones. A colour is a patterned rim round a clear field, or the reverse."""

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.mac import BLACK_AND_WHITE
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import Array, Bank, fill, grown, pattern, shrunk

CUTTER = Cutter(cell=(30, 35), body=(0, 0, 29, 34), shadow=(1, 1), symbol=(17, 18))
RIMS = {
    "white": ".", "black": "#", "grey": "#. .#", "lines": "# .", "bars": "#.",
    "dots": "#... .... ..#. ....", "slant": "##.. #..# ..## .##.", "checks": "##.. ##.. ..## ..##",
    "net": "### #.. #..", "stars": ".### #### ##.# ####", "zigzag": "#... .#.# ..#.",
}  # fmt: skip


def _faces(body: Array | None, field: Array, colours: str) -> tuple[list[Array], list[list[int]]]:
    """Each colour is a rim, and after a colon its field if that is black."""
    faces, inks = [], []
    for colour in colours.split():
        rim, _, dark = colour.partition(":")
        paper, ink = (BLACK, WHITE) if dark else (WHITE, BLACK)
        paint = pattern(RIMS[rim], BLACK, WHITE)
        face = CUTTER.flat(paint) if body is None else CUTTER.slab(body, paint, WHITE, BLACK, 0)
        if body is not None and rim in ("black", "stars"):
            face = CUTTER.slab(body, paint, WHITE, BLACK)
        fill(face, field, paper)
        if rim not in ("white", "black") and not dark:
            fill(face, grown(field) & ~field, BLACK)
        faces.append(face)
        inks.append([ink, BLACK, WHITE])
    return faces, inks


def _set(
    body: Array, field: Array, colours: str, names: str, pen: tuple[float, float], less: int = 0
) -> Bank:
    faces, inks = _faces(body, field, colours)
    glyphs = [CUTTER.inked(CUTTER.sign(name, pen, less)) for name in names.split()]
    return stoneset(faces, glyphs, inks, BLACK_AND_WHITE)


def _broken(breaks: tuple[str, ...], field: Array, colours: str, names: str) -> Bank:
    faces, inks = _faces(None, field, colours)
    glyphs = []
    for name, piece in zip(names.split(), breaks, strict=True):
        body = CUTTER.rounded(2, 2) & ~CUTTER.outline(piece)
        shape = CUTTER.shaping(body)
        fill(shape, shrunk(body, 2), CLEAR)
        glyphs.append(CUTTER.inked(CUTTER.sign(name, (2, 2), 2), over=shape))
    return stoneset(faces, glyphs, inks, BLACK_AND_WHITE)


_BREAKS = (
    "P 11 -1 5.6 -1 6.6 .8 8.2 1.2 8.8 2.8 11 3.8",
    "P -1 11 4.4 11 3.4 9.2 1.8 8.8 1.2 7.2 -1 6.2",
    "=P -1 -1 3 -1 1.8 1 -1 2.6",
    "=P -1 11 3 11 1.8 9 -1 7.4",
    "2P -1 -1 3.6 -1 2.4 .8 1 1.4 -1 3.2",
    "P 2.6 -1 4 1.2 5 .6 6 1.4 7.6 -1",
)


def stones() -> dict[str, Bank]:
    rounded = CUTTER.rounded
    oval, pebble = rounded(14.5, 16), rounded(9, 9)
    return {
        "ishido": _set(
            rounded(5, 5), rounded(4, 4, (5, 6)), "white black:dark grey black lines white:dark",
            "yin-yang knot lotus torii crescent trigram", (1.6, 1.6),
        ),
        "inner-shapes": _set(
            rounded(1, 1), rounded(1, 1, (4, 6)), "white black:dark grey bars lines white:dark",
            "frame circle triangle diamond heart star", (0.1, 0.1),
        ),
        "chungfu": _set(
            rounded(3, 3), rounded(1, 1, (2, 6)), "white black:dark black grey bars white:dark",
            "east south west north red-dragon green-dragon", (2, 1), less=-2,
        ),
        "magica": _set(
            oval, shrunk(oval, 5), "white black:dark white:dark black grey lines:dark",
            "mercury sulphur lead tin air iron", (1.3, 1.3), less=1,
        ),
        "ramses": _set(
            rounded(13, 12), rounded(7, 7, (5, 5)),
            "white black:dark lines black checks white:dark",
            "ankh eye sun-disc falcon scarab reed", (1.4, 1.4), less=1,
        ),
        "runes": _broken(
            cutting.CHIPS, rounded(3, 3, (6, 7)),
            "white black:dark dots grey:dark slant white:dark",
            "fehu uruz tiwaz sowilo othala gebo",
        ),
        "shaman": _set(
            pebble, shrunk(pebble, 5), "white black:dark zigzag black checks white:dark",
            "hand paw thunderbird dancer lightning turtle", (1.8, 1.8), less=1,
        ),
        "genesis": _broken(
            _BREAKS, rounded(8, 8, (5, 7)), "white black:dark lines black net white:dark",
            "light sea tree moon fish bird",
        ),
    }  # fmt: skip
