"""Draws the cartridge's pictures and words with the `gameboy` display, and packs them as tiles."""

from collections.abc import Callable
from functools import cache

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.language.messages import in_english
from ishido_retro.ui.app import App
from ishido_retro.ui.render import board_drawing
from ishido_retro.ui.render.bitmaps import picture_of
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.scenes.staging import StagedPlatform
from ishido_retro.ui.widgets.tableau import TitlePicture
from ishido_retro.ui.widgets.windows import draw_window
from tools.driver import headless_loop, seeded_flow


@cache
def _app(language: str) -> App:
    headless_loop()  # the app is not attached to it, or its tune would change Pyxel's tones
    flow = seeded_flow()
    flow.preferences.set_for_this_run(display="gameboy", language=language)
    with in_english():  # or the app would change the language for good
        app = new_app(flow, StagedPlatform())
        app.to_title()
        app.step([], 0)
        return app


def drawn(draw: Callable[[Canvas], object], language: str = "en") -> Picture:
    canvas = _app(language).canvas
    canvas.begin_frame()
    canvas.fill(canvas.machine.area, 0)
    draw(canvas)
    return canvas.picture()


def title_under(menu: Rect) -> Picture:
    def draw(canvas: Canvas) -> None:
        TitlePicture(_app("en")).draw(canvas)
        canvas.panel(menu)

    return drawn(draw)


def window() -> Picture:
    return drawn(lambda canvas: draw_window(canvas, Rect(0, 0, 160, 136), " ", None))


def board() -> Picture:
    def draw(canvas: Canvas) -> None:
        board_drawing.draw_board(canvas)
        canvas.fill(canvas.layout.scoreboard, canvas.theme.bar_paper)

    return drawn(draw)


def stone(number: int) -> Picture:
    return picture_of(_app("en").look.stones[number].image)


def mark(name: str) -> Picture:
    return picture_of(_app("en").look.chrome[name].image)


def lettering(text: str, language: str, is_heading: bool) -> Picture:
    look = _app(language).look
    font = look.heading if is_heading else look.text
    if lacking := font.lacks(text):
        raise ValueError(f"the Game Boy's font lacks {lacking!r}")
    line = drawn(lambda it: it.label(Rect(0, 0, 160, 8), text, 1, font=font), language)
    return line.crop(0, 0, font.width(text), 8)


def _bits(row: bytes, is_set: Callable[[int], object]) -> int:
    return sum(0x80 >> x for x, pixel in enumerate(row) if is_set(pixel))


def _planes(row: bytes) -> tuple[int, int]:
    inked = row.replace(bytes([CLEAR]), b"\0")
    return _bits(inked, lambda it: it & 1), _bits(inked, lambda it: it & 2)


def _columns(picture: Picture) -> list[bytes]:
    """List the rows of each strip of eight pixels, from the left."""
    return [row[x : x + 8] for x in range(0, picture.width, 8) for row in picture.rows()]


def in_a_cell(picture: Picture, x: int, size: tuple[int, int] = (16, 16)) -> Picture:
    return Picture.blank(*size).pasted(picture, x, 0)


def as_tiles(picture: Picture, height: int = 8) -> bytes:
    bands = (picture.crop(0, y, picture.width, height) for y in range(0, picture.height, height))
    return bytes(byte for band in bands for row in _columns(band) for byte in _planes(row))


def as_stamp(picture: Picture) -> bytes:
    """Give three bytes for each row of each strip: the pixels to keep, and the two planes."""
    rows = ((_bits(row, CLEAR.__eq__), *_planes(row)) for row in _columns(picture))
    return bytes(byte for row in rows for byte in row)


def as_stencil(picture: Picture) -> bytes:
    return bytes(_bits(row, bool) for row in _columns(picture))
