"""A few machines that between them have every trait.

A test that is about no machine's layout needs no others.
"""

from enum import Enum

import pytest

from ishido_retro.machines.catalogue import MACHINES

_FEWEST_PIXELS = min(width * height for width, height in (each.size for each in MACHINES.values()))
_LEAST_WIDTH = min(each.size[0] for each in MACHINES.values())
_MOST_COLOURS = max(len(each.colours.stone_slots) for each in MACHINES.values())


def traits_of(machine):
    return {
        *(style for style in machine.style if isinstance(style, Enum)),
        type(machine.colours),
        ("upright", machine.layout.upright),
        ("a place for messages", bool(machine.layout.messages)),
        ("sprites", bool(machine.sprites)),
        ("bold menus", machine.style.bold_menus),
        ("smallest", machine.size[0] * machine.size[1] == _FEWEST_PIXELS),
        ("most colours", len(machine.colours.stone_slots) == _MOST_COLOURS),
    }


def _representatives():
    traits = {name: traits_of(machine) for name, machine in MACHINES.items()}
    chosen, wanted = [], set().union(*traits.values())
    while wanted:
        chosen.append(max(traits, key=lambda name: len(traits[name] & wanted)))
        wanted -= traits[chosen[-1]]
    return chosen


REPRESENTATIVES = _representatives()
on_representatives = pytest.mark.parametrize("display", REPRESENTATIVES)
on_the_smallest = pytest.mark.parametrize(
    "display", [name for name, machine in MACHINES.items() if machine.size[0] == _LEAST_WIDTH]
)
