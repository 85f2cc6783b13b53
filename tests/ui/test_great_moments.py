"""4-ways, the last stones, the finale and what leads the result."""

from functools import cache
from itertools import cycle, pairwise

import pytest
import pyxel

from ishido_retro.graphics.choreography import STEP_MS
from ishido_retro.machines.art import CHIMES, bank
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import Deal
from ishido_retro.play.coach.par import levels_beaten, par_of
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import all_puzzles, puzzles_in
from ishido_retro.play.rules.scorings import ANCIENT
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.screens.board import celebration
from ishido_retro.ui.screens.result.feats import victory_over
from ishido_retro.ui.screens.starting.opening import start_game
from tests.flow.household import SHORT_DEAL, begin
from tests.games import TWIN_FOUR_WAY, TWO_FOUR_WAYS, emptying_moves, played, scripted
from tests.machines.flashing import light_by_part, most_flashes_a_second
from tests.ui.hands import Keyboard, Mouse
from tests.ui.watching import lines_on, numbers_in, staged, wear


def after(moves):
    match = Match(Setup(), Deal.numbered(0), "great")
    for square in emptying_moves()[:moves]:
        match.place(square)
    return match


@cache
def moves_before_four_ways():
    game = after(0).game
    return [at for at, square in enumerate(emptying_moves()) if game.place(square) == 4]


def making(four_way, display="ega", **settings):
    """The app, just as the great game's n-th 4-way is made."""
    moves = moves_before_four_ways()[four_way - 1]
    app = staged(display, "game", after(moves), **settings)
    app.top.place(square_index(emptying_moves()[moves]))
    return app


def celebrating(app):
    while app.top.celebration:
        yield app
        app.top.tick(STEP_MS)


def test_each_four_way_is_greater_than_the_last_in_picture_and_sound(monkeypatch):
    def greatness(four_way):
        app, sounds, stars = making(four_way), [], []
        monkeypatch.setattr(celebration, "draw_stars", lambda canvas, some: stars.extend(some))
        for _ in celebrating(app):
            app.top.celebration.draw(app.canvas)
            sounds.append(app.next_sound)
            app.next_sound = None
        return len(sounds), len(stars), len(list(filter(None, sounds)))

    measures = [greatness(at + 1) for at in range(len(moves_before_four_ways()))]
    assert len(measures) >= 6
    for lesser, greater in pairwise(measures):
        assert all(less < more for less, more in zip(lesser, greater, strict=True))


@pytest.mark.parametrize("animation", [True, False])
def test_the_score_counts_up_unless_animation_is_off(animation):
    app = making(2, "gameboy", animation=animation)
    shown = [numbers_in(lines_on(app)[-2])[0] for _ in celebrating(app)]
    before = after(moves_before_four_ways()[1]).game.score
    assert shown == sorted(shown) and shown[-1] == app.flow.match.game.score
    assert (shown[0] == before and len(set(shown)) > 10) if animation else len(set(shown)) == 1


def test_with_animation_off_a_four_way_is_one_still_picture(display):
    app, frames = making(6, display, animation=False), set()
    for _ in celebrating(app):
        app.redraw()
        frames.add(app.frame())
    assert len(frames) == 1 and app.frame() not in frames


@pytest.mark.sweep
def test_a_four_way_keeps_the_limits_and_flashes_under_three_times_a_second(check, display):
    for four_way, stoneset in zip(range(1, 8), cycle(MACHINES[display].stonesets)):
        app, lights = making(four_way, display, device=Device.PAD), []
        wear(app, stoneset, MACHINES[display].boards[0])
        app.top.aim(square_index("c2"))
        for at, _ in enumerate(celebrating(app)):
            lights.append(light_by_part(app.frame(), app.palette))
            check.forget_faults()  # that frame was drawn over the last one's text
            if at % 3 == 0:
                check(app)
        assert most_flashes_a_second(lights, STEP_MS) < 3


@pytest.mark.parametrize("key", [pyxel.KEY_LEFT, pyxel.MOUSE_BUTTON_LEFT])
def test_any_input_skips_a_four_way(launch, key):
    driver = launch(match=scripted(TWO_FOUR_WAYS, short_by=2))
    driver.click("g4")
    assert driver.app.top.celebration
    driver.pause()
    driver.press(key)
    assert not driver.app.top.celebration


def test_the_next_stone_can_be_placed_at_once(launch):
    driver = launch(match=scripted(TWO_FOUR_WAYS, short_by=2))
    driver.click("g4", "f5")
    assert driver.app.flow.match.game.four_ways == 2


def test_the_computer_neither_waits_for_a_four_way_nor_cuts_it_short(launch):
    match = scripted(TWIN_FOUR_WAY, Setup(COOPERATIVE, seats=(Seat(), Seat(NOVICE))), short_by=1)
    driver = launch(match=match)
    driver.app.top.place(square_index("k7"))
    begun = driver.app.top.celebration
    driver.wait(1000, 50)
    assert len(driver.app.flow.match.game.moves) == 8 and driver.app.top.celebration is begun


def test_the_board_remembers_where_four_ways_were_made_and_by_whom():
    board = scripted(TWO_FOUR_WAYS, Setup.plain(CHALLENGE)).game.board
    assert board.four_ways == [square_index("g4"), square_index("f5")]
    assert board.own_four_ways == (square_index("f5"),)
    made = [square_index(emptying_moves()[at]) for at in moves_before_four_ways()]
    assert after(66).game.board.four_ways == made


