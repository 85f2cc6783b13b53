"""The statistics' two charts, 4-ways and accuracy, and the accuracies behind the second."""

import math
from collections.abc import Iterator, Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.career import trend
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import SPARE_MS
from ishido_retro.ui.render.bar_chart import draw_bar_chart, most_bars
from ishido_retro.ui.render.canvas import CENTRE, Canvas

_LEAST_TOP = 4  # 4-ways
_CAPTION_FROM = 4  # lines of text
_SHOW_EVERY_MS = 500


class Accuracies:
    """Finds the games' accuracies, the latest first, in a part of each frame."""

    def __init__(self, app: App, games: Sequence[KeptGame]) -> None:
        self._app = app
        self._found: dict[tuple[str, str], int | None] = {}
        self._steps = self._work(games)
        self._shown, self._since_ms = 0, _SHOW_EVERY_MS

    def _work(self, games: Sequence[KeptGame]) -> Iterator[None]:
        ratings = self._app.flow.ratings
        for game in reversed(games):
            yield from ratings.working_out_accuracy(game)
            self._found[game.identity, game.events] = ratings.accuracy(game)

    def of(self, games: Sequence[KeptGame]) -> list[int | None]:
        return [self._found.get((game.identity, game.events)) for game in games]

    def tick(self, elapsed_ms: int) -> bool:
        """Work on. Return whether it is time to show what has been found."""
        is_working = self._app.work_on(self._steps, SPARE_MS)
        self._since_ms += elapsed_ms
        if self._shown == len(self._found) or (is_working and self._since_ms < _SHOW_EVERY_MS):
            return False
        self._shown, self._since_ms = len(self._found), 0
        return True


def draw_progress(
    canvas: Canvas, four_ways: Sequence[int], accuracies: Sequence[int | None], area: Rect
) -> None:
    """Chart both side by side: game by game, or as averages where the games are too many."""
    if not four_ways:
        return
    line, gap = canvas.look.text.height, canvas.look.text.width(" ")
    left = area._replace(w=canvas.snap((area.w - gap) // 2, 0)[0])
    halves = [left, left._replace(x=area.right - left.w)]
    units = FOUR_WAY, "%"
    if area.h >= _CAPTION_FROM * line:
        units = "", ""
        for half, caption in zip(halves, (tr("4-ways"), tr("Accuracy")), strict=True):
            canvas.label(half.band(0, line), caption, canvas.theme.accent, CENTRE)
        halves = [half.below(line) for half in halves]
    made = trend(four_ways, most_bars(canvas, left))
    top = max(_LEAST_TOP, 2 * math.ceil(max(filter(None, made), default=0) / 2))
    draw_bar_chart(canvas, made, halves[0], top, units[0])
    draw_bar_chart(canvas, trend(accuracies, len(made)), halves[1], 100, units[1])
