"""Messages keep off the board, and what happens on the board can be seen to happen."""

import pytest

from ishido_retro.language.languages import LANGUAGES
from ishido_retro.language.messages import tr
from ishido_retro.play.coach.comparison import Comparison, Count
from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.refusal import NEEDS
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.bitmaps import picture_of
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.render.messages import Message, draw_message
from ishido_retro.ui.render.spacing import bottom_line
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.learning.tutorial import (
    BUILDING_FROM,
    LAST_WORDS,
    SITE,
    TUTORIAL_STEPS,
)
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.ui.watching import lines_on, staged
from tools.driver import Driver

COMPARISONS = [
    *(Comparison(what, 10, 12, (70, 70), (58, 58), (15,)) for what in Count if what != Count.SIDES),
    Comparison(Count.SIDES, 2, 3, (70, 70), (), (15,)),
    Comparison(Count.SIDES, 3, 4, (70, 70), (), (15,)),
    Comparison(Count.FINISHERS, 0, 12, (70, 70)),
    Comparison(Count.FINISHERS, 0, 12, (94, 94), (), (15,)),
    Comparison(Count.FILLERS, 0, 12, (69, 69), (70, 70)),
    Comparison(Count.FINISHERS, 10, 12, (69, 70)),
    Comparison(Count.FILLERS, 10, 12, (70, 70), (57, 58)),
    None,
]
HINTS = [
    Reason("k7", "k8", bool(it and it.what is Count.FOUR_WAYS), comparison=it) for it in COMPARISONS
]


def message_area(app):
    app.frame()
    return next((spot.area for spot in app.canvas.hotspots if spot.id == "message"), None)


def pixels_of(app, area):
    app.redraw()
    return app.frame().crop(*area)


def check_is_off_the_board_where_there_is_room(check, app, messages):
    has_a_place = bool(app.canvas.layout.messages)
    for words in messages:
        app.top.say(prose.markup(words))
        check(app)
        assert message_area(app).meets(app.canvas.layout.squares) != has_a_place, words


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tutorial_and_hints_keep_off_the_board(check, display, language):
    app = staged(display, "game", language=language)
    steps = map(tr, (*(step.words for step in TUTORIAL_STEPS), LAST_WORDS))
    hints = (hint.merit for hint in HINTS)
    check_is_off_the_board_where_there_is_room(check, app, (*steps, *hints))


def test_refusals_and_a_dead_end_keep_off_the_board(check, display):
    app = staged(display, "game")
    dead_end = "[C4] has nowhere to go.\nPress Enter for the result."
    refusals = (*NEEDS, *wording_of(COOPERATIVE).needs)
    messages = (*refusals, dead_end)
    check_is_off_the_board_where_there_is_room(check, app, messages)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.PAD])
def test_a_review_never_hides_the_squares_that_it_speaks_of(check, display, device):
    app = staged(display, "review", played(3, 20), device)
    reviewing = app.top.reviewing
    for move in reviewing.costliest:
        reviewing.answers[move] = None
        reviewing.go_to_own(move)
        check(app)
        about, area = app.top.saying.about, message_area(app)
        assert len(about) >= 2
        assert not any(app.canvas.squares[square].meets(area) for square in about)


def test_a_pads_prompts_stay_under_a_message_of_one_line():
    app = staged("gameboy", "review-master", device=Device.PAD)
    app.top.reviewing.step(66)
    app.redraw()
    assert message_area(app).bottom <= bottom_line(app.canvas).y


def test_with_no_place_of_its_own_a_message_avoids_any_three_squares():
    canvas = canvas_for(staged("gameboy", "game").look)
    canvas.layout = canvas.layout._replace(messages=())
    words = HINTS[2].fault
    for first in range(96):
        about = (first, (first * 7 + 30) % 96, (first * 11 + 60) % 96)
        area = draw_message(canvas, Message(words, about), ())
        assert not any(canvas.squares[square].meets(area) for square in about), about


