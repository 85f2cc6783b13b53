"""The Game Boy: 160x144 in four shades, darkest first."""

from ishido_retro.graphics.colour_models import FixedColours, Tint
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, SpriteRoom, Theme
from ishido_retro.machines.style import (
    ChoiceStyle,
    DimStyle,
    MenuStyle,
    MessageStyle,
    ScoreboardStyle,
    Style,
    WindowStyle,
)

GREENS = (0x0F380F, 0x3E6B33, 0x86A83A, 0xD2E08C)
GREYS = (0x181818, 0x5C5C58, 0xA4A49C, 0xE8E8E0)

GAMEBOY = Machine(
    name="gameboy",
    title=tr_noop("Game Boy"),
    order=10,
    card=Card(
        maker=tr_noop("Nintendo"),
        limits=tr_noop("160×144 dots in four shades."),
        release=tr_noop("Ishido from NEXOFT and ASCII, 1990/91."),
    ),
    size=(160, 144),
    colours=FixedColours(
        GREENS, tints=(Tint(tr_noop("Green"), GREENS), Tint(tr_noop("Pocket grey"), GREYS))
    ),
    layout=Layout(
        board=(0, 0),
        cell=(12, 16),
        touchstone=(147, 14),
        scoreboard=Rect(0, 128, 160, 16),
        pouch=Pouch(Rect(145, 32, 15, 96), first_mark=(147, 37), pitch=(3, 4), columns=3),
        status=Rect(0, 128, 160, 16),
        menus=Rect(145, 0, 15, 13),
        logo=(8, 4),
        title_menu=(118, 143),
        rulers=(143, 121),
        messages=(Rect(0, 128, 160, 16),),
    ),
    theme=Theme(
        paper=3, ink=0, accent=0, faint=2, chosen_paper=0, chosen_ink=3,
        bar_paper=0, bar_ink=3, title_paper=1, title_ink=3,
        message_paper=3, message_ink=0,
        button_ink=0, chosen_button_ink=0,
    ),
    metrics=Metrics(
        row=10, button=10, pad=(1, 1), border=(4, 4), dialog=160, proportional=("text",)
    ),
    style=Style(
        menus=MenuStyle.START,
        dimming=DimStyle.SHADED,
        scoreboard=ScoreboardStyle.STRIP,
        windows=WindowStyle.FULL_SCREEN,
        choice=ChoiceStyle.POINTED_AT,
        messages=MessageStyle.STRIP,
    ),
    sprites=SpriteRoom(in_all=40, on_a_line=10),
    stonesets=("pocket", "ishido", "inner-shapes"),
    colour_blind_sets=("pocket", "ishido", "inner-shapes"),
    boards=("pocket",),
    is_for_narrow_screens=True,
)  # fmt: skip
