"""Keeping, ranking and ending a game, as the player meets them on the screen."""

import re
import time

import pytest
import pyxel

from ishido_retro.flow.backup_words import restored_lines
from ishido_retro.flow.flow import UNTIL_IT_ENDS
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.flow.notice_words import MissingStoneset, words_for
from ishido_retro.flow.tables import Standing
from ishido_retro.flow.tournaments import NAME_TAKEN
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Help, Mark
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, ISHUDA, SOLITAIRE, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import DOUBLING, MODERN
from ishido_retro.storage.documents import key_for
from ishido_retro.storage.trouble import TooNew
from ishido_retro.ui.input.events import Dropped
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.game.costs import cost_of
from ishido_retro.ui.screens.keeping.game_words import FROM_AN_EARLIER_SAVE
from ishido_retro.ui.screens.keeping.table_cells import PLAYING, UNRANKED_REMARK
from ishido_retro.ui.screens.phrases import verdict
from ishido_retro.ui.screens.result.words import placing, resigned
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.screens.starting.opening import start_round
from tests.flow.household import (
    CLUB,
    SHORT_DEAL,
    THREE,
    Household,
    begin,
    begin_round,
    moves_of,
    play,
)
from tests.games import emptying_moves, played
from tests.ui.hands import Keyboard, Mouse
from tests.ui.watching import lines_on
from tools.driver import Driver, seeded_flow

RIVALS = Setup(CHALLENGE, seats=(Seat(name="Ada"), Seat(MASTER)))


@pytest.mark.sweep
def test_a_game_that_was_closed_before_its_result_is_in_the_table_and_can_be_signed(launch):
    first = Keyboard(launch(deal=1))
    first.play_to_the_end()
    first.see_the_result()
    Keyboard(launch(deal=2)).play_to_the_end()
    hand = Keyboard(launch())
    assert [entry.name for entry in hand.app.flow.tables.best(Table(MODERN))] == ["", "Ada"]
    hand.choose("more", "your-games", f"game-{hand.app.flow.games.latest().identity}", "open")
    for _ in range(2):
        hand.go_on()
    assert (hand.driver.screen, hand.app.top.written) == ("TextBox", "Ada")
    hand.write("Bo")
    assert [entry.name for entry in launch().app.flow.tables.best(Table(MODERN))] == ["Bo", "Ada"]


def test_a_result_that_could_not_be_stored_is_stored_later(launch, store):
    hand = Keyboard(launch(match=played(SHORT_DEAL, 8)))
    store.full = True
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    hand.go_on()
    hand.driver.wait(500)
    assert placing(hand.app.flow.game.kept, Standing(1, 1)) in hand.see_the_result().splitlines()
    assert launch().app.flow.tables.best(Table(MODERN)) == []
    store.full = False
    Driver(hand.app).wait(1000)
    assert [entry.name for entry in launch().app.flow.tables.best(Table(MODERN))] == ["Ada"]


@pytest.mark.parametrize("kiosk", [False, True])
def test_no_clock_runs_while_no_frames_come(launch, monkeypatch, kiosk):
    driver = launch(kiosk=kiosk, match=played(0, 3, Setup(TOURNAMENT, clock=60)))
    seconds = iter((1, 3600, 7200))
    monkeypatch.setattr(time, "monotonic_ns", lambda: next(seconds) * 10**9)
    for _ in range(3):
        driver.loop.update()
    assert (driver.screen, driver.app.flow.match.seconds_left) == ("GameScreen", 60)


def test_an_earlier_save_offers_its_game_or_a_new_unranked_one(launch):
    hand = Mouse(launch(match=played(0, 3)))
    flow = hand.app.flow
    flow.game.save_as("Early")
    play(flow, 2)
    latest, branch = ("open-its-game", 5, None), ("start-it", 3, Unranked.REPEAT)
    for answer, moves, why in (latest, branch, latest):
        hand.menu("game", "your-games", "save-Early")
        assert hand.app.top.text() == FROM_AN_EARLIER_SAVE
        hand.choose(answer)
        assert (len(hand.app.top.match.game.moves), flow.game.kept.why_unranked) == (moves, why)


@pytest.mark.parametrize("by", ["waiting", "a move"])
def test_a_window_that_is_behind_asks_and_enter_costs_nothing(launch, by):
    other = launch(match=played(0, 3)).app.flow
    hand = Keyboard(launch())
    hand.choose("continue")
    other.open(other.game.kept)
    play(other, 2)
    if by == "waiting":
        hand.driver.wait(500)
    else:
        hand.place(hand.app.flow.match.game.legal_squares()[0])
    assert hand.app.top.text() == str(OpenElsewhereError(other.game.kept))
    hand.go_on()
    assert to_record(hand.app.top.match) == to_record(other.match)


