"""Puts together the web runtime that is closest to the installed Pyxel's, from a checkout.

Some copies of Pyxel's repository lack the newest wheels. One is then made of the installed Pyxel's
Python files and an older binary, which has neither `resize` nor the newer frame loop.
"""

import io
import shutil
import subprocess
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from tools.web.runtime import NAMED_FILE, PYODIDE_ADDRESS, SCRIPT

OLDER_WHEEL = "v2.6.2:wasm/pyxel-2.6.2-cp38-abi3-emscripten_4_0_9_wasm32.whl"
OLDER_BINARY = "pyxel/pyxel_wrapper.abi3.so"
_BINDING = "from .pyxel_wrapper import *\nfrom .pyxel_wrapper import __all__\n"  # its newer name
_PYXEL = distribution("pyxel")
TAG = f"v{_PYXEL.version}"


class NotInCheckoutError(SystemExit):
    pass


def _read(checkout: Path, name: str) -> bytes:
    """Read a file as it is at a tag. Its name is TAG:PATH."""
    shown = subprocess.run(["git", "-C", checkout, "show", name], capture_output=True)
    if shown.returncode:
        raise NotInCheckoutError(f"{checkout} has no {name}: name a clone of Pyxel with tags")
    return shown.stdout


def _mixed_wheel(checkout: Path) -> bytes:
    with zipfile.ZipFile(io.BytesIO(_read(checkout, OLDER_WHEEL))) as older:
        binary = older.read(OLDER_BINARY)
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w", zipfile.ZIP_DEFLATED) as wheel:
        for file in _PYXEL.files or ():
            if file.suffix in (".py", ".bdf") or file.name in ("METADATA", "WHEEL"):
                wheel.write(str(file.locate()), str(file))
        wheel.writestr(OLDER_BINARY, binary)
        wheel.writestr("pyxel/pyxel_binding.py", _BINDING)
    return made.getvalue()


def pyxels_files(checkout: Path) -> dict[str, bytes]:
    """Return Pyxel's script and all that it names, by their paths in a runtime."""
    files = {SCRIPT: _read(checkout, f"{TAG}:{SCRIPT}")}
    for name in sorted(set(NAMED_FILE.findall(files[SCRIPT].decode()))):
        try:
            files[f"wasm/{name}"] = _read(checkout, f"{TAG}:wasm/{name}")
        except NotInCheckoutError:
            if not name.endswith(".whl"):
                raise
            print(f"{checkout} lacks {name}, so it is mixed from {TAG} and an older binary")
            files[f"wasm/{name}"] = _mixed_wheel(checkout)
    return files


def build(checkout: Path, folder: Path) -> Path:
    """Fill a folder with a runtime, of which npm supplies Pyodide."""
    files = pyxels_files(checkout)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    (version,) = PYODIDE_ADDRESS.findall(files[SCRIPT].decode())
    install = ["npm", "install", "--silent", "--no-audit", "--no-fund", "--prefix", str(folder)]
    subprocess.run([*install, f"pyodide@{version.removeprefix('v')}"], check=True)
    shutil.copytree(folder / "node_modules/pyodide", folder / "pyodide", dirs_exist_ok=True)
    return folder
