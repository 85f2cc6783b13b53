"""Plays the games that puzzles are cut from. It peeks at the pouch, and builds for what it sees.

It shares nothing with the computer player, so tuning that changes no puzzle.
"""

from typing import NamedTuple

from ishido_retro.engine.board import Board, any_neighbour, company
from ishido_retro.engine.squares import AROUND, OFF, SQUARES, WITHIN
from ishido_retro.engine.stones import COLOUR, EMPTY, RELATION, SAME_SYMBOL, STRANGER, SYMBOL, TWIN
from ishido_retro.play.rules.game import Game

_FORESIGHT = 16  # stones
_SITE_WORTH = (0, 1, 5, 14, 36)  # by its number of neighbours
_FOUR_WAY_WORTH = 60


class _Hope(NamedTuple):
    stone: int
    colours_before: int  # how many stones of its colour come before it
    symbols_before: int


def choose_square(game: Game, luck: bytes) -> int:
    """`luck` has a number for each square, which breaks ties."""
    board, stone = game.state.board, game.state.stone()
    hopes = _hopes(game.board.pouch_order[:_FORESIGHT])

    def gain(square: int) -> tuple[int, int]:
        sites = [at for at in AROUND[square] if at != OFF and board.cells[at] == EMPTY]
        before = sum(_worth(board, at, hopes) for at in (square, *sites))
        board.cells[square] = stone
        after = sum(_worth(board, at, hopes, more_sides=1) for at in sites)
        board.cells[square] = EMPTY
        return after - before + _FOUR_WAY_WORTH * (board.neighbours[square] == 4), luck[square]

    return max(filter(game.state.is_legal, range(SQUARES)), key=gain)


def _hopes(coming: bytes) -> list[_Hope]:
    colours, symbols, hopes = [0] * 6, [0] * 6, []
    for stone in coming:
        hopes.append(_Hope(stone, colours[COLOUR[stone]], symbols[SYMBOL[stone]]))
        colours[COLOUR[stone]] += 1
        symbols[SYMBOL[stone]] += 1
    return hopes


def _worth(board: Board, site: int, hopes: list[_Hope], more_sides: int = 0) -> int:
    """Nothing, unless the stones to come can finish it."""
    sides = board.neighbours[site] + more_sides
    if not (sides and WITHIN[site]):
        return 0
    kinship = RELATION[any_neighbour(board, site)]
    for stone, more_colours, more_symbols in hopes:
        if kinship[stone] != STRANGER and (around := company(board, site, stone)) < STRANGER:
            symbols, colours = divmod(around % TWIN, SAME_SYMBOL)
            can_come = min(2 - colours, more_colours) + min(2 - symbols, more_symbols)
            if max(colours, symbols) <= 2 and sides + can_come >= 4:
                return _SITE_WORTH[sides]
    return 0
