"""IBM's CGA: 320x200 in any one colour and a fixed trio."""

from ishido_retro.graphics.colour_models import FixedColours
from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import DimStyle, MessageStyle, Style, TitleStyle

_TRIOS = ((2, 4, 6), (10, 12, 14), (3, 5, 7), (11, 13, 15), (3, 4, 7), (11, 12, 15))
_PALETTES = [(ground, *(RGBI[index] for index in trio)) for ground in RGBI for trio in _TRIOS]

CGA = Machine(
    name="cga",
    title="CGA",
    order=20,
    card=Card(
        maker=tr_noop("IBM"),
        limits=tr_noop("320×200 dots in four colours."),
        release=tr_noop("Ishido from Accolade, 1990."),
    ),
    size=(320, 200),
    colours=FixedColours(*_PALETTES),
    layout=Layout(
        board=(3, 11),
        cell=(20, 21),
        touchstone=(275, 20),
        scoreboard=Rect(252, 57, 64, 60),
        pouch=Pouch(Rect(249, 123, 70, 59), first_mark=(263, 150), pitch=(4, 4), columns=11),
        status=Rect(0, 182, 320, 18),
        menus=Rect(0, 0, 320, 9),
        logo=(10, 8),
        title_menu=(252, 197),
        rulers=(243, 174),
        messages=(Rect(0, 182, 320, 18),),
    ),
    theme=Theme(
        paper=0, ink=3, accent=1, faint=2, chosen_paper=1, chosen_ink=0,
        bar_paper=3, bar_ink=0, title_paper=0, title_ink=1,
        message_paper=3, message_ink=0,
        button_ink=3, chosen_button_ink=0,
    ),
    metrics=Metrics(row=10, button=15, pad=(2, 1), border=(6, 6), dialog=304, leading=1),
    style=Style(
        titles=TitleStyle.ON_THE_FRAME, messages=MessageStyle.STRIP, shadow=(4, 4),
        dimming=DimStyle.BARE,
    ),
    stonesets=("ishido", "inner-shapes", "chungfu", "magica", "ramses", "runes", "shaman"),
    colour_blind_sets=("ishido", "shaman"),
    boards=("basic", "inner-shapes"),
    tube=True,
)  # fmt: skip
