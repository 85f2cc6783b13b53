"""The four kinds of match, on a machine that keeps room for them along the bottom."""

from collections.abc import Iterator

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.ui.render.canvas import Canvas

_NEEDS = (
    ("colour OR", "design"),
    ("colour AND", "design"),
    ("2 of one,", "1 of other"),
    ("2 colours,", "2 designs"),
)


def _first_lines(canvas: Canvas) -> Iterator[Rect]:
    if area := canvas.layout.legend:
        width = area.w // len(_NEEDS)
        for x in range(area.x, area.right, width):
            # Each quarter opens with a picture of its match.
            yield Rect(x, area.y, width, canvas.look.text.height).after(width * 2 // 5)


def draw_needs(canvas: Canvas) -> None:
    for index, line in enumerate(_first_lines(canvas)):
        for row, words in enumerate(_NEEDS[index], 1):
            canvas.label(line.band(row * line.h, line.h), words, canvas.theme.ink)


def draw_points(canvas: Canvas, scoring: Scoring) -> None:
    for ways, line in enumerate(_first_lines(canvas), 1):
        words = f"{ways}-way"
        if scoring.has_points:
            or_more = "+" if ways == 4 else ""
            words = f"{ways}-way: {scoring.points[ways - 1]}{or_more}"
        canvas.label(line, words, canvas.theme.accent)
