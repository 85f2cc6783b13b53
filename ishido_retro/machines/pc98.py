"""NEC's PC-9801: 640x400 in 16 colours of four bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import BLACK, DEEP, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import LACQUER, Card, Layout, Machine, Metrics, Pouch
from ishido_retro.machines.style import MessageStyle, Style

COLOURS = ChosenColours(levels_of(4), count=16)

PC98 = Machine(
    name="pc98",
    title="PC-9801",
    nickname="PC-98",
    order=130,
    card=Card(
        maker=tr_noop("NEC"),
        limits=tr_noop("640×400 dots in 16 colours out of 4,096."),
        release=tr_noop("Ishido from ASCII, 1990/91."),
    ),
    size=(640, 400),
    colours=COLOURS,
    layout=Layout(
        board=(20, 32),
        cell=(36, 39),
        touchstone=(536, 54),
        scoreboard=Rect(494, 134, 120, 116),
        pouch=Pouch(Rect(484, 262, 140, 92), first_mark=(494, 272), pitch=(11, 12), columns=11),
        status=Rect(0, 360, 640, 40),
        menus=Rect(0, 0, 640, 18),
        logo=(372, 44),
        title_menu=(520, 380),
        rulers=(6, 21),
        messages=(Rect(0, 360, 640, 40),),
    ),
    theme=LACQUER._replace(
        chosen_paper=PALE, chosen_ink=DEEP, bar_paper=BLACK, bar_ink=PALE, title_paper=DEEP,
        message_paper=DEEP, message_ink=WHITE, chosen_button_ink=DEEP,
    ),
    metrics=Metrics(row=20, button=26, pad=(6, 2), border=(12, 10), dialog=456, leading=2),
    style=Style(messages=MessageStyle.STRIP),
    stonesets=("ishido", "inner-shapes", "shogi"),
    colour_blind_sets=("ishido", "inner-shapes", "shogi"),
    boards=("wisteria", "tea"),
    tube=True,
)  # fmt: skip
