"""Sega's Genesis: 320x224 in two planes of tiles, each tile in one of four palettes."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DEEP, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import LACQUER, Card, Layout, Machine, Metrics, Pouch, SpriteRoom
from ishido_retro.machines.style import ChoiceStyle, MenuStyle, MessageStyle, Style

# Beside black and white, 14 each for the board and its windows, the scenery and the stones.
COLOURS = ChosenColours(levels=(0, 52, 87, 116, 144, 172, 206, 255), count=44, for_board=28)

GENESIS = Machine(
    name="genesis",
    title=tr_noop("Genesis"),
    order=90,
    card=Card(
        maker=tr_noop("Sega"),
        limits=tr_noop("320×224 dots in 61 colours."),
        release=tr_noop("Ishido from Accolade, 1990."),
    ),
    size=(320, 224),
    colours=COLOURS,
    layout=Layout(
        board=(16, 8),
        cell=(16, 24),
        touchstone=(240, 24),
        scoreboard=Rect(232, 72, 72, 72),
        pouch=Pouch(Rect(224, 152, 88, 56), first_mark=(235, 162), pitch=(6, 6), columns=11),
        status=Rect(0, 208, 320, 16),
        menus=Rect(280, 16, 32, 32),
        logo=(24, 14),
        title_menu=(250, 216),
        rulers=(8, 0),
        messages=(Rect(0, 208, 320, 16), Rect(0, 200, 320, 24)),
    ),
    theme=LACQUER._replace(
        bar_paper=BLACK, bar_ink=PALE, title_paper=DEEP, message_paper=DEEP, message_ink=WHITE,
        chosen_button_ink=ACCENT,
    ),
    metrics=Metrics(row=13, button=14, pad=(1, 1), border=(8, 8), dialog=304, leading=2),
    style=Style(
        menus=MenuStyle.START, choice=ChoiceStyle.POINTED_AT, messages=MessageStyle.STRIP
    ),
    sprites=SpriteRoom(in_all=80, on_a_line=20),
    stonesets=("ishido", "inner-shapes", "elements"),
    colour_blind_sets=("ishido", "inner-shapes", "elements"),
    boards=("falls", "dusk"),
    tube=True,
    dot_shape=35 / 32,
)  # fmt: skip
