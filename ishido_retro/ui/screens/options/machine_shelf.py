"""The machines side by side, each as a small picture of itself."""

from collections.abc import Callable, Sequence
from functools import cache, partial

import pyxel

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.language.messages import tr
from ishido_retro.machines import art
from ishido_retro.machines.machine import Machine
from ishido_retro.ui.render.bitmaps import image_of
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.widgets.dialog_layout import Figure

_EMBLEM = (16, 12)


@cache
def _emblem(machine: Machine, zoom: Point) -> pyxel.Image:
    rows = art.emblem(machine).rows()
    wide = [bytes(pixel for pixel in row for _ in range(zoom[0])) for row in rows]
    return image_of(Picture.of_rows([row for row in wide for _ in range(zoom[1])]))


def _zoom(canvas: Canvas) -> Point:
    """Choose an emblem's zoom: as near square as whole pixels come, and more on a finer screen."""
    down = max(1, canvas.machine.size[1] // 160)
    return max(1, round(down * canvas.machine.pixel_height)), down


def shelf_figure(
    canvas: Canvas,
    machines: Sequence[Machine],
    choose: Callable[[Machine], object],
    width: int,
    spare: int,
) -> Figure:
    """Lay the shelf out. With no room it drops the names, then the lines far from this machine."""
    font, zoom, (grid_x, grid_y) = canvas.look.text, _zoom(canvas), canvas.grid
    least_width = max(_EMBLEM[0] * zoom[0] + 2 * grid_x, canvas.finger[0])
    picture_height = canvas.snap(0, _EMBLEM[1] * zoom[1] + 2 * zoom[1] + grid_y - 1)[1]
    named_width = max(least_width, *(font.width(tr(each.short_title) + " ") for each in machines))
    for name_height, narrowest in ((font.height, named_width), (0, least_width)):
        height = max(picture_height + name_height, canvas.finger[1])
        line_count = -(-len(machines) // max(1, width // narrowest))
        if line_count * height <= spare and narrowest <= width // 2:
            break
    across = -(-len(machines) // line_count)
    shown = max(0, min(line_count, spare // height))
    own_line = machines.index(canvas.machine) // across if canvas.machine in machines else 0
    first = max(0, min(own_line - shown // 2, line_count - shown)) * across

    def draw(area: Rect) -> None:
        if 0 < shown < line_count:
            bar = area.after(area.w - max(2, grid_x))._replace(h=shown * height)
            _draw_scroll_bar(canvas, bar, first // across / line_count, shown / line_count)
            area = area._replace(w=max(area.w - bar.w, across * canvas.finger[0]))
        each = canvas.snap(area.w // across, 0)[0]
        for place, machine in enumerate(machines[first : first + shown * across]):
            line, column = divmod(place, across)
            cell = Rect(area.x + column * each, area.y + line * height, each, height)
            _draw_machine(canvas, cell, machine, name_height)
            canvas.hot(cell, partial(choose, machine), id=machine.name)

    return Figure(shown * height, draw)


def _draw_scroll_bar(canvas: Canvas, bar: Rect, above: float, in_view: float) -> None:
    """Show that there are more. The shelf scrolls only as the machine changes."""
    canvas.fade(bar, canvas.theme.ink)
    canvas.fill(bar.band(round(above * bar.h), int(in_view * bar.h)), canvas.theme.ink)


def _draw_machine(canvas: Canvas, cell: Rect, machine: Machine, name_height: int) -> None:
    theme, is_showing = canvas.theme, machine is canvas.machine
    ink = theme.chosen_ink if is_showing else theme.ink
    if is_showing:
        canvas.fill(cell, theme.chosen_paper)
    emblem, above_name = _emblem(machine, _zoom(canvas)), cell.band(0, cell.h - name_height)
    canvas.stencil(emblem, canvas.centred(emblem.width, emblem.height, above_name), ink)
    if name_height:
        canvas.label(cell.below(above_name.h), tr(machine.short_title), ink, CENTRE)
