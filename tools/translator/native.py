"""Builds translated C for the machine that this runs on, to be called from Python."""

import subprocess
from ctypes import CDLL
from pathlib import Path
from typing import Any

from tools.translator.program import ARITHMETIC, Program


def library_of(functions: list[Any], folder: Path) -> CDLL:
    program = Program()
    for function in functions:
        program.export(function)
    for name, text in program.files().items():
        (folder / name).write_text(text)
    sources, built = [*folder.glob("bank*.c"), ARITHMETIC.with_suffix(".c")], folder / "program.so"
    flags = "-O2", "-fwrapv", "-shared", "-fPIC", f"-I{ARITHMETIC.parent}"
    subprocess.run(["cc", *flags, *sources, "-o", built], check=True)
    library = CDLL(str(built))
    library.set_up()
    return library
