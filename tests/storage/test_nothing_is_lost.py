import errno
import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from ishido_retro.play.modes import TOURNAMENT
from ishido_retro.play.ranking import Table, Tournament
from ishido_retro.play.scorings import MODERN
from ishido_retro.play.setup import Setup
from ishido_retro.storage.folder import ERROR_LOG_LIMIT, FolderStore
from ishido_retro.storage.player_data import PlayerData
from ishido_retro.storage.trouble import TooNew, Unsaved
from tests.games import ROOT, played

ODD_NAMES = ["../x", "/etc/x", "CON", "nul.txt", "Ada", "ada", "ADA", "石道", "Zoë", ".", "a\\b"]
PRELUDE = """
import sys
from pathlib import Path
from ishido_retro.play.modes import TOURNAMENT
from ishido_retro.play.setup import Setup
from ishido_retro.flow.flow import Flow
from ishido_retro.storage.folder import FolderStore
from tests.games import played
from ishido_retro.storage.player_data import PlayerData
store = FolderStore(Path(sys.argv[1]))
flow, data = Flow(store), PlayerData(store, print)
"""
SAVE_FOR_EVER = """
matches = [played(0, moves) for moves in range(20)]
for count in range(10**9):
    matches[count % 20].identity = str(count)
    data.games.keep("games/one", matches[count % 20], count, "")
    print(count, flush=True)
"""
ENTER_SCORES = """
match = played(5, setup=Setup(TOURNAMENT, tournament="Club"))
print("ready", flush=True)
input()
for round in range(25):
    match.identity = f"{sys.argv[2]} {round}"
    flow.tables.enter(match, match.identity)
    flow.tables.enter(played(int(sys.argv[2]) + round), "Ada")
"""


def copy_of_the_game(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=-1, stdout=-1, text=True)


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_costs_at_most_the_last_move(data, troubles, tmp_path, seed):
    with copy_of_the_game(SAVE_FOR_EVER, tmp_path) as process:
        saved = [process.stdout.readline()]
        time.sleep(Random(seed).uniform(0, 0.05))
        process.kill()
        saved += process.stdout.read().split()
    match = data.games.load("games/one")
    assert int(match.identity) >= int(saved[-1])
    assert len(match.game.moves) == int(match.identity) % 20
    assert troubles == []


def test_two_copies_lose_none_of_each_others_scores(flow, tmp_path):
    copies = [copy_of_the_game(ENTER_SCORES, tmp_path, first) for first in (0, 25)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] + str(copy.returncode) for copy in copies] == ["0", "0"]
    assert len(flow.tables.best(Table(MODERN, tournament="Club"))) == 50
    best = sorted((played(deal).game.score for deal in range(50)), reverse=True)[:10]
    assert [entry.result.score for entry in flow.tables.best(Table(MODERN))] == best


@pytest.mark.parametrize("damage", [b"", b'{"deal": 1', b"\xff\xfe\x00", b"[]", b'{"deal": -4}'])
@pytest.mark.parametrize("read_first", [True, False])
def test_a_damaged_file_is_set_aside_and_the_player_is_told(
    data, troubles, tmp_path, damage, read_first
):
    for number in (1, 2):
        (tmp_path / "current.json").write_bytes(damage)
        assert not read_first or data.games.load("current") is None
        data.games.keep("current", played(0, 3), 1, "")
        assert (tmp_path / f"current.damaged-{number}").read_bytes() == damage
        assert troubles.pop().kept_as == f"current.damaged-{number}"
    assert len(data.games.load("current").game.moves) == 3


def test_a_file_from_a_newer_version_is_left_alone(data, troubles, tmp_path):
    newer = '{"version": 2, "moves": "in some new form"}'
    (tmp_path / "current.json").write_text(newer)
    assert data.games.load("current") is None
    data.games.keep("current", played(0, 3), 1, "")
    data.games.delete("current")
    assert [path.read_text() for path in tmp_path.iterdir()] == [newer]
    assert troubles[0] == TooNew("current")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_on_a_failing_disk_the_old_save_stands_and_play_goes_on(
    data, troubles, tmp_path, monkeypatch, code
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    data.games.keep("current", played(0, 1), 1, "")
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        for moves in (2, 3):
            data.games.keep("current", played(0, moves), 1, "")
    assert troubles == [Unsaved(os.strerror(code))]
    assert len(data.games.load("current").game.moves) == 3
    assert [len(json.loads(path.read_text())["moves"]) for path in tmp_path.iterdir()] == [1]
    data.games.keep("current", played(0, 4), 1, "")
    assert not data.documents.failing


def test_a_data_folder_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "data").write_text("mine")
    data = PlayerData(FolderStore(tmp_path / "data"), print)
    assert data.saves.save("First", played(0, 1), "2026-12-25") == Unsaved("Not a directory")
    assert (tmp_path / "data").read_text() == "mine"


def test_a_name_is_only_ever_text(tmp_path):
    data = PlayerData(FolderStore(tmp_path / "data"), print)
    for deal, name in enumerate(ODD_NAMES):
        data.saves.save(name, played(deal, 1), "2026-12-25")
        data.scores.add_tournament(Tournament(Setup(TOURNAMENT, tournament=name), deal))
    saves = data.saves.listing().items()
    deals = {name: deal for deal, name in enumerate(ODD_NAMES)}
    assert {save.name: data.saves.load(key).game.deal.number for key, save in saves} == deals
    assert {name: data.scores.tournament(name).deal for name in deals} == deals
    files = {str(path.relative_to(tmp_path)).lower() for path in tmp_path.rglob("*.json")}
    assert len(files) == 2 * len(ODD_NAMES)
    assert all(file.startswith("data") and file.isascii() for file in files)


def test_the_error_log_is_bounded_and_keeps_the_latest(tmp_path):
    for number in range(40):
        FolderStore(tmp_path).log_error(f"{'.' * 4000} {number}\n")
    assert (tmp_path / "errors.log").stat().st_size == ERROR_LOG_LIMIT
    assert (tmp_path / "errors.log").read_text().endswith(" 39\n")
