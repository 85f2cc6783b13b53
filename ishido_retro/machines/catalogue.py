"""Each machine as data. A new one is a file like ega.py, a line here, and its art."""

from ishido_retro.machines.c128 import C128
from ishido_retro.machines.cga import CGA
from ishido_retro.machines.ega import EGA
from ishido_retro.machines.gameboy import GAMEBOY
from ishido_retro.machines.mac import MAC
from ishido_retro.machines.vga import VGA

MACHINES = {machine.name: machine for machine in (GAMEBOY, CGA, EGA, VGA, MAC, C128)}
DEFAULT_MACHINE = EGA.name
NARROW_MACHINE = GAMEBOY.name  # for phones and the smallest handhelds


def machine_fitting(width: int, height: int) -> str:
    """The display that fills a screen of this size best."""
    if width < 1.15 * height or width < 512 or height < 342:
        return NARROW_MACHINE
    if width < 640 or height < 480:
        return MAC.name
    # A small screen shows VGA pixel for pixel, where EGA's rows would have to be blended.
    return VGA.name if height < 700 else DEFAULT_MACHINE
