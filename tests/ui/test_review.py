"""The review: its summary, finding the better move, the master's game, and playing on from it."""

import pytest
import pyxel

from ishido_retro.language.languages import LANGUAGES
from ishido_retro.play import best_move
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import prose
from ishido_retro.ui.screens.review.chart import chart_of
from ishido_retro.ui.screens.review.finding import open_mistake
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.review.words import NONE_COSTLY, move_name
from tests.games import TWO_FOUR_WAYS, emptying_moves, played, scripted
from tests.play.test_reasons import played_by
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.test_fingers import PHONES, Phone, picture_on
from tests.ui.watching import lines_on, numbers_in, staged

with_each_device = pytest.mark.parametrize("device", [Device.MOUSE, Device.PAD, Device.FINGER])
PAIR = (Seat(name="Ada"), Seat(name="Bo"))


def kept(match):
    return KeptGame.of(match, match.identity, Origin.FIRST)


def reviewed(driver, match):
    open_review(driver.app, kept(match))
    reviewing = driver.app.screens.in_view[0].reviewing
    driver.frame()
    while not reviewing.review.done:
        driver.frame()
    driver.frame()
    return reviewing


def on_the_board(driver, match):
    """Open a review, and put its summary away."""
    reviewing = reviewed(driver, match)
    driver.press(pyxel.KEY_ESCAPE)
    driver.pause()
    return reviewing


def passing_over_a_four_way(setup=None):
    match = scripted(TWO_FOUR_WAYS, setup, short_by=2)
    match.place("i5")
    match.resign(0)
    return match


def text_on(app):
    return " ".join(lines_on(app))


def test_a_verdict_is_shown_on_the_position_before_its_move(launch, display):
    driver = launch(display)
    reviewing = on_the_board(driver, passing_over_a_four_way())
    reviewing.answers[8] = None
    driver.click("back")
    app, cost, own = driver.app, reviewing.review.moves[8].verdict.cost, reviewing.own
    assert (own.shown.game.stone, own.shown.game.stone_at("i5")) == ("B1", None)
    assert set(app.top.saying.about) == {square_index("i5"), square_index("g4")}
    assert all(words in text_on(app) for words in ("9/9", "i5 ", f" {cost:.1f} ", "g4"))
    driver.click("next")
    assert own.shown.game.stone_at("i5") == "B1" and "9/9" not in text_on(app)


@pytest.mark.parametrize("mode", [COOPERATIVE, CHALLENGE], ids=lambda mode: mode.name)
def test_a_game_of_two_names_the_player(launch, display, mode):
    driver = launch(display)
    on_the_board(driver, passing_over_a_four_way(Setup(mode, seats=PAIR)))
    driver.click("back")
    assert move_name("i5", "Ada") in text_on(driver.app) and "Ada" in move_name("i5", "Ada")


def test_a_stone_that_the_clock_passed_on_is_laid_to_whoever_placed_it(launch):
    match = scripted(TWO_FOUR_WAYS, Setup(CHALLENGE, seats=PAIR, clock=5), short_by=2)
    match.run_clock(5000)
    match.place("i5")
    match.resign(0)
    on_the_board(driver := launch(), match)
    driver.click("back")
    assert move_name("i5", "Bo") in text_on(driver.app)


@pytest.mark.sweep
@with_each_device
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_of_a_poor_game_fits(check, display, device, language):
    mode = CHALLENGE if device is Device.PAD else COOPERATIVE
    match = played(0, 66, Setup(mode, seats=(Seat(name="W" * 24), Seat())))
    phone = Phone(picture_on(PHONES[0], display)) if device is Device.FINGER else None
    app = staged(display, "review", match, device, phone, language=language)
    app.top.reviewing.answers = dict.fromkeys(range(66))
    for move in range(len(match.game.moves) + 1):
        app.top.reviewing.go_to_own(move)
        check(app)


def test_it_says_when_no_move_was_costly(launch):
    driver = launch()
    match = played(0, 0)
    for square in emptying_moves():
        match.place(square)
    on_the_board(driver, match)
    assert driver.app.top.saying.text == NONE_COSTLY
    driver.click("back", "mistakes")
    assert driver.app.top.rows()[0].id == "best-move" and NONE_COSTLY in text_on(driver.app)


