"""Puzzles as they are played: by each hand, in two windows, on a kiosk and from a link."""

import re
from random import Random
from unittest.mock import patch

import pytest
import pyxel

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.languages import LANGUAGES
from ishido_retro.language.messages import tr
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import (
    CHAPTERS,
    IN_A_LESSON,
    all_puzzles,
    puzzle_named,
    puzzle_record,
    puzzles_in,
)
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index, stone_index
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import covers_the_board
from ishido_retro.ui.screens.puzzles import words
from ishido_retro.ui.screens.puzzles.lists import ChapterPage
from ishido_retro.ui.screens.puzzles.screen import open_first_puzzle, open_puzzle
from tests.flow.household import play
from tests.plain_puzzles import position_of
from tests.ui.hands import HANDS_ON_MACHINES, Mouse, Pad
from tests.ui.test_links import Page, load
from tests.ui.watching import lines_on, staged, wear, within
from tools.driver import seeded_flow
from tools.limits import limits_of

CORNER = puzzle_named("corner-3")
SQUARE = r"[a-l][1-8]"


def squares_in(sentence):
    return set(re.findall(SQUARE, sentence))


def counts_tiles(display):
    return limits_of(display).layers_breach or limits_of(display).frame_breach


def solve(hand):
    for square in hand.app.top.puzzle.solution:
        hand.place(square)


def lose(hand):
    attempt = hand.app.top.attempt
    while not attempt.is_over:
        legal = attempt.match.game.legal_squares()
        hand.place(legal[-1] if attempt.puzzle.solution[0] != legal[-1] else legal[0])
    assert not attempt.is_solved


def failures(app, puzzle):
    """Yield the screen after each of some random tries that fails."""
    random = Random(0)
    for _ in range(30):
        open_puzzle(app, puzzle)
        screen, game = app.top, app.top.match.game
        while screen.persons_turn:
            screen.place(square_index(random.choice(game.legal_squares())))
        if not screen.attempt.is_solved:
            yield screen


def go_on(hand):
    hand.driver.wait(500)
    hand.go_on()


def tick(flow, *puzzles):
    for puzzle in puzzles:
        attempt = Attempt(puzzle)
        for square in puzzle.solution:
            flow.puzzles.place(attempt, square)


def ticks(flow):
    return {puzzle.id for puzzle in flow.puzzles.solved()}


@pytest.mark.parametrize(("display", "hand"), HANDS_ON_MACHINES)
def test_from_the_title_through_a_failure_to_the_next_puzzle(launch, display, hand):
    hand = hand(launch(display))
    hand.choose("puzzles", "close", "close-1")
    lose(hand)
    attempt = hand.app.top.attempt
    assert words.what_went_wrong(attempt, attempt.slip())[0] in hand.app.top.saying.text
    assert not ticks(hand.app.flow)
    go_on(hand)
    assert (hand.app.top.puzzle.id, hand.app.top.attempt.played) == ("close-1", ())
    solve(hand)
    go_on(hand)
    assert (hand.app.top.puzzle.id, ticks(hand.app.flow)) == ("close-2", {"close-1"})


def test_a_finger_previews_then_places(launch):
    driver = launch("gameboy", touch=True, puzzle=CORNER)
    for square in CORNER.solution:
        driver.click(square)
        assert square not in driver.app.top.attempt.played
        driver.click(square)
    assert ticks(driver.app.flow) == {CORNER.id}


def test_the_lists_open_at_the_next_unsolved_and_show_ticks(launch):
    tick(launch().app.flow, *all_puzzles()[:14])
    hand = Pad(launch())
    hand.choose("puzzles")
    assert {f"{CHAPTERS[0].title} ✓ 12/12", f"{CHAPTERS[1].title} 2/12"} <= set(lines_on(hand.app))
    hand.go_on()
    assert [row.label for row in hand.app.top.rows()[:3]] == ["1 ✓", "2 ✓", "3"]
    hand.go_on()
    assert hand.app.top.puzzle.id == "first-3"


def test_a_new_chapter_opens_with_its_idea_and_the_last_puzzle_leads_to_the_list(launch):
    hand = Mouse(launch())
    *others, last = all_puzzles()
    tick(hand.app.flow, *others[:11])
    open_first_puzzle(hand.app)
    hand.driver.frame()
    solve(hand)
    go_on(hand)
    assert hand.app.top.headline == words.CHAPTER_SOLVED and not hand.app.top.is_grand
    go_on(hand)
    assert hand.app.top.text() == CHAPTERS[1].idea
    tick(hand.app.flow, *others)
    open_first_puzzle(hand.app)
    hand.driver.frame()
    solve(hand)
    assert hand.app.top.puzzle == last
    go_on(hand)
    assert hand.app.top.headline == words.ALL_SOLVED and hand.app.top.is_grand
    go_on(hand)
    assert hand.driver.screen == "ChapterList"


