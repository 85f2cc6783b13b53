"""A machine with a stoneset and a board, loaded and ready to draw."""

from functools import cache, cached_property

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.pictures import Picture, StoneArt
from ishido_retro.graphics.stone_rules import stones_of
from ishido_retro.machines import art
from ishido_retro.machines.machine import Machine
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.font import Font


class _Bitmaps(dict[str, Bitmap]):
    """One bank's pictures, each made ready when it is first drawn."""

    def __init__(self, machine: Machine, bank: str) -> None:
        self._machine, self._bank = machine, f"{machine.name}/{bank}"

    def __missing__(self, name: str) -> Bitmap:
        self[name] = Bitmap.of(art.bank(self._bank).pictures[name], self._machine)
        return self[name]


@cache
def _chrome(machine: Machine) -> tuple[_Bitmaps, Font, Font]:
    pictures = art.bank(f"{machine.name}/chrome").pictures
    text, heading = (
        Font(pictures[font], font in machine.metrics.proportional) for font in ("text", "heading")
    )
    return _Bitmaps(machine, "chrome"), text, heading


class Look:
    def __init__(
        self, machine: Machine, stone_art: StoneArt, board: str, other_palette: bool = False
    ) -> None:
        self.machine = machine
        self.stone_art = stone_art
        self.board_name = board
        self.chrome, self.text, self.heading = _chrome(machine)
        self.board = _Bitmaps(machine, f"board/{board}")
        self.scenery = _Bitmaps(machine, "scenery")
        self.tableaux = {name: _Bitmaps(machine, name) for name in art.TABLEAUX}
        tints = machine.colours.tints
        self._other_make = tints[1].palette if other_palette and tints else ()

    @cached_property
    def palette(self) -> Palette:
        return self._other_make or art.palette_for(self.machine, self.stone_art, self.board_name)

    def tableau_palette(self, name: str) -> Palette:
        return self._other_make or art.bank(f"{self.machine.name}/{name}").palette

    def choreography(self, name: str) -> Choreography:
        return art.choreography(self.machine.name, name)

    @cached_property
    def stone_pictures(self) -> list[Picture]:
        return stones_of(self.machine, self.stone_art)

    @cached_property
    def stones(self) -> list[Bitmap]:
        return [Bitmap.of(stone, self.machine) for stone in self.stone_pictures]

    def with_art(self, stone_art: StoneArt) -> "Look":
        look = Look(self.machine, stone_art, self.board_name, bool(self._other_make))
        look.board = self.board
        return look
