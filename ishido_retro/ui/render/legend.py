"""The four kinds of match, on a machine that keeps room for them along the bottom."""

from collections.abc import Iterator

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.ui.render.canvas import Canvas

# Translators: what a tile with 1, 2, 3 and 4 neighbours must match. Two lines of 11 letters.
_NEEDS = (
    tr_noop("colour OR\ndesign"),
    tr_noop("colour AND\ndesign"),
    tr_noop("2 of one,\n1 of other"),
    tr_noop("2 colours,\n2 designs"),
)


def _first_lines(canvas: Canvas) -> Iterator[Rect]:
    if area := canvas.layout.legend:
        width = area.w // len(_NEEDS)
        for x in range(area.x, area.right, width):
            # Each quarter opens with a picture of its match.
            yield Rect(x, area.y, width, canvas.look.text.height).after(width * 2 // 5)


def draw_needs(canvas: Canvas) -> None:
    for index, line in enumerate(_first_lines(canvas)):
        for row, words in enumerate(tr(_NEEDS[index]).split("\n"), 1):
            canvas.label(line.band(row * line.h, line.h), words, canvas.theme.ink)


def draw_points(canvas: Canvas, scoring: Scoring) -> None:
    for ways, line in enumerate(_first_lines(canvas), 1):
        words = tr("{ways}-way", ways=ways)
        if scoring.has_points:
            points = str(scoring.points[ways - 1]) + ("+" if ways == 4 else "")
            words = tr("{ways}-way: {points}", ways=ways, points=points)
        canvas.label(line, words, canvas.theme.accent)
