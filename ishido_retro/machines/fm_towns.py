"""Fujitsu's FM Towns: 640x480 in 256 colours of eight bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import COLOUR_LIMIT
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import Style

COLOURS = ChosenColours(levels_of(8), count=COLOUR_LIMIT, for_board=77)

FM_TOWNS = Machine(
    name="fm-towns",
    title="FM Towns",
    nickname="Towns",
    order=150,
    card=Card(
        maker=tr_noop("Fujitsu"),
        limits=tr_noop("640×480 dots in 256 colours out of 16 million."),
        release=tr_noop("Ishido from Fujitsu, 1990/91."),
    ),
    size=(640, 480),
    colours=COLOURS,
    layout=Layout(
        board=(20, 42),
        cell=(38, 49),
        touchstone=(549, 58),
        scoreboard=Rect(518, 160, 100, 128),
        pouch=Pouch(Rect(502, 318, 132, 132), first_mark=(524, 358), pitch=(8, 9), columns=11),
        status=Rect(0, 460, 640, 20),
        menus=Rect(0, 0, 640, 22),
        logo=(24, 16),
        title_menu=(552, 462),
        rulers=(7, 29),
        messages=(Rect(499, 306, 138, 151), Rect(499, 144, 138, 313)),
    ),
    theme=Theme(
        paper=PALE, ink=BLACK, accent=ACCENT, faint=MID, chosen_paper=DARK, chosen_ink=WHITE,
        bar_paper=DEEP, bar_ink=WHITE, title_paper=DARK, title_ink=WHITE,
        message_paper=PALE, message_ink=BLACK,
        button_ink=BLACK, chosen_button_ink=WHITE,
    ),
    metrics=Metrics(row=22, button=32, pad=(10, 8), border=(4, 4), dialog=440, leading=2),
    style=Style(shadow=(5, 5)),
    stonesets=("ishido", "inner-shapes", "seasons"),
    colour_blind_sets=("ishido", "inner-shapes", "seasons"),
    boards=("onyx", "moonstone"),
)  # fmt: skip