def test_resigning_on_the_computers_turn_loses(launch):
    hand = Mouse(launch(match=played(0, 1, RIVALS)))
    hand.menu("game", "resign")
    assert re.match(f"Ada .+ {MASTER.title} ", hand.app.top.text()), "it names the loser first"
    hand.choose("yes")
    assert hand.see_the_result().split("\n")[:2] == [verdict([MASTER.title], 0), resigned("Ada")]


def test_either_of_two_people_may_resign(launch):
    hand = Mouse(launch(match=played(0, 1, RIVALS.with_seat(1, Seat(name="Bo")))))
    hand.menu("game", "resign", "resign-0")
    assert hand.see_the_result().startswith(verdict(["Bo"], 0))


@pytest.mark.parametrize("peeked", [False, True])
def test_the_review_ends_on_the_results_own_score(launch, peeked):
    match = Match(Setup(), Deal.numbered(0))
    for square in emptying_moves()[:-2]:
        match.place(square)
    hand, before = Mouse(launch(match=match)), match.game.score
    if peeked:
        hand.app.flow.game.pay_for(Help.PEEK)
    hand.menu("game", "resign", "yes")
    hand.see_the_result()
    hand.choose("review")
    hand.driver.press(pyxel.KEY_ESCAPE)
    assert hand.app.top.reviewing.own.shown.result.score == (0 if peeked else before + 100)


def in_a_round(launch):
    hand = Keyboard(launch())
    start_round(hand.app, hand.app.flow.tournament_for(CLUB, SHORT_DEAL), "Ada")
    hand.play_to_the_end()
    hand.see_the_result()
    hand.choose("next-player")
    hand.write("ada")
    assert NAME_TAKEN in hand.app.top.prompt
    hand.write("Bo")
    return hand


def test_a_round_names_its_tournament_and_is_not_left_by_a_stray_key(launch):
    hand = in_a_round(launch)
    match = hand.app.flow.match
    assert hand.app.top.message_id == "round" and re.match("Club.+Bo", hand.app.top.message)
    hand.driver.type("an")
    assert hand.ids() == ["yes", "cancel"]
    assert hand.app.flow.match is match


def test_in_a_round_an_entry_can_be_renamed_or_removed_but_not_replayed(launch):
    hand = in_a_round(launch)
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    hand.menu("game", "high-scores", "place-1", "replay")
    assert hand.app.top.text() == UNTIL_IT_ENDS
    hand.go_on()
    hand.choose("place-1", "rename")
    hand.write("Cy")
    assert hand.app.top.rows()[3].cells[1:3] == ("Bo", PLAYING)
    hand.choose("place-1", "remove", "yes")
    assert hand.ids()[2:] == ["place-1", "invite", "close-tournament"]
    assert hand.row("place-1").cells[1] == "Bo"


def test_a_tournament_players_name_does_not_follow_into_solitaire(launch):
    hand = Keyboard(launch())
    hand.choose("modes")
    hand.set("mode", TOURNAMENT)
    hand.choose("name-1")
    hand.write("Zed")
    hand.set("mode", SOLITAIRE)
    hand.choose("start")
    assert hand.app.flow.match.setup == Setup()


def test_ishudas_scoring_stays_in_ishuda(launch):
    hand = Keyboard(launch())
    hand.app.flow.preferences.remember_setup(Setup(scoring=DOUBLING))
    hand.choose("modes")
    hand.set("mode", ISHUDA)
    hand.choose("start", "solitaire")
    hand = Keyboard(launch())
    hand.choose("new-game")
    assert hand.app.flow.match.setup == Setup(scoring=DOUBLING)


def test_ishuda_comes_back_on_its_own_machine_unless_another_is_chosen(launch):
    driver = launch(None, mode=ISHUDA)
    driver.type("s")
    play(driver.app.flow, 1)
    hand = Keyboard(launch(None))
    assert hand.app.look.machine.name == "c128"
    hand.choose("continue")
    hand.app.flow.preferences.choose(display="mac")
    hand.driver.frame()
    assert launch(None).app.look.machine.name == "mac"


def test_esc_at_a_name_goes_back_one_name(launch):
    hand = Keyboard(launch(mode=ISHUDA))
    hand.choose("tournament")
    hand.write("Ada")
    hand.write("Bo")
    hand.driver.press(pyxel.KEY_ESCAPE)
    assert hand.app.top.written == "Bo"
    hand.go_on()
    hand.go_on()
    assert hand.app.flow.game.tournament.players == ("Ada", "Bo")


def near_the_end_of_adas_round(launch):
    hand = Keyboard(launch())
    begin(hand.app.flow, SHORT_DEAL, 8, THREE)
    hand.app.to_game()
    return hand


