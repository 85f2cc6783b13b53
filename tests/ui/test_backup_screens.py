"""Backups, wrong files and faults in stored data, as a player is told of them."""

import errno
import io
import json
import os
import re

import pytest
from PIL import Image

from ishido_retro.flow.backup_words import left_out_lines, restored_lines, unsaved_line
from ishido_retro.flow.notice_words import (
    BadSetting,
    MissingBoard,
    MissingMachine,
    MissingStoneset,
    words_for,
)
from ishido_retro.graphics.sheets import export_sheet
from ishido_retro.language.languages import LANGUAGES
from ishido_retro.language.ruby import in_kanji
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from ishido_retro.storage.trouble import Cause, Damaged, LeftOut, TooNew, Unsaved
from ishido_retro.ui.input.events import Dropped
from tests.flow.household import begin
from tests.games import played
from tests.ui.hands import Keyboard
from tools.driver import seeded_flow

GAMEBOY = MACHINES["gameboy"]
in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def backup_with(**settings):
    flow = begin(seeded_flow(seed=7), 1, 3)
    flow.preferences.choose(**settings)
    return flow.backups.make().data


def picture(kind, size=(40, 30), mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def pick(app, data):
    """Choose a file, as the page's file picker does."""
    app.platform.received = [None, data].pop
    app.step([], 17)
    del app.platform.received


def assert_plain(app, text):
    """No English is left in Japanese but the names of files, and no jargon in either."""
    assert not re.search(r"JSON|column|documents|\w/\w", text)
    if app.language == "ja":
        names = r"ishido-backup|\w*\.(json|png|jpg|txt)|PNG"
        assert not re.search("[A-Za-z]{3}", re.sub(names, "", in_kanji(text), flags=re.ASCII))


BACKUP = backup_with(volume=2)
SHEET = export_sheet(GAMEBOY, art.stone_art(GAMEBOY, "pocket"))
RECORD = b'{"deal": 1990, "moves": ["h5"]}\n'
NOT_BACKUPS = {
    "photo": (picture("JPEG"), WrongFile.PICTURE),
    "sheet": (SHEET, WrongFile.PICTURE),
    "text": (b"Dear diary,\n", WrongFile.NOT_A_BACKUP),
    "other JSON": (b'{"name": "x"}', WrongFile.NOT_A_BACKUP),
    "noise": (bytes(range(255, 0, -1)), WrongFile.NOT_A_BACKUP),
    "cut off": (BACKUP[:-40], WrongFile.DAMAGED_BACKUP),
    "cut off in UTF-16": (BACKUP.decode().encode("utf-16")[:-41], WrongFile.DAMAGED_BACKUP),
    "record": (RECORD, WrongFile.RECORD),
    "records": (RECORD * 2, WrongFile.RECORD),
    "empty": (b"", WrongFile.EMPTY),
    "newer": (json.dumps(json.loads(BACKUP) | {"version": 99}).encode(), WrongFile.NEWER_BACKUP),
}
NEITHER_BACKUPS_NOR_RECORDS = NOT_BACKUPS | {
    "record": (RECORD.replace(b"h5", b"a1"), WrongFile.ILLEGAL_MOVE),
    "no such deal": (RECORD.replace(b"1990", b"-1"), WrongFile.DAMAGED_RECORD),
    "newer record": (
        json.dumps(json.loads(RECORD) | {"version": 99}).encode(),
        WrongFile.NEWER_RECORD,
    ),
    "records": (RECORD * 2, WrongFile.SEVERAL_RECORDS),
}
NOT_SHEETS = {
    "photo.jpg": (picture("JPEG"), WrongFile.NOT_A_PNG),
    "notes.txt": (b"Dear diary,\n", WrongFile.NOT_A_PNG),
    "photo.png": (picture("PNG"), WrongFile.SHEET_SIZE),
    "cut.png": (SHEET[:-30], WrongFile.DAMAGED_SHEET),
    "empty.png": (b"", WrongFile.EMPTY),
    "clear.png": (picture("PNG", (72, 96), "RGBA"), WrongFile.BLANK_SHEET),
}


def advice(kind):
    return WrongFileError(kind, "", size="40x30", wanted="72x96", number=1).advice


@in_each_language
def test_a_wrong_backup_is_named_for_what_it_is(launch, store, check, tmp_path, language):
    app = launch("gameboy", language=language).app
    for case, (data, kind) in NOT_BACKUPS.items():
        pick(app, data)
        assert app.top.text() == advice(kind), case
        app.close(app.top)
    for case, (data, kind) in NEITHER_BACKUPS_NOR_RECORDS.items():
        (tmp_path / "mine.json").write_bytes(data)
        app.step([Dropped(tmp_path / "mine.json")], 17)
        assert app.top.text().splitlines() == ["mine.json", advice(kind)], case
        assert_plain(app, app.top.text())
        check(app)
        app.close(app.top)
    assert store.texts == {}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("game.json", RECORD),
        ("GAME.JSONL", RECORD),
        ("notepad.json", RECORD.decode().replace("\n", "\r\n").encode("utf-16")),
        ("list.json", b"[" + RECORD + b"]"),
    ],
)
def test_a_dropped_record_opens_and_the_game_in_play_is_kept(launch, tmp_path, name, data):
    app = launch(match=played(1, 5)).app
    (tmp_path / name).write_bytes(data)
    app.step([Dropped(tmp_path / name)], 17)
    assert (app.top.match.game.deal.number, app.top.match.game.moves) == (1990, ["h5"])
    assert len(app.flow.games.every_game()) == 2