def test_a_four_ways_stone_is_signed(display):
    app = staged(display, "game", scripted(TWO_FOUR_WAYS))

    def is_signed(name):
        shown = app.frame().crop(*app.canvas.squares[square_index(name)])
        return shown.under(bank(f"{display}/chrome").pictures["made"]) == shown

    assert [is_signed(name) for name in ("g4", "f5", "f3")] == [True, True, False]


def test_the_last_ten_stones_climb_the_scale_and_beat_faster():
    app, sounds, beats = staged("ega", "game", after(54)), [], []
    for square in emptying_moves()[54:65]:
        app.top.place(square_index(square))
        sounds.append(app.top.sound_of_a_move)
        app.top.say("")
        app.top.skip_animation()
        app.top.tick(5000)
        frames = [app.frame() for _ in range(120) if not app.top.tick(50)]
        beats.append(sum(one != other for one, other in pairwise(frames)) / 2 / 6)
    assert sounds == ["clack", *CHIMES]
    assert beats[0] == 0 < beats[1] < beats[5] < beats[-1] < 3


def empty_the_pouch(driver):
    start_game(driver.app, Setup(), 0)
    for square in emptying_moves():
        driver.app.top.place(square_index(square))
    driver.wait(3000, 100)


def test_every_empty_pouch_gets_a_finale_unasked_and_the_first_gets_more(launch):
    driver, grand = launch(), []
    for _ in range(2):
        empty_the_pouch(driver)
        assert driver.screen == "Finale"
        grand.append(driver.app.top.is_grand)
        driver.type("x")
        assert driver.screen == "ResultScreen"
        driver.app.top.close()
        driver.wait(3000, 100)
        assert driver.screen == "GameScreen"
    assert grand == [True, False]


def test_the_oracles_answer_outlasts_the_finale(launch):
    driver = launch(match=after(moves_before_four_ways()[-1]))
    driver.app.flow.oracle.ask(driver.app.flow.match, "Well?")
    for square in emptying_moves()[moves_before_four_ways()[-1] :]:
        driver.app.top.place(square_index(square))
    driver.wait(3000, 100)
    assert driver.screen == "Finale"
    Keyboard(driver).go_on()
    assert driver.screen == "Reading"


@pytest.mark.parametrize(("moves", "screen"), [(66, "Finale"), (55, "ResultScreen")])
def test_a_best_gets_fireworks_unless_it_was_resigned(launch, moves, screen):
    driver = launch()
    begin(driver.app.flow, SHORT_DEAL)
    begin(driver.app.flow, 2, moves).game.resign()
    driver.app.to_game()
    assert driver.app.flow.tables.is_new_best(driver.app.flow.game.kept)
    Keyboard(driver).go_on()
    assert driver.screen == screen


def test_a_level_is_beaten_only_alone_unaided_and_by_more():
    match = played(0)
    score = match.game.score
    par = {NOVICE: Result(score - 1, 9, 0), ADEPT: match.result, MASTER: Result(score + 1, 0, 9)}
    assert levels_beaten(match, par) == [NOVICE]
    assert levels_beaten(played(0, setup=Setup(scoring=ANCIENT)), par) == [MASTER]
    assert levels_beaten(played(0, setup=Setup.plain(COOPERATIVE)), par) == []
    match.marks |= Mark.ASSISTED
    assert levels_beaten(match, par) == []


def test_the_result_leads_with_what_was_achieved_and_the_score_comes_after(display):
    app = staged(display, "triumph")
    screen, lines = app.top, lines_on(app)
    par = par_of(screen.match.game.deal).results(screen.match.setup.scoring)
    assert len(screen.feats) == 4 and levels_beaten(screen.match, par) == [NOVICE, ADEPT]
    assert screen.feats[-1:] == victory_over([ADEPT])
    score = screen.match.game.score
    score_at = min(at for at, line in enumerate(lines) if score in numbers_in(line))
    above = " ".join(lines[:score_at])
    (goal,) = screen.goals
    assert all(words in above for words in (*screen.feats[1:], *goal.split(" • ")))


def test_a_solved_puzzle_is_celebrated_and_a_finished_chapter_gets_a_finale(launch):
    *earlier, second_last, last = puzzles_in(all_puzzles()[0].chapter)
    driver = launch(puzzle=second_last)
    for puzzle in earlier:
        attempt = Attempt(puzzle)
        for square in puzzle.solution:
            driver.app.flow.puzzles.place(attempt, square)
    seen = []
    for puzzle in (second_last, last):
        while driver.screen != "PuzzleScreen":
            Keyboard(driver).go_on()
        driver.pause()
        driver.click(*puzzle.solution)
        assert driver.app.top.celebration
        driver.wait(4000, 100)
        seen.append(driver.screen)
        Mouse(driver).go_on()
    assert seen == ["PuzzleScreen", "Finale"]
    assert driver.app.screens.bottom.puzzle.chapter != last.chapter


def test_a_button_struck_over_and_over_does_not_sweep_the_ending_away(launch):
    driver = launch(match=after(65))
    driver.app.top.aim(square_index(emptying_moves()[65]))
    for _ in range(20):
        driver.press(pyxel.KEY_RETURN)
        driver.frame(170)
    assert driver.screen == "Finale"
    driver.frame(500)
    driver.press(*[pyxel.KEY_RETURN] * 3)
    assert driver.screen == "ResultScreen"


def test_a_double_click_on_a_four_way_does_not_skip_it(launch):
    driver = launch(match=scripted(TWO_FOUR_WAYS, short_by=2))
    driver.click("g4")
    driver.press(pyxel.MOUSE_BUTTON_LEFT)
    assert driver.app.top.celebration
