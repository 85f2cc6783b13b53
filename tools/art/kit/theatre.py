"""Gathers a large tableau as it is drawn: its colours, its pictures and those who move in it."""

from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import WHITE, Palette
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.machine import Machine
from tools.art.kit.motion import bursting, numbered
from tools.art.kit.paint import Array, Bank, blank
from tools.art.kit.painting import gradient, rgb, whole
from tools.art.kit.ramps import Ramp
from tools.art.kit.scenery import Scene

_SHELLS = (
    "ffe890 ffa8c0 a8f0ff c0ffa0 e0b8ff",
    "ffb020 ff4878 30b8ff 40e060 b060ff",
)  # the hues that a firework goes through: hot, and then cool
_AGES = (0.2, 0.38, 0.56, 0.74, 0.92)
_VOLLEY_MS = 2400


def cutout(width: int, height: int, tall: float = 1) -> Scene:
    """A scene for an actor, which is clear until it is painted."""
    scene = Scene(width, height, tall)
    scene.paint(True, CLEAR)
    return scene


def stamp(picture: Array, part: Array, x: int, y: int) -> None:
    """Lay a part on a picture. It may hang over any edge."""
    under = picture[max(y, 0) : max(y + len(part), 0), max(x, 0) : max(x + part.shape[1], 0)]
    over = part[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]]
    under[:] = np.where(over == CLEAR, under, over)


def twinkle(size: int, colour: int, tall: float = 1) -> list[Array]:
    """A star of four points that swells and shrinks."""
    frames, high = [], round(size / tall)
    for share in (0.25, 0.6, 1):
        star = cutout(2 * size + 1, 2 * high + 1)
        across, down = abs(star.x - size - 0.5) / size, abs(star.y - high - 0.5) / high
        reach = (across**0.55 + down**0.55) / share**0.55
        star.paint(reach < 1.01, np.where(reach < 0.75, WHITE, colour))
        frames.append(star.picture)
    return frames


def _shell(age: float, size: Point, colours: Sequence[int], rays: int) -> Array:
    """Two rings of comets that fly apart and droop. Each ring has a hot colour and a cool one."""
    shell = cutout(*size)
    across, down = shell.x / size[0] * 2 - 1, shell.y / size[1] * 2 - 0.92
    spot = across + 1j * (down - 0.16 * age * (across**2 + down**2))
    head, length = 0.9 * (1 - (1 - age) ** 2), 0.62 - 0.54 * age
    for scale, count, (hot, cool) in ((1, rays, colours[:2]), (0.56, rays // 2, colours[2:])):
        behind = (head - abs(spot) / scale) / length
        turn = (np.angle(spot) * count / np.pi / 2 + scale) % 1 - 0.5
        aside = abs(turn * abs(spot)) * np.pi / count * size[0]
        comet = (behind > 0) & (behind < 1) & (aside < (2.2 - age) * (1.1 - behind))
        comet &= abs(turn) < 0.24
        shell.paint(comet, hot if age < 0.5 else cool)
    return shell.picture


def winking(frames: Sequence[str], at: Point, from_ms: int, every_ms: int) -> Actor:
    """Return an actor that goes through its frames and back, vanishes, and comes again."""
    return bursting([*frames, *frames[-2::-1]], at, from_ms, every_ms, 200)


def falling(frames: Iterable[str], start: Point, drop: int, lean: int, done: float) -> Actor:
    """Return an actor that sinks a pixel each 100 ms, and goes aside by a third as much."""
    (x, y), drop = start, drop - drop % 3
    began, ms = -100 * round(done * drop), 100 * drop
    # It arrives 1 ms late, so that each step rounds the same way and all are redrawn together.
    path = [(began, x, y), (began + ms + 1, x + lean * drop // 3, y + drop)]
    return Actor(list(frames), path, 400, every_ms=ms)


def swaying(frames: Iterable[str], at: Point, reach: int, pixel_ms: int, done: float = 0) -> Actor:
    """Return an actor that goes right and comes back. `pixel_ms` is a multiple of 200."""
    (x, y), ms = at, reach * pixel_ms
    began = -25 - 100 * round(done * ms / 50)  # so that its steps come as those of the fallers do
    path = [(began, x, y), (began + ms, x + reach, y), (began + 2 * ms, x, y)]
    return Actor(list(frames), path, 200, every_ms=2 * ms)


class Theatre(Scene):
    def __init__(self, machine: Machine, palette: Palette, levels: Sequence[int] = ()) -> None:
        """`levels` are those of a channel, if the machine has fewer than 256."""
        super().__init__(*machine.size, machine.pixel_height)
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

    def veiled(self, mask: Array, colour: str, share: float) -> Array:
        """Return a part of the scene as it looks through mist, light or shadow."""
        entries, places = np.unique(self.picture[mask], return_inverse=True)
        under = np.array(self.palette)[entries, None] >> (16, 8, 0) & 255
        sheet = self.sheet()
        sheet[mask] = np.array(self._entries(under + share * (rgb(colour) - under)))[places]
        return sheet

    def veil(self, mask: Array, colour: str, share: float) -> None:
        self.paint(mask, self.veiled(mask, colour, share))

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
        rows, columns = (np.flatnonzero((sheet != CLEAR).any(axis=axis)) for axis in (1, 0))
        self.pictures[name] = sheet[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        path = [(from_ms, int(columns[0]), int(rows[0]))]
        self.actors.append(Actor([name], path, is_on_cue=is_on_cue))

    def cue(self, actors: Iterable[Actor]) -> None:
        self.actors += [actor._replace(is_on_cue=True) for actor in actors]

    def shell_colours(self) -> list[int]:
        """For fireworks that change hue as they burn, so that one set of frames does for all."""
        hot, cool = (self.cycled(hues, 5, 600).tolist() for hues in _SHELLS)
        return [hot[0], cool[0], hot[2], cool[2]]

    def fireworks(
        self, width: int, colours: Sequence[int], centres: Sequence[Point], rays: int = 22
    ) -> None:
        """Set off one after another, on cue."""
        size, gap = (width, round(width / self.tall)), _VOLLEY_MS // len(centres)
        frames = self.frames("w", (_shell(age, size, colours, rays) for age in _AGES))
        self.cue(
            bursting(frames, (x - size[0] // 2, y - size[1] // 2), at * gap, _VOLLEY_MS, 250)
            for at, (x, y) in enumerate(centres)
        )

    def bank(self, still_ms: int = 0, place: Rect | None = None) -> Bank:
        choreography = Choreography(self.actors, self._cycles, still_ms, place or Rect(0, 0, 0, 0))
        # The tallest first, so that the sheet's shelves waste little.
        pictures = dict(sorted(self.pictures.items(), key=lambda named: -len(named[1])))
        return Bank(pictures, tuple(self.palette), choreography=choreography)
