"""Times the cartridge in PyBoy at the real clock, and finds where its cycles go."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable

from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from tools.cartridge.build import WORK_RAM, Cartridge
from tools.cartridge.consoles import FRAMES_A_SECOND, PyBoyConsole
from tools.cartridge.game.hardware import A
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.match import COOPERATIVE, GAME
from tools.cartridge.player import Thumbs
from tools.translator.memory import BANK_SIZE


class Stopwatch(Thumbs):
    """Plays beside the master, and notes how long it thinks and what it is running meanwhile."""

    def __init__(self, cartridge: Cartridge) -> None:
        self.gameboy = PyBoyConsole(cartridge.rom)
        self.seconds: list[float] = []
        self.samples: Counter[str] = Counter()
        self._began: int | None = None
        self._routines = sorted((address, name) for name, address in cartridge.symbols.items())
        super().__init__(cartridge, self.gameboy)
        for name, hook in (("Match_begin_to_think_", self._begin), ("Board__place_", self._end)):
            self.gameboy.pyboy.hook_register(*divmod(cartridge.symbols[name], 0x10000), hook, None)

    def _begin(self, _: None) -> None:
        self._began = self.frames

    def _end(self, _: None) -> None:
        if self._began is not None:
            self.seconds.append((self.frames - self._began) / FRAMES_A_SECOND)
        self._began = None

    def run_frame(self, buttons: int = 0) -> None:
        super().run_frame(buttons)
        if self._began is not None:
            at = self.gameboy.pyboy.register_file.PC
            bank = self.console.read(WORK_RAM.start, 1)[0] if at >= BANK_SIZE else 0
            self.samples[self._routines[bisect(self._routines, (bank << 16 | at, "~")) - 1][1]] += 1

    def play(self, deals: Iterable[int]) -> None:
        for deal in deals:
            self.start(deal, COOPERATIVE)
            game = Game(deal)
            while not self.value(GAME, "over"):
                self.point_at(Advice(game).finish())
                self.tap(A)
                self.wait_until(lambda: self.value(PAD, "is_awaited"))
                for square in self.moves()[len(game.moves) :]:
                    game.place(square)
            self.press(A)
