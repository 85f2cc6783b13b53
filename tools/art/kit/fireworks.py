"""The fireworks of a finale: how a shell looks, and how a record sets them off."""

from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.motion import bursting, on_cue
from tools.art.kit.paint import Array
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre

_STAGES = (  # where a streak begins and ends, and how cool it and its head are
    (0, 0.35, 0, 0), (0.2, 0.7, 0, 0), (0.42, 0.9, 1, 0), (0.72, 0.98, 2, 1), (1, 1, 2, 2),
)  # fmt: skip
_WARM, _COOL = "ffe890 ffa8c0 a8f0ff c0ffa0 e0b8ff", "ffb020 ff4878 30b8ff 40e060 b060ff"


def _along_rays(spots: Array, rays: int) -> Array:
    """Turn each spot about the origin, so that its nearest ray points along the real axis."""
    pitch = 2 * np.pi / rays
    nearest = pitch * np.round(np.angle(spots) / pitch + 1e-6)
    turned: Array = np.round(spots * np.exp(-1j * nearest), 4)
    return turned


def _streaks(ray: Array, near: float, far: float, pen: float) -> Array:
    """Lines along the rays, which widen from one pixel to the pen's width."""
    along = (ray.real - near) / max(far - near, 1)
    streaks: Array = (ray.real >= near) & (ray.real < far)
    streaks &= abs(ray.imag) < 0.55 * (1 + (pen - 1) * along)
    return streaks


def firework(
    size: Point, colours: Sequence[int], rays: int, pen: float = 1, rim: int | None = None
) -> list[Array]:
    """Draw a shell that opens in streaks and fades in beads. Its colours are hot, warm and cool.

    A rim sets it off from a bright sky.
    """
    (width, height), frames = size, []
    reach, bead = width / 2 - 1 - pen, 0.5 + pen / 2
    fewer = max(8, rays // 2)
    for near, far, trail, head in _STAGES:
        sky = Scene(width, height, width / height)
        spots = sky.x - width // 2 - 0.5 + 1j * (sky.y - height // 2 - 0.5) * sky.tall
        ray = _along_rays(spots, rays if near else fewer)
        sky.paint(_streaks(ray, near * reach, far * reach, pen), colours[trail])
        sky.paint(abs(ray - far * reach) < (1.5 if near < 1 else 1.1) * bead, colours[head])
        if 0 < near < 1:  # a second shell opens within the first
            ray, inner = _along_rays(spots, fewer), 0.55 * near * reach
            tails = _streaks(ray, inner / pen, inner, pen)
            sky.paint(tails | (abs(ray - inner) < 1.1 * bead), colours[2])
        sky.outlined(sky.picture != CLEAR, sky.picture.copy(), rim)
        frames.append(sky.picture)
    return frames


def changing_hues(show: Theatre) -> tuple[int, int, int]:
    """Add cycled colours to a palette, so that one set of frames does for shells of every hue."""
    warm, cool = (show.cycled(hues, 5, 600).tolist() for hues in (_WARM, _COOL))
    return warm[0], cool[0], cool[2]


def volley(
    frames: Iterable[str],
    corners: Sequence[Point],
    gap_ms: int,
    frame_ms: int = 250,
    from_ms: int = 0,
) -> list[Actor]:
    """Return shells that go off on cue, one after another, round and round."""
    names, round_ms = list(frames), gap_ms * len(corners)
    return on_cue(
        bursting(names, at, from_ms + turn * gap_ms, round_ms, frame_ms)
        for turn, at in enumerate(corners)
    )
