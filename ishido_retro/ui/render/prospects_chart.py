"""A game move by move: a line, such as its prospects, over shaded steps, such as its 4-ways."""

import math
from functools import lru_cache, partial
from itertools import count, pairwise
from typing import NamedTuple

import pyxel

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.ui.render.canvas import RIGHT, Canvas

_LEAST_TOP = 9  # 4-ways: just above an opening's, so that most charts have one scale
_MOST_LINES = 7
_SNAP = 3  # pixels: a click this near a costly move means that one


class Chart(NamedTuple):
    """A game's figures, each for the position after so many moves."""

    moves: int
    line: tuple[float, ...]
    shaded: tuple[int, ...]
    costly: tuple[int, ...]

    @property
    def top(self) -> int:
        return max(_LEAST_TOP, self.shaded[-1], math.ceil(max(self.line, default=0)))

    @property
    def step(self) -> int:
        """The round number between two lines of its grid."""
        steps = (first * 10**power for power in count() for first in (2, 5, 10))
        return int(next(step for step in steps if self.top <= _MOST_LINES * step))

    def x_of(self, area: Rect, move: int) -> int:
        return area.x + 2 + (area.w - 5) * move // max(1, self.moves)

    def move_at(self, area: Rect, x: int) -> int:
        def distance(move: int) -> int:
            return abs(self.x_of(area, move) - x)

        near = [move for move in self.costly if distance(move) <= _SNAP]
        return min(near or range(self.moves + 1), key=distance)


def draw_chart(canvas: Canvas, area: Rect, chart: Chart, at: int | None) -> None:
    canvas.fill(area, canvas.theme.paper)
    canvas.stencil(_plotted(canvas, area.w, area.h, chart), area, canvas.theme.accent)
    if at is not None:
        canvas.fill(
            Rect(chart.x_of(area, at), area.y, _thickness(canvas), area.h), canvas.theme.ink
        )


def draw_scale(canvas: Canvas, area: Rect, chart: Chart) -> None:
    """Draw the numbers that stand beside a chart of the same height."""
    line, floor = canvas.look.text.height, area.bottom
    is_cramped = 2 * area.h < 3 * line * chart.top // chart.step
    for level in range(0, chart.top + 1, chart.step * (1 + is_cramped)):
        middle = area.y + _y_of(canvas, area.h, chart, level)
        y = canvas.snap(0, min(middle - line // 2, area.bottom - line))[1]
        if y >= area.y and y + line <= floor:
            canvas.label(Rect(area.x, y, area.w, line), str(level), canvas.theme.ink, RIGHT)
            floor = y


def _flag_height(canvas: Canvas) -> int:
    return max(3, canvas.look.text.height // 3)


def _y_of(canvas: Canvas, height: int, chart: Chart, value: float) -> int:
    return height - 1 - round((height - _flag_height(canvas) - 2) * value / chart.top)


def _thickness(canvas: Canvas) -> int:
    return round(canvas.machine.pixel_height)


@lru_cache(maxsize=2)
def _plotted(canvas: Canvas, width: int, height: int, chart: Chart) -> pyxel.Image:
    image, area = pyxel.Image(width, height), Rect(0, 0, width, height)
    image.cls(CLEAR)
    flag, y_of = _flag_height(canvas), partial(_y_of, canvas, height, chart)
    xs = [chart.x_of(area, move) for move in range(chart.moves + 1)]
    for level in range(chart.step, chart.top + 1, chart.step):
        for x in range(0, width, 6 * _thickness(canvas)):
            image.pset(x, y_of(level), 1)
    image.dither(0.5)
    for x, next_x, made in zip(xs, [*xs[1:], width], chart.shaded, strict=True):
        image.rect(x, y_of(made), next_x - x, height, 1)
    image.dither(1.0)
    image.rect(0, height - 1, width, 1, 1)
    for start, end in pairwise(zip(xs, map(y_of, chart.line), strict=False)):
        image.line(*start, *end, 1)
    reach = (flag - 1) * _thickness(canvas)
    for move in chart.costly:
        x, y = xs[move], max(flag - 1, y_of(chart.line[move]) - 3)
        image.tri(x - reach, y - flag + 1, x + reach, y - flag + 1, x, y, 1)
    return image
