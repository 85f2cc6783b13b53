import pytest

from ishido_retro.language.languages import LANGUAGES, speak
from ishido_retro.language.ruby import in_kana, in_kanji
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.oracle.casting import CHANGING_YANG, CHANGING_YIN, Answer, hexagrams
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.input.events import Action, Device, Pointed, Pressed, Scrolled, Typed
from ishido_retro.ui.scenes.keepsakes import sample_answer
from ishido_retro.ui.screens.keeping.journal import JournalScreen
from ishido_retro.ui.screens.oracle.asking import ask_oracle
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.oracle.words import full_title, reading_of
from tests.games import played
from tests.ui.watching import lines_on, staged
from tools.driver import Driver


def all_changing(figure):
    return Answer("", tuple(CHANGING_YANG if line == "1" else CHANGING_YIN for line in figure))


def text_of(answer):
    return "".join(map("".join, reading_of(answer)))


def casting_on(display, **settings):
    app = staged(display, "game", **settings)
    app.open(Reading(app, sample_answer()))
    return app


def offer_on(app):
    app.redraw()
    app.frame()
    return next((spot.area for spot in app.canvas.hotspots if spot.id == "oracle-offer"), None)


@pytest.mark.parametrize("question", ["Is [A1] lucky?", "# x", "{number} or {}?"])
def test_a_players_question_is_drawn_as_it_was_typed(question):
    app, answer = staged("ega", "game"), Answer(question, (7,) * 6)
    app.flow.oracle.ask(app.flow.match, question)
    app.flow.oracle.add_answer(answer)
    ask_oracle(app, print)
    assert question in " ".join(lines_on(app))
    for screen in (Reading(app, answer, already_cast=True), JournalScreen(app)):
        app.open(screen)
        assert question in " ".join(lines_on(app))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_has_its_chinese_name_once_and_only_beside_kanji(language):
    speak(language)
    for hexagram in hexagrams().values():
        title = full_title(hexagram)
        assert in_kanji(title).partition("(")[0].count(hexagram.chinese_name) == 1
        assert in_kana(title) == in_kana(hexagram.title)


def test_a_reading_tells_only_the_lines_that_change():
    answer = Answer("", (7, 8, 9, 8, 6, 7))
    text = text_of(answer)
    assert [at for at, line in enumerate(answer.hexagram.lines) if line in text] == [2, 4]
    assert text.index(answer.hexagram.reading) < text.index(answer.becomes.reading)


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_book_has_its_glyphs(display, language):
    look = staged(display, "game", language=language).look
    book = "".join(text_of(all_changing(figure)) for figure in hexagrams())
    letters = "".join(filter(str.isprintable, set(look.text.written(book))))
    titles = "".join(map(full_title, hexagrams().values()))
    assert (look.text.lacks(letters), look.heading.lacks(titles)) == ("", "")


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_widest_title_fits_the_journal_and_its_reading(check, display, language):
    app = staged(display, "game", language=language)
    widest = max(hexagrams().values(), key=lambda each: app.look.text.width(full_title(each)))
    app.flow.oracle.add_answer(all_changing(widest.figure))
    depth = len(app.screens)
    app.open(JournalScreen(app))
    for _ in range(2):
        check(app)
        app.top.act(Action.CONFIRM)
    assert isinstance(app.top, Reading)
    while len(app.screens) > depth + 1:
        check(app)
        app.top.act(Action.CONFIRM)


def test_the_lines_are_cast_from_the_bottom_each_with_a_sound_and_a_caption(check, display):
    app, heard, cued_at = casting_on(display), [], []
    reading, app.next_sound = app.top, None
    reading.tableau.cue = lambda: cued_at.append(reading.ceremony.lines)
    captions = {reading.caption: 0}
    while reading.ceremony.caption:
        captions[reading.caption] = reading.ceremony.lines
        app.step([], 300)
        if app.next_sound:
            heard.append((reading.ceremony.lines, app.next_sound))
            app.next_sound = None
            check(app)
    assert heard == [*((line, "clack") for line in range(1, 6)), (6, "gong")]
    assert list(captions.values()) == [0, 1, 2, 3, 4, 5, 6, 6] and cued_at == [6]
    first, *_, last = captions
    assert sample_answer().question in first.rest and sample_answer().hexagram.title in last.lead


