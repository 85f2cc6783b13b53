"""Two games side by side. Each stone shows only its middle, where its symbol is."""

from collections.abc import Sequence
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.play.rules.board_view import SQUARES, is_within
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.ui.render.board_drawing import draw_backdrop
from ishido_retro.ui.render.canvas import RIGHT, Canvas
from ishido_retro.ui.render.scoreboard import Pace

_ACROSS, _DOWN = 12, 8
_NARROWEST = 20  # pixels, for a square whose symbol can still be told
_LINES_BELOW = 3


class Shown(NamedTuple):
    pace: Pace
    game: Game
    square: int | None  # where the stone in hand is about to go


def _cell(canvas: Canvas) -> Point:
    width, height = canvas.layout.cell
    narrow = (canvas.machine.size[0] - 8) // (2 * _ACROSS)
    return narrow, height * narrow // width + height // 12


def have_room(canvas: Canvas) -> bool:
    """Tell whether two boards fit. A finger's buttons would cover one, as would colour cells."""
    return _cell(canvas)[0] >= _NARROWEST and canvas.grid == (1, 1) and not canvas.finger[1]


def draw(canvas: Canvas, boards: Sequence[Shown], scoring: Scoring) -> Rect:
    """Draw both boards under their scores, and return a place for words below them."""
    draw_backdrop(canvas)
    canvas.fill(canvas.layout.menus, canvas.theme.bar_paper)
    (width, height), screen = _cell(canvas), canvas.machine.area.below(canvas.layout.menus.bottom)
    head = canvas.look.heading.height + 6
    foot = _LINES_BELOW * canvas.look.text.height + 2 * canvas.metrics.border[1]
    gap = (screen.h - head - _DOWN * height - foot) // 3
    for at, shown in enumerate(boards):
        half = Rect(at * screen.w // 2, screen.y + gap, screen.w // 2, head + _DOWN * height)
        area = canvas.centred(_ACROSS * width, half.h, half)
        _draw_score(canvas, area.band(0, head), shown.pace, scoring)
        _draw_board(canvas, area.below(head), shown)
    return Rect(screen.w // 16, screen.bottom - gap - foot, screen.w * 7 // 8, foot)


def _draw_score(canvas: Canvas, band: Rect, pace: Pace, scoring: Scoring) -> None:
    theme, font = canvas.theme, canvas.look.heading
    canvas.fill(band, theme.chosen_paper)
    band = band.inset(4, 0)
    canvas.label(band, pace.name, theme.chosen_ink, font=font)
    canvas.label(band, pace.figures(scoring, font, band.w // 4), theme.chosen_ink, RIGHT, font)


def _draw_board(canvas: Canvas, area: Rect, shown: Shown) -> None:
    look, (width, height), board = canvas.look, _cell(canvas), shown.game.board
    middle = canvas.centred(width - 1, height - 1, Rect(0, 0, *canvas.layout.cell))
    stones = board.stones
    if shown.square is not None and board.held is not None:
        stones = stones | {shown.square: board.held}
    canvas.fill(area, canvas.theme.ink)
    for square in range(SQUARES):
        down, across = divmod(square, _ACROSS)
        place = Rect(area.x + across * width, area.y + down * height, width - 1, height - 1)
        canvas.tile(look.board["within" if is_within(square) else "beyond"], place, middle)
        if square in stones:
            canvas.tile(look.stones[stones[square]], place, middle)
            if marks := look.colour_marks:
                canvas.tile(
                    look.stones[stones[square]], Rect(*place[:2], *marks.area[2:]), marks.area
                )
    if shown.square is not None:
        down, across = divmod(shown.square, _ACROSS)
        place = Rect(area.x + across * width, area.y + down * height, width - 1, height - 1)
        for out, colour in enumerate(
            (canvas.theme.ink, canvas.theme.paper, canvas.theme.paper, canvas.theme.ink)
        ):
            canvas.outline(place.inset(1 - out, 1 - out), colour)
