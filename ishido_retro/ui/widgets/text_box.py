"""Typing a name, a number or a question: on a keyboard, or letter by letter on the screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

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
from ishido_retro.ui.widgets.rows import Row, stepped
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
    narrowed,
)
from ishido_retro.ui.widgets.typed_text import TypedText
from ishido_retro.ui.widgets.windows import draw_window

__all__ = ["DIGIT_KEYS", "TextBox"]

_CANNOT_SHOW = tr_noop("This machine lacks some of these letters. They are still saved.")
_LONGEST_PASTE = 10_000  # characters; no more is looked at
_LONGEST_SHOWN = 200  # characters; no field is wider


class _Places(NamedTuple):
    inside: Rect
    prompt: tuple[prose.Line, ...]
    field: int  # its height
    pitch: int  # of the rows of keys
    gap: int  # above the field


def _lines_within(canvas: Canvas, prompt: str, width: int, height: int) -> tuple[prose.Line, ...]:
    """Wrap a prompt and drop what has no room, as it may quote long names."""
    lines = prose.wrap(canvas, prompt, width)
    while lines and prose.height_of(lines) > height:
        lines = lines[:-1]
    return lines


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
    def _shown_keys(self) -> Keys:
        """Return the page as it is laid out: narrowed, if that gives each key a finger's room."""
        canvas, narrow = self.app.canvas, narrowed(self.keys)
        across = (canvas.machine.size[0] - 2 * canvas.metrics.border[0]) // (canvas.finger[0] or 1)
        return narrow if len(narrow[0]) <= across < len(self.keys[0]) else self.keys

    @property
    def _cursor(self) -> tuple[int, int]:
        """Return its row and column, which are on a key even if the page has changed shape."""
        keys = self._shown_keys
        row = min(self.row, len(keys) - 1) % len(keys)
        return row, min(self.column, len(keys[row]) - 1) % len(keys[row])

    @property
    def key(self) -> Key:
        row, column = self._cursor
        return self._shown_keys[row][column]

    def _move_to_done(self) -> None:
        self.row = self.column = -1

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

    def pasted(self, text: str) -> None:
        """Type the text on one line, as far as there is room."""
        line = " ".join(text[:_LONGEST_PASTE].split())
        if not all(map(self._typed.add, line)):
            self.app.play_sound("refusal")
        self._capital = False
        self._move_to_done()

    def _add(self, letter: str) -> None:
        if self._typed.add(letter):
            self._capital = False
        else:
            self.app.play_sound("refusal")

    def finish(self) -> None:
        self.close()
        self._done(self.written.strip())

    def _strike(self, key: Key) -> None:
        match key:
            case Control.DONE:
                self.finish()
            case Control.DELETE:
                self._typed.delete()
            case Control.SHIFT:
                self._capital = not self._capital
            case Control.SPACE:
                self._add(" ")
            case Control():
                self.keys = PAGE_OPENED_BY[key]
            case mark if mark in SOUND_MARKS:
                if not self._typed.mark_last_kana(SOUND_MARKS[mark]):
                    self.app.play_sound("refusal")
            case character:
                self._add(self._in_case(character))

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
            self.keys = stepped(PAGES, self.keys, TURNS[action])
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
        keys, (row, column) = self._shown_keys, self._cursor
        share = (column + 0.5) / len(keys[row])
        self.row = (row + down) % len(keys)
        count = len(keys[self.row])
        self.column = (int(share * count) + across) % count

    def _hover(self, row: int, column: int) -> None:
        if (row, column) != (self.row, self.column):
            self.row, self.column, self._is_steered = row, column, False
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        key_rows = 0 if self.app.platform.has_own_keyboard else len(self._shown_keys)
        prompt = tr(_CANNOT_SHOW) if canvas.look.text.lacks(self.written) else self.prompt
        draw_frame = self._frame_for_fingers if key_rows and canvas.finger[1] else self._frame
        inside, lines, field, pitch, gap = draw_frame(canvas, prompt, key_rows)
        prose.write(canvas, inside, lines, CENTRE)
        self._draw_field(canvas, inside.band(prose.height_of(lines) + gap, field))
        for row in range(key_rows):
            self._draw_keys(canvas, inside.band(inside.h - (key_rows - row) * pitch, pitch), row)

    def _frame(self, canvas: Canvas, prompt: str, key_rows: int) -> _Places:
        """Draw a window that just holds the prompt, the field and the keys."""
        (margin_x, margin_y), width = window_margin(canvas), self.width(canvas)
        most = room(canvas).h - margin_y - (key_rows + 1) * canvas.look.text.height
        lines = _lines_within(canvas, prompt, width - margin_x, most)
        around = margin_y + prose.height_of(lines)
        field, pitch, gap = self._heights(canvas, room(canvas).h - around, key_rows)
        area = self.window_area(canvas, width, around + 2 * gap + field + key_rows * pitch)
        inside = draw_window(canvas, area, self.title, self._cancel)
        return _Places(inside, lines, field, pitch, gap)

    def _frame_for_fingers(self, canvas: Canvas, prompt: str, key_rows: int) -> _Places:
        """Draw a window over the whole screen, and make the keys as large as it allows."""
        line, (pad_x, pad_y) = canvas.look.text.height, canvas.metrics.pad
        least = key_rows * canvas.finger[1] + 2 * line + window_margin(canvas)[1]
        is_tight = least > room(canvas).h and not self.app.shows_prompts
        area = canvas.machine.area if is_tight else room(canvas)
        inside = draw_window(canvas, area, self.title, self._cancel).inset(-pad_x, -pad_y)
        for_keys = key_rows * canvas.finger[1]
        if for_keys + 2 * line > inside.h:  # they cannot be a finger tall in any case
            for_keys = key_rows * line
        lines = _lines_within(canvas, prompt, inside.w, inside.h - line - for_keys)
        spare = inside.h - prose.height_of(lines)
        field = canvas.snap(0, min(2 * line, spare - for_keys, max(line, spare // 9)))[1]
        tallest = max(canvas.finger[1], canvas.machine.size[1] // 7)
        pitch = canvas.snap(0, min((spare - field) // key_rows, tallest))[1]
        gap = canvas.snap(0, (spare - field - key_rows * pitch) // 2)[1]
        return _Places(inside, lines, field, pitch, gap)

    def _heights(self, canvas: Canvas, spare: int, key_rows: int) -> tuple[int, int, int]:
        """Return the heights of the field, of a row of keys, and of the gaps round the field."""
        row, cell = canvas.machine.metrics.row, canvas.grid[1]
        if cell > 1:  # rows of character cells
            return ribbon_height(canvas), row, cell
        air = 4 if self.fills_screen(canvas) else 2
        pitch = max(canvas.look.text.height, min(row + air, (spare - air) // (key_rows + 1)))
        return pitch, pitch, max(0, min(4, (spare - (key_rows + 1) * pitch) // 2))

    def field_text(self) -> str:
        return self.written + "_"

    def _draw_field(self, canvas: Canvas, area: Rect) -> None:
        theme, font = canvas.theme, canvas.look.text
        tail = font.written(self.field_text())[-_LONGEST_SHOWN:]
        while font.width(f"  {tail}") > area.w:
            tail = "…" + tail[2:]
        canvas.fill(area, theme.bar_paper)
        if theme.bar_paper == theme.paper:  # or it would not be seen
            canvas.outline(area, theme.ink)
        canvas.label(area, tail, theme.bar_ink, CENTRE)

    def _draw_keys(self, canvas: Canvas, band: Rect, row: int) -> None:
        keys, cursor = self._shown_keys[row], self._cursor
        for column, (key, area) in enumerate(zip(keys, key_areas(canvas, band, keys), strict=True)):
            label = self._in_case(key) if isinstance(key, str) else label_of(key)
            chosen = (row, column) == cursor
            hover = partial(self._hover, row, column)
            id = key if isinstance(key, str) else key.name.lower()
            draw_screen_key(canvas, area, Row(id, label, partial(self._strike, key)), chosen, hover)
