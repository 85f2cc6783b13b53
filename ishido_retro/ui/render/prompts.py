"""Words that lie over every screen: what the buttons do, and that saving has failed."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import bottom_line


def draw_prompts(canvas: Canvas, prompts: str, area: Rect | None = None) -> None:
    area = area or bottom_line(canvas)
    canvas.fill(area, canvas.theme.bar_paper)
    canvas.label(area, prompts, canvas.theme.bar_ink, CENTRE)


def draw_unsaved_warning(canvas: Canvas) -> None:
    """Closing the window gives no chance to ask, so this stays in view while saving fails."""
    words, font, (grid_x, _) = "NOT SAVED", canvas.look.text, canvas.grid
    width = canvas.snap(font.width(f" {words} ") + grid_x - 1, 0)[0]
    area = bottom_line(canvas)
    area = area.after(area.w - width)
    canvas.fill(area, canvas.theme.chosen_paper)
    canvas.label(area, words, canvas.theme.chosen_ink, CENTRE)
