"""The pages of help. The stones in them are drawn in the player's own set."""

from collections.abc import Callable
from typing import NamedTuple

from ishido_retro import __version__
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.render import prose
from ishido_retro.ui.widgets.pages import Pages


class Chapter(NamedTuple):
    name: str  # what `--screen` calls it
    title_message: str
    paragraphs: Callable[[], list[str]]

    @property
    def title(self) -> str:
        return tr(self.title_message)


def read_chapter(app: App, chapter: Chapter) -> None:
    app.open(Pages(app, chapter.title, prose.markup("\n\n".join(chapter.paragraphs()))))


def _rules() -> list[str]:
    return [
        tr(
            "Each stone has one of six colours and one of six symbols, and there are two of each "
            "kind. Six stones start on the board. Place the other 66 as they come out of the "
            "pouch, one at a time."
        ),
        tr(
            "A stone goes on an empty square beside another stone, and must match all its "
            "neighbours. Diagonals do not count."
        ),
        # Translators: "# " opens a heading, and [A1] is drawn as a stone.
        tr("# One neighbour\nMatch its colour or its symbol.\n[A1][A4] or [A1][D1]"),
        tr("# Two neighbours\nMatch one by colour and the other by symbol.\n[A1][A2][B2]"),
        tr(
            "# Three neighbours\nMatch two by colour and one by symbol, or the reverse.\n"
            "[A2] fits among [A1][A5][B2]"
        ),
        tr(
            "# Four: a 4-way\nMatch two by colour and two by symbol. This is the best move.\n"
            "[A2] fits among [A1][A5][B2][D2]"
        ),
        tr("# Twins\nA neighbour of the very same kind counts as colour or as symbol, not both."),
        tr("# The end\nThe game ends when the pouch is empty, or when your stone fits nowhere."),
    ]


def _scorings() -> list[str]:
    return [
        tr(
            "Only the inner squares (the Within) earn points. The squares at the edge "
            "(the Beyond) earn none. There are four ways to score."
        ),
        tr(
            "# Modern\nA stone earns 1, 2, 4 or 8 points for one, two, three or four neighbours. "
            "Each 4-way also earns a bonus: first 25, then 50, 100, 200, 400, 600, 800, 1000, "
            "5000, 10000, 25000, and from then on 50000."
        ),
        tr(
            "# Doubling\nAs Modern, but each 4-way doubles the 1, 2, 4 and 8 points of every "
            "later move. Bonuses do not double."
        ),
        tr(
            "# Ishuda\nA stone earns 10, 25 or 50 points for one, two or three neighbours. The "
            "first 4-way earns 100, and each one after it twice as much, up to 25600."
        ),
        tr(
            "# Ancient\nThere are no points. Games that empty the pouch rank first. After that, "
            "more 4-ways is better, and then fewer stones left."
        ),
        tr(
            "# The end bonus\nExcept in Ancient, you earn 1000 points for placing every stone, "
            "500 if one is left, and 100 if two are."
        ),
    ]


def _strategy() -> list[str]:
    return [
        tr(
            "# Build a 4-way\nPick an empty square and a stone to put there later, such as [A2]. "
            "Surround the square with two stones of its colour and two of its symbol."
        ),
        tr(
            "Start where two stones touch corner to corner. [A1] and [B2] are half a 4-way "
            "already, for [A2] on one side and [B1] on the other."
        ),
        tr(
            "# Count the stones\nBuild only for a stone that is still in the pouch, and best for "
            'one with both copies there. "Stones to come", in the Move menu, lists them.'
        ),
        tr(
            '# Use the Move menu\n"What fits" shows the stones that can go on an empty square. '
            '"4-way sites" shows the 4-ways that you are building, and warns you before you '
            "spoil one, but it makes the game unranked."
        ),
        tr("# Use the edge\nPut a stone that helps no 4-way on the edge, out of the way."),
        tr(
            "# Leave room\nEleven kinds of stone fit a square with one neighbour, but at most two "
            "fit a square with two. Late in the game, keep a square for each stone to come."
        ),
    ]


def _controls() -> list[str]:
    return [
        tr(
            "# Mouse\nClick a square to place the stone. A right click goes back, and the wheel "
            "scrolls."
        ),
        tr(
            "# Touch\nTap a square to choose it, and again to place the stone. Very small buttons "
            "take two taps too."
        ),
        tr(
            "# Keyboard\nThe arrows move, and Enter or Space places the stone. Tab goes to the "
            "next square where it fits. Esc or F10 opens the menus."
        ),
        tr(
            "?  Count legal moves\nM  Show legal moves\nW  What fits\nL  Show matches\n"
            "T  Stones to come\nU, Ctrl+Z  Undo\nR, Ctrl+Y  Redo\nF  4-way sites\nH  Hint\nP  Peek"
        ),
        tr(
            "N  New game\nA  Same deal again\nS  Save\nO  Ask the Oracle\nJ  Journal\nD  Machine\n"
            "Alt+Enter  Fullscreen"
        ),
        tr(
            "# Gamepad\nThe D-pad moves, A places the stone, B goes back and Start opens the "
            "menus. The shoulder buttons go through the squares where the stone fits. X marks "
            "those squares, and Y shows the stones that match it."
        ),
        tr(
            "# In a review\nLeft and right step through the moves. Down goes to the next mistake, "
            "where you can try for a better square. Enter or A opens the chart, from which you "
            "can play again from that move."
        ),
    ]


def _about() -> list[str]:
    return [
        tr(
            "# Ishido Retro {version}\nAn unofficial remake of Ishido: The Way of Stones, designed "
            "by Michael Feinberg and programmed by Ian Gilman, with graphics by Brodie Lockard; "
            "and of Ishuda, by Bob Cook.",
            version=__version__,
        ),
        tr("Its code, pictures, sounds and Oracle readings are new, and under the MIT licence."),
    ]


GUIDE = (
    Chapter("rules", tr_noop("Rules"), _rules),
    Chapter("scorings", tr_noop("How to score"), _scorings),
    Chapter("strategy", tr_noop("Strategy"), _strategy),
    Chapter("controls", tr_noop("Controls"), _controls),
    Chapter("about", tr_noop("About"), _about),
)
