"""A few stones, each with how many are to come, in the place where a message would go."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import MessageStyle
from ishido_retro.ui.render import board_drawing, prose, square_labels
from ishido_retro.ui.render.canvas import CENTRE, Canvas

_LEAST_SHOWN = 2 / 3  # of a stone's width, where they have to overlap


class Listed(NamedTuple):
    stone: int
    to_come: int
    is_gone: bool = False  # neither to come nor in hand
    site: str = ""  # the square that waits for it, which is shown in place of the count

    @property
    def label(self) -> str:
        return self.site or str(self.to_come)


class StoneList(NamedTuple):
    square: int | None  # the one that it is about: that and its neighbours stay in view
    caption: str
    stones: tuple[Listed, ...]


class _Arrangement(NamedTuple):
    caption_area: Rect
    caption: tuple[prose.Line, ...]
    slots: dict[Listed, Rect]
    count_form: str  # empty if the counts lie on the stones


def draw_stone_list(canvas: Canvas, listed: StoneList) -> Rect:
    """Draw the list, and return where it went."""
    theme = canvas.theme
    area, arranged = _placed(canvas, listed)
    canvas.fill(area, theme.message_paper)
    if _is_a_card(canvas):
        canvas.outline(area, theme.message_ink)
    prose.write(canvas, arranged.caption_area, arranged.caption, CENTRE, theme.message_ink)
    for each, slot in arranged.slots.items():
        _draw_listed(canvas, each, slot, arranged.count_form)
    return area


def _is_a_card(canvas: Canvas) -> bool:
    return canvas.style.messages is MessageStyle.CARD and not canvas.layout.lists


def _draw_listed(canvas: Canvas, listed: Listed, slot: Rect, count_form: str) -> None:
    width, theme = canvas.layout.cell[0], canvas.theme
    if not count_form:
        canvas.stone(listed.stone, max(slot.x, slot.right - width), slot.y)
        if listed.to_come:
            square_labels.draw_digit(canvas, listed.to_come, slot)
        return
    canvas.stone(listed.stone, slot.x, slot.y)
    if listed.is_gone:
        board_drawing.mark_at(canvas, "refused", slot)
    canvas.label(slot.after(width), count_form.format(listed.label), theme.message_ink)


@lru_cache(maxsize=4)
def _placed(canvas: Canvas, listed: StoneList) -> tuple[Rect, _Arrangement]:
    margin = 2 if _is_a_card(canvas) else 0
    return next(
        (place, arranged)
        for place in _places(canvas, listed.square)
        for arranged in _arrangements(canvas, listed, place.inset(margin, 0))
    )


def _places(canvas: Canvas, square: int | None) -> Iterator[Rect]:
    """Yield where a list may go. The last resort is along the board's farther edge."""
    board, height = canvas.layout.squares, canvas.layout.cell[1]
    if canvas.layout.lists:
        yield canvas.layout.lists[square is not None]
    for place in canvas.layout.messages:
        if place.h >= height:
            yield place
        elif place.bottom - height >= board.bottom:
            yield place.band(place.h - height, height)
    is_low = square is not None and canvas.squares[square].y >= board.y + board.h // 2
    for rows in (1, 2, 3):
        yield board.band(0 if is_low else board.h - rows * height, rows * height)


def _arrangements(canvas: Canvas, listed: StoneList, area: Rect) -> Iterator[_Arrangement]:
    return filter(None, (_arranged(canvas, area, *form) for form in _forms(listed)))


def _forms(listed: StoneList) -> list[tuple[tuple[Listed, ...], str, str]]:
    """List ever shorter forms: without the stones that are gone, the caption, the last sites."""
    square, caption, stones = listed
    if square is None:
        fewer = [(stones[:count], "", "{} ") for count in range(len(stones), 0, -1)]
        return [(stones, caption, "{} "), *fewer]
    in_play = tuple(each for each in stones if not each.is_gone) or stones
    return [
        (stones, caption, "×{} "),
        (stones, caption, "{} "),
        (in_play, caption, "{} "),
        (in_play, "", "{} "),
        (in_play, "", "{}"),
        (in_play, "", ""),
    ]


def _arranged(
    canvas: Canvas, area: Rect, stones: tuple[Listed, ...], caption: str, count_form: str
) -> _Arrangement | None:
    """Arrange the stones under the caption, or beside it where there is only one row."""
    font, (width, height) = canvas.look.text, canvas.layout.cell
    lines = prose.wrap(canvas, caption, area.w) if caption else ()
    is_beside = bool(stones) and area.h < 2 * height
    beside = font.width(f"{caption}  ") if caption and is_beside else 0
    above = 0 if is_beside else prose.height_of(lines) + bool(lines and stones) * font.height // 2
    most_rows, room = (area.h - above) // height, area.w - beside
    if not stones:
        return _Arrangement(canvas.centred(area.w, above, area), lines, {}, "")
    if most_rows < 1:
        return None
    if count_form:
        pitch = width + max(font.width(count_form.format(each.label)) for each in stones)
        columns = min(len(stones), room // pitch)
    else:
        columns = math.ceil(len(stones) / most_rows)
        pitch = room // columns if room >= columns * width else (room - width) // (columns - 1)
    if columns * most_rows < len(stones) or pitch < width * _LEAST_SHOWN:
        return None
    rows = math.ceil(len(stones) / columns)
    across = (columns - 1) * pitch + max(pitch, width)
    whole = canvas.centred(beside + across, above + rows * height, area)
    slots = {
        each: Rect(
            whole.x + beside + index % columns * pitch,
            whole.y + above + index // columns * height,
            pitch,
            height,
        )
        for index, each in enumerate(stones)
    }
    if is_beside:
        caption_area = canvas.centred(beside, prose.height_of(lines), whole._replace(w=beside))
    else:
        caption_area = Rect(area.x, whole.y, area.w, above)
    return _Arrangement(caption_area, lines, slots, count_form)
