"""Running text, wrapped to a width, with headings and stones in it.

Those are marked by private-use characters, which a player's own text never has.
"""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.play.text.notation import stone_index
from ishido_retro.ui.render.canvas import LEFT, Canvas
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.glyphs import KANA_HEIGHT, is_kana
from ishido_retro.ui.render.line_breaks import broken

_FIRST_STONE = 0xE000
_STONE = re.compile("([\ue000-\ue023])")
_HEADING = "\ue040"
_WRITTEN_STONE = re.compile(r"\[([A-F][1-6])\]")
_WRITTEN_HEADING = re.compile("^# ", re.MULTILINE)


def stone(index: int) -> str:
    """Return the character that is drawn as this stone."""
    return chr(_FIRST_STONE + index)


def heading(text: str) -> str:
    return _HEADING + text


def is_heading(text: str) -> bool:
    return text.startswith(_HEADING)


def markup(our_text: str) -> str:
    """Turn "[C4]" into that stone, and a line that opens with "# " into a heading."""
    text = _WRITTEN_STONE.sub(lambda found: stone(stone_index(found[1])), our_text)
    return _WRITTEN_HEADING.sub(_HEADING, text)


class Line(NamedTuple):
    text: str
    width: int
    height: int
    heading: bool = False


def wrap(canvas: Canvas, text: str, width: int) -> tuple[Line, ...]:
    """Break text into lines, each in kanji or in kana as the machine shows it."""
    look = canvas.look
    pitch = look.text.height + canvas.metrics.leading
    blank_pitch = max(pitch // 2, canvas.grid[1])
    lines = _wrap(text, width, look.text, look.heading, canvas.layout.cell, pitch, blank_pitch)
    return _with_stones_apart(lines, canvas.stone_slack[1]) if canvas.stone_slack[1] else lines


def _with_stones_apart(lines: tuple[Line, ...], gap: int) -> tuple[Line, ...]:
    """Part two lines of stones, on a machine where they could share one block's colours."""
    spaced = list(lines[:1])
    for above, line in pairwise(lines):
        if _STONE.search(above.text) and _STONE.search(line.text):
            spaced.append(Line("", 0, gap))
        spaced.append(line)
    return tuple(spaced)


@lru_cache(maxsize=64)
def _wrap(
    text: str, width: int, body: Font, heading: Font, stone: Point, pitch: int, blank_pitch: int
) -> tuple[Line, ...]:
    def width_of(words: str, font: Font) -> int:
        bare, stones = _STONE.subn("", words)
        return font.width(bare) + stones * stone[0]

    def height_for(words: str, is_first: bool) -> int:
        if _STONE.search(words):
            return stone[1]
        # Kana fill every row of the Lynx's font, and would touch the line above.
        if pitch <= KANA_HEIGHT and not is_first and any(map(is_kana, words)):
            return KANA_HEIGHT + 1
        return pitch if words else blank_pitch

    def lines_of(paragraph: str, font: Font) -> list[str]:
        written = font.written(paragraph.removeprefix(_HEADING), keep_gaps=True)
        return broken(written, lambda words: width_of(words, font) <= width)

    lines: list[Line] = []
    for paragraph in text.split("\n"):
        font = heading if is_heading(paragraph) else body
        for words in lines_of(paragraph, font):
            height = height_for(words, is_first=not lines)
            lines.append(Line(words, width_of(words, font), height, is_heading(paragraph)))
    return tuple(lines)


def pieces(text: str) -> list[str]:
    """Split text into words and stones in turn, words first."""
    return _STONE.split(text)


def height_of(lines: tuple[Line, ...]) -> int:
    return sum(line.height for line in lines)


def write(
    canvas: Canvas, area: Rect, lines: tuple[Line, ...], align: int = LEFT, ink: int | None = None
) -> None:
    """Draw wrapped lines from the top of the area down."""
    y, theme = area.y, canvas.theme
    for line in lines:
        font = canvas.look.heading if line.heading else canvas.look.text
        usual_ink = theme.accent if line.heading else theme.ink
        colour = usual_ink if ink is None else ink
        x = canvas.snap(area.x + (area.w - line.width) * align // 2, y)[0]
        for index, piece in enumerate(pieces(line.text)):
            if index % 2:
                canvas.stone(ord(piece) - _FIRST_STONE, x, y)
                x += canvas.layout.cell[0]
            elif piece:
                rest_of_line = Rect(x, y, area.right - x, line.height)
                x = canvas.label(rest_of_line, piece, colour, font=font).right
        y += line.height
