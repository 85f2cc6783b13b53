"""A copy of Pyxel's web runtime beside the page."""

import hashlib
import re
import shutil
from pathlib import Path

SCRIPT = "wasm/pyxel.js"
NAMED_FILE = re.compile(r"[\w./-]+\.(?:whl|css|png|ico)\b|import_hook\.py")
PYODIDE_ADDRESS = re.compile(r'https://[^"]+/pyodide/(v[\d.]+)/full/pyodide\.js')
_PYODIDE_FILES = (
    "pyodide.js",
    "pyodide.asm.*js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def _read(source: Path, pattern: str) -> tuple[str, bytes]:
    path = next(source.glob(pattern), None)
    if path is None:
        raise SystemExit(f"the runtime in {source} has no {pattern}")
    return path.name, path.read_bytes()


def remove_copies(site: Path) -> None:
    for script in list(site.glob(f"runtime-{'[0-9a-f]' * 12}/{SCRIPT}")):
        shutil.rmtree(script.parents[1])


def copy(source: Path, site: Path) -> str:
    """Copy what the runtime loads into a site, and return the address of its script."""
    script = _read(source, SCRIPT)[1].decode()
    pyodide = PYODIDE_ADDRESS.search(script)
    if pyodide is None:
        raise SystemExit(f"{source / SCRIPT} does not say where Pyodide is")
    # The script reads Pyodide's version out of its address.
    pyodide_folder = f"pyodide/{pyodide[1]}"
    files = {SCRIPT: script.encode()}
    for name in sorted(set(NAMED_FILE.findall(script))):
        files[f"wasm/{name}"] = _read(source, f"wasm/{name}")[1]
    for pattern in _PYODIDE_FILES:
        name, data = _read(source, f"pyodide/{pattern}")
        files[f"{pyodide_folder}/{name}"] = data
    if (source / "LICENSE").exists():
        files["LICENSE"] = (source / "LICENSE").read_bytes()
    # Browsers keep the runtime for good, so another runtime must have another address.
    folder = f"runtime-{hashlib.sha256(b''.join(files.values())).hexdigest()[:12]}"
    files[SCRIPT] = script.replace(pyodide[0], f"{folder}/{pyodide_folder}/pyodide.js").encode()
    remove_copies(site)
    for name, data in files.items():
        path = (site / folder / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return f"{folder}/{SCRIPT}"
