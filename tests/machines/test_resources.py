import json
import os
import subprocess
import sys
import zipfile

import pytest

from ishido_retro.graphics.letters import showable
from ishido_retro.graphics.pyxres import Resources, resource_path
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.ui import speaker
from tests.games import ROOT

SOUNDS = ("clack", "refusal", "gong", "four-way", "end", "high-score", "title")
SQUARE, NOISE = 1, 3
COMPARE_WITH_PYXEL = """
import pyxel
from ishido_retro.graphics.pyxres import Resources, resource_path
ours = Resources(resource_path())
pyxel.init(16, 16, headless=True)
pyxel.load(str(resource_path()))
for bank, image in enumerate(pyxel.images):
    assert ours.image(bank) == (image.width, image.height, bytes(image.data_ptr())), bank
for index, sound in enumerate(pyxel.sounds):
    for part in ("notes", "tones", "volumes", "effects"):
        assert ours.sound(index)[part] == list(getattr(sound, part)), index
print(len(pyxel.images))
"""


def python(*arguments):
    quiet = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, env=quiet, text=True)


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return hash(tuple(map(archive.read, archive.namelist())))


def test_the_resources_are_not_stale(tmp_path):
    python("-m", "tools.art", str(tmp_path))
    assert contents(tmp_path / "resources.pyxres") == contents(resource_path()), "make resources"
    assert (tmp_path / "atlas.json").read_text() == art.ATLAS_PATH.read_text(), "make resources"


def test_the_game_reads_the_same_pixels_and_notes_as_pyxel():
    banks = json.loads(art.ATLAS_PATH.read_text())["banks"]
    assert int(python("-c", COMPARE_WITH_PYXEL)) == len(banks)


def test_a_missing_resource_file_is_named(tmp_path):
    with pytest.raises(IshidoError, match=r"gone\.pyxres is missing or damaged"):
        Resources(tmp_path / "gone.pyxres")


@pytest.mark.parametrize("sound", SOUNDS)
def test_each_sound_keeps_within_the_machines_voices(display, sound):
    parts = art.sound_parts(MACHINES[display], sound)
    tones = [tone for part in parts for tone in set(part["tones"])]
    assert all(max(part["notes"]) >= 0 for part in parts)
    assert 1 <= len(parts) <= {"gameboy": 4, "mac": 4, "c128": 3}.get(display, 1)
    if display in ("cga", "ega", "vga"):
        assert (tones, set(parts[0]["volumes"]), set(parts[0]["effects"])) == ([SQUARE], {3}, {0})
    if display == "gameboy":
        waves, noises = tones.count(0), tones.count(NOISE)
        assert max(waves, noises) <= 1
        assert len(tones) - waves - noises <= 2


@pytest.mark.parametrize("sound", SOUNDS)
def test_no_sound_clips_at_full_volume(display, sound):
    loudness = sum(max(part["volumes"]) / 7 for part in art.sound_parts(MACHINES[display], sound))
    assert 0 < loudness * speaker.LOUDEST_GAIN <= 1


def test_a_name_is_shown_as_well_as_the_font_allows():
    names = ("Zoë", "Zoe\u0308", "Łukasz Šimić", "石道")
    assert list(map(showable, names)) == ["Zoë", "Zoë", "Lukasz Simic", "□□"]
