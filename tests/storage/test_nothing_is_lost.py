import errno
import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Setup
from ishido_retro.storage.folder import ERROR_LOG_LIMIT, FolderStore
from ishido_retro.storage.library import Library
from ishido_retro.storage.scores import Table, Tournament
from ishido_retro.storage.settings import Settings, load_settings, store_settings
from tests.games import ROOT, played

ODD_NAMES = ["../x", "/etc/x", "CON", "nul.txt", "Ada", "ada", "ADA", "石道", "Zoë", ".", "a\\b"]
PRELUDE = """
import sys
from pathlib import Path
from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Setup
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.library import Library
from tests.games import played
library = Library(FolderStore(Path(sys.argv[1])))
"""
SAVE_FOR_EVER = """
records = [to_record(played(0, moves)) for moves in range(20)]
for count in range(10**9):
    library.saves.keep_current(records[count % 20] | {"id": str(count)})
    print(count, flush=True)
"""
ENTER_SCORES = """
match = played(5, setup=Setup("tournament", tournament="Club"))
print("ready", flush=True)
input()
for round in range(25):
    match.identity = f"{sys.argv[2]} {round}"
    library.scores.enter(match, match.identity, "2026-12-25", round)
    library.scores.enter(played(int(sys.argv[2]) + round), "Ada", "2026-12-25", round)
"""


def copy_of_the_game(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=-1, stdout=-1, text=True)


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_costs_at_most_the_last_move(library, tmp_path, seed):
    with copy_of_the_game(SAVE_FOR_EVER, tmp_path) as process:
        saved = [process.stdout.readline()]
        time.sleep(Random(seed).uniform(0, 0.05))
        process.kill()
        saved += process.stdout.read().split()
    match = library.saves.current()
    assert int(match.identity) >= int(saved[-1])
    assert len(match.game.moves) == int(match.identity) % 20
    assert library.documents.notices == []


def test_two_copies_lose_none_of_each_others_scores(library, tmp_path):
    copies = [copy_of_the_game(ENTER_SCORES, tmp_path, first) for first in (0, 25)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] + str(copy.returncode) for copy in copies] == ["0", "0"]
    assert len(library.scores.entries(Table("modern", tournament="Club"))) == 50
    best = sorted((played(deal).game.score for deal in range(50)), reverse=True)[:10]
    assert [entry.result.score for entry in library.scores.entries(Table("modern"))] == best


@pytest.mark.parametrize("damage", [b"", b'{"deal": 1', b"\xff\xfe\x00", b"[]", b'{"deal": -4}'])
@pytest.mark.parametrize("read_first", [True, False])
def test_a_damaged_file_is_set_aside_and_the_player_is_told(library, tmp_path, damage, read_first):
    for number in (1, 2):
        (tmp_path / "current.json").write_bytes(damage)
        assert not read_first or library.saves.current() is None
        library.saves.keep_current(to_record(played(0, 3)))
        assert (tmp_path / f"current.damaged-{number}").read_bytes() == damage
        assert f"kept as current.damaged-{number}" in library.documents.notices.pop()
    assert len(library.saves.current().game.moves) == 3


def test_a_file_from_a_newer_version_is_left_alone(library, tmp_path):
    newer = '{"version": 2, "moves": "in some new form"}'
    (tmp_path / "current.json").write_text(newer)
    assert library.saves.current() is None
    library.saves.keep_current(to_record(played(0, 3)))
    library.saves.drop_current()
    assert [path.read_text() for path in tmp_path.iterdir()] == [newer]
    assert "from a newer Ishido Retro" in library.documents.notices[0]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_on_a_failing_disk_the_old_save_stands_and_play_goes_on(
    library, tmp_path, monkeypatch, code
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    library.saves.keep_current(to_record(played(0, 1)))
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        for moves in (2, 3):
            library.saves.keep_current(to_record(played(0, moves)))
    assert library.documents.notices == [f"Cannot save: {os.strerror(code)}. You can play on."]
    assert len(library.saves.current().game.moves) == 3
    assert [len(json.loads(path.read_text())["moves"]) for path in tmp_path.iterdir()] == [1]
    library.saves.keep_current(to_record(played(0, 4)))
    assert not library.documents.failing


def test_a_data_folder_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "data").write_text("mine")
    library = Library(FolderStore(tmp_path / "data"))
    assert not library.saves.save("First", played(0, 1), "2026-12-25")
    assert library.documents.notices[0].startswith("Cannot save")
    assert (tmp_path / "data").read_text() == "mine"


def test_a_name_is_only_ever_text(tmp_path):
    library = Library(FolderStore(tmp_path / "data"))
    for deal, name in enumerate(ODD_NAMES):
        library.saves.save(name, played(deal, 1), "2026-12-25")
        library.scores.found(Tournament(Setup("tournament", tournament=name), deal))
    saves = library.saves.listing().items()
    deals = {name: deal for deal, name in enumerate(ODD_NAMES)}
    assert {save.name: library.saves.load(key).game.deal.number for key, save in saves} == deals
    assert {name: library.scores.tournament(name).deal for name in deals} == deals
    files = {str(path.relative_to(tmp_path)).lower() for path in tmp_path.rglob("*.json")}
    assert len(files) == 2 * len(ODD_NAMES)
    assert all(file.startswith("data") and file.isascii() for file in files)


def test_two_copies_keep_each_others_settings(library, tmp_path):
    store_settings(library.documents, {"roman": True})
    store_settings(Library(FolderStore(tmp_path)).documents, {"volume": 2})
    assert load_settings(library.documents) == Settings(roman=True, volume=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_people_type_them(library, tmp_path, encoding):
    typed = '\r\n{\r\n "Display": " CGA ",\r\n "volume": "3",\r\n "sound": "False"\r\n}\r\n'
    (tmp_path / "settings.json").write_bytes(typed.encode(encoding))
    assert load_settings(library.documents) == Settings(display="cga", volume=3, sound=False)


def test_the_error_log_is_bounded_and_keeps_the_latest(tmp_path):
    for number in range(40):
        FolderStore(tmp_path).log_error(f"{'.' * 4000} {number}\n")
    assert (tmp_path / "errors.log").stat().st_size == ERROR_LOG_LIMIT
    assert (tmp_path / "errors.log").read_text().endswith(" 39\n")
