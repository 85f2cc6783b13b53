"""Running text, wrapped to a width, with headings and stones in it.

Those are marked by private-use characters, which a player's own text never has.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.play.text.notation import stone_index
from ishido_retro.ui.render.canvas import LEFT, Canvas
from ishido_retro.ui.render.font import Font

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
    look = canvas.look
    pitch = look.text.height + canvas.metrics.leading
    blank_pitch = max(pitch // 2, canvas.grid[1])
    return _wrap(text, width, look.text, look.heading, canvas.layout.cell, pitch, blank_pitch)


@lru_cache(maxsize=64)
def _wrap(
    text: str, width: int, body: Font, heading: Font, stone: Point, pitch: int, blank_pitch: int
) -> tuple[Line, ...]:
    def measured(words: str, is_heading: bool) -> Line:
        font = heading if is_heading else body
        bare, stones = _STONE.subn("", words)
        text_height = pitch if words else blank_pitch
        height = stone[1] if stones else text_height
        return Line(words, font.width(bare) + stones * stone[0], height, is_heading)

    lines = []
    for paragraph in text.split("\n"):
        is_heading, line = paragraph.startswith(_HEADING), ""
        for word in paragraph.removeprefix(_HEADING).split(" "):
            if line and measured(f"{line} {word}", is_heading).width > width:
                lines.append(measured(line, is_heading))
                line = ""
            line = f"{line} {word}" if line else word
            while measured(line, is_heading).width > width:
                cut = max(
                    n for n in range(len(line)) if measured(line[:n], is_heading).width <= width
                )
                lines.append(measured(line[: cut or 1], is_heading))
                line = line[cut or 1 :]
        lines.append(measured(line, is_heading))
    return tuple(lines)


def pieces(text: str) -> list[str]:
    """Split text into words and stones in turn, words first."""
    return _STONE.split(text)


def height_of(lines: tuple[Line, ...]) -> int:
    return sum(line.height for line in lines)


def write(
    canvas: Canvas, area: Rect, lines: tuple[Line, ...], align: int = LEFT, ink: int | None = None
) -> None:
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
