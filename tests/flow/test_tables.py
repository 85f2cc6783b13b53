from datetime import date
from functools import partial

import pytest

from ishido_retro.play.levels import MASTER
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.modes import CHALLENGE, COOPERATIVE, TOURNAMENT
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import DOUBLING, MODERN
from ishido_retro.play.setup import Seat, Setup
from tests.games import played


def scores_in(flow, today=False):
    return [entry.result.score for entry in flow.tables.best(Table(MODERN), today)]


def test_ten_of_all_time_and_ten_of_today_are_kept(flow, data):
    matches = sorted((played(deal) for deal in range(30)), key=lambda match: -match.game.score)
    for number, match in enumerate(matches):
        flow.world.today = partial(date, 2026, 12, 21 + number // 15)
        flow.tables.enter(match, "Ada")
    assert scores_in(flow) == [match.game.score for match in matches[:10]]
    assert scores_in(flow, today=True) == [match.game.score for match in matches[15:25]]
    assert len(data.documents.keys("scores")) == 20


def test_each_scoring_cooperative_and_each_tournament_has_its_own_table(flow):
    setups = [
        Setup(),
        Setup(scoring=DOUBLING),
        Setup.plain(COOPERATIVE),
        Setup(TOURNAMENT, tournament="Club"),
        Setup(TOURNAMENT, tournament="club"),
    ]
    for number, setup in enumerate(setups):
        flow.tables.enter(played(0, setup=setup), str(number))
    tables = (flow.tables.best(Table.of(setup)) for setup in setups)
    assert [[entry.name for entry in table] for table in tables] == [[name] for name in "01234"]


def test_an_entry_can_be_replayed_and_holds_no_question(flow):
    match = played(2)
    match.question = "A secret"
    flow.tables.enter(match, "石道")
    (entry,) = flow.tables.best(Table(MODERN))
    again = from_record(entry.record)
    assert (entry.name, again.result, again.question) == ("石道", match.result, None)


def test_a_game_enters_once(flow):
    assert [flow.tables.enter(played(2), "Ada") for _ in range(2)] == [(1, 1), (None, None)]
    assert len(scores_in(flow)) == 1


@pytest.mark.parametrize("setup", [Setup(seats=(Seat(MASTER),)), Setup.plain(CHALLENGE)])
def test_a_challenge_and_the_computer_alone_enter_no_table(flow, setup):
    assert not flow.tables.enter(played(2, setup=setup), "Ada").placed
    assert scores_in(flow) == []


@pytest.mark.parametrize("wanted", Help)
def test_help_keeps_a_game_and_its_earlier_saves_out_of_the_tables(flow, wanted):
    for name, deal in (("Another game", 3), ("Before", 2)):
        flow.open(played(deal, 5))
        flow.save_as(name)
    flow.pay_for(wanted)
    while not flow.match.game.over:
        flow.place(flow.match.game.legal_squares()[0])
    assert scores_in(flow) == []
    marks = {save.name: flow.saves.load(key).marks for key, save in flow.saves.listing().items()}
    assert (marks["Before"], marks["Another game"]) == (wanted.cost, Mark.NONE)
