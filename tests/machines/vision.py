"""What the eye makes of a colour, with ordinary sight or with one kind of cone missing."""

from functools import cache

import numpy as np

from ishido_retro.graphics.pictures import CLEAR

# In linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "ordinary": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
_SRGB = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_TO_XYZ = _SRGB / _SRGB.sum(axis=1, keepdims=True)  # as shares of white's
PLAINLY_DIFFERENT = 20  # in CIELAB, where about 2 is just noticeable


@cache
def in_lab(palette, sight):
    levels = np.array([list(colour.to_bytes(3)) for colour in palette]) / 255
    linear = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    xyz = np.clip(linear @ np.transpose(SIGHTS[sight]), 0, 1) @ _TO_XYZ.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=1)


@cache
def contrasts(palette, sight="ordinary"):
    """For each two pixel values, whether they look plainly different."""
    lab = in_lab(palette, sight)
    table = ~np.eye(CLEAR + 1, dtype=bool)
    table[: len(lab), : len(lab)] = np.linalg.norm(lab[:, None] - lab, axis=2) >= PLAINLY_DIFFERENT
    return table


def pixels(picture):
    return np.frombuffer(picture.pixels, np.uint8)


def as_seen(picture, palette):
    """Each pixel in CIELAB, as rows."""
    return in_lab(palette, "ordinary")[pixels(picture)].reshape(picture.height, picture.width, 3)


def _mean_of_fours(values):
    pairs = values[..., 1:, :] + values[..., :-1, :]
    return (pairs[..., 1:] + pairs[..., :-1]) / 4


def at_a_glance(rows, palette):
    """The colour of each two by two pixels, run together as a dither's are, and their roughness.

    It takes one picture's rows or a stack of pictures, and answers with an array for each measure.
    """
    seen = [channel.take(rows) for channel in in_lab(palette, "ordinary").T.astype(np.float32)]
    means = list(map(_mean_of_fours, seen))
    variance = _mean_of_fours(seen[0] ** 2) - means[0] ** 2
    return *means, np.sqrt(abs(variance))


def busyness(seen):
    """The mean step in lightness from a pixel to the next: 0 if flat, 100 at the harshest."""
    return np.mean([np.abs(np.diff(seen[..., 0], axis=axis)).mean() for axis in (0, 1)])
