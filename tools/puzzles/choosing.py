"""Gathers proved puzzles for each chapter, one from a deal, and picks them from easy to hard."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import pairwise

from tools.puzzles.ideas import IDEAS, RESCUES, chapter_of
from tools.puzzles.proving import Proof, prove
from tools.puzzles.stretches import LENGTHS, stretches_of

IN_A_CHAPTER = 12
_TO_PICK_FROM = 48
_LEAST_SHARE = Fraction(1, 1500)
_EASIEST = Fraction(1, 5)  # as a share of its lines, and as a chance
_MAY_YIELD_TO_GREED = "first"


def gather(deals: Iterable[int]) -> dict[str, list[Proof]]:
    """It stops as soon as every chapter can be filled."""
    found: dict[str, list[Proof]] = {chapter: [] for chapter in IDEAS}
    for deal in deals:
        wanted = [chapter for chapter in IDEAS if len(found[chapter]) < _TO_PICK_FROM]
        offers = list(puzzles_in_deal(deal, wanted))
        if offers:
            neediest = min((chapter for chapter, _ in offers), key=lambda each: len(found[each]))
            proofs = [proof for chapter, proof in offers if chapter == neediest]
            found[neediest].append(proofs[deal % len(proofs)])
        if min(map(len, found.values())) >= IN_A_CHAPTER:
            break
    return found


def puzzles_in_deal(deal: int, wanted: list[str]) -> Iterator[tuple[str, Proof]]:
    for stretch, played in stretches_of(deal):
        # What was played tells cheaply whether a search is worth its time.
        may_rescue = stretch.homeless and any(name in wanted for name in RESCUES)
        is_promising = may_rescue or chapter_of(stretch, [played]) in wanted
        if is_promising and (proof := prove(stretch)):
            chapter = chapter_of(stretch, proof.solutions)
            if chapter and chapter in wanted and _is_a_challenge(proof, chapter):
                yield chapter, proof


def _is_a_challenge(proof: Proof, chapter: str) -> bool:
    if proof.share < _LEAST_SHARE or max(proof.share, proof.chance) > _EASIEST:
        return False
    return chapter == _MAY_YIELD_TO_GREED or not proof.yields_to_greed


def pick(proofs: list[Proof]) -> list[Proof]:
    """From those that most lines solve to those that fewest do, and if it can, ever longer."""
    ranked = sorted(proofs, key=lambda proof: (-proof.share, len(proof.stretch.stones)))
    edges = [step * len(ranked) // IN_A_CHAPTER for step in range(IN_A_CHAPTER + 1)]
    return [
        _nearest(ranked[start:end], LENGTHS[step * len(LENGTHS) // (IN_A_CHAPTER + 1)])
        for step, (start, end) in enumerate(pairwise(edges))
    ]


def _nearest(proofs: list[Proof], length: int) -> Proof:
    return min(proofs, key=lambda proof: abs(len(proof.stretch.stones) - length))
