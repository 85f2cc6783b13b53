"""All that differs between the versions of Pyxel on desktops, handhelds and the web."""

import inspect
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyxel

from ishido_retro.machines.art import WITHIN_A_NOTE, Tone
from ishido_retro.ui.speaker import Synthesiser

_EXTENSIONS = ("pyxel.pyxel_binding", "pyxel.pyxel_wrapper")  # since 2.7.0, and before
_SHIFTED = str.maketrans("1234567890-=;',./", '!@#$%^&*()_+:"<>?')  # as on a US keyboard


def extension_file() -> str | None:
    """Return the file of Pyxel's compiled part, which is linked to SDL."""
    loaded = (sys.modules[name] for name in _EXTENSIONS if name in sys.modules)
    return next((module.__file__ for module in loaded), None)


@contextmanager
def quick_look_at_the_stack() -> Iterator[None]:
    """Put a quicker `inspect.stack` in place, for `pyxel.init` to find its caller's file with.

    The real one resolves the path of every module loaded, which slows the start.
    """
    thorough, inspect.stack = inspect.stack, _stack_without_source
    try:
        yield
    finally:
        inspect.stack = thorough


def _stack_without_source(context: int = 1) -> list[inspect.FrameInfo]:
    return [
        inspect.FrameInfo(frame, frame.f_code.co_filename, line, frame.f_code.co_name, None, None)
        for frame, line in traceback.walk_stack(sys._getframe(1))
    ]


def complete_input() -> None:
    """Give a Pyxel before 2.3.1 this frame's `input_keys` and `input_text`.

    It has no list of keys. It reads past the end of typed text, and then mostly throws it away.
    """
    if not _lacks_input_keys():
        return
    pyxel.input_keys = list(filter(pyxel.btnp, _named_keys()))
    text = "".join(chr(key) for key in pyxel.input_keys if pyxel.KEY_SPACE <= key <= pyxel.KEY_Z)
    if pyxel.btn(pyxel.KEY_SHIFT):
        text = text.upper().translate(_SHIFTED)
    pyxel.input_text = "" if pyxel.btn(pyxel.KEY_CTRL) else text


@cache
def _lacks_input_keys() -> bool:
    return not hasattr(pyxel, "input_keys")


@cache
def _named_keys() -> list[int]:
    return sorted({key for name, key in vars(pyxel).items() if name.startswith("KEY_")})


def can_resize() -> bool:
    """Tell whether Pyxel's screen can change its size. An older one keeps its first."""
    return hasattr(pyxel, "resize")


def resize(width: int, height: int) -> None:
    if can_resize() and (width, height) != (pyxel.width, pyxel.height):
        pyxel.resize(width, height)


def set_palette(colours: list[int]) -> None:
    _refill(pyxel.colors, colours)


def _refill(pyxels_list: Any, items: list[Any]) -> None:
    # An older list takes no slices, and a newer one prints a warning at `from_list`.
    if can_resize():
        pyxels_list[:] = items
    else:
        pyxels_list.from_list(items)


def synthesiser() -> Synthesiser | None:
    """Return a synthesiser, or none if Pyxel lacks envelopes and free wavetables."""
    return Synthesiser(_sound_from, _load_voices) if hasattr(pyxel.Tone, "sample_bits") else None


def _sound_from(mml: str) -> pyxel.Sound:
    # An older one starts its cycle again with each tone, and clicks: so a note keeps its first.
    if tuple(map(int, re.findall(r"\d+", pyxel.VERSION))) < (2, 9, 5):
        mml = re.sub(rf"{WITHIN_A_NOTE}@\d+", "", mml)
    sound = pyxel.Sound()
    sound.mml(mml)
    return sound


def _load_voices(tones: tuple[Tone, ...], channels: int) -> None:
    _refill(pyxel.tones, list(map(_pyxel_tone, tones)))
    if len(pyxel.channels) < channels:
        _refill(pyxel.channels, [pyxel.Channel() for _ in range(channels)])


@cache
def _pyxel_tone(tone: Tone) -> pyxel.Tone:
    made = pyxel.Tone()
    made.mode, made.gain, made.sample_bits = tone.mode, tone.gain, 8
    _refill(made.wavetable, list(bytes.fromhex(tone.wavetable)))
    return made


def set_whole_scaling(on: bool) -> None:
    if hasattr(pyxel, "integer_scale"):
        pyxel.integer_scale(on)


def hide_performance_monitor() -> None:
    if hasattr(pyxel, "perf_monitor"):
        pyxel.perf_monitor(False)


def release_button(key: int) -> None:
    """Make Pyxel take a key as not held."""
    if hasattr(pyxel, "set_btn"):
        pyxel.set_btn(key, False)
