"""Plays the cartridge by its buttons. It reads work RAM as a player reads the screen."""

from collections.abc import Callable

from ishido_retro.engine.squares import COLUMNS
from ishido_retro.play.matches.match import Result
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from tools.cartridge.build import Cartridge
from tools.cartridge.consoles import Console
from tools.cartridge.game import store, words
from tools.cartridge.game.hardware import DOWN, LEFT, RIGHT, UP, A
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.match import GAME, MATCH
from tools.cartridge.game.playing import BOARD
from tools.cartridge.game.windows import MENU

_PATIENCE = 40_000  # frames


class Thumbs:
    def __init__(self, cartridge: Cartridge, console: Console) -> None:
        self.cartridge, self.console, self.frames = cartridge, console, 0
        self.wait_until(lambda: self.frames > 200)  # for the emulator's own logo
        self.wait()

    def value(self, owner: object, attribute: str) -> int:
        return self.console.read(self.cartridge.address_of(owner, attribute), 1)[0]

    def contents(self, buffer: bytearray) -> bytes:
        return self.console.read(self.cartridge.address_of(buffer), len(buffer))

    def run_frame(self, buttons: int = 0) -> None:
        self.console.run_frame(buttons)
        self.frames += 1

    def wait_until(self, is_done: Callable[[], object]) -> None:
        for _ in range(_PATIENCE):
            if is_done():
                return
            self.run_frame()
        raise TimeoutError("the cartridge has stopped answering")

    def wait(self) -> None:
        """Wait until the cartridge has nothing to do but wait for a button."""
        self.wait_until(lambda: self.value(PAD, "is_awaited"))
        for _ in range(3):  # a screen that was off shows nothing at first
            self.run_frame()

    def tap(self, button: int) -> None:
        for held in (button, button, 0, 0):
            self.run_frame(held)

    def press(self, *buttons: int) -> None:
        for button in buttons:
            self.tap(button)
            self.wait()

    def rows(self) -> list[int]:
        return list(self.contents(MENU.rows)[: self.value(MENU, "count")])

    def go_to(self, label: int) -> None:
        rows = self.rows()
        self.press(*[DOWN] * ((rows.index(label) - self.value(MENU, "row")) % len(rows)))

    def choose(self, *labels: int) -> None:
        for label in labels:
            self.go_to(label)
            self.press(A)

    def start(self, deal: int, mode: int = 0, scoring: int = 1, level: int = 2) -> None:
        """Set a game up, from the title or a result."""
        self.choose(words.NEW_GAME)
        wanted = zip(
            (words.MODE, words.SCORING, words.COMPUTER), (mode, scoring, level), strict=True
        )
        for at, (row, value) in enumerate(wanted):
            self.go_to(row)
            while self.contents(MATCH.setup)[at] != value and (mode or at != store.LEVEL):
                self.press(RIGHT)
        self.choose(words.DEAL)
        for digit in reversed(str(deal)):
            self.press(*[UP] * int(digit), LEFT)
        self.press(A)
        self.choose(words.START)

    def point_at(self, square: str) -> None:
        (row, column), to = divmod(self.value(BOARD, "cursor"), COLUMNS), square_index(square)
        down, across = to // COLUMNS - row, to % COLUMNS - column
        self.press(*[DOWN] * down, *[UP] * -down, *[RIGHT] * across, *[LEFT] * -across)

    def place(self, square: str) -> None:
        self.point_at(square)
        self.press(A)

    def moves(self) -> list[str]:
        squares = self.contents(GAME.moves)[: self.value(GAME, "placed")]
        return [SQUARE_NAMES[square % 128] for square in squares]

    def result(self, seat: int = 0) -> Result:
        tally = GAME.tallies[seat]
        score = number_in(self.contents(tally.digits))
        return Result(score, self.value(tally, "four_ways"), 66 - self.value(GAME, "placed"))

    def deal(self) -> int:
        return number_in(self.contents(MATCH.deal))


def number_in(digits: bytes) -> int:
    return sum(digit * 10**place for place, digit in enumerate(digits))
