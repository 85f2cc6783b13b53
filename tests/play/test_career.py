"""Par, averages and ranks."""

import pytest

from ishido_retro.play.coach.computer import best_move
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.keeping.career import Form, scores_in, trend
from ishido_retro.play.keeping.events import Happening
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE
from ishido_retro.play.matches.match import Result
from ishido_retro.play.matches.modes import COOPERATIVE, ISHUDA
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import MODERN, SCORING_BY_NAME
from tests.games import played

SAMPLE = KeptGame.of(played(5), "sample", Origin.FIRST)


def games(*four_ways, **changes):
    return [SAMPLE._replace(results=(Result(10 * each, each, 5),), **changes) for each in four_ways]


@pytest.mark.parametrize(
    ("four_ways", "title"),
    [
        ((), "Beginner"),
        ((9, 9), "Beginner"),
        ((1, 1, 0), "Beginner"),
        ((1, 1, 1), "Novice"),
        ((2, 3, 2, 3), "Student"),
        ((4, 4, 4), "Adept"),
        ((8, 8, 7), "Expert"),
        ((0, *[8] * 19), "Expert"),
        ((0, *[8] * 20), "Master"),
    ],
)
def test_the_rank_follows_the_last_twenty(four_ways, title):
    assert Form.of(games(*four_ways)).rank.title == title


def test_only_ranked_games_alone_count_for_the_rank():
    others = games(9, setup=Setup.plain(COOPERATIVE)) + games(9, tournament="club")
    for paid in (Happening.HELP, Happening.PEEK, Happening.UNDO):
        others += games(*[9] * 20, events=SAMPLE.events + paid)
    for origin in (Origin.REPEAT, Origin.GUEST, Origin.COPY):
        others += games(*[9] * 20, origin=origin)
    assert Form.of(games(1, 2, 3) + others) == (3, 2)


def test_scores_are_of_one_scoring_and_never_void():
    others = games(0, events=Happening.PEEK + SAMPLE.events) + games(9, setup=Setup.plain(ISHUDA))
    assert scores_in(games(1, 4) + others, MODERN) == (25, 40)


def test_a_long_history_is_averaged_and_no_game_is_left_out():
    assert trend([1, None, 3], 10) == [1, None, 3]
    assert trend([0, 2, None, 3, 4, 8], 2) == [1, 5]


@pytest.mark.sweep
@pytest.mark.parametrize("level", [NOVICE, ADEPT, MASTER], ids=lambda level: level.name)
def test_par_is_what_the_level_plays_under_any_scoring(level):
    par, game = par_of(Deal.numbered(0)), Game(0, "doubling")
    par.finish()
    while not game.over:
        game.place(best_move(game, level.name))
    expected = (game.score, game.four_ways, game.left)
    assert par.results(SCORING_BY_NAME["doubling"])[level] == expected
