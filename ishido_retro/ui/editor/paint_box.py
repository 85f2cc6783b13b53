"""The editor's row of paints: a swatch for each colour, and a name for each of the others."""

from collections.abc import Callable, Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas

# Translators: paints whose colour depends on the stone. "cut" makes a hole in it.
PAINT_NAMES = {
    CLEAR: tr_noop("clear"),
    INK: tr_noop("ink"),
    SHADE: tr_noop("shade"),
    LIGHT: tr_noop("light"),
    CUT: tr_noop("cut"),
}


def draw_paint_box(
    canvas: Canvas, area: Rect, paints: Sequence[int], chosen: int, choose: Callable[[int], object]
) -> None:
    font = canvas.look.text
    marker = font.width("►")
    named = {paint: font.width(tr(name)) for paint, name in PAINT_NAMES.items()}
    widths = {paint: marker + named.get(paint, marker) for paint in paints}
    if sum(widths.values()) > area.w:
        arrow = 3 * marker
        ends, area = (area._replace(w=arrow), area.after(area.w - arrow)), area.inset(arrow, 0)
        pages = split_to_fit({paint: width + marker for paint, width in widths.items()}, area.w)
        page = next((at for at, each in enumerate(pages) if chosen in each), 0)
        paints = pages[page]
        for end, sign, step in zip(ends, "▲▼", (-1, 1), strict=True):
            first_there = pages[(page + step) % len(pages)][0]
            canvas.label(end, sign, canvas.theme.ink, CENTRE)
            canvas.hot(end, partial(choose, first_there), id=f"paints {sign}")
    spare = canvas.snap((area.w - sum(widths[paint] for paint in paints)) // len(paints), 0)[0]
    for paint in paints:
        place, area = area._replace(w=widths[paint] + spare), area.after(widths[paint] + spare)
        if paint == chosen:
            canvas.label(place, "►", canvas.theme.ink)
        _draw_swatch(canvas, place.after(marker), paint)
        canvas.hot(place, partial(choose, paint), id=f"paint {paint}")


def split_to_fit(widths: dict[int, int], room: int) -> list[list[int]]:
    """Split paints of these widths into runs that each fit in the room."""
    pages: list[list[int]] = [[]]
    for paint, width in widths.items():
        if sum(map(widths.__getitem__, pages[-1])) + width > room:
            pages.append([])
        pages[-1].append(paint)
    return pages


def draw_paint(canvas: Canvas, area: Rect, paint: int) -> None:
    """Draw a paint in the middle of a key."""
    if paint in PAINT_NAMES:
        canvas.label(area, tr(PAINT_NAMES[paint]), canvas.theme.ink, CENTRE)
    else:
        _draw_swatch(canvas, area.inset(*(max(3, each) for each in canvas.grid)), paint)


def _draw_swatch(canvas: Canvas, area: Rect, paint: int) -> None:
    if paint in PAINT_NAMES:
        canvas.label(area, tr(PAINT_NAMES[paint]), canvas.theme.ink, LEFT)
    else:
        canvas.fill(area, canvas.theme.mount)
        canvas.fill(area.inset(1, 1), paint)
