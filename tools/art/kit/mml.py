"""Writes a sound's parts in Pyxel's Music Macro Language, with the tones that they call for."""

from itertools import pairwise

from ishido_retro.machines.art import WITHIN_A_NOTE, Tone
from tools.art.kit.envelopes import STEADY, Envelope, between
from tools.art.kit.voices import NOTE_NAMES, Note, Part, Voice
from tools.art.kit.wavetables import tone_for

_TEMPO = 300  # at 48 beats to a quarter note, 240 beats a second
_WHOLE_NOTE = 192  # beats. A length is written as a divisor of it.
_LOUDEST = 127
_MOST_TONES = 256


def _beats(ms: float) -> int:
    return round(ms * 240 / 1000)


def _lasting(name: str, beats: int) -> list[str]:
    """Each piece names its note again, since Pyxel 2.4 cannot tie a bare length."""
    pieces = []
    while beats:
        longest = max(n for n in range(1, min(beats, _WHOLE_NOTE) + 1) if _WHOLE_NOTE % n == 0)
        pieces.append(f"{name}{_WHOLE_NOTE // longest}")
        beats -= longest
    return pieces


def _settings(voice: Voice) -> str:
    words = f"T{_TEMPO}Q100V{_LOUDEST}Y{voice.cents}"
    if vibrato := voice.vibrato:
        words += f"@VIB1{{{_beats(vibrato.delay_ms)},{_beats(vibrato.period_ms)},{vibrato.cents}}}"
    return words


class _PartWriter:
    def __init__(self, voice: Voice, tones: dict[Tone, int]) -> None:
        self._voice = voice
        self._tones = tones
        self._envelopes: dict[str, int] = {}  # each with its slot
        self._in_force: dict[str, int] = {}
        self.text = _settings(voice)

    def write(self, note: Note) -> None:
        if note.pitch is None:
            self.text += "".join(_lasting("R", _beats(note.ms)))
            return
        voice = self._voice
        envelope = tuple((_beats(ms), level) for ms, level in voice.envelope_lasting(note.ms))
        self._set("O", note.pitch // 12 - 1)
        # A tone can change only between notes, so each wave is a note that takes up from the last.
        starts = [_beats(index * voice.wave_ms) for index in range(len(voice.waves))]
        bounds = pairwise(min(beat, _beats(note.ms)) for beat in (*starts, _beats(note.ms)))
        for wave, (start, end) in zip(voice.waves, bounds, strict=True):
            if start < end:
                tone = tone_for(wave, note.pitch + voice.cents / 100)
                number = self._tones.setdefault(tone, len(self._tones))
                self.text += f"{WITHIN_A_NOTE if start else ''}@{number}"
                self._shape(between(envelope, start, end))
                self._glide(start)
                self.text += "&".join(_lasting(NOTE_NAMES[note.pitch % 12].upper(), end - start))

    def _set(self, command: str, value: int) -> None:
        if self._in_force.get(command) != value:
            self._in_force[command] = value
            self.text += f"{command}{value}"

    def _shape(self, envelope: Envelope) -> None:
        if self._voice.envelope == STEADY and not self._voice.release_ms:
            return
        numbers = [round(envelope[0][1] * _LOUDEST)]
        for (start, _), (end, level) in pairwise(envelope):
            numbers += [round(end - start), round(level * _LOUDEST)]
        shape = ",".join(map(str, numbers))
        is_new = shape not in self._envelopes
        self._set("@ENV", self._envelopes.setdefault(shape, len(self._envelopes) + 1))
        if is_new:
            self.text += f"{{{shape}}}"

    def _glide(self, beats_gone: int) -> None:
        if glide := self._voice.glide:
            left = max(0, _beats(glide.ms) - beats_gone)
            cents = round(glide.cents * left / _beats(glide.ms))
            self.text += f"@GLI1{{{cents},{left}}}" if left else "@GLI0"


def written(parts: list[Part]) -> tuple[list[Tone], list[str]]:
    """The sound's tones, in the order that numbers them, and the text of each part."""
    tones: dict[Tone, int] = {}
    texts = []
    for part in parts:
        writer = _PartWriter(part.voice, tones)
        for note in part.notes():
            writer.write(note)
        texts.append(writer.text)
    if len(tones) > _MOST_TONES:
        raise ValueError(f"a sound needs {len(tones)} tones, and Pyxel has {_MOST_TONES}")
    return list(tones), texts
