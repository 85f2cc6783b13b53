"""Copies a frame to the window's pixels, enlarged and stretched as a 4:3 tube would show it.

350 rows do not divide into 480. Doubling some rows and not others would make strokes of uneven
weight, so a row that straddles two of the frame's, a seam, shows their blend. Pyxel's 255 colours
have room for every blend of 16. With a larger palette, a seam takes pixels from the two in turn.
"""

from itertools import combinations

from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture

_BLENDABLE = 16  # two such colours make one byte
_PAIRS = list(combinations(range(_BLENDABLE), 2))
_BLEND_OF = {pair: index for index, pair in enumerate(_PAIRS, _BLENDABLE)}
_BLENDS = bytes(
    upper if upper == lower else _BLEND_OF[min(upper, lower), max(upper, lower)]
    for upper in range(_BLENDABLE)
    for lower in range(_BLENDABLE)
)


def with_blends(palette: Palette) -> list[int]:
    """The window's palette, for frames in this one."""
    if len(palette) > _BLENDABLE:
        return list(palette)
    colours = [*palette, *[0] * (_BLENDABLE - len(palette))]
    halves = [colour >> 1 & 0x7F7F7F for colour in colours]
    return colours + [halves[first] + halves[second] for first, second in _PAIRS]


class Scaler:
    def __init__(self, frame_size: Point, area: Rect, window_width: int) -> None:
        self._frame_size, self._area = frame_size, area
        width, height = frame_size
        self._zoom = area.w // width
        self._blending = True
        self.forget()
        # For each row of the frame, where in the window it is copied whole, and where its seam
        # with the next row is.
        self._copies: list[list[int]] = [[] for _ in range(height)]
        self._seams: dict[int, int] = {}
        for row in range(area.h):
            upper, lower = ((4 * row + quarter) * height // (4 * area.h) for quarter in (1, 3))
            start = (area.y + row) * window_width + area.x
            if upper == lower:
                self._copies[upper].append(start)
            else:
                self._seams[upper] = start

    def to_frame(self, x: int, y: int) -> Point:
        area, height = self._area, self._frame_size[1]
        return (x - area.x) // self._zoom, (2 * (y - area.y) + 1) * height // (2 * area.h)

    def forget(self) -> None:
        """Copy the whole of the next frame, and not only the rows that change."""
        self._shown = [b""] * self._frame_size[1]

    def show(self, frame: Picture, palette: Palette, window: memoryview) -> None:
        width = self._area.w
        if frame.size == (width, self._area.h) and len(window) == len(frame.pixels):
            window[:] = frame.pixels
            return
        blending = len(palette) <= _BLENDABLE
        if blending != self._blending:
            self._blending = blending
            self.forget()
        rows = frame.rows()
        changed = [at for at, row in enumerate(rows) if row != self._shown[at]]
        self._shown = rows
        for at in changed:
            wide = self._widened(rows[at])
            for start in self._copies[at]:
                window[start : start + width] = wide
        seam = self._blended if blending else self._woven
        for at in self._seams.keys() & {*changed, *(at - 1 for at in changed)}:
            start = self._seams[at]
            window[start : start + width] = seam(rows[at], rows[at + 1])

    def _blended(self, upper: bytes, lower: bytes) -> bytes | bytearray:
        pairs = int.from_bytes(upper) << 4 | int.from_bytes(lower)
        return self._widened(pairs.to_bytes(len(upper)).translate(_BLENDS))

    def _woven(self, upper: bytes, lower: bytes) -> bytes | bytearray:
        seam = bytearray(self._widened(upper))
        seam[1::2] = self._widened(lower)[1::2]
        return seam

    def _widened(self, row: bytes) -> bytes | bytearray:
        if self._zoom == 1:
            return row
        wide = bytearray(len(row) * self._zoom)
        for copy in range(self._zoom):
            wide[copy :: self._zoom] = row
        return wide
