"""A machine with a stoneset and a board, loaded and ready to draw."""

from functools import cache, cached_property
from typing import TYPE_CHECKING

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.pictures import Picture, StoneArt
from ishido_retro.graphics.stone_rules import stones_of
from ishido_retro.machines import art
from ishido_retro.machines.machine import Machine
from ishido_retro.machines.style import HeldStyle
from ishido_retro.ui.render.bitmaps import Bitmap, picture_of
from ishido_retro.ui.render.font import Font

if TYPE_CHECKING:
    from ishido_retro.graphics.colour_marks import ColourMarks

_LAID_OVER_STONES = ("cursor", "last", "arrived", "fault", "kin-colour", "kin-symbol")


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
        self,
        machine: Machine,
        stone_art: StoneArt,
        board: str,
        other_palette: bool = False,
        colour_marks: bool = False,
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
        self.colour_marks = self._with_colour_marks() if colour_marks else None

    def _with_colour_marks(self) -> "ColourMarks":
        """Work out the colour marks, and cut the game's own marks away from them."""
        from ishido_retro.graphics.colour_marks import marks_for  # most starts do without

        machine, marks = self.machine, marks_for(self.machine, self.stone_art)
        whole, self.chrome = self.chrome, _Bitmaps(machine, "chrome")
        over_a_ghost = ("shadow",) if machine.style.held is HeldStyle.GHOSTED else ()
        for name in _LAID_OVER_STONES + over_a_ghost:
            self.chrome[name] = Bitmap.of(marks.spared_by(picture_of(whole[name].image)), machine)
        return marks

    @cached_property
    def palette(self) -> Palette:
        return self._other_make or art.palette_for(self.machine, self.stone_art, self.board_name)

    def tableau_palette(self, name: str) -> Palette:
        return self._other_make or art.bank(f"{self.machine.name}/{name}").palette

    def choreography(self, name: str) -> Choreography:
        return art.choreography(self.machine.name, name)

    @cached_property
    def stone_pictures(self) -> list[Picture]:
        stones = stones_of(self.machine, self.stone_art)
        return self.colour_marks.on(stones) if self.colour_marks else stones

    @cached_property
    def stones(self) -> list[Bitmap]:
        return [Bitmap.of(stone, self.machine) for stone in self.stone_pictures]

    def with_art(self, stone_art: StoneArt) -> "Look":
        """Return a look for the editor, which shows a set's own pixels and no colour marks."""
        look = Look(self.machine, stone_art, self.board_name, bool(self._other_make))
        look.board = self.board
        return look
