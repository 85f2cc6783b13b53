"""Letters and numbers on and beside the squares."""

from collections.abc import Iterable

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.rules.board_view import COLUMNS, SQUARES
from ishido_retro.ui.render.canvas import CENTRE, Canvas


def draw_digit(canvas: Canvas, digit: int, area: Rect) -> None:
    """Draw one of the rulers' numbers, in the bottom left corner."""
    tags = canvas.look.chrome["rulers"]
    width = tags.width // (COLUMNS + SQUARES // COLUMNS)
    corner = Rect(area.x, area.bottom - tags.height, width, tags.height)
    canvas.tile(tags, corner, Rect((COLUMNS + digit - 1) * width, 0, width, tags.height))


def draw_tag(canvas: Canvas, square: int, text: str) -> None:
    """Write a few characters on the top edge of a square."""
    font, stone, board = canvas.look.text, canvas.squares[square], canvas.layout.squares
    width = font.width(text) + canvas.snap(4, 0)[0]
    x = min(max(board.x, stone.x + (stone.w - width) // 2), board.right - width)
    tag = Rect(*canvas.snap(x, max(board.y, stone.y - font.height * 2 // 3)), width, font.height)
    canvas.fill(tag, canvas.theme.chosen_paper)
    canvas.label(tag, text, canvas.theme.chosen_ink, CENTRE)


def draw_rulers(canvas: Canvas, clear_of: Iterable[int]) -> None:
    """Draw the board's letters and numbers, for as long as a square is being named.

    Where they have to lie on the squares, they keep off those that are in use.
    """
    in_use = [canvas.squares[square] for square in clear_of]
    tags, layout = canvas.look.chrome["rulers"], canvas.layout
    letters, numbers = range(COLUMNS), range(0, SQUARES, COLUMNS)
    size = tags.width // (len(letters) + len(numbers)), tags.height
    for index, square in enumerate((*letters, *numbers)):
        area = canvas.centred(*size, canvas.squares[square])
        runs_across = (index < len(letters)) != layout.upright
        area = (
            area._replace(y=layout.rulers[1]) if runs_across else area._replace(x=layout.rulers[0])
        )
        if not any(
            each.holds(area[:2]) and each.holds((area.right - 1, area.bottom - 1))
            for each in in_use
        ):
            canvas.tile(tags, area, Rect(index * size[0], 0, *size))
