"""A canvas that keeps sprites apart from the background, for checking a console's limits.

Play draws on a plain canvas, which pays nothing for this. The same drawing gives the same frame.
"""

import pyxel

from ishido_retro.graphics.layers import Layers
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.ui.render.bitmaps import Bitmap, image_of, picture_of
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look


class LayeredCanvas(Canvas):
    """Its image holds only the background drawn since the last sprite, and is clear elsewhere.

    A machine that colours by cell has no sprites, and so no use for it.
    """

    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._layers = Layers(picture_of(self.image))
        self.image.cls(CLEAR)

    def layers(self) -> Layers:
        self._layers = self._layers.with_background(picture_of(self.image))
        self.image.cls(CLEAR)
        return self._layers

    def begin_frame(self) -> None:
        super().begin_frame()
        self._layers = Layers(self.layers().background)

    def frame_image(self) -> pyxel.Image:
        return image_of(self.layers().flattened())

    def cover_with(self, other: Canvas) -> None:
        self.image.cls(CLEAR)
        if isinstance(other, LayeredCanvas):
            self._layers = other.layers()
        else:
            self._layers = Layers(other.picture())

    def sprite(self, bitmap: Bitmap, x: int, y: int) -> None:
        self._layers = self.layers().with_sprite(picture_of(bitmap.image), x, y)
