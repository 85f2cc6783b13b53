"""Every machine that has a file in this folder, and which of them suits a screen."""

from importlib import import_module
from pathlib import Path

from ishido_retro.machines.machine import Machine

_LEAST_LANDSCAPE = 1.15  # a screen's width over its height


def _discovered() -> dict[str, Machine]:
    names = {path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"catalogue"}
    modules = [import_module(f"{__package__}.{name}") for name in sorted(names)]
    found = [each for file in modules for each in vars(file).values() if isinstance(each, Machine)]
    return {machine.name: machine for machine in sorted(found, key=lambda each: each.order)}


MACHINES = _discovered()
(DEFAULT_MACHINE,) = (name for name, machine in MACHINES.items() if machine.is_default)
(NARROW_MACHINE,) = (name for name, machine in MACHINES.items() if machine.is_for_narrow_screens)


def machine_fitting(width: int, height: int) -> str:
    """The display that fills a screen of this size best."""
    offers = [
        (least, name)
        for name, machine in MACHINES.items()
        if (least := machine.fills_screens_from) and least[0] <= width and least[1] <= height
    ]
    if not offers or width < _LEAST_LANDSCAPE * height:
        return NARROW_MACHINE
    _, name = max(offers)
    return name
