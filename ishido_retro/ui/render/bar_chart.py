"""Bars, one for each value, beside a scale."""

from collections.abc import Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import RIGHT, Canvas


def _scale_width(canvas: Canvas) -> int:
    return canvas.look.text.width("100")


def _narrowest_bar(canvas: Canvas) -> int:
    """Return the least width of a bar and its gap, which is at least one character cell."""
    return max(canvas.grid[0], canvas.look.text.width("n") * 3 // 4, 3)


def _plot_of(canvas: Canvas, area: Rect) -> Rect:
    return area.after(_scale_width(canvas) + canvas.snap(3, 0)[0])


def most_bars(canvas: Canvas, area: Rect) -> int:
    return _plot_of(canvas, area).w // _narrowest_bar(canvas)


def draw_bar_chart(
    canvas: Canvas, values: Sequence[float | None], area: Rect, top: int, unit: str
) -> None:
    """Draw the bars. A value that is not known leaves its place empty."""
    theme, line = canvas.theme, canvas.look.text.height
    scale, plot = area._replace(w=_scale_width(canvas)), _plot_of(canvas, area)
    canvas.label(scale.band(0, line), str(top), theme.ink, RIGHT)
    canvas.label(scale.below(scale.h - line), "0", theme.ink, RIGHT)
    if scale.h >= 3 * line:
        canvas.label(scale, unit, theme.accent, RIGHT)
    for y in (plot.y, plot.y + plot.h // 2):
        canvas.fade(Rect(plot.x, y, plot.w, 1), theme.faint)
    canvas.fill(plot.below(plot.h - 1), theme.ink)
    pitch = canvas.snap(min(plot.w // len(values), 5 * _narrowest_bar(canvas)), 0)[0]
    for at, value in enumerate(values):
        height = 0 if value is None else 1 + round((plot.h - 2) * value / top)
        bar = Rect(plot.x + at * pitch, plot.bottom - 1 - height, pitch - 1 - pitch // 8, height)
        canvas.fill(bar, theme.accent)
