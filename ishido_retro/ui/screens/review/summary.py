"""The review's first page: how well the game was played, and the moves most worth a look."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.scoreboard import seat_names
from ishido_retro.ui.render.spacing import ribbon_height
from ishido_retro.ui.screens.review import words
from ishido_retro.ui.screens.review.finding import open_mistake
from ishido_retro.ui.screens.review.reviewing import Reviewing
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure, fullest, lines_figure, stacked
from ishido_retro.ui.widgets.rows import Row, as_buttons, choice

_ROOMY = "n" * 35


class Summary(Dialog):
    def __init__(self, app: App, reviewing: Reviewing) -> None:
        super().__init__(app)
        self.title, self._reviewing, self._review = tr("Review"), reviewing, reviewing.review
        reviewing.playback.pause()

    def tick(self, elapsed_ms: int) -> None:
        if not self._review.done:
            self._reviewing.tick(elapsed_ms)

    def rows(self) -> Sequence[Row]:
        reviewing = self._reviewing
        if not self._review.done:
            return as_buttons([Row("cancel", tr("Cancel"), self.close)])
        buttons = (
            Row("step-through", tr("Step through"), self.closing(partial(reviewing.go_to_own, 0))),
            Row("watch-master", tr("Master's game"), self.closing(self._watch_master), key="m"),
        )
        mistakes = [self._mistake_row(*each) for each in enumerate(reviewing.costliest, 1)]
        return [*mistakes, *self._other_moves(), *self._seat_rows(), *as_buttons(buttons)]

    def _watch_master(self) -> None:
        self._reviewing.go_to_own(self._reviewing.own.at)
        self._reviewing.switch()

    def _row(self, id: str, label: str, move: int) -> Row:
        look = self.closing(partial(open_mistake, self.app, self._reviewing, move))
        is_narrow = self.app.canvas.metrics.dialog < self.app.look.text.width(_ROOMY)
        number = f"#{move + 1}" if is_narrow else tr("move {number}", number=move + 1)
        return Row(id, label, look, value=number)

    def _mistake_row(self, place: int, move: int) -> Row:
        judged, reviewing = self._review.moves[move], self._reviewing
        said = words.harm_in_brief(judged.verdict, judged.square, reviewing.match.mode.scores_apart)
        if move == self._review.cause_of_dead_end:
            said = tr("{square} got you stuck", square=judged.square)
        label = f"✓ {said}" if reviewing.answers.get(move) else f"{place}. {said}"
        return self._row(f"mistake-{place}", label, move)

    def _other_moves(self) -> list[Row]:
        review, rows = self._review, []
        cause = review.cause_of_dead_end
        if cause is not None and cause not in self._reviewing.costliest:
            label = tr("{square} got you stuck", square=review.moves[cause].square)
            rows.append(self._row("dead-end", label, cause))
        if (find := review.best_find(self._reviewing.seat)) is not None:
            label = tr("Best move: {square}", square=review.moves[find].square)
            rows.append(self._row("best-move", label, find))
        return rows

    def _seat_rows(self) -> list[Row]:
        reviewing = self._reviewing
        if not reviewing.match.mode.alternates:
            return []

        def review_seat(seat: int) -> None:
            reviewing.seat = seat
            self.move_to([row.id for row in self.rows()].index("seat"))

        names = seat_names(self.app.canvas, reviewing.match)
        return [
            choice("seat", tr("Player"), reviewing.seat, (0, 1), review_seat, names.__getitem__)
        ]

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        review = self._review
        if not review.done:
            return lines_figure(canvas, tr(words.LOOKING), width)
        accuracy, remarks = review.accuracy(self._reviewing.seat), []
        if not self._reviewing.mistakes:
            remarks.append(tr(words.NONE_COSTLY))
        if review.ended_stuck and review.cause_of_dead_end is None:
            remarks.append(tr("The draw got you stuck, not your last moves."))
        said = lines_figure(canvas, "\n".join(remarks), width)
        if accuracy is None:
            return stacked([lines_figure(canvas, tr("Too short a game to rate."), width), said], 0)
        ribbon = Figure(ribbon_height(canvas), partial(_draw_accuracy, canvas, accuracy))
        gap, plain = canvas.snap(0, 2)[1], [ribbon, said]
        if review.match.mode.scores_apart:  # the levels' figures are of games alone
            return stacked(plain, gap)
        means = [f"{level.title} {level.accuracy}%" for level in LEVEL_BY_NAME.values()]
        levels = "  ".join(means)
        if canvas.look.text.width(levels) > width:
            levels = " ".join(means).replace("%", "")
        captioned = tr("The computer's usual accuracy:") + "\n" + levels
        forms = ([ribbon, lines_figure(canvas, each, width), said] for each in (captioned, levels))
        return fullest([stacked(form, gap) for form in (*forms, plain)], spare)


def _draw_accuracy(canvas: Canvas, accuracy: int, area: Rect) -> None:
    canvas.fill(area, canvas.theme.chosen_paper)
    said = tr("Accuracy: {percent}%", percent=accuracy)
    canvas.label(area, said, canvas.theme.chosen_ink, CENTRE, canvas.look.heading)
