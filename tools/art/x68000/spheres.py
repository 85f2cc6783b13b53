"""Traces the rays of the X68000's title, to polished spheres on an endless board."""

from typing import NamedTuple

import numpy as np

from ishido_retro.machines.x68000 import X68000
from tools.art.kit import quarry
from tools.art.kit.paint import Array, coordinates
from tools.art.kit.painting import gradient, rgb

_EYE = np.array([0.0, 1.7, -7.0])
_SUN = np.array([-0.6, 0.62, -0.5]) / np.sqrt(0.6**2 + 0.62**2 + 0.5**2)
_HORIZON = 0.46  # of the picture's height
_SKY = "f8b068 b85878 483880 142060 081040 040828 020418 020418"
_MARBLE = quarry.marble((256, 256), 3, 64)


class _Sphere(NamedTuple):
    centre: tuple[float, float, float]
    radius: float
    rock: str


_SPHERES = (
    _Sphere((-1.75, 1.1, -0.6), 1.1, "400 a01810 e04828"),
    _Sphere((0.1, 0.55, -2.1), 0.55, "063018 20905c 78d8a0"),
    _Sphere((1.1, 1.0, 3.2), 1.0, "606878 d0d0d8 fff"),
    _Sphere((-1.55, 0.36, -2.9), 0.36, "002 1030b0 4070f0"),
    _Sphere((6.0, 1.3, 9.0), 1.3, "000 181820 303040"),
    _Sphere((-6.4, 0.8, 7.0), 0.8, "420 c87010 f8b040"),
)


def _dot(first: Array, second: Array) -> Array:
    product: Array = (first * second).sum(axis=-1)
    return product


def _distance(sphere: _Sphere, starts: Array, rays: Array) -> Array:
    towards = np.array(sphere.centre) - starts
    along = _dot(towards, rays)
    inside = along**2 - _dot(towards, towards) + sphere.radius**2
    near = along - np.sqrt(np.maximum(inside, 0))
    return np.where((inside > 0) & (near > 1e-3), near, np.inf)


def _figure(across: Array, down: Array) -> Array:
    level: Array = _MARBLE[(down % 256).astype(int) % 256, (across % 256).astype(int) % 256]
    return level


def _board(points: Array, distances: Array) -> Array:
    x, z = points[:, 0] * 0.92 + points[:, 2] * 0.38, points[:, 2] * 0.92 - points[:, 0] * 0.38
    blur = np.clip(distances**2 / 900, 0.02, 1)
    checks = np.clip(np.sin(np.pi * x) * np.sin(np.pi * z) / blur, -1, 1)[:, None] / 2 + 0.5
    veins = 0.65 + (_figure(x * 60, z * 60) - 0.65) * (1 - blur) ** 6
    light = gradient(veins, "806020 d8b058 f8e098")
    colours: Array = light * checks + rgb("20202c") * (1 - checks)
    return colours


def _traced(starts: Array, rays: Array, bounces: int) -> Array:
    to_floor = np.where(rays[:, 1] < -1e-4, starts[:, 1] / np.maximum(-rays[:, 1], 1e-4), np.inf)
    distances = np.array([to_floor, *(_distance(each, starts, rays) for each in _SPHERES)])
    colours = gradient(np.abs(rays[:, 1]) ** 0.7 * 1.5, _SKY)
    hits = np.isfinite(distances.min(axis=0))
    which, far, rays = distances.argmin(axis=0)[hits], distances.min(axis=0)[hits], rays[hits]
    points = starts[hits] + rays * far[:, None]
    normals, paints = np.tile([0.0, 1.0, 0.0], (len(far), 1)), _board(points, far)
    for number, sphere in enumerate(_SPHERES, 1):
        on_it = which == number
        normals[on_it] = normal = (points[on_it] - sphere.centre) / sphere.radius
        paints[on_it] = gradient(_figure(normal[:, 0] * 70, normal[:, 1] * 70), sphere.rock)
    sunlit = np.all([np.isinf(_distance(each, points, _SUN)) for each in _SPHERES], axis=0)
    mirrored = rays - 2 * _dot(rays, normals)[:, None] * normals
    seen = paints * (0.24 + 0.8 * np.maximum(_dot(normals, _SUN), 0) * sunlit)[:, None]
    seen += (230 * np.maximum(_dot(mirrored, _SUN), 0) ** 60 * sunlit)[:, None]
    if bounces:
        polish = (0.16 + 0.5 * (1 + _dot(rays, normals)) ** 4)[:, None]
        seen += polish * (_traced(points, mirrored, bounces - 1) - 0.6 * seen)
    haze = (1 - np.exp(-((far / 42) ** 2)))[:, None]
    colours[hits] = seen + haze * (rgb("e89868") - seen)
    return colours


def spheres() -> Array:
    """Return each pixel's red, green and blue."""
    width, height = X68000.size
    x, y = coordinates((height, width))
    across, up = x / width - 0.5, (_HORIZON - y / height) * X68000.pixel_height
    rays = np.stack([across, up, np.full(x.shape, 0.85)], axis=-1).reshape(-1, 3)
    rays /= np.sqrt(_dot(rays, rays))[:, None]
    return _traced(np.tile(_EYE, (len(rays), 1)), rays, 1).reshape(height, width, 3)
