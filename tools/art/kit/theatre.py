"""Gathers a large tableau as it is drawn: its colours, its pictures and those who move in it."""

from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import BLACK, Palette
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.machine import Machine
from tools.art.kit.cutouts import trimmed
from tools.art.kit.motion import numbered, on_cue
from tools.art.kit.paint import Array, Bank, blank
from tools.art.kit.painting import gradient, rgb, whole
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene


class Theatre(Scene):
    def __init__(self, machine: Machine, palette: Palette, levels: Sequence[int] = ()) -> None:
        """`levels` are those of a channel, if the machine has fewer than 256."""
        super().__init__(*machine.size, machine.pixel_height, BLACK)
        self.palette, self._levels = list(palette), np.array(levels or range(256))
        self.pictures = {"scene": self.picture}
        self.actors: list[Actor] = []
        self._cycles: list[Cycle] = []

    def _entries(self, colours: Array) -> tuple[int, ...]:
        first, wanted = len(self.palette), whole(colours).astype(int)
        nearest = self._levels[abs(wanted[..., None] - self._levels).argmin(axis=-1)]
        self.palette += (nearest @ (1 << 16, 1 << 8, 1)).tolist()
        return tuple(range(first, len(self.palette)))

    def ramp(self, stops: str, count: int) -> Ramp:
        """Add a run of colours to the palette."""
        return Ramp(self._entries(gradient(np.linspace(0, 1, count), stops)))

    def veil(self, mask: Array, colour: str, share: float) -> None:
        """Show a part of the scene through mist, light or shadow."""
        entries, places = np.unique(self.picture[mask], return_inverse=True)
        under = np.array(self.palette)[entries, None] >> (16, 8, 0) & 255
        veiled = self._entries(under + share * (rgb(colour) - under))
        self.picture[mask] = np.array(veiled)[places]

    def cycled(self, stops: str, count: int, step_ms: int) -> Array:
        """Add a run of colours that flow towards its end, and return its entries."""
        entries = self.ramp(stops, count).slots
        self._cycles.append(Cycle(entries, step_ms))
        return np.array(entries, np.uint8)

    def frames(self, name: str, pictures: Iterable[Array]) -> list[str]:
        named = numbered(name, pictures)
        self.pictures |= named
        return list(named)

    def sheet(self) -> Array:
        """A clear picture as large as the screen, for `enter`."""
        return blank(*self.shape[::-1])

    def enter(self, name: str, sheet: Array, from_ms: int = 0, is_on_cue: bool = False) -> None:
        """Bring on what is painted on a sheet, to stay where it is."""
        self.pictures[name], corner = trimmed(sheet)
        self.actors.append(Actor([name], [(from_ms, *corner)], is_on_cue=is_on_cue))

    def cue(self, actors: Iterable[Actor]) -> None:
        self.actors += on_cue(actors)

    def bank(self, still_ms: int = 0, place: Rect | None = None) -> Bank:
        choreography = Choreography(self.actors, self._cycles, still_ms, place or Rect(0, 0, 0, 0))
        # The tallest first, so that the sheet's shelves waste little.
        pictures = dict(sorted(self.pictures.items(), key=lambda named: -len(named[1])))
        return Bank(pictures, tuple(self.palette), choreography=choreography)