def test_the_first_line_cast_is_the_lowest():
    app = casting_on("gameboy")
    place = app.look.choreography("oracle").place
    app.top.tableau.tick = lambda elapsed_ms: None
    before = app.frame()
    while not app.top.ceremony.lines:
        app.step([], 300)
    rows = [place.band(at * place.h // 6, place.h // 6) for at in range(6)]
    assert [at for at, row in enumerate(rows) if app.frame().crop(*row) != before.crop(*row)] == [5]


@pytest.mark.parametrize(
    "event",
    [
        Pressed(Action.CONFIRM),
        Pressed(Action.BACK),
        Typed("x"),
        Scrolled(1),
        Pointed((3, 3), clicked=True),
    ],
)
@pytest.mark.parametrize("display", ["gameboy", "ega"])
def test_any_input_skips_the_casting_and_nothing_more(display, event):
    app = casting_on(display)
    reading = app.top
    app.step([event], 17)
    assert app.top is reading and reading.ceremony.caption is None
    assert reading.page(app.canvas) == 0 and bool(reading.caption) == (display == "gameboy")


def test_with_animation_off_the_hexagram_is_there_at_once_and_still(display):
    app = casting_on(display, animation=False)
    assert app.top.ceremony.lines == 6
    app.frame()
    app.step([], 5000)
    assert not app.painter.has_news


def test_the_scene_shows_the_hexagram_that_the_page_is_about():
    app = staged("ega", "oracle", animation=False)
    place = app.look.choreography("oracle").place
    first = app.frame().crop(*place)
    app.step([Pressed(Action.LAST)], 0)
    last = app.frame().crop(*place)
    unchanging = tuple(7 if line == "1" else 8 for line in sample_answer().becomes.figure)
    app.open(Reading(app, Answer("", unchanging), already_cast=True))
    assert first != last == app.frame().crop(*place)


def test_a_small_screen_shows_the_scene_first_and_loses_no_letter():
    app = staged("gameboy", "question")
    assert app.top.caption and app.top.text_request() is None
    app.step([*map(Typed, "Why"), Pressed(Action.CONFIRM)], 0)
    assert app.flow.match.question == "Why"


def test_the_offer_hides_nothing_that_a_first_move_needs(check, display, language):
    app = staged(display, "oracle-offer", language=language)
    game = app.flow.match.game
    needed = (*game.board.stones, *map(square_index, game.legal_squares()))
    for app.device in Device:
        check(app)
        area = offer_on(app)
        check.forget_faults()  # of drawing it again
        assert area and not any(app.canvas.squares[at].meets(area) for at in needed), app.device


@pytest.mark.parametrize("display", ["lynx", "ega"])
def test_a_click_on_the_offer_asks_and_then_it_is_gone(display):
    driver = Driver(staged(display, "oracle-offer"))
    driver.click("oracle-offer", *["go-on"] * (display == "lynx"), "done")
    driver.wait(6000, 1000)
    assert driver.app.flow.match.question == "" and not offer_on(driver.app)


def test_the_offer_gives_way_to_a_message_and_goes_with_the_first_move():
    app = staged("cga", "oracle-offer")
    app.top.say("Something needful")
    assert not offer_on(app)
    app.step([], 6000)
    assert offer_on(app)
    app.top.place(square_index(app.flow.match.game.legal_squares()[0]))
    assert not offer_on(app)


@pytest.mark.parametrize(
    ("setup", "is_offered"),
    [
        (Setup.plain(COOPERATIVE), True),
        (Setup(seats=(Seat(NOVICE),)), False),
        *((Setup.plain(mode), False) for mode in (TOURNAMENT, CHALLENGE, ISHUDA)),
    ],
)
def test_the_offer_is_for_a_person_at_leisure(setup, is_offered):
    app = staged("cga", "game", played(1, 0, setup))
    app.to_game()
    app.top.say("")
    assert bool(offer_on(app)) == is_offered
