"""Draws the chooser's card, whose buttons lie at one place of the window on every machine."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import pyxel

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.machine import Machine
from ishido_retro.machines.style import ChoiceStyle
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.bitmaps import image_of
from ishido_retro.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas, Hotspot, Run
from ishido_retro.ui.render.columns import Grid
from ishido_retro.ui.render.sizing import steady_area
from ishido_retro.ui.widgets.row_drawing import Slot, draw_row
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import cursor_margin, draw_window

# In the steady window, of 640×480. The narrowest picture and the thickest frame leave this much.
_BUTTONS = Rect(96, 412, 448, 48)
_ARROW_WIDTH = 76
_GAP = 6
_ROOMY_CARD = "n" * 44  # in less, the words need the emblem's place


class CardRow(NamedTuple):
    row: Row
    is_lit: bool
    run: Run


class SteadyButtons(NamedTuple):
    previous: Rect
    choose: Rect
    next: Rect


def steady_buttons(canvas: Canvas, square_pixels: bool) -> SteadyButtons:
    """Find the parts of this machine's frame that the window shows at the buttons' places."""
    picture, (width, height) = steady_area(canvas.machine, square_pixels), canvas.machine.size
    grid_x, grid_y = canvas.grid

    def across(x: int) -> int:
        return round((x - picture.x) * width / picture.w / grid_x) * grid_x

    def down(y: int) -> int:
        return round((y - picture.y) * height / picture.h / grid_y) * grid_y

    bottom = down(_BUTTONS.bottom)
    top = min(down(_BUTTONS.y), bottom - min(canvas.finger[1], height // 4))

    def between(left: int, right: int) -> Rect:
        return Rect(across(left), top, across(right) - across(left), bottom - top)

    middle = _BUTTONS.inset(_ARROW_WIDTH + _GAP, 0)
    return SteadyButtons(
        between(_BUTTONS.x, middle.x - _GAP),
        between(middle.x, middle.right),
        between(middle.right + _GAP, _BUTTONS.right),
    )


def draw_buttons(
    canvas: Canvas, places: SteadyButtons, choose: CardRow, turn: Callable[[int], object]
) -> None:
    for area, id, by in ((places.previous, "previous", -1), (places.next, "next", 1)):
        _draw_arrow(canvas, area, by, _draw_face(canvas, area, is_lit=False))
        arrow = Hotspot(area, partial(turn, by), id=id, previews=True)
        canvas.hotspots.append(arrow)
    ink = _draw_face(canvas, places.choose, choose.is_lit)
    canvas.label(places.choose, choose.row.label, ink, CENTRE)
    canvas.hot(places.choose, choose.run, id=choose.row.id)


def _draw_face(canvas: Canvas, area: Rect, is_lit: bool) -> int:
    """Draw a button of any height, and return the ink for what is on it."""
    theme = canvas.theme
    if canvas.style.choice is ChoiceStyle.LIT:
        canvas.stretch(canvas.look.chrome["button-chosen" if is_lit else "button"], area)
        return theme.chosen_button_ink if is_lit else theme.button_ink
    if is_lit:
        canvas.fill(area, theme.chosen_paper)
        return theme.chosen_ink
    canvas.outline(area, theme.ink)
    return theme.ink


def _draw_arrow(canvas: Canvas, area: Rect, way: int, ink: int) -> None:
    """Draw a triangle that is about as large on every machine."""
    reach = max(3, canvas.machine.size[1] // 44)  # above and below its middle line
    stride = max(1, round(canvas.machine.pixel_height * 6 / 5))
    left, middle = area.x + (area.w - (reach + 1) * stride) // 2, area.y + (area.h - 1) // 2
    for line in range(-reach, reach + 1):
        missing = abs(line) * stride
        width = (reach + 1) * stride - missing
        canvas.fill(Rect(left + missing * (way < 0), middle + line, width, 1), ink)


def draw_card(
    canvas: Canvas, buttons: SteadyButtons, text: str, options: Sequence[CardRow], close: Run
) -> None:
    """Draw the card from the foot of the screen up, around the buttons."""
    look, metrics, screen = canvas.look, canvas.machine.metrics, canvas.machine.area
    margin = metrics.border[0] + metrics.pad[0]
    width = min(screen.w, max(metrics.dialog, screen.w - 2 * (buttons.previous.x - margin)))
    emblem, inner = _emblem(canvas.machine), width - 2 * margin
    indent = emblem.width + look.text.width("  ") if inner > look.text.width(_ROOMY_CARD) else 0
    lines = prose.wrap(canvas, text, inner - indent)
    air = canvas.snap(0, look.text.height // 4 - 1)[1]
    about = max(look.heading.height + air + prose.height_of(lines), emblem.height if indent else 0)
    gap = max(air, canvas.grid[1])
    top = buttons.choose.y - 2 * metrics.row - about - gap - 3 * air - metrics.border[1]
    card = Rect((screen.w - width) // 2, top, width, screen.h - top)
    rest = draw_window(canvas, card, "", None)._replace(y=top + metrics.border[1] + air)
    _draw_question(canvas, rest.band(0, metrics.row), close, buttons.choose.y - canvas.finger[1])
    rest = rest.below(metrics.row + air)
    if indent:
        place = canvas.centred(emblem.width, emblem.height, rest._replace(w=emblem.width, h=about))
        canvas.stencil(emblem, place, canvas.theme.accent)
    words = rest.band(0, about).after(indent)
    _draw_name(canvas, words.band(0, look.heading.height))
    prose.write(canvas, words.below(look.heading.height + air), lines)
    _draw_options(canvas, rest.band(about + gap, metrics.row), options, buttons.choose.y)


@cache
def _emblem(machine: Machine) -> pyxel.Image:
    """Enlarge the machine's small picture of itself, as near square as whole pixels come."""
    down = max(2, machine.size[1] // 110)
    across = round(down * machine.pixel_height)
    return image_of(art.emblem(machine).enlarged(across, down))


def _draw_question(canvas: Canvas, bar: Rect, close: Run, floor: int) -> None:
    """Draw the top line. Its close box takes no tap below the floor, as the options do."""
    theme, space = canvas.theme, canvas.look.text.width(" ")
    canvas.fill(bar, theme.title_paper)
    box = canvas.paste_within(canvas.look.chrome["close"], bar, LEFT)
    words = bar.after(box.w).inset(space, 0)
    number = list(MACHINES).index(canvas.machine.name) + 1
    count = tr("{number} of {count}", number=number, count=len(MACHINES))
    canvas.label(words, tr("Choose a machine"), theme.title_ink)
    canvas.label(words, count, theme.title_ink, RIGHT)
    box = bar._replace(w=max(box.w + space, canvas.finger[0]))
    canvas.hot(_raised(canvas, box, min(bar.bottom, floor)), close, id="close-box")


def _draw_name(canvas: Canvas, line: Rect) -> None:
    look, name, maker = canvas.look, tr(canvas.machine.title), tr(canvas.machine.card.maker)
    beside = line._replace(w=line.w - look.text.width(" " + maker))
    font = look.heading if look.heading.width(name) <= beside.w else look.text
    canvas.label(beside, name, canvas.theme.accent, LEFT, font)
    canvas.label(line, maker, canvas.theme.ink, RIGHT)


def _draw_options(canvas: Canvas, line: Rect, options: Sequence[CardRow], floor: int) -> None:
    """Draw the check box, and the row that leads on. A passing mouse lights neither."""
    font, no_columns = canvas.look.text, Grid(canvas.look.text, line.w, (), [])
    marks, onward = (font.width(f" {each.row.label} ") + cursor_margin(canvas) for each in options)
    marks += canvas.look.chrome["checked"].width + font.width("  ") + canvas.grid[0]
    split = canvas.snap(line.w - max(onward, canvas.finger[0]), 0)[0]
    places = line._replace(w=min(max(marks, canvas.finger[0]), split)), line.after(split)
    for area, (row, is_lit, run) in zip(places, options, strict=True):
        draw_row(canvas, Slot(row, area, is_lit, run, run), font, no_columns)
        canvas.hotspots[-1] = Hotspot(_raised(canvas, area, floor), run, id=row.id)


def _raised(canvas: Canvas, area: Rect, floor: int) -> Rect:
    """Grow an area up from a floor as far as a finger needs, so that its drawing can stay small."""
    top = min(area.y, floor - canvas.finger[1])
    return area._replace(y=top, h=floor - top)
