"""What only a real process shows: pipes, signals, workers and a missing screen."""

import json
import os
import signal
import subprocess
import sys

from ishido_retro.play import game_from_record
from tests.games import ROOT, played

ISHIDO = [sys.executable, "-m", "ishido_retro"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "cwd": ROOT}


def test_autoplay_counts_deals_up_and_keeps_their_order():
    line = [*ISHIDO, "autoplay", "--level", "novice", "--deal", "7", "--games", "4", "--json"]
    done = subprocess.run(line, check=True, **PIPES)
    records = list(map(json.loads, done.stdout.splitlines()))
    assert [record.pop("deal") for record in records] == [7, 8, 9, 10]
    assert all(game_from_record(record).over for record in records)
    assert done.stderr.startswith("novice: 4 games")


def test_autoplay_finishes_a_record_from_standard_input():
    begun = {"deal": 0, "moves": played(0, 30).game.moves}
    line = [*ISHIDO, "autoplay", "-", "--level", "adept", "--json"]
    game = game_from_record(
        json.loads(subprocess.run(line, input=json.dumps(begun), **PIPES).stdout)
    )
    assert (game.moves[:30], game.over) == (begun["moves"], True)


def test_a_closed_pipe_ends_a_command_quietly(tmp_path):
    (tmp_path / "many").write_text('{"deal": 1}\n' * 100_000)
    with subprocess.Popen([*ISHIDO, "replay", tmp_path / "many"], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


def test_ctrl_c_ends_a_command_and_its_workers_quietly():
    def as_in_a_terminal():
        os.setsid()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    line = [*ISHIDO, "autoplay", "--level", "novice", "--games", "99999"]
    with subprocess.Popen(line, preexec_fn=as_in_a_terminal, **PIPES) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 130)
