"""The Game Boy's side column: the menu button, the touchstone and the pouch."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.gameboy import GAMEBOY
from tools.art.kit.furniture import covering, draw_ruled, ruled_panel
from tools.art.kit.paint import Array, blank, fill


def furniture() -> dict[str, Array]:
    layout, picture = GAMEBOY.layout, blank(*GAMEBOY.size)
    fill(picture, covering(picture, Rect(144, 0, 16, 128)), 0)
    for y in (3, 6, 9):
        fill(picture, covering(picture, Rect(148, y, 9, 1)), 3)
    draw_ruled(
        picture, Rect(*layout.touchstone, *layout.cell).inset(-1, -1)._replace(w=14), (1,), 2
    )
    draw_ruled(picture, layout.pouch.area.inset(0, 2), (0,), 1)
    return {"furniture": picture, "panel": ruled_panel(GAMEBOY, (0, 3, 1)), "bar": blank(8, 10, 1)}
