"""What it means for a solution to turn on a chapter's idea. Every solution of a puzzle must."""

from collections.abc import Callable, Iterable
from itertools import combinations

from ishido_retro.engine.board import fits
from ishido_retro.engine.squares import AROUND
from ishido_retro.play.puzzles.lines_of_play import LineOfPlay
from ishido_retro.play.text.notation import square_index
from tools.puzzles.stretches import Stretch

Idea = Callable[[Stretch, LineOfPlay], bool]

_INNER_CORNERS = frozenset(map(square_index, ("b2", "k2", "b7", "k7")))


def _sides_built(line: LineOfPlay, site: int) -> set[int]:
    return set(AROUND[site]) & set(line.squares)


def _built_for_one(line: LineOfPlay) -> int | None:
    """How many sides a lone 4-way was given."""
    return len(_sides_built(line, line.four_ways[0])) if len(line.four_ways) == 1 else None


def _is_ready(stretch: Stretch, line: LineOfPlay) -> bool:
    return _built_for_one(line) == 0 and len(stretch.stones) == 2


def _closes(stretch: Stretch, line: LineOfPlay) -> bool:
    return _built_for_one(line) == 1 and len(stretch.stones) <= 3


def _builds(stretch: Stretch, line: LineOfPlay) -> bool:
    return _built_for_one(line) == 2 and len(stretch.stones) <= 4


def _is_in_a_corner(stretch: Stretch, line: LineOfPlay) -> bool:
    return any(site in _INNER_CORNERS and _sides_built(line, site) for site in line.four_ways)


def _has_a_twin(stretch: Stretch, line: LineOfPlay) -> bool:
    placed = dict(zip(line.squares, stretch.stones, strict=False))
    return any(
        placed.get(side, stretch.board.cells[side]) == placed[site]
        for site in line.four_ways
        for side in AROUND[site]
    )


def _steps_out(stretch: Stretch, line: LineOfPlay) -> bool:
    """A side is on a square that touched no stone at first."""
    sides = (side for site in line.four_ways for side in _sides_built(line, site))
    return any(stretch.board.neighbours[side] == 0 for side in sides)


def _makes_two(stretch: Stretch, line: LineOfPlay) -> bool:
    is_built = any(_sides_built(line, site) for site in line.four_ways)
    return len(line.four_ways) == 2 and is_built


def _shares(stretch: Stretch, line: LineOfPlay) -> bool:
    pairs = combinations(line.four_ways, 2)
    return any(_sides_built(line, one) & _sides_built(line, other) for one, other in pairs)


def _rescues(stretch: Stretch, line: LineOfPlay) -> bool:
    return not line.four_ways and len(stretch.homeless) == 1 and len(stretch.stones) <= 4


def _chains(stretch: Stretch, line: LineOfPlay) -> bool:
    """Two stones or more go where they could not have gone at first."""
    placed = zip(line.squares, stretch.stones, strict=False)
    opened = sum(not fits(stretch.board, square, stone) for square, stone in placed)
    return not line.four_ways and opened > 1


# In the order of the chapters that follow the basics.
IDEAS: dict[str, Idea] = {
    "first": _is_ready,
    "close": _closes,
    "build": _builds,
    "corner": _is_in_a_corner,
    "twin": _has_a_twin,
    "step": _steps_out,
    "pair": _makes_two,
    "share": _shares,
    "rescue": _rescues,
    "chain": _chains,
}
RESCUES = ("rescue", "chain")


def chapter_of(stretch: Stretch, lines: Iterable[LineOfPlay]) -> str | None:
    """The latest idea that each line uses, if they agree. So no puzzle needs a later chapter."""
    latest = {
        next((name for name in reversed(IDEAS) if IDEAS[name](stretch, line)), None)
        for line in lines
    }
    return latest.pop() if len(latest) == 1 else None
