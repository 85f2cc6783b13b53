"""IBM's VGA: 640x480 in 16 colours of six bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import LACQUER, Card, Layout, Machine, Metrics, Pouch
from ishido_retro.machines.style import Style

COLOURS = ChosenColours(levels=tuple(level << 2 | level >> 4 for level in range(64)), count=16)

VGA = Machine(
    name="vga",
    title="VGA",
    order=40,
    card=Card(
        maker=tr_noop("IBM"),
        limits=tr_noop("640×480 dots in 16 colours out of 262,144."),
        release=tr_noop("Ishido from Accolade, 1990."),
    ),
    size=(640, 480),
    colours=COLOURS,
    layout=Layout(
        board=(14, 32),
        cell=(40, 52),
        touchstone=(553, 48),
        scoreboard=Rect(524, 146, 96, 126),
        pouch=Pouch(Rect(512, 294, 120, 160), first_mark=(534, 376), pitch=(7, 9), columns=11),
        status=Rect(0, 460, 640, 20),
        menus=Rect(0, 0, 640, 20),
        logo=(30, 24),
        title_menu=(520, 460),
        rulers=(3, 22),
        messages=(Rect(507, 286, 132, 172), Rect(507, 136, 132, 322)),
    ),
    theme=LACQUER,
    metrics=Metrics(row=22, button=32, pad=(10, 8), border=(8, 8), dialog=440),
    style=Style(shadow=(8, 8)),
    stonesets=("ishido", "inner-shapes", "chungfu", "egypt", "ginza"),
    colour_blind_sets=("ishido", "inner-shapes", "chungfu", "egypt", "ginza"),
    boards=("wood", "marble", "ebony", "oriental", "egyptian"),
)
