"""What the window shows where a frame's rows do not divide into its own."""

import numpy as np
import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.ui.render.scaler import Scaler, with_blends

PALETTE = tuple(0x020406 * index & 0xFEFEFE for index in range(250))
# Two rows into three: the middle one straddles them.
SIZE, AREA, WINDOW_WIDTH = (2, 2), Rect(1, 1, 4, 3), 6


def shown(scaler, window, pixels, palette):
    scaler.show(Picture(*SIZE, bytes(pixels)), palette, memoryview(window))
    whole = np.array(window).reshape(5, WINDOW_WIDTH)
    assert whole.sum() == whole[1:4, 1:5].sum(), "nothing is drawn outside the area"
    return np.array(with_blends(palette))[whole[1:4, 1:5]].tolist()


@pytest.fixture
def show():
    scaler, window = Scaler(SIZE, AREA, WINDOW_WIDTH), bytearray(5 * WINDOW_WIDTH)
    return lambda pixels, count: shown(scaler, window, pixels, PALETTE[:count])


def test_a_seam_is_the_mean_of_any_two_of_sixteen_colours(show):
    for upper in range(16):
        for lower in range(16):
            above, below, right = PALETTE[upper], PALETTE[lower], [PALETTE[9]] * 2
            rows = [[colour] * 2 + right for colour in (above, (above + below) // 2, below)]
            assert show([upper, 9, lower, 9], 16) == rows


@pytest.mark.parametrize("count", [17, 32, 250])
def test_with_more_colours_a_seam_takes_both_in_turn(show, count):
    last = count - 1
    rows = [[last, last, 16, 16], [last, 3, 16, last], [3, 3, last, last]]
    assert show([last, 16, 3, last], count) == np.array(PALETTE)[rows].tolist()
    assert len(with_blends(PALETTE[:count])) <= 255, "the web's Pyxel has 255 colours"


def test_seams_are_made_afresh_when_the_palette_grows(show):
    show([1, 1, 3, 3], 16)
    assert show([1, 1, 3, 3], 250)[1] == [PALETTE[1], PALETTE[3]] * 2


def test_the_mouse_is_measured_from_the_corner_of_the_picture():
    scaler = Scaler((10, 10), Rect(7, 30, 20, 40), 50)
    points = ((6, 29), (7, 30), (8, 33), (9, 34), (26, 69))
    assert [scaler.to_frame(*point) for point in points] == [
        (-1, -1),
        (0, 0),
        (0, 0),
        (1, 1),
        (9, 9),
    ]
