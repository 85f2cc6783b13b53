"""What a machine's art folder must hold. Nothing stands in for a piece that is missing.

The folder has a module for each piece, with a function of the same name that draws it.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from ishido_retro.machines.art import CHIMES
from ishido_retro.machines.machine import Machine
from tools.art.kit.paint import Bank
from tools.art.kit.sounds import chimes
from tools.art.kit.voices import Part

FONTS = ("text", "heading")
MARKS = (
    "cursor", "legal", "hint", "last", "fault", "refused", "flash", "kin-colour", "kin-symbol",
    "pointer", "stone-left", "arrived", "shadow", "rulers", "emblem",
    "1-way", "2-way", "3-way", "4-way", "site", "made", "star", "spark",
)  # fmt: skip
# "furniture" covers the screen. "panel" is cut in nine to frame any rectangle, and "bar" is
# repeated behind a dialog's title. Buttons and "field" are stretched at their middle pixel.
FURNITURE = (
    "furniture", "panel", "bar", "close", "button", "button-chosen", "field", "unchecked",
    "checked", "menu-cursor",
)  # fmt: skip
# Each tableau has a "scene" that fills the screen, and the frames of its actors besides these.
# The Oracle's lines are stacked in the choreography's place, and "changing" is laid over a line.
TABLEAUX = {"title": ("logo",), "finale": (), "oracle": ("yang", "yin", "changing")}
BOARD = ("within", "beyond", "backdrop")
STONESET = ("faces", "glyphs")
_ARRANGED = ("clack", "refusal", "gong", "four-way", "end", "high-score", "title")
SOUNDS = (*_ARRANGED, *CHIMES)


class ArtError(Exception):
    """A machine's art folder is not whole."""


def _path(machine: Machine, piece: str) -> str:
    return f"tools/art/{machine.file_name}/{piece}.py"


def _drawn(machine: Machine, piece: str) -> Any:
    name = f"tools.art.{machine.file_name}.{piece}"
    try:
        module = import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # it is there, and something that it imports is not
        raise ArtError(f"{_path(machine, piece)} is missing") from None
    if not hasattr(module, piece):
        raise ArtError(f"{_path(machine, piece)} has no function {piece}()")
    return getattr(module, piece)()


def _require(where: str, given: Iterable[str], wanted: Iterable[str]) -> None:
    if lacking := set(wanted) - set(given):
        raise ArtError(f"{where} lacks {', '.join(sorted(lacking))}")
    if unknown := set(given) - set(wanted):
        raise ArtError(f"{where} has {', '.join(sorted(unknown))}, which the machine does not name")


def _named(machine: Machine, piece: str, wanted: Iterable[str]) -> dict[str, Any]:
    parts: dict[str, Any] = _drawn(machine, piece)
    _require(_path(machine, piece), parts, wanted)
    return parts


def tableau_of(machine: Machine, name: str) -> Bank:
    bank: Bank = _drawn(machine, name)
    frames = {frame for actor in bank.choreography.actors for frame in actor.frames if frame}
    _require(_path(machine, name), bank.pictures, {"scene", *TABLEAUX[name], *frames})
    return bank


def banks_of(machine: Machine) -> dict[str, Bank]:
    chrome = _named(machine, "fonts", FONTS) | _named(machine, "marks", MARKS)
    chrome |= _named(machine, "furniture", FURNITURE)
    scenery = {"furniture": chrome.pop("furniture")}  # large, and no use to the title screen
    banks = {"chrome": Bank(chrome), "scenery": Bank(scenery)}
    banks |= {name: tableau_of(machine, name) for name in TABLEAUX}
    for name, bank in _named(machine, "stones", machine.stonesets).items():
        _require(f"{name} in {_path(machine, 'stones')}", bank.pictures, STONESET)
        banks[f"stones/{name}"] = bank
    for name, bank in _named(machine, "boards", machine.boards).items():
        _require(f"{name} in {_path(machine, 'boards')}", bank.pictures, BOARD)
        banks[f"board/{name}"] = bank
    return banks


def sounds_of(machine: Machine) -> dict[str, list[Part]]:
    """Return what its folder arranges, and the chimes in the voice that leads its 4-way."""
    arranged = _named(machine, "sounds", _ARRANGED)
    return arranged | chimes(arranged["four-way"][0].voice)
