"""Counts flashes as WCAG does: a rise and a fall of a tenth in a part of the screen's light."""

import numpy as np

_PARTS = 6  # across and down
_LEAST_CHANGE = 0.1


def _light_of(palette):
    channels = np.array([list(colour.to_bytes(3)) for colour in palette]) / 255
    return channels**2.2 @ (0.2126, 0.7152, 0.0722)


def light_by_part(frame, palette):
    pixels = np.frombuffer(frame.pixels, np.uint8).reshape(frame.height, frame.width)
    down, across = frame.height // _PARTS, frame.width // _PARTS
    light = _light_of(palette)[pixels[: down * _PARTS, : across * _PARTS]]
    return light.reshape(_PARTS, down, _PARTS, across).mean(axis=(1, 3)).ravel()


def _turns(levels):
    """The frames at which the light has gone far enough the other way."""
    low = high = levels[0]
    is_rising = None
    for at, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        rose, fell = level - low >= _LEAST_CHANGE, high - level >= _LEAST_CHANGE
        if (rose and is_rising is not True) or (fell and is_rising is not False):
            is_rising, low, high = not fell or (rose and not is_rising), level, level
            yield at


def most_flashes_a_second(lights, frame_ms):
    """`lights` has each frame's `light_by_part`."""
    most = 0
    for levels in np.array(lights).T:
        turns = np.array(list(_turns(levels))) * frame_ms
        most = max([most, *(np.sum((turns >= at) & (turns < at + 1000)) for at in turns)])
    return most / 2
