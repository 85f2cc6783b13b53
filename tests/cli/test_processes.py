"""What only a real process shows: pipes, signals, workers and a missing screen."""

import json
import os
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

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


def test_autoplay_prints_the_games_before_a_bad_record():
    records = '[{"deal": 1}, {"deal": 2}, {"deal": "x"}, {"deal": 4}]'
    line = [*ISHIDO, "autoplay", "-", "--level", "novice", "--json"]
    done = subprocess.run(line, input=records, **PIPES)
    assert [json.loads(record)["deal"] for record in done.stdout.splitlines()] == [1, 2]
    assert (done.returncode, done.stderr.count("\n"), "record 3" in done.stderr) == (2, 1, True)


@pytest.fixture
def autoplay():
    """Start autoplay, and wait for its first game. Its pipes close when every worker has gone."""

    def as_in_a_terminal():
        os.setsid()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    line = [*ISHIDO, "autoplay", "--level", "novice", "--games", "999999"]
    with subprocess.Popen(line, preexec_fn=as_in_a_terminal, **PIPES) as process:
        process.stdout.readline()
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.sweep
@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_a_signal_ends_autoplay_and_its_workers_quietly(autoplay, send, number, status):
    send(autoplay.pid, number)
    assert (autoplay.communicate(timeout=20)[1], autoplay.returncode) == ("", status)


def test_a_signal_while_the_workers_start_is_not_lost():
    script = """
import multiprocessing, os, signal, sys
from ishido_retro.cli import main
multiprocessing.set_start_method("fork")
os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGTERM))
sys.exit(main(["autoplay", "--level", "novice"]))
"""
    done = subprocess.run([sys.executable, "-c", script], timeout=20, **PIPES)
    assert (done.returncode, done.stdout, done.stderr) == (143, "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="the workers are found in /proc")
def test_a_killed_worker_is_one_line(autoplay):
    worker = autoplay.pid
    while children := Path(f"/proc/{worker}/task/{worker}/children").read_text().split():
        worker = int(children[-1])
    os.kill(worker, signal.SIGKILL)
    assert (autoplay.communicate(timeout=20)[1], autoplay.returncode) == (
        "ishido: a worker process was killed, so the rest is not played\n",
        2,
    )


def in_80_megabytes(line, folder):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (80_000 << 10,) * 2)

    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    options = PIPES | {"cwd": folder, "env": environment, "timeout": 60}
    done = subprocess.run([*ISHIDO, *line.split()], preexec_fn=limit, **options)
    return done.returncode, done.stderr


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to the limit")
def test_small_files_take_little_memory_and_running_out_is_one_line(tmp_path):
    (tmp_path / "game").write_text('{"deal": 1}')
    for line in (
        "autoplay game --level novice --json",
        "screenshot a.png game --display vga --scale 16",
        "stoneset export pocket a.png --display gameboy",
        "stoneset import a.png --name mine --display gameboy",
        "data export all.json",
        "data import all.json --data-dir new",
    ):
        assert in_80_megabytes(line, tmp_path)[0] == 0, line
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(60 << 20)
    assert in_80_megabytes("data import huge", tmp_path) == (
        2,
        "ishido: there is not enough memory\n",
    )