@pytest.mark.parametrize(
    "put_away",
    [lambda driver: driver.click("message"), lambda driver: driver.app.top.act(Action.BACK)],
)
def test_a_message_over_the_board_can_be_put_away(put_away):
    driver = Driver(staged("gameboy", "review", played(3, 20)))
    assert message_area(driver.app).meets(driver.app.canvas.layout.squares)
    put_away(driver)
    driver.app.redraw()
    assert (driver.screen, message_area(driver.app)) == ("ReviewScreen", None)
    driver.app.top.act(Action.BACK)
    assert driver.screen == "GameScreen"


def test_the_stone_on_the_cursor_does_not_look_placed(display):
    app = staged(display, "game", device=Device.KEYS)
    game = app.top.match.game
    app.top.cursor = square_index(game.legal_squares()[0])
    area = app.canvas.squares[app.top.cursor]
    stone, shown = app.look.stone_pictures[game.board.held], pixels_of(app, area)
    same = sum(one == other for one, other in zip(stone.pixels, shown.pixels, strict=True))
    assert same < 0.7 * len(stone.pixels.replace(b"\xff", b""))


def test_the_letters_and_numbers_show_while_a_hint_names_a_square(display):
    app = staged(display, "hint", played(0, 3))
    layout, tags = app.canvas.layout, app.look.chrome["rulers"]
    board = app.top.match.game.board
    under = app.canvas.layout.squares_under(message_area(app))
    free = (at for at in range(12) if board.is_empty(at) and board.is_empty(at + 84))
    at = next(at for at in free if not {at, at + 84} & set(under))
    column = app.canvas.centred(tags.width // 20, tags.height, app.canvas.squares[at])
    x, y = layout.rulers
    letter = column._replace(x=x) if layout.upright else column._replace(y=y)
    tag = picture_of(tags.image).crop(at * column.w, 0, column.w, column.h)
    assert pixels_of(app, letter) == tag
    app.top.say("")
    assert pixels_of(app, letter) != tag


@pytest.mark.parametrize("animation", [True, False])
def test_the_computers_stone_is_seen_to_go_and_stays_marked(animation):
    match = played(0, 1, Setup(COOPERATIVE, seats=(Seat(), Seat(NOVICE))))
    app, boards = staged("ega", "game", match, animation=animation), set()
    match = app.flow.match
    while match.game.board.move_count == 1:
        boards.add(pixels_of(app, app.canvas.layout.squares))
        app.step([], 50)
    assert len(boards) >= 6 if animation else len(boards) == 1
    app.step([], 2000)
    its_square = app.canvas.squares[match.game.board.last_square]
    marked = pixels_of(app, its_square)
    app.to_game()
    assert marked != pixels_of(app, its_square)


def test_a_turn_lost_to_the_clock_is_still_told_after_the_computer_has_played():
    match = played(0, 0, Setup(CHALLENGE, seats=(Seat(), Seat(NOVICE)), clock=5))
    app = staged("cga", "game", match)
    while not app.flow.match.game.moves:
        app.step([], 100)
    assert NOVICE.title in app.top.message


def test_a_four_way_shows_what_it_earned_and_the_scoreboard_the_next(display):
    app = staged(display, "tutorial")
    for step in TUTORIAL_STEPS[BUILDING_FROM:]:
        app.top.place(square_index(step.square))
    assert app.top.celebration.occasion.points == 33
    app.step([], 2000)
    assert "+58" in " ".join(lines_on(app))


def test_a_plain_move_is_tagged_with_its_points_for_a_moment(display):
    app = staged(display, "game", scripted(TWO_FOUR_WAYS, short_by=10))
    app.top.place(square_index("f3"))
    tagged = " ".join(lines_on(app))
    app.step([], 2000)
    later = " ".join(lines_on(app))
    assert tagged.count("+1") == later.count("+1") + 1  # a scoreboard may keep it too


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tutorial_never_hides_its_marked_squares(display, language):
    app = staged(display, "tutorial", language=language)
    while step := app.top.step:
        signs = [app.canvas.layout.square(square_index(name)) for name in (SITE, step.square)]
        assert not any(map(message_area(app).meets, signs)), step.square
        app.top.place(square_index(step.square))
