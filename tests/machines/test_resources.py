import json
import os
import subprocess
import sys
import zipfile
from functools import cache

import pytest

from ishido_retro.graphics import pixel_text
from ishido_retro.graphics.pyxres import ENTRY, Resources, resource_path
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from tests.games import ROOT
from tests.machines.representatives import on_representatives

# Prints how many bytes a screenshot inflates, and which atlases and fonts it opens.
WATCH_A_START = """
import json, pathlib, sys, zlib
inflated, opened, real = [], [], zlib.decompressobj

class Counting:
    def __init__(self, *options):
        self.inflater = real(*options)
    def __getattr__(self, name):
        return getattr(self.inflater, name)
    def decompress(self, *data):
        inflated.append(self.inflater.decompress(*data))
        return inflated[-1]

zlib.decompressobj = Counting
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from ishido_retro.cli import main
main(["screenshot", sys.argv[1], "--screen", sys.argv[3], "--display", sys.argv[2]])
atlases = [pathlib.Path(path).stem for path in opened if "atlases" in path or ".bdf" in path]
print(json.dumps([sum(map(len, inflated)), atlases]))
"""


def python(*arguments):
    quiet = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, env=quiet, text=True)


@cache
def toml_of(path):
    with zipfile.ZipFile(path) as archive:
        return archive.read(ENTRY)


def atlases_in(folder):
    return {path.stem: json.loads(path.read_text()) for path in folder.iterdir()}


@on_representatives
def test_starting_reads_only_the_chosen_machines_art(tmp_path, display):
    inflated, atlases = json.loads(
        python("-c", WATCH_A_START, str(tmp_path / "a.png"), display, "title")
    )
    machine, banks = MACHINES[display], atlases_in(art.ATLASES)[display]["banks"]
    sections = toml_of(resource_path()).split(b"[[images]]")[1:]
    sizes = {name: len(b"[[images]]" + sections[bank["bank"]]) for name, bank in banks.items()}
    chosen = ("chrome", "title", f"stones/{machine.stonesets[0]}", f"board/{machine.boards[0]}")
    assert sizes["chrome"] + sizes["title"] <= inflated <= sum(sizes[name] for name in chosen)
    assert atlases == [display]


def test_the_chooser_opens_no_other_machines_art(tmp_path):
    _, atlases = json.loads(python("-c", WATCH_A_START, str(tmp_path / "a.png"), "ega", "chooser"))
    assert atlases == ["ega"]


@pytest.mark.parametrize("highest", [0, 9, 10, 99, 100, 254])
def test_aligned_pixels_are_the_same_numbers(highest):
    rows = [[0], list(range(highest + 1)), [highest, 0], [highest]]
    text = pixel_text.aligned(json.dumps(rows).encode())
    assert json.loads(text) == list(map(list, pixel_text.rows_in_aligned(text))) == rows


def test_damage_is_named_and_spoils_only_its_own_bank(tmp_path):
    good, path = Resources(resource_path()), tmp_path / "worn.pyxres"
    data = resource_path().read_bytes()
    with zipfile.ZipFile(resource_path()) as archive:
        offset, length, _ = json.loads(archive.comment)["images"][0]
    places, messages = range(offset, offset + length - 8, 37), []
    for at in places:
        path.write_bytes(data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :])
        try:  # a few flips only copy the same pixels from another place
            assert Resources(path).image(0) == good.image(0)
        except IshidoError as error:
            messages.append(str(error))
    assert len(messages) > 0.9 * len(places)
    assert all("worn.pyxres is missing or damaged" in message for message in messages)
    assert Resources(path).image(1) == good.image(1)
    with pytest.raises(IshidoError, match="does not match the game"):
        good.image(9999)


def test_a_missing_resource_file_is_named(tmp_path):
    with pytest.raises(IshidoError, match=r"gone\.pyxres is missing or damaged"):
        Resources(tmp_path / "gone.pyxres")
