"""The coach in a game: what fits a square, numbered squares, and the sites."""

import pytest
import pyxel

from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.modes import ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import board_drawing
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.render.stone_list import Listed, StoneList, draw_stone_list
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.game.pointing import FOUR_WAY_NOW, REST_MS, what_fits
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.ui.hands import HANDS, Keyboard, Mouse, Pad
from tests.ui.watching import shown, staged
from tools import plain_rules

SPOILER = "D1 f3 E1 g3 B5 h5 C5 h4"  # its last move ends the site on g4


def rest_on(driver, square):
    driver.hover(square)
    driver.wait(1250)
    return driver.app.top.coach.listed


def counts_in(listed):
    return {STONE_NAMES[each.stone]: each.to_come for each in listed.stones}


@pytest.mark.sweep
def test_every_square_lists_what_the_plain_rules_allow(launch):
    driver = launch(match=played(0, 25))
    game = driver.app.top.match.game
    stones, to_come = plain_rules.board_of(game.stone_at), game.to_come()
    for square in plain_rules.SQUARES:
        listed = rest_on(driver, square)
        if square in stones or not plain_rules.neighbours(stones, square):
            assert listed is None
            continue
        legal = (stone for stone in to_come if plain_rules.is_legal(stones, square, stone))
        assert counts_in(listed) == {stone: to_come[stone] for stone in legal}
    assert driver.app.flow.match.marks == Mark.NONE


@pytest.mark.parametrize("moves", [0, 25, 55])
def test_every_list_fits_and_keeps_off_the_board_and_the_clock(check, display, moves, language):
    app = staged(display, "game", played(0, moves), Device.KEYS, language=language)
    layout, areas = app.canvas.layout, set()
    for square in range(96):
        app.top.aim(square)
        app.top.tick(0)
        app.top.tick(REST_MS)
        if app.top.coach.listed:
            check(app)
            areas.add(draw_stone_list(app.canvas, app.top.coach.listed))
    assert {layout.squares.meets(area) for area in areas} == {False}
    clock = layout.clock_bar or layout.scoreboard
    assert all(area.meets(layout.status) or not area.meets(clock) for area in areas)


def test_with_no_place_of_its_own_a_list_keeps_off_the_square_and_its_neighbours(display):
    canvas = canvas_for(staged(display, "game").look)
    canvas.layout = canvas.layout._replace(messages=(), lists=())
    stones = tuple(Listed(stone, 2) for stone in range(11))
    for square, place in enumerate(canvas.squares):
        area = draw_stone_list(canvas, StoneList(square, "Stones that fit", stones))
        assert not area.meets(place.inset(-place.w, -place.h))


@pytest.mark.parametrize("hand", [Keyboard, Pad])
def test_the_cursor_must_be_moved_and_then_rest(launch, hand):
    driver = launch(match=scripted(TWO_FOUR_WAYS, short_by=2))
    driver.wait(2000)
    assert driver.app.top.coach.listed is None
    while SQUARE_NAMES[driver.app.top.cursor] != "g4":
        driver.press(hand.NEXT)
        driver.frame(300)
        assert driver.app.top.coach.listed is None
    driver.wait(750)
    assert counts_in(driver.app.top.coach.listed) == {"B1": 1}
    assert driver.app.top.coach.listed.caption == FOUR_WAY_NOW
    assert FOUR_WAY_NOW in shown(driver)
    driver.press(hand.CONFIRM)
    driver.wait(3000)
    assert driver.app.top.coach.listed is None


def test_a_fingers_first_tap_points(launch):
    driver = launch("gameboy", touch=True, match=scripted(TWO_FOUR_WAYS, short_by=2))
    driver.click("g4")
    driver.wait(1000)
    assert counts_in(driver.app.top.coach.listed) == {"B1": 1}
    driver.wait(5000)
    assert driver.app.top.coach.listed is None, "the strip is the scoreboard's again"


def test_it_follows_without_a_gap_and_goes_when_the_mouse_leaves_the_board(launch):
    driver = launch(deal=0)
    rest_on(driver, "f3")
    driver.hover("e4")
    driver.frame()
    assert driver.app.top.coach.listed.square == square_index("e4")
    driver.hover("help-menu")
    driver.frame()
    assert driver.app.top.coach.listed is None


def test_a_refusal_and_a_hint_come_first(launch):
    driver = launch(deal=0)
    refused = next(at for at in ("f5", "g4") if driver.app.top.match.game.why_not(at))
    driver.click(refused)
    assert rest_on(driver, refused) is None and driver.app.top.message
    driver.wait(5000)
    assert driver.app.top.coach.listed
    driver.type("hy")
    assert rest_on(driver, "f3") is None and "hint" in driver.app.top.marks.values()


def test_it_can_be_turned_off_for_good(launch):
    Mouse(launch(deal=0)).menu("move", "what-fits")
    assert rest_on(launch(deal=0), "f3") is None


