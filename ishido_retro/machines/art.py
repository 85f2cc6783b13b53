"""Finds a machine's pictures and sounds in resources.pyxres, by way of its atlas."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.pictures import Picture, StoneArt, cells_of
from ishido_retro.graphics.pyxres import Resources, resource_path
from ishido_retro.machines.machine import Machine

ATLASES = Path(__file__).resolve().with_name("atlases")  # `make resources` writes them
TABLEAUX = ("title", "finale", "oracle")  # the pictures that fill the screen, and move
CHIMES = tuple(f"chime-{step}" for step in range(1, 11))  # single notes, up the scale
WITHIN_A_NOTE = " "  # in MML, it goes before a change of tone that begins no new note


class Bank(NamedTuple):
    pictures: dict[str, Picture]
    palette: Palette
    inks: tuple[tuple[int, ...], ...]


class Tone(NamedTuple):
    mode: int  # Pyxel's: a wavetable, or one of two noises
    gain: float
    wavetable: str  # a byte for each step, in hexadecimal


@cache
def _atlas(machine: str) -> dict[str, Any]:
    atlas: dict[str, Any] = json.loads((ATLASES / f"{machine}.json").read_bytes())
    return atlas


@cache
def _resources() -> Resources:
    return Resources(resource_path())


@lru_cache(maxsize=16)
def bank(path: str) -> Bank:
    """Such as "ega/chrome", "ega/title", "ega/stones/gems" or "ega/board/runes"."""
    machine, name = path.split("/", 1)
    entry = _atlas(machine)["banks"][name]
    image = _resources().image(entry["bank"])
    return Bank(
        {part: image.crop(*box) for part, box in entry["pictures"].items()},
        tuple(int(colour, 16) for colour in entry["palette"].split()),
        tuple(map(tuple, entry["inks"])),
    )


@cache
def choreography(machine: str, tableau: str) -> Choreography:
    return Choreography.from_json(_atlas(machine)["banks"][tableau]["choreography"])


def emblem(machine: Machine) -> Picture:
    return bank(f"{machine.name}/chrome").pictures["emblem"]


def stone_art(machine: Machine, name: str) -> StoneArt:
    pictures, palette, inks = bank(f"{machine.name}/stones/{name}")
    faces, glyphs = (tuple(cells_of(pictures[part], 6, 1)) for part in ("faces", "glyphs"))
    return StoneArt(palette, inks, faces, glyphs)


def palette_for(machine: Machine, stones: StoneArt, board: str) -> Palette:
    return machine.colours.with_board(stones.palette, bank(f"{machine.name}/board/{board}").palette)


def own_sound(machine: Machine, name: str) -> tuple[tuple[Tone, ...], list[tuple[float, str]]]:
    """A sound in the machine's own voices: its tones, and each part's gain and MML."""
    entry = _atlas(machine.name)["sounds"][name]
    return tuple(Tone(*tone) for tone in entry["tones"]), entry["parts"]


def stock_sound(machine: Machine, name: str) -> list[tuple[float, dict[str, Any]]]:
    """A sound on Pyxel's stock tones: each part's gain, and its fields of a `pyxel.Sound`."""
    parts = _atlas(machine.name)["sounds"][name]["stock"]
    return [(gain, _resources().sound(index)) for gain, index in parts]
