"""Words in the bar along the top, and in the status line."""

from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import has_a_top_bar


def draw_heading(canvas: Canvas, text: str) -> None:
    """Write in place of the menus, where there is a bar for them."""
    if has_a_top_bar(canvas):
        canvas.label(canvas.layout.menus, text, canvas.theme.bar_ink, CENTRE, canvas.look.heading)


def draw_status(canvas: Canvas, text: str) -> bool:
    """Write in the status line. False if the text is too long for it."""
    status = canvas.layout.status
    lines = prose.wrap(canvas, text, status.w - 2)
    if prose.height_of(lines) > status.h:
        return False
    canvas.fill(status, canvas.theme.bar_paper)
    area = canvas.centred(status.w, prose.height_of(lines), status)
    prose.write(canvas, area, lines, CENTRE, canvas.theme.bar_ink)
    return True