def test_a_click_on_the_chart_goes_to_that_move(launch, display):
    driver = launch(display)
    reviewing = on_the_board(driver, played(0))
    driver.press(pyxel.KEY_RETURN)
    area = next(spot.area for spot in driver.app.canvas.hotspots if spot.id == "chart")
    costliest = reviewing.costliest[0]
    driver.point((chart_of(reviewing).x_of(area, costliest), area.y + 5))
    driver.press(pyxel.MOUSE_BUTTON_LEFT)
    assert (driver.screen, reviewing.own.at) == ("ReviewScreen", costliest)


def test_a_double_click_acts_once(launch):
    driver = launch()
    reviewing = on_the_board(driver, played(0))
    driver.click("other-game")
    driver.press(pyxel.MOUSE_BUTTON_LEFT)
    assert reviewing.shows_master
    driver.wait(500)
    driver.click("other-game")
    assert not reviewing.shows_master


# The summary, and finding the better move


def test_it_opens_on_a_summary(launch, check, display):
    driver = launch(display)
    review = reviewed(driver, played(0)).review
    check.forget_faults()
    check(driver.app)
    rows = {row.id: numbers_in(row.value) for row in driver.app.top.rows()}
    costs = [move.verdict.harm for move in review.moves]
    worst = sorted(range(len(costs)), key=costs.__getitem__, reverse=True)[:3]
    assert [rows[f"mistake-{place}"] for place in (1, 2, 3)] == [[at + 1] for at in worst]
    assert rows["best-move"] == [review.best_find(0) + 1]
    assert list(rows.values()).count([review.cause_of_dead_end + 1]) == 1
    assert f" {review.accuracy(0)}%" in text_on(driver.app)


def test_the_summary_is_of_the_seat_that_is_chosen(launch):
    hand = Keyboard(launch())
    review = reviewed(hand.driver, played(0, 66, Setup(CHALLENGE, seats=PAIR))).review
    for seat in (0, 1):
        hand.set("seat", seat)
        assert numbers_in(hand.row("mistake-1").value)[0] % 2 != seat
        assert f" {review.accuracy(seat)}%" in text_on(hand.app)


@pytest.mark.parametrize("kind", HANDS)
def test_a_player_tries_before_being_told(launch, kind):
    hand = kind(launch("gameboy"))
    reviewing = reviewed(hand.driver, played(3, 20))
    move = reviewing.costliest[0]
    advice, judged = reviewing.review.advice_on(move), reviewing.review.moves[move]
    hand.choose("mistake-1")
    assert judged.verdict.better not in hand.app.top.saying.text
    hand.place(judged.square)
    assert (hand.driver.screen, reviewing.answers) == ("FindingScreen", {})
    hand.place(advice.finish())
    assert (hand.driver.screen, reviewing.answers) == ("ReviewScreen", {move: advice.finish()})
    assert reviewing.square_in_view == advice.finish()
    assert (square_index(judged.square), "refused") in reviewing.remark().marks


def test_any_square_about_as_good_as_the_masters_is_right(launch):
    driver, others = launch(), 0
    reviewing = on_the_board(driver, played(3, 20))
    for move in filter(reviewing.may_try, reviewing.mistakes):
        advice = reviewing.review.advice_on(move)
        for square in advice.others(advice.finish()):
            harm = advice.verdict(square).harm
            open_mistake(driver.app, reviewing, move)
            driver.app.top.try_square(square_index(square))
            is_right = reviewing.answers.pop(move, None) == square
            assert is_right if harm < 0.05 else not is_right or harm < 0.1
            others += is_right
            if not is_right:
                driver.app.top.close()
    assert others


def test_stepping_onto_a_costliest_move_keeps_the_answer_until_it_is_asked_for(launch):
    driver = launch()
    reviewing = on_the_board(driver, played(3, 20))
    move = reviewing.costliest[1]
    better = reviewing.review.moves[move].verdict.better
    driver.press(*[pyxel.KEY_LEFT] * (20 - move))
    assert better not in text_on(driver.app) and not reviewing.remark().marks
    driver.click("find", "show-me")
    assert better in driver.app.top.saying.text
    driver.click("mistakes")
    assert (driver.screen, reviewing.own.at) == ("FindingScreen", reviewing.mistakes[2])


