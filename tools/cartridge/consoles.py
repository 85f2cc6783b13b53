"""Runs the cartridge in PyBoy or in Gambatte, behind one small face: frames, buttons and memory."""

import ctypes
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_int16, c_size_t, c_uint, c_void_p
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from pyboy import PyBoy

from tools.cartridge.build import WORK_RAM
from tools.cartridge.game import hardware as gb

FRAMES_A_SECOND = 4_194_304 / 70_224
BATTERY_BYTES = 0x2000

Shades = NDArray[np.uint8]  # rows of pixels, from 0 for the darkest to 3

_BUTTON_NAMES = "a", "b", "select", "start", "right", "left", "up", "down"


class Console(Protocol):
    def run_frame(self, buttons: int) -> None: ...
    def read(self, address: int, count: int) -> bytes: ...
    def screen(self) -> Shades: ...


def noise(count: int, seed: int = 0) -> bytes:
    return Random(seed).randbytes(count)


class PyBoyConsole:
    """An original Game Boy, which is switched on with noise in all its memory."""

    def __init__(self, rom: bytes, battery: bytes = bytes(BATTERY_BYTES)) -> None:
        self.pyboy = PyBoy(
            BytesIO(rom), ram_file=BytesIO(battery), window="null", cgb=False, log_level="ERROR"
        )
        self.pyboy.set_emulation_speed(0)
        self.pyboy.hook_register(0, 0x100, self._scramble, None)
        self._held = 0

    def _scramble(self, _: None) -> None:
        for area in (range(gb.SPRITE_TILES, gb.BATTERY_RAM), WORK_RAM, range(gb.OAM, gb.OAM + 160)):
            self.pyboy.memory[area.start : area.stop] = list(noise(len(area)))

    def run_frame(self, buttons: int) -> None:
        for bit, name in enumerate(_BUTTON_NAMES):
            if (buttons ^ self._held) >> bit & 1:
                (self.pyboy.button_press if buttons >> bit & 1 else self.pyboy.button_release)(name)
        self._held = buttons
        self.pyboy.tick()

    def read(self, address: int, count: int) -> bytes:
        return bytes(self.pyboy.memory[address : address + count])

    def screen(self) -> Shades:
        return np.asarray(self.pyboy.screen.ndarray[:, :, 0] // 64, np.uint8)

    def battery(self) -> bytes:
        return bytes(self.pyboy.memory[0, gb.BATTERY_RAM + at] for at in range(BATTERY_BYTES))

    def deepest_stack(self) -> int:
        """Count the bytes from the top of work RAM down to the first run of untouched noise."""
        now, first = self.read(WORK_RAM.start, len(WORK_RAM))[::-1], noise(len(WORK_RAM))[::-1]
        return next(at for at in range(len(now)) if now[at : at + 256] == first[at : at + 256])


class GambatteConsole:
    """Debian's libretro core. Unlike PyBoy, it loses what is written while video memory is busy."""

    _JOYPAD = gb.B, 0, gb.SELECT, gb.START, gb.UP, gb.DOWN, gb.LEFT, gb.RIGHT, gb.A  # its order
    _SET_PIXEL_FORMAT, _CAN_DUPLICATE, _SYSTEM_RAM = 10, 3, 2

    class _Game(ctypes.Structure):
        _fields_ = (("path", c_char_p), ("data", c_char_p), ("size", c_size_t), ("meta", c_char_p))

    def __init__(self, rom: bytes) -> None:
        (path,) = Path("/usr/lib").glob("*/libretro/gambatte_libretro.so")
        self._core, self._held, self._frame = ctypes.CDLL(str(path)), 0, b""
        self.loudest = 0  # of its samples so far
        self._callbacks: dict[str, Any] = {
            "environment": CFUNCTYPE(c_bool, c_uint, c_void_p)(self._answer),
            "video_refresh": CFUNCTYPE(None, c_void_p, c_uint, c_uint, c_size_t)(self._keep),
            "audio_sample_batch": CFUNCTYPE(c_size_t, c_void_p, c_size_t)(self._listen),
            "input_poll": CFUNCTYPE(None)(lambda: None),
            "input_state": CFUNCTYPE(c_int16, c_uint, c_uint, c_uint, c_uint)(self._is_held),
        }
        for name, callback in self._callbacks.items():
            getattr(self._core, f"retro_set_{name}")(callback)
        self._core.retro_init()
        self._core.retro_get_memory_data.restype = c_void_p
        if (
            not self._core.retro_load_game(ctypes.byref(self._Game(b"ishido.gb", rom, len(rom))))
            & 1
        ):
            raise ValueError("Gambatte refuses the cartridge")

    def _answer(self, question: int, answer: int) -> bool:
        if question == self._CAN_DUPLICATE:
            c_bool.from_address(answer).value = True
        return question in (self._SET_PIXEL_FORMAT, self._CAN_DUPLICATE)

    def _keep(self, pixels: int | None, width: int, height: int, pitch: int) -> None:
        self._frame = ctypes.string_at(pixels, height * pitch) if pixels else self._frame

    def _listen(self, samples: int, count: int) -> int:
        wave = np.frombuffer(ctypes.string_at(samples, 4 * count), np.int16)
        self.loudest = max(self.loudest, int(wave.max(initial=0)) - int(wave.min(initial=0)))
        return count

    def _is_held(self, port: int, device: int, index: int, button: int) -> int:
        return button < len(self._JOYPAD) and bool(self._held & self._JOYPAD[button])

    def run_frame(self, buttons: int) -> None:
        self._held = buttons
        self._core.retro_run()

    def read(self, address: int, count: int) -> bytes:
        start = self._core.retro_get_memory_data(self._SYSTEM_RAM)
        return ctypes.string_at(start + address - WORK_RAM.start, count)

    def screen(self) -> Shades:
        rgb565 = np.frombuffer(self._frame, np.uint16).reshape(144, -1)[:, :160]
        return np.asarray(rgb565 >> 14, np.uint8)
