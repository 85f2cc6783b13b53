"""The one list of games: its order, what it says of each, and what deleting one costs."""

import re

import pytest
import pyxel

from ishido_retro.language.languages import LANGUAGES
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, round_title
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY, Deal, deal_title
from ishido_retro.play.rules.scorings import ISHUDA_SCORING, MODERN
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.screens.keeping import game_words as words
from ishido_retro.ui.screens.keeping.games import NO_GAMES, GamesScreen
from tests.flow.household import CLUB, SHORT_DEAL, THREE, begin, begin_round, play
from tests.games import played
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.watching import lines_on, shown, staged

LONG_NAME = "Grandmother Wilhelmina II"[:NAME_LIMIT]
# On deal 0, the second seat makes seven of the eight 4-ways.
ONE_SIDED = (
    "a7 e4 g6 h5 b8 h6 c8 c7 f6 f7 e5 f3 g3 h4 d4 d8 f2 d3 k8 c6 i6 j6 d6 j5 e2 c5 l2 c3 e7 l3 "
    "c2 d7 i4 d2 f1 e3 l4 a2 h7 f8 j8 i3 i7 k7 k5 d5 h3 j4 i2 i5 h2 g7 h8 b3 g4 k3 d1 b1 b4 j7 "
    "e1 k4 i1 f5 e8 b6"
)


def in_the_list(driver, kind=Keyboard):
    hand = kind(driver)
    hand.choose("more", "your-games")
    return hand


def id_of(game):
    return f"game-{game.identity}"


def costs_shown(hand):
    """The lines that follow the question before deleting."""
    return hand.app.top.text().splitlines()[1:]


def test_unfinished_games_and_saves_come_first_and_each_kind_looks_different(launch):
    flow = begin(launch().app.flow, 1, 3)
    flow.game.save_as("Deal 1")
    play(flow, 1)
    begin(flow, 1, 2)
    begin(flow, SHORT_DEAL)
    begin(flow, SHORT_DEAL)
    begin(flow, 2, 0)
    rows = in_the_list(launch()).app.top.rows()
    assert [(row.cells[0], *row.cells[3:5]) for row in rows] == [
        (f"• {deal_title(1)}", "2", words.UNRANKED),
        (f"• {deal_title(1)}", "4", words.RANKED),
        ('"Deal 1"', "3", words.SAVED),
        (deal_title(SHORT_DEAL), "9", words.UNRANKED),
        (deal_title(SHORT_DEAL), "9", words.RANKED),
    ]


def test_the_game_on_the_board_is_said_to_be_open(launch):
    hand = Keyboard(launch(match=played(1, 3)))
    hand.menu("game", "your-games")
    assert [row.cells[4] for row in hand.app.top.rows()] == [words.OPEN_NOW]


def test_hundreds_of_games_turn_their_pages_to_the_earliest(launch, check):
    driver = launch("gameboy")
    game = KeptGame.of(played(SHORT_DEAL), "earliest", Origin.FIRST)._replace(day="2026-12-25")
    games = [game._replace(identity=str(at), moment=at) for at in range(2, 250)]
    unfinished = KeptGame.of(played(1, 3), "unfinished", Origin.FIRST)._replace(day="1998-01-01")
    driver.app.flow.games.take_in([unfinished, game._replace(day="1999-01-01", moment=1), *games])
    Keyboard(driver).choose("more", "statistics")
    check(driver.app)
    hand = Keyboard(driver)
    hand.choose("your-games")
    assert hand.ids() == ["page", id_of(unfinished)]
    driver.press(pyxel.KEY_LEFT)
    check(driver.app)
    assert re.search("1999-01-01 .+ 2026-12-25", lines_on(driver.app)[-1])
    driver.press(pyxel.KEY_END)
    check(driver.app)
    assert hand.row("page").value.endswith(" 201-249")
    assert "1999-01-01" in shown(driver)
    hand.go_on()
    hand.choose("delete", "yes")
    assert hand.row("page").value.endswith(" 201-248")
    assert "1999-01-01" not in shown(driver)


@pytest.mark.parametrize("kind", HANDS)
def test_anything_can_be_deleted(launch, kind):
    flow = begin(launch().app.flow, SHORT_DEAL)
    finished, its_round = flow.game.kept, begin_round(flow, "Ada", deal=2).game.kept
    begin(flow, 1, 3).game.save_as("Keep")
    hand = in_the_list(launch(), kind)
    left = ["save-Keep", *map(id_of, (flow.game.kept, its_round, finished))]
    while left:
        assert sorted(hand.ids()) == sorted(left)
        hand.choose(left.pop(0), "delete", "yes")
    assert NO_GAMES in shown(hand.driver)
    assert launch().app.flow.games.listing() == []


def test_the_days_game_is_told_from_a_watched_one_and_says_what_deleting_it_costs(launch):
    flow = begin(launch().app.flow, DAILY)
    daily = flow.game.kept
    watched = begin(flow, DAILY, 3, Setup(seats=(Seat(NOVICE),))).game.kept
    hand = in_the_list(launch())
    assert hand.ids() == [id_of(watched), id_of(daily)]
    labels = [row.label for row in hand.app.top.rows()]
    assert [(NOVICE.title in it, "08-01" in it) for it in labels] == [(True, False), (False, True)]
    hand.choose(id_of(daily), "delete")
    assert costs_shown(hand) == [words.BREAKS_STREAK, words.LOSES_HIGH_SCORE]
    hand.choose("cancel", id_of(watched), "delete")
    assert costs_shown(hand) == []


