import re

import pytest
import pyxel

from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import MASTER, NOVICE
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Stop
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA, SOLITAIRE, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.oracle.casting import consult
from ishido_retro.play.rules.scorings import ANCIENT, DOUBLING, MODERN
from ishido_retro.ui.render.spacing import is_short
from ishido_retro.ui.scenes.staging import open_as_own
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.screens.starting.setup import DealBy
from tests.flow.household import CLUB, begin_round
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.machines.representatives import REPRESENTATIVES
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.watching import lines_on


@pytest.fixture(params=list(zip(REPRESENTATIVES, HANDS, strict=False)), ids=lambda pair: pair[0])
def hand(request, launch):
    display, kind = request.param
    return kind(launch(display))


def set_up(hand, mode, **rows):
    hand.choose("modes")
    hand.set("mode", mode)
    for id, value in rows.items():
        hand.set(id.replace("_", "-"), value)
    hand.set("deal", DealBy.ASKING)
    hand.choose("start")
    hand.write("5")


def names_in(hand, table):
    return [entry.name for entry in hand.app.flow.tables.best(table)]


@pytest.mark.sweep
def test_watching_the_computer(hand):
    set_up(hand, SOLITAIRE, player_1=NOVICE, scoring=ANCIENT)
    match = hand.play_to_the_end()
    assert (match.game.scoring, match.game.left < 30) == ("ancient", True)
    hand.see_the_result()
    assert names_in(hand, Table(ANCIENT)) == []


def test_cooperative(hand):
    set_up(hand, COOPERATIVE, player_2=NOVICE)
    assert hand.play_to_the_end().turns[:4] == [0, 1, 0, 1]
    hand.see_the_result()
    assert names_in(hand, Table(MODERN, cooperative=True)) == ["Ada"]
    assert names_in(hand, Table(MODERN)) == []


def test_challenge(hand):
    set_up(hand, CHALLENGE, player_2=MASTER, clock=5)
    match = hand.app.top.match
    hand.driver.wait(5000, 1000)
    assert (match.seat.level, match.game.moves) == (MASTER, [])
    hand.play_to_the_end()
    assert match.turns[0] == 1
    assert match.setup.name_of(match.winner) in hand.see_the_result()


def test_a_tournament_can_be_taken_up_another_day(hand, launch):
    set_up(hand, TOURNAMENT, clock=60)
    hand.write("Ada")
    hand.play_to_the_end()
    hand.see_the_result()
    hand.choose("next-player")
    hand.write("Bo")
    match = hand.app.top.match
    hand.place(match.game.legal_squares()[0])
    hand.driver.wait(60_000, 10_000)
    assert (match.stopped, match.game.deal.number) == (Stop.OUT_OF_TIME, 5)
    assert tr("No. {place} in the tournament", place=2) in hand.see_the_result()
    later = type(hand)(launch(hand.app.look.machine.name))
    later.choose("modes", "start")
    later.write("Cy")
    assert later.app.top.match.game.deal.number == 5
    later.place(later.app.top.match.game.legal_squares()[0])
    later.menu("game", "high-scores")
    assert later.row("table").value == "Tournament 1"
    assert [entry.name for entry in later.app.top.entries] == ["Ada", "Bo", "Cy"]


def test_ishuda_with_two_players(hand):
    set_up(hand, ISHUDA)
    hand.choose("tournament")
    for name in ("Ada", "Bo", ""):
        hand.write(name)
    first = hand.play_to_the_end()
    assert prompts_of(ISHUDA).question(hand.app) in hand.see_the_result()
    hand.choose("next-round")
    assert hand.app.top.high_score == first.game.score == 40
    assert hand.play_to_the_end().game.moves == first.game.moves
    places = hand.see_the_result()
    if is_short(hand.app.canvas):
        hand.choose("standings")
        places = "\n".join(lines_on(hand.app))
    assert re.search(r"\n1 Ada 40 0 \d+\n2 Bo 40 0 ", places)


def test_ishudas_own_machine_and_keys(launch):
    driver = launch(None, mode=ISHUDA)
    assert (driver.app.look.machine.name, driver.app.top.text()[-5:]) == ("c128", "(S/T)")
    driver.type("s")
    first = driver.app.top.match
    assert first.game.scoring == "ishuda"
    driver.press(pyxel.KEY_ESCAPE)
    driver.type("yy")
    assert first.game.over
    assert driver.app.top.match.game.deal != first.game.deal


