"""Builds resources.pyxres and its index: `python -m tools.art [FOLDER]`."""

import json
import os
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import pyxel

from ishido_retro.machines.art import ATLAS_PATH
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.machine import Machine
from tools.art.boards import boards_of
from tools.art.fonts import fonts_of
from tools.art.furniture import furniture_of
from tools.art.marks import marks_of
from tools.art.paint import Array, Bank, blank
from tools.art.sounds import SOUNDS

ROOT = Path(__file__).resolve().parents[2]
EDITOR_SIDE = 256  # `pyxel edit` shows this much of a bank


def banks_of(machine: Machine) -> Iterator[tuple[str, Bank]]:
    chrome = fonts_of(machine.name) | marks_of(machine) | furniture_of(machine)
    furniture = chrome.pop("furniture")  # as large as the screen, and no use to the title
    yield "chrome", Bank(chrome)
    yield "table", Bank({"furniture": furniture})
    yield "title", import_module(f"tools.art.titles.{machine.name}").title()
    for name, bank in import_module(f"tools.art.stones.{machine.name}").stonesets().items():
        yield f"stones/{name}", bank
    for name, bank in boards_of(machine).items():
        yield f"board/{name}", bank


def packed(pictures: dict[str, Array]) -> tuple[Array, dict[str, list[int]]]:
    """The pictures on shelves, and where each one is."""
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


def build(resources: Path, atlas: Path) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pyxel.init(16, 16, headless=True)
    images: list[pyxel.Image] = []
    banks: dict[str, Any] = {}
    for machine in MACHINES.values():
        for name, bank in banks_of(machine):
            sheet, boxes = packed(bank.pictures)
            banks[f"{machine.name}/{name}"] = {
                "bank": len(images),
                "pictures": boxes,
                "palette": " ".join(f"{colour:06x}" for colour in bank.palette),
                "inks": bank.inks,
            }
            images.append(pyxel.Image(*sheet.shape[::-1]))
            memoryview(images[-1].data_ptr()).cast("B")[:] = sheet.tobytes()
    sounds: list[pyxel.Sound] = []
    arrangements: dict[str, dict[str, list[int]]] = {voices: {} for voices in SOUNDS}
    for voices, arrangement in SOUNDS.items():
        for name, parts in arrangement.items():
            arrangements[voices][name] = list(range(len(sounds), len(sounds) + len(parts)))
            for part in parts:
                sounds.append(pyxel.Sound())
                sounds[-1].set(*part)
    pyxel.images[:], pyxel.sounds[:] = images, sounds
    pyxel.save(str(resources))
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(bank)}" for name, bank in banks.items())
    atlas.write_text(f'{{"banks": {{\n{lines}\n}},\n"sounds": {json.dumps(arrangements)}}}\n')


if __name__ == "__main__":
    if len(sys.argv) > 1:
        folder = Path(sys.argv[1]).resolve()
        build(folder / "resources.pyxres", folder / ATLAS_PATH.name)
    else:
        build(ROOT / "resources.pyxres", ATLAS_PATH)
