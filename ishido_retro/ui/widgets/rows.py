"""A row of a menu or a dialog: something to do, or a value to change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol, TypeVar

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import DisabledStyle
from ishido_retro.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas, Hotspot, Run

T = TypeVar("T")


class Titled(Protocol):
    @property
    def title(self) -> str: ...


class Row(NamedTuple):
    label: str
    run: Run | None = None
    value: str = ""
    step: Callable[[int], object] | None = None  # left and right change its value
    key: str = ""  # its shortcut
    players_words: bool = False  # it may be cut short, as our own words never are

    @property
    def enabled(self) -> bool:
        return self.run is not None or self.step is not None


def stepped(options: Sequence[T], now: T, by: int) -> T:
    """The option so many places on, round the ends."""
    at = options.index(now) if now in options else 0
    return options[(at + by) % len(options)]


def choice(
    label: str,
    now: T,
    options: Sequence[T],
    choose: Callable[[T], object],
    name: Callable[[T], str] = str,
) -> Row:
    return Row(label, value=name(now), step=lambda by: choose(stepped(options, now, by)))


def switch(label: str, on: bool, choose: Callable[[bool], object]) -> Row:
    return choice(label, on, (False, True), choose, lambda on: "On" if on else "Off")


def ticked(label: str, on: bool) -> str:
    return f"{label} ✓" if on else label


def title_of(thing: Titled) -> str:
    return thing.title


def titled(name: str) -> str:
    return name.replace("-", " ").title()


def draw_row(canvas: Canvas, area: Rect, row: Row, chosen: bool, run: Run, hover: Run) -> None:
    theme, font = canvas.theme, canvas.look.text
    if chosen:
        canvas.fill(area, theme.chosen_paper)
        ink = value_ink = theme.chosen_ink
    elif row.enabled:
        ink, value_ink = theme.ink, theme.accent
    else:
        ink = value_ink = theme.faint
    canvas.hotspots.append(Hotspot(area, run, hover, row.label, is_row=True))
    space = font.width(" ")
    text = area.inset(space, 0)
    if row.step:
        _draw_stepper(canvas, area, row, ink, value_ink, hover)
    elif value := row.value or row.key.upper():
        value = font.fit(value, max(text.w // 2, text.w - font.width(row.label + " ")))
        written = canvas.label(text, value, value_ink, RIGHT)
        text = text._replace(w=written.x - text.x - space)
    if row.label:
        label = font.fit(row.label, text.w) if row.players_words else row.label
        written = canvas.label(text, label, ink, LEFT)
        if not row.enabled and canvas.style.disabled is DisabledStyle.DITHERED:
            canvas.fade(written, theme.paper)


def _draw_stepper(
    canvas: Canvas, area: Rect, row: Row, ink: int, value_ink: int, hover: Run
) -> None:
    """A value between two arrows, to the right of the row's label."""
    font, step = canvas.look.text, row.step
    assert step
    space = font.width(" ")
    field = area.inset(space, 0)
    if row.label:
        label_room = max(font.width(row.label + " "), field.w * 2 // 5)
        field = field.after(canvas.snap(label_room, 0)[0])
        area = area.after(field.x - area.x)
    canvas.label(field, "◄", ink)
    canvas.label(field, font.fit(row.value, field.w - 2 * font.width("► ")), value_ink, CENTRE)
    canvas.label(field, "►", ink, RIGHT)
    back = area.w // 2 if canvas.finger[0] else area.w // 3
    for part, by, arrow in ((area._replace(w=back), -1, "◄"), (area.after(back), 1, "►")):
        canvas.hotspots.append(
            Hotspot(part, partial(step, by), hover, row.label + arrow, is_arrow=True)
        )
