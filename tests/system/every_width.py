"""Runs the engine in every style, and the cartridge's program under random buttons, in CPython."""

from contextlib import suppress
from itertools import product
from random import Random

from tools.cartridge import trial
from tools.cartridge.game import hardware

FRAMES = 12_000


class SwitchedOffError(Exception):
    pass


class StrictMemory(bytearray):
    """Refuses what would harm a real screen, or be lost on it. Reading LY moves it on."""

    is_in_the_interrupt = False

    def __getitem__(self, address):
        if address == hardware.LY:
            super().__setitem__(address, (super().__getitem__(address) + 1) % 154)
        return super().__getitem__(address)

    def poke(self, address, value):
        is_on = self[hardware.LCDC] & 0x80
        if address == hardware.LCDC and is_on and not value & 0x80:
            assert super().__getitem__(hardware.LY) >= 144, "switched off outside the blank"
        if 0x8000 <= address < 0xA000 or 0xFE00 <= address < 0xFEA0:
            assert not is_on or self.is_in_the_interrupt, f"{address:#x} was written while busy"
        if 0xA000 <= address < 0xC000:
            assert self[hardware.RAM_ENABLE] == 0x0A, "battery RAM was written while shut"
        self[address] = value


memory = hardware.MODEL.memory = StrictMemory(0x10000)
memory[hardware.LCDC] = 0x91  # as the boot ROM leaves it
hardware.poke = memory.poke


def press_at_random():
    from tools.cartridge.game import interrupt, main, match  # once `poke` is the strict one

    random, frames, ends = Random(1), iter(range(FRAMES)), set()
    likely = [hardware.A, hardware.B] * 8 + [1 << bit for bit in range(8)]

    def frame():
        if (at := next(frames, None)) is None:
            raise SwitchedOffError
        hardware.MODEL.buttons = 0 if at % 2 else random.choice(likely)
        memory.is_in_the_interrupt = True
        interrupt.every_frame()
        memory.is_in_the_interrupt = False
        if match.GAME.over:
            ends.add(bytes(match.MATCH.deal))

    hardware.MODEL.at_each_frame = frame
    with suppress(SwitchedOffError):
        main.main()
    return len(ends)


if __name__ == "__main__":
    for deal, (level, role) in enumerate(product(range(3), repeat=2)):
        trial.play(999_999_999 - deal, deal % 4, level, role)
    trial.play(0, 0, 2, 2)
    print(press_at_random())
