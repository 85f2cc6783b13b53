"""The learned tables: what each is indexed by, and where it starts among a phase's entries."""

from array import array

from ..fixed import WORTH_BITS
from ..widths import Byte, SignedWord, Word
from .learned import LEARNED
from .survey import Survey

PHASE_STARTS = bytes((0, 4, 10, 21, 39))  # the fewest stones to come in each

# Each table's axes, slowest first. Those marked "times" are multiplied by a Q10 number.
AXES = (
    bytes((2, 6, 3, 4, 3)),  # lattice, state, own chance, best chance beside, diagonal neighbours
    bytes((48, 3)),  # square, folded by a half turn; untouched, open or the rest
    bytes((51, 2, 3)),  # shape of the eight squares round it, lattice, own chance
    bytes((3, 2, 13, 4)),  # untouched or open; lattice; states of the gaps; best chance beside
    bytes((4, 2, 7, 4)),  # neighbours, copies, chance, place
    bytes((4, 2, 5, 4)),  # neighbours, copies, suppliers of the scarcest gap, place; times chance
    bytes((2, 3, 5, 3, 2)),  # in line, relation, fillers, crowding, ripe; times the lesser chance
    bytes((2, 7, 4, 3)),  # copies, legal squares, harmless squares, best claim
    bytes((2,)),  # copies; times the lesser of two claims on one stone
    bytes((1,)),  # times the chance that the next stone has no square
    bytes((6, 4, 3)),  # state, best chance beside, untouched squares beside
)


def _start_of(table: int) -> int:
    start = 0
    for axes in AXES[:table]:
        size = 1
        for length in axes:
            size *= length
        start += size
    return start


SQUARE = _start_of(0)
PLACE = _start_of(1)
SHAPE = _start_of(2)
OUTLOOK = _start_of(3)
SITE = _start_of(4)
SLOPE = _start_of(5)
PAIR = _start_of(6)
STONE = _start_of(7)
SECOND_CLAIM = _start_of(8)
STUCK = _start_of(9)
BEYOND = _start_of(10)
PHASE_SIZE = _start_of(len(AXES))

# Q10, by byte. Its steps are fine near 0, and reach 8 four-ways at the ends.
WORTHS = array("h", [step + step * step * step // 256 for step in range(-128, 128)])


def enter_phase(survey: Survey, to_come: Byte) -> None:
    phase: Byte = len(PHASE_STARTS) - 1
    while PHASE_STARTS[phase] > to_come:
        phase -= 1
    survey.phase[0] = phase * PHASE_SIZE


def entry(survey: Survey, index: Word) -> SignedWord:
    return WORTHS[LEARNED[survey.phase[0] + index]]


def entry_times(survey: Survey, index: Word, share: Word) -> SignedWord:
    return WORTHS[LEARNED[survey.phase[0] + index]] * share >> WORTH_BITS
