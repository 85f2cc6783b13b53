"""The Amiga: 320x200 in 32 colours of four bits a channel, laid out as its Workbench is."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import MessageStyle, Style

COLOURS = ChosenColours(levels_of(4), count=32, for_board=12)
BLUE, ORANGE = DARK, ACCENT  # the Workbench's, on every board

AMIGA = Machine(
    name="amiga",
    title=tr_noop("Amiga"),
    order=110,
    card=Card(
        maker=tr_noop("Commodore"),
        limits=tr_noop("320×200 dots in 32 colours."),
        release=tr_noop("Ishido from Accolade, 1990."),
    ),
    size=(320, 200),
    colours=COLOURS,
    layout=Layout(
        board=(2, 20),
        cell=(20, 20),
        touchstone=(274, 24),
        scoreboard=Rect(250, 63, 66, 64),
        pouch=Pouch(Rect(247, 140, 72, 40), first_mark=(250, 143), pitch=(6, 6), columns=11),
        status=Rect(0, 182, 320, 18),
        menus=Rect(0, 0, 320, 9),
        logo=(14, 6),
        title_menu=(254, 190),
        rulers=(242, 175),
        messages=(Rect(0, 182, 320, 18),),
        captions=(
            (Rect(20, 10, 144, 9), tr_noop("The Way of Stones")),
            (Rect(262, 10, 36, 9), tr_noop("Next")),
            (Rect(262, 51, 44, 9), tr_noop("Score")),
            (Rect(262, 130, 44, 9), tr_noop("Pouch")),
        ),
    ),
    theme=Theme(
        paper=BLUE, ink=WHITE, accent=ORANGE, faint=MID, chosen_paper=ORANGE, chosen_ink=DEEP,
        bar_paper=WHITE, bar_ink=BLUE, title_paper=WHITE, title_ink=BLUE,
        message_paper=DEEP, message_ink=WHITE,
        button_ink=BLUE, chosen_button_ink=BLACK,
    ),
    metrics=Metrics(row=10, button=16, pad=(4, 3), border=(2, 1), dialog=304, leading=1),
    style=Style(messages=MessageStyle.STRIP),
    stonesets=("ishido", "inner-shapes", "marbles"),
    colour_blind_sets=("ishido", "inner-shapes", "marbles"),
    boards=("sandstone", "copper"),
    tube=True,
)  # fmt: skip
