"""Typing a name, a number or a question: on a keyboard, or letter by letter on the screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.notation import NAME_LIMIT, printable
from ishido_retro.ui.input.events import STEPS, Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import window_margin
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.widgets.windows import draw_button, draw_window

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

SHIFT, SPACE, DELETE, DONE = "Shift", "Space", "Delete", "Done"
LETTERS = (
    *map(tuple, ("abcdefghij", "klmnopqrst", "uvwxyz'-.?", "1234567890")),
    (SHIFT, SPACE, DELETE, DONE),
)
DIGITS = (tuple("1234567890"), (DELETE, DONE))


class Entry(Screen):
    takes_text = True
    prompts = "A Type  B Cancel  Start Done"

    def __init__(
        self,
        app: "App",
        title: str,
        prompt: str,
        done: Callable[[str], object],
        text: str = "",
        limit: int = NAME_LIMIT,
        keys: tuple[tuple[str, ...], ...] = LETTERS,
    ) -> None:
        super().__init__(app)
        self.title, self.prompt, self.text = title, prompt, text
        self._done, self._limit, self.keys = done, limit, keys
        self._suggested = bool(text)  # the first letter typed replaces it
        self._capital = True
        self._to_done()

    @property
    def key(self) -> str:
        return self.keys[self.row][self.column]

    def _to_done(self) -> None:
        self.row, self.column = len(self.keys) - 1, len(self.keys[-1]) - 1

    def typed(self, letter: str) -> None:
        self._add(letter)
        self._to_done()

    def _add(self, letter: str) -> None:
        if self.keys is DIGITS and letter not in DIGITS[0]:
            return
        text = ("" if self._suggested else self.text) + printable(letter)
        if len(text) > self._limit:
            self.app.ring("refusal")
        else:
            self.text, self._suggested, self._capital = text, False, False

    def _strike(self, key: str) -> None:
        if key == DONE:
            self.close()
            self._done(self.text.strip())
        elif key == DELETE:
            self.text, self._suggested = self.text[:-1], False
        elif key == SHIFT:
            self._capital = not self._capital
        else:
            self._add(" " if key == SPACE else self._shown(key))

    def _shown(self, key: str) -> str:
        return key.upper() if self._capital and len(key) == 1 else key

    def act(self, action: Action) -> None:
        if action in STEPS:
            across, down = STEPS[action]
            before = len(self.keys[self.row])
            self.row = (self.row + down) % len(self.keys)
            after = len(self.keys[self.row])
            self.column = ((2 * self.column + 1) * after // (2 * before) + across) % after
        elif action is Action.CONFIRM:
            self._strike(self.key)
        elif action in (Action.MENU, Action.ERASE):
            self._strike(DONE if action is Action.MENU else DELETE)
        else:
            super().act(action)

    def _hover(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column = row, column
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        (margin_x, margin_y), width = window_margin(canvas), canvas.metrics.dialog
        font, pitch = canvas.look.text, canvas.metrics.row + 2 * (canvas.grid[1] == 1)
        lines = prose.wrap(canvas, self.prompt + "\n", width - margin_x)
        keyboard = len(self.keys) * pitch
        height = margin_y + prose.height_of(lines) + pitch + font.height + keyboard
        inside = draw_window(
            canvas, self.window_area(canvas, width, height), self.title, self.close
        )
        prose.write(canvas, inside, lines, CENTRE)
        field = inside.band(prose.height_of(lines), pitch)
        tail = self.text + "_"
        while font.width(f"  {tail}") > field.w:
            tail = "…" + tail[2:]
        canvas.fill(field, canvas.theme.bar_paper)
        if canvas.theme.bar_paper == canvas.theme.paper:
            canvas.outline(field, canvas.theme.ink)
        canvas.label(field, tail, canvas.theme.bar_ink, CENTRE)
        for row, keys in enumerate(self.keys):
            key_width = canvas.snap(inside.w // len(keys), 0)[0]
            band = inside.band(inside.h - keyboard + row * pitch, pitch)
            left = canvas.centred(key_width * len(keys), pitch, band).x
            for column, key in enumerate(keys):
                area = Rect(left + column * key_width, band.y, key_width, pitch)
                chosen, hover = (
                    (row, column) == (self.row, self.column),
                    partial(self._hover, row, column),
                )
                draw_button(
                    canvas, area, self._shown(key), partial(self._strike, key), chosen, hover
                )


def ask_deal(app: "App", chosen: Callable[[int], object]) -> None:
    def done(digits: str) -> None:
        if digits:
            chosen(int(digits))

    app.open(Entry(app, "Deal by number", "0 to 999,999,999", done, limit=9, keys=DIGITS))
