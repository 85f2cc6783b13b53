"""Where a message goes: in the machine's place for one, or else clear of what it is about."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import MessageStyle
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from ishido_retro.ui.render.spacing import window_margin

_CARD_MARGIN = (6, 4)


class Message(NamedTuple):
    text: str
    about: tuple[int, ...] = ()  # the squares that must stay in view, and the first two above all
    floor: int | None = None  # it stays above this, where the bottom line is in other use


class _Block(NamedTuple):
    area: Rect
    lines: tuple[prose.Line, ...]
    align: int = CENTRE


class _Setting(NamedTuple):
    area: Rect
    blocks: tuple[_Block, ...]


def covers_the_board(canvas: Canvas, message: Message) -> bool:
    return _in_its_place(canvas, message) is None


def hides_its_squares(canvas: Canvas, message: Message) -> bool:
    """Tell whether a message is too large to keep off the squares that it is about."""
    if not covers_the_board(canvas, message):
        return False
    area = _over_the_board(canvas, message, frozenset()).area
    is_too_tall = area.y < canvas.layout.squares.y
    return is_too_tall or not canvas.layout.squares_under(area).isdisjoint(message.about)


def hides_the_scoreboard(canvas: Canvas) -> bool:
    """Tell whether even the shortest message lies over the scoreboard."""
    return any(place.meets(canvas.layout.scoreboard) for place in canvas.layout.messages[:1])


def draw_message(canvas: Canvas, message: Message, stones: Collection[int]) -> Rect:
    """Draw a message where it hides the fewest stones, and return where it went."""
    theme = canvas.theme
    setting = _in_its_place(canvas, message)
    if setting is None:
        area, (block,) = _over_the_board(canvas, message, frozenset(stones))
        canvas.panel(area)
        prose.write(canvas, *block)
        return area
    canvas.fill(setting.area, theme.message_paper)
    if canvas.style.messages is MessageStyle.CARD:
        canvas.outline(setting.area, theme.message_ink)
        canvas.outline(setting.area.inset(2, 2), theme.message_ink)
    for block in setting.blocks:
        prose.write(canvas, *block, theme.message_ink)
    return setting.area


@lru_cache(maxsize=8)
def _in_its_place(canvas: Canvas, message: Message) -> _Setting | None:
    is_card = canvas.style.messages is MessageStyle.CARD
    for place in canvas.layout.messages:
        area = place._replace(h=min(place.bottom, message.floor or place.bottom) - place.y)
        if is_card:
            blocks = _centred(canvas, message.text, area.inset(*_CARD_MARGIN))
        else:
            strip = area.inset(*canvas.snap(1, 0))
            blocks = _centred(canvas, message.text, strip) or _abreast(canvas, message.text, strip)
        if blocks:
            return _Setting(area, blocks)
    return None


def _centred(canvas: Canvas, text: str, area: Rect) -> tuple[_Block, ...]:
    lines = prose.wrap(canvas, text, area.w)
    height = prose.height_of(lines)
    return (_Block(canvas.centred(area.w, height, area), lines),) if height <= area.h else ()


def _abreast(canvas: Canvas, text: str, strip: Rect) -> tuple[_Block, ...]:
    """Set a stone as tall as the strip, beside the lines that it opens or closes."""
    pieces, (stone_width, stone_height) = prose.pieces(text), canvas.layout.cell
    if len(pieces) != 3 or strip.bottom - stone_height < canvas.layout.squares.bottom:
        return ()
    before, stone, after = pieces
    for_stone = stone_width + canvas.look.text.width(" ")
    lines = prose.wrap(canvas, (before + after).strip(), strip.w - for_stone)
    width, height = max(line.width for line in lines), prose.height_of(lines)
    if (before and after) or height > strip.h:
        return ()
    both = canvas.centred(width + for_stone, height, strip)
    x = both.right - stone_width if before else both.x
    place = Rect(x, strip.bottom - stone_height, stone_width, stone_height)
    words = (
        _Block(both._replace(w=width), lines, RIGHT)
        if before
        else _Block(both.after(for_stone), lines, LEFT)
    )
    return words, _Block(place, prose.wrap(canvas, stone, stone_width))


@lru_cache(maxsize=8)
def _over_the_board(canvas: Canvas, message: Message, stones: frozenset[int]) -> _Setting:
    board, (margin_x, margin_y) = canvas.layout.squares, window_margin(canvas, titled=False)
    floor = min(board.bottom, message.floor or board.bottom)
    settings = []
    for widest in (board.w, board.w * 3 // 4, board.w // 2):
        lines = prose.wrap(canvas, message.text, widest - margin_x)
        width = max(line.width for line in lines) + margin_x
        height = prose.height_of(lines) + margin_y
        lowest = floor - height
        for y in (lowest, *range(board.y, lowest, canvas.layout.cell[1])):
            for x in (canvas.centred(width, height, board).x, board.x, board.right - width):
                area = Rect(x, y, width, height)
                block = _Block(area.inset(margin_x // 2, margin_y // 2), lines)
                settings.append(_Setting(area, (block,)))

    surroundings = (canvas.squares[square].inset(-1, -1) for square in message.about)
    near = stones & set().union(*map(canvas.layout.squares_under, surroundings))

    def hidden(setting: _Setting) -> tuple[int, ...]:
        under = canvas.layout.squares_under(setting.area)
        by_worth = message.about[:2], message.about, near, stones
        is_too_tall = setting.area.y < board.y
        return is_too_tall, *(len(under.intersection(squares)) for squares in by_worth)

    return min(settings, key=hidden)