def test_a_game_for_two_names_its_players(launch):
    flow = begin(launch().app.flow, 1, 3, Setup(CHALLENGE, seats=(Seat(name="Ann"), Seat(NOVICE))))
    hand = in_the_list(launch())
    hand.choose(id_of(flow.game.kept))
    assert hand.app.top.text().startswith(f"{words.versus('Ann', NOVICE.title)}\n{CHALLENGE.title}")


def test_a_challenge_lists_each_rivals_score(launch):
    flow = begin(launch().app.flow, 1, 9, Setup(CHALLENGE, seats=(Seat(), Seat())))
    game = flow.match.game
    assert game.score_of(0) != game.score_of(1)
    hand = Keyboard(launch())
    hand.choose("more", "your-games")
    assert hand.row(id_of(flow.game.kept)).cells[1:3] == (
        f"{game.score_of(0)}-{game.score_of(1)}",
        "0-0",
    )


def test_two_long_scores_fit_beside_a_name(display, check):
    match = Match(Setup(CHALLENGE, ISHUDA_SCORING, (Seat(), Seat())), Deal.numbered(0))
    for square in ONE_SIDED.split():
        match.place(square)
    app = staged(display, "game", match)
    app.flow.game.save_as("Sunday with Gran")
    app.open(GamesScreen(app))
    check(app)
    assert any(line.startswith('"Sun') and "360-14020" in line for line in lines_on(app))


def test_a_save_goes_with_its_game_but_not_the_game_with_its_save(launch):
    game = begin(launch().app.flow, 1, 3).game
    game.save_as("Keep")
    hand = in_the_list(launch())
    hand.choose("save-Keep", "delete")
    assert '"Keep"' in hand.app.top.text() and costs_shown(hand) == [words.GAME_IS_KEPT]
    hand.choose("cancel", id_of(game.kept), "delete")
    assert costs_shown(hand) == [words.loses_saves(1)]
    hand.choose("yes")
    assert hand.ids() == ["ok"]


@pytest.mark.parametrize("moves", [3, 66])
def test_the_open_game_can_be_deleted_and_leaves_the_board(launch, moves):
    hand = Mouse(launch(match=played(SHORT_DEAL, moves)))
    hand.menu("game", "your-games", id_of(hand.app.flow.game.kept), "delete", "yes", "ok")
    hand.driver.wait(1000)
    assert (hand.driver.screen, hand.ids()[0]) == ("TitleScreen", "new-game")
    assert launch().app.flow.games.listing() == []


def test_deleting_ishudas_next_round_ends_the_tournament_and_keeps_the_rounds_played(launch):
    adas = begin(launch().app.flow, SHORT_DEAL, setup=THREE).game
    hand = in_the_list(launch())
    hand.choose(id_of(adas.next_round))
    assert hand.app.top.text().startswith(f"Ada, Bo, Cy\n{ISHUDA.title}\n")
    hand.choose("delete")
    assert costs_shown(hand) == [words.ENDS_TOURNAMENT]
    hand.choose("yes")
    assert hand.ids() == [id_of(adas.kept)]


def test_a_named_save_of_a_round_names_its_player_and_its_tournament(launch):
    begin_round(launch().app.flow, "Ada", 2).game.save_as("Keep")
    hand = in_the_list(launch())
    hand.choose("save-Keep")
    lines = hand.app.top.text().splitlines()
    assert lines[:3] == [round_title("Ada"), "Club", f"{TOURNAMENT.title} • {MODERN.title}"]


def test_a_players_rounds_in_two_tournaments_are_told_apart(launch):
    flow = begin_round(launch().app.flow, "Ada")
    begin_round(flow, "Ada", setup=CLUB._replace(tournament="Cup"))
    for deal in (1, 2):
        begin(flow, deal, 1, THREE)
    labels = [row.label for row in in_the_list(launch()).app.top.rows()]
    events = "#2", "#1", "Cup", "Club"
    assert all(
        "Ada" in label and event in label for label, event in zip(labels, events, strict=True)
    )


@pytest.mark.parametrize(
    "setup",
    [
        Setup(CHALLENGE, seats=(Seat(name=LONG_NAME),) * 2),
        Setup(TOURNAMENT, seats=(Seat(name=LONG_NAME),), tournament=LONG_NAME),
        THREE._replace(seats=tuple(Seat(name=f"{LONG_NAME[:-1]}{at}") for at in range(9))),
    ],
    ids=lambda setup: setup.mode.name,
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_most_that_is_said_of_a_game_fits(launch, display, check, setup, language):
    flow = launch().app.flow
    begin(flow, DAILY, 3, setup).game.save_as(LONG_NAME)
    play(flow).game.save_as("Keep")
    hand = Keyboard(launch(display, language=language))
    hand.app.open(GamesScreen(hand.app))
    check(hand.app)
    for row in hand.app.top.rows():
        hand.choose(row.id)
        check(hand.app)
        hand.choose("delete")
        check(hand.app)
        hand.choose("cancel")
