"""What stands round a board: a rock for the touchstone, the pouch and ruled frames."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.machine import Machine
from tools.art.kit.paint import (
    Array,
    Paint,
    blank,
    box,
    coordinates,
    edge,
    fill,
    moved,
    placed,
    shades,
)
from tools.art.kit.strokes import draw

ROCK = "Q 1.4 1.2 5 0 8.8 1 10 5 8.8 9 5 10 1 9 0 5"
_BAG = "Q 5 2 6.8 2.3 9.2 4.6 10 7.6 8.6 9.7 5 10 1.4 9.7 0 7.6 .8 4.6 3.2 2.3"
_BAG_MOUTH = "P 3.6 2.6 2.2 .5 3.4 .8 4.2 0 5.2 .6 6.2 .1 6.8 .8 7.8 .4 6.4 2.6"
_BAG_CORD = "S 3.3 2.1 5 2.4 6.7 2.1; S 6.4 2.3 7.8 2.4 8.8 3.1; S 6.4 2.3 7.2 3 7.4 3.8"
_BAG_FOLDS = "S 4.2 2.8 3.4 3.5 2.8 4.3; S 5.2 2.9 5.2 3.5 5 4.2; L 4.4 1.8 4 .9; L 5.6 1.8 6 .9"


def drawn_in(picture: Array, area: Rect, drawing: str, pen: float = 0.1) -> Array:
    return placed(draw(drawing, area.w, area.h, (pen, pen)), picture.shape, area.x, area.y)


def covering(picture: Array, area: Rect) -> Array:
    return box(picture.shape, *area)


def draw_pouch(
    picture: Array, area: Rect, ramp: tuple[int, ...], rim: int, cord: int, folds: int = BLACK
) -> None:
    bag = drawn_in(picture, area, _BAG) | drawn_in(picture, area, _BAG_MOUTH)
    x, y = coordinates(picture.shape)
    light = 1 - np.hypot((x - area.x) / area.w - 0.36, (y - area.y) / area.h - 0.42) * 1.5
    fill(picture, moved(bag, 2, 2), BLACK)
    fill(picture, bag, shades(light, ramp))
    fill(picture, edge(bag), rim)
    fill(picture, drawn_in(picture, area, _BAG_FOLDS, 1), folds)
    fill(picture, drawn_in(picture, area, _BAG_CORD, area.w / 30), BLACK)
    fill(picture, drawn_in(picture, area, _BAG_CORD, area.w / 60), cord)


def draw_ruled(picture: Array, area: Rect, lines: tuple[Paint, ...], paper: int) -> None:
    """A frame of one-pixel lines, outermost first."""
    for depth, paint in enumerate((*lines, paper)):
        fill(picture, covering(picture, area.inset(depth, depth)), paint)


def ruled_panel(machine: Machine, lines: tuple[Paint, ...]) -> Array:
    across, down = machine.metrics.border
    panel = blank(3 * across, 3 * down)
    draw_ruled(panel, Rect(0, 0, 3 * across, 3 * down), lines, machine.theme.paper)
    return panel
