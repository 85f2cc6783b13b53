"""The puzzles, in chapters. A chapter's name is part of its puzzles' ids, and never changes."""

from functools import cache
from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.fields import Record

IN_A_LESSON = 3  # puzzles


class PuzzleChapter(NamedTuple):
    name: str
    title_message: str
    idea_message: str
    lessons: tuple[str, ...] = ()  # a tip for each, if it teaches several ideas in turn

    @property
    def title(self) -> str:
        return tr(self.title_message)

    @property
    def idea(self) -> str:
        """What the chapter teaches."""
        return tr(self.idea_message)


_CLOSING = tr_noop(
    "Find a square whose three neighbours match a stone to come. Then close its fourth side."
)
_TWINS = tr_noop(
    "Two stones of the very same kind are twins. A twin can match by colour or by symbol, "
    "whichever your 4-way is missing."
)
CHAPTERS = (
    PuzzleChapter(
        "basics",
        # Translators: a chapter's title has room for 8 letters, or 4 kana.
        tr_noop("Basics"),
        tr_noop("Start here. The board is nearly empty, and you learn one idea at a time."),
        (
            tr_noop(
                "A 4-way fills a square that has stones on all four sides. Two of them must match "
                "your stone's colour, and the other two its symbol."
            ),
            tr_noop(
                "Look at the stone to come: the 4-way is for that one. Put your first stone "
                "anywhere that it fits."
            ),
            _TWINS,
            _CLOSING,
        ),
    ),
    PuzzleChapter(
        "first",
        tr_noop("Spotting"),
        tr_noop(
            "The board is fuller now. Find each empty square with stones on all four sides, and "
            "see whether one of your stones fits it."
        ),
    ),
    PuzzleChapter("close", tr_noop("Closing"), _CLOSING),
    PuzzleChapter(
        "build",
        tr_noop("Building"),
        tr_noop(
            "Work back from the last stone. Find a square with two neighbours that match it, and "
            "add the other two."
        ),
    ),
    PuzzleChapter(
        "corner",
        tr_noop("Corners"),
        tr_noop(
            "The two squares beside a corner touch the same inner square. So one corner stone "
            "can start two sides of a 4-way."
        ),
    ),
    PuzzleChapter("twin", tr_noop("Twins"), _TWINS),
    PuzzleChapter(
        "step",
        tr_noop("Steps"),
        tr_noop(
            "The square that you need may have no neighbour yet. Put an earlier stone beside "
            "it, as a stepping stone."
        ),
    ),
    PuzzleChapter(
        "pair",
        tr_noop("Pairs"),
        tr_noop(
            "There are two 4-ways to make. Give each stone its job before you place the first."
        ),
    ),
    PuzzleChapter(
        "share",
        tr_noop("Sharing"),
        tr_noop(
            "One stone can be a side of two 4-ways. Look for two unfinished 4-ways that need the "
            "same empty square."
        ),
    ),
    PuzzleChapter(
        "rescue",
        tr_noop("Rescues"),
        tr_noop(
            "A stone to come fits nowhere. Make room for it with an earlier stone of the same "
            "colour or symbol."
        ),
    ),
    PuzzleChapter(
        "chain",
        tr_noop("Chains"),
        tr_noop(
            "One move is not enough to make room. Work back from the stone that fits nowhere: "
            "which stone does it need, and which does that one need?"
        ),
    ),
)
# By the lowest grade that earns each name.
_DIFFICULTIES = {
    1: tr_noop("Easy"),
    20: tr_noop("Medium"),
    100: tr_noop("Hard"),
    500: tr_noop("Very hard"),
}


class Puzzle(NamedTuple):
    chapter: PuzzleChapter
    number: int
    deal: int
    goal: int  # 4-ways; none in a rescue
    winning_lines: int
    lines: int
    solution: tuple[str, ...]
    moves: tuple[str, ...]  # from the deal to the position

    @property
    def id(self) -> str:
        return f"{self.chapter.name}-{self.number}"

    @property
    def tip(self) -> str:
        """What it teaches: its lesson, or else its chapter's idea."""
        lessons = self.chapter.lessons
        return tr(lessons[(self.number - 1) // IN_A_LESSON]) if lessons else self.chapter.idea

    @property
    def stone_count(self) -> int:
        return len(self.solution)

    @property
    def grade(self) -> int:
        """One line of play in so many reaches the goal."""
        return round(self.lines / self.winning_lines)

    @property
    def difficulty(self) -> str:
        """The grade as a word."""
        return tr(_DIFFICULTIES[max(least for least in _DIFFICULTIES if least <= self.grade)])


@cache
def puzzles_in(chapter: PuzzleChapter) -> tuple[Puzzle, ...]:
    from ishido_retro.play.puzzles.data import ROWS  # most runs never want it

    return tuple(_read(chapter, number, row) for number, row in enumerate(ROWS[chapter.name], 1))


def _read(chapter: PuzzleChapter, number: int, row: str) -> Puzzle:
    *figures, solution, moves = row.split(" ")
    deal, goal, winning, lines = map(int, figures)
    return Puzzle(chapter, number, deal, goal, winning, lines, _squares(solution), _squares(moves))


def _squares(text: str) -> tuple[str, ...]:
    return tuple(text[at : at + 2] for at in range(0, len(text), 2))


def all_puzzles() -> list[Puzzle]:
    return [puzzle for chapter in CHAPTERS for puzzle in puzzles_in(chapter)]


def puzzle_named(value: str) -> Puzzle:
    """Find a puzzle by its id, in any letter case."""
    meant = value.strip().lower()
    for puzzle in all_puzzles():
        if puzzle.id == meant:
            return puzzle
    for chapter in CHAPTERS:
        if meant.startswith(chapter.name):
            first, *_, last = puzzles_in(chapter)
            raise IshidoError(f"{quoted(value)} is not a puzzle ({first.id} to {last.id})")
    raise IshidoError(f"{quoted(value)} is not a puzzle, such as corner-3")


def puzzle_record(puzzle: Puzzle) -> Record:
    deal = Deal.numbered(puzzle.deal)
    return {
        "opening": deal.opening,
        "pouch": deal.pouch,
        "moves": list(puzzle.moves),
        "id": puzzle.id,
        "stones": puzzle.stone_count,
        "goal": puzzle.goal,
        "solution": list(puzzle.solution),
    }
