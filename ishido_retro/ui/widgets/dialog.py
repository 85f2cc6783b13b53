"""A window of text and rows. Most screens are one of these, and only say what the rows are."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.input.events import STEPS, Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.widgets.rows import Row, draw_row
from ishido_retro.ui.widgets.windows import draw_button, draw_window

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


class Dialog(Screen):
    title = ""
    text = ""
    snug = False  # only as wide as its rows
    closes_on_choice = False

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.chosen = 0
        self._first = 0  # the top row in view
        self._in_view = 1

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def dismiss(self) -> None:
        self.close()

    def closing(self, run: Run) -> Run:
        def close_and_run() -> None:
            self.close()
            run()

        return close_and_run

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        if not self.snug:
            return canvas.metrics.dialog
        widest = max(
            canvas.look.text.width(f" {row.label}  {row.value or row.key} ") for row in rows
        )
        return widest + window_margin(canvas)[0]

    def act(self, action: Action) -> None:
        rows = self._settled_rows()
        across, down = STEPS.get(action, (0, 0))
        if down:
            self._move(rows, down)
        elif across and (step := rows[self.chosen].step):
            step(across)
        elif action in (Action.NEXT, Action.PREVIOUS):
            pages = len(rows) > self._in_view
            self._move(rows, (1 if action is Action.NEXT else -1), self._in_view if pages else 1)
        elif action is Action.CONFIRM:
            self._choose(rows[self.chosen])
        elif action is Action.BACK:
            self.dismiss()

    def typed(self, letter: str) -> None:
        if row := next((row for row in self.rows() if row.key == letter), None):
            self._choose(row)

    def _choose(self, row: Row) -> None:
        if row.run:
            if self.closes_on_choice:
                self.close()
            row.run()
        elif row.step:
            row.step(1)

    def _move(self, rows: Sequence[Row], way: int, leap: int = 1) -> None:
        self.chosen = max(0, min(self.chosen + way * (leap - 1), len(rows) - 1))
        if leap > 1 and self.chosen in (0, len(rows) - 1):
            return
        for _ in rows:
            self.chosen = (self.chosen + way) % len(rows)
            if rows[self.chosen].enabled:
                return

    def _settled_rows(self) -> Sequence[Row]:
        """The rows, with the choice moved off any that has gone or cannot be chosen."""
        rows = self.rows()
        self.chosen = min(self.chosen, len(rows) - 1) % len(rows)
        if not rows[self.chosen].enabled:
            self._move(rows, 1)
        return rows

    def _hover(self, index: int, row: Row) -> None:
        if row.enabled and index != self.chosen:
            self.chosen = index
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        rows, pitch = self._settled_rows(), canvas.metrics.row
        width, (margin_x, margin_y) = (
            self.width(canvas, rows),
            window_margin(canvas, bool(self.title)),
        )
        lines = prose.wrap(canvas, self.text + "\n", width - margin_x) if self.text else ()
        spare = room(canvas).h - margin_y - prose.height_of(lines)
        scrolls = len(rows) * pitch > spare
        self._in_view = max(1, spare // pitch - 1) if scrolls else len(rows)
        self._first = max(
            self.chosen + 1 - self._in_view,
            min(self._first, self.chosen, len(rows) - self._in_view),
        )
        height = margin_y + prose.height_of(lines) + (self._in_view + scrolls) * pitch
        inside = draw_window(
            canvas, self.window_area(canvas, width, height), self.title, self.dismiss
        )
        prose.write(canvas, inside, lines, CENTRE)
        inside = inside.below(prose.height_of(lines))
        for line, index in enumerate(range(self._first, self._first + self._in_view)):
            row = rows[index]
            chosen = index == self.chosen and row.enabled
            hover = partial(self._hover, index, row)
            draw_row(
                canvas,
                inside.band(line * pitch, pitch),
                row,
                chosen,
                partial(self._choose, row),
                hover,
            )
        if scrolls:
            self._draw_scrollers(canvas, inside.band(self._in_view * pitch, pitch), len(rows))

    def _draw_scrollers(self, canvas: Canvas, area: Rect, count: int) -> None:
        def scroll_to(first: int) -> None:
            self.chosen = self._first = max(0, min(first, count - self._in_view))

        half = area.w // 2
        if self._first:
            draw_button(
                canvas, area._replace(w=half), "▲", partial(scroll_to, self._first - self._in_view)
            )
        if self._first + self._in_view < count:
            draw_button(
                canvas, area.after(half), "▼", partial(scroll_to, self._first + self._in_view)
            )


class Question(Dialog):
    """Fixed rows, any of which closes it."""

    closes_on_choice = True

    def __init__(self, app: "App", title: str, text: str, *rows: Row) -> None:
        super().__init__(app)
        self.title, self.text, self._rows = title, text, rows

    def rows(self) -> Sequence[Row]:
        return self._rows


def nothing() -> None:
    """What a row does when closing its dialog is all that it is for."""


def confirm(app: "App", title: str, text: str, yes: str, run: Run, safe: bool = True) -> None:
    """Unless the deed is `safe`, the choice starts on Cancel."""
    question = Question(app, title, text, Row(yes, run, key="y"), Row("Cancel", nothing, key="n"))
    question.chosen = 0 if safe else 1
    app.open(question)


def confirm_deletion(app: "App", what: str, run: Run) -> None:
    confirm(app, "Delete", f"Delete {what} for good?", "Delete", run, safe=False)
