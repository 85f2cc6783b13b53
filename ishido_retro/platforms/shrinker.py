"""Copies a frame to fewer pixels than it has, since Pyxel would crop it."""

from functools import lru_cache
from operator import itemgetter

from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.ui.render.scaler import Scaler

_QUARTERS = (1, 3)  # how far across and down a pixel of the window its two samples are taken


def _samples(source: int, target: int, quarter: int) -> list[int]:
    return [(4 * at + quarter) * source // (4 * target) for at in range(target)]


class Shrinker:
    """A pixel blends two of the frame's, so that down to half size no thin stroke is lost."""

    def __init__(self, frame_size: Point, area: Rect, window_width: int) -> None:
        self._frame_size, self._area = frame_size, area
        width, height = frame_size
        self._columns = [itemgetter(*_samples(width, area.w, quarter)) for quarter in _QUARTERS]
        self._rows = [_samples(height, area.h, quarter) for quarter in _QUARTERS]
        self._narrowed = lru_cache(4 * area.h)(self._narrow)
        # Given two rows for each of the window's, a Scaler blends every pair.
        self._scaler = Scaler((area.w, 2 * area.h), area, window_width)

    def to_frame(self, x: int, y: int) -> Point:
        area, (width, height) = self._area, self._frame_size
        across = (2 * (x - area.x) + 1) * width // (2 * area.w)
        down = (2 * (y - area.y) + 1) * height // (2 * area.h)
        return across, down

    def forget(self) -> None:
        self._scaler.forget()

    def show(self, frame: Picture, palette: Palette, window: memoryview) -> None:
        rows = frame.rows()
        sampled = [
            self._narrowed(rows[at], sample)
            for pair in zip(*self._rows, strict=True)
            for sample, at in enumerate(pair)
        ]
        self._scaler.show(Picture.of_rows(sampled), palette, window)

    def _narrow(self, row: bytes, sample: int) -> bytes:
        return bytes(self._columns[sample](row))
