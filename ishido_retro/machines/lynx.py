"""The Atari Lynx: 160x102 in 16 colours of four bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import DimStyle, MenuStyle, ScoreboardStyle, Style, WindowStyle

COLOURS = ChosenColours(levels_of(4), count=16, for_board=6)
RIDGE = 7  # the board's sixth colour: the lit side of a sunken square

LYNX = Machine(
    name="lynx",
    title=tr_noop("Lynx"),
    order=70,
    card=Card(
        maker=tr_noop("Atari"),
        limits=tr_noop("160×102 dots in 16 colours."),
        release=tr_noop("Ishido from Atari, 1990/91."),
    ),
    size=(160, 102),
    colours=COLOURS,
    layout=Layout(
        board=(2, 2),
        cell=(10, 12),
        touchstone=(129, 5),
        scoreboard=Rect(126, 24, 32, 49),
        pouch=Pouch(Rect(124, 76, 36, 26), first_mark=(126, 82), pitch=(3, 3), columns=11),
        status=Rect(0, 95, 160, 7),
        menus=Rect(144, 0, 16, 22),
        logo=(1, 1),
        title_menu=(128, 95),
        rulers=(122, 2),
        lists=(Rect(124, 76, 36, 26), Rect(124, 23, 36, 53)),
        clock_bar=Rect(126, 77, 32, 3),
    ),
    theme=Theme(
        paper=DEEP, ink=WHITE, accent=ACCENT, faint=RIDGE, chosen_paper=ACCENT, chosen_ink=BLACK,
        bar_paper=BLACK, bar_ink=PALE, title_paper=BLACK, title_ink=ACCENT,
        message_paper=DEEP, message_ink=WHITE,
        button_ink=WHITE, chosen_button_ink=BLACK,
    ),
    metrics=Metrics(
        row=8, button=10, pad=(1, 1), border=(2, 2), dialog=160, proportional=("text", "heading")
    ),
    style=Style(
        menus=MenuStyle.START, scoreboard=ScoreboardStyle.SLIM, windows=WindowStyle.FULL_SCREEN,
        dimming=DimStyle.BARE,
    ),
    stonesets=("ishido", "inner-shapes", "arcade"),
    colour_blind_sets=("ishido", "inner-shapes", "arcade"),
    boards=("slate",),
)  # fmt: skip
