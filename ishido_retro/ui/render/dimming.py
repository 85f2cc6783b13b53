"""Dims squares of the board, with only the colours that the machine already shows."""

from collections.abc import Collection

from ishido_retro.graphics.colours import BLACK
from ishido_retro.machines.style import DimStyle
from ishido_retro.ui.render.bitmaps import image_of, picture_of
from ishido_retro.ui.render.canvas import Canvas

_SHADES = 4


def dim(canvas: Canvas, squares: Collection[int], stones: Collection[int]) -> None:
    """Dim squares that have been drawn. `stones` are those that are not empty."""
    style = canvas.style.dimming
    if style is DimStyle.SHADED:
        _shade(canvas, squares)
        return
    for square in squares:
        goes_out = style is DimStyle.BARE and square not in stones
        canvas.fade(canvas.squares[square], BLACK, 1.0 if goes_out else 0.5)


def _shade(canvas: Canvas, squares: Collection[int]) -> None:
    drawn = image_of(picture_of(canvas.image))
    for shade in range(_SHADES):
        canvas.image.pal(shade, shade // 2)
    for area in (canvas.squares[square] for square in squares):
        canvas.image.blt(area.x, area.y, drawn, *area)
    canvas.image.pal()
