"""How a tableau moves: pictures that follow paths over its scene, and colours that cycle."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from ishido_retro.graphics.geometry import Point, Rect

STEP_MS = 50  # a tableau changes at most this often

Waypoint = tuple[int, int, int]  # the moment in ms, and where the top left corner is then


class Pose(NamedTuple):
    picture: str
    x: int
    y: int
    is_sprite: bool


class Actor(NamedTuple):
    """Appears at its first waypoint's moment, goes straight to each next, and rests at the last."""

    frames: Sequence[str]  # the names of its pictures, where "" shows nothing
    path: Sequence[Waypoint]
    frame_ms: int = STEP_MS
    loops: bool = True  # or its last frame stays
    every_ms: int = 0  # it begins again so often
    is_sprite: bool = False  # or it is drawn into the background
    is_on_cue: bool = False  # it waits for the screen's cue, and its time counts from that

    def pose_at(self, ms: int) -> Pose | None:
        began = self.path[0][0]
        if ms < began:
            return None
        age = (ms - began) % self.every_ms if self.every_ms else ms - began
        turn, count = age // self.frame_ms, len(self.frames)
        picture = self.frames[turn % count if self.loops else min(turn, count - 1)]
        return Pose(picture, *self._place_at(began + age), self.is_sprite) if picture else None

    def _place_at(self, ms: int) -> Point:
        for (left, x, y), (due, to_x, to_y) in pairwise(self.path):
            if ms < due:
                share = (ms - left) / (due - left)
                return round(x + (to_x - x) * share), round(y + (to_y - y) * share)
        return self.path[-1][1], self.path[-1][2]


class Cycle(NamedTuple):
    """Palette entries of the background that hand their colours on, each to the next."""

    entries: Sequence[int]
    step_ms: int

    def shown_at(self, ms: int) -> Iterator[tuple[int, int]]:
        """Pair each entry with the one whose colour it shows."""
        entries, turn = self.entries, ms // self.step_ms
        return ((entry, entries[(at - turn) % len(entries)]) for at, entry in enumerate(entries))


class Moment(NamedTuple):
    poses: tuple[Pose, ...]  # the farthest first
    colours: dict[int, int]


class Choreography(NamedTuple):
    actors: Sequence[Actor] = ()
    cycles: Sequence[Cycle] = ()
    still_ms: int = 0  # the moment that is shown with animation off
    place: Rect = Rect(0, 0, 0, 0)  # where the screen draws its own part, such as a hexagram

    @classmethod
    def from_json(cls, fields: Sequence[Any]) -> "Choreography":
        actors, cycles, still_ms, place = fields
        return cls(
            [Actor(*each) for each in actors],
            [Cycle(*each) for each in cycles],
            still_ms,
            Rect(*place),
        )

    def moment(self, ms: int, since_cue_ms: int | None = None) -> Moment:
        clocks = ((actor, since_cue_ms if actor.is_on_cue else ms) for actor in self.actors)
        poses = (actor.pose_at(now) for actor, now in clocks if now is not None)
        colours = dict(pair for cycle in self.cycles for pair in cycle.shown_at(ms))
        return Moment(tuple(filter(None, poses)), colours)
