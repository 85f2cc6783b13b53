"""The page's own words: which language they are in, and that none is left in English."""

import json
import re
import zipfile

import pytest

from ishido_retro.language.languages import LANGUAGES
from tools import web
from tools.messages import extracted
from tools.web.words import messages_in
from tools.web_check.stand_in import start

ALL_WORDS = """[...document.querySelectorAll("button, h2, p, input")]
  .flatMap((each) => [each.textContent, each.ariaLabel]).filter(Boolean)"""
PADS_BUTTONS = {"A", "B", "START"}


def storing(language):
    settings = json.dumps({"version": 1, "language": language})
    return f"localStorage.setItem('ishido-retro/settings', {settings!r})"


def test_the_build_finds_the_messages_that_translators_are_given():
    given = {
        message.id
        for message in extracted()
        if any(place.endswith(".js") for place, _ in message.locations)
    }
    assert set(messages_in(web.ROOT / "tools/web/page")) == given


@pytest.mark.parametrize(
    ("query", "script", "locale", "language"),
    [
        ("", "", "fi-FI", "en"),
        ("", "", "ja-JP", "ja"),
        ("", storing("en"), "ja-JP", "en"),
        ("", storing(""), "ja-JP", "ja"),
        ("", "localStorage.setItem('ishido-retro/settings', '{')", "ja-JP", "ja"),
        ("?Language=JA", storing("en"), "en-GB", "ja"),
        ("?language=constructor", storing("ja"), "en-GB", "ja"),
        ("?deal=7", "history.replaceState('language=ja', '')", "en-GB", "ja"),
    ],
)
def test_it_goes_by_the_link_then_the_setting_then_the_browser(
    visit, query, script, locale, language
):
    page = visit(path=f"index.html{query}", script=script, locale=locale)
    page.wait_for_selector("#cover.ready")
    assert page.get_attribute("html", "lang") == language
    assert page.inner_text("#status").isascii() == (language == "en")


def test_every_word_follows_the_games_language(visit):
    page = start(visit())
    page.evaluate("document.getElementById('status').remove()")  # the cover is gone for good
    english = page.evaluate(ALL_WORDS)
    page.evaluate("ishidoPage.speak('ja')")
    japanese = page.evaluate(ALL_WORDS)
    assert set(english) & set(japanese) == PADS_BUTTONS
    assert not re.search("[《\ufff9\u200b]", "".join(japanese))
    page.evaluate("ishidoPage.speak('en')")
    assert page.evaluate(ALL_WORDS) == english


def test_a_kiosk_tells_its_trouble_in_japanese_and_logs_it_in_english(visit):
    page = visit(path="kiosk/index.html?language=ja", missing=".")
    page.wait_for_selector("#remedy")
    told, log = (
        page.inner_text("#status"),
        page.evaluate("localStorage['ishido-retro-page/errors']"),
    )
    assert "Pyxel" in told and not told.isascii()
    assert "Pyxel" in log and log.isascii()


def test_with_no_script_it_says_so_in_every_language(visit):
    page = visit(java_script_enabled=False)
    assert len(set(page.locator("noscript p").all_text_contents())) == len(LANGUAGES)


def test_only_the_compiled_catalogues_ship(built):
    with zipfile.ZipFile(built / "ishido.pyxapp") as archive:
        names = [name for name in archive.namelist() if "/catalogues/" in name]
    assert names and all(name.endswith(".mo") for name in names)
