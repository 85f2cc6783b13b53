import pytest

from ishido_retro.language.languages import LANGUAGES, speak
from ishido_retro.language.ruby import in_kana, in_kanji
from ishido_retro.play.oracle.casting import CHANGING_YANG, CHANGING_YIN, Answer, hexagrams
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.screens.oracle.journal import JournalScreen
from ishido_retro.ui.screens.oracle.reading import Reading, ask_oracle, full_title, reading_of
from tests.ui.watching import lines_on, staged


def all_changing(figure):
    return Answer("", tuple(CHANGING_YANG if line == "1" else CHANGING_YIN for line in figure))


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
    text = reading_of(answer)
    assert [at for at, line in enumerate(answer.hexagram.lines) if line in text] == [2, 4]
    assert text.index(answer.hexagram.reading) < text.index(answer.becomes.reading)


@pytest.mark.sweep
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_book_has_its_glyphs(display, language):
    look = staged(display, "game", language=language).look
    book = "".join(reading_of(all_changing(figure)) for figure in hexagrams())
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
