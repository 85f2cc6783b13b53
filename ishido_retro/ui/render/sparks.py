"""Draws rings of stars over the board: all of them, or as many as a console has sprites for."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point
from ishido_retro.machines.machine import SpriteRoom
from ishido_retro.ui.render.canvas import Canvas

_SPRITE_SIDE = 8  # a console's stars are no larger
# A cursor, the stone on it and the pointer need these.
_KEPT_FOR_PLAY = SpriteRoom(in_all=10, on_a_line=5)


class Star(NamedTuple):
    mark: str
    centre: Point


def ring(canvas: Canvas, mark: str, centre: Point, reach: float, count: int) -> list[Star]:
    """Space stars round a circle as the player sees it, with opposite ones together."""
    turns = (pair + half for pair in range(count // 2) for half in (0, count // 2))
    angles = ((turn + 0.5) * math.tau / count for turn in turns)
    across, down = reach, reach / canvas.machine.pixel_height
    x, y = centre
    return [
        Star(mark, (round(x + across * math.cos(angle)), round(y + down * math.sin(angle))))
        for angle in angles
    ]


def draw_stars(canvas: Canvas, stars: Iterable[Star]) -> None:
    """Draw those that lie on the board. Where sprites run short, the last are left out."""
    board, room = canvas.layout.squares, canvas.machine.sprites
    on_line: Counter[int] = Counter()
    drawn = 0
    for mark, (x, y) in stars:
        star = canvas.look.chrome[mark]
        x, y = x - star.width // 2, y - star.height // 2
        if not (board.holds((x, y)) and board.holds((x + star.width - 1, y + star.height - 1))):
            continue
        if room:
            lines = range(y, y + _SPRITE_SIDE + 1)
            if drawn + _KEPT_FOR_PLAY.in_all >= room.in_all:
                return
            if max(on_line[line] for line in lines) + _KEPT_FOR_PLAY.on_a_line >= room.on_a_line:
                continue
            on_line.update(lines)
            drawn += 1
        canvas.sprite(star, x, y)
