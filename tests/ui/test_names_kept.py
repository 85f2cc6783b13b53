"""Names in lists stay apart when they are cut, and nothing is stored in the game's language."""

import json

import pytest

from ishido_retro.language.languages import ENGLISH, LANGUAGES, speak
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.text.names import printable
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.keeping.scores import ScoresScreen, open_scores
from tests.flow.household import CLUB, SHORT_DEAL, begin, begin_round
from tests.games import played
from tests.ui.hands import Keyboard
from tests.ui.watching import lines_on

ALIKE = [
    ("Alexandra Johnson", "Alexandra Jones"),
    ("Wilhelmina-A-Worthington", "Wilhelmina-B-Worthington"),
]
alike = pytest.mark.parametrize("names", ALIKE, ids=["ends", "middles"])
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def assert_lines_differ(app, check):
    """The games are the same but for their names, so only those can tell two lines apart."""
    check.forget_faults()
    check(app)
    lines = [line.lstrip("12 ") for line in lines_on(app)]
    assert len(set(lines)) == len(lines), lines


@alike
@in_each_language
def test_standings_keep_names_apart(launch, display, check, names, language):
    app = launch(display, language=language).app
    for name in names:
        begin_round(app.flow, name)
    open_scores(app)
    assert len(app.top.entries) == 2
    assert_lines_differ(app, check)


@alike
@in_each_language
def test_the_list_of_games_keeps_players_and_saves_apart(launch, display, check, names, language):
    flow = launch().app.flow
    for name in names:
        begin_round(flow, name, 2)
    for name in names:
        flow.game.save_as(name)
    app = launch(display, language=language).app
    app.open(GamesScreen(app))
    assert_lines_differ(app, check)


def test_a_rounds_line_keeps_enough_of_a_surname_to_know_it(launch, display):
    flow = launch().app.flow
    for name in ALIKE[0]:
        begin_round(flow, name, 2, CLUB._replace(tournament="County championship"))
    app = launch(display).app
    app.open(GamesScreen(app))
    assert [sum(part in line for line in lines_on(app)) for part in ("Joh", "Jon")] == [1, 1]


@alike
def test_tournaments_are_kept_apart(launch, display, names):
    app, shown = launch(display).app, []
    for name in names:
        begin_round(app.flow, "Ada", setup=CLUB._replace(tournament=name))
    for name in names:
        app.open(ScoresScreen(app, CLUB._replace(tournament=name)))
        shown.append(lines_on(app))
    assert shown[0] != shown[1]


@alike
@in_each_language
def test_a_challenges_result_says_which_of_two_won(launch, display, check, names, language):
    headlines = set()
    for loser in (0, 1):
        setup = Setup(CHALLENGE, seats=tuple(Seat(name=name) for name in names))
        hand = Keyboard(launch(display, language=language, match=played(0, 4, setup)))
        hand.menu("game", "resign", f"resign-{loser}")
        headlines.add(hand.see_the_result().splitlines()[0])
        check.forget_faults()
        check(hand.app)
    assert len(headlines) == 2


def test_nameless_players_are_stored_alike_in_every_language(launch, store):
    setups = (
        Setup(TOURNAMENT, tournament="Club"),
        Setup(ISHUDA, ISHUDA.own_scoring, (Seat(), Seat())),
        Setup.plain(COOPERATIVE),
        Setup.plain(CHALLENGE),
    )
    flow = launch(language="ja").app.flow
    for setup in setups:
        begin(flow, SHORT_DEAL, setup=setup)
    speak(ENGLISH)
    assert len(flow.games.every_game()) == len(setups)
    for text in store.texts.values():
        assert json.dumps(json.loads(text), ensure_ascii=False).isascii()


@pytest.mark.parametrize("display", ["ega", "gameboy"])
def test_a_suggested_name_is_plain_text_that_its_machine_can_show(launch, display):
    hand = Keyboard(launch(display, language="ja", match=played(0, 3)))
    hand.menu("game", "save-as")
    hand.go_on()
    flow = hand.app.flow
    for name in (flow.game.kept.saves[0].name, flow.tournaments.suggested_name()):
        assert name == printable(name) and not name.isascii()
        assert not hand.app.look.text.lacks(name)


def test_the_text_to_share_leaves_the_game_without_its_readings(launch):
    begin(launch().app.flow, DAILY)
    hand, copied = Keyboard(launch("gameboy", language="ja")), []
    hand.app.platform.has_a_clipboard, hand.app.platform.copy = True, copied.append
    hand.choose("daily-deal", "share", "copy")
    lines = copied[0].splitlines()
    assert "1990年8月1日" in lines[0] and lines == list(map(printable, lines))