def test_a_reason_marks_its_site_and_its_gap(launch):
    driver = launch()
    reviewing = on_the_board(driver, played_by("novice", 19, 44))
    reviewing.answers[43] = None
    driver.click("back")
    marks = {SQUARE_NAMES[square]: name for square, name in reviewing.remark().marks}
    assert marks == {"i3": "hint", "c3": "refused", "b2": "site", "c2": "legal"}
    assert all(prose.markup(f"[{stone}]") in reviewing.remark().stones for stone in ("C3", "C5"))


# The master's game


def test_the_master_plays_from_the_start_and_can_be_paused_and_stepped(launch, no_par_yet):
    driver = launch("gameboy")
    reviewing = reviewed(driver, played(0, 5))
    driver.click("watch-master")
    masters, seen = reviewing.playback, []
    while masters.at < 3 and len(seen) < 1000:
        seen.append(masters.at)
        driver.frame(100)
    assert sorted(set(seen)) == [0, 1, 2] and seen.count(2) > 5
    driver.click("pause")
    driver.wait(3000)
    assert masters.at == 3
    driver.click("back")
    assert masters.at == 2 and masters.square in driver.app.top.saying.text
    game = masters.shown.game
    assert masters.square == best_move(game)
    driver.click("play")
    driver.wait(1100, 100)
    assert masters.at == 3


# Trying


@pytest.mark.sweep
@pytest.mark.parametrize("hand", HANDS)
def test_try_from_here_is_unranked_and_leads_back_to_the_same_move(launch, hand):
    hand = hand(launch("gameboy", deal=0))
    match, flow = hand.play_to_the_end(), hand.app.flow
    hand.see_the_result()
    moves, (entry,) = match.game.moves, flow.tables.best(Table.of(match.setup))
    hand.choose("review")
    hand.driver.wait(3000, 17)
    hand.choose("step-through")
    reviewing = hand.app.top.reviewing
    reviewing.answers[20] = None
    reviewing.go_to_own(20)
    hand.choose("chart-window") if isinstance(hand, Mouse) else hand.go_on()
    hand.choose("try-from-here")
    assert (hand.driver.screen, flow.match.game.moves) == ("GameScreen", moves[:20])
    assert flow.game.kept.why_unranked == "repeat"
    hand.play_to_the_end()
    assert (match.game.moves, match.marks) == (moves, Mark.NONE)
    assert flow.tables.best(Table.of(match.setup)) == [entry]
    hand.see_the_result()
    hand.choose("back-to-review")
    assert (hand.app.top.reviewing, reviewing.own.at, flow.match) == (reviewing, 20, match)
    hand.app.top.close()
    assert hand.driver.screen == "ResultScreen"


@pytest.mark.parametrize("setup", [Setup(), Setup.plain(ISHUDA), Setup(CHALLENGE, seats=PAIR)])
def test_trying_from_the_very_end_goes_back_one_move(launch, setup):
    driver, match = launch(), played(0, 66, setup)
    on_the_board(driver, match)
    driver.type("t")
    assert driver.app.flow.match.game.moves == match.game.moves[:-1]
    assert driver.app.flow.match.mode.scores_apart == setup.mode.scores_apart


def test_trying_in_the_middle_of_another_game_leaves_that_one_to_go_on(launch):
    hand = Mouse(launch(match=played(1, 5)))
    on_the_board(hand.driver, played(0))
    hand.choose("try-from-here")
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    hand.menu("game", "back-to-review", "close")
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    left = launch().app.flow.games.to_continue()
    assert (left.replayed().game.moves, left.is_ranked) == (played(1, 6).game.moves, True)
    hand.open_menu("game")
    assert not hand.driver.offers("back-to-review")


def test_a_pads_prompts_give_way_to_the_squares_spoken_of():
    app, seen = staged("lynx", "review", device=Device.PAD), set()
    for move in range(app.top.reviewing.own.move_count):
        app.top.reviewing.go_to_own(move)
        if message := app.top.saying:
            is_on_row_8 = any(SQUARE_NAMES[square][1] == "8" for square in message.about)
            seen.add((is_on_row_8, app.top.pad_prompts in text_on(app)))
    assert {(False, True), (True, False)} <= seen and (True, True) not in seen
