"""Cuts a game into the stretches that may be puzzles."""

from collections.abc import Iterator
from hashlib import shake_128
from typing import NamedTuple

from ishido_retro.engine.board import Board, copy
from ishido_retro.engine.deal import OPENING
from ishido_retro.engine.squares import SQUARES
from ishido_retro.play.puzzles.lines_of_play import LineOfPlay
from ishido_retro.play.rules.game import Game
from tools.puzzles.builder import choose_square

LENGTHS = range(2, 7)


class Stretch(NamedTuple):
    deal: int
    moves: tuple[int, ...]  # those before it
    board: Board
    stones: bytes

    @property
    def stones_at_end(self) -> int:
        return OPENING + len(self.moves) + len(self.stones)

    @property
    def homeless(self) -> list[int]:
        """Its stones that have no square when it begins."""
        return [stone for stone in self.stones if not self.board.legal_counts[stone]]


def _played(deal: int, most_stones: int) -> tuple[list[Board], list[int], set[int], bytes]:
    """The board before each move, the moves, the squares of the 4-ways, and the pouch."""
    game, boards, sites = Game(deal), [], set()
    moves: list[int] = []
    while not game.over and OPENING + len(moves) < most_stones:
        boards.append(Board())
        copy(game.state.board, boards[-1])
        luck = shake_128(f"{deal} {len(moves)}".encode()).digest(SQUARES)
        moves.append(choose_square(game, luck))
        if game.state.place(moves[-1], 0) == 4:
            sites.add(moves[-1])
    return boards, moves, sites, game.deal.stones[OPENING:]


def stretches_of(deal: int) -> Iterator[tuple[Stretch, LineOfPlay]]:
    """Each ends on a 4-way or on a homeless stone, and comes with what was played."""
    boards, moves, sites, pouch = _played(deal, SQUARES)
    for start, board in enumerate(boards):
        for end in (start + length for length in LENGTHS if start + length <= len(pouch)):
            ends_on_a_four_way = end <= len(moves) and moves[end - 1] in sites
            if ends_on_a_four_way or not board.legal_counts[pouch[end - 1]]:
                played = tuple(moves[start:end])
                line = LineOfPlay(played, tuple(filter(sites.__contains__, played)))
                yield Stretch(deal, tuple(moves[:start]), board, pouch[start:end]), line


def early_stretches_of(deal: int, most_stones: int) -> Iterator[Stretch]:
    """Each is two moves with a 4-way, and ends with at most so many stones on the board."""
    boards, moves, sites, pouch = _played(deal, most_stones)
    for start, board in enumerate(boards[:-1]):
        if sites.intersection(moves[start : start + 2]):
            yield Stretch(deal, tuple(moves[:start]), board, pouch[start : start + 2])
