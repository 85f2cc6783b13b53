"""The puzzles, in chapters. A chapter's name is part of its puzzles' ids, and never changes."""

from functools import cache
from typing import NamedTuple

from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.fields import Record


class PuzzleChapter(NamedTuple):
    name: str
    title: str
    lesson: str


CHAPTERS = (
    PuzzleChapter(
        "first",
        "Basics",
        "A 4-way fills a square that is closed on all four sides. Two neighbours must share the "
        "stone's colour, and the other two its symbol.",
    ),
    PuzzleChapter(
        "close",
        "Closing",
        "Find a square with three sides that suit a stone to come. Close its fourth side with the "
        "colour or the symbol that it lacks.",
    ),
    PuzzleChapter(
        "build",
        "Building",
        "Work back from the last stone. Find a square with two sides that suit it, and give it "
        "the other two.",
    ),
    PuzzleChapter(
        "corner",
        "Corners",
        "Both squares beside a corner touch the light square inside it. So one corner stone can "
        "start two sides of a 4-way.",
    ),
    PuzzleChapter(
        "twin",
        "Twins",
        "A stone's twin may count as its colour or as its symbol. Beside a 4-way, it is whichever "
        "one you lack.",
    ),
    PuzzleChapter(
        "step",
        "Steps",
        "The side that you need may touch no stone yet. Lay an earlier stone as a step, and reach "
        "it from there.",
    ),
    PuzzleChapter(
        "pair",
        "Pairs",
        "There are two 4-ways to make. Give each stone its job before you place the first.",
    ),
    PuzzleChapter(
        "share",
        "Sharing",
        "One stone can be a side of two 4-ways. Look for two unfinished squares with the same "
        "open side.",
    ),
    PuzzleChapter(
        "rescue",
        "Rescues",
        "A stone to come has nowhere to go. Open a square for it with one that shares its colour "
        "or its symbol.",
    ),
    PuzzleChapter(
        "chain",
        "Chains",
        "One new square is not enough. Work back from the stone in trouble: what does it need, "
        "and what does that need?",
    ),
)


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
    def stone_count(self) -> int:
        return len(self.solution)

    @property
    def grade(self) -> int:
        """One line of play in so many reaches the goal."""
        return round(self.lines / self.winning_lines)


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
    """By its id, in any letter case."""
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
