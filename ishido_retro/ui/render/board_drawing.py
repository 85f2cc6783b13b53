"""Draws what a game is played with: board, stones, touchstone, pouch and marks."""

from functools import lru_cache

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.machines.style import HeldStyle, ScoreboardStyle
from ishido_retro.play.rules.board_view import POUCH_SIZE, SQUARES, is_within
from ishido_retro.play.rules.game import Game
from ishido_retro.ui.render import legend
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import CENTRE, Canvas, canvas_for
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import has_a_top_bar

_ROOMY_SQUARE = 28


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
        canvas.paste(look.scenery["furniture"], 0, 0)
        for area, name in canvas.layout.captions:
            canvas.fill(area, canvas.theme.title_paper)
            canvas.label(area, tr(name), canvas.theme.title_ink, CENTRE, look.heading)
        legend.draw_needs(canvas)
        if canvas.style.scoreboard is not ScoreboardStyle.SLIM:
            canvas.fill(canvas.layout.status, canvas.theme.bar_paper)
        if has_a_top_bar(canvas):
            canvas.fill(canvas.layout.menus, canvas.theme.bar_paper)
    return Bitmap(canvas.image, *canvas.machine.size, solid=True, clashes=())


def draw_backdrop(canvas: Canvas) -> None:
    canvas.paste(_laid_out(canvas.look, with_board=False), 0, 0)


def draw_board(canvas: Canvas) -> None:
    canvas.paste(_laid_out(canvas.look, with_board=True), 0, 0)


def draw_stones(canvas: Canvas, game: Game, on_touchstone: bool = True) -> None:
    layout, board = canvas.layout, game.board
    for square, stone in board.stones.items():
        canvas.stone(stone, *canvas.squares[square][:2])
    four_ways = board.four_ways
    for square in four_ways:
        mark(canvas, "made", square)
    if board.last_square is not None and board.last_square not in four_ways:
        mark(canvas, "last", board.last_square)
    if board.held is not None and on_touchstone:
        canvas.stone(board.held, *layout.touchstone)
    pouch, pebble = layout.pouch, canvas.look.chrome["stone-left"]
    full_rows, left_over = divmod(game.left, pouch.columns)
    (x, y), (across, down) = pouch.first_mark, pouch.pitch
    bottom = y + POUCH_SIZE // pouch.columns * down
    top = bottom - full_rows * down  # it empties from the top, as a bag does
    canvas.tile(pebble, Rect(x, top, pouch.columns * across, bottom - top))
    canvas.tile(pebble, Rect(x, top - down, left_over * across, down))


def draw_held_stone(canvas: Canvas, stone: int, square: int) -> None:
    """Draw the stone that rides on the cursor."""
    x, y, width, height = canvas.squares[square]
    if canvas.style.held is HeldStyle.GHOSTED:
        canvas.sprite(canvas.look.stones[stone], x, y)
        mark(canvas, "shadow", square)
        mark(canvas, "cursor", square)
        return
    mark(canvas, "shadow", square)
    mark(canvas, "cursor", square)
    across, up = width // 6, height // 4
    # At the screen's edge it is lifted the other way, so as to stay whole.
    x, y = x - across if x >= across else x + across, y - up if y >= up else y + up
    canvas.sprite(canvas.look.stones[stone], x, y)


def draw_travelling_stone(canvas: Canvas, stone: int, square: int, share: float) -> None:
    """Draw a stone so far on its way from the touchstone."""
    (from_x, from_y), (x, y, _, _) = canvas.layout.touchstone, canvas.squares[square]
    to_go = (1 - share) ** 2  # it slows as it lands
    across, down = round((from_x - x) * to_go), round((from_y - y) * to_go)
    canvas.sprite(canvas.look.stones[stone], x + across, y + down)


def has_room_for_awaited_stones(canvas: Canvas) -> bool:
    """Tell whether a site can show part of a stone without seeming to hold one."""
    return min(canvas.layout.cell) >= _ROOMY_SQUARE


def draw_site(canvas: Canvas, square: int, awaited: int | None) -> None:
    """Mark a site, with the middle of the stone that it waits for if one is given."""
    area, (width, height) = canvas.squares[square], canvas.layout.cell
    mark_at(canvas, "site", area)
    if awaited is not None:
        across, down = canvas.snap(width // 5, height // 5)
        middle = Rect(0, 0, width, height).inset(across, down)
        canvas.tile(canvas.look.stones[awaited], area.inset(across, down), middle)
        if marks := canvas.look.colour_marks:
            corner = marks.area._replace(x=area.x + marks.area.x, y=area.y + marks.area.y)
            canvas.tile(canvas.look.stones[awaited], corner, marks.area)


def mark(canvas: Canvas, name: str, square: int) -> None:
    """Draw a mark on a square. Only the cursor is a sprite, as a console has few."""
    draw = canvas.sprite if name == "cursor" else canvas.paste
    draw(canvas.look.chrome[name], *canvas.squares[square][:2])


def mark_at(canvas: Canvas, name: str, area: Rect) -> None:
    canvas.paste(canvas.look.chrome[name], area.x, area.y)
