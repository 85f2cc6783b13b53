"""The three rules on the screen: each game is kept, the first ranks, and a finished one stays."""

import re
from datetime import date
from functools import partial
from unittest.mock import patch

import pytest
import pyxel

from ishido_retro.flow.flow import UNTIL_IT_ENDS
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.flow.tournaments import NAME_NEEDED
from ishido_retro.language.languages import LANGUAGES
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE, ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.rules.scorings import MODERN
from ishido_retro.storage.trouble import Cause
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.game.costs import cost_of
from ishido_retro.ui.screens.keeping.game_words import versus
from ishido_retro.ui.screens.phrases import streak_of, unranked, verdict
from ishido_retro.ui.screens.sharing.message import what_was_made
from ishido_retro.ui.screens.sharing.screen import GameSharing
from tests.flow.household import CLUB, SHORT_DEAL, THREE, begin, begin_round, moves_of, play
from tests.games import played
from tests.machines.representatives import on_representatives, on_the_smallest
from tests.ui.hands import Keyboard, Mouse, Pad
from tests.ui.watching import lines_on, shown, unsaved_warning_on
from tools.driver import Driver

RIVALS = Setup(CHALLENGE, seats=(Seat(name="Ada"), Seat(name="Bo")))
TODAY = date(1990, 8, 1)


def move(hand):
    hand.place(hand.app.flow.match.game.legal_squares()[0])


def turn_to(hand):
    """Give a window the keyboard and the mouse again."""
    hand.driver = Driver(hand.app)
    return hand


def test_trying_twenty_times_from_a_review_loses_no_game_and_no_streak(launch):
    flow = launch().app.flow
    for day in range(27, 32):
        flow.world.today = partial(date, 1990, 7, day)
        begin(flow, DAILY, 1).game.resign()
    flow.world.today = lambda: TODAY
    real = begin(flow, DAILY, 20).game.kept
    hand = Keyboard(launch())
    for _ in range(20):
        hand.app.to_title()
        hand.choose("more", "your-games")
        hand.driver.press(pyxel.KEY_END)
        hand.go_on()
        hand.choose("review")
        hand.driver.press(pyxel.KEY_ESCAPE)
        hand.driver.type("t")
        assert hand.app.top.message_id == "trial"
        move(hand)
    hand = Keyboard(launch())
    hand.choose("daily-deal")
    assert streak_of(5) in shown(hand.driver)
    hand.choose("play")
    flow = hand.app.flow
    assert (flow.game.kept.identity, flow.game.kept.events) == (real.identity, real.events)
    assert (len(moves_of(real)), flow.game.kept.is_ranked) == (20, True)
    assert len(flow.games.every_game()) == 5 + 1 + 20


@pytest.mark.parametrize("display", ["ega", "gameboy"])
def test_a_challenge_shows_each_side_and_its_winner_and_never_their_sum(launch, display):
    match = begin(launch().app.flow, DAILY, setup=RIVALS).match
    scores = ada, bo = match.game.score_of(0), match.game.score_of(1)
    assert 0 < ada != bo > 0
    winner, loser = ("Ada", "Bo") if ada > bo else ("Bo", "Ada")
    hand, copied = Keyboard(launch(display)), []
    hand.app.platform.has_a_clipboard, hand.app.platform.copy = True, copied.append

    def lines():
        assert str(sum(scores)) not in shown(hand.driver).replace("-", " ").split()
        return lines_on(hand.app)

    hand.choose("more", "statistics")
    assert any(line.endswith(f"{MODERN.title} {ada} {ada}") for line in lines())
    hand.choose("your-games")
    both = versus("Ada", "Bo").replace(winner, f"✓{winner}")
    assert any(line.startswith(f"{both} {ada}-{bo} ") for line in lines())
    hand.go_on()
    assert re.fullmatch(f"{winner} .+ {loser}", hand.app.top.text().splitlines()[0])
    assert hand.app.top.text().splitlines()[0] in set(lines()) - {versus("Ada", "Bo")}
    hand.app.to_title()
    hand.choose("daily-deal", "share", "copy")
    sides = [
        f"{name}: {scores[seat]} ✚{match.game.four_ways_of(seat)}"
        for seat, name in enumerate(("Ada", "Bo"))
    ]
    assert set(sides) < set(lines())
    ending = verdict([winner], 0), f"{CHALLENGE.title} • {MODERN.title}"
    assert copied[0].splitlines()[1:5] == [*sides, *ending]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_most_that_is_shared_of_a_challenge_fits(launch, check, display, language):
    app = launch(display, language=language).app
    app.platform.has_a_clipboard, app.platform.link_to = True, "page?game={}".format
    app.flow.daily_deals.streak = lambda: 1000
    match = played(0, setup=RIVALS._replace(seats=(Seat(name="W" * 24),) * 2))
    app.flow.open_record(match)
    app.open(GameSharing(app, app.flow.game.kept))
    check(app)


