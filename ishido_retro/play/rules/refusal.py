"""Why a square will not take the stone, in the game's own words."""

from typing import NamedTuple

from ishido_retro.engine.game import GameState
from ishido_retro.engine.squares import AROUND
from ishido_retro.engine.stones import EMPTY, RELATION, SAME_COLOUR, SAME_SYMBOL, STRANGER
from ishido_retro.language.messages import tr_noop
from ishido_retro.play.text.notation import SQUARE_NAMES

NEEDS = (
    tr_noop("No neighbours: a stone must touch another"),
    tr_noop("1 neighbour: it must match the colour or the symbol"),
    tr_noop("2 neighbours: one must match the colour, the other the symbol"),
    tr_noop("3 neighbours: two must match the colour and one the symbol, or the reverse"),
    tr_noop("4 neighbours: two must match the colour, the other two the symbol"),
)


class Refusal(NamedTuple):
    reason: str  # in English, for `tr` to translate
    at_fault: tuple[str, ...] = ()  # the neighbours to blame


def refusal(state: GameState, square: int) -> Refusal | None:
    if state.is_legal(square):
        return None
    if state.over:
        return Refusal(tr_noop("The game is over"))
    cells = state.board.cells
    if cells[square] != EMPTY:
        return Refusal(tr_noop("That square is taken"))
    relation = RELATION[state.stone()]
    strangers, colours, symbols = (
        tuple(SQUARE_NAMES[near] for near in AROUND[square] if relation[cells[near]] == sort)
        for sort in (STRANGER, SAME_COLOUR, SAME_SYMBOL)
    )
    # With no stranger, the fault lies with whichever side has too many.
    at_fault = strangers or max(colours, symbols, key=len)
    return Refusal(NEEDS[state.board.neighbours[square]], at_fault)
