"""The engine's bytes, and its speed over 20 positions of 33 moves."""

from collections.abc import Callable
from functools import partial
from statistics import mean
from timeit import repeat

from ishido_retro.engine.computer.player import Player
from ishido_retro.engine.game import GameState
from ishido_retro.play import Game, best_move
from ishido_retro.play.text.notation import square_index
from tools import plain_rules
from tools.footprint import bytes_in, table_bytes


def _mid_game(deal: int) -> Game:
    game = Game(deal)
    while game.left > 33 and not game.over:
        game.place(best_move(game, "adept"))
    return game


def _plain_count(game: Game) -> Callable[[], object]:
    board = plain_rules.board_of(game.stone_at)
    return partial(plain_rules.legal_squares, board, str(game.stone))


def _place_and_undo(game: Game) -> Callable[[], object]:
    state, square = game.state, square_index(game.legal_squares()[0])
    return lambda: state.place(square, 0) and state.undo()


def run() -> None:
    state = GameState()
    print(f"a game's state          {bytes_in(state):5} bytes of 512")
    print(f"with the computer's     {bytes_in(state, Player()):5} bytes of 4096")
    print(f"constant tables         {table_bytes():5} bytes of 16384")
    games = [game for game in map(_mid_game, range(20)) if not game.over]
    tasks: dict[str, Callable[[Game], Callable[[], object]]] = {
        "count legal squares": lambda game: game.state.count_legal,
        "the same, plain rules": _plain_count,
        "place and undo": _place_and_undo,
    }
    for name, task in tasks.items():
        seconds = mean(min(repeat(task(game), number=100, repeat=3)) / 100 for game in games)
        print(f"{name:22}{seconds * 1e6:7.2f} µs")