def test_two_windows_on_the_daily_deal_take_turns_with_one_ranked_game(launch):
    first, second = Mouse(launch(deal=DAILY)), Mouse(launch(deal=DAILY))
    move(turn_to(first))
    for hand, moves in ((second, 2), (first, 1)):
        turn_to(hand).driver.wait(500)
        assert hand.app.top.text() == str(OpenElsewhereError(hand.app.flow.game.kept))
        hand.choose("go-on")
        for _ in range(moves):
            move(hand)
    (game,) = launch().app.flow.games.every_game()
    assert (len(moves_of(game)), game.is_ranked) == (4, True)


def test_an_undo_after_the_end_begins_a_new_game_and_leaves_the_result_and_the_entry(launch):
    hand = Keyboard(launch(deal=DAILY))
    moves, flow = hand.play_to_the_end().game.moves, hand.app.flow
    hand.see_the_result()
    hand.choose("more", "see-the-board")
    (entry,) = flow.tables.best(Table(MODERN))
    hand.driver.type("u")
    assert (hand.driver.screen, hand.app.top.match.game.moves) == ("GameScreen", moves[:-1])
    assert hand.app.top.message_id == "unranked-repeat"
    hand.play_to_the_end()
    assert unranked(Unranked.REPEAT) in hand.see_the_result()
    hand = Keyboard(launch())
    assert (hand.app.flow.tables.best(Table(MODERN)), entry.name) == ([entry], "Ada")
    hand.choose("daily-deal", "share")
    assert what_was_made(entry) in shown(hand.driver)
    assert not any(unranked(why) in shown(hand.driver) for why in Unranked)


@pytest.mark.parametrize("kind", [Keyboard, Pad])
def test_enter_over_and_over_at_a_time_up_starts_no_round(launch, kind):
    hand = kind(launch())
    timed_out = begin_round(hand.app.flow, "Ada", 2).game
    hand.app.to_game()
    hand.driver.wait(60_000, 10_000)
    for _ in range(6):
        hand.go_on()
        assert hand.app.flow.game is timed_out
    assert hand.app.top.prompt.startswith(NAME_NEEDED)


def test_a_refusal_to_review_names_its_remedy_and_closing_opens_the_round(launch):
    moves = begin_round(launch().app.flow, "Ada").match.game.moves
    hand = Mouse(launch())
    hand.choose("more", "high-scores", "place-1", "replay")
    assert hand.app.top.text() == UNTIL_IT_ENDS
    hand.choose("close-it", "cancel")
    assert hand.app.flow.tournaments.named_in(CLUB)
    hand.choose("place-1", "replay", "close-it", "yes")
    assert hand.app.top.reviewing.match.game.moves == moves
    hand.choose("close")
    assert "close-tournament" not in hand.ids()
    assert launch().app.flow.tournaments.named_in(CLUB) is None


def names_lit(app):
    lit, label = set(), Canvas.label

    def noted(canvas, area, text, *style, **named):
        if canvas.picture().crop(area.x, area.y, 1, 1).pixels[0] == canvas.theme.chosen_paper:
            lit.add(text)
        return label(canvas, area, text, *style, **named)

    app.redraw()
    with patch.object(Canvas, "label", noted):
        app.frame()
    return {name for name in ("Ada", "Bo") if any(name in text for text in lit)}


@on_representatives
@pytest.mark.parametrize(("loser", "winner"), [("Ada", "Bo"), ("Bo", "Ada")])
def test_a_finished_challenge_singles_out_its_winner(launch, display, loser, winner):
    hand = Keyboard(launch(display, match=played(0, 4, RIVALS)))
    hand.menu("game", "resign", f"resign-{['Ada', 'Bo'].index(loser)}")
    if MACHINES[display].style.scoreboard is ScoreboardStyle.STRIP:
        remark = verdict([""], 0).strip()
        (line,) = (line for line in lines_on(hand.app) if remark in line)
        assert line.startswith(winner)
    else:
        assert names_lit(hand.app) == {winner}


