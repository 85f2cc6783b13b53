"""The pieces that screens are built from: windows, buttons, and rows of choices."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from ishido_retro.displays.geometry import Rect
from ishido_retro.ui.canvas import CENTRE, LEFT, RIGHT, Canvas

T = TypeVar("T")
Run = Callable[[], object]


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


def choice(
    label: str,
    now: T,
    options: Sequence[T],
    choose: Callable[[T], object],
    name: Callable[[T], str] = str,
) -> Row:
    def step(by: int) -> None:
        at = options.index(now) if now in options else 0
        choose(options[(at + by) % len(options)])

    return Row(label, value=name(now), step=step)


def switch(label: str, on: bool, choose: Callable[[bool], object]) -> Row:
    return choice(label, on, (False, True), choose, lambda on: "On" if on else "Off")


def titled(name: str) -> str:
    return name.replace("-", " ").title()


def room(canvas: Canvas) -> Rect:
    """The screen, less the line that prompts a pad's buttons."""
    area = canvas.display.area
    return area._replace(h=area.h - canvas.look.text.height)


def window_margin(canvas: Canvas, titled: bool = True) -> tuple[int, int]:
    """How much wider and taller a window is than its contents."""
    (border_x, border_y), (pad_x, pad_y) = canvas.metrics.border, canvas.metrics.pad
    return 2 * (border_x + pad_x), 2 * (border_y + pad_y) + canvas.metrics.row * titled


def draw_window(canvas: Canvas, area: Rect, title: str, close: Run | None) -> Rect:
    """Answers with the space for its contents."""
    inside, theme, row = canvas.panel(area), canvas.theme, canvas.metrics.row
    canvas.hot(area, lambda: None)
    if title:
        bar, inside = inside.band(0, row), inside.below(row)
        canvas.tile(canvas.look.chrome["bar"], bar)
        space, box = canvas.look.text.width(" "), 3 * canvas.look.text.width("×")
        font = canvas.look.heading
        if font.width(title) > bar.w - 2 * box - 2 * space:
            font = canvas.look.text
        title = font.fit(title, bar.w - 2 * box - 2 * space)
        plate = canvas.centred(font.width(title) + 2 * space, row, bar)
        _plate(canvas, plate)
        canvas.label(plate, title, theme.title_ink, CENTRE, font)
        if close:
            _plate(canvas, bar._replace(w=box))
            canvas.label(bar._replace(w=box), "×", theme.title_ink, CENTRE)
            canvas.hot(Rect(area.x, area.y, 2 * box, bar.bottom - area.y), close, name="close")
    return inside.inset(*canvas.metrics.pad)


def _plate(canvas: Canvas, area: Rect) -> None:
    """Clear a space in a title bar, keeping whatever rule runs beneath it."""
    canvas.fill(
        area._replace(h=area.h - (canvas.theme.faint == canvas.theme.ink)), canvas.theme.title_paper
    )


def draw_button(
    canvas: Canvas, area: Rect, text: str, run: Run, chosen: bool = False, hover: Run | None = None
) -> None:
    theme = canvas.theme
    if chosen:
        canvas.fill(area, theme.chosen_paper)
    canvas.label(area, text, theme.chosen_ink if chosen else theme.ink, CENTRE)
    canvas.hot(area, run, hover, text)


def draw_toolbar(canvas: Canvas, area: Rect, buttons: Sequence[tuple[str, Run]]) -> None:
    """Buttons side by side, sharing the spare width."""
    canvas.fill(area, canvas.theme.bar_paper)
    widths = [canvas.look.text.width(text) for text, _ in buttons]
    spare = canvas.snap((area.w - sum(widths)) // len(buttons), 0)[0]
    for (text, run), width in zip(buttons, widths, strict=True):
        button, area = area._replace(w=width + spare), area.after(width + spare)
        canvas.label(button, text, canvas.theme.bar_ink, CENTRE)
        canvas.hot(button, run, name=text)


def draw_row(canvas: Canvas, area: Rect, row: Row, chosen: bool, run: Run, hover: Run) -> None:
    theme, font = canvas.theme, canvas.look.text
    space = font.width(" ")
    if chosen:
        canvas.fill(area, theme.chosen_paper)
    ink = theme.chosen_ink if chosen else theme.ink if row.enabled else theme.faint
    value_ink = theme.accent if row.enabled and not chosen else ink
    canvas.hot(area, run, hover, row.label)
    text = area.inset(space, 0)
    if row.step:
        step, arrow = row.step, font.width("► ")
        taken = font.width(row.label) + space if row.label else 0
        field = text.after(canvas.snap(max(taken, text.w * 2 // 5 * bool(taken)), 0)[0])
        canvas.label(field, "◄", ink)
        canvas.label(field, font.fit(row.value, field.w - 2 * arrow), value_ink, CENTRE)
        canvas.label(field, "►", ink, RIGHT)
        canvas.hot(field._replace(w=field.w // 3), lambda: step(-1), hover, f"{row.label}◄")
        canvas.hot(field.after(2 * field.w // 3), lambda: step(1), hover, f"{row.label}►")
    elif value := row.value or row.key.upper():
        value = font.fit(value, max(text.w // 2, text.w - font.width(row.label + " ")))
        text = text._replace(w=canvas.label(text, value, value_ink, RIGHT).x - text.x - space)
    if row.label:
        written = canvas.label(
            text, font.fit(row.label, text.w) if row.players_words else row.label, ink, LEFT
        )
        if not row.enabled and theme.faint == theme.ink:
            canvas.fade(written, theme.paper)


def bottom_line(canvas: Canvas) -> Rect:
    status, line = canvas.layout.status, canvas.look.text.height
    return status if status.h < 2 * line else status.below(status.h - line)


def draw_prompts(canvas: Canvas, prompts: str) -> None:
    area = bottom_line(canvas)
    canvas.fill(area, canvas.theme.bar_paper)
    canvas.label(area, prompts, canvas.theme.bar_ink, CENTRE)
