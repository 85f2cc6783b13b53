"""Translated C gives what Python gives, here and on a Game Boy. It needs cc and SDCC."""

from array import array
from ctypes import c_uint16

import pytest

from tests.system import sums
from tools.cartridge.build import build_in
from tools.cartridge.consoles import PyBoyConsole
from tools.translator.native import library_of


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