def test_ishuda_shows_it_only_as_a_hint_and_speaks_of_tiles(launch):
    driver = launch("c128", match=played(0, 3, Setup.plain(ISHUDA)))
    assert rest_on(driver, "g4") is None
    driver.type("wy")
    assert driver.app.flow.match.marks == Mark.ASSISTED
    driver.wait(5000)
    assert (
        rest_on(driver, "g4").caption
        == wording_of(ISHUDA).that_fit
        != wording_of(TOURNAMENT).that_fit
    )


def test_nothing_shows_while_a_clock_is_stopped(launch, monkeypatch):
    setup = Setup(TOURNAMENT, seats=(Seat(name="Ada"),), clock=600, tournament="Club")
    driver = launch(match=scripted(SPOILER, setup, short_by=1))
    driver.type("fy")
    driver.wait(5000)
    assert rest_on(driver, "g4")
    drawn = []
    monkeypatch.setattr(board_drawing, "draw_site", lambda *site: drawn.append(site))
    driver.press(pyxel.KEY_F10)
    assert not drawn and driver.app.screens.bottom.coach.listed is None


def test_a_marked_square_shows_its_number_of_neighbours(display):
    app = staged(display, "numbers")
    app.top.say("")
    frame, board, seen = app.frame(), app.top.match.game.board, set()
    for square in filter(board.is_legal, range(96)):
        count, area = board.neighbour_count(square), app.canvas.squares[square]
        looks = []
        for each in range(1, 5):
            board_drawing.draw_board(app.canvas)
            board_drawing.mark(app.canvas, f"{each}-way", square)
            looks.append(app.canvas.picture().crop(*area))
        assert [frame.crop(*area) == look for look in looks] == [n == count for n in range(1, 5)]
        seen.add(count)
    assert seen >= {1, 2, 4}


@pytest.mark.parametrize("hand", HANDS)
def test_sites_cost_a_mark_that_lasts_and_are_never_on_unasked(launch, hand):
    hand = hand(launch("gameboy", match=scripted(SPOILER, short_by=1)))
    hand.menu("move", "4-way-sites", "cancel")
    assert (hand.app.top.coach.sites, hand.app.flow.match.marks) == ([], Mark.NONE)
    hand.menu("move", "4-way-sites", "yes")
    assert square_index("g4") in dict(hand.app.top.coach.sites)
    assert launch().app.flow.games.to_continue().why_unranked == "help"
    driver = launch(deal=3)
    assert (driver.app.top.coach.sites, driver.app.flow.match.marks) == ([], Mark.NONE)


def with_sites(launch, **options):
    driver = launch(match=scripted(SPOILER, short_by=1), **options)
    driver.type("fy")
    return driver, driver.app.top.match.game


@pytest.mark.parametrize("hand", HANDS)
def test_a_spoiling_move_is_asked_about(launch, hand):
    driver, game = with_sites(launch)
    hand = hand(driver)
    hand.place("h4")
    assert driver.screen == "SpoilWarning" and "g4" in shown(driver)
    driver.wait(500)
    hand.choose("cancel")
    assert (game.stone_at("h4"), driver.app.top.marks) == (None, {})
    hand.place("h4")
    hand.choose("place-it")
    assert game.stone_at("h4") == "C5" and square_index("g4") not in dict(
        driver.app.top.coach.sites
    )
    driver.type("u")
    assert square_index("g4") in dict(driver.app.top.coach.sites)


@pytest.mark.parametrize(
    ("hand", "button"), [(Mouse, pyxel.MOUSE_BUTTON_LEFT), (Keyboard, pyxel.KEY_RETURN)]
)
def test_a_double_press_does_not_answer_the_warning(launch, hand, button):
    driver, game = with_sites(launch)
    hand(driver).place("h4")
    driver.press(button)
    assert (driver.screen, game.stone_at("h4")) == ("SpoilWarning", None)


def test_with_sites_off_nothing_is_asked(launch):
    driver = launch(match=scripted(SPOILER, short_by=1))
    driver.click("h4")
    assert driver.app.top.match.game.stone_at("h4") == "C5"


def test_a_four_way_in_hand_is_not_listed_as_one_with_none_to_come():
    screen = staged("ega", "numbers").top
    board = screen.match.game.board
    (site,) = (at for at in range(96) if board.is_legal(at) and board.neighbour_count(at) == 4)
    assert what_fits(board, site, screen.words).caption == FOUR_WAY_NOW


def test_the_advice_to_rest_on_a_site_gives_way_when_it_is_followed():
    app = staged("ega", "sites", device=Device.KEYS)
    app.top.typed("f")
    app.top.typed("f")
    assert app.top.message
    app.top.aim(app.top.coach.sites[0].square)
    for elapsed_ms in (0, REST_MS):
        app.top.tick(elapsed_ms)
    assert app.top.coach.listed.square == app.top.coach.sites[0].square
