"""Sharp's X68000: 512x512 in 256 colours of five bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import BLACK, DEEP, MID, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import COLOUR_LIMIT
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import LACQUER, Card, Layout, Machine, Metrics, Pouch
from ishido_retro.machines.style import Style

COLOURS = ChosenColours(levels_of(5), count=COLOUR_LIMIT, for_board=77)

X68000 = Machine(
    name="x68000",
    title="X68000",
    order=140,
    card=Card(
        maker=tr_noop("Sharp"),
        limits=tr_noop("512×512 dots in 256 colours."),
        release=tr_noop("Ishido from ASCII, 1990/91."),
    ),
    size=(512, 512),
    colours=COLOURS,
    layout=Layout(
        board=(16, 42),
        cell=(30, 50),
        touchstone=(436, 56),
        scoreboard=Rect(403, 158, 96, 132),
        pouch=Pouch(Rect(394, 318, 114, 152), first_mark=(407, 346), pitch=(8, 16), columns=11),
        status=Rect(0, 476, 512, 36),
        menus=Rect(0, 0, 512, 22),
        logo=(34, 22),
        title_menu=(420, 490),
        rulers=(5, 28),
        messages=(Rect(391, 314, 120, 161), Rect(391, 144, 120, 331)),
    ),
    theme=LACQUER._replace(
        bar_paper=BLACK, bar_ink=PALE, title_paper=MID, title_ink=WHITE,
        message_paper=DEEP, message_ink=WHITE,
    ),
    metrics=Metrics(row=24, button=36, pad=(8, 10), border=(5, 6), dialog=400, leading=2),
    style=Style(shadow=(6, 8)),
    stonesets=("ishido", "inner-shapes", "relics"),
    colour_blind_sets=("ishido", "inner-shapes", "relics"),
    boards=("siena", "serpentine"),
    tube=True,
)  # fmt: skip
