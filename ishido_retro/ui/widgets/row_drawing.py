"""Draws one row of a dialog in its machine's style."""

from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import ChoiceStyle
from ishido_retro.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas, Hotspot, Run
from ishido_retro.ui.render.columns import Grid, rule_height
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import (
    button_margin,
    cursor_margin,
    draw_button_face,
    grey_out,
    point_at,
)


class Slot(NamedTuple):
    """A row in its place."""

    row: Row
    area: Rect
    chosen: bool
    run: Run
    hover: Run


def text_area(canvas: Canvas, area: Rect) -> Rect:
    """Return the part of a row that its words may take."""
    space = canvas.look.text.width(" ")
    return area.inset(space, 0).after(max(0, cursor_margin(canvas) - space))


def draw_row(canvas: Canvas, slot: Slot, font: Font, grid: Grid) -> None:
    row = slot.row
    canvas.hotspots.append(Hotspot(slot.area, slot.run, slot.hover, row.id, is_row=True))
    if row.is_heading:
        _draw_heading(canvas, slot.area, row.label)
    elif row.is_button:
        room = slot.area.w - button_margin(canvas)
        label = canvas.menu_font.fit(row.label, room) if row.players_words else row.label
        draw_button_face(canvas, slot.area, label, slot.chosen, row.enabled)
    elif row.checked is not None:
        _draw_check_box(canvas, slot)
    elif row.step:
        _draw_stepper(canvas, slot)
    elif row.cells:
        ink = _single_out(canvas, slot.area, slot.chosen)
        grid.draw(canvas, text_area(canvas, slot.area), row.cells, ink)
    else:
        _draw_item(canvas, slot, font)


def _draw_heading(canvas: Canvas, area: Rect, label: str) -> None:
    """Draw a heading, with a rule on each side where the machine can draw one."""
    written = canvas.label(area, label, canvas.theme.accent, CENTRE)
    if rule_height(canvas):
        gap, line = canvas.look.text.width(" "), area.band(area.h // 2, 1).inset(2, 0)
        canvas.fill(line._replace(w=max(0, written.x - gap - line.x)), canvas.theme.faint)
        canvas.fill(line.after(min(line.w, written.right + gap - line.x)), canvas.theme.faint)


def _single_out(canvas: Canvas, area: Rect, chosen: bool) -> int:
    """Mark the chosen row, and return the ink for its words."""
    if chosen and canvas.style.choice is ChoiceStyle.LIT:
        canvas.fill(area, canvas.theme.chosen_paper)
        return canvas.theme.chosen_ink
    if chosen:
        point_at(canvas, area)
    return canvas.theme.ink


def _draw_item(canvas: Canvas, slot: Slot, font: Font) -> None:
    row, theme, text = slot.row, canvas.theme, text_area(canvas, slot.area)
    ink = _single_out(canvas, slot.area, slot.chosen) if row.enabled else theme.faint
    if value := row.value or row.key.upper():
        value = font.fit(value, max(text.w // 2, text.w - font.width(row.label + " ")))
        written = canvas.label(text, value, theme.accent if ink == theme.ink else ink, RIGHT, font)
        text = text._replace(w=written.x - text.x - font.width(" "))
    label = font.fit(row.label, text.w) if row.players_words else row.label
    written = canvas.label(text, label, ink, LEFT, font)
    if not row.enabled:
        grey_out(canvas, written)


def _draw_label(canvas: Canvas, area: Rect, label: str, chosen: bool) -> None:
    """Draw a control's label. Only that is lit, so the control keeps its own colours."""
    text, font = text_area(canvas, area), canvas.look.text
    plate = area._replace(w=text.x - area.x + font.width(label + " "))
    canvas.label(text, label, _single_out(canvas, plate, chosen))


def _draw_check_box(canvas: Canvas, slot: Slot) -> None:
    row, area = slot.row, slot.area
    box, text = (
        canvas.look.chrome["checked" if row.checked else "unchecked"],
        text_area(canvas, area),
    )
    if canvas.style.choice is ChoiceStyle.POINTED_AT:
        canvas.paste_within(box, text, RIGHT)
    else:
        area = area.after(canvas.paste_within(box, text, LEFT).right - area.x + canvas.grid[0])
    _draw_label(canvas, area, row.label, slot.chosen)


def _draw_stepper(canvas: Canvas, slot: Slot) -> None:
    """Draw a value between two arrows, beside the row's label or beneath it."""
    row, area, font, theme = slot.row, slot.area, canvas.look.text, canvas.theme
    assert row.step
    if row.is_stacked:
        _draw_label(canvas, area.band(0, font.height), row.label, slot.chosen)
        area = area.below(font.height)
    else:
        _draw_label(canvas, area, row.label, slot.chosen)
        margin = text_area(canvas, area).x - area.x
        label_room = max(margin + font.width(row.label + " ") + 1, area.w * 2 // 5)
        area = area.after(canvas.snap(label_room, 0)[0])
    face = canvas.look.chrome["field"]
    canvas.stretch(face, canvas.centred(area.w, face.height, area))
    field = area.inset(font.width(" "), 0)
    canvas.label(field, "◄", theme.ink)
    canvas.label(field, font.fit(row.value, field.w - 2 * font.width("►")), theme.accent, CENTRE)
    canvas.label(field, "►", theme.ink, RIGHT)
    back = area.w // 2 if canvas.finger[0] else area.w // 3
    for part, by, arrow in ((area._replace(w=back), -1, "◄"), (area.after(back), 1, "►")):
        turn = partial(_turn, slot, by)
        canvas.hotspots.append(Hotspot(part, turn, slot.hover, row.id + arrow, is_arrow=True))


def _turn(slot: Slot, by: int) -> None:
    assert slot.row.step
    slot.hover()  # a finger has not hovered, and the row's note should be the one shown
    slot.row.step(by)
