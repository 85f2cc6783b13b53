"""Ishuda's board, with one colour to each character cell."""

from ishido_retro.machines.c128 import C128
from tools.art.kit.boards import board
from tools.art.kit.paint import Array, Bank, Paint, blank, box, fill, pattern


def boards() -> dict[str, Bank]:
    def tile(paint: Paint) -> Array:
        picture = blank(*C128.layout.cell, 0)
        fill(picture, box(picture.shape, 1, 0, 38, 15), paint)
        return picture

    return {"ishuda": board(tile(pattern("###. #.##", 7, 0)), tile((8, 0)), blank(8, 8, 0))}
