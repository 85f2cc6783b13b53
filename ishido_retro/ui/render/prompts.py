"""The line along the bottom that says what the buttons do."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import bottom_line


def draw_prompts(canvas: Canvas, prompts: str, area: Rect | None = None) -> None:
    area = area or bottom_line(canvas)
    canvas.fill(area, canvas.theme.bar_paper)
    canvas.label(area, prompts, canvas.theme.bar_ink, CENTRE)
