import errno
import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from ishido_retro.flow.notice_words import words_for
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.rules.scorings import MODERN
from ishido_retro.storage.folder import ERROR_LOG_LIMIT, FolderStore
from ishido_retro.storage.pages import LIBRARY_PAGE
from ishido_retro.storage.trouble import Cause, TooNew, Unsaved
from tests.flow.household import CLUB, begin, begin_round, moves_of, play
from tests.games import ROOT, played
from tools.driver import seeded_flow

ODD_NAMES = ["../x", "/etc/x", "CON", "nul.txt", "Ada", "ada", "ADA", "石道", "Zoë", ".", "a\\b"]
PRELUDE = """
import sys
from pathlib import Path
from ishido_retro.flow.flow import Flow
from ishido_retro.play.matches.setup import Setup
from ishido_retro.storage.folder import FolderStore
flow = Flow(FolderStore(Path(sys.argv[1])))
def play(deal, most):
    flow.start(Setup(), deal)
    while not flow.match.game.over and len(flow.match.game.moves) < most:
        flow.game.place(flow.match.game.legal_squares()[0])
        yield
"""
PLAY_FOR_EVER = """
for deal in range(10**9):
    for _ in play(deal, 2):
        print(flush=True)
"""
ENTER_SCORES = """
print("ready", flush=True)
input()
for deal in range(int(sys.argv[2]), int(sys.argv[2]) + 25):
    list(play(deal, 6))
    flow.game.resign()
"""
PAGE = {"seen": ["mine"]}


def copy_of_the_game(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=-1, stdout=-1, text=True)


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_costs_at_most_the_last_move(flow, tmp_path, seed):
    """Pages are bound every ten games, so a kill may fall within that too."""
    with copy_of_the_game(PLAY_FOR_EVER, tmp_path) as process:
        made = len([process.stdout.readline() for _ in range(20)])
        time.sleep(Random(seed).uniform(0, 0.02))
        process.kill()
        made += process.stdout.read().count("\n")
    assert sum(len(moves_of(game)) for game in flow.games.every_game()) - made in (0, 1)
    assert flow.notices.take() == []


def test_two_copies_lose_none_of_each_others_games_or_scores(flow, tmp_path):
    copies = [copy_of_the_game(ENTER_SCORES, tmp_path, first) for first in (0, 25)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] + str(copy.returncode) for copy in copies] == ["0", "0"]
    assert sorted(game.deal for game in flow.games.finished()) == list(range(50))
    best = sorted((played(deal, 6).game.score for deal in range(50)), reverse=True)[:10]
    assert [entry.result.score for entry in flow.tables.best(Table(MODERN))] == best


@pytest.mark.parametrize("damage", [b"", b'{"seen": [', b"\xff\xfe\x00", b"[]", b'{"seen": -4}'])
@pytest.mark.parametrize("read_first", [True, False])
def test_a_damaged_file_is_set_aside_and_the_player_is_told(
    documents, troubles, tmp_path, damage, read_first
):
    for number in (1, 2):
        (tmp_path / "page.json").write_bytes(damage)
        assert not read_first or documents.read("page", LIBRARY_PAGE) is None
        documents.keep("page", PAGE, LIBRARY_PAGE)
        assert (tmp_path / f"page.damaged-{number}").read_bytes() == damage
        assert troubles.pop().kept_as == f"page.damaged-{number}"
    assert documents.read("page", LIBRARY_PAGE).seen == ("mine",)


def test_a_file_from_a_newer_version_is_left_alone(documents, troubles, tmp_path):
    newer = '{"version": 2, "games": "in some new form"}'
    (tmp_path / "page.json").write_text(newer)
    assert documents.read("page", LIBRARY_PAGE) is None
    documents.keep("page", PAGE, LIBRARY_PAGE)
    documents.delete("page")
    assert [path.read_text() for path in tmp_path.iterdir()] == [newer]
    assert troubles[0] == TooNew("page")


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, Cause.DISK_FULL), (errno.EROFS, Cause.READ_ONLY)]
)
def test_on_a_failing_disk_the_old_position_stands_and_play_goes_on(
    flow, tmp_path, monkeypatch, code, cause
):
    def fail(_):
        raise OSError(code, os.strerror(code))

    def stored_moves():
        (page,) = (tmp_path / "library").iterdir()
        return len(json.loads(page.read_text())["games"][0][6])

    begin(flow, 0, 1)
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", fail)
        play(flow, 2)
    assert flow.notices.take() == [words_for(Unsaved(cause))]
    assert (len(moves_of(flow.games.to_continue())), stored_moves()) == (3, 1)
    play(flow, 1)
    assert (flow.cannot_save, stored_moves()) == (False, 4)


def test_a_data_folder_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "data").write_text("mine")
    flow = begin(seeded_flow(FolderStore(tmp_path / "data")), 0, 2)
    assert flow.notices.take() == [words_for(Unsaved(Cause.MISSING))]
    assert (tmp_path / "data").read_text() == "mine"


def test_a_name_is_only_ever_text(tmp_path):
    flow = seeded_flow(FolderStore(tmp_path / "data"))
    look = flow.preferences.look
    for deal, name in enumerate(ODD_NAMES):
        begin_round(flow, name, 1, CLUB._replace(tournament=name), deal).game.save_as(name)
        flow.stonesets(look.machine).save(name, look.stones)
    later = seeded_flow(FolderStore(tmp_path / "data"))
    deals = {name: deal for deal, name in enumerate(ODD_NAMES)}
    assert {save.name: game.deal for game, save in later.games.saves()} == deals
    assert {each.name: each.deal for each in later.tournaments.listing()} == deals
    assert set(later.stonesets(look.machine).own_names()) == set(ODD_NAMES)
    files = {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*.json")}
    assert all(file.startswith("data") and file.isascii() for file in files)


def test_the_error_log_is_bounded_and_keeps_the_latest(tmp_path):
    for number in range(40):
        FolderStore(tmp_path).log_error(f"{'.' * 4000} {number}\n")
    assert (tmp_path / "errors.log").stat().st_size == ERROR_LOG_LIMIT
    assert (tmp_path / "errors.log").read_text().endswith(" 39\n")
