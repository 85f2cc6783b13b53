"""`ishido list`: the names that the other commands take."""

import json
import textwrap
from argparse import Namespace

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.scenes import SCENES


def run(options: Namespace) -> None:
    with flow_of(options) as flow:
        listing = {
            name: {
                "stonesets": flow.stonesets(machine).names(),
                "colour_blind": machine.colour_blind_sets,
                "boards": machine.boards,
                "screens": [*SCENES],
            }
            for name, machine in MACHINES.items()
        }
    if options.json:
        print(json.dumps({"displays": listing}))
        return
    for name, machine in MACHINES.items():
        print(f"{name}: {machine.title}, {machine.size[0]}x{machine.size[1]}")
        for kind in ("stonesets", "boards"):
            print(f"  {kind}: {', '.join(listing[name][kind])}")
        print(f"  colour-blind safe: {', '.join(machine.colour_blind_sets)}")
    print(
        textwrap.fill(
            f"screens: {', '.join(SCENES)}", 80, subsequent_indent="  ", break_on_hyphens=False
        )
    )
