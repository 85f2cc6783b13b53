"""The canvas knows a sprite from the background."""

import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.layers import Sprite
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.render import board_drawing, showcase
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.layered_canvas import LayeredCanvas
from ishido_retro.ui.render.look import Look

MACHINE = MACHINES["gameboy"]
LOOK = Look(MACHINE, art.stone_art(MACHINE, "pocket"), "pocket")
CHROME = art.bank("gameboy/chrome").pictures


@pytest.fixture
def canvas():
    return LayeredCanvas(LOOK)


def spark(canvas, area, colour):
    canvas.sprite(Bitmap.of(Picture.blank(area.w, area.h, colour), LOOK.machine), area.x, area.y)


def test_the_cursor_the_held_stone_and_sparks_leave_the_background_alone(canvas):
    bare, whole = Canvas(LOOK), Canvas(LOOK)
    for each in (canvas, bare, whole):
        showcase.draw_all_stones(each)
    board_drawing.mark(bare, "shadow", 13)
    for each in (canvas, whole):
        board_drawing.draw_held_stone(each, 7, 13)
        spark(each, Rect(5, 6, 2, 1), 3)
    background, sprites = canvas.layers()
    assert background == bare.picture() != whole.picture() == canvas.picture()
    assert sprites == (
        Sprite(CHROME["cursor"], 12, 16),
        Sprite(LOOK.stone_pictures[7], 10, 12),
        Sprite(Picture(2, 1, b"\3\3"), 5, 6),
    )


def test_a_window_hides_the_sprites_beneath_it(canvas):
    for x in (0, 10):
        spark(canvas, Rect(x, 0, 3, 1), 2)
    canvas.fill(Rect(2, 0, 20, 5), 2)
    assert canvas.layers().sprites == (Sprite(Picture(3, 1, bytes([2, 2, CLEAR])), 0, 0),)
    assert list(canvas.layers().background.pixels[:4]) == [0, 0, 2, 2]


def test_only_what_is_on_the_screen_counts(canvas):
    for x, y in ((-2, -1), (159, 142), (160, 0), (0, -3)):
        spark(canvas, Rect(x, y, 3, 3), 1)
    part = Picture.blank(1, 2, 1)
    assert canvas.layers().sprites == (Sprite(part, 0, 0), Sprite(part, 159, 142))


def test_a_new_frame_starts_with_no_sprites_and_nothing_to_click(canvas):
    board_drawing.mark(canvas, "hint", 0)
    canvas.hot(MACHINE.area, print)
    canvas.begin_frame()
    assert (canvas.layers().sprites, canvas.hotspots) == ((), [])


def test_the_pointer_joins_the_sprites_of_the_frame_beneath_it(canvas):
    board_drawing.draw_board(canvas)
    board_drawing.mark(canvas, "hint", 0)
    beneath, layered, plain = canvas.layers(), LayeredCanvas(LOOK), Canvas(LOOK)
    for x in (30, 40):
        for other in (layered, plain):
            other.cover_with(canvas)
            other.sprite(LOOK.chrome["pointer"], x, 9)
    pointer = Sprite(CHROME["pointer"], 40, 9)
    assert layered.layers() == (beneath.background, (*beneath.sprites, pointer))
    assert (canvas.layers(), plain.picture()) == (beneath, layered.picture())
