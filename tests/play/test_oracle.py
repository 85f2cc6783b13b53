import unicodedata
from collections import Counter

import pytest

from ishido_retro.graphics.letters import showable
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
    ("number", "trigrams"),
    [(3, "Water over Thunder"), (11, "Earth over Heaven"), (64, "Fire over Water")],
)
def test_trigrams(number, trigrams):
    assert by_number()[number].trigrams == trigrams


def test_every_reading_and_line_is_its_own_and_can_be_shown():
    book = hexagrams().values()
    texts = [text for each in book for text in (each.name, each.reading, *each.lines)]
    assert len(set(texts)) == 64 * 8
    assert all(each.reading.count(". ") >= 1 for each in book)
    assert all(showable(text) == unicodedata.normalize("NFC", text) for text in texts)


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
