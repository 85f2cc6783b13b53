"""The Game Boy's board: a light Within and a dark Beyond."""

from ishido_retro.machines.gameboy import GAMEBOY
from tools.art.kit.boards import board, square, stamp, waves
from tools.art.kit.paint import Bank
from tools.art.kit.symbols import SYMBOLS


def boards() -> dict[str, Bank]:
    cell = GAMEBOY.layout.cell
    within, beyond = square(cell, 2, 2, 2, 1), square(cell, 1, 1, 1, 0)
    within[0, 0] = 0
    within[1, 1:3] = within[2, 1] = 3
    stamp(beyond, SYMBOLS["diamond"], (3, 3), 0, 0.1)
    return {"pocket": board(within, beyond, waves(16, 8, 1, 2, 2))}
