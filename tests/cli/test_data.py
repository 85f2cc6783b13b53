import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.wrong_files import WrongFile
from ishido_retro.storage.folder import FolderStore
from tests.flow.household import SHORT_DEAL, begin, begin_round, play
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
    resource = pytest.importorskip("resource")

    def allow_only_small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    line = [sys.executable, "-m", "ishido_retro", "data", "export", tmp_path / "all.json"]
    line += ["--data-dir", tmp_path / "old"]
    done = subprocess.run(line, cwd=ROOT, preexec_fn=allow_only_small_files, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n"), Path("all.json").read_text()) == (2, 1, GOOD)
    assert sorted(os.listdir()) == ["all.json", "old"]


def test_a_backup_goes_through_a_pipe_and_names_what_it_leaves_out(ishido, old, monkeypatch):
    Path("old/journal").mkdir()
    Path("old/journal/bad.json").write_text("{")
    status, out, err = ishido("data export - --data-dir old")
    assert (status, "Left out journal/bad: broken JSON" in err, Path("-").exists()) == (
        0,
        True,
        False,
    )
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(out.encode())))
    assert ishido("data import - --data-dir new") == (
        0,
        "Restored 1 game.\nRestored your settings.\n",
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
    status, out, err = ishido("data import all.json --data-dir all.json/data")
    assert (status, out, err.count("\n"), "Not a directory" in err) == (2, "", 1, True)


def test_a_cut_off_backup_is_told_plainly_and_then_in_detail(ishido, old):
    Path("cut.json").write_bytes(old.backups.make().data[:-9])
    status, out, err = ishido("data import cut.json --data-dir new")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"ishido: cut.json: {WrongFile.DAMAGED_BACKUP.value} (broken JSON at")


@pytest.fixture
def played_in(ishido):
    flow = begin(seeded_flow(FolderStore(Path("mine"))), SHORT_DEAL, 2)
    flow.game.save_as("Early")
    flow.tables.sign(play(flow).game.kept, "Zoë")
    begin(flow, DAILY, 2).game.pay_for(Help.PEEK)
    flow.game.resign()
    begin_round(flow, "Bo")
    begin(flow, 1, 12, Setup.plain(CHALLENGE))
    flow.oracle.add_answer(Answer("Why?", (7,) * 6))
    Path("mine/puzzles").mkdir()
    Path("mine/puzzles/corner-3.json").write_text('{"solved": "corner-3"}')
    return flow


def test_show_prints_one_object_whose_records_replay(ishido, played_in):
    status, out, err = ishido("data show --json --data-dir mine")
    shown = json.loads(out)
    assert (status, err) == (0, "")
    outcomes = [(game["over"], game["ranked"], game.get("score")) for game in shown["games"]]
    assert outcomes == [(True, True, 4), (True, False, 0), (True, True, 4), (False, True, None)]
    replayed = ishido("replay games --json", games=shown["games"])[1].splitlines()
    for game, line in zip(shown["games"], map(json.loads, replayed), strict=True):
        assert all(game[key] == line[key] for key in game.keys() & line.keys())
    assert shown["games"][-1]["scores"] == [side.score for side in played_in.match.results]
    assert [(save["name"], len(save["moves"])) for save in shown["saves"]] == [("Early", 2)]
    entry = {"score": 4, "four_ways": 0, "left": 57}
    assert shown["tables"] == [
        {"scoring": "modern", "cooperative": False, "tournament": event, "entries": [entry | name]}
        for event, name in (("", {"name": "Zoë"}), ("Club", {"name": "Bo"}))
    ]
    assert (shown["daily"], shown["puzzles"]) == (["1990-08-01"], ["corner-3"])
    assert [answer["question"] for answer in shown["journal"]] == ["Why?"]


def test_show_says_the_same_in_words(ishido, played_in):
    out = ishido("data show --data-dir mine")[1]
    for words in ("4 games, 1 unfinished", "unranked: peek", '"Early"', "1. Zoë: score 4", "Why?"):
        assert words in out


def test_show_makes_no_folder_where_nothing_is_stored(ishido):
    status, out, _ = ishido("data show --json --data-dir none")
    keys = "games", "saves", "tables", "daily", "puzzles", "journal"
    assert (status, json.loads(out), os.listdir()) == (0, {key: [] for key in keys}, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [("show mine", "--data-dir"), ("export", "needs a FILE"), ("import x --json", "data show")],
)
def test_a_wrong_way_to_ask_is_named(ishido, line, cause):
    status, out, err = ishido(f"data {line}")
    assert (status, out, cause in err) == (2, "", True)


def test_a_backup_that_is_given_as_a_record_is_named_as_one(ishido, old):
    ishido("data export all.json --data-dir old")
    assert "this is a backup: restore it with `ishido data import`" in ishido("replay all.json")[2]
