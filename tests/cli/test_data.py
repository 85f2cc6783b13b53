import io
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from ishido_retro.storage.folder import FolderStore
from tests.flow.household import begin
from tests.games import ROOT
from tools.driver import seeded_flow

GOOD = "the last good backup"


@pytest.fixture
def old(ishido):
    flow = begin(seeded_flow(FolderStore(Path("old"))), 1, 5)
    flow.preferences.choose(volume=2)
    Path("all.json").write_text(GOOD)
    return flow


@pytest.mark.parametrize(
    ("folder", "cause"), [("typo", "no such data folder"), ("empty", "nothing")]
)
def test_a_mistyped_folder_does_not_cost_the_last_backup(ishido, old, folder, cause):
    Path("empty").mkdir()
    status, out, err = ishido(f"data export all.json --data-dir {folder}")
    assert (status, out, cause in err, Path("all.json").read_text()) == (2, "", True, GOOD)


def test_a_full_disk_does_not_cost_the_last_backup(old, tmp_path):
    def allow_only_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    line = [sys.executable, "-m", "ishido_retro", "data", "export", tmp_path / "all.json"]
    line += ["--data-dir", tmp_path / "old"]
    done = subprocess.run(line, cwd=ROOT, preexec_fn=allow_only_small_files, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n"), Path("all.json").read_text()) == (2, 1, GOOD)
    assert sorted(os.listdir()) == ["all.json", "old"]


def test_a_backup_goes_through_a_pipe_and_names_what_it_leaves_out(ishido, old, monkeypatch):
    Path("old/games/bad.json").write_text("{")
    status, out, err = ishido("data export - --data-dir old")
    assert (status, "Left out games/bad: broken JSON" in err, Path("-").exists()) == (
        0,
        True,
        False,
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(out.encode())))
    assert ishido("data import - --data-dir new") == (
        0,
        "Brought back 2 items; 0 already here.\n"
        'The game in progress is under Saved games, as "Deal 1".\n',
        "",
    )


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("flags", "stdin", "volume"),
    [
        ("", io.StringIO("y\n"), 7),
        ("", Terminal("\n"), 7),
        ("", Terminal("Y\n"), 2),
        (" --replace-settings", io.StringIO(), 2),
    ],
)
def test_settings_are_replaced_only_on_request(ishido, old, monkeypatch, flags, stdin, volume):
    new = seeded_flow(FolderStore(Path("new")))
    new.preferences.choose(volume=7)
    ishido("data export all.json --data-dir old")
    monkeypatch.setattr(sys, "stdin", stdin)
    assert ishido(f"data import all.json --data-dir new{flags}")[0] == 0
    assert new.preferences.stored().volume == volume


def test_an_import_that_cannot_be_stored_fails_and_counts_nothing(ishido, old):
    ishido("data export all.json --data-dir old")
    assert ishido("data import all.json --data-dir all.json/data") == (
        2,
        "Brought back 0 items; 0 already here.\n",
        "ishido: 2 items could not be saved: Not a directory.\n",
    )
