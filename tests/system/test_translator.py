"""Translated C gives what Python gives, here and on a Game Boy. It needs cc and SDCC."""

import subprocess
import sys
from array import array
from ctypes import c_uint16
from itertools import product

import pytest

from tests.games import ROOT
from tests.system import sums
from tools.cartridge import trial
from tools.cartridge.build import build_in
from tools.cartridge.consoles import PyBoyConsole
from tools.translator.native import library_of


@pytest.fixture(scope="module")
def in_c(tmp_path_factory):
    return trial.InC(tmp_path_factory.mktemp("engine"))


@pytest.fixture
def expected(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sums, "DIGESTS", sums.Digests())
        sums.work()
        return list(sums.DIGESTS.words)


def test_arithmetic_on_this_machine(expected, tmp_path):
    library = library_of([sums.work, sums.digest], tmp_path)
    library.work()
    library.digest.restype = c_uint16
    assert list(map(library.digest, range(len(expected)))) == expected


def test_arithmetic_on_a_game_boy(expected, tmp_path):
    cartridge = build_in(tmp_path, [sums.main, sums.every_frame])
    console = PyBoyConsole(cartridge.rom)
    console.pyboy.tick(3000, render=False)
    assert console.read(cartridge.address_of(sums.DIGESTS, "is_done"), 1) == b"\1"
    words = console.read(cartridge.address_of(sums.DIGESTS.words), 2 * len(expected))
    assert dict(enumerate(array("H", words))) == dict(enumerate(expected))


@pytest.mark.parametrize(("level", "role"), list(product(range(3), repeat=2)))
def test_the_translated_engine_plays_as_cpython_does(in_c, level, role):
    for scoring, deal in enumerate((0, 1990, 65_536, 999_999_999)):
        game = deal, scoring, level, role
        assert in_c(*game) == trial.in_python(*game)


def test_every_annotated_width_is_true_and_the_hardware_is_touched_only_when_it_may_be():
    command = sys.executable, "-m", "tools.translator.width_check", "tests.system.every_width"
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.split()[-1]) >= 3, "games that the random buttons finished"
