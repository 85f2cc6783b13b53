"""Where a score comes from. The engine does the counting, so these cannot disagree with it."""

from functools import cache
from typing import NamedTuple

from ishido_retro.engine.scoring import Tally
from ishido_retro.engine.squares import AROUND, WITHIN
from ishido_retro.play.rules.game import Game, points_in
from ishido_retro.play.rules.scorings import SCORING_BY_NAME


class Sum(NamedTuple):
    """One seat's score in its parts."""

    stones: int
    four_ways: int
    end_bonus: int


@cache
def move_worth(scoring: str, neighbours: int, four_ways_before: int) -> int:
    tally = Tally()
    tally.four_ways = four_ways_before
    tally.count_move(SCORING_BY_NAME[scoring].engine_code, neighbours, 1)
    return points_in(tally)


def next_four_way(game: Game, seat: int) -> int:
    return move_worth(game.scoring, 4, game.four_ways_of(seat))


def last_move_earned(game: Game) -> int:
    """Return the points for the last move, without any end bonus."""
    state, square = game.state, game.board.last_square
    if square is None or not WITHIN[square]:
        return 0
    neighbours = game.board.neighbour_count(square)
    four_ways = game.four_ways_of(state.seat_of(state.placed - 1))
    return move_worth(game.scoring, neighbours, four_ways - (neighbours == 4))


def sum_of(game: Game, seat: int) -> Sum:
    state, taken = game.state, set(game.board.stones)
    stones = four_way_points = 0
    four_ways = game.four_ways_of(seat)
    for move in reversed(range(state.placed)):
        square = state.square_of(move)
        taken.remove(square)
        neighbours = len(taken.intersection(AROUND[square]))
        if state.seat_of(move) != seat or not WITHIN[square]:
            continue
        if neighbours == 4:
            four_ways -= 1
            four_way_points += move_worth(game.scoring, 4, four_ways)
        else:
            stones += move_worth(game.scoring, neighbours, four_ways)
    return Sum(stones, four_way_points, game.score_of(seat) - stones - four_way_points)
