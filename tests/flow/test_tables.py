import pytest

from ishido_retro.flow.achievements import Achievements
from ishido_retro.flow.tables import Standing
from ishido_retro.play.keeping.career import Form, four_ways_in, scores_in
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import ADEPT, NOVICE
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.scorings import ANCIENT, DOUBLING, MODERN
from tests.flow.household import SHORT_DEAL, begin, begin_round
from tests.games import emptying_moves, played


def feat(flow):
    return Achievements.of(flow, flow.game.kept)[:2]


def empty_the_pouch(flow, setup=None):
    flow.start(setup or Setup(), 0)
    for square in emptying_moves():
        flow.game.place(square)
    return flow


def test_taking_entries_out_moves_the_next_best_up(home):
    flow = home.start()
    for deal in range(20):
        begin(flow, deal, 6 + deal).game.resign()
    scores = sorted((game.result.score for game in home.games()), reverse=True)
    for entry in home.table()[:8]:
        flow.tables.remove(entry)
    assert [entry.result.score for entry in home.table()] == scores[8:18]
    assert len(home.start().games.finished()) == 20


def test_todays_table_has_the_games_finished_today(home):
    begin(home.start(year=2025), 1)
    begin(home.start(year=2025), SHORT_DEAL, 3)
    flow = home.start()
    flow.open(flow.games.to_continue())
    flow.game.resign()
    assert [entry.deal for entry in home.table(today=True)] == [SHORT_DEAL]
    assert flow.tables.standing_of(flow.game.kept) == Standing(all_time=2, today=1)


@pytest.mark.parametrize("years", [(2026, 2026), (2030, 2026), (2026, 1970)])
def test_the_later_game_loses_a_tie_whatever_the_date_says(home, years):
    for deal, year in enumerate(years):
        begin(home.start(year=year), deal, 1, Setup(scoring=ANCIENT)).game.resign()
    assert [entry.deal for entry in home.table(Setup(scoring=ANCIENT))] == [0, 1]


def test_each_scoring_and_cooperative_has_its_own_table(flow):
    setups = Setup(), Setup(scoring=DOUBLING), Setup.plain(COOPERATIVE)
    for deal, setup in enumerate(setups):
        begin(flow, deal, 2, setup).game.resign()
    begin_round(flow, "Ada")
    assert [[it.deal for it in flow.tables.best(Table.of(each))] for each in setups] == [
        [0],
        [1],
        [2],
    ]


@pytest.mark.parametrize("setup", [Setup.plain(CHALLENGE), Setup(seats=(Seat(NOVICE),))])
def test_a_challenge_and_the_computer_alone_are_kept_and_enter_no_table(home, setup):
    begin(home.start(), SHORT_DEAL, setup=setup)
    assert (len(home.games()), home.table()) == (1, [])


@pytest.mark.parametrize("own_seat", [0, 1])
def test_the_record_has_the_players_own_side_of_a_challenge(home, own_seat):
    setup = Setup(CHALLENGE, seats=(Seat(ADEPT), Seat(ADEPT))).with_seat(own_seat, Seat())
    match = empty_the_pouch(home.start(), setup).match
    (game,) = games = home.start().games.finished()
    assert [side.score for side in game.results] == [match.game.score_of(at) for at in (0, 1)]
    assert scores_in(games, MODERN).best == match.game.score_of(own_seat) < match.game.score
    assert four_ways_in(games).best == match.game.four_ways_of(own_seat)
    assert game.winner == match.winner is not None


def test_only_ranked_games_played_alone_count_for_the_rank(home):
    flow = begin(begin(home.start(), SHORT_DEAL), SHORT_DEAL)
    begin(flow, 1, 2, Setup.plain(COOPERATIVE)).game.resign()
    begin_round(flow, "Ada")
    assert (len(flow.games.finished()), Form.of(flow.games.finished()).games) == (4, 1)


def test_a_best_must_beat_an_entry_and_only_one_empty_pouch_is_the_first(home):
    assert feat(begin(home.start(), 1)) == (False, False)
    assert played(2).game.score > played(1).game.score > played(SHORT_DEAL).game.score
    assert feat(begin(home.start(), 2)) == (True, False)
    assert feat(begin(home.start(), SHORT_DEAL)) == (False, False)
    assert feat(empty_the_pouch(home.start(), Setup(scoring=DOUBLING))) == (False, True)
    assert feat(empty_the_pouch(home.start(), Setup(scoring=ANCIENT))) == (False, False)


def test_an_end_is_news_once_and_only_where_it_was_played(home):
    flow, later = begin(home.start(), SHORT_DEAL), home.start()
    later.open(flow.game.kept)
    news = [each.game.take_news_of_end() for each in (flow, flow, later)]
    assert news == [True, False, False]


def test_ishudas_hi_is_the_best_ranked_score_since_the_program_started(home):
    ishuda = Setup.plain(ISHUDA)
    old = begin(home.start(), 1, setup=ishuda).game.kept
    flow = home.start()
    flow.open(old)
    assert flow.game.high_score == 0
    assert begin(flow, SHORT_DEAL, setup=ishuda).game.high_score == 40
    assert begin(flow, 2, 40, ishuda).game.high_score == flow.match.game.score > 40
    flow.game.pay_for(Help.HINT)
    assert flow.game.high_score == 40


def test_a_signed_name_is_suggested_next_time_but_not_to_a_kiosks_visitor(home):
    flow = begin(home.start(), SHORT_DEAL)
    flow.tables.sign(flow.game.kept, "Ada")
    later, kiosk = begin(home.start(), 1), begin(home.start(kiosk=True), 1)
    names = [each.tables.suggested_name(each.game.kept) for each in (later, kiosk)]
    assert names == ["Ada", "Player"]


def test_the_owner_can_rename_and_remove_a_visitors_entry(home):
    begin(home.start(kiosk=True), SHORT_DEAL).forget_visitor()
    flow = home.start()
    flow.tables.rename(home.table()[0], "Guest")
    assert ([entry.name for entry in home.table()], home.games()) == (["Guest"], [])
    flow.tables.remove(home.table()[0])
    assert home.table() == []
