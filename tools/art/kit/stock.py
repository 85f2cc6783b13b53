"""The nearest that Pyxel's four stock tones and eight volumes come to a part."""

from typing import NamedTuple

from tools.art.kit.envelopes import level_at
from tools.art.kit.loudness import SLICE_MS, powers
from tools.art.kit.voices import NOTE_NAMES, TICKS_A_SECOND, Part

STOCK_CHANNELS = 4
# Each tone's mean square, at Pyxel's own gain for it.
_POWERS = {"triangle": 0.378, "square": 0.09, "pulse": 0.0675, "noise": 0.36}
_LOUDEST = 7
_LOWEST_PITCH, _LOWEST_NOISE = 36, 60  # what Pyxel's c0 is, by MIDI's numbers
_RANGE = 60
_MOST_STEPS = 128  # an envelope is followed as closely as this many steps allow
_TICK_MS = 1000 / TICKS_A_SECOND


class StockPart(NamedTuple):
    """As `Sound.set` takes it."""

    notes: str
    tones: str
    volumes: str
    effects: str
    speed: int


def _name(pitch: int, tone: str) -> str:
    """A pitch that is out of range moves by octaves."""
    note = pitch - (_LOWEST_NOISE if tone == "noise" else _LOWEST_PITCH)
    return f"{NOTE_NAMES[note % 12]}{min(max(note, 0), _RANGE - 1) // 12}"


def _speed(part: Part) -> int:
    ticks = sum(note.ticks for note in part.notes())
    even = (speed for speed in range(1, part.step_ticks) if part.step_ticks % speed == 0)
    return next((speed for speed in even if ticks <= speed * _MOST_STEPS), part.step_ticks)


def on_stock_tones(part: Part) -> tuple[float, StockPart]:
    """With the gain at which it is as loud as in its own voice."""
    voice, speed = part.voice, _speed(part)
    names, levels = [], []
    for note in part.notes():
        envelope = voice.envelope_lasting(note.ms)
        for tick in range(0, note.ticks, speed):
            names.append("r" if note.pitch is None else _name(note.pitch, voice.stock))
            level = level_at(envelope, (tick + speed / 2) * _TICK_MS)
            levels.append(0 if note.pitch is None else level)
    highest = max(levels)
    if not highest:
        raise ValueError(f"the part {part.score!r} is silent")
    volumes = [round(_LOUDEST * level / highest) for level in levels]
    energy = _POWERS[voice.stock] * sum((volume / _LOUDEST) ** 2 for volume in volumes)
    gain = (sum(powers(part)) * SLICE_MS / (energy * speed * _TICK_MS)) ** 0.5
    stock = StockPart(" ".join(names), voice.stock[0], "".join(map(str, volumes)), "n", speed)
    return round(gain, 4), stock
