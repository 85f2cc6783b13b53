"""What screens draw on: one frame at the machine's own size, and the places that can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

import pyxel

from ishido_retro.graphics.colour_models import CellColours
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR, COLOUR_LIMIT, Picture
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.ui.render.bitmaps import Bitmap, picture_of, stretched, tiled
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.look import Look

LEFT, CENTRE, RIGHT = 0, 1, 2  # how many halves of the spare width go before the text
Run = Callable[[], object]


class Hotspot(NamedTuple):
    area: Rect
    click: Callable[[], object]
    hover: Callable[[], object] | None = None
    id: str = ""
    is_row: bool = False  # letting go of a dragged button on it chooses it
    is_arrow: bool = False  # it is clicked again and again, and may move in between
    previews: bool = False  # a first tap does no harm, so it acts however small it is
    drag: Callable[[Point], object] | None = None  # follows a press that began on it, to its end


class Canvas:
    """`sprite` draws what moves over the picture. All else draws the background."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.finger = (0, 0)  # the least size of what a first tap may act on
        self.machine = look.machine
        self.theme = look.machine.theme
        self.style = look.machine.style
        self.metrics = look.machine.metrics
        self.layout = look.machine.layout
        self.menu_font = look.heading if self.style.bold_menus else look.text
        is_slim = self.style.scoreboard is ScoreboardStyle.SLIM
        self.score_font = look.text if is_slim else look.heading
        self.grid = look.machine.colours.grid
        self.stone_grid = look.machine.colours.stone_grid
        self.image = pyxel.Image(*look.machine.size)
        self.squares = [self.layout.square(square) for square in range(SQUARES)]
        self.hotspots: list[Hotspot] = []

    def make_room_for(self, finger: Point) -> None:
        """Let rows grow to a finger's height, as far as leaves room for a dialog."""
        self.finger = self.snap(finger[0] + self.grid[0] - 1, finger[1] + self.grid[1] - 1)
        tallest = self.snap(0, self.machine.size[1] // 5)[1]
        row = max(self.machine.metrics.row, min(self.finger[1], tallest))
        button = max(self.machine.metrics.button, row)
        self.metrics = self.machine.metrics._replace(row=row, button=button)

    def is_smaller_than_a_finger(self, width: int, height: int) -> bool:
        return width < self.finger[0] or height < self.finger[1]

    def needs_two_taps(self, spot: Hotspot) -> bool:
        return not spot.previews and self.is_smaller_than_a_finger(spot.area.w, spot.area.h)

    def begin_frame(self) -> None:
        """Forget the last frame, before everything is drawn afresh."""
        self.hotspots.clear()

    def frame_image(self) -> pyxel.Image:
        """Return all that has been drawn."""
        return self.image

    def picture(self) -> Picture:
        return picture_of(self.frame_image())

    def cover_with(self, other: "Canvas") -> None:
        self.image.blt(0, 0, other.frame_image(), 0, 0, *self.machine.size)

    def snap(self, x: int, y: int) -> Point:
        return x - x % self.grid[0], y - y % self.grid[1]

    def centred(self, width: int, height: int, within: Rect) -> Rect:
        x, y = within.x + (within.w - width) // 2, within.y + (within.h - height) // 2
        return Rect(*self.snap(x, y), width, height)

    def centred_stones(self, width: int, height: int, within: Rect) -> Rect:
        """Centre stones that touch, without slipping out at the top or the left."""
        (across, down), area = self.stone_grid, self.centred(width, height, within)
        x, y, _, _ = area.snapped(self.stone_grid)
        return area._replace(
            x=x + across * (x < within.x <= area.x), y=y + down * (y < within.y <= area.y)
        )

    @property
    def stone_slack(self) -> Point:
        """Return the room that `centred_stones` may need to spare."""
        return self.stone_grid[0] - self.grid[0], self.stone_grid[1] - self.grid[1]

    def hot(
        self,
        area: Rect,
        click: Callable[[], object],
        hover: Callable[[], object] | None = None,
        id: str = "",
    ) -> None:
        self.hotspots.append(Hotspot(area, click, hover, id))

    def hotspot_at(self, point: Point) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.area.holds(point)), None)

    def fill(self, area: Rect, colour: int) -> None:
        self.image.rect(*area, colour)
        self._inked(area, colour)

    def outline(self, area: Rect, colour: int) -> None:
        x, y, width, height = area
        for side in (
            (x, y, width, 1), (x, y + height - 1, width, 1),
            (x, y, 1, height), (x + width - 1, y, 1, height),
        ):  # fmt: skip
            self.fill(Rect(*side), colour)

    def fade(self, area: Rect, colour: int, share: float = 0.5) -> None:
        """Dither a colour over what is there."""
        self.image.dither(share)
        self.image.rect(*area, colour)
        self.image.dither(1.0)
        self._inked(area, colour)

    def paste(self, bitmap: Bitmap, x: int, y: int) -> None:
        self.image.blt(x, y, bitmap.image, 0, 0, bitmap.width, bitmap.height, bitmap.clear_colour)

    def paste_recoloured(self, bitmap: Bitmap, x: int, y: int, colours: dict[int, int]) -> None:
        """Paste with some colours shown as others. A new palette would cost a whole frame."""
        for colour, shown in colours.items():
            self.image.pal(colour, shown)
        self.paste(bitmap, x, y)
        self.image.pal()

    def sprite(self, bitmap: Bitmap, x: int, y: int) -> None:
        """Draw something that moves over the background, such as a cursor."""
        self.paste(bitmap, x, y)

    def stone(self, stone: int, x: int, y: int) -> None:
        self.paste(self.look.stones[stone], x, y)

    def tile(self, bitmap: Bitmap, area: Rect, part: Rect | None = None) -> None:
        """Repeat a bitmap, or a part of it, over an area."""
        if area.w > 0 and area.h > 0:
            image = tiled(bitmap, part or Rect(0, 0, bitmap.width, bitmap.height), area.w, area.h)
            self.image.blt(*area[:2], image, 0, 0, *area[2:], bitmap.clear_colour)

    def stretch(self, bitmap: Bitmap, area: Rect) -> None:
        self.image.blt(*area[:2], stretched(bitmap, *area[2:]), 0, 0, *area[2:], CLEAR)

    def paste_within(self, bitmap: Bitmap, area: Rect, align: int = CENTRE) -> Rect:
        """Paste in the middle of the area's height, and return where it went."""
        x = area.x + (area.w - bitmap.width) * align // 2
        x, y = self.snap(x, area.y + (area.h - bitmap.height) // 2)
        self.paste(bitmap, x, y)
        return Rect(x, y, bitmap.width, bitmap.height)

    def stencil(self, image: pyxel.Image, area: Rect, colour: int) -> None:
        """Draw a picture of colour 1 in another colour."""
        self.image.pal(1, colour)
        self.image.blt(area.x, area.y, image, 0, 0, area.w, area.h, CLEAR)
        self.image.pal()
        self._inked(area, colour)

    def panel(self, area: Rect) -> Rect:
        """Draw a framed box, and return its inside."""
        across, down = self.metrics.border
        inside, frame = area.inset(across, down), self.look.chrome["panel"]
        columns = ((area.x, across), (inside.x, inside.w), (inside.right, across))
        rows = ((area.y, down), (inside.y, inside.h), (inside.bottom, down))
        for row, (y, height) in enumerate(rows):
            for column, (x, width) in enumerate(columns):
                if (row, column) != (1, 1):
                    part = Rect(column * across, row * down, across, down)
                    self.tile(frame, Rect(x, y, width, height), part)
        self.fill(inside, self.theme.paper)
        return inside

    def label(
        self, area: Rect, text: str, colour: int, align: int = LEFT, font: Font | None = None
    ) -> Rect:
        """Write one line in the middle of the area's height, and return where it went."""
        font = font or self.look.text
        lettering, width = font.lettering(text)
        x, y = self.snap(
            area.x + (area.w - width) * align // 2, area.y + (area.h - font.height + 1) // 2
        )
        written = Rect(x, y, width, font.height)
        self.stencil(lettering, written, colour)
        return written

    def _inked(self, area: Rect, colour: int) -> None:
        """Take note of a place where one colour was drawn."""


class CellCanvas(Canvas):
    """A screen of colour cells. As on the real chip, inking a cell recolours all that is in it."""

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        # Whatever is copied to this becomes colour 1, where it is not colour 0.
        self._mask = pyxel.Image(*look.machine.size)
        for colour in range(1, COLOUR_LIMIT):
            self._mask.pal(colour, 1)

    def paste(self, bitmap: Bitmap, x: int, y: int) -> None:
        x, y = self.snap(x, y)
        super().paste(bitmap, x, y)
        for across, down, colour in bitmap.clashes:
            self._inked(Rect(x + across, y + down, *self.grid), colour)

    def _inked(self, area: Rect, colour: int) -> None:
        if colour == 0:
            return
        x, y = self.snap(area.x, area.y)
        right, bottom = self.snap(area.right + self.grid[0] - 1, area.bottom + self.grid[1] - 1)
        self._mask.blt(x, y, self.image, x, y, right - x, bottom - y)
        self.image.pal(1, colour)
        self.image.blt(x, y, self._mask, x, y, right - x, bottom - y)
        self.image.pal()


def canvas_for(look: Look) -> Canvas:
    return CellCanvas(look) if isinstance(look.machine.colours, CellColours) else Canvas(look)
