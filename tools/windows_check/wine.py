"""A Windows with Python and the game's wheel on it, made of Wine and conda-forge's Python."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.web import ROOT
from tools.xvfb import VirtualScreen

FOLDER = ROOT / "build" / "windows"  # kept from one run to the next
DRIVE_C = FOLDER / "prefix" / "drive_c"
PLAYERS_FOLDER = DRIVE_C / "Zoë の 石道"
SCRIPTS = PLAYERS_FOLDER / ".venv" / "Scripts"
_PYTHON = DRIVE_C / "Python"
_COMPILER = "x86_64-w64-mingw32-gcc"
_SOURCE_OF_PROGRAM = {
    "wine": "Debian's wine and wine64",
    "wineserver": "Debian's wine",
    _COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "conda-forge",
    "Xvfb": "Debian's xvfb",
    "xdotool": "Debian's xdotool",
    "openbox": "Debian's openbox",
    "setxkbmap": "Debian's x11-xkb-utils",
    "xclip": "Debian's xclip",
    "git": "Debian's git",
}
_ENVIRONMENT = {
    "WINEPREFIX": str(DRIVE_C.parent),
    "WINEPATH": r"C:\Python\Library\bin",
    "WINEDEBUG": "-all",
    # No downloads, menu entries or debugger. NumPy needs the C library that comes with Python.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    "HOME": str(FOLDER),  # or Wine would link its user's folders to ours
    "LC_ALL": "C.UTF-8",  # how Wine reads the names of files here
    "SDL_AUDIODRIVER": "dummy",
}
_NOT_FOR_WINDOWS = ("SDL_VIDEODRIVER", "PYTHON", "PIP_", "LANG", "XDG_", "APPDATA", "TMPDIR")
# Pyxel imports this from a library that Wine 8 lacks.
_PROCESS_PRNG = """
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size)
{ return SystemFunction036(to, size); }
"""


def missing_programs() -> list[str]:
    return [
        f"{program}, from {source}"
        for program, source in _SOURCE_OF_PROGRAM.items()
        if not shutil.which(program)
    ]


def on_windows(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE_C).parts)


class WineScreen(VirtualScreen):
    """A screen for Windows programs. Leaving it ends them all."""

    def __init__(self) -> None:
        super().__init__()
        DRIVE_C.parent.mkdir(parents=True, exist_ok=True)
        ours = self.environment.items()
        self.environment = {k: v for k, v in ours if not k.startswith(_NOT_FOR_WINDOWS)}
        self.environment |= _ENVIRONMENT
        for flag in ("--wait", "--kill"):  # the last is done first
            self.callback(subprocess.run, ["wineserver", flag], env=self.environment)
        # Wine's own services start now, or they would hold the first program's pipes open.
        self.start(["wineserver", "--persistent"], stderr=subprocess.DEVNULL).wait()
        self.start(["wineboot"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).wait()

    def launch(self, program: Path, *arguments: object, **more: Any) -> "subprocess.Popen[str]":
        """Start a program on pipes, as Python under Wine does not start on files."""
        command = ["wine", on_windows(program), *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return self.start(command, errors="replace", **{"cwd": PLAYERS_FOLDER, **pipes, **more})

    def run(self, program: Path, *arguments: object) -> str:
        process = self.launch(program, *arguments)
        output = process.communicate(timeout=600)[0]
        if process.returncode:
            raise RuntimeError(f"{program.name} ended with {process.returncode}:\n{output}")
        return output


def install(screen: WineScreen) -> None:
    """Build the wheel, and have Windows's pip install it as the README says."""
    if not (_PYTHON / "python.exe").exists():
        create = ["micromamba", "create", "-qy", "--platform", "win-64", "-p", str(_PYTHON)]
        subprocess.run([*create, "-c", "conda-forge", "python=3.11"], check=True)
    library = DRIVE_C / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        build = [_COMPILER, "-shared", "-o", str(library), "-xc", "-", "-ladvapi32"]
        subprocess.run(build, input=_PROCESS_PRNG, text=True, check=True)
    PLAYERS_FOLDER.mkdir(exist_ok=True)
    if not (SCRIPTS / "pip.exe").exists():
        screen.run(_PYTHON / "python.exe", "-m", "venv", ".venv")
    with _wheels() as wheel:
        pip = ["-m", "pip", "--disable-pip-version-check"]
        screen.run(SCRIPTS / "python.exe", *pip, "uninstall", "--yes", "ishido-retro")
        offline = ["--no-index", "--find-links", on_windows(wheel.parent), "--no-compile"]
        screen.run(SCRIPTS / "python.exe", *pip, "install", *offline, f"{on_windows(wheel)}[test]")


@contextmanager
def _wheels() -> Iterator[Path]:
    """Yield the game's wheel, in a folder with all that it and its tests need on Windows."""
    with tempfile.TemporaryDirectory(dir=DRIVE_C) as folder:
        pip = [sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, str(ROOT)], check=True)
        (wheel,) = Path(folder).iterdir()
        for_windows = ["--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:"]
        # Pip reads markers as on this system, so pytest's colorama must be named.
        wanted = [f"{wheel}[test]", "colorama"]
        subprocess.run([*pip, "download", "-d", folder, *for_windows, *wanted], check=True)
        yield wheel
