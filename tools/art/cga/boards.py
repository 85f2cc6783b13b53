"""CGA's boards, which take on the stoneset's palette.

Its three inks are all bright, so a square is bare ground between lines, which any stone outshines.
The lines are whole round an inner square, and only a few dots on the edge.
"""

from ishido_retro.machines.cga import CGA
from tools.art.kit.boards import board, square
from tools.art.kit.paint import Array, Bank, blank, coordinates, fill, grid, placed

WIDTH, HEIGHT = CGA.layout.cell


def _ruled(ink: int) -> Array:
    return square(CGA.layout.cell, 0, 0, 0, joint=ink)


def _dotted(ink: int) -> Array:
    dotted = blank(WIDTH, HEIGHT, 0)
    dotted[0, ::4] = dotted[:-1:4, 0] = ink
    return dotted


def _sprinkled(motif: str, ink: int) -> Array:
    """A backdrop of bare ground, with a small motif set far apart in staggered rows."""
    backdrop = blank(16, 16, 0)
    for at in (2, 10):
        fill(backdrop, placed(grid(motif), backdrop.shape, at, at), ink)
    return backdrop


def _basic() -> Bank:
    """Ruled like a go board."""
    return board(_ruled(1), _dotted(2), _sprinkled("#", 2))


def _inner_shapes() -> Bank:
    """A tiled floor, with a diamond set where four tiles meet."""
    within = _ruled(2)
    x, y = coordinates(within.shape)
    from_corner = abs((x + WIDTH // 2) % WIDTH - WIDTH // 2 - 0.5)
    from_corner += abs((y + HEIGHT // 2) % HEIGHT - HEIGHT // 2 - 0.5)
    fill(within, from_corner <= 3, 2)
    fill(within, from_corner <= 2, 1)
    return board(within, _dotted(2), _sprinkled(".#. #.# .#.", 1))


def boards() -> dict[str, Bank]:
    return {"basic": _basic(), "inner-shapes": _inner_shapes()}