@pytest.mark.parametrize("button", [pyxel.MOUSE_BUTTON_LEFT, pyxel.KEY_RETURN])
def test_a_double_press_neither_skips_the_result_nor_places_in_the_next_try(launch, button):
    hand = Mouse(launch(puzzle=CORNER))
    lose(hand)
    failed = hand.app.top
    hand.driver.press(button)
    assert hand.app.top is failed
    hand.driver.wait(500)
    failed.cursor = square_index(CORNER.solution[0])
    hand.driver.hover(CORNER.solution[0])
    hand.driver.press(button, button)
    assert hand.app.top is not failed and hand.app.top.attempt.played == ()


@pytest.mark.sweep
def test_hints_alone_solve_every_puzzle(launch):
    app = launch().app
    for puzzle in all_puzzles():
        open_puzzle(app, puzzle)
        for _ in puzzle.solution:
            app.top.hint()
            app.top.hint()
            app.frame()
            (square,) = app.top.marks
            app.top.try_square(square)
    assert app.flow.puzzles.solved() == set(all_puzzles())


def test_a_hint_in_a_lost_position_offers_to_go_back_to_the_slip(launch):
    puzzle = puzzle_named("build-12")
    hand = Mouse(launch(puzzle=puzzle))
    attempt = hand.app.top.attempt
    hand.place(puzzle.solution[0])
    for square in attempt.match.game.legal_squares():
        hand.place(square)
        if attempt.way_on() is None:
            break
        hand.menu("move", "undo")
    hand.menu("move", "hint")
    assert square in hand.app.top.text()
    hand.choose("go-back")
    assert attempt.played == puzzle.solution[:1]


def test_a_failure_names_and_marks_the_four_way_that_was_missed(launch):
    hand = Mouse(launch(puzzle=puzzle_named("first-2")))
    hand.place("e2")
    hand.place("e5")
    assert squares_in(hand.app.top.message) == {"d6", "e5"}
    assert hand.app.top.marks == {square_index("d6"): "hint", square_index("e5"): "fault"}


@pytest.mark.sweep
def test_every_kind_of_failure_fits_and_marks_the_squares_that_it_names(check, display, language):
    app, kinds = staged(display, "puzzle", language=language), set()
    for name in ("rescue-12", "close-1", "build-1", "pair-1", "share-2"):
        for screen in failures(app, puzzle_named(name)):
            slip, named = screen.attempt.slip(), squares_in(screen.message)
            assert named | {slip.square} == {SQUARE_NAMES[at] for at in screen.marks}
            assert named <= {slip.square, *slip.missed}
            assert named & set(slip.missed) or not slip.missed
            if (kind := re.sub(SQUARE, "", screen.message)) not in kinds:
                kinds.add(kind)
                for app.device in Device:
                    check(app)
                    assert display == "lynx" or not covers_the_board(app.canvas, screen.saying)
    assert len(kinds) == 5


def test_a_first_hint_dims_and_a_second_shows_the_move(display):
    app = staged(display, "puzzle")
    screen, areas = app.top, app.canvas.squares

    def squares():
        screen.say("")
        frame = app.frame()
        return [frame.crop(*area) for area in areas]

    before = squares()
    screen.hint()
    assert (screen.message_id, screen.marks, screen.aiming) == ("look-here", {}, False)
    changed = {at for at, picture in enumerate(squares()) if picture != before[at]}
    dimmed = set(range(len(areas))) - screen.attempt.focus()
    assert dimmed >= changed >= dimmed & set(screen.match.game.board.stones) != set()
    screen.hint()
    assert screen.marks == {square_index(screen.puzzle.solution[0]): "hint"}
    screen.try_square(screen.cursor)
    screen.undo()
    assert squares() == before


@pytest.mark.sweep
@pytest.mark.parametrize("display", [name for name in MACHINES if counts_tiles(name)])
def test_every_dimmed_puzzle_keeps_within_the_tiles(check, display):
    app = staged(display, "puzzle", device=Device.PAD)
    for stoneset in MACHINES[display].stonesets:
        wear(app, stoneset, MACHINES[display].boards[0])
        for puzzle in all_puzzles():
            open_puzzle(app, puzzle)
            app.top.show_legal = app.top.show_kin = True
            for _ in range(2):
                app.top.hint()
                check(app)


def test_each_lesson_of_the_first_chapter_opens_with_its_tip(launch):
    hand, taught = Mouse(launch()), {}
    hand.choose("puzzles", "basics", "basics-1")
    for puzzle in puzzles_in(CHAPTERS[0]):
        if hand.driver.offers("ok"):
            taught[puzzle.number] = hand.app.top.text()
            hand.choose("ok")
        solve(hand)
        go_on(hand)
    assert taught == dict(zip((1, 4, 7, 10), map(tr, CHAPTERS[0].lessons), strict=True))


