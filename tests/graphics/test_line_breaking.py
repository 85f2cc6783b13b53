"""Where running text is broken, in English and in Japanese."""

import random
from itertools import pairwise

import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.ruby import annotated, in_kana, in_kanji
from ishido_retro.ui.render import prose
from tests.graphics.test_drawing import canvas_of

NEVER_FIRST, NEVER_LAST = tuple("、。」』)!?・ー…ぁっゃゅょァィッュ"), tuple("「『(")
WORDS = (
    "石《いし》を", "置《お》く", "今日《きょう》の", "コンピュータ", "待《ま》った",
    "4ウェイ", "マス", "25点《てん》", "順位表《じゅんいひょう》", "ソリティア",
)  # fmt: skip
DRESSINGS = ("{}", "{}", "{}、", "{} 。", "「{}」", "『 {} 』", "({})", "{}!?", "{}…", "{}・")


def wrapped(display, text, width):
    return [line.text for line in prose.wrap(canvas_of(display), annotated(text), width)]


def test_japanese_breaks_between_its_phrases():
    text = "石《いし》を 置《お》く マスが ありません。"
    assert wrapped("ega", text, 72) == ["石を置く", "マスが", "ありません。"]
    assert wrapped("fds", text, 80) == ["いしを おく マスが", "ありません。"]


def test_a_run_with_no_gaps_breaks_between_characters_where_the_rules_allow():
    assert wrapped("fds", "あしたは「はれ」でしょうか。", 40) == [
        "あしたは",
        "「はれ」で",
        "しょうか。",
    ]
    assert wrapped("fds", "あいうえお。", 40) == ["あいうえ", "お。"]
    assert wrapped("fds", "あいう100てん", 40) == ["あいう", "100てん"]
    assert wrapped("fds", "あいうえお\uff1f", 40) == ["あいうえ", "お?"]


def test_a_run_that_the_rules_cannot_break_is_still_broken():
    assert wrapped("fds", "あーーーーー", 32) == ["あーーー", "ーー"]
    assert "".join(wrapped("fds", "あい", 0)) == "あい"


def test_english_keeps_its_own_rules():
    assert wrapped("fds", "abcd ! ( efgh", 32) == ["abcd", "! (", "efgh"]
    assert wrapped("fds", "abcd?  e", 32) == ["abcd", "?  e"]


@pytest.mark.parametrize("display", ["gameboy", "lynx", "fds", "ega", "mac"])
def test_any_japanese_fits_whole_and_keeps_the_rules(display):
    canvas, chance = canvas_of(display), random.Random(display)
    font = canvas.look.text
    for _ in range(200):
        phrases = [chance.choice(DRESSINGS).format(word) for word in chance.choices(WORDS, k=8)]
        text = annotated(chance.choice((" ", "")).join(phrases))
        width = chance.randrange(72, 200)
        lines = prose.wrap(canvas, text, width)
        whole = in_kanji(text) if font.shows_kanji else in_kana(text)
        assert "".join(line.text for line in lines).replace(" ", "") == whole.replace(" ", "")
        for line in lines:
            assert 0 < line.width == font.width(line.text) <= width
            assert line.text == line.text.strip()
            assert not line.text.startswith(NEVER_FIRST), lines
            assert not line.text.endswith(NEVER_LAST), lines


def test_lines_of_kana_do_not_touch_on_the_lynx():
    canvas = canvas_of("lynx")
    lines = prose.wrap(canvas, "けけ\nけけ\nけけ", 99)
    assert prose.height_of(lines) == 23
    prose.write(canvas, Rect(0, 0, 99, 23), lines, ink=1)
    inked = [1 in row for row in canvas.picture().rows()[:23]]
    assert list(pairwise(inked)).count((True, False)) == 2
    assert prose.height_of(prose.wrap(canvas, "a\nb\nc", 99)) == 21
