"""The review's chart: beside the board where there is room, and large in a window."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Hotspot, Run
from ishido_retro.ui.render.prospects_chart import Chart, draw_chart, draw_scale
from ishido_retro.ui.render.scoreboard import (
    Scores,
    draw_figure,
    draw_scoreboard,
    draw_scores,
    seat_names,
)
from ishido_retro.ui.screens.review.reviewing import Reviewing
from ishido_retro.ui.screens.review.summary import Summary
from ishido_retro.ui.screens.review.words import LOOKING
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row

_NARROWEST = 60  # pixels, for up to 66 moves


def chart_of(reviewing: Reviewing) -> Chart:
    """Chart the 4-ways expected over those made, or in a Challenge one score over the other."""
    review, seat, count = reviewing.review, reviewing.seat, reviewing.own.move_count
    if reviewing.match.mode.scores_apart:
        line, shaded = (tuple(each[at] for each in review.scores) for at in (seat, 1 - seat))
        return Chart(count, line, shaded, tuple(reviewing.costliest))
    return Chart(count, tuple(review.prospects), tuple(review.made), tuple(reviewing.costliest))


def draw_score_and_chart(app: App, canvas: Canvas, reviewing: Reviewing) -> None:
    """Draw the score, and the chart in the pouch's place, or else in most of the scoreboard's."""
    layout, shown, line = canvas.layout, reviewing.playback.shown, canvas.look.text.height
    is_pouch_free = not any(map(layout.pouch.area.meets, layout.messages))
    area = layout.pouch.area if is_pouch_free else layout.scoreboard
    has_chart = area.w >= _NARROWEST and not reviewing.shows_master and reviewing.review.done
    if is_pouch_free or not has_chart:
        draw_scoreboard(canvas, shown, Scores.of(shown, app.settings.roman))
    if not has_chart:
        return
    area = canvas.panel(area) if is_pouch_free else draw_scores(canvas, shown)
    if area.h >= 4 * line and not shown.mode.scores_apart:
        for prospects in reviewing.review.prospects[reviewing.own.at :][:1]:
            # Translators: the number of 4-ways expected in the whole game, with less and less room.
            labels = tr("Expected 4-ways"), tr("Expected"), tr("Est."), FOUR_WAY
            draw_figure(canvas, area.band(0, line), f"{prospects:.1f}", *labels)
        area = area.below(line)
    _draw_live_chart(app, canvas, area, reviewing)


def _draw_live_chart(
    app: App, canvas: Canvas, area: Rect, reviewing: Reviewing, then: Run = nothing
) -> None:
    """Draw the chart, and let a click on it go to that move."""
    chart = chart_of(reviewing)

    def clicked() -> None:
        if place := app.pointer.place:
            reviewing.go_to_own(chart.move_at(area, place[0]))
            then()

    draw_chart(canvas, area, chart, None if reviewing.shows_master else reviewing.own.at)
    canvas.hotspots.append(Hotspot(area, clicked, id="chart", previews=True))


class ChartWindow(Dialog):
    prompts = tr_noop("◄► Step  A Choose  B Back")
    closes_on_choice = True

    def __init__(self, app: App, reviewing: Reviewing) -> None:
        super().__init__(app)
        self.title = tr("Scores") if reviewing.match.mode.scores_apart else tr("Expected 4-ways")
        self._reviewing = reviewing
        reviewing.playback.pause()

    def rows(self) -> Sequence[Row]:
        app, reviewing, playback = self.app, self._reviewing, self._reviewing.playback
        see = tr("See move {number}", number=playback.at + 1)
        whose = tr("Your game") if reviewing.shows_master else tr("Master's game")
        return [
            Row("see-move", see if playback.square else tr("See the end"), nothing),
            Row("summary", tr("Summary"), lambda: app.open(Summary(app, reviewing)), key="s"),
            Row("try-from-here", tr("Try from here"), reviewing.try_from_here, key="t"),
            Row("other-game", whose, reviewing.switch, key="m"),
        ]

    def act(self, action: Action) -> None:
        if across := STEPS.get(action, (0, 0))[0]:
            self._reviewing.step(across)
        else:
            super().act(Action.BACK if action is Action.MENU else action)

    def tick(self, elapsed_ms: int) -> None:
        self._reviewing.tick(elapsed_ms)

    def _caption(self, canvas: Canvas) -> str:
        reviewing, review = self._reviewing, self._reviewing.review
        if not (review.done and review.moves):
            return tr(LOOKING)
        if reviewing.shows_master:
            return tr("Your game")
        if reviewing.match.mode.scores_apart:
            name = seat_names(canvas, reviewing.match)[reviewing.seat]
            return tr("The line is {name}", name=name)
        made, expected = review.made[reviewing.own.at], f"{review.prospects[reviewing.own.at]:.1f}"
        # Translators: both are numbers of 4-ways.
        return tr("{made} made, {expected} expected in all", made=made, expected=expected)

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        line = canvas.look.text.height
        height = max(4 * line, min(spare, canvas.machine.size[1] // 2))
        return Figure(canvas.snap(0, height)[1], partial(self._draw_figure, canvas))

    def _draw_figure(self, canvas: Canvas, area: Rect) -> None:
        font, reviewing = canvas.look.text, self._reviewing
        canvas.label(area.band(0, font.height), self._caption(canvas), canvas.theme.ink, CENTRE)
        if not reviewing.review.done:
            return
        rest = area.band(font.height, area.h - font.height - canvas.snap(0, font.height // 2)[1])
        chart = chart_of(reviewing)
        widest = f"{chart.top:02}"
        draw_scale(canvas, rest._replace(w=font.width(widest)), chart)
        plot = rest.after(font.width(f"{widest} "))
        _draw_live_chart(self.app, canvas, plot, reviewing, self.close)
