"""Draws the table that a game is played on: board, stones, touchstone, pouch and messages."""

from functools import lru_cache

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import MenuStyle
from ishido_retro.play.board_view import POUCH_SIZE, SQUARES, STONE_KINDS, is_within
from ishido_retro.play.game import Game
from ishido_retro.ui.render import legend, prose
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import CENTRE, Canvas, canvas_for
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import room, window_margin


@lru_cache(maxsize=4)
def _laid_out(look: Look, with_board: bool) -> Bitmap:
    canvas = canvas_for(look)
    canvas.tile(look.board["backdrop"], canvas.machine.area)
    if with_board:
        width, height = canvas.layout.cell
        for square in range(SQUARES):
            tiles = look.board["within" if is_within(square) else "beyond"]
            across, down = canvas.layout.place_of(square)
            part = Rect(across * width % tiles.width, down * height % tiles.height, width, height)
            canvas.tile(tiles, canvas.squares[square], part)
        canvas.paste(look.table["furniture"], 0, 0)
        for area, name in canvas.layout.captions:
            canvas.fill(area, canvas.theme.title_paper)
            canvas.label(area, name, canvas.theme.title_ink, CENTRE, look.heading)
        legend.draw_needs(canvas)
        canvas.fill(canvas.layout.status, canvas.theme.bar_paper)
        if canvas.style.menus is MenuStyle.PULL_DOWN:
            canvas.fill(canvas.layout.menus, canvas.theme.bar_paper)
    return Bitmap(canvas.image, *canvas.machine.size, solid=True, clashes=())


def draw_backdrop(canvas: Canvas) -> None:
    canvas.paste(_laid_out(canvas.look, with_board=False), 0, 0)


def draw_board(canvas: Canvas) -> None:
    canvas.paste(_laid_out(canvas.look, with_board=True), 0, 0)


def draw_stones(canvas: Canvas, game: Game) -> None:
    layout, board = canvas.layout, game.board
    for square, stone in board.stones.items():
        canvas.stone(stone, *canvas.squares[square][:2])
    if board.last_square is not None:
        mark(canvas, "last", board.last_square)
    if board.held is not None:
        canvas.stone(board.held, *layout.touchstone)
    pouch, pebble = layout.pouch, canvas.look.chrome["stone-left"]
    full_rows, left_over = divmod(game.left, pouch.columns)
    (x, y), (across, down) = pouch.first_mark, pouch.pitch
    bottom = y + POUCH_SIZE // pouch.columns * down
    top = bottom - full_rows * down  # it empties from the top, as a bag does
    canvas.tile(pebble, Rect(x, top, pouch.columns * across, bottom - top))
    canvas.tile(pebble, Rect(x, top - down, left_over * across, down))


def draw_held_stone(canvas: Canvas, stone: int, square: int) -> None:
    """The stone that rides on the cursor."""
    canvas.sprite(canvas.look.stones[stone], *canvas.squares[square][:2])


def draw_all_stones(canvas: Canvas) -> None:
    """On the left of the board, so that some lie on the Beyond."""
    draw_board(canvas)
    for stone in range(STONE_KINDS):
        colour, symbol = divmod(stone, 6)
        canvas.stone(stone, *canvas.squares[canvas.layout.square_at(symbol, colour + 1)][:2])


def beside_all_stones(canvas: Canvas) -> Rect:
    """The room that `draw_all_stones` leaves for a window."""
    first_free = canvas.squares[canvas.layout.square_at(6, 0)]
    return room(canvas).after(first_free.x + canvas.grid[0])


def mark(canvas: Canvas, name: str, square: int) -> None:
    canvas.sprite(canvas.look.chrome[name], *canvas.squares[square][:2])


def draw_heading(canvas: Canvas, text: str) -> None:
    """In place of the menus, where there is a bar for them."""
    if canvas.style.menus is MenuStyle.PULL_DOWN:
        canvas.label(canvas.layout.menus, text, canvas.theme.bar_ink, CENTRE, canvas.look.heading)


def draw_status(canvas: Canvas, text: str) -> bool:
    """False if it is too long for the status line, or has a stone in it."""
    status = canvas.layout.status
    lines = prose.wrap(canvas, text, status.w - 2)
    if prose.height_of(lines) > status.h or "[" in text:
        return False
    canvas.fill(status, canvas.theme.bar_paper)
    area = canvas.centred(status.w, prose.height_of(lines), status)
    prose.write(canvas, area, lines, CENTRE, canvas.theme.bar_ink)
    return True


def draw_banner(canvas: Canvas, text: str, clear_of: int = 0, above: int | None = None) -> Rect:
    """Text over the edge of the board that is farther from a square."""
    board, (margin_x, margin_y) = canvas.layout.squares, window_margin(canvas, titled=False)
    if above is not None:
        board = board._replace(h=min(board.h, above - board.y))
    lines = prose.wrap(canvas, text, board.w - margin_x)
    height = prose.height_of(lines) + margin_y
    area = canvas.centred(max(line.width for line in lines) + margin_x, height, board)
    in_top_half = canvas.squares[clear_of].y < board.y + board.h // 2
    area = area._replace(y=board.bottom - height if in_top_half else board.y)
    prose.write(canvas, canvas.panel(area).inset(*canvas.metrics.pad), lines, CENTRE)
    return area
