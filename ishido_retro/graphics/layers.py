"""A frame as a console holds it: a background, and sprites that lie over it."""

from typing import NamedTuple

from ishido_retro.graphics.pictures import CLEAR, Picture


class Sprite(NamedTuple):
    """The part of a sprite that is on the screen."""

    picture: Picture
    x: int
    y: int

    def part_of(self, screen: Picture) -> Picture:
        return screen.crop(self.x, self.y, *self.picture.size)

    def behind(self, cover: Picture) -> "Sprite":
        """Return the sprite without the pixels that a picture of the whole screen covers."""
        pairs = zip(self.picture.pixels, self.part_of(cover).pixels, strict=True)
        showing = bytes(own if over == CLEAR else CLEAR for own, over in pairs)
        return self._replace(picture=self.picture._replace(pixels=showing))


class Layers(NamedTuple):
    background: Picture
    sprites: tuple[Sprite, ...] = ()  # the lowest first

    def with_sprite(self, picture: Picture, x: int, y: int) -> "Layers":
        left, top = max(x, 0), max(y, 0)
        right = min(x + picture.width, self.background.width)
        bottom = min(y + picture.height, self.background.height)
        if left >= right or top >= bottom:
            return self
        on_screen = picture.crop(left - x, top - y, right - left, bottom - top)
        return self._replace(sprites=(*self.sprites, Sprite(on_screen, left, top)))

    def with_background(self, cover: Picture) -> "Layers":
        """Add background, such as a window, which hides the sprites that were there."""
        if cover.is_blank:
            return self
        sprites = (sprite.behind(cover) for sprite in self.sprites)
        showing = tuple(sprite for sprite in sprites if not sprite.picture.is_blank)
        return Layers(self.background.under(cover), showing)

    def flattened(self) -> Picture:
        frame = self.background
        for sprite in self.sprites:
            frame = frame.pasted(sprite.part_of(frame).under(sprite.picture), sprite.x, sprite.y)
        return frame
