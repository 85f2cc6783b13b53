"""A board may stand 8 across and 12 down, and a square keeps its name."""

import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.rules.board_view import is_within
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.render import board_drawing, showcase
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.messages import Message, draw_message

CELL = (40, 37)
LEVEL = MACHINES["ega"].layout._replace(board=(14, 27), cell=CELL)
UPRIGHT = LEVEL._replace(upright=True)


def canvas_with(layout):
    machine = MACHINES["ega"]._replace(size=(640, 500), layout=layout)
    return canvas_for(Look(machine, art.stone_art(machine, "ishido"), "gems"))


def place(across, down):
    return Rect(14 + 40 * across, 27 + 37 * down, *CELL)


def test_a_square_keeps_its_name():
    corners = [square_index(name) for name in ("a1", "l1", "a8", "l8")]
    assert [*map(LEVEL.square, corners)] == [place(0, 0), place(11, 0), place(0, 7), place(11, 7)]
    assert [*map(UPRIGHT.square, corners)] == [place(0, 0), place(0, 11), place(7, 0), place(7, 11)]
    assert (LEVEL.squares, UPRIGHT.squares) == (Rect(14, 27, 480, 296), Rect(14, 27, 320, 444))
    assert set(map(UPRIGHT.square, range(96))) == {place(x, y) for x in range(8) for y in range(12)}


@pytest.mark.parametrize("layout", [LEVEL, UPRIGHT])
@pytest.mark.parametrize(("across", "down"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_an_arrow_leads_the_way_that_it_points_and_round_the_edge(layout, across, down):
    board = layout.squares
    for square in range(96):
        here, there = (
            layout.square(square),
            layout.square(layout.square_beside(square, across, down)),
        )
        assert there.x - board.x == (here.x - board.x + 40 * across) % board.w
        assert there.y - board.y == (here.y - board.y + 37 * down) % board.h


@pytest.mark.parametrize("layout", [LEVEL, UPRIGHT])
def test_the_boards_tiles_run_on_across_the_screen(layout):
    canvas = canvas_with(layout)
    canvas.look.scenery["furniture"] = canvas.look.chrome["stone-left"]  # its own is level
    board_drawing.draw_board(canvas)
    frame, tiles = canvas.picture(), art.bank("ega/board/gems").pictures
    for square, area in enumerate(canvas.squares):
        if area.y + area.h <= layout.status.y or area.y >= layout.status.bottom:
            tile = tiles["within" if is_within(square) else "beyond"]
            part = tile.crop((area.x - 14) % tile.width, (area.y - 27) % tile.height, *CELL)
            assert frame.crop(*area) == part, SQUARE_NAMES[square]


@pytest.mark.parametrize("layout", [LEVEL, UPRIGHT])
def test_all_stones_lie_six_by_six_and_leave_room_beside_them(layout):
    canvas, drawn = canvas_with(layout), {}
    canvas.stone = lambda stone, x, y: drawn.update({stone: Rect(x, y, *CELL)})
    showcase.draw_all_stones(canvas)
    assert drawn == {6 * row + at: place(at, row + 1) for row in range(6) for at in range(6)}
    assert showcase.beside_all_stones(canvas).x == place(5, 0).right + 1


@pytest.mark.parametrize("layout", [LEVEL, UPRIGHT])
def test_a_banner_keeps_to_the_board_and_off_its_square(layout):
    canvas, board = canvas_with(layout._replace(messages=())), layout.squares
    for square, area in enumerate(canvas.squares):
        message = Message("A message long enough to be wrapped. " * 2, (square,))
        banner = draw_message(canvas, message, ())
        assert board.holds(banner[:2]) and board.holds((banner.right - 1, banner.bottom - 1))
        assert not banner.meets(area), SQUARE_NAMES[square]


def test_the_squares_under_an_area_are_those_that_it_meets(display):
    layout = MACHINES[display].layout
    for area in (layout.square(17), layout.square(0).inset(-9, -9), Rect(50, 41, 33, 900)):
        met = {square for square in range(96) if layout.square(square).meets(area)}
        assert layout.squares_under(area) == met
