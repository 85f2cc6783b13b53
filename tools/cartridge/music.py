"""Turns the `gameboy` display's sounds into writes to the sound chip."""

from collections.abc import Iterator

from tools.art.gameboy.sounds import sounds
from tools.art.kit.envelopes import level_at
from tools.art.kit.voices import Part, Voice
from tools.art.kit.waves import Noise, Wave

END = 0  # in place of a register

_FRAME_MS = 70224 / 4194.304
_ENVELOPE_CLOCK_MS = 1000 / 64
_PULSE_1, _PULSE_2, _WAVE, _NOISE = 0x10, 0x15, 0x1A, 0x1F  # each one's first register
_LENGTH, _VOLUME, _LOW, _HIGH = 1, 2, 3, 4
_TRIGGER = 0x80
_HISS = 0x21

Write = tuple[int, int, int]  # the frame, the register and the value


def _steps_of(voice: Voice, bits: int) -> list[int]:
    wave = voice.waves[0]
    assert isinstance(wave, Wave)
    return [round((sample + 1) / 2 * (2**bits - 1)) for sample in wave.samples]


def wave_memory() -> bytes:
    steps = next(_steps_of(it.voice, 4) for it in sounds()["title"] if _is_on_the_wave(it.voice))
    return bytes(high << 4 | low for high, low in zip(steps[::2], steps[1::2], strict=True))


def _is_on_the_wave(voice: Voice) -> bool:
    return voice.stock == "triangle"


def _period(pitch: float, channel: int) -> int:
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    return round(2048 - (65536 if channel == _WAVE else 131072) / hertz)


def _note(voice: Voice, channel: int, pitch: float, start: int, stop: int) -> Iterator[Write]:
    if channel == _WAVE:
        yield from ((start, _WAVE, 0), (start, _WAVE, 0x80))  # a retrigger would spoil its memory
        times = range(start, stop)
        levels = [level_at(voice.envelope, (at - start + 0.5) * _FRAME_MS) for at in times]
        for at, level, before in zip(times, levels, [None, *levels], strict=False):
            if level != before:
                yield at, channel + _VOLUME, {4: 0x20, 2: 0x40, 1: 0x60, 0: 0}[round(4 * level)]
    else:
        (_, level), (step_ms, _), *_ = voice.envelope
        yield start, channel + _VOLUME, round(level * 15) << 4 | round(step_ms / _ENVELOPE_CLOCK_MS)
    if channel == _NOISE:
        yield from ((start, channel + _LOW, _HISS), (start, channel + _HIGH, _TRIGGER))
        return
    if channel != _WAVE:
        steps = _steps_of(voice, 1)
        yield start, channel + _LENGTH, ((8 * sum(steps) // len(steps)).bit_length() - 1) << 6
    pitches = [pitch + voice.glide.cents / 100, pitch] if voice.glide else [pitch]
    for after, each in enumerate(pitches):
        high, low = divmod(_period(each, channel), 256)
        yield start + after, channel + _LOW, low
        yield start + after, channel + _HIGH, high if after else high | _TRIGGER


def _part(part: Part, channel: int) -> Iterator[Write]:
    ms = 0.0
    for note in part.notes():
        start, stop = round(ms / _FRAME_MS), round((ms := ms + note.ms) / _FRAME_MS)
        if note.pitch is None:
            yield start, channel + _VOLUME, 0
        else:
            yield from _note(part.voice, channel, note.pitch + part.voice.cents / 100, start, stop)
    yield round(ms / _FRAME_MS), channel + _VOLUME, 0


def score_of(name: str) -> bytes:
    """Give three bytes for each write: the register, the value, and the frames to wait after."""
    pulses = [_PULSE_2, _PULSE_1]
    writes = [(0, channel + _VOLUME, 0) for channel in (*pulses, _WAVE, _NOISE)]
    for part in sounds()[name] if name else ():
        is_noise, is_wave = isinstance(part.voice.waves[0], Noise), _is_on_the_wave(part.voice)
        writes += _part(part, _NOISE if is_noise else _WAVE if is_wave else pulses.pop())
    writes.sort(key=lambda write: write[0])
    steps = zip(writes, [*writes[1:], writes[-1]], strict=True)
    triples = ((register, value, then - now) for (now, register, value), (then, *_) in steps)
    return bytes([*(byte for triple in triples for byte in triple), END])
