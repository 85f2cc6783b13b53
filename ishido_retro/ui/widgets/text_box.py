"""Typing a name, a number or a question: on a keyboard, or letter by letter on the screen."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.text.names import NAME_LIMIT, printable
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, Action, Device
from ishido_retro.ui.platform import TextRequest
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_key, draw_window


class Control(Enum):
    SHIFT = auto()
    SPACE = auto()
    DELETE = auto()
    DONE = auto()


Key = str | Control  # a character types itself
Keys = tuple[tuple[Key, ...], ...]

_CONTROL_LABELS = {
    Control.SHIFT: "Shift",
    Control.SPACE: "Space",
    Control.DELETE: "Delete",
    Control.DONE: "Done",
}
_DIGITS = "1234567890"
LETTER_KEYS: Keys = (
    tuple("abcdefghij"),
    tuple("klmnopqrst"),
    tuple("uvwxyz'-.?"),
    tuple(_DIGITS),
    tuple(Control),
)
DIGIT_KEYS: Keys = (tuple(_DIGITS), (Control.DELETE, Control.DONE))


class TextBox(Screen):
    takes_text = True
    prompts = "A Type  B Cancel  Start Done"

    def __init__(
        self,
        app: App,
        title: str,
        prompt: str,
        done: Callable[[str], object],
        suggestion: str = "",
        limit: int = NAME_LIMIT,
        keys: Keys = LETTER_KEYS,
        cancelled: Run = nothing,
    ) -> None:
        super().__init__(app)
        self.title, self.prompt, self.written = title, prompt, suggestion
        self._done, self._limit, self.keys = done, limit, keys
        self._cancelled = cancelled
        self.floats = keys is DIGIT_KEYS  # so few keys would be lost on a whole screen
        self._suggested = bool(suggestion)  # the first letter typed replaces it
        self._capital = True
        self._move_to_done()

    @property
    def key(self) -> Key:
        return self.keys[self.row][self.column]

    def _move_to_done(self) -> None:
        self.row, self.column = len(self.keys) - 1, len(self.keys[-1]) - 1

    def text_request(self) -> TextRequest:
        return TextRequest(
            self.title, self.prompt, self.written, self._limit, self.keys is DIGIT_KEYS
        )

    def text_replied(self, text: str | None) -> None:
        if text is None:
            self._cancel()
            return
        self.written = ""
        for letter in text:
            self._add(letter)
        self._strike(Control.DONE)

    def typed(self, letter: str) -> None:
        self._add(letter)
        self._move_to_done()

    def _add(self, letter: str) -> None:
        if self.keys is DIGIT_KEYS and letter not in _DIGITS:
            return
        text = ("" if self._suggested else self.written) + printable(letter)
        if len(text) > self._limit:
            self.app.play_sound("refusal")
        else:
            self.written, self._suggested, self._capital = text, False, False

    def _strike(self, key: Key) -> None:
        match key:
            case Control.DONE:
                self.close()
                self._done(self.written.strip())
            case Control.DELETE:
                self.written, self._suggested = self.written[:-1], False
            case Control.SHIFT:
                self._capital = not self._capital
            case Control.SPACE:
                self._add(" ")
            case character:
                self._add(self._in_case(character))

    def _in_case(self, character: str) -> str:
        return character.upper() if self._capital else character

    def act(self, action: Action) -> None:
        if self.app.device is Device.KEYS or self.app.platform.has_own_keyboard:
            self._move_to_done()  # where there are real keys, Enter is Done
        elif action in STEPS:
            self._move(*STEPS[action])
        if action is Action.CONFIRM:
            self._strike(self.key)
        elif action is Action.MENU:
            self._strike(Control.DONE)
        elif action is Action.ERASE:
            self._strike(Control.DELETE)
        elif action is Action.BACK:
            self._cancel()

    def _cancel(self) -> None:
        self.close()
        self._cancelled()

    def _move(self, across: int, down: int) -> None:
        """Rows differ in their number of keys, so a move keeps the share of the way across."""
        share = (self.column + 0.5) / len(self.keys[self.row])
        self.row = (self.row + down) % len(self.keys)
        count = len(self.keys[self.row])
        self.column = (int(share * count) + across) % count

    def _hover(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column = row, column
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        (margin_x, margin_y), width = window_margin(canvas), canvas.metrics.dialog
        air = 2 if canvas.grid[1] == 1 else 0  # rows of character cells have none to spare
        if self.fills_screen(canvas):
            air *= 2
        lines = prose.wrap(canvas, self.prompt + "\n", width - margin_x)
        key_rows = 0 if self.app.platform.has_own_keyboard else len(self.keys)
        around = margin_y + prose.height_of(lines) + canvas.look.text.height
        pitch = min(canvas.machine.metrics.row + air, (room(canvas).h - around) // (key_rows + 1))
        keyboard = key_rows * pitch
        area = self.window_area(canvas, width, around + pitch + keyboard)
        inside = draw_window(canvas, area, self.title, self._cancel)
        prose.write(canvas, inside, lines, CENTRE)
        self._draw_field(canvas, inside.band(prose.height_of(lines), pitch))
        for row in range(key_rows):
            self._draw_keys(canvas, inside.band(inside.h - keyboard + row * pitch, pitch), row)

    def _draw_field(self, canvas: Canvas, area: Rect) -> None:
        theme, tail = canvas.theme, self.written + "_"
        while canvas.look.text.width(f"  {tail}") > area.w:
            tail = "…" + tail[2:]
        canvas.fill(area, theme.bar_paper)
        if theme.bar_paper == theme.paper:  # or it would not be seen
            canvas.outline(area, theme.ink)
        canvas.label(area, tail, theme.bar_ink, CENTRE)

    def _draw_keys(self, canvas: Canvas, band: Rect, row: int) -> None:
        keys = self.keys[row]
        key_width = canvas.snap(band.w // len(keys), 0)[0]
        left = canvas.centred(key_width * len(keys), band.h, band).x
        cap = canvas.look.chrome["field"]
        for column, key in enumerate(keys):
            area = band._replace(x=left + column * key_width, w=key_width)
            canvas.stretch(cap, area.inset(*canvas.snap(1, 1)))
            label = self._in_case(key) if isinstance(key, str) else _CONTROL_LABELS[key]
            chosen = (row, column) == (self.row, self.column)
            hover = partial(self._hover, row, column)
            id = key if isinstance(key, str) else key.name.lower()
            draw_key(canvas, area, Row(id, label, partial(self._strike, key)), chosen, hover)
