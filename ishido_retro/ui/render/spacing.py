"""How much room the screen has, and how much of it a window's frame takes."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import Canvas


def room(canvas: Canvas) -> Rect:
    """The screen, less the line that prompts a pad's buttons."""
    area = canvas.machine.area
    return area._replace(h=area.h - canvas.look.text.height)


def window_margin(canvas: Canvas, titled: bool = True) -> tuple[int, int]:
    """How much wider and taller a window is than its contents."""
    (border_x, border_y), (pad_x, pad_y) = canvas.metrics.border, canvas.metrics.pad
    title_bar = canvas.metrics.row if titled else 0
    return 2 * (border_x + pad_x), 2 * (border_y + pad_y) + title_bar


def bottom_line(canvas: Canvas) -> Rect:
    status, line = canvas.layout.status, canvas.look.text.height
    return status if status.h < 2 * line else status.below(status.h - line)
