from array import array
from random import Random

import pytest

from ishido_retro.engine.computer import scan, weights
from ishido_retro.engine.computer.features import FORESIGHT
from ishido_retro.engine.computer.foresight import Foresight
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.engine.computer.scan import Scan
from ishido_retro.engine.computer.tables import PHASE_STARTS
from ishido_retro.play import LEVELS, Deal, Game, IllegalMoveError, best_move
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.computer import Thought, play_out
from ishido_retro.play.matches.levels import ADEPT, LEVEL_BY_NAME, MASTER, NOVICE
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, SOLITAIRE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.notation import square_index
from tests.games import played, scripted, wandered
from tools import plain_rules

# After this, g4 has all four neighbours and waits for B1.
READY_SITE = "D1 f3 E1 g3 B5 h5 B6 h4"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("deal", range(4))
def test_the_order_of_the_unseen_pouch_changes_nothing(level, deal):
    game = wandered(deal, 9 * deal)
    seen = 6 + len(game.moves) + 1
    unseen = list(game.deal.stones[seen:])
    Random(deal).shuffle(unseen)
    other = Game(Deal(game.deal.stones[:seen] + bytes(unseen)))
    for square in game.moves:
        other.place(square)
    assert other.deal.stones != game.deal.stones
    assert best_move(other, level) == best_move(game, level)


def test_it_never_reads_past_the_stone_in_hand():
    game = wandered(1, 12)
    expected = best_move(game)
    del game.state.stones[6 + len(game.moves) + 1 :]
    assert best_move(game) == expected


def test_a_step_weighs_at_most_one_move_and_leaves_the_game_alone(monkeypatch):
    weighed, weigh = [], scan.value_of_move
    monkeypatch.setattr(scan, "value_of_move", lambda *move: weighed.append(move) or weigh(*move))
    game, style = wandered(3, 20), array("h", weights.ALONE[-1])
    style[FORESIGHT] = 30_000
    player, before, steps = Player(), str(game), 0
    player.begin(game.state, style)
    while (count := len(weighed), player.think())[1] == THINKING:
        assert len(weighed) - count <= 1
        steps += 1
    assert len(weighed) > 10 * game.state.count_legal(), "it looked past its moves"
    assert player.survey.board.cells == game.state.board.cells
    assert list(player.survey.to_come) == list(game.to_come().values())
    assert str(game) == before


@pytest.mark.sweep
@pytest.mark.parametrize("to_come", PHASE_STARTS[1:])
def test_looking_into_the_next_phase_does_not_fill_the_sums_word(to_come):
    game, player = Game(1990), Player()
    while game.left > to_come + 1:
        game.place(Advice(game).finish())
    player.begin(game.state, weights.ALONE[-1])
    foresight = Foresight(Scan(player.survey))
    foresight.begin(square_index(Advice(game).finish()), game.state.stone(), sets_par=True)
    while foresight.step():
        pass
    assert abs(foresight.value()) < 1.5 * 256


def test_the_pace_does_not_change_the_move():
    game = wandered(2, 15)
    thought = Thought(game)
    while (square := thought.step(7)) is None:
        pass
    assert square == best_move(game)


@pytest.mark.sweep
def test_the_adept_is_stronger_than_the_novice():
    def four_ways(level, deals):
        matches = [Match(Setup(), Deal.numbered(deal)) for deal in deals]
        for match in matches:
            play_out(match, level)
        return sum(match.game.four_ways for match in matches) / len(matches)

    assert four_ways(NOVICE, range(4)) < 2.5 < four_ways(ADEPT, range(4)) < 5.5


@pytest.mark.parametrize("level", LEVEL_BY_NAME.values())
@pytest.mark.parametrize("mode", [SOLITAIRE, COOPERATIVE, CHALLENGE])
def test_it_takes_a_four_way_that_is_there(level, mode):
    match = scripted(READY_SITE + " B1 g4", Setup.plain(mode), short_by=1)
    assert Thought.about(match, level).finish() == "g4"


def ready_sites(match):
    stones = plain_rules.board_of(match.game.stone_at)
    to_come = match.game.deal.pouch[len(match.game.moves) :]
    return {
        square
        for square in plain_rules.SQUARES
        if len(plain_rules.neighbours(stones, square)) == 4
        and any(plain_rules.is_legal(stones, square, stone) for stone in to_come)
    }


@pytest.mark.parametrize(("mode", "closes"), [(COOPERATIVE, True), (CHALLENGE, False)])
def test_a_partner_closes_a_site_and_a_rival_does_not(mode, closes):
    match = scripted(READY_SITE, Setup.plain(mode), short_by=1)
    assert "h4" in match.game.legal_squares()
    match.place(Thought.about(match, MASTER).finish())
    assert ("g4" in ready_sites(match)) is closes


@pytest.mark.parametrize("level", LEVEL_BY_NAME.values())
@pytest.mark.parametrize("spoiler", ["C5", "D5", "E5", "F5"])
def test_a_partner_does_not_spoil_a_site(level, spoiler):
    match = scripted(f"D1 f3 E1 g3 B5 h5 {spoiler} h4", Setup.plain(COOPERATIVE), short_by=1)
    assert "h4" in match.game.legal_squares()
    assert Thought.about(match, level).finish() != "h4"


@pytest.mark.sweep
def test_the_master_beats_the_adept_from_either_seat():
    wins = 0
    for deal in range(8):
        kinds = (MASTER, ADEPT)[:: 1 if deal % 2 else -1]
        match = Match(Setup(CHALLENGE, seats=tuple(map(Seat, kinds))), Deal.numbered(deal))
        play_out(match)
        wins += match.winner == kinds.index(MASTER)
    assert wins >= 6


def test_there_is_no_move_in_a_finished_game():
    with pytest.raises(IllegalMoveError, match="the game is over"):
        best_move(played(5).game)
