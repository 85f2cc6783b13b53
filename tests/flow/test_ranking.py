"""A game is ranked if it is the first on its deal and had no paid help. Its end is final."""

import pytest

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE, ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from tests.flow.household import SHORT_DEAL, begin, play, saved
from tests.games import played

WATCHING = Setup(seats=(Seat(NOVICE),))


def reasons(home):
    return [game.why_unranked for game in home.games()]


def test_a_deal_ranks_once_whatever_is_played_between(home):
    begin(home.start(), SHORT_DEAL)
    begin(home.start(), 6, 1).game.resign()
    begin(home.start(), SHORT_DEAL)
    assert reasons(home) == [None, None, Unranked.REPEAT]
    assert [entry.deal for entry in home.table()] == [SHORT_DEAL, 6]


def _delete_a_game(flow):
    flow.delete(ListedGame(begin(flow, SHORT_DEAL, 1).game.kept))


def _open_its_stones_with_no_number(flow):
    record = to_record(played(SHORT_DEAL, 2)) | {"deal": None}
    flow.open_record(from_record(record))


@pytest.mark.parametrize(
    "see",
    [
        _delete_a_game,
        _open_its_stones_with_no_number,
        lambda flow: begin(flow, SHORT_DEAL, 1, WATCHING),
        lambda flow: begin(flow, SHORT_DEAL, 0).game.pay_for(Help.PEEK),
        lambda flow: begin(flow, SHORT_DEAL, 1).undo(),
    ],
)
def test_a_deal_whose_stones_were_seen_is_unranked_from_the_start(home, see):
    see(home.start())
    assert begin(home.start(), SHORT_DEAL, 0).game.kept.why_unranked is Unranked.REPEAT


def test_a_deal_that_was_only_looked_at_is_still_new(home):
    flow = begin(home.start(), SHORT_DEAL, 0)
    flow.start_again()
    assert play(flow).game.kept.is_ranked


def test_nothing_in_one_game_changes_another_on_its_deal(home):
    flow = begin(home.start(), SHORT_DEAL, 2)
    first = flow.game.kept
    flow.start_again()
    flow.game.pay_for(Help.PEEK)
    play(flow).open(first)
    play(flow)
    assert reasons(home) == [Unranked.PEEK, None]


@pytest.mark.parametrize(
    ("deed", "word"),
    [
        (lambda flow: flow.undo(), "undo"),
        (lambda flow: flow.game.pay_for(Help.HINT), "help"),
        (lambda flow: flow.game.pay_for(Help.SITES), "help"),
        (lambda flow: flow.game.pay_for(Help.PEEK), "peek"),
        (lambda flow: flow.game.pay_for(Help.LEGAL_SQUARES), None),
    ],
)
def test_one_word_says_what_help_has_cost_and_it_outlasts_a_restart(home, deed, word):
    deed(begin(home.start(), SHORT_DEAL, 3))
    flow = home.start()
    flow.open(flow.games.to_continue())
    assert play(flow).game.kept.why_unranked == word
    assert (len(home.table()), flow.match.result.score == 0) == (word is None, word == "peek")


def test_in_ishuda_being_shown_the_moves_is_paid_help(home):
    game = begin(home.start(), 1, 1, Setup.plain(ISHUDA)).game
    assert game.must_ask_before(Help.LEGAL_SQUARES)
    game.pay_for(Help.LEGAL_SQUARES)
    assert reasons(home) == [Unranked.HELP]


def test_only_a_game_with_a_place_to_lose_is_asked(home):
    flow = home.start()
    games = [
        begin(flow, 1, 1).game,
        begin(flow, 1, 1).game,
        begin(flow, 2, 1, Setup.plain(CHALLENGE)).game,
        begin(flow, 3, 1, WATCHING).game,
        begin(flow, SHORT_DEAL).game,
    ]
    assert [game.must_ask_before(Help.UNDO) for game in games] == [True] + [False] * 4


@pytest.mark.parametrize("moves", [3, 66])
def test_a_record_from_a_script_is_a_guests_even_if_it_is_finished_by_hand(home, moves):
    flow = home.start()
    flow.open_record(
        from_record({"deal": SHORT_DEAL, "moves": played(SHORT_DEAL, moves).game.moves})
    )
    play(flow)
    assert (reasons(home), home.table()) == ([Unranked.GUEST], [])


def test_a_file_is_the_same_game_until_that_has_gone_past_it(home):
    for moves in (0, 0, 2, 1):
        flow = home.start()
        flow.open_record(played(1, 3))
        assert len(flow.match.game.moves) == 3
        play(flow, moves)
    assert home.kept() == [(1, 4), (1, 5)]


def test_a_record_with_no_move_is_a_new_game_of_your_own(home):
    flow = home.start()
    flow.open_record(from_record({"deal": SHORT_DEAL}))
    assert play(flow).game.kept.is_ranked


def test_an_undo_after_the_end_leaves_the_signed_entry_and_starts_a_new_game(home):
    flow = begin(home.start(), SHORT_DEAL)
    flow.tables.sign(flow.game.kept, "Ada")
    (entry,) = home.table()
    flow.undo()
    assert home.kept() == [(SHORT_DEAL, 8)]
    play(flow)
    assert (home.table(), entry.name, reasons(home)) == ([entry], "Ada", [None, Unranked.REPEAT])


def test_an_undo_after_resigning_starts_a_new_game_from_that_position(home):
    flow = begin(home.start(), SHORT_DEAL, 4)
    flow.game.resign()
    flow.undo()
    assert (home.kept(), reasons(home)) == ([(SHORT_DEAL, 4)], [None, Unranked.REPEAT])


def test_nothing_more_happens_in_a_finished_game(home):
    game = begin(home.start(), SHORT_DEAL).game
    before = home.games()
    for deed in (game.undo, game.resign, lambda: game.pay_for(Help.PEEK)):
        deed()
    assert home.games() == before


def test_a_save_opens_its_game_until_that_has_gone_past_it(home):
    flow = begin(home.start(), SHORT_DEAL, 3)
    flow.game.save_as("Early")
    flow = home.start()
    flow.open(*saved(flow, "Early"))
    play(flow, 2).open(*saved(flow, "Early"))
    play(flow, 1, pick=-1)
    assert home.kept() == [(SHORT_DEAL, 4), (SHORT_DEAL, 5)]
    assert reasons(home) == [None, Unranked.REPEAT]


def test_a_deal_that_was_seen_in_the_review_of_a_visitors_game_is_unranked(home):
    begin(home.start(kiosk=True), SHORT_DEAL).forget_visitor()
    flow = home.start()
    assert begin(flow, SHORT_DEAL, 0).game.kept.is_ranked
    flow.review(home.table()[0])
    assert not begin(home.start(), SHORT_DEAL, 0).game.kept.is_ranked
