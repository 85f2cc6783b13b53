"""Plays a display's sounds."""

from functools import cache

import pyxel

from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES

SILENCE = ""
FULL_VOLUME = 8
LOUDEST_GAIN = 0.4  # the most at which four voices together do not clip


@cache
def _voices(machine: str, name: str) -> list[pyxel.Sound]:
    sounds = []
    for part in art.sound_parts(MACHINES[machine], name):
        sound = pyxel.Sound()
        sound.set(
            " ".join(map(_note_name, part["notes"])),
            "".join("tspn"[tone] for tone in part["tones"]),
            "".join(map(str, part["volumes"])),
            "".join("nsvfhq"[effect] for effect in part["effects"]),
            part["speed"],
        )
        sounds.append(sound)
    return sounds


def _note_name(note: int) -> str:
    names = ("c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b")
    return "r" if note < 0 else f"{names[note % 12]}{note // 12}"


def play(machine: str, name: str, volume: int) -> None:
    pyxel.stop()
    if name != SILENCE and volume:
        for channel, sound in enumerate(_voices(machine, name)):
            pyxel.channels[channel].gain = LOUDEST_GAIN * volume / FULL_VOLUME
            pyxel.play(channel, sound)
