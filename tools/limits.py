"""Whether a frame is one that its machine could have shown. The limits are stated afresh here,
not read from the displays, so that a mistake in those is caught.
"""

import numpy as np

from ishido_retro.graphics.pictures import Picture

SIZES = {
    "gameboy": (160, 144), "cga": (320, 200), "ega": (640, 350),
    "vga": (640, 480), "mac": (512, 342), "c128": (640, 200),
}  # fmt: skip
_RGBI = (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
)  # fmt: skip
_TRIOS = ((2, 4, 6), (10, 12, 14), (3, 5, 7), (11, 13, 15), (3, 4, 7), (11, 12, 15))
_LEVELS = {"ega": {0, 0x55, 0xAA, 0xFF}, "vga": {level << 2 | level >> 4 for level in range(64)}}


def _colours_suit(display: str, colours: set[int]) -> bool:
    if display in _LEVELS:
        levels = {level for colour in colours for level in colour.to_bytes(3)}
        return len(colours) <= 16 and levels <= _LEVELS[display]
    if display == "cga":
        others = (colours - {_RGBI[index] for index in trio} for trio in _TRIOS)
        return colours <= set(_RGBI) and any(len(other) <= 1 for other in others)
    if display == "gameboy":
        return len(colours) <= 4
    return colours <= ({0x000000, 0xFFFFFF} if display == "mac" else set(_RGBI))


def breach(display: str, frame: Picture, palette: tuple[int, ...]) -> str | None:
    if frame[:2] != SIZES[display]:
        return f"the frame is {frame.width}x{frame.height}"
    if frame.pixels.translate(None, bytes(range(len(palette)))):
        return "a pixel is outside the palette"
    if not _colours_suit(
        display, {colour for at, colour in enumerate(palette) if at in frame.pixels}
    ):
        return "the machine cannot show these colours together"
    if display == "c128":
        cells = np.frombuffer(frame.pixels, np.uint8).reshape(25, 8, 80, 8)
        clashes = ((cells != 0) & (cells != cells.max(axis=(1, 3), keepdims=True))).any(axis=(1, 3))
        if clashes.any():
            return f"two colours in the cell at row and column {np.argwhere(clashes)[0]}"
    return None
