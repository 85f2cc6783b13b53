"""The Famicom Disk System: 256x240 in tiles, coloured a block of 16x16 at a time."""

from ishido_retro.graphics.colour_models import BlockColours
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, SpriteRoom, Theme
from ishido_retro.machines.style import (
    ChoiceStyle,
    DimStyle,
    MenuStyle,
    MessageStyle,
    Style,
    WindowStyle,
)

# Four brightnesses of a grey and twelve hues, worked out from the signal's voltages.
OFFERED = (
    0x000000, 0x4E4E4E,
    0x626262, 0x001FB2, 0x2404C8, 0x5200B2, 0x730076, 0x800024, 0x730B00,
    0x522800, 0x244400, 0x005700, 0x005C00, 0x005324, 0x003C76,
    0xABABAB, 0x1750FF, 0x552AFF, 0x9410FF, 0xC208C5, 0xD31655, 0xC23400,
    0x945B00, 0x558100, 0x179B00, 0x00A200, 0x009555, 0x0077C5,
    0xB8B8B8, 0x65A0FF, 0xA679FF, 0xE75EFF, 0xFF56FF, 0xFF64A6, 0xFF8332,
    0xE7AC00, 0xA6D300, 0x65EF00, 0x36F632, 0x24E9A6, 0x36C9FF,
    0xFFFFFF, 0xC1D9FF, 0xDBC9FF, 0xF6BEFF, 0xFFBBFF, 0xFFC1DB, 0xFFCDAD,
    0xF6DE8B, 0xDBED7E, 0xC1F88B, 0xAEFCAD, 0xA7F6DB, 0xAEE9FF,
)  # fmt: skip
COLOURS = BlockColours(OFFERED, tile=(8, 8), block=(16, 16))
WATER, GREY = COLOURS.board_slots

FDS = Machine(
    name="fds",
    title=tr_noop("Famicom Disk System"),
    nickname=tr_noop("Famicom"),
    order=80,
    card=Card(
        maker=tr_noop("Nintendo"),
        limits=tr_noop("256×240 dots in 25 colours."),
        release=tr_noop("Ishido from Hiro, 1990/91."),
    ),
    size=(256, 240),
    colours=COLOURS,
    layout=Layout(
        board=(32, 32),
        cell=(16, 16),
        touchstone=(184, 40),
        scoreboard=Rect(176, 72, 72, 96),
        pouch=Pouch(Rect(176, 184, 72, 40), first_mark=(180, 194), pitch=(6, 5), columns=11),
        status=Rect(0, 232, 256, 8),
        menus=Rect(216, 32, 40, 32),
        logo=(16, 16),
        title_menu=(192, 224),
        rulers=(24, 224),
        messages=(Rect(0, 0, 256, 32), Rect(160, 64, 96, 168)),
        captions=((Rect(184, 184, 48, 8), tr_noop("POUCH")),),
        upright=True,
    ),
    # Windows are black and white, which every block has, so they may lie anywhere.
    theme=Theme(
        paper=BLACK, ink=WHITE, accent=WHITE, faint=GREY, chosen_paper=WHITE, chosen_ink=BLACK,
        bar_paper=BLACK, bar_ink=WHITE, title_paper=BLACK, title_ink=WHITE,
        message_paper=BLACK, message_ink=WHITE,
        button_ink=WHITE, chosen_button_ink=WHITE, faint_clashes=True,
    ),
    metrics=Metrics(row=16, button=16, pad=(0, 0), border=(8, 8), dialog=256),
    style=Style(
        menus=MenuStyle.START,
        windows=WindowStyle.FULL_SCREEN,
        choice=ChoiceStyle.POINTED_AT,
        messages=MessageStyle.STRIP,
        dimming=DimStyle.BARE,
    ),
    sprites=SpriteRoom(in_all=64, on_a_line=8),
    stonesets=("ishido", "inner-shapes", "quest"),
    colour_blind_sets=("ishido", "inner-shapes"),
    boards=("stream",),
    tube=True,
    dot_shape=0.875,
)  # fmt: skip
