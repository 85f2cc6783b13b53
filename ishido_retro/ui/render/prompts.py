"""Words that lie over every screen: what the buttons do, and that saving has failed."""

from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import bottom_line

UNSAVED = tr_noop("NOT SAVED")


def draw_prompts(canvas: Canvas, prompts: str, area: Rect | None = None) -> None:
    area = area or bottom_line(canvas)
    canvas.fill(area, canvas.theme.bar_paper)
    canvas.label(area, prompts, canvas.theme.bar_ink, CENTRE)


def draw_unsaved_warning(canvas: Canvas, prompts: str) -> None:
    """Warn in a corner while saving fails, as closing the window gives no chance to ask."""
    font, theme, line = canvas.look.text, canvas.theme, bottom_line(canvas)
    width = canvas.snap(font.width(f" {tr(UNSAVED)} ") + canvas.grid[0] - 1, 0)[0]
    corner = line.after(line.w - width)
    above = corner._replace(y=corner.y - corner.h)
    beside = line._replace(w=line.w - width)
    if prompts and font.width(prompts) > beside.w:
        area = above
        draw_prompts(canvas, prompts)
    else:
        area = min(corner, above, key=partial(_controls_under, canvas))
        if prompts:
            canvas.fill(line, theme.bar_paper)
            draw_prompts(canvas, prompts, beside)
    paper, ink = theme.chosen_paper, theme.chosen_ink
    if paper == theme.bar_paper:  # it would pass for part of the status line
        paper, ink = ink, paper
    canvas.fill(area, paper)
    canvas.label(area, tr(UNSAVED), ink, CENTRE)


def _controls_under(canvas: Canvas, area: Rect) -> int:
    areas = (spot.area for spot in canvas.hotspots)
    return sum(area.holds((each.x + each.w // 2, each.y + each.h // 2)) for each in areas)
