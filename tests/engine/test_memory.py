import gc
import tracemalloc
from array import array

import pytest

from ishido_retro import engine
from ishido_retro.engine.computer import weights
from ishido_retro.engine.computer.features import FORESIGHT
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.engine.game import GameState
from ishido_retro.play import SCORINGS, Game
from ishido_retro.play.text.notation import square_index
from tests.games import emptying_moves, played
from tools.footprint import bytes_in, table_bytes


def traced(work):
    """The bytes left behind, and the peak, once the interpreter has warmed to the code."""
    for _ in range(3):
        work()
    gc.collect()
    tracemalloc.start()
    try:
        work()
        peak = tracemalloc.get_traced_memory()[1]
        gc.collect()  # empties the interpreter's own stock of spare tuples
        kept = tracemalloc.take_snapshot().filter_traces(
            [tracemalloc.Filter(True, f"{engine.__path__[0]}*")]
        )
        return sum(trace.size for trace in kept.traces), peak
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def whole_game():
    return bytes(map(square_index, emptying_moves()))


@pytest.mark.parametrize("scoring", SCORINGS)
def test_testing_counting_placing_and_undoing_allocate_nothing(whole_game, scoring):
    state = Game(0, scoring).state

    def play_and_take_back():
        while state.count_legal():
            square = 0
            while square < 96:
                state.is_legal(square)
                square += 1
            state.place(whole_game[state.placed], state.placed % 2)
        while state.undo():
            pass

    assert traced(play_and_take_back) == (0, 0)


def test_the_measure_sees_an_allocation():
    kept = []
    assert min(traced(lambda: kept.append(GameState()))) > 96


def test_dealing_and_thinking_leave_nothing_behind():
    state, player, late = GameState(), Player(), played(0, 58).game.state
    foreseeing = array("h", weights.ALONE[-1])
    foreseeing[FORESIGHT] = 30_000

    def deal_and_think():
        state.deal(999_999_999, 1)
        for game, style in ((state, weights.ALONE[0]), (late, foreseeing)):
            player.begin(game, style)
            while player.think() == THINKING:
                pass

    assert traced(deal_and_think)[0] == 0


def test_the_engine_keeps_to_its_budget():
    state = GameState()
    assert 96 + 72 < bytes_in(state) <= 512
    assert bytes_in(state) + 1024 < bytes_in(state, Player()) <= 4096
    assert 36 * 37 < table_bytes() <= 16384


@pytest.mark.parametrize("stray", [[1], 0.5, "text", array("i", [0]), 1 << 16])
def test_the_walk_refuses_what_the_engine_may_not_hold(stray):
    state = GameState()
    state.board.stray = stray
    with pytest.raises(TypeError):
        bytes_in(state)
