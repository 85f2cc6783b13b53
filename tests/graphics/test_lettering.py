"""Every machine's fonts: kana, kanji, other alphabets, and text that carries readings."""

import re
import unicodedata

import pytest

from ishido_retro.graphics.letters import ACCENTED, showable
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.language.ruby import annotated, with_reading
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.render import glyphs, mplus
from ishido_retro.ui.render.bitmaps import picture_of
from ishido_retro.ui.render.font import Font


def letters(first, last):
    return "".join(map(chr, range(first, last + 1)))


KANA = letters(0x3041, 0x3094) + letters(0x30A1, 0x30F6) + "、。「」『』・ー〜゛゜ゝゞヽヾ"
GREEK = letters(0x38E, 0x3A1) + letters(0x3A3, 0x3CE) + "ΆΈΉΊΌ"
CYRILLIC = letters(0x400, 0x45F) + "Ґґ"
HEXAGRAMS = (
    "乾坤屯蒙需訟師比小畜履泰否同人大有謙豫予随蠱臨観噬嗑賁剥剝復无妄頤過坎離咸恒遯壮晋明夷家睽"
    "蹇解損益夬姤萃升困井革鼎震艮漸帰妹豊旅巽兌渙節中孚既済未"
)
SMALL = ("gameboy", "cga", "c128", "lynx", "fds", "genesis", "msx", "amiga", "pc88")
TALL = tuple(name for name in MACHINES if name not in SMALL)
SENTENCE = annotated("石《いし》を 置《お》く")


def font_of(display, kind="text"):
    sheet = art.bank(f"{display}/chrome").pictures[kind]
    return Font(sheet, kind in MACHINES[display].metrics.proportional)


def drawn(font, text):
    return picture_of(font.lettering(text)[0])


def look_alikes(font, alphabet):
    groups = {}
    for letter in alphabet:
        groups.setdefault(drawn(font, letter), []).append(letter)
    return {"".join(group) for group in groups.values() if len(group) > 1}


@pytest.mark.parametrize("kind", ["text", "heading"])
def test_every_font_tells_all_kana_apart(display, kind):
    font = font_of(display, kind)
    assert font.lacks(KANA) == ""
    assert look_alikes(font, KANA) <= {"へヘ", "べベ", "ぺペ"}


@pytest.mark.parametrize("kind", ["text", "heading"])
def test_an_accented_letter_differs_from_the_plain_one(display, kind):
    font = font_of(display, kind)
    for letter in ACCENTED:
        plain = unicodedata.normalize("NFD", letter)[0]
        assert 1 in drawn(font, letter).pixels
        assert plain == letter or drawn(font, letter) != drawn(font, plain), letter


def test_the_commonest_accents_and_their_cases_are_told_apart(display):
    common = "éèêëöóôõōåäáàñüúūçčøšžłßæœ"
    assert look_alikes(font_of(display), common + common.replace("ß", "").upper()) == set()


def test_a_machine_shows_kanji_or_their_readings(display):
    font = font_of(display)
    assert font.shows_kanji == (display in TALL)
    shown = "石を置く" if display in TALL else "いしを おく"
    assert drawn(font, SENTENCE) == drawn(font, shown)
    assert font.width(SENTENCE) == font.lettering(SENTENCE)[1] == font.width(shown)
    assert bool(font.width(with_reading("乾", ""))) == (display in TALL)


@pytest.mark.parametrize("display", ["c128", "fds"])
def test_kana_keep_to_a_cell(display):
    font = font_of(display)
    assert {font.width(letter) for letter in KANA} == {8}
    assert all(glyphs.inked_columns(drawn(font, letter))[-1] < 7 for letter in KANA)


@pytest.mark.parametrize("display", ["gameboy", "lynx"])
def test_proportional_kana_take_only_their_ink_and_a_pixel(display):
    assert [font_of(display).width(letter) for letter in "あつっト。"] == [8, 8, 5, 5, 6]


@pytest.mark.parametrize("display", TALL)
def test_tall_text_has_other_scripts_whole_and_on_its_baseline(display):
    font = font_of(display)
    assert font.lacks(HEXAGRAMS + GREEK + CYRILLIC) == ""
    for letter in "国姤ЙЇΆώς":
        assert drawn(font, letter).pixels.count(1) == glyphs.large(letter).pixels.count(1)
    assert len({glyphs.inked_rows(drawn(font, letter))[-1] for letter in "HЖΩЄ"}) == 1


def test_greek_and_cyrillic_letters_are_told_apart():
    assert look_alikes(font_of("ega"), GREEK) == look_alikes(font_of("ega"), CYRILLIC) == set()


def test_a_glyph_is_the_one_in_the_font_file():
    entry = re.search(r"ENCODING 30707\n.*?BITMAP\n(.*?)END", mplus.font_path().read_text(), re.S)
    rows = [[int(row, 16) >> 15 - x & 1 or CLEAR for x in range(12)] for row in entry[1].split()]
    assert list(map(list, mplus.glyph("石").rows())) == rows


