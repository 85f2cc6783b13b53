"""Translates the cartridge's program, and compiles it with SDCC."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ishido_retro.engine import board, computer, fixed
from tools.cartridge.game import hardware, interrupt, main
from tools.translator.memory import BANK_SIZE, Memory
from tools.translator.program import ARITHMETIC, Program

WORK_RAM = range(0xC000, 0xE000)

_HERE = Path(__file__).parent
_COMPUTER_BANK, _SCREENS_BANK, _FIRST_FREE_BANK = 1, 2, 3
_ENTRIES = main.main, interrupt.every_frame
_FLAGS = (
    *("-msm83", "--opt-code-speed", "--max-allocs-per-node", "20000"),
    *("--noinduction", "--noinvariant"),  # these cost more registers than it has
    "--noloopreverse",  # SDCC 4.2 may run a loop backwards although its counter is read
)
_AFTER_HEADER = 0x150
_MBC1_WITH_BATTERY_RAM = "0x03"


class BuildError(Exception):
    pass


class Cartridge(NamedTuple):
    rom: bytes
    symbols: dict[str, int]  # a banked address has its bank above 16 bits
    sizes: dict[str, int]  # of each of the linker's areas
    memory: Memory

    @property
    def rom_used(self) -> int:
        return _AFTER_HEADER + sum(self.sizes.values()) - self.sizes["_DATA"]

    def address_of(self, thing: object, attribute: str = "") -> int:
        """Find where a buffer of the program, or an object's integer, is in RAM."""
        memory = self.memory
        name = memory.attribute(thing, attribute)[0] if attribute else memory.name_of(thing)
        return self.symbols[name]


def _bank_of(module: str) -> int | None:
    """Bank 0, which is always there, has the board and whatever an interrupt runs."""
    if module == hardware.__name__:
        return None
    if module in (board.__name__, interrupt.__name__):
        return 0
    is_for_thinking = module.startswith((computer.__name__, fixed.__name__))
    return _COMPUTER_BANK if is_for_thinking else _SCREENS_BANK


def _run(folder: Path, *command: object) -> None:
    if not shutil.which(program := str(command[0])):
        raise BuildError(f"{program} is missing: install SDCC, as with `apt install sdcc`")
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")


def _compile(folder: Path, source: Path) -> str:
    target = f"{source.stem}_{source.suffix[1:]}.rel"
    if source.suffix == ".s":
        _run(folder, "sdasgb", "-o", target, source)
    else:
        bank = re.fullmatch(r"bank([1-9])", source.stem)
        area = ("--codeseg", f"CODE_{bank[1]}", "--constseg", f"CODE_{bank[1]}") if bank else ()
        includes = f"-I{_HERE}", f"-I{ARITHMETIC.parent}"
        _run(folder, "sdcc", *_FLAGS, *includes, *area, "-c", source, "-o", target)
    return target


def build_in(folder: Path, entries: Sequence[object] = _ENTRIES) -> Cartridge:
    """Build a cartridge from its two entries, which are named `main` and `every_frame`."""
    program = Program(_bank_of, _FIRST_FREE_BANK)
    for entry in entries:
        program.export(entry)
    for name, text in program.files("hardware.h").items():
        (folder / name).write_text(text)
    banks = sorted(folder.glob("bank*.c"))
    numbers = [int(path.stem[-1]) for path in banks]
    sources = [_HERE / "start.s", _HERE / "arithmetic.s", ARITHMETIC.with_suffix(".c"), *banks]
    with ThreadPoolExecutor() as pool:
        objects = list(pool.map(lambda source: _compile(folder, source), sources))
    places = [f"-Wl-b_CODE_{bank}=0x{bank}4000" for bank in numbers[1:]]
    places += ["-Wl-j", "--code-loc", hex(_AFTER_HEADER), "--data-loc", hex(WORK_RAM.start)]
    _run(folder, "sdcc", "-msm83", "--no-std-crt0", *places, *objects, "-o", "ishido.ihx")
    # makebin writes the header, with the logo that a Game Boy checks.
    header = "-Z", "-yn", "ISHIDO", "-yj", "-yt", _MBC1_WITH_BATTERY_RAM, "-ya", 1
    count = 1 << numbers[-1].bit_length()
    _run(folder, "makebin", *header, "-yo", count, "ishido.ihx", "ishido.gb")
    listed = re.findall(r"DEF (\S+) (0x\w+)", (folder / "ishido.noi").read_text())
    symbols = {name: int(value, 16) for name, value in listed}
    sizes = {name[2:]: size for name, size in symbols.items() if name.startswith("l__")}
    ends = [
        symbols[f"s_{area}"] + size for area, size in sizes.items() if area in ("_HOME", "_CODE")
    ]
    if max(*ends, *sizes.values()) > BANK_SIZE:
        raise BuildError(f"a bank has overflowed: {sizes}")
    in_c = {name[1:]: address for name, address in symbols.items() if name.startswith("_")}
    return Cartridge((folder / "ishido.gb").read_bytes(), in_c, sizes, program.memory)


def build() -> Cartridge:
    with TemporaryDirectory() as folder:
        return build_in(Path(folder))
