"""Stones set out to be looked at, and not played."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.rules.board_view import STONE_KINDS
from ishido_retro.ui.render.board_drawing import draw_board
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import room


def draw_all_stones(canvas: Canvas) -> None:
    """On the left of the board, so that some lie on the Beyond."""
    draw_board(canvas)
    for stone in range(STONE_KINDS):
        colour, symbol = divmod(stone, 6)
        canvas.stone(stone, *canvas.squares[canvas.layout.square_at(symbol, colour + 1)][:2])


def draw_stones_along_the_top(canvas: Canvas) -> None:
    """Draw all the stones, so that any one line of them has every colour and symbol."""
    draw_board(canvas)
    for place in range(STONE_KINDS):
        down, across = divmod(place, canvas.layout.board_shape[0])
        canvas.stone(_mixed(place), *canvas.squares[canvas.layout.square_at(across, down)][:2])


def _mixed(place: int) -> int:
    colour, symbol = place % 6, (place + place // 6) % 6
    return colour * 6 + symbol


def beside_all_stones(canvas: Canvas) -> Rect:
    """The room that `draw_all_stones` leaves for a window."""
    first_free = canvas.squares[canvas.layout.square_at(6, 0)]
    return room(canvas).after(canvas.snap(first_free.x + 1, 0)[0])


def draw_frieze(canvas: Canvas, area: Rect) -> None:
    """A row of stones of every colour and symbol."""
    width, height = canvas.layout.cell
    count = (area.w - canvas.stone_slack[0]) // width
    x, _, _, _ = canvas.centred_stones(count * width, height, area)
    _, y, _, _ = canvas.centred(count * width, height, area)
    for place in range(count):
        canvas.stone(_mixed(place), x + place * width, y)