@in_each_language
def test_a_wrong_sheet_is_named_for_what_it_is(launch, store, check, tmp_path, language):
    app = launch("gameboy", language=language).app
    for name, (data, kind) in NOT_SHEETS.items():
        (tmp_path / name).write_bytes(data)
        app.step([Dropped(tmp_path / name)], 17)
        assert app.top.text().splitlines() == [name, advice(kind)]
        assert_plain(app, app.top.text())
        check(app)
        app.close(app.top)
    assert store.texts == {}


@in_each_language
@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (errno.ENOSPC, Cause.DISK_FULL),
        (errno.EROFS, Cause.READ_ONLY),
        (errno.EACCES, Cause.FORBIDDEN),
        (errno.EIO, Cause.DISK_ERROR),
    ],
)
def test_a_restore_that_cannot_be_stored_says_why(launch, store, language, number, cause):
    def refuse(key, text):
        raise OSError(number, os.strerror(number))

    app = launch(language=language).app
    store.write = refuse
    pick(app, BACKUP)
    assert app.top.text() == unsaved_line(Unsaved(cause))
    assert cause.sentence in app.top.text()
    assert_plain(app, app.top.text())


@in_each_language
def test_what_a_backup_leaves_out_is_counted_by_kind(launch, language):
    app = launch(language=language).app
    bad = {"journal/a": {}, "journal/b": {}, "puzzles/c": {"version": 9}}
    pick(app, json.dumps({"documents": bad}).encode())
    wanted = [LeftOut(key, Cause.NEWER if it else Cause.DAMAGED, "") for key, it in bad.items()]
    damaged, newer = left_out_lines(wanted)
    assert app.top.text().endswith(f"{damaged}\n\n{newer}") and "2" in damaged
    assert_plain(app, app.top.text())


@in_each_language
@pytest.mark.parametrize(
    ("key", "text", "fact"),
    [
        ("library/a", "{", Damaged("library/a", "", "")),
        ("library/a", '{"games": [[], []]}', Damaged("library/a", "", "", games_lost=2)),
        ("library/a", '{"version": 99}', TooNew("library/a")),
        ("settings", '{"volume": 99}', BadSetting("volume")),
        ("settings", '{"display": "z9"}', MissingMachine("z9")),
        ("settings", '{"display": "ega", "stonesets": {"ega": "はな"}}', MissingStoneset("はな")),
        ("settings", '{"display": "ega", "boards": {"ega": "z9"}}', MissingBoard("z9")),
    ],
)
def test_a_fault_found_at_the_start_is_told_in_the_players_language(
    launch, store, language, key, text, fact
):
    store.texts[key] = text
    app = launch(None, language=language).app
    assert app.top.text() == words_for(fact)
    assert_plain(app, app.top.text())


def test_a_backup_is_made_and_restored_from_the_menu(launch):
    hand, files = Keyboard(launch()), {}
    hand.app.flow.preferences.choose(volume=1)
    hand.app.platform.hand_over = lambda name, data: files.setdefault(name, data) and name
    hand.choose("more", "backups", "make-a-backup")
    ((name, data),) = files.items()
    assert hand.app.top.text() == name and name.startswith("ishido-backup")
    hand.go_on()
    hand.app.flow.preferences.choose(volume=5)
    hand.app.platform.ask_for_backup = lambda: pick(hand.app, data)
    hand.choose("backups", "restore-a-backup")
    hand.go_on()
    hand.choose("take-settings")
    assert hand.app.settings.volume == 1


@pytest.mark.parametrize(("answer", "after"), [("keep-language", "ja"), ("earlier-language", "en")])
def test_a_backups_language_is_spoken_and_can_be_refused(launch, answer, after):
    hand, data = Keyboard(launch()), backup_with(language="ja")
    pick(hand.app, data)
    report = seeded_flow().backups.restore(data)
    assert (hand.app.language, hand.app.top.text()) == ("ja", "\n".join(restored_lines(report)))
    assert_plain(hand.app, hand.app.top.text())
    hand.go_on()
    assert hand.row("earlier-language").label == "English"
    hand.choose(answer)
    assert (hand.driver.screen, hand.app.language, launch().app.language) == (
        "TitleScreen",
        after,
        after,
    )


def test_taking_a_backups_settings_also_offers_the_earlier_language(launch):
    hand = Keyboard(launch())
    hand.app.flow.preferences.choose(volume=1)
    pick(hand.app, backup_with(language="ja", volume=2))
    assert hand.app.language == "en"
    hand.go_on()
    hand.choose("take-settings")
    assert hand.app.language == "ja"
    hand.choose("earlier-language")
    assert (hand.app.language, hand.app.settings.volume) == ("en", 2)


def test_a_language_asked_for_at_the_start_outlasts_a_restore(launch):
    app = launch(language="en").app
    pick(app, backup_with(language="ja"))
    assert (app.language, app.flow.preferences.stored().language) == ("en", "ja")


def test_a_backup_in_a_language_that_is_not_here_changes_none(launch):
    app = launch().app
    pick(app, backup_with(language="tlh"))
    assert (app.language, app.settings.language) == ("en", "tlh")
