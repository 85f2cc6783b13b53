"""NEC's PC-8801: 640x200 in eight colours, from which all others are dithered."""

from ishido_retro.graphics.colour_models import FixedColours
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import MessageStyle, Style, TitleStyle

# Of the 512 on offer, the eight that it starts with and that its pictures are known by.
DIGITAL = (0x000000, 0xFFFFFF, 0x0000FF, 0xFF0000, 0xFF00FF, 0x00FF00, 0x00FFFF, 0xFFFF00)
BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW = range(2, 8)

PC88 = Machine(
    name="pc88",
    title="PC-8801",
    nickname="PC-88",
    order=120,
    card=Card(
        maker=tr_noop("NEC"),
        limits=tr_noop("640×200 dots in eight colours."),
        release=tr_noop("Ishido from ASCII, 1990/91."),
    ),
    size=(640, 200),
    colours=FixedColours(DIGITAL),
    layout=Layout(
        board=(16, 15),
        cell=(40, 20),
        touchstone=(556, 20),
        scoreboard=Rect(528, 56, 96, 66),
        pouch=Pouch(Rect(516, 130, 120, 49), first_mark=(532, 138), pitch=(8, 6), columns=11),
        status=Rect(0, 180, 640, 20),
        menus=Rect(0, 0, 640, 10),
        logo=(300, 6),
        title_menu=(548, 192),
        rulers=(2, 172),
        messages=(Rect(0, 180, 640, 20),),
    ),
    theme=Theme(
        paper=BLACK, ink=WHITE, accent=CYAN, faint=RED, chosen_paper=YELLOW, chosen_ink=BLACK,
        bar_paper=BLACK, bar_ink=GREEN, title_paper=BLACK, title_ink=YELLOW,
        message_paper=BLUE, message_ink=WHITE,
        button_ink=WHITE, chosen_button_ink=BLACK,
    ),
    metrics=Metrics(row=10, button=14, pad=(8, 2), border=(12, 6), dialog=456, leading=2),
    style=Style(titles=TitleStyle.ON_THE_FRAME, messages=MessageStyle.STRIP),
    stonesets=("ishido", "inner-shapes", "hanafuda"),
    colour_blind_sets=("ishido", "inner-shapes"),
    boards=("gilt", "celadon"),
    tube=True,
    dot_shape=7 / 3,
)  # fmt: skip