def test_ishuda_asks_to_play_again_once_and_lists_an_unranked_round_last(launch):
    hand = near_the_end_of_adas_round(launch)
    hand.app.flow.game.pay_for(Help.HINT)
    hand.play_to_the_end()
    hand.see_the_result()
    hand.driver.type("y")
    hand.driver.press(pyxel.KEY_ESCAPE)
    asked = hand.app.top.text()
    hand.driver.type("y")
    shown = "\n".join(lines_on(hand.app))
    assert (asked + shown).count(prompts_of(ISHUDA).question(hand.app)) == 1
    assert f"\n1 Bo 0 0 66\n*2 Ada 40 0 57 {UNRANKED_REMARK}\n" in shown
    hand.driver.press(pyxel.KEY_ESCAPE)
    bos = hand.app.flow.game
    hand.driver.type("an")
    assert hand.ids() == ["yes", "cancel"] and hand.app.flow.game is bos


@pytest.mark.parametrize("key", [pyxel.KEY_M, pyxel.KEY_TAB, pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER])
def test_ishuda_counts_its_moves_for_nothing_and_shows_them_as_a_hint(launch, key):
    driver = launch(match=played(1990, 0, Setup.plain(ISHUDA)))
    driver.type("?")
    assert driver.app.top.message == wording_of(ISHUDA).legal_count(4)
    driver.press(key)
    question, flow = driver.app.top, driver.app.flow
    assert (question.title, question.text()) == cost_of(Help.LEGAL_SQUARES, flow.game.kept)
    assert flow.match.marks == Mark.NONE
    driver.type("y")
    assert (driver.screen, driver.app.flow.match.marks) == ("GameScreen", Mark.ASSISTED)


def test_asking_again_shows_the_question_that_waits(launch):
    hand = Keyboard(launch(deal=1))
    hand.driver.type("o")
    hand.write("Why")
    hand.driver.type("no")
    assert '"Why"' in hand.app.top.text()


@pytest.mark.parametrize(
    ("stored", "fact"), [(None, MissingStoneset("Mine")), ('{"version": 99}', TooNew("stonesets"))]
)
def test_a_set_that_cannot_be_shown_stays_chosen_and_no_flag_is_stored(launch, store, stored, fact):
    store.texts["settings"] = settings = '{"display": "mac", "stonesets": {"ega": "Mine"}}'
    if stored:
        store.texts[f"stonesets/ega/{key_for('Mine')}"] = stored
    assert words_for(fact) in launch("ega").app.top.text()
    assert store.texts["settings"] == settings


@pytest.mark.parametrize(("answer", "volume"), [("keep-settings", 7), ("take-settings", 2)])
def test_a_dropped_backup_asks_about_the_settings(launch, tmp_path, answer, volume):
    elsewhere = begin(Household(1).start(), 1, 5)
    elsewhere.preferences.choose(volume=2)
    (tmp_path / "all.json").write_bytes(elsewhere.backups.make().data)
    hand = Keyboard(launch())
    hand.app.flow.preferences.choose(volume=7)
    hand.app.step([Dropped(tmp_path / "all.json")], 17)
    report = Household(2).start().backups.restore((tmp_path / "all.json").read_bytes())
    assert len(report.games) == 1 and restored_lines(report)[0] in hand.app.top.text()
    hand.go_on()
    hand.choose(answer, "continue")
    assert (launch().app.settings.volume, len(hand.app.top.match.game.moves)) == (volume, 5)


def test_quit_asks_while_something_is_unsaved(launch, store):
    hand = Mouse(launch("gameboy", match=played(1, 5)))
    store.full = True
    hand.place(hand.app.top.match.game.legal_squares()[0])
    hand.choose("ok")
    hand.menu("game", "quit")
    assert (hand.ids(), hand.app.quitting) == (["yes", "cancel"], False)
    store.full = False
    hand.choose("cancel")
    hand.menu("game", "quit")
    assert (hand.app.quitting, len(moves_of(launch().app.flow.games.to_continue()))) == (True, 6)


def test_a_players_name_leads_back_to_their_round(launch):
    flow = launch().app.flow
    flow.preferences.remember_setup(CLUB.with_seat(0, Seat(name="Ada")))
    begin_round(flow, "Bo", 3, deal=0)
    hand = Keyboard(launch())
    hand.app.to_title()
    hand.choose("modes")
    assert hand.app.top.setup.seats[0].name == ""
    hand.choose("name-1")
    hand.write("bo")
    hand.choose("start", "go-on-with-it")
    assert (hand.app.top.match.player, len(hand.app.top.match.game.moves)) == ("Bo", 3)


def test_ishudas_result_follows_the_rest_as_they_play_in_another_window(launch, store):
    hand = near_the_end_of_adas_round(launch)
    hand.play_to_the_end()
    hand.see_the_result()
    other = seeded_flow(store, seed=9)
    for _ in range(2):
        other.open(other.games.to_continue())
        other.game.resign()
    hand.driver.wait(1000)
    assert verdict(["Ada"], 0) in lines_on(hand.app) and hand.ids()[0] == "yes-play-again"
