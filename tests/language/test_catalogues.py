"""Every message has a sound translation, and the compiled catalogues are up to date."""

import ast
from functools import cache
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog

import ishido_retro
from ishido_retro.language import languages
from ishido_retro.language.languages import CATALOGUES, best_language, own_name, speak
from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.language.ruby import annotated, in_kana, in_kanji
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.titles import ART_TITLES
from ishido_retro.play.text.names import printable
from tools import messages

extracted = cache(messages.extracted)


@pytest.mark.sweep
@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_compiled(path):
    catalogue = messages.updated(messages.read(path), extracted())
    assert list(messages.faults(catalogue)) == []
    assert messages.as_po(catalogue) == path.read_bytes(), "run make messages"
    assert messages.as_mo(catalogue) == path.with_suffix(".mo").read_bytes(), "run make messages"


@pytest.mark.parametrize(
    ("translation", "named"),
    [
        ("{name}が [C4]を 置《お》く", None),
        ("", "no translation"),
        ("[C4]を 置《お》く", "{name}"),
        ("{name}が {count} [C4]", "{count}"),
        ("{name}が [C5]", "[C4], [C5]"),
        ("{name が [C4]", "brace"),
        ("{name}が [C4]を 置く", "置"),
    ],
)
def test_a_faulty_translation_is_found(translation, named):
    catalogue = Catalog("ja")
    catalogue.add("{name} places [C4]", translation, locations=[("screen.py", 0)])
    faults = list(messages.faults(catalogue))
    assert [named in fault.partition("[C4]'")[2] for fault in faults] == [True] * bool(named)


@cache
def sources():
    texts = {
        path: path.read_text("utf-8") for path in Path(ishido_retro.__file__).parent.rglob("*.py")
    }
    return [(path.name, ast.parse(text)) for path, text in texts.items() if "import tr" in text]


def messages_in(tree):
    """Find each call that translates a literal, and the blanks that it has to give."""
    for call in ast.walk(tree):
        name = getattr(getattr(call, "func", None), "id", "")
        place = {"tr": 0, "tr_context": 1, "tr_plural": 1}.get(name)
        if place is not None and isinstance(message := call.args[place], ast.Constant):
            blanks = messages.blanks_in(message.value)
            yield call, blanks - {"count"} if name == "tr_plural" else blanks


def test_every_call_gives_the_blanks_that_its_message_has():
    """A wrong one would raise only when that message was shown."""
    wrong = [
        (name, call.lineno)
        for name, tree in sources()
        for call, blanks in messages_in(tree)
        if None not in (given := {each.arg for each in call.keywords}) and given != blanks
    ]
    assert wrong == []


def test_no_message_hides_from_babel_in_an_f_string():
    hidden = [
        (name, call.lineno)
        for name, tree in sources()
        for string in ast.walk(tree)
        if isinstance(string, ast.JoinedStr)
        for call, _ in messages_in(string)
    ]
    assert hidden == []


def test_a_third_language_needs_only_a_po_file(tmp_path, monkeypatch):
    catalogue = Catalog("pl", fuzzy=False)
    catalogue.add("English", "Polski")
    catalogue.add(
        ("{count} stone", "{count} stones"), ("kamień", "{count} kamienie", "{count} kamieni")
    )
    (tmp_path / "pl.mo").write_bytes(messages.as_mo(catalogue))
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    speak("pl")
    counts = [tr_plural("{count} stone", "{count} stones", count) for count in (1, 2, 5)]
    assert (own_name("pl"), counts) == ("Polski", ["kamień", "2 kamienie", "5 kamieni"])


@pytest.mark.parametrize(
    ("written", "kanji", "kana"),
    [
        ("石《いし》を 置《お》く", "石を置く", "いしを おく"),
        ("A決定《けってい》  B戻《もど》る", "A決定  B戻る", "Aけってい  Bもどる"),
        ("# 得点《とくてん》", "# 得点", "# とくてん"),
        ("1.\u3000乾《けん》", "1. 乾", "1. けん"),
        ("Press any button", "Press any button", "Press any button"),
    ],
)
def test_both_forms_come_from_one_message(written, kanji, kana):
    assert (in_kanji(annotated(written)), in_kana(annotated(written))) == (kanji, kana)


def test_a_players_words_pass_through_a_message_unchanged():
    speak("ja")
    name = "山田《x》 はなこ {a}"
    assert name in in_kana(tr("{name} wins.", name=printable(name)))


@pytest.mark.parametrize(
    ("locales", "language"),
    [
        (["ja_JP.UTF-8"], "ja"),
        (["fr-FR", "ja", "en"], "ja"),
        (["en-GB", "ja"], "en"),
        (["C"], "en"),
    ],
)
def test_the_first_wanted_language_that_there_is_wins(locales, language):
    assert best_language(locales) == language


def test_every_built_in_stoneset_and_board_has_a_title():
    names = {name for each in MACHINES.values() for name in (*each.stonesets, *each.boards)}
    assert names == set(ART_TITLES)
