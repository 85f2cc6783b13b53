"""The review's controls where its line of buttons is too thin for a finger: a menu, ◄ and ►."""

from collections.abc import Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import finger_sized, has_a_top_bar, menu_button
from ishido_retro.ui.widgets.menus import ListMenu, draw_corner_button
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import make_clickable

_STEPPING = ("back", "to-start", "next")


def _column(canvas: Canvas) -> Rect:
    return canvas.machine.area.after(canvas.layout.squares.right)


def are_needed(canvas: Canvas, line: Rect) -> bool:
    """Tell whether the board leaves a finger too little of the line, and more room beside it."""
    reach = finger_sized(canvas, line)
    is_too_thin = reach.h < canvas.finger[1] or reach.meets(canvas.layout.squares)
    return is_too_thin and 0 < 2 * canvas.finger[0] <= _column(canvas).w


def draw_corner_keys(app: App, canvas: Canvas, line: Rect, buttons: Sequence[Row]) -> None:
    """Put the buttons behind the menu, but for those that step through the moves."""
    others = [button for button in buttons if button.id not in _STEPPING]
    menu = Row("menus", tr("Menu ▼"), lambda: app.open(ListMenu(app, tr("Review"), others, True)))
    if stepping := [button for button in buttons if button.id in _STEPPING]:
        _draw_steps(canvas, line, *stepping)
    draw_corner_button(canvas, menu)


def _draw_steps(canvas: Canvas, line: Rect, back: Row, place: Row, onward: Row) -> None:
    column, theme = _column(canvas), canvas.theme
    canvas.fill(line, theme.bar_paper)
    canvas.label(line._replace(w=column.x), place.label, theme.bar_ink, CENTRE)
    height = canvas.finger[1]
    top = menu_button(canvas).bottom if has_a_top_bar(canvas) else column.h - height
    band, half = column.band(top, height), canvas.snap(column.w // 2, 0)[0]
    for key, area in ((back, band._replace(w=half)), (onward, band.after(half))):
        make_clickable(canvas, area, key)
        cap = _beside_touchstone(canvas, area, key is back) if has_a_top_bar(canvas) else area
        canvas.fill(cap, theme.bar_paper)
        canvas.outline(cap, theme.bar_ink)
        canvas.label(cap, key.label, theme.bar_ink, CENTRE)


def _beside_touchstone(canvas: Canvas, area: Rect, is_left: bool) -> Rect:
    """Return the part of a key that is drawn, which hides neither the stone nor the score."""
    (x, y), (stone_width, height) = canvas.layout.touchstone, canvas.layout.cell
    width, gap = canvas.snap(3 * canvas.look.text.width("►"), 0)[0], canvas.grid[0]
    left = (
        max(area.x, x - gap - width) if is_left else min(area.right - width, x + stone_width + gap)
    )
    return Rect(left, max(area.y, y), width, height)
