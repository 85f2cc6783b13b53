"""The MSX2 in SCREEN 5: 256x212 in 16 colours of three bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, MID, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import MessageStyle, Style, TitleStyle

COLOURS = ChosenColours(levels_of(3), count=16, for_board=6)
BASIC_BLUE = 7  # every board's sixth colour, which the machine wakes up in

MSX = Machine(
    name="msx",
    title="MSX2",
    order=100,
    card=Card(
        maker=tr_noop("Many makers"),
        limits=tr_noop("256×212 dots in 16 colours."),
        release=tr_noop("MSX Ishido from ASCII, 1990/91."),
    ),
    size=(256, 212),
    colours=COLOURS,
    layout=Layout(
        board=(4, 15),
        cell=(16, 21),
        touchstone=(220, 24),
        scoreboard=Rect(203, 62, 50, 70),
        pouch=Pouch(Rect(201, 137, 54, 50), first_mark=(212, 162), pitch=(3, 3), columns=11),
        status=Rect(0, 188, 256, 24),
        menus=Rect(0, 0, 256, 10),
        logo=(10, 6),
        title_menu=(200, 204),
        rulers=(194, 180),
        messages=(Rect(0, 188, 256, 24),),
    ),
    theme=Theme(
        paper=BASIC_BLUE, ink=WHITE, accent=ACCENT, faint=MID, chosen_paper=WHITE,
        chosen_ink=BASIC_BLUE, bar_paper=BLACK, bar_ink=PALE, title_paper=BASIC_BLUE,
        title_ink=ACCENT, message_paper=DEEP, message_ink=WHITE,
        button_ink=WHITE, chosen_button_ink=BASIC_BLUE,
    ),
    metrics=Metrics(row=10, button=14, pad=(2, 2), border=(5, 6), dialog=244, leading=1),
    style=Style(titles=TitleStyle.ON_THE_FRAME, messages=MessageStyle.STRIP, shadow=(3, 4)),
    stonesets=("ishido", "inner-shapes", "kamon"),
    colour_blind_sets=("ishido", "inner-shapes", "kamon"),
    boards=("indigo", "moss"),
    tube=True,
    dot_shape=0.875,
)  # fmt: skip
