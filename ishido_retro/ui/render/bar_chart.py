"""A chart of 4-ways: a bar for each value, beside a scale."""

import math
from collections.abc import Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.ui.render.canvas import RIGHT, Canvas

_LEAST_TOP = 4


def _scale_width(canvas: Canvas) -> int:
    return canvas.look.text.width("00 ")


def _narrowest_bar(canvas: Canvas) -> int:
    """Return the least width of a bar and its gap, which is at least one character cell."""
    return max(canvas.grid[0], canvas.look.text.width("n") * 3 // 4, 3)


def most_bars(canvas: Canvas, width: int) -> int:
    return (width - _scale_width(canvas)) // _narrowest_bar(canvas)


def draw_bar_chart(canvas: Canvas, values: Sequence[float], area: Rect) -> None:
    theme, line = canvas.theme, canvas.look.text.height
    top = max(_LEAST_TOP, 2 * math.ceil(max(values) / 2))
    scale = area._replace(w=_scale_width(canvas) - canvas.look.text.width(" "))
    canvas.label(scale.band(0, line), str(top), theme.ink, RIGHT)
    canvas.label(scale.below(scale.h - line), "0", theme.ink, RIGHT)
    if scale.h >= 3 * line:
        canvas.label(scale, FOUR_WAY, theme.accent, RIGHT)
    plot = area.after(_scale_width(canvas))
    for y in (plot.y, plot.y + plot.h // 2):
        canvas.fade(Rect(plot.x, y, plot.w, 1), theme.faint)
    canvas.fill(plot.below(plot.h - 1), theme.ink)
    pitch = canvas.snap(min(plot.w // len(values), 5 * _narrowest_bar(canvas)), 0)[0]
    for at, value in enumerate(values):
        height = 1 + round((plot.h - 2) * value / top)
        bar = Rect(plot.x + at * pitch, plot.bottom - 1 - height, pitch - 1 - pitch // 8, height)
        canvas.fill(bar, theme.accent)
