"""`ishido list`: the names that the other commands take."""

import json
import textwrap
from argparse import Namespace

from ishido_retro.cli.shared import library_of
from ishido_retro.displays import DISPLAYS
from ishido_retro.ui.scenes import SCENES
from ishido_retro.ui.wardrobe import stoneset_names


def run(options: Namespace) -> None:
    with library_of(options) as library:
        listing = {
            name: {
                "stonesets": stoneset_names(display, library),
                "boards": display.boards,
                "screens": [*SCENES],
            }
            for name, display in DISPLAYS.items()
        }
    if options.json:
        print(json.dumps({"displays": listing}))
        return
    for name, display in DISPLAYS.items():
        print(f"{name}: {display.title}, {display.size[0]}x{display.size[1]}")
        for kind in ("stonesets", "boards"):
            print(f"  {kind}: {', '.join(listing[name][kind])}")
    print(
        textwrap.fill(
            f"screens: {', '.join(SCENES)}", 80, subsequent_indent="  ", break_on_hyphens=False
        )
    )
