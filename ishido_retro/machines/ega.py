"""IBM's EGA: 640x350 in 16 of 64 colours."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import LACQUER, Card, Layout, Machine, Metrics, Pouch
from ishido_retro.machines.style import Style, TitleStyle

COLOURS = ChosenColours(levels=(0x00, 0x55, 0xAA, 0xFF), count=16)
_THEMES = ("ishido", "inner-shapes", "chungfu", "magica", "ramses", "runes", "shaman", "gems")

EGA = Machine(
    name="ega",
    title="EGA",
    order=30,
    card=Card(
        maker=tr_noop("IBM"),
        limits=tr_noop("640×350 dots in 16 colours out of 64."),
        release=tr_noop("Ishido from Accolade, 1990."),
    ),
    size=(640, 350),
    colours=COLOURS,
    layout=Layout(
        board=(14, 27),
        cell=(40, 37),
        touchstone=(553, 37),
        scoreboard=Rect(524, 105, 96, 98),
        pouch=Pouch(Rect(512, 216, 120, 114), first_mark=(534, 273), pitch=(7, 7), columns=11),
        status=Rect(0, 334, 640, 16),
        menus=Rect(0, 0, 640, 16),
        logo=(250, 14),
        title_menu=(530, 338),
        rulers=(3, 17),
        messages=(Rect(507, 214, 132, 118), Rect(507, 95, 132, 237)),
    ),
    theme=LACQUER,
    metrics=Metrics(row=17, button=26, pad=(8, 2), border=(10, 10), dialog=440),
    style=Style(titles=TitleStyle.ON_THE_FRAME, shadow=(10, 7)),
    stonesets=_THEMES,
    colour_blind_sets=("ishido", "inner-shapes", "chungfu", "ramses", "runes", "shaman"),
    boards=_THEMES,
    tube=True,
    is_default=True,
    # On a smaller screen its rows would have to be blended, and VGA is shown pixel for pixel.
)
