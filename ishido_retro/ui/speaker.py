"""Plays a display's sounds: in its own voices where Pyxel can, and else on the stock tones."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pyxel

from ishido_retro.flow.settings import LOUDEST
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES

SILENCE = ""

_Parts = list[tuple[float, pyxel.Sound]]  # each with its gain at the loudest volume


class Synthesiser(NamedTuple):
    """What it takes of a Pyxel to play a machine's own voices."""

    sound_from: Callable[[str], pyxel.Sound]  # from MML
    load: Callable[[tuple[art.Tone, ...], int], None]  # these tones, and so many channels


@cache
def _in_own_voices(
    machine: str, name: str, synthesiser: Synthesiser
) -> tuple[tuple[art.Tone, ...], _Parts]:
    tones, texts = art.own_sound(MACHINES[machine], name)
    return tones, [(gain, synthesiser.sound_from(text)) for gain, text in texts]


@cache
def _on_stock_tones(machine: str, name: str) -> _Parts:
    parts = []
    for gain, part in art.stock_sound(MACHINES[machine], name):
        sound = pyxel.Sound()
        sound.set(
            " ".join(map(_note_name, part["notes"])),
            "".join("tspn"[tone] for tone in part["tones"]),
            "".join(map(str, part["volumes"])),
            "".join("nsvfhq"[effect] for effect in part["effects"]),
            part["speed"],
        )
        parts.append((gain, sound))
    return parts


def _note_name(note: int) -> str:
    names = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
    return "r" if note < 0 else f"{names[note % 12]}{note // 12}"


def play(machine: str, name: str, volume: int, synthesiser: Synthesiser | None) -> None:
    pyxel.stop()
    if name == SILENCE or not volume:
        return
    if synthesiser:
        tones, parts = _in_own_voices(machine, name, synthesiser)
        synthesiser.load(tones, len(parts))
    else:
        parts = _on_stock_tones(machine, name)
    for channel, (gain, sound) in enumerate(parts):
        pyxel.channels[channel].gain = gain * volume / LOUDEST
        pyxel.play(channel, sound)
