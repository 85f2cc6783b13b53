"""The first chapter: two stones on a nearly empty board, in lessons of one idea each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ishido_retro.play.puzzles.book import IN_A_LESSON
from tools.puzzles.ideas import IDEAS
from tools.puzzles.proving import Proof, prove
from tools.puzzles.stretches import early_stretches_of


class Lesson(NamedTuple):
    ideas: tuple[str, ...]  # all those that a solution uses
    turn: int  # the stone that makes the 4-way, from 0
    grades: range
    most_stones: int  # on the board, once it is solved


# In the order of their tips, in the book.
LESSONS = (
    Lesson(("first",), 0, range(3, 7), 18),
    Lesson(("first",), 1, range(7, 9), 20),
    Lesson(("first", "twin"), 0, range(9, 14), 20),
    Lesson(("close",), 1, range(14, 41), 20),
)
_MOST_STONES = max(lesson.most_stones for lesson in LESSONS)


def gather_basics(deals: Iterable[int]) -> list[Proof]:
    """The first that suit each lesson, one from a deal, from easy to hard."""
    found: dict[Lesson, list[Proof]] = {lesson: [] for lesson in LESSONS}
    for deal in deals:
        for lesson, proof in basics_in_deal(deal):
            # Left to chance, nearly every 4-way would be between the two stones in the middle.
            sites = [each.solutions[0].four_ways for each in found[lesson]]
            if len(sites) < IN_A_LESSON and proof.solutions[0].four_ways not in sites:
                found[lesson].append(proof)
                break
        if min(map(len, found.values())) == IN_A_LESSON:
            break
    return [each for proofs in found.values() for each in sorted(proofs, key=lambda p: -p.share)]


def basics_in_deal(deal: int) -> Iterator[tuple[Lesson, Proof]]:
    for stretch in early_stretches_of(deal, _MOST_STONES):
        if (proof := prove(stretch)) and proof.goal == 1:
            yield from ((lesson, proof) for lesson in LESSONS if _teaches(proof, lesson))


def _teaches(proof: Proof, lesson: Lesson) -> bool:
    stretch = proof.stretch
    return (
        round(1 / proof.share) in lesson.grades
        and stretch.stones_at_end <= lesson.most_stones
        and all(
            line.four_ways == (line.squares[lesson.turn],)
            and tuple(name for name, is_in in IDEAS.items() if is_in(stretch, line)) == lesson.ideas
            for line in proof.solutions
        )
    )
