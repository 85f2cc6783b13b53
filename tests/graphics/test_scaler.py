"""What the window shows where a frame's rows and columns do not divide into its own."""

from random import Random

import numpy as np
import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.ui.render.changes import changed_areas
from ishido_retro.ui.render.scaler import Scaler

GREYS = tuple(0x101010 * level for level in range(16))
# Black and white, then ramps of red, green, blue and grey.
RAMPS = (
    0,
    0xFEFEFE,
    *(4 * step * hue for hue in (1 << 16, 1 << 8, 1, 0x10101) for step in range(1, 63)),
)
MARGIN = 3
STRETCHES = [
    ((64, 35), (64, 48)),  # tall pixels
    ((64, 60), (160, 120)),  # wide ones
    ((128, 128), (171, 128)),  # no pattern repeats
    ((128, 128), (160, 120)),  # more columns and fewer rows
    ((160, 120), (107, 80)),
    ((160, 102), (480, 306)),
    ((160, 144), (8, 7)),
    ((160, 144), (1, 1)),
]


class Pane:
    """A window with a margin round the picture."""

    def __init__(self, frame_size, size):
        self.width, height = (side + 2 * MARGIN for side in size)
        self.pixels = bytearray(self.width * height)
        self.scaler = Scaler(frame_size, Rect(MARGIN, MARGIN, *size), self.width)

    def show(self, frame, palette):
        self.scaler.show(frame, palette, memoryview(self.pixels))
        whole = np.array(self.pixels).reshape(-1, self.width)
        inside = whole[MARGIN:-MARGIN, MARGIN:-MARGIN]
        assert whole.sum() == inside.sum(), "nothing is drawn outside the area"
        colours = self.scaler.colours_for(palette)
        assert 16 <= len(colours) <= 255, "Pyxel's overlays use 16, and the web's Pyxel has 255"
        return np.array(colours)[inside]


def one_over_another(upper, lower, palette):
    return Pane((1, 2), (1, 3)).show(Picture(1, 2, bytes([upper, lower])), palette).ravel().tolist()


def test_a_seam_is_the_mean_of_any_two_of_sixteen_colours():
    for upper, above in enumerate(GREYS):
        for lower, below in enumerate(GREYS):
            assert one_over_another(upper, lower, GREYS) == [above, (above + below) // 2, below]


def test_a_seam_between_columns_is_their_mean():
    shown = Pane((2, 1), (3, 1)).show(Picture(2, 1, b"\0\1"), (0, 0xFE0000))
    assert shown.tolist() == [[0, 0x7F0000, 0xFE0000]]


def test_where_seams_cross_black_and_white_take_on_no_other_colour():
    frame = Picture(2, 2, bytes([1, 1, 0, 0]))
    shown = Pane((2, 2), (3, 3)).show(frame, (0, 0xFEFEFE, 0xFE5454))
    assert shown.tolist() == [[grey] * 3 for grey in (0xFEFEFE, 0x7F7F7F, 0)]


@pytest.mark.parametrize("count", [17, 32, 250])
def test_with_more_colours_a_sharp_edge_is_blended_and_a_plain_area_is_kept(count):
    palette = (*RAMPS[:2], *RAMPS[2 - count :])
    seam = one_over_another(0, 1, palette)[1]
    assert max(abs(channel - 0x7F) for channel in seam.to_bytes(3)) <= 4
    for colour in range(count):
        assert one_over_another(colour, colour, palette) == [palette[colour]] * 3


def test_in_250_colours_the_steps_of_a_ramp_are_not_blended():
    for step in range(2, 63):
        assert one_over_another(step, step + 1, RAMPS)[1] == RAMPS[step]


def test_in_250_colours_no_seam_strays_far_from_the_two_that_it_lies_between():
    pairs = np.array([(upper, lower) for upper in range(250) for lower in range(250)], np.uint8)
    frame = Picture(len(pairs), 2, pairs.T.tobytes())
    shown = Pane(frame.size, (frame.width, 3)).show(frame, RAMPS)
    above, seam, below = (shown[..., None] >> (0, 8, 16)) & 255
    assert np.maximum(seam - np.maximum(above, below), np.minimum(above, below) - seam).max() < 90


def test_seams_are_made_afresh_when_the_palette_changes():
    pane, frame = Pane((1, 2), (1, 3)), Picture(1, 2, b"\0\1")
    pane.show(frame, GREYS)
    assert pane.show(frame, (0, 0xFE))[1] == 0x7F


@pytest.mark.sweep
@pytest.mark.parametrize("palette", [GREYS, RAMPS], ids=len)
@pytest.mark.parametrize(("frame_size", "size"), STRETCHES, ids=str)
def test_copying_only_what_changed_gives_the_same_picture(frame_size, size, palette):
    chance, pane, frame = Random(1), Pane(frame_size, size), Picture.blank(*frame_size, 0)
    for _ in range(60):
        for _ in range(chance.randint(1, 3)):
            x, y = map(chance.randrange, frame_size)
            w, h = (
                chance.choice((1, chance.randint(1, room)))
                for room in (frame.width - x, frame.height - y)
            )
            noise = bytes(chance.choices(range(len(palette)), k=w * h))
            frame = frame.pasted(Picture(w, h, noise), x, y)
        assert (pane.show(frame, palette) == Pane(frame_size, size).show(frame, palette)).all()


@pytest.mark.sweep
@pytest.mark.parametrize(("frame_size", "size"), STRETCHES[:6], ids=str)
def test_every_thin_stroke_is_seen_and_under_the_pointer(frame_size, size):
    pane, blank = Pane(frame_size, size), Picture.blank(*frame_size, 0)
    for axis, stroke in enumerate(((1, blank.height), (blank.width, 1))):
        for at in range(frame_size[axis]):
            frame = blank.pasted(Picture.blank(*stroke, 1), *((at, 0), (0, at))[axis])
            shown = pane.show(frame, RAMPS[:2]).max(axis)
            assert shown.any()
            pointed = [
                pane.scaler.to_frame(MARGIN + i, MARGIN + i)[axis] for i in range(size[axis])
            ]
            assert all(shown[np.array(pointed) == at])
            assert all(np.array(pointed)[shown == RAMPS[1]] == at)


def test_two_small_changes_far_apart_are_two_small_areas():
    before, dot = Picture.blank(512, 512, 0), Picture.blank(2, 2, 1)
    after = before.pasted(dot, 40, 10).pasted(dot, 510, 400)
    areas = changed_areas(before.rows(), after.rows())
    assert list(areas) == [Rect(32, 10, 16, 2), Rect(496, 400, 16, 2)]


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
