"""Large lettering: a headline, a plaque over the board, and a count on the pouch."""

from functools import lru_cache

import pyxel

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.ui.render.bitmaps import image_of, picture_of
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.spacing import window_margin

LAST_STONES = 10  # are counted on the pouch


@lru_cache(maxsize=4)
def _enlarged(font: Font, text: str, times: int) -> pyxel.Image:
    return image_of(picture_of(font.lettering(text)[0]).enlarged(times, times))


def headline_size(canvas: Canvas, text: str, width: int, most_times: int = 2) -> Point:
    """Return the size of the largest lettering in which the text fits a width."""
    font, times = _lettering_for(canvas, text, width, most_times * canvas.look.heading.height)
    return font.width(text) * times, font.height * times


def _lettering_for(canvas: Canvas, text: str, width: int, height: int) -> tuple[Font, int]:
    font = canvas.look.heading
    times = min(width // max(1, font.width(text)), height // font.height)
    return (font, times) if times else (canvas.look.text, 1)


def draw_headline(canvas: Canvas, area: Rect, text: str, ink: int, widest: str = "") -> None:
    """Centre text as large as an area allows, or as it will allow the `widest` text."""
    font, times = _lettering_for(canvas, widest or text, area.w, area.h)
    if times == 1:
        canvas.label(area, text, ink, CENTRE, font)
    else:
        written = canvas.centred(font.width(text) * times, font.height * times, area)
        canvas.stencil(_enlarged(font, text, times), written, ink)


def draw_banner(canvas: Canvas, clear_of: int, words: str, figure: str, times: int) -> None:
    """Draw a plaque in the half of the board away from a square.

    Its figure is enlarged so many `times`, or as far as there is room.
    """
    board, small = canvas.layout.squares, canvas.look.text
    margin_x, margin_y = window_margin(canvas, titled=False)
    top = small.height if words else 0
    times = min(times, (board.h * 7 // 16 - margin_y - top) // canvas.look.heading.height)
    width, height = headline_size(canvas, figure, board.w * 7 // 8 - margin_x, max(1, times))
    width, height = margin_x + max(small.width(words), width), margin_y + top + height
    is_high = canvas.squares[clear_of].y < board.y + board.h // 2
    half = board.band(board.h // 2 if is_high else 0, board.h // 2)
    plaque = canvas.centred(width, height, half).snapped(canvas.stone_grid)
    inside = canvas.panel(plaque._replace(w=width, h=height)).inset(*canvas.metrics.pad)
    canvas.label(inside.band(0, small.height), words, canvas.theme.ink, CENTRE)
    draw_headline(canvas, inside.below(top), figure, canvas.theme.accent)


def draw_count(canvas: Canvas, figure: str, is_lit: bool) -> None:
    """Draw a figure in the emptied part of the pouch, as large as there is room for."""
    pouch, theme, widest = canvas.layout.pouch, canvas.theme, str(LAST_STONES)
    (x, y), (across, down) = pouch.first_mark, pouch.pitch
    space = Rect(x, y, pouch.columns * across, (POUCH_SIZE - LAST_STONES) // pouch.columns * down)
    times = max(1, min(2, space.h // canvas.look.heading.height))
    width, height = headline_size(canvas, widest, space.w, times)
    badge = canvas.centred(width + 2 * canvas.snap(2, 0)[0], height + canvas.snap(0, 2)[1], space)
    canvas.fill(badge, theme.chosen_paper if is_lit else theme.paper)
    draw_headline(canvas, badge, figure, theme.chosen_ink if is_lit else theme.accent, widest)
