"""Lacquered furniture with a key pattern, in the five colours of whichever board is chosen."""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.machine import Machine
from tools.art.kit.furniture import ROCK, covering, draw_pouch, drawn_in
from tools.art.kit.paint import (
    Array,
    bevel,
    blank,
    coordinates,
    edge,
    fill,
    grid,
    moved,
    noise,
    shades,
    shrunk,
    tiled,
)

KEY = grid("#######. #.....#. #.###.#. #.#...#. #.######")


def draw_plaque(picture: Array, area: Rect) -> None:
    outer = covering(picture, area)
    fill(picture, outer, DARK)
    bevel(picture, shrunk(outer), MID, DEEP)
    fill(picture, edge(outer), BLACK)
    inner = covering(picture, area.inset(5, 4))
    fill(picture, inner, DEEP)
    fill(picture, edge(inner), ACCENT)
    x, y = coordinates(picture.shape)
    studs = (abs(x - area.x - area.w / 2) > area.w / 2 - 8) & (
        abs(y - area.y - area.h / 2) > area.h / 2 - 6
    )
    fill(picture, studs & shrunk(outer), ACCENT)
    groove = covering(picture, area.inset(3, 3)) & ~covering(picture, area.inset(6, 5))
    fill(picture, studs & groove, DARK)


def lacquered(machine: Machine, above: int, below: int, lower_key: Rect) -> Array:
    """The frame reaches so far above and below the squares. `lower_key` is its bottom band."""
    layout, picture = machine.layout, blank(*machine.size)
    squares = layout.squares
    frame = squares.inset(-12, 0).band(-above, above + squares.h + below)
    outer = covering(picture, frame)
    fill(picture, outer, DEEP)
    key = np.pad(KEY, ((0, 1), (0, 0)))
    for band, motif in (
        (Rect(squares.x, frame.y + 3, squares.w, 5), key),
        (lower_key, key),
        (Rect(frame.x + 4, squares.y, 5, squares.h), key.T),
        (Rect(squares.right + 3, squares.y, 5, squares.h), key.T),
    ):
        repeated = moved(tiled(motif, picture.shape), band.x, band.y)
        fill(picture, covering(picture, band) & repeated, ACCENT)
    bevel(picture, shrunk(outer), MID, DARK)
    fill(picture, edge(outer) | covering(picture, squares.inset(-1, -1)), BLACK)
    for x in (frame.x + 3, squares.right + 2):
        for y in (frame.y + 2, frame.bottom - 8):
            fill(picture, drawn_in(picture, Rect(x, y, 7, 6), "P 5 -1 11 5 5 11 -1 5"), ACCENT)
    fill(picture, covering(picture, squares), CLEAR)

    stone = Rect(*layout.touchstone, *layout.cell)
    plaque = layout.scoreboard
    rock = Rect(plaque.x - 10, frame.y + 2, plaque.w + 20, plaque.y - frame.y - 16)
    slab = drawn_in(picture, rock, ROCK)
    depth = coordinates(picture.shape)[1]
    level = 0.75 - (depth - rock.y) / rock.h * 0.6 + 0.5 * (noise(picture.shape, 14, 5, 1) - 0.5)
    fill(picture, moved(slab, 2, 2), BLACK)
    fill(picture, slab, shades(level, (DEEP, DARK, MID), 2))
    bevel(picture, shrunk(slab), PALE, DEEP, 2)
    fill(picture, edge(slab), BLACK)
    hollow = covering(picture, stone.inset(-5, -4))
    fill(picture, hollow, MID)
    bevel(picture, hollow, DEEP, PALE, 2)
    draw_plaque(picture, layout.scoreboard.inset(-12, -8))
    draw_pouch(
        picture, layout.pouch.area.inset(1, 1), (BLACK, DEEP, DARK, DARK), rim=MID, cord=ACCENT
    )
    return picture
