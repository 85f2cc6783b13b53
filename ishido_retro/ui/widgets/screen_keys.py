"""The keys on the screen: their pages, their labels, and how they are spaced and drawn."""

from enum import Enum, auto

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr_context
from ishido_retro.machines.style import ChoiceStyle
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import draw_key, make_easy_to_tap, point_at


class Control(Enum):
    SHIFT = auto()
    LETTERS = auto()
    KANA = auto()
    HIRAGANA = auto()
    KATAKANA = auto()
    SPACE = auto()
    LEFT = auto()
    RIGHT = auto()
    DELETE = auto()
    DONE = auto()


Key = str | Control  # a character types itself
Keys = tuple[tuple[Key, ...], ...]

# The keys that put a mark on the last kana, and those marks.
SOUND_MARKS = {"゛": "\u3099", "゜": "\u309a"}

_DIGITS = "1234567890"
_EDITING = (Control.SPACE, Control.DELETE, Control.DONE)
_KANA_ROWS = (
    "あいうえおはひふへほぁゃ",
    "かきくけこまみむめもぃゅ",
    "さしすせそやゆよ゛゜ぅょ",
    "たちつてとらりるれろぇっ",
    "なにぬねのわをんー?ぉ。",
)
_KANA_GROUP = 5  # keys, with a gap after them
_NARROW = 2 * _KANA_GROUP
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ん") + 1)} | {
    ord("。"): ord("・")
}

DIGIT_KEYS: Keys = (tuple(_DIGITS), (Control.DELETE, Control.DONE))
CODE_KEYS: Keys = (
    *map(tuple, (_DIGITS, "ABCDEFGHIJ", "KLMNOPQRST")),
    (*"UVWXYZ", Control.LEFT, Control.RIGHT),
    (Control.DELETE, Control.DONE),
)
# These three have as many rows, so that the window keeps still as they are turned.
LETTER_KEYS: Keys = (
    *map(tuple, ("abcdefghij", "klmnopqrst", "uvwxyz'-.?", _DIGITS, "!,:&+/#@()")),
    (Control.SHIFT, Control.KANA, *_EDITING),
)
HIRAGANA_KEYS: Keys = (*map(tuple, _KANA_ROWS), (Control.KATAKANA, Control.LETTERS, *_EDITING))
KATAKANA_KEYS: Keys = (
    *(tuple(row.translate(_TO_KATAKANA)) for row in _KANA_ROWS),
    (Control.HIRAGANA, Control.LETTERS, *_EDITING),
)
PAGES = (LETTER_KEYS, HIRAGANA_KEYS, KATAKANA_KEYS)
PAGE_OPENED_BY = {
    Control.LETTERS: LETTER_KEYS,
    Control.KANA: HIRAGANA_KEYS,
    Control.HIRAGANA: HIRAGANA_KEYS,
    Control.KATAKANA: KATAKANA_KEYS,
}
FIRST_PAGE_IN = {"ja": HIRAGANA_KEYS}  # other languages open on the letters


def narrowed(keys: Keys) -> Keys:
    """Make the digits five keys wide, or a page ten, with a row for the kana past that."""
    *rows, controls = keys
    if keys is DIGIT_KEYS:
        return rows[0][:5], rows[0][5:], controls
    past = tuple(row[at] for at in range(_NARROW, len(rows[0])) for row in rows)
    return (*(row[:_NARROW] for row in rows), past, controls) if past else keys


def label_of(control: Control) -> str:
    return {
        Control.SHIFT: tr_context("key", "Shift"),
        Control.LETTERS: "ABC",
        # Translators: it opens the page of Japanese letters.
        Control.KANA: tr_context("key", "Kana"),
        Control.HIRAGANA: "かな",
        Control.KATAKANA: "カナ",
        Control.SPACE: tr_context("key", "Space"),
        Control.LEFT: "◄",
        Control.RIGHT: "►",
        Control.DELETE: tr_context("key", "Delete"),
        Control.DONE: tr_context("key", "Done"),
    }[control]


def key_areas(canvas: Canvas, band: Rect, keys: tuple[Key, ...]) -> list[Rect]:
    """Share out a row, with its keys in the middle of the band."""
    count, gap = len(keys), 0
    with_gaps = canvas.snap(band.w // (count + 1), 0)[0]
    if count == len(_KANA_ROWS[0]) and with_gaps >= canvas.finger[0]:
        widths = [with_gaps] * count
        gap = canvas.snap(widths[0] // 2, 0)[0]
    else:
        widths = _even_widths(canvas, band.w, keys)
    x = canvas.centred(sum(widths) + (count - 1) // _KANA_GROUP * gap, band.h, band).x
    return [
        band._replace(x=x + sum(widths[:column]) + column // _KANA_GROUP * gap, w=width)
        for column, width in enumerate(widths)
    ]


def _even_widths(canvas: Canvas, width: int, keys: tuple[Key, ...]) -> list[int]:
    """Make the keys alike, or if a word would fill its key, give each as much to spare."""
    font = canvas.look.text
    words = [font.width(label_of(key)) if isinstance(key, Control) else 0 for key in keys]
    if len(keys) * (max(words) + font.width(" ")) <= width:
        words = [0] * len(keys)
    elif sum(for_fingers := [max(word, canvas.finger[0]) for word in words]) <= width:
        words = for_fingers
    spare = canvas.snap((width - sum(words)) // len(keys), 0)[0]
    return [word + spare for word in words]


def draw_screen_key(canvas: Canvas, area: Rect, key: Row, chosen: bool, hover: Run) -> None:
    """Draw a key on its cap, or in character cells beside a cursor if the menus have one."""
    cell, unarmed = canvas.grid[0], key._replace(run=None)
    if cell > 1 and canvas.style.choice is ChoiceStyle.POINTED_AT:
        written = canvas.label(area.after(cell), key.label, canvas.theme.ink, CENTRE)
        if chosen:
            point_at(canvas, written._replace(x=written.x - cell))
    else:
        canvas.stretch(canvas.look.chrome["field"], area.inset(*canvas.snap(1, 1)))
        draw_key(canvas, area, unarmed, chosen)
    make_easy_to_tap(canvas, area, key, hover)
