"""Copies a frame to the window's pixels, enlarged and stretched as a 4:3 tube would show it.

350 rows do not divide into 480. Doubling some rows and not others would make strokes of
uneven weight, so a row that straddles two of the frame's shows their blend.
"""

from itertools import combinations

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture

_PAIRS = list(combinations(range(16), 2))
_BLENDS = bytes(
    upper if upper == lower else 16 + _PAIRS.index((min(upper, lower), max(upper, lower)))
    for upper in range(16)
    for lower in range(16)
)


def with_blends(palette: tuple[int, ...]) -> list[int]:
    colours = [*palette, *[0] * 16][:16]
    return colours + [(colours[a] & 0xFEFEFE) + (colours[b] & 0xFEFEFE) >> 1 for a, b in _PAIRS]


class Scaler:
    def __init__(self, frame: Point, area: Rect, window_width: int) -> None:
        self._frame, self._area = frame, area
        self._zoom = area.w // frame[0]
        self.forget()
        # For each row of the frame: where it is copied whole, and where it blends into the next.
        self._copies: list[list[int]] = [[] for _ in range(frame[1])]
        self._seams: dict[int, int] = {}
        for row in range(area.h):
            upper, lower = ((4 * row + part) * frame[1] // (4 * area.h) for part in (1, 3))
            start = (area.y + row) * window_width + area.x
            if upper == lower:
                self._copies[upper].append(start)
            else:
                self._seams[upper] = start

    def to_frame(self, x: int, y: int) -> Point:
        area = self._area
        return (x - area.x) // self._zoom, (2 * (y - area.y) + 1) * self._frame[1] // (2 * area.h)

    def forget(self) -> None:
        """Copy the whole of the next frame, and not only the rows that change."""
        self._shown = [b""] * self._frame[1]

    def show(self, frame: Picture, window: memoryview) -> None:
        if self._frame == self._area[2:] and len(window) == len(frame.pixels):
            window[:] = frame.pixels
            return
        rows, width = frame.rows(), self._area.w
        changed = [
            at for at, (now, was) in enumerate(zip(rows, self._shown, strict=True)) if now != was
        ]
        self._shown = rows
        for at in changed:
            wide = self._widened(rows[at])
            for start in self._copies[at]:
                window[start : start + width] = wide
        for at in self._seams.keys() & {*changed, *(at - 1 for at in changed)}:
            pairs = int.from_bytes(rows[at]) << 4 | int.from_bytes(rows[at + 1])
            blend, start = pairs.to_bytes(frame.width).translate(_BLENDS), self._seams[at]
            window[start : start + width] = self._widened(blend)

    def _widened(self, row: bytes) -> bytes | bytearray:
        if self._zoom == 1:
            return row
        wide = bytearray(len(row) * self._zoom)
        for copy in range(self._zoom):
            wide[copy :: self._zoom] = row
        return wide
