"""The tuner rewires the engine, so it runs in a process of its own."""

import json
import os
import subprocess
import sys

import pytest

from ishido_retro.engine.computer import learned, weights
from ishido_retro.play import Deal, Game
from ishido_retro.play.coach.computer import Thought
from tests.games import ROOT

SHORT_RUN = """
import json, sys
import numpy as np
from ishido_retro.engine.computer.learned import LEARNED
from tools.tuning import arena, learning, practice
from tools.tuning.__main__ import tables_source

styles = json.loads(sys.argv[1])
deals = arena.shuffled_deals(np.random.default_rng(0), 300)
first, again, other = (learning.learn(2400, seed) for seed in (1, 1, 2))
blank, luck = np.zeros(len(LEARNED)), np.random.default_rng(0).random((300, 66))
lesson = practice.practise(deals, luck, blank, blank, np.linspace(5, 0, 66))
results = arena.play(deals[:4], learning.worths_of(LEARNED), [[style] * 2 for style in styles])

def four_ways(worths):
    return int(arena.play(deals, worths, [[practice.STYLE] * 2] * 2)[:, :2].sum())

print(json.dumps({
    "deals": deals[:4].tolist(),
    "results": results.tolist(),
    "tables": [each.hex() for each in (first, again, other)],
    "four_ways": [four_ways(step * np.tanh(lesson.player / 10)) for step in (-5, 0, 5)],
    "source": tables_source(LEARNED),
}))
"""
STYLES = [list(weights.ALONE[1]), list(weights.MASTER_RIVAL[0])]


@pytest.fixture(scope="module")
def run():
    command = [sys.executable, "-c", SHORT_RUN, json.dumps(STYLES)]
    checking = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=checking))


def test_its_games_and_scores_are_the_engines(run):
    for stones, result in zip(run["deals"], run["results"], strict=True):
        game = Game(Deal(bytes(stones)))
        while not game.over:
            seat = len(game.moves) % 2
            game.place(Thought(game, STYLES[seat]).finish(), seat)
        four_ways, scores = ([*map(of, (0, 1))] for of in (game.four_ways_of, game.score_of))
        assert [*four_ways, *scores, game.left] == result


def test_a_seed_gives_the_same_tables_again(run):
    first, again, other = run["tables"]
    assert first == again != other


def test_a_step_up_its_gradient_plays_better_and_a_step_down_worse(run):
    assert run["four_ways"] == sorted(set(run["four_ways"]))


def test_it_writes_the_tables_as_they_ship(run):
    with open(learned.__file__) as shipped:
        assert run["source"] == shipped.read()
