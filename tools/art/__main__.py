"""Builds resources.pyxres and each machine's atlas of it: `python -m tools.art [FOLDER]`."""

import json
import os
import sys
import zipfile
from pathlib import Path
from typing import Any

import pyxel

from ishido_retro.graphics import pyxres
from ishido_retro.graphics.letters import SHARED_LETTERS
from ishido_retro.machines.art import ATLASES
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.machine import Machine
from tools.art.kit import mml
from tools.art.kit.loudness import levelled
from tools.art.kit.paint import Array, Bank, blank
from tools.art.kit.shared_letters import kana, large
from tools.art.kit.stock import STOCK_CHANNELS, StockPart, on_stock_tones
from tools.art.kit.voices import Part
from tools.art.pieces import ArtError, banks_of, sounds_of

ROOT = Path(__file__).resolve().parents[2]
EDITOR_SIDE = 256  # `pyxel edit` shows this much of a bank


def shelved(pictures: dict[str, Array]) -> tuple[Array, dict[str, list[int]]]:
    """Lay the pictures on shelves, and return the sheet and where each one is."""
    width = max(EDITOR_SIDE, *(picture.shape[1] for picture in pictures.values()))
    boxes: dict[str, list[int]] = {}
    x = y = bottom = 0
    for name, picture in pictures.items():
        down, across = picture.shape
        if x + across > width:
            x, y = 0, bottom
        boxes[name] = [x, y, across, down]
        x, bottom = x + across, max(bottom, y + down)
    sheet = blank(width, max(bottom, EDITOR_SIDE), 0)
    for name, (x, y, across, down) in boxes.items():
        sheet[y : y + down, x : x + across] = pictures[name]
    return sheet, boxes


def _in_lines(entries: dict[str, Any]) -> str:
    lines = ",\n".join(f'"{name}": {json.dumps(entry)}' for name, entry in entries.items())
    return f"{{\n{lines}\n}}"


def _atlas(banks: dict[str, Any], sounds: dict[str, Any]) -> str:
    return f'{{"banks": {_in_lines(banks)},\n"sounds": {_in_lines(sounds)}}}\n'


class Builder:
    def __init__(self) -> None:
        self._images: list[pyxel.Image] = []
        self._parts: dict[StockPart, int] = {}  # each with its place among the file's sounds

    def add(self, machine: Machine) -> str:
        """Add a machine's art and sounds, and return its atlas, a bank or a sound to a line."""
        drawn = banks_of(machine)
        banks = {name: self._add_bank(bank) for name, bank in drawn.items()}
        sounds = {name: self.add_sound(name, parts) for name, parts in sounds_of(machine).items()}
        return _atlas(banks, sounds)

    def add_shared_letters(self) -> str:
        """Add the letters that belong to no one machine, and return their atlas."""
        banks = {"kana": Bank(kana()), "large": Bank(large())}
        return _atlas({name: self._add_bank(bank) for name, bank in banks.items()}, {})

    def add_sound(self, name: str, parts: list[Part]) -> dict[str, Any]:
        """Add a sound's stock version, and return its entry: the file has no place for tones."""
        parts = levelled(name, parts)
        tones, texts = mml.written(parts)
        stock = map(on_stock_tones, levelled(name, parts[:STOCK_CHANNELS]))
        return {
            "tones": tones,
            "parts": [(part.level, text) for part, text in zip(parts, texts, strict=True)],
            "stock": [
                (gain, self._parts.setdefault(part, len(self._parts))) for gain, part in stock
            ],
        }

    def _add_bank(self, bank: Bank) -> dict[str, Any]:
        sheet, boxes = shelved(bank.pictures)
        image = pyxel.Image(*sheet.shape[::-1])
        memoryview(image.data_ptr()).cast("B")[:] = sheet.tobytes()
        self._images.append(image)
        return {
            "bank": len(self._images) - 1,
            "pictures": boxes,
            "palette": " ".join(f"{colour:06x}" for colour in bank.palette),
            "inks": bank.inks,
        } | ({"choreography": bank.choreography} if "scene" in bank.pictures else {})

    def save(self, path: Path) -> None:
        """Have Pyxel write the file, and then pack it to be read a bank at a time."""
        sounds = [pyxel.Sound() for _ in self._parts]
        for sound, part in zip(sounds, self._parts, strict=True):
            sound.set(*part)
        pyxel.images[:], pyxel.sounds[:] = self._images, sounds
        pyxel.save(str(path))
        with zipfile.ZipFile(path) as archive:
            toml = archive.read(pyxres.ENTRY)
        path.write_bytes(pyxres.packed(toml))


def build(resources: Path, atlas_folder: Path) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(16, 16, headless=True)
    builder = Builder()
    atlases = {name: builder.add(machine) for name, machine in MACHINES.items()}
    atlases[SHARED_LETTERS] = builder.add_shared_letters()
    builder.save(resources)
    atlas_folder.mkdir(exist_ok=True)
    for old in atlas_folder.glob("*.json"):
        old.unlink()
    for name, atlas in atlases.items():
        (atlas_folder / f"{name}.json").write_text(atlas)


if __name__ == "__main__":
    try:
        if len(sys.argv) > 1:
            folder = Path(sys.argv[1]).resolve()
            build(folder / "resources.pyxres", folder / ATLASES.name)
        else:
            build(ROOT / "resources.pyxres", ATLASES)
    except ArtError as error:
        sys.exit(str(error))
