"""How a .pyxapp starts: in a web page, or under `pyxel play` on a handheld."""

import sys
from importlib import import_module


def start(kiosk: bool) -> None:
    platform: str = sys.platform
    if platform == "emscripten":
        import_module("ishido_retro.platforms.browser").play(import_module("js"), kiosk)
    else:
        sys.exit(import_module("ishido_retro.cli").main(["--kiosk"] if kiosk else []))
