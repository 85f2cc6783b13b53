"""Plays the exported page in Chromium, Firefox and WebKit."""

import argparse
import tempfile
from pathlib import Path

from tools import web
from tools.chromium import chromium, serving
from tools.web_check import (
    bare_page,
    coming_back,
    fitting,
    friends,
    games,
    handling,
    languages,
    mix,
    other_browsers,
)
from tools.web_check.site import Site
from tools.web_check.tab import SHOTS

PARTS = {
    part.__name__: part
    for part in (
        fitting.windows,
        fitting.machines,
        fitting.turning,
        fitting.chooser,
        handling.pad,
        handling.keys,
        handling.kiosk,
        handling.offline,
        bare_page.bare,
        languages.language,
        games.phone,
        games.disk,
        games.displays,
        coming_back.record,
        friends.friends,
        other_browsers.firefox,
        other_browsers.webkit,
    )
}


def main(parts: list[str], runtime: Path | None) -> None:
    SHOTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        folder = web.build(Path(temporary)).parent
        with serving(folder) as server, chromium(online=runtime is None) as browser:
            for name in parts or PARTS:
                PARTS[name](Site(browser, folder, server, runtime))
                print(f"{name}: ok", flush=True)
    print(f"screenshots are in {SHOTS}")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"all, or some of: {', '.join(PARTS)}")
source = parser.add_mutually_exclusive_group()
source.add_argument("--runtime", type=Path, help="a folder that stands in for the CDN")
source.add_argument("--pyxel", type=Path, help="a clone of Pyxel, to make such a folder from")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - PARTS.keys():
    parser.error(f"there is no part named {min(unknown)}")
if arguments.pyxel:
    arguments.runtime = mix.build(arguments.pyxel, web.ROOT / "build" / "runtime")
main(arguments.parts, arguments.runtime)
