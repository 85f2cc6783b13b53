"""How many of Pyxel's pixels a machine's picture takes."""

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.catalogue import picture_shape, whole_size
from ishido_retro.machines.machine import Machine

# Pyxel keeps its window's scale when the machine changes, so every picture is brought near this.
USUAL_ROOM = (640, 480)


def within(size: Point, limit: Point | None) -> Point:
    return size if limit is None else (min(size[0], limit[0]), min(size[1], limit[1]))


def covering(one: Point, other: Point) -> Point:
    return max(one[0], other[0]), max(one[1], other[1])


def shown_size(machine: Machine, square_pixels: bool, limit: Point | None = None) -> Point:
    """Return the picture's size: within the limit, and the usual room if that keeps every row."""
    room = within(covering(USUAL_ROOM, whole_size(machine, square_pixels)), limit)
    shape, own_width = picture_shape(machine, square_pixels), machine.size[0]
    width = max(1, min(room[0], int((room[1] + 0.5) / shape)))
    if width > own_width and (square_pixels or not machine.tube):
        width -= width % own_width  # square pixels can all be alike, and need no blends
    return width, max(1, min(room[1], round(width * shape)))


def steady_area(machine: Machine, square_pixels: bool, screen: Point = USUAL_ROOM) -> Rect:
    """Place the picture in a window that holds still while the machines go by.

    All stand on the middle of one line, so their controls can lie at one place. A screen that is
    smaller than the usual room shrinks them all alike.
    """
    share = min(1, screen[0] / USUAL_ROOM[0], screen[1] / USUAL_ROOM[1])
    width, height = (
        max(1, round(side * share)) for side in shown_size(machine, square_pixels, USUAL_ROOM)
    )
    floor = (screen[1] + round(USUAL_ROOM[1] * share)) // 2
    return Rect((screen[0] - width) // 2, floor - height, width, height)
