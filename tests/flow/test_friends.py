"""Two players, each with a data folder, who have only game codes between them."""

import pytest

from ishido_retro.flow.friends import code_to_send, invitation_to
from ishido_retro.flow.tournaments import NameRefusedError
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.duels import HeadToHead
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.rules.scorings import ISHUDA_SCORING
from ishido_retro.storage.folder import FolderStore
from tests.flow.household import CLUB, begin, begin_round, play
from tools.driver import seeded_flow


@pytest.fixture
def home(tmp_path):
    """Start the game on a player's own folder."""

    def started(name):
        flow = seeded_flow(FolderStore(tmp_path / name), seed=len(name))
        flow.preferences.choose(name=name)
        return flow

    return started


def sent(flow):
    return code_to_send(flow.game.kept, flow.friends.name_for(flow.game.kept))


def dare(flow, deal=3, moves=12, setup=None):
    begin(flow, deal, moves, setup).game.resign()
    return sent(flow)


def answer(flow, code, moves):
    flow.answer(flow.friends.receive(code))
    play(flow, moves).game.resign()
    return sent(flow)


def tallies(flow):
    return {name: HeadToHead.of(duels) for name, duels in flow.friends.by_name().items()}


def test_both_see_the_same_result_once_however_often_it_is_pasted(home):
    code = dare(home("Ada"), setup=Setup(scoring=ISHUDA_SCORING))
    reply = answer(home("Bo"), code, 20)
    for _ in range(2):
        at_adas = home("Ada").friends.receive(f"You wrote:\n> {code}\n\nTake that! {reply}")
        at_bos = home("Bo").friends.receive(code)
    assert [game.result for game in at_adas] == [game.result for game in reversed(at_bos)]
    assert at_bos.mine.setup.scoring is ISHUDA_SCORING
    assert (tallies(home("Ada")), tallies(home("Bo"))) == ({"bo": (0, 1, 0)}, {"ada": (1, 0, 0)})


def test_a_friends_game_is_in_no_table_and_ticks_no_day(home):
    bo = home("Bo")
    bo.friends.receive(dare(home("Ada"), DAILY))
    assert (bo.games.finished(), bo.daily_deals.streak(), bo.games.latest()) == ([], 0, None)
    assert begin(bo, DAILY, 1).game.kept.is_ranked


def test_ones_own_code_is_refused(home):
    code = dare(home("Ada"))
    with pytest.raises(IshidoError, match="your own"):
        home("Ada").friends.receive(code)


def test_a_second_try_does_not_replace_the_first(home):
    code, bo = dare(home("Ada")), home("Bo")
    answer(bo, code, 2)
    second = dare(bo, moves=20)
    assert tallies(bo) == {"ada": (0, 1, 0)}
    duel = home("Ada").friends.receive(second)
    assert (duel.outcome, duel.counts) == (-1, False)


def test_watching_unranks_the_game_under_way(home):
    bo = home("Bo")
    bo.answer(duel := bo.friends.receive(dare(home("Ada"))))
    play(bo, 3)
    assert bo.friends.is_try_at_stake(duel)
    bo.give_up_ranked_try(duel)
    mine = home("Bo").friends.duel_with(duel.theirs).mine
    assert not mine.is_ranked and not bo.friends.is_try_at_stake(duel)


def test_the_days_table_has_each_friends_ranked_game(home):
    cy, ada = home("Cyril"), home("Ada")
    codes = dare(ada, DAILY, 4), dare(ada, DAILY, 9), dare(home("Bo"), DAILY, 6), dare(ada)
    for code in codes:
        cy.friends.receive(code)
    table = cy.friends.games_of(cy.world.today())
    assert {game.name: game.result.left for game in table} == {"Ada": 62, "Bo": 60}


def test_a_round_comes_back_and_joins_the_standings_once(home):
    ada, bo = begin_round(home("Ada"), "Ada"), home("Bo")
    tournament = bo.friends.receive(invitation_to(ada.game.tournament))
    assert tournament.setup == CLUB
    bo.start_round(tournament, "Bo")
    code = sent(play(bo, pick=-1))
    for _ in range(2):
        assert ada.friends.receive(code) == ada.game.tournament
    rounds = home("Ada").tournaments.standings(ada.game.tournament)
    assert sorted((it.name, it.is_ranked) for it in rounds) == [("Ada", True), ("Bo", True)]
    assert [game.name for game in ada.games.finished()] == ["Ada"]
    with pytest.raises(NameRefusedError):
        ada.friends.receive(sent(begin_round(home("Other"), "Bo")))


def test_a_backup_carries_friends_games(home):
    ada, elsewhere = home("Ada"), home("Elsewhere")
    ada.friends.receive(answer(home("Bo"), dare(ada), 20))
    elsewhere.backups.restore(ada.backups.make().data)
    assert tallies(home("Elsewhere")) == {"bo": (0, 1, 0)} and len(elsewhere.games.finished()) == 1
