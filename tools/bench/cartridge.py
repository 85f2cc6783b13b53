"""The cartridge's size, its stack and its speed, in PyBoy at the real clock."""

from statistics import mean

from ishido_retro.engine.computer import styles
from ishido_retro.engine.computer.features import FORESIGHT
from ishido_retro.engine.squares import COLUMNS
from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.text.notation import square_index
from tools.bench.report import verdict
from tools.cartridge.build import Cartridge, build
from tools.cartridge.consoles import PyBoyConsole
from tools.cartridge.game import art
from tools.cartridge.game.hardware import A
from tools.cartridge.game.match import PLAYER
from tools.cartridge.player import Thumbs
from tools.cartridge.timing import Stopwatch

DEALS = range(5)
_CYCLES_A_SECOND = 2**20  # of the machine, each of four clock ticks


def _frames_to_each_stone(cartridge: Cartridge) -> list[int]:
    """Count the frames from A going down to the first that has the middle of the stone."""
    thumbs, game, counts = Thumbs(cartridge, PyBoyConsole(cartridge.rom)), Game(0), []
    thumbs.start(0)
    while not game.over:
        thumbs.point_at(square := Advice(game).finish())
        game.place(square)
        row, column = divmod(square_index(square), COLUMNS)
        x, y = column * art.CELL_WIDTH + 4, row * art.CELL_HEIGHT + 4
        for _ in range(10):  # the cursor glides
            thumbs.run_frame()
        pictures = []
        for frame in range(10):
            thumbs.run_frame(A if frame < 2 else 0)
            pictures.append(thumbs.console.screen()[y : y + 8, x : x + 4].tobytes())
        counts.append(1 + pictures.index(pictures[4]) if len(set(pictures[:5])) > 1 else 10)
        thumbs.wait()
    return counts


def _looking_ahead(cartridge: Cartridge) -> Stopwatch:
    """Time the master with the foresight that the cartridge takes away."""

    def give_foresight(_: None) -> None:
        watch.gameboy.pyboy.memory[address] = styles.STYLES[styles.MASTER][FORESIGHT]

    watch, address = Stopwatch(cartridge), cartridge.address_of(PLAYER.survey.style) + 2 * FORESIGHT
    bank, think = divmod(cartridge.symbols["Player_think_"], 0x10000)
    watch.gameboy.pyboy.hook_register(bank, think, give_foresight, None)
    watch.play(DEALS)
    return watch


def run() -> None:
    watch = Stopwatch(cartridge := build())
    watch.play(DEALS)
    variables, stack = cartridge.sizes["_DATA"], watch.gameboy.deepest_stack()
    print(f"ROM: {cartridge.rom_used:,} of {len(cartridge.rom):,} bytes")
    code = cartridge.sizes["_CODE_1"]
    print(f"the computer player's code: {code:,} bytes")
    print(f"work RAM: {variables:,} and {stack} of stack", verdict(RAM=variables + stack <= 8192))
    slowest = max(_frames_to_each_stone(cartridge))
    print(f"from A to the stone: at most {slowest} frames", verdict(frames=slowest <= 3))
    seconds = mean(watch.seconds)
    print(
        f"first opinion: a mean of {seconds:.2f} s ({seconds * _CYCLES_A_SECOND:,.0f} cycles),"
        f" at most {max(watch.seconds):.1f} s, in {len(watch.seconds)} moves",
        verdict(wait=seconds <= 10),
    )
    for name, count in watch.samples.most_common(8):
        print(f"  {count / watch.samples.total():4.0%} {name.rstrip('_')}")
    waits = _looking_ahead(cartridge).seconds
    print(f"looking ahead: a mean of {mean(waits):.0f} s, and at most {max(waits):.0f} s")
