"""Typing a name, a number or a question: on a keyboard, or letter by letter on the screen."""

from collections.abc import Callable
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.language.ruby import in_kana, in_kanji
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import STEPS, TURNS, Action, Device
from ishido_retro.ui.platform import TextRequest
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.render.spacing import ribbon_height, room, window_margin
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.screen_keys import (
    DIGIT_KEYS,
    FIRST_PAGE_IN,
    LETTER_KEYS,
    PAGE_OPENED_BY,
    PAGES,
    SOUND_MARKS,
    Control,
    Key,
    Keys,
    draw_screen_key,
    key_areas,
    label_of,
)
from ishido_retro.ui.widgets.typed_text import TypedText
from ishido_retro.ui.widgets.windows import draw_window

__all__ = ["DIGIT_KEYS", "TextBox"]

_CANNOT_SHOW = tr_noop("This machine lacks some of these letters. They are still saved.")


class TextBox(Screen):
    takes_text = True
    prompts = tr_noop("A Type  B Cancel  Start Done")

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
        self.title, self.prompt = title, prompt
        self._done, self._cancelled = done, cancelled
        self.keys = FIRST_PAGE_IN.get(app.language, keys) if keys is LETTER_KEYS else keys
        self.floats = keys is DIGIT_KEYS  # so few keys would be lost on a whole screen
        # A suggestion may be a message, and is about to become the player's own text.
        suggestion = (in_kanji if app.look.text.shows_kanji else in_kana)(suggestion)
        self._typed = TypedText(suggestion, limit, digits_only=keys is DIGIT_KEYS)
        self._capital = True
        self._is_steered = False  # the arrows, and not the mouse, put the cursor where it is
        self._move_to_done()

    @property
    def written(self) -> str:
        return self._typed.text

    @property
    def key(self) -> Key:
        return self.keys[self.row][self.column]

    def _move_to_done(self) -> None:
        self.row, self.column = len(self.keys) - 1, len(self.keys[-1]) - 1

    def width(self, canvas: Canvas) -> int:
        return canvas.metrics.dialog

    def text_request(self) -> TextRequest:
        title, prompt, typed = in_kanji(self.title), in_kanji(self.prompt), self._typed
        return TextRequest(title, prompt, typed.text, typed.limit, typed.digits_only)

    def text_replied(self, text: str | None) -> None:
        if text is None:
            self._cancel()
            return
        self._typed.clear()
        for letter in text:
            self._add(letter)
        self._strike(Control.DONE)

    def typed(self, letter: str) -> None:
        self._add(letter)
        self._move_to_done()

    def _add(self, letter: str) -> None:
        if self._typed.add(letter):
            self._capital = False
        else:
            self.app.play_sound("refusal")

    def _strike(self, key: Key) -> None:
        match key:
            case Control.DONE:
                self.close()
                self._done(self.written.strip())
            case Control.DELETE:
                self._typed.delete()
            case Control.SHIFT:
                self._capital = not self._capital
            case Control.SPACE:
                self._add(" ")
            case Control():
                self._open_page(PAGE_OPENED_BY[key])
            case mark if mark in SOUND_MARKS:
                if not self._typed.mark_last_kana(SOUND_MARKS[mark]):
                    self.app.play_sound("refusal")
            case character:
                self._add(self._in_case(character))

    def _open_page(self, keys: Keys) -> None:
        self.keys, self.column = keys, min(self.column, len(keys[self.row]) - 1)

    def _in_case(self, character: str) -> str:
        return character.upper() if self._capital else character

    def act(self, action: Action) -> None:
        self._is_steered |= action in STEPS
        is_typing = self.app.device is Device.KEYS and not self._is_steered
        if is_typing or self.app.platform.has_own_keyboard:
            self._move_to_done()  # where there are real keys, Enter is Done
        elif action in STEPS:
            self._move(*STEPS[action])
        if action in TURNS and self.keys in PAGES:
            self._open_page(PAGES[(PAGES.index(self.keys) + TURNS[action]) % len(PAGES)])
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
        """Move the cursor. It keeps its share of the way across, as rows differ in length."""
        share = (self.column + 0.5) / len(self.keys[self.row])
        self.row = (self.row + down) % len(self.keys)
        count = len(self.keys[self.row])
        self.column = (int(share * count) + across) % count

    def _hover(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column, self._is_steered = row, column, False
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        (margin_x, margin_y), width = window_margin(canvas), self.width(canvas)
        key_rows = 0 if self.app.platform.has_own_keyboard else len(self.keys)
        prompt = tr(_CANNOT_SHOW) if canvas.look.text.lacks(self.written) else self.prompt
        lines = prose.wrap(canvas, prompt, width - margin_x)
        most = room(canvas).h - margin_y - (key_rows + 1) * canvas.look.text.height
        while prose.height_of(lines) > most:  # a prompt may quote long names
            lines = lines[:-1]
        around = margin_y + prose.height_of(lines)
        field, pitch, gap = self._heights(canvas, room(canvas).h - around, key_rows)
        keyboard = key_rows * pitch
        area = self.window_area(canvas, width, around + 2 * gap + field + keyboard)
        inside = draw_window(canvas, area, self.title, self._cancel)
        prose.write(canvas, inside, lines, CENTRE)
        self._draw_field(canvas, inside.band(prose.height_of(lines) + gap, field))
        for row in range(key_rows):
            self._draw_keys(canvas, inside.band(inside.h - keyboard + row * pitch, pitch), row)

    def _heights(self, canvas: Canvas, spare: int, key_rows: int) -> tuple[int, int, int]:
        """Return the heights of the field, of a row of keys, and of the gaps round the field."""
        row, cell = canvas.machine.metrics.row, canvas.grid[1]
        if cell > 1:  # rows of character cells
            return ribbon_height(canvas), row, cell
        air = 4 if self.fills_screen(canvas) else 2
        pitch = max(canvas.look.text.height, min(row + air, (spare - air) // (key_rows + 1)))
        return pitch, pitch, max(0, min(4, (spare - (key_rows + 1) * pitch) // 2))

    def _draw_field(self, canvas: Canvas, area: Rect) -> None:
        theme, font = canvas.theme, canvas.look.text
        tail = font.written(self.written) + "_"
        while font.width(f"  {tail}") > area.w:
            tail = "…" + tail[2:]
        canvas.fill(area, theme.bar_paper)
        if theme.bar_paper == theme.paper:  # or it would not be seen
            canvas.outline(area, theme.ink)
        canvas.label(area, tail, theme.bar_ink, CENTRE)

    def _draw_keys(self, canvas: Canvas, band: Rect, row: int) -> None:
        keys = self.keys[row]
        for column, (key, area) in enumerate(zip(keys, key_areas(canvas, band, keys), strict=True)):
            label = self._in_case(key) if isinstance(key, str) else label_of(key)
            chosen = (row, column) == (self.row, self.column)
            hover = partial(self._hover, row, column)
            id = key if isinstance(key, str) else key.name.lower()
            draw_screen_key(canvas, area, Row(id, label, partial(self._strike, key)), chosen, hover)
