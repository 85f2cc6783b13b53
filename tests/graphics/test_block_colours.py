"""Where a stone fills a block of the screen, it has black, white and one colour more."""

import pytest
from PIL import Image

from ishido_retro.graphics.colour_models import BlockColours
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.graphics.sheets import import_sheet
from ishido_retro.machines.catalogue import MACHINES
from tests.graphics.test_drawing import canvas_of

MACHINE = next(each for each in MACHINES.values() if isinstance(each.colours, BlockColours))
COLOURS = MACHINE.colours
ONE, OTHER, *_ = COLOURS.mixable_slots


def row_of(*pixels):
    return Picture.of_rows([bytes(pixels)])


def test_a_stone_keeps_black_white_and_its_commonest_colour():
    neutral = [BLACK, WHITE] * 3
    shown = COLOURS.without_clashes(row_of(ONE, OTHER, OTHER, *neutral))
    assert shown == row_of(OTHER, OTHER, OTHER, *neutral)


@pytest.mark.parametrize("colour", [ONE, WHITE])
def test_no_board_shows_round_a_stone(colour):
    assert COLOURS.without_clashes(row_of(CLEAR, CLEAR, colour)) == row_of(BLACK, BLACK, colour)


def test_painting_in_another_colour_changes_the_one_that_a_stone_had():
    painted = COLOURS.painted(row_of(ONE, WHITE, BLACK, CLEAR, BLACK), {(4, 0)}, OTHER)
    assert painted == row_of(OTHER, WHITE, BLACK, CLEAR, OTHER)


@pytest.mark.parametrize("paint", [BLACK, WHITE, CLEAR])
def test_painting_in_no_colour_changes_only_what_is_painted(paint):
    assert COLOURS.painted(row_of(ONE, ONE), {(1, 0)}, paint) == row_of(ONE, paint)


def test_a_sheets_stone_of_two_colours_keeps_one_and_is_counted(tmp_path):
    (width, height), (rare, common) = MACHINE.stone_size, COLOURS.offered[20:22]
    sheet = Image.new("RGB", (6 * width, 6 * height), f"#{common:06x}")
    sheet.paste(f"#{rare:06x}", (width - 2, 0, 2 * width, height))  # and all of the second stone
    sheet.save(tmp_path / "sheet.png")
    art, remarks = import_sheet(MACHINE, tmp_path / "sheet.png")
    shown = [{art.palette[pixel] for pixel in art.stone(stone).pixels} for stone in (0, 1)]
    assert shown == [{common}, {rare}]
    assert remarks[0].split()[0] == "1"


@pytest.mark.parametrize(
    ("within", "corner"),
    [
        pytest.param(Rect(16, 32, 64, 48), (32, 48), id="the middle is on a block"),
        pytest.param(Rect(16, 32, 80, 64), (32, 48), id="back to a block"),
        pytest.param(Rect(8, 32, 40, 32), (16, 32), id="not out at the left"),
        pytest.param(Rect(16, 24, 48, 24), (16, 32), id="not out at the top"),
        pytest.param(Rect(32, 32, 16, 8), (16, 16), id="too large to keep in"),
    ],
)
def test_stones_are_centred_on_whole_blocks(within, corner):
    assert canvas_of(MACHINE.name).centred_stones(32, 16, within) == Rect(*corner, 32, 16)


def test_with_no_grid_stones_are_centred_to_the_pixel():
    name = next(name for name, each in MACHINES.items() if each.colours.stone_grid == (1, 1))
    assert canvas_of(name).centred_stones(32, 16, Rect(3, 5, 40, 20)) == Rect(7, 7, 32, 16)
