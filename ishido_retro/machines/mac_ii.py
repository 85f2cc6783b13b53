"""The Macintosh II: 640x480 in 256 colours of eight bits a channel."""

from ishido_retro.graphics.colour_models import ChosenColours
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, MID, PALE, WHITE, levels_of
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import COLOUR_LIMIT
from ishido_retro.language.messages import tr_noop
from ishido_retro.machines.machine import Card, Layout, Machine, Metrics, Pouch, Theme
from ishido_retro.machines.style import Style

COLOURS = ChosenColours(levels_of(8), count=COLOUR_LIMIT, for_board=77)

MAC_II = Machine(
    name="mac-ii",
    title="Macintosh II",
    nickname="Mac II",
    order=160,
    card=Card(
        maker=tr_noop("Apple"),
        limits=tr_noop("640×480 dots in 256 colours out of 16 million."),
        release=tr_noop(
            "Mac Ishido from Software Resources International, 1989."
        ),
    ),
    size=(640, 480),
    colours=COLOURS,
    layout=Layout(
        board=(21, 61),
        cell=(38, 47),
        touchstone=(548, 66),
        scoreboard=Rect(510, 164, 114, 120),
        pouch=Pouch(Rect(502, 318, 130, 131), first_mark=(524, 382), pitch=(8, 8), columns=11),
        status=Rect(0, 462, 640, 18),
        menus=Rect(0, 0, 640, 20),
        logo=(180, 20),
        title_menu=(548, 460),
        rulers=(10, 50),
        messages=(Rect(501, 298, 133, 154), Rect(501, 142, 133, 310)),
        captions=(
            (Rect(179, 32, 140, 15), tr_noop("The Way of Stones")),
            (Rect(525, 32, 88, 15), tr_noop("Next stone")),
            (Rect(543, 145, 48, 15), tr_noop("Score")),
            (Rect(540, 301, 54, 15), tr_noop("Pouch")),
        ),
    ),
    theme=Theme(
        paper=WHITE, ink=BLACK, accent=ACCENT, faint=MID, chosen_paper=DARK, chosen_ink=WHITE,
        bar_paper=WHITE, bar_ink=BLACK, title_paper=PALE, title_ink=BLACK,
        message_paper=WHITE, message_ink=BLACK,
        button_ink=BLACK, chosen_button_ink=BLACK,
    ),
    metrics=Metrics(
        row=19, button=32, pad=(12, 8), border=(2, 2), dialog=400, leading=1,
        proportional=("text", "heading"),
    ),
    style=Style(bold_menus=True, title_rule=2),
    stonesets=(
        "ishido", "inner-shapes", "chungfu", "magica", "ramses", "runes", "shaman", "genesis"
    ),
    colour_blind_sets=("ishido", "inner-shapes", "chungfu", "ramses", "runes", "shaman", "genesis"),
    boards=("carrara", "maple", "slate"),
)  # fmt: skip
