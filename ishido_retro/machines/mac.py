"""The Macintosh: 512x342 in black and white."""

from ishido_retro.graphics.colour_models import FixedColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import DisabledStyle, Style

BLACK_AND_WHITE = (0x000000, 0xFFFFFF)
_SETS = ("ishido", "inner-shapes", "chungfu", "magica", "ramses", "runes", "shaman", "genesis")

MAC = Machine(
    name="mac",
    title="Macintosh",
    nickname="Mac",
    order=50,
    card=Card(
        maker=tr_noop("Apple"),
        limits=tr_noop("512×342 dots, each black or white."),
        release=tr_noop(
            "Mac Ishido from Software Resources International, 1989."
        ),
    ),
    size=(512, 342),
    colours=FixedColours(BLACK_AND_WHITE),
    layout=Layout(
        board=(9, 41),
        cell=(30, 35),
        touchstone=(428, 53),
        scoreboard=Rect(390, 123, 104, 91),
        pouch=Pouch(Rect(382, 236, 120, 86), first_mark=(410, 277), pitch=(6, 6), columns=11),
        status=Rect(0, 327, 512, 15),
        menus=Rect(0, 0, 512, 19),
        logo=(140, 12),
        title_menu=(430, 332),
        rulers=(0, 319),
        messages=(Rect(381, 218, 123, 106), Rect(381, 104, 123, 220)),
        captions=(
            (Rect(129, 24, 120, 16), tr_noop("The Way of Stones")),
            (Rect(402, 24, 80, 16), tr_noop("Next stone")),
            (Rect(420, 106, 44, 16), tr_noop("Score")),
            (Rect(418, 219, 48, 16), tr_noop("Pouch")),
        ),
    ),
    theme=Theme(
        paper=1, ink=0, accent=0, faint=0, chosen_paper=0, chosen_ink=1,
        bar_paper=1, bar_ink=0, title_paper=1, title_ink=0,
        message_paper=1, message_ink=0,
        button_ink=0, chosen_button_ink=0,
    ),
    metrics=Metrics(
        row=17, button=28, pad=(10, 6), border=(2, 2), dialog=340,
        proportional=("text", "heading"),
    ),
    style=Style(disabled=DisabledStyle.DITHERED, bold_menus=True, title_rule=1),
    stonesets=_SETS,
    colour_blind_sets=_SETS,
    boards=("grey", "weave", "bricks", "waves", "bamboo", "pebbles"),
)  # fmt: skip
