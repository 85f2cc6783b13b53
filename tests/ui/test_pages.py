"""Pages break between paragraphs, or in a long one between sentences, and never after a heading."""

import pytest

from ishido_retro.play.oracle.casting import hexagrams
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.paging import paged
from ishido_retro.ui.render.spacing import window_margin
from ishido_retro.ui.screens.learning.guide import GUIDE, read_chapter
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.widgets.pages import _page_height
from tests.ui.test_oracle_screens import all_changing
from tests.ui.watching import staged
from tools.driver import Driver


def letters(canvas, text):
    written = canvas.look.text.written(text).replace(prose.heading(""), "")
    return "".join(written.split())


def check_the_breaks(app):
    canvas, screen = app.canvas, app.top
    width, height = screen.width(canvas) - window_margin(canvas)[0], _page_height(canvas)
    whole, paragraphs = "", {}  # each by where it ends
    for section in screen.sections(canvas):
        for paragraph in section.paragraphs:
            whole += letters(canvas, paragraph)
            paragraphs.setdefault(len(whole), paragraph)
    shown = ""
    for page in screen.pages(canvas):
        assert page.height <= height
        assert page.lines[0].text and page.lines[-1].text and not page.lines[-1].heading
        shown += letters(canvas, "".join(line.text for line in page.lines))
        if len(shown) not in paragraphs:
            parted = paragraphs[min(end for end in paragraphs if end > len(shown))]
            assert prose.height_of(prose.wrap(canvas, parted, width)) > height, shown[-30:]
            ends_a_line = letters(canvas, page.lines[-1].text) in (
                letters(canvas, line) for line in parted.split("\n")[2:]
            )
            assert shown[-1] in ".!?。" or ends_a_line, shown[-30:]
    assert shown == whole


def test_the_pages_of_help(display, language):
    app = staged(display, "game", language=language)
    for chapter in GUIDE:
        read_chapter(app, chapter)
        check_the_breaks(app)


def test_all_64_readings(display, language):
    app = staged(display, "game", language=language)
    for figure in hexagrams():
        answer = all_changing(figure)._replace(question="Will it last?")
        app.open(Reading(app, answer, already_cast=True))
        check_the_breaks(app)


@pytest.mark.parametrize(
    ("paragraphs", "pages"),
    [
        (["Aa bb.", "Cc dd. Ee ff. Gg."], ["Aa bb.", "Cc dd. Ee ff. Gg."]),
        (["Aa bb. Cc dd ee. Ff gg hh."], ["Aa bb. Cc dd ee.", "Ff gg hh."]),
        (["Aa.", "# 1. Hh\nBb cc. Dd ee. Ff gg."], ["Aa.", "1. Hh Bb cc. Dd ee.", "Ff gg."]),
        (["Aa bb cc dd ee ff gg hh. Ii."], ["Aa bb cc dd ee ff", "gg hh. Ii."]),
    ],
)
def test_pages_of_three_lines_of_seven_letters(paragraphs, pages):
    canvas = staged("cga", "game").canvas
    height = prose.height_of(prose.wrap(canvas, "a\nb\nc", 56))
    made = paged(canvas, tuple(map(prose.markup, paragraphs)), 56, height)
    assert [" ".join(line.text for line in page) for page in made] == pages


def test_a_click_on_the_words_turns_the_page_but_does_not_close_the_last():
    driver = Driver(staged("gameboy", "rules"))
    pages, canvas = driver.app.top, driver.app.canvas
    driver.click(*["page"] * (len(pages.pages(canvas)) - 1))
    assert pages.page(canvas) == len(pages.pages(canvas)) - 1 > 0
    assert not driver.offers("page")
