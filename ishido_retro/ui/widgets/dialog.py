"""A window of text and rows. Most screens are one of these, and only say what the rows are."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, TURNS, Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.rows import Row, draw_row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_button, draw_window


class _Arrangement(NamedTuple):
    width: int
    height: int
    lines: tuple[prose.Line, ...]
    in_view: range  # of rows


class Dialog(Screen):
    title = ""
    snug = False  # only as wide as its rows
    closes_on_choice = False
    most_rows = 0  # if their number varies: it stands where that many would, and holds still

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._aim = 0  # the row last moved to; -1 is the last
        self._scrolled_to = 0

    def text(self) -> str:
        """What stands above the rows."""
        return ""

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
        return max(widest, 2 * canvas.finger[0]) + window_margin(canvas)[0]  # for ▲ and ▼

    def chosen(self, rows: Sequence[Row]) -> int:
        """The row that is lit. It is never one that has gone or cannot be chosen."""
        index = min(self._aim, len(rows) - 1) % len(rows)
        return index if rows[index].enabled else _next_enabled(rows, index, 1)

    def move_to(self, index: int) -> None:
        self._scrolled_to = self._arrange(self.app.canvas, self.rows()).in_view.start
        self._aim = index
        self.app.redraw()

    def act(self, action: Action) -> None:
        rows = self.rows()
        chosen = self._aim = self.chosen(rows)
        across, down = STEPS.get(action, (0, 0))
        if down:
            self.move_to(_next_enabled(rows, chosen, down))
        elif across and (step := rows[chosen].step):
            step(across)
        elif action in TURNS:
            self._turn_page(rows, TURNS[action])
        elif action is Action.FIRST:
            self.move_to(_next_enabled(rows, -1, 1))
        elif action is Action.LAST:
            self.move_to(_next_enabled(rows, 0, -1))
        elif action is Action.CONFIRM:
            self._choose(rows[chosen])
        elif action is Action.BACK:
            self.dismiss()

    def scrolled(self, by: int) -> None:
        """A long list scrolls. A short one moves its choice, and stops at the ends."""
        rows = self.rows()
        in_view, chosen = self._arrange(self.app.canvas, rows).in_view, self.chosen(rows)
        enabled = [index for index, row in enumerate(rows) if row.enabled] or [chosen]
        self._aim = enabled[_within(enabled.index(chosen) + by, len(enabled) - 1)]
        self._scrolled_to = _within(in_view.start + by, len(rows) - len(in_view))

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

    def _turn_page(self, rows: Sequence[Row], way: int) -> None:
        """Where all the rows are in view, that is one step."""
        page, last = len(self._arrange(self.app.canvas, rows).in_view), len(rows) - 1
        if page > last:
            self.move_to(_next_enabled(rows, self._aim, way))
        else:
            self.move_to(_within(self._aim + way * page, last))

    def _hover(self, index: int, row: Row) -> None:
        if row.enabled and index != self._aim:
            self.move_to(index)

    def _arrange(self, canvas: Canvas, rows: Sequence[Row]) -> _Arrangement:
        width, pitch, text = self.width(canvas, rows), canvas.metrics.row, self.text()
        margin_x, margin_y = window_margin(canvas, titled=bool(self.title))
        lines = prose.wrap(canvas, text + "\n", width - margin_x) if text else ()
        height = margin_y + prose.height_of(lines)
        fitting = (room(canvas).h - height) // pitch
        if len(rows) <= fitting:
            return _Arrangement(width, height + len(rows) * pitch, lines, range(len(rows)))
        count = max(1, fitting - 1)  # a line goes to the arrows
        chosen = self.chosen(rows)
        first = max(chosen + 1 - count, min(self._scrolled_to, chosen, len(rows) - count))
        return _Arrangement(width, height + (count + 1) * pitch, lines, range(first, first + count))

    def draw(self, canvas: Canvas) -> None:
        rows, pitch = self.rows(), canvas.metrics.row
        width, height, lines, in_view = self._arrange(canvas, rows)
        room_to_grow = max(0, self.most_rows - len(in_view)) * pitch
        tallest = max(height, min(height + room_to_grow, room(canvas).h))
        area = self.window_area(canvas, width, tallest)._replace(h=height)
        inside = draw_window(canvas, area, self.title, self.dismiss)
        prose.write(canvas, inside, lines, CENTRE)
        inside, chosen = inside.below(prose.height_of(lines)), self.chosen(rows)
        for line, index in enumerate(in_view):
            row, band = rows[index], inside.band(line * pitch, pitch)
            choose, hover = partial(self._choose, row), partial(self._hover, index, row)
            if not self.app.device.has_letters:
                row = row._replace(key="")
            draw_row(canvas, band, row, index == chosen and row.enabled, choose, hover)
        self._draw_arrows(canvas, inside.band(len(in_view) * pitch, pitch), in_view, len(rows))

    def _draw_arrows(self, canvas: Canvas, area: Rect, in_view: range, count: int) -> None:
        def scroll_to(first: int) -> None:
            self._aim = self._scrolled_to = _within(first, count - len(in_view))

        half = area.w // 2
        if in_view.start:
            back = partial(scroll_to, in_view.start - len(in_view))
            draw_button(canvas, area._replace(w=half), "▲", back)
        if in_view.stop < count:
            draw_button(canvas, area.after(half), "▼", partial(scroll_to, in_view.stop))


def _within(index: int, last: int) -> int:
    return max(0, min(index, last))


def _next_enabled(rows: Sequence[Row], index: int, way: int) -> int:
    onward = ((index + way * step) % len(rows) for step in range(1, len(rows) + 1))
    return next((at for at in onward if rows[at].enabled), index)