def test_a_refusal_says_why_and_a_pads_b_undoes(launch):
    hand = Pad(launch(puzzle=CORNER))
    screen = hand.app.top
    screen.try_square(square_index("a1"))
    assert screen.match.game.why_not("a1").reason in lines_on(hand.app)[-1]
    hand.place(CORNER.solution[0])
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_B)
    assert (hand.app.top, screen.attempt.played) == (screen, ())


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_goal_idea_and_ending_fits(check, display, language):
    app, random = staged(display, "puzzle", language=language), Random(0)
    for chapter in CHAPTERS:
        puzzle = puzzles_in(chapter)[-1]
        tick(app.flow, puzzle)
        for app.device in Device:
            open_puzzle(app, puzzle)
            screen = app.top
            check(app)
            while screen.persons_turn:
                screen.place(square_index(random.choice(screen.match.game.legal_squares())))
            check(app)
        app.open(ChapterPage(app, chapter, print, puzzle))
        check(app)
    for puzzle in puzzles_in(CHAPTERS[0])[::IN_A_LESSON]:
        open_puzzle(app, puzzle)
        app.top.typed("i")
        check(app)


def test_the_stones_to_come_are_in_order_whole_and_under_no_message(display):
    app, drawn = staged(display, "puzzle"), []
    screen, canvas = app.top, app.canvas
    board = screen.match.game.board
    empty = [at for at in range(len(SQUARE_NAMES)) if board.is_empty(at) and not board.is_legal(at)]
    screen.try_square(max(empty, key=lambda at: board.neighbour_count(at) == 3))

    def noted(canvas, stone, x, y):
        drawn.append((y, x, stone))

    with patch.object(Canvas, "stone", noted):
        app.frame()
    places = [(Rect(x, y, *canvas.layout.cell), stone) for y, x, stone in sorted(drawn)]
    beside = [(area, stone) for area, stone in places if not area.meets(canvas.layout.squares)]
    tray = [(area, stone) for area, stone in beside if area[:2] != canvas.layout.touchstone]
    stones = position_of(puzzle_record(screen.puzzle))[1]
    assert [stone for _, stone in tray] == list(map(stone_index, stones[1:]))
    messages = [spot.area for spot in canvas.hotspots if spot.id == "message"]
    for area, _ in tray:
        assert within(area, canvas.machine.area)
        assert sum(map(area.meets, [*messages, *(other for other, _ in places)])) == 1


def test_a_puzzle_stores_nothing_but_its_tick(launch, store):
    play(launch(deal=CORNER.deal).app.flow, 3)
    before = dict(store.texts)
    hand = Mouse(launch(puzzle=CORNER))
    hand.menu("move", "hint")
    hand.place(CORNER.solution[0])
    hand.menu("move", "undo")
    hand.driver.wait(500)
    solve(hand)
    assert store.texts == before | {"puzzles/corner-3": store.texts["puzzles/corner-3"]}


def test_two_windows_and_a_backup_keep_every_tick(launch):
    one, other, elsewhere = launch().app.flow, launch().app.flow, seeded_flow(MemoryStore())
    for flow, name in ((one, "twin-1"), (other, "twin-2"), (elsewhere, "step-1")):
        tick(flow, puzzle_named(name))
    elsewhere.backups.restore(one.backups.make().data)
    assert ticks(elsewhere) == {"twin-1", "twin-2", "step-1"}


def test_a_kiosks_ticks_last_for_the_visit(launch, store):
    tick(launch().app.flow, puzzle_named("twin-1"))
    before = dict(store.texts)
    hand = Pad(launch(kiosk=True, puzzle=CORNER))
    solve(hand)
    assert ticks(hand.app.flow) == {CORNER.id}
    hand.app.flow.forget_visitor()
    assert (ticks(hand.app.flow), store.texts) == (set(), before)


def test_a_reload_comes_back_to_the_puzzle_that_the_player_is_on(store):
    page = Page("?puzzle=Corner-3&display=cga")
    hand = load(page, store)
    solve(hand)
    go_on(hand)
    hand.menu("puzzle", "link-to-this-puzzle", "ok")
    assert page.location.href == "https://example.org/?puzzle=corner-4"
    hand = load(page, store)
    assert (hand.app.top.puzzle.id, hand.app.look.machine.name) == ("corner-4", "cga")
    hand.menu("puzzle", "title-screen")
    assert load(page, store).driver.screen == "TitleScreen"


def test_a_reload_after_leaving_for_a_game_opens_no_puzzle(store):
    page = Page("?puzzle=corner-3")
    app = load(page, store).app
    app.flow.start(app.flow.quick_setup())
    app.to_game()
    assert load(page, store).driver.screen == "Chooser"  # as nothing is stored


@pytest.mark.parametrize(
    ("query", "named", "beneath"),
    [
        ("puzzle=%00", "puzzle=", "Chooser"),
        ("puzzle=twin-1&deal=7", "puzzle", "PuzzleScreen"),
    ],
)
def test_a_bad_link_gets_a_notice(store, query, named, beneath):
    hand = load(Page(f"?{query}"), store)
    assert named in hand.app.top.text()
    hand.choose("ok")
    assert hand.driver.screen == beneath and not store.texts
