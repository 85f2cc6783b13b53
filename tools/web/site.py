"""Puts page/ around what `pyxel app2html` makes, with a manifest, icons and a service worker."""

import base64
import hashlib
import json
import re
from pathlib import Path

from ishido_retro.storage.settings import SETTINGS_KEY
from ishido_retro.storage.stores import BrowserStore
from tools.web import runtime as runtimes
from tools.web.icons import GROUND, icon
from tools.web.pyxapp import Export, export, package
from tools.web.words import messages_in, no_script_notice, translated

PAGE_LIMIT = 2_500_000
_SOURCES = Path(__file__).with_name("page")


def _filled(source: str, **values: str) -> str:
    """Read a source, with each {{name}} replaced by a value or else by the source of that name."""

    def filling(found: re.Match[str]) -> str:
        return values[found[1]] if found[1] in values else _filled(found[1], **values)

    return re.sub(r"\{\{([\w.]+)\}\}", filling, (_SOURCES / source).read_text("utf-8"))


def _page(exported: Export, kiosk: bool, own_runtime: str | None) -> bytes:
    words = translated(messages_in(_SOURCES))
    settings = {
        "kiosk": kiosk,
        "ownRuntime": own_runtime,
        "hostedRuntime": exported.runtime,
        "settingsKey": BrowserStore.PREFIX + SETTINGS_KEY,
        "words": words,
    }
    picture = base64.b64encode(icon(128, 1)).decode()
    page = _filled(
        "index.html",
        build=json.dumps(settings).replace("<", "\\u003c"),  # a translation must not end the script
        game=json.dumps(exported.options),
        icon=picture,
        no_script=no_script_notice(words),
    ).encode()
    if len(page) >= PAGE_LIMIT:
        raise SystemExit(f"the page has {len(page)} bytes, and may have {PAGE_LIMIT}")
    return page


def _home_screen_files() -> dict[str, bytes]:
    icons = (
        ("icon-256.png", 256, 2, "any"),
        ("icon-512.png", 512, 4, "any"),
        ("icon-maskable.png", 576, 3, "maskable"),  # a launcher may cut it to a circle
    )
    manifest = {
        "name": "Ishido Retro",
        "short_name": "Ishido",
        "start_url": "index.html",
        "scope": ".",
        "display": "standalone",
        "background_color": f"#{GROUND:06x}",
        "theme_color": f"#{GROUND:06x}",
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for name, side, _, purpose in icons
        ],
    }
    files = {name: icon(side, scale) for name, side, scale, _ in icons}
    return files | {"manifest.json": json.dumps(manifest, indent=2).encode()}


def build(folder: Path, kiosk: bool = False, runtime: Path | None = None) -> Path:
    """Build the site, and return its page. With a `runtime`, the site needs no other host."""
    exported = export(package(folder, f"kiosk={kiosk}"))
    if runtime is None:
        runtimes.remove_copies(folder)
    own_runtime = runtimes.copy(runtime, folder) if runtime else None
    files = {"index.html": _page(exported, kiosk, own_runtime), **_home_screen_files()}
    # A browser installs a worker afresh only when its text has changed.
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    worker = _filled(
        "worker.js",
        digest=digest,
        files=json.dumps(list(files)),
        runtime=json.dumps(own_runtime or exported.runtime),
        named_file=json.dumps(runtimes.NAMED_FILE.pattern),
    )
    for name, data in (files | {"worker.js": worker.encode()}).items():
        (folder / name).write_bytes(data)
    return folder / "index.html"