@pytest.fixture
def moved_font(monkeypatch, tmp_path):
    """Give a path for the M+ font to be read from, and its true contents."""
    path, contents = tmp_path / "font.bdf", mplus.font_path().read_bytes()
    monkeypatch.setattr(mplus, "font_path", lambda: path)
    monkeypatch.setattr(mplus, "_font_file", mplus._font_file.__wrapped__)
    monkeypatch.setattr(glyphs, "large", glyphs.large.__wrapped__)
    return path, contents


def test_without_the_font_file_kana_are_still_shown(moved_font):
    assert font_of("ega").lacks("石のはなこ") == "石"


def test_a_font_file_with_windows_line_ends_is_read(moved_font):
    path, contents = moved_font
    path.write_bytes(contents.replace(b"\n", b"\r\n"))
    assert font_of("ega").lacks("石") == ""


def test_english_reads_no_other_glyphs(monkeypatch):
    font = font_of("ega")
    monkeypatch.delattr(glyphs, "large")
    monkeypatch.delattr(glyphs, "kana")
    assert font.lettering("Ishidō \u2013 \u201cÉmile\u201d… ✚")[1] == 8 * 19


def test_what_a_font_lacks_is_named_once_and_drawn_as_a_box():
    small, tall = font_of("gameboy"), font_of("vga")
    assert small.lacks("石石 □ Ж" + SENTENCE) == "石Ж"
    assert tall.lacks("石 Ж 한\a") == "한\a"
    assert drawn(small, "石") == drawn(small, "□")


@pytest.mark.parametrize("display", ["lynx", "mac"])
def test_an_input_methods_other_widths_show_as_usual(display):
    font, typed = font_of(display), "\uff21\uff11\uff01\u3000ﾊﾟｽﾞﾙｰ｡か\u3099\uff5e"
    assert drawn(font, typed) == drawn(font, "A1! パズルー。が〜")


def test_a_letter_that_no_font_has_loses_as_few_accents_as_it_can():
    names = ("Zoe\u0308", "Łukasz Šimić", "Nguyễn", "Ŵyn", "石道")
    assert list(map(showable, names)) == ["Zoë", "Łukasz Šimić", "Nguyên", "Wyn", "□□"]


def test_cutting_never_splits_a_reading():
    assert font_of("fds").fit(SENTENCE, 16) == "い…"
    assert font_of("ega").fit(SENTENCE, 32) == "石を…"
    assert font_of("ega").fit(SENTENCE, 48) == SENTENCE


@pytest.mark.parametrize(
    ("name", "room", "shown"),
    [
        ("Alexandra Johnson", 17, "Alexandra Johnson"),
        ("Alexandra Johnson", 16, "A. Johnson"),
        ("Alexandra Johnson", 9, "A.Johnson"),
        ("Alexandra Johnson", 6, "A.Joh…"),
        ("Mary Ann Smith", 12, "M. Ann Smith"),
        ("Alexandra", 6, "Ale…ra"),
        ("Player 100", 6, "Pl…100"),
        ("やまだ はなこ", 5, "やま…なこ"),
    ],
)
def test_a_long_name_keeps_its_most_telling_parts(name, room, shown):
    assert font_of("fds").fit_name(name, 8 * room) == shown


@pytest.mark.parametrize(
    "names",
    [
        ("Alexandra Johnson", "Alexandra Jones"),
        ("Alexandra", "Alexander"),
        ("Player 10", "Player 11"),
        ("Alexandra B", "Alexandra C"),
        ("たなかはなこさん", "たなかはなこちゃん"),
    ],
)
def test_names_that_begin_alike_are_cut_differently(display, names):
    font = font_of(display)
    for characters in range(6, 17):
        width = characters * font.width("N" if names[0].isascii() else "な")
        first, second = (font.fit_name(name, width) for name in names)
        assert first != second
        assert max(font.width(first), font.width(second)) <= width


@pytest.mark.parametrize(
    "names",
    [
        ("Alexandra Johnson", "Alexander Johnson", "Alexandra Johnston", "Alexandra Jones"),
        ("Alexandra Johnson", "Alexandra Johnson-Smith", "Amy Johnson"),
        ("Christina Anderson", "Christine Anderson", "Christina Andersen"),
        ("Alexandra Johnson", "Alexandra Johnsen", "Alexander Johnson", "Alexander Johnsen"),
        ("Wolfeschlegelstein", "Wolfeschlagelstein"),
    ],
)
def test_names_shown_together_differ_wherever_they_differ(names):
    font = font_of("fds")
    for width in range(6 * 8, 25 * 8, 8):
        shown = {font.fit_name(name, width, among=names) for name in names}
        assert len(shown) == len(names), shown
        assert max(map(font.width, shown)) <= width