def test_a_clock_stops_only_while_the_board_is_hidden(launch):
    driver = launch(match=played(0, 20, Setup(TOURNAMENT, clock=60)))
    match, corner = driver.app.top.match, driver.app.look.machine.layout.square(95)
    in_view = driver.app.frame().crop(*corner)
    driver.press(pyxel.KEY_F10)
    before = match.clock_ms
    driver.wait(5000)
    assert match.clock_ms == before
    assert driver.app.frame().crop(*corner) != in_view


def test_continue_brings_back_seats_clock_marks_and_the_question(launch):
    setup = Setup(CHALLENGE, ANCIENT, (Seat(name="Zoë"), Seat(name="石道")), 30)
    hand = Keyboard(launch(match=played(0, 3, setup)))
    hand.driver.type("ho")
    hand.write("Will it last?")
    hand.driver.wait(10_000, 1000)
    hand = Keyboard(launch())
    hand.choose("continue")
    match = hand.app.top.match
    assert (match.setup, match.player, match.marks) == (setup, "石道", Mark.ASSISTED)
    assert (match.question, match.clock_ms // 1000) == ("Will it last?", 19)


def test_the_oracle_answers_at_the_next_four_way_and_the_journal_keeps_it(hand):
    match = scripted(TWO_FOUR_WAYS, short_by=3)
    open_as_own(hand.app, match)
    match = hand.app.flow.match
    hand.driver.frame()
    hand.menu("oracle", "ask-a-question")
    if hand.app.top.caption:
        hand.go_on()
    hand.write("Why")
    hand.place("f6")
    hand.place("g4")
    hand.driver.wait(5000)
    assert hand.app.top.answer == consult(match.game, "Why")
    while hand.driver.screen == "Reading":
        Keyboard(hand.driver).go_on()
    hand.menu("oracle", "journal")
    hand.choose(*hand.ids(), "delete", "yes")
    assert (match.question, hand.app.flow.oracle.answers()) == (None, {})


@pytest.mark.sweep
def test_a_high_score_can_be_replayed(launch):
    hand = Mouse(launch(deal=5))
    moves = hand.play_to_the_end().game.moves
    hand.see_the_result()
    hand.choose("high-scores", "place-1", "replay")
    hand.driver.wait(12_000)
    assert hand.app.top.reviewing.own.shown.game.moves == moves


def test_a_name_stops_at_its_limit_and_takes_no_control_characters(launch):
    hand = Keyboard(launch(deal=1))
    hand.driver.type("s")
    hand.write("石\u202e道" + "x" * 30)
    assert [each.save.name for each in hand.app.flow.games.saves()] == ["石道" + "x" * 22]


@pytest.mark.parametrize(
    ("row", "away", "back"), [("player-1", MASTER, None), ("mode", SOLITAIRE, CHALLENGE)]
)
def test_a_typed_name_outlasts_a_look_at_the_other_choices(launch, row, away, back):
    hand = Keyboard(launch())
    hand.choose("modes")
    hand.set("mode", CHALLENGE)
    hand.choose("name-1")
    hand.write("Ann")
    hand.set(row, away)
    assert hand.app.top.setup.seats[0].name == ""
    hand.set(row, back)
    hand.choose("start")
    assert hand.app.top.match.player == "Ann"


@pytest.mark.parametrize(
    ("mode", "rows"),
    [
        (CHALLENGE, {"player-2": None, "clock": 5, "scoring": ANCIENT}),
        (COOPERATIVE, {"player-2": NOVICE}),
        (TOURNAMENT, {"clock": 60}),
        (TOURNAMENT, {"event": "Club"}),
        (ISHUDA, {"scoring": DOUBLING}),
    ],
)
def test_a_mode_is_as_it_was_left_after_a_look_at_the_others(launch, mode, rows):
    begin_round(launch().app.flow, "Ada", 1)
    hand = Keyboard(launch())
    hand.choose("modes")
    club = hand.app.flow.tournaments.named_in(CLUB)
    for id, option in ({"mode": mode} | rows).items():
        hand.set(id, club if id == "event" else option)
    as_left = hand.app.top.setup
    hand.turn("mode")
    hand.set("mode", mode)
    assert hand.app.top.setup == as_left


def test_the_usual_scoring_follows_the_player_back_to_a_mode(launch):
    hand = Keyboard(launch())
    hand.choose("modes")
    hand.set("mode", CHALLENGE)
    hand.set("scoring", ANCIENT)
    hand.set("mode", SOLITAIRE)
    assert hand.row("scoring").option is ANCIENT
