"""Which machine a screen gets, and how large it is shown there."""

import pytest

from ishido_retro.machines.catalogue import machine_fitting
from ishido_retro.ui.render.sizing import shown_size
from tests.machines.shapes import SHAPES


@pytest.mark.parametrize(
    ("screen", "name"),
    [
        ((128, 96), "lynx"),  # too small for any
        ((240, 240), "gameboy"),
        ((320, 240), "amiga"),
        ((480, 272), "genesis"),
        ((480, 320), "genesis"),  # the Macintosh has its shape, but would lose pixels
        ((640, 480), "fm-towns"),
        ((640, 360), "mac"),
        ((720, 720), "fm-towns"),
        ((800, 480), "fm-towns"),
        ((1024, 768), "fm-towns"),
        ((1280, 720), "fm-towns"),
        ((1280, 800), "fm-towns"),
        ((1366, 768), "fm-towns"),
        ((1920, 1080), "fm-towns"),
        ((3840, 2160), "fm-towns"),
        ((240, 320), "gameboy"),
        ((320, 480), "genesis"),
        ((480, 800), "genesis"),
        ((600, 1024), "mac"),
        ((720, 1280), "fm-towns"),
        ((1080, 1920), "fm-towns"),
    ],
    ids=str,
)
def test_a_kiosk_gets_the_finest_picture_that_its_screen_shows_whole(screen, name):
    assert machine_fitting(*screen, SHAPES.values()) == machine_fitting(*screen) == name


@pytest.mark.parametrize(
    ("screen", "rivals", "name"),
    [
        ((800, 600), ("amiga", "pc88"), "pc88"),  # more pixels
        ((800, 600), ("cga", "amiga"), "amiga"),  # as many, in more colours
        ((683, 512), ("pc98", "x68000"), "x68000"),
        ((640, 480), ("x68000", "pc98"), "pc98"),  # 512 rows would not all be seen
        ((640, 400), ("ega", "cga"), "cga"),  # nor 640 columns, at 4:3
    ],
)
def test_among_machines_of_one_shape(screen, rivals, name):
    assert machine_fitting(*screen, map(SHAPES.get, rivals)) == name


@pytest.mark.parametrize(
    ("name", "square_pixels", "limit", "size"),
    [
        ("gameboy", False, None, (480, 432)),
        ("lynx", False, (480, 320), (480, 306)),
        ("fds", False, None, (585, 480)),
        ("fds", True, None, (512, 480)),
        ("x68000", False, (1920, 1080), (683, 512)),
        ("x68000", True, (1920, 1080), (512, 512)),
        ("x68000", False, (640, 480), (640, 480)),
        ("x68000", True, (640, 480), (480, 480)),
        ("mac-ii", False, (480, 320), (427, 320)),
    ],
)
def test_the_size_of_a_picture(name, square_pixels, limit, size):
    assert shown_size(SHAPES[name], square_pixels, limit) == size


@pytest.mark.parametrize("machine", SHAPES.values(), ids=SHAPES)
def test_a_picture_keeps_its_shape_within_any_screen_and_loses_no_pixel_on_a_large_one(machine):
    across, down = machine.size
    for square_pixels, tall in ((False, machine.pixel_height), (True, 1)):
        for limit in ((1, 1), (320, 240), (480, 272), (333, 601), (640, 480), (1280, 720)):
            width, height = size = shown_size(machine, square_pixels, limit)
            assert 0 < width <= limit[0] and 0 < height <= limit[1]
            assert height == pytest.approx(width * down * tall / across, abs=1)
            assert shown_size(machine, square_pixels, size) == size
        assert width >= across and height >= down
