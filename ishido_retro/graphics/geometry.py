"""Rectangles."""

from typing import NamedTuple

Point = tuple[int, int]


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def meets(self, other: "Rect") -> bool:
        across = min(self.right, other.right) > max(self.x, other.x)
        return across and min(self.bottom, other.bottom) > max(self.y, other.y)

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def band(self, top: int, height: int) -> "Rect":
        """Return a strip of the full width, `top` pixels down."""
        return Rect(self.x, self.y + top, self.w, height)

    def below(self, height: int) -> "Rect":
        return self.band(height, self.h - height)

    def after(self, width: int) -> "Rect":
        return Rect(self.x + width, self.y, self.w - width, self.h)

    def snapped(self, grid: Point) -> "Rect":
        """Move it up and left to where a grid's lines cross."""
        return self._replace(x=self.x - self.x % grid[0], y=self.y - self.y % grid[1])
