"""The Commodore 128's 80-column screen: 80x25 cells, each of black and one RGBI colour."""

from ishido_retro.graphics.colour_models import CellColours
from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import DimStyle, HeldStyle, MessageStyle, Style, TitleStyle

C128 = Machine(
    name="c128",
    title=tr_noop("Commodore 128"),
    nickname="C128",
    order=60,
    card=Card(
        maker=tr_noop("Commodore"),
        limits=tr_noop("80×25 characters, each in one of 16 colours."),
        release=tr_noop("Ishuda, by Bob Cook, came on Loadstar 128."),
    ),
    size=(640, 200),
    colours=CellColours(RGBI, cell=(8, 8)),
    layout=Layout(
        board=(8, 16),
        cell=(40, 16),
        touchstone=(552, 24),
        scoreboard=Rect(520, 56, 104, 56),
        pouch=Pouch(Rect(504, 120, 136, 40), first_mark=(528, 128), pitch=(4, 8), columns=22),
        status=Rect(0, 192, 640, 8),
        menus=Rect(0, 0, 640, 8),
        logo=(96, 8),
        title_menu=(528, 192),
        rulers=(0, 8),
        messages=(Rect(0, 192, 640, 8), Rect(0, 184, 640, 16)),
        legend=Rect(0, 160, 640, 24),
        captions=(
            (Rect(544, 8, 56, 8), tr_noop("Next:")),
            (Rect(544, 120, 56, 8), tr_noop("Pouch")),
        ),
    ),
    theme=Theme(
        paper=0, ink=15, accent=14, faint=8, chosen_paper=11, chosen_ink=0,
        bar_paper=7, bar_ink=0, title_paper=0, title_ink=14,
        message_paper=7, message_ink=0,
        button_ink=15, chosen_button_ink=0,
    ),
    metrics=Metrics(row=8, button=16, pad=(8, 0), border=(8, 8), dialog=448),
    style=Style(
        titles=TitleStyle.ON_THE_FRAME, messages=MessageStyle.STRIP, held=HeldStyle.GHOSTED,
        dimming=DimStyle.BARE,
    ),
    stonesets=("ishuda",),
    colour_blind_sets=("ishuda",),
    boards=("ishuda",),
    tube=True,
)  # fmt: skip
