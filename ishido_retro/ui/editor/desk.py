"""Where the editor's parts go: one way for a mouse, keys or a pad, and another for a finger."""

from typing import NamedTuple

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import bottom_line

_MOUNT = 2  # pixels that the grid's outline adds to its size


class PixelGrid(NamedTuple):
    area: Rect
    zoom: int

    def pixel_at(self, point: Point) -> Point:
        """Return the stone's pixel at a point, counting on past the grid's edges."""
        return (point[0] - self.area.x) // self.zoom, (point[1] - self.area.y) // self.zoom

    def area_of(self, pixel: Point) -> Rect:
        (x, y, _, _), zoom = self
        return Rect(x + pixel[0] * zoom, y + pixel[1] * zoom, zoom, zoom)


def _zoom_for(canvas: Canvas, width: int, height: int) -> int:
    across, down = canvas.layout.cell
    return canvas.snap(min((width - _MOUNT) // across, (height - _MOUNT) // down), 0)[0]


class Desk(NamedTuple):
    grid: PixelGrid
    toolbar: Rect
    sheet: Rect
    paints: Rect

    @classmethod
    def on(cls, canvas: Canvas) -> "Desk":
        screen, (width, height), row = canvas.machine.area, canvas.layout.cell, canvas.metrics.row
        status_height = max(canvas.layout.status.h, canvas.look.text.height)
        paints = screen.band(screen.h - status_height - row, row)
        space = screen.band(row, paints.y - row)
        zoom = _zoom_for(canvas, space.w - 6 * width, space.h)
        gap = canvas.snap((space.w - (6 + zoom) * width) // 3, 0)[0]
        grid = canvas.centred(width * zoom, height * zoom, space)._replace(x=gap)
        sheet = canvas.centred(6 * width, 6 * height, space)._replace(x=space.w - gap - 6 * width)
        return cls(
            PixelGrid(grid, zoom), screen.band(0, row), sheet.snapped(canvas.stone_grid), paints
        )


class FingerDesk(NamedTuple):
    grid: PixelGrid
    paper: Rect  # the grid with its margins, where a stroke may start
    keys: Rect

    @classmethod
    def on(cls, canvas: Canvas, keys_width: int) -> "FingerDesk":
        """Give the grid all the room that the keys can spare."""
        space, (width, height) = (
            canvas.machine.area.band(0, bottom_line(canvas).y),
            canvas.layout.cell,
        )
        zoom = _zoom_for(canvas, space.w - keys_width, space.h)
        margins = min(space.w - keys_width - width * zoom, 2 * canvas.look.text.width("m"))
        paper = space._replace(w=canvas.snap(width * zoom + margins, 0)[0])
        grid = canvas.centred(width * zoom, height * zoom, paper)
        return cls(PixelGrid(grid, zoom), paper, space.after(paper.w))