def test_the_warning_stays_in_view_until_saving_works_again(launch, store, display):
    """test_frames.py looks for it on every other screen."""
    hand = Keyboard(launch(display, match=played(1, 5)))
    assert not unsaved_warning_on(hand.app)
    store.full = True
    move(hand)
    assert Cause.DISK_FULL.sentence in shown(hand.driver) and unsaved_warning_on(hand.app)
    hand.go_on()
    assert unsaved_warning_on(hand.app)
    hand.menu("game", "title-screen")
    hand.driver.wait(1000)
    place = unsaved_warning_on(hand.app)
    warning = hand.app.frame().crop(*place)
    store.full = False
    hand.driver.wait(500)
    assert hand.app.frame().crop(*place) != warning, "it goes with no key pressed"
    assert not unsaved_warning_on(hand.app)
    assert len(moves_of(launch().app.flow.games.to_continue())) == 6


@on_the_smallest
def test_the_warning_does_not_hide_the_way_out_of_a_review(launch, store, display):
    hand = Mouse(launch(display, match=played(SHORT_DEAL, 8)))
    store.full = True
    move(hand)
    hand.choose("ok")
    hand.driver.wait(1000)
    hand.see_the_result()
    hand.choose("review", "close-box")
    assert hand.app.device is Device.MOUSE
    (close,) = (spot.area for spot in hand.app.canvas.hotspots if spot.id == "close")
    assert not unsaved_warning_on(hand.app).meets(close)


def rows_by_heading(hand):
    hand.open_menu("move")
    sections = {}
    for row in hand.app.top.rows():
        if row.is_heading:
            rows = sections[row.label] = []
        else:
            rows.append(row)
    return sections


@pytest.mark.parametrize(
    ("setup", "free", "paid"),
    [(Setup(), "?mwlt", "urfhp"), (Setup.plain(ISHUDA), "?lt", "urmwfhp")],
)
def test_the_move_menus_headings_say_what_each_help_costs(launch, setup, free, paid):
    hand = Keyboard(launch(match=played(0, 20, setup)))
    keys = {name: "".join(row.key for row in rows) for name, rows in rows_by_heading(hand).items()}
    assert list(keys.values()) == [free, paid]
    assert all(name in shown(hand.driver) for name in keys)
    for key in free + paid.replace("r", ""):
        hand.app.to_game()
        hand.driver.type(key)
        cost = cost_of(Help.HINT, hand.app.flow.game.kept)[1]
        asks = hand.driver.screen == "Question" and cost in hand.app.top.text()
        assert (asks, hand.app.flow.game.kept.is_ranked) == (key in paid, True), key


@pytest.mark.parametrize("kind", ["repeat", "guest", "challenge", "helped"])
def test_nothing_is_asked_before_help_in_a_game_with_no_place_to_lose(launch, kind):
    if kind == "guest":
        driver = launch(record=played(0, 20))
        assert driver.app.top.message_id == "unranked-guest"
    else:
        driver = launch(match=played(0, 20, RIVALS if kind == "challenge" else Setup()))
    if kind == "repeat":
        Keyboard(driver).menu("game", "same-deal-again", "yes")
        play(driver.app.flow, 20)
    elif kind == "helped":
        driver.type("hy")
    for key in "uhf":
        driver.type(key)
        assert driver.screen == "GameScreen", key
    driver.type("p")
    assert (driver.screen, len(driver.app.flow.match.game.moves)) == ("Peek", 19)


def test_a_deal_that_was_seen_in_the_review_of_a_kiosks_entry_is_unranked(launch):
    begin(launch(kiosk=True).app.flow, SHORT_DEAL).forget_visitor()
    assert launch(deal=SHORT_DEAL).app.flow.game.kept.is_ranked
    Mouse(launch()).choose("more", "high-scores", "place-1", "replay")
    assert launch(deal=SHORT_DEAL).app.top.message_id == "unranked-repeat"


def test_an_undo_after_a_round_asks_before_it_leaves_the_tournament(launch):
    driver = launch()
    begin(driver.app.flow, SHORT_DEAL, setup=THREE)
    driver.app.to_game()
    driver.type("u")
    assert driver.screen == "Question" and driver.app.flow.game.tournament
    Keyboard(driver).choose("yes")
    assert (driver.app.flow.game.tournament, len(driver.app.top.match.game.moves)) == (None, 8)


def test_ishudas_first_question_leads_back_to_the_player_who_is_up(launch):
    begin(launch().app.flow, SHORT_DEAL, setup=THREE)
    hand = Keyboard(launch("c128", mode=ISHUDA))
    hand.choose("continue")
    assert hand.app.top.match.player == "Bo"


def test_closing_a_tournament_names_a_player_who_has_not_finished(launch):
    begin_round(launch().app.flow, "Cy", 2)
    hand = Keyboard(launch())
    hand.choose("more", "high-scores", "close-tournament")
    assert "Cy" in hand.app.top.text()
    hand.choose("yes")
    assert hand.app.top.rows()[-1].is_heading and "close-tournament" not in hand.ids()
