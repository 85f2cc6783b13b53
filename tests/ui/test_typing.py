"""The kana keys on the screen, and text that an input method composes."""

import unicodedata

import pytest
import pyxel

from ishido_retro.language.ruby import annotated
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.widgets.screen_keys import DIGIT_KEYS, PAGES, Control
from ishido_retro.ui.widgets.text_box import TextBox
from tests.ui.hands import Pad
from tests.ui.watching import lines_on, staged, watch_text
from tools.driver import Driver, WatchedPlatform, seeded_flow

ENTER, ESCAPE, BACKSPACE = pyxel.KEY_RETURN, pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE


class Typist(Driver):
    def __init__(self, language="en", touch=False, **options):
        flow = seeded_flow()
        flow.preferences.set_for_this_run(language=language, display="gameboy")
        app, self.answers = new_app(flow, WatchedPlatform(touch)), []
        self.box = TextBox(app, "Name", "Yours:", self.answers.append, **options)
        app.to_title()
        app.open(self.box)
        super().__init__(app)

    def commit(self, text, key=None):
        """Deliver text in one frame, with the key that ended it where a system passes that on."""
        pyxel.set_input_text(text)
        self.press(key) if key else self.frame()

    def compose(self, letters):
        self.press(*map(ord, letters))


@pytest.mark.parametrize("touch", [False, True])
def test_a_pointer_reaches_every_page_in_english(touch):
    typist = Typist(touch=touch)
    typist.click("a", "kana", *"し゛ゅん", "katakana", *"ハ゜ー", "letters", "b", "done")
    assert typist.answers == ["Aじゅんパーb"]


def test_arrows_reach_the_keys_on_the_screen_until_something_is_typed(launch):
    driver, names = launch("gameboy"), []
    driver.app.open(box := TextBox(driver.app, "", "", names.append))
    driver.press(pyxel.KEY_TAB, pyxel.KEY_DOWN)
    key = box.key
    driver.press(pyxel.KEY_RETURN)
    driver.type("a")
    driver.pause()
    driver.press(pyxel.KEY_RETURN)
    assert names == [key + "a"] and not key.isascii()


def test_it_says_when_the_machine_cannot_show_what_is_typed(launch):
    app = launch("gameboy").app
    app.open(box := TextBox(app, "", "PROMPT", print))
    for letter, is_shown in (("は", True), ("山", False)):
        box.typed(letter)
        assert ("PROMPT" in lines_on(app)) == is_shown


def test_japanese_opens_on_kana_and_a_pad_turns_the_pages():
    typist = Typist("ja")
    typist.press(Pad.NEXT)
    assert "ア" in typist.box.keys[0]
    typist.press(pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER)
    Pad(typist).write("みつ゛ほ")
    assert typist.answers == ["みづほ"]


def test_every_kana_can_be_typed():
    keys = {key for page in PAGES for row in page for key in row if not isinstance(key, Control)}
    for first, last in ("ぁん", "ァヴ"):
        kana = map(chr, range(ord(first), ord(last) + 1))
        assert {unicodedata.normalize("NFD", each)[0] for each in kana} - keys <= {*"ゎゐゑヮヰヱ"}


@pytest.mark.parametrize(
    ("keys", "text"),
    [("は゛゜", "ぱ"), ("は゛゛", "は"), ("か゛゜", "が"), ("あ゛", "あ"), ("゛", "")],
)
def test_a_sound_mark_changes_the_last_kana_and_takes_no_room(keys, text):
    typist = Typist("ja", limit=1)
    typist.click(*keys)
    assert typist.box.written == text


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_page_fits(display, language, monkeypatch):
    check = watch_text(monkeypatch)
    app = staged(display, "question", device=Device.PAD, language=language)
    for letter in "がぱヴ" * 20:
        app.top.typed(letter)
    for app.top.keys in PAGES:
        check(app)


def test_a_long_prompt_leaves_the_lynx_its_keys(monkeypatch):
    check = watch_text(monkeypatch)
    app = staged("lynx", "question", language="ja")
    app.top.prompt = "なまえ " * 40
    check(app)


def test_a_message_leaves_the_box_without_its_readings():
    typist = Typist(suggestion=annotated("石《いし》の 道《みち》"))
    typist.box.title = typist.box.prompt = annotated("名前《なまえ》")
    assert typist.box.text_request()[:3] == ("名前", "名前", "いしの みち")


def test_a_composed_word_replaces_a_suggestion_whole_and_its_enter_is_not_done():
    typist = Typist(suggestion="Ann")
    typist.commit("山田花子", ENTER)
    assert (typist.box.written, typist.answers) == ("山田花子", [])
    typist.press(ENTER)
    assert typist.answers == ["山田花子"]


@pytest.mark.parametrize(
    "keys",
    [
        [ENTER],
        [ESCAPE],
        [BACKSPACE, BACKSPACE],
        [pyxel.KEY_SPACE, pyxel.KEY_DOWN, pyxel.KEY_TAB, ENTER],
        [pyxel.KEY_SPACE, ESCAPE, ESCAPE],
    ],
)
def test_the_keys_that_work_an_input_method_leave_the_box_alone(keys):
    typist = Typist()
    typist.type("ab")
    typist.compose("ai")
    typist.press(*keys)
    assert (typist.app.top, typist.box.written) == (typist.box, "ab")
    typist.press(BACKSPACE, ENTER)
    assert typist.answers == ["a"]


def test_a_letter_that_accepts_one_word_begins_the_next():
    typist = Typist()
    typist.compose("ai ")
    typist.commit("愛", pyxel.KEY_O)
    typist.press(ESCAPE)
    assert (typist.app.top, typist.box.written) == (typist.box, "愛")


def test_a_combination_begins_no_word():
    typist = Typist()
    typist.chord(pyxel.KEY_LCTRL, pyxel.KEY_V)
    typist.press(ENTER)
    assert typist.answers == [""]


def test_a_number_takes_full_width_digits():
    typist = Typist(keys=DIGIT_KEYS)
    typist.commit("\uff11\uff19あ²9\uff10")
    assert typist.box.written == "1990"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zoe\u0308", "Zoë"),
        ("なか\u3099さ\u3099わ", "ながざ"),
        ("かかかは\u309a", "かかか"),  # the mark of a letter that was refused
        ("abq\u0301", "ab"),  # Unicode has no such single letter
        ("\u1112\u1161\u11ab", "한"),
    ],
)
def test_a_letter_and_its_marks_are_kept_or_refused_together(typed, kept):
    typist = Typist(limit=3)
    typist.commit(typed)
    assert typist.box.written == kept


def test_delete_takes_a_letter_with_its_marks():
    typist = Typist()
    typist.commit("aq\u0301")
    typist.press(BACKSPACE)
    assert typist.box.written == "a"
