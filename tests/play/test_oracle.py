import re
from collections import Counter

import pytest

from ishido_retro.language.languages import ENGLISH, speak
from ishido_retro.language.ruby import in_kanji
from ishido_retro.play.oracle.casting import Answer, consult, hexagrams
from tests.games import TWO_FOUR_WAYS, scripted


def by_number():
    return {hexagram.number: hexagram for hexagram in hexagrams().values()}


def test_all_sixty_four_are_there_in_king_wens_pairs():
    book = by_number()
    assert sorted(book) == list(range(1, 65))
    for odd in range(1, 65, 2):
        figure = book[odd].figure
        opposite = figure.translate(str.maketrans("01", "10"))
        assert book[odd + 1].figure == (opposite if figure == figure[::-1] else figure[::-1])


@pytest.mark.parametrize(
    ("number", "upper", "lower"),
    [(3, "Water", "Thunder"), (11, "Earth", "Heaven"), (64, "Fire", "Water")],
)
def test_the_upper_trigram_is_named_first(number, upper, lower):
    trigrams = by_number()[number].trigrams
    assert trigrams.index(upper) < trigrams.index(lower)


def test_each_japanese_title_is_made_of_the_trigrams_and_the_chinese_name():
    speak("ja")
    try:
        for hexagram in hexagrams().values():
            upper, lower = re.findall("[天地雷水山風火沢]", in_kanji(hexagram.trigrams))
            name = hexagram.chinese_name
            traditional = f"{name}為{upper}" if upper == lower else upper + lower + name
            assert in_kanji(hexagram.title).startswith(f"{hexagram.number}. {traditional}")
    finally:
        speak(ENGLISH)


def test_every_reading_and_line_is_its_own():
    book = hexagrams().values()
    texts = [text for each in book for text in (each.title, each.reading, *each.lines)]
    assert len(set(texts)) == 64 * 8
    assert all(each.reading.count(". ") >= 1 for each in book)


def test_lines_are_cast_with_the_yarrow_odds():
    game = scripted(TWO_FOUR_WAYS).game
    lines = Counter(line for asked in range(4000) for line in consult(game, str(asked)).cast)
    sixteenths = [16 * lines[line] / 24_000 for line in (6, 7, 8, 9)]
    assert sixteenths == pytest.approx([1, 5, 7, 3], abs=0.15)


def test_a_replay_answers_alike_and_the_pouch_is_not_disturbed():
    game = scripted(TWO_FOUR_WAYS).game
    stones = bytes(game.state.stones)
    assert consult(game, "Why?").cast == (7, 7, 7, 8, 8, 6)
    assert consult(game, "How?").cast != consult(game, "Why?").cast
    earlier = scripted(TWO_FOUR_WAYS, short_by=1).game
    assert consult(earlier, "Why?").cast != consult(game, "Why?").cast
    assert game.state.stones == stones


def test_changing_lines_give_a_second_hexagram():
    answer = Answer("", (9, 9, 9, 6, 6, 6))
    assert (answer.hexagram.number, answer.becomes.number) == (11, 12)
    assert Answer("", (7,) * 6).becomes is None
