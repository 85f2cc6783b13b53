"""Reads a stoneset sheet with Pillow. Writes PNGs without it, so that play needs only Pyxel."""

import io
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.play.errors import IshidoError

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE_LIMIT = 4096
FILE_LIMIT = 160 << 20  # bytes: the largest sheet, uncompressed at 16 bits a channel
NO_PILLOW = "Importing a sheet needs Pillow. The desktop game has it: ishido stoneset import"
_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def encode(picture: Picture, palette: Sequence[int], scale: int = 1) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    wide = bytearray(len(picture.pixels) * scale)
    for copy in range(scale):
        wide[copy::scale] = picture.pixels
    rows = Picture(picture.width * scale, picture.height, bytes(wide)).rows()
    size = (picture.width * scale, picture.height * scale)
    has_gaps = CLEAR in picture.pixels
    colours = [*palette, *[0] * CLEAR][: max(len(palette), CLEAR + 1 if has_gaps else 0)]
    return (
        _SIGNATURE
        + chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(colour.to_bytes(3) for colour in colours))
        + (chunk(b"tRNS", b"\xff" * CLEAR + b"\0") if has_gaps else b"")
        + chunk(b"IDAT", zlib.compress(b"".join((b"\0" + row) * scale for row in rows)))
        + chunk(b"IEND", b"")
    )


def read_sheet(path: Path, width: int, height: int) -> list[int | None]:
    """A sheet's pixels as 0xRRGGBB, or None where it is transparent."""
    try:
        with path.open("rb") as file:
            data = file.read(33)
            _check_header(data, width, height)
            data += file.read(FILE_LIMIT)
    except OSError as error:
        raise IshidoError(str(error.strerror)) from None
    key = _transparent_key(data)
    try:
        from PIL import Image
    except ImportError:
        raise IshidoError(NO_PILLOW) from None
    try:
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            small = image.resize((width, height), Image.Resampling.NEAREST)
            return _pixels(small, depth=data[24], key=key)
    except Exception as error:  # Pillow has no one kind of error for a bad file
        raise IshidoError(f"the PNG is damaged ({error})") from None


def _check_header(header: bytes, width: int, height: int) -> None:
    if not header.startswith(_SIGNATURE):
        raise IshidoError("it is not a PNG")
    if len(header) < 33 or header[12:16] != b"IHDR":
        raise IshidoError("the PNG is cut short")
    found = struct.unpack(">2I", header[16:24])
    sizes = f"it is {found[0]}x{found[1]} pixels, and a sheet is {width}x{height}"
    if max(found) > SIDE_LIMIT:
        raise IshidoError(f"{sizes}; no side may pass {SIDE_LIMIT}")
    scale = max(1, found[0] // width)
    if found != (width * scale, height * scale):
        raise IshidoError(f"{sizes}, or that times a whole number")


def _transparent_key(data: bytes) -> bytes:
    """Walks the chunks to the end of the file, and answers with the tRNS chunk if it has one."""
    at, key = len(_SIGNATURE), b""
    while at + 12 <= len(data):
        length, kind = struct.unpack(">I4s", data[at : at + 8])
        if kind == b"IEND":
            return key
        if kind == b"tRNS":
            key = data[at + 8 : at + 8 + length]
        at += length + 12
    raise IshidoError("the PNG is cut short")


def _pixels(image: "Image", depth: int, key: bytes) -> list[int | None]:
    # Pillow clips 16-bit grey, and does not scale a transparent key along with the samples.
    if image.mode in ("I", "I;16"):
        greys = struct.unpack(f"={image.width * image.height}i", image.convert("I").tobytes())
        clear_grey = int.from_bytes(key) if key else None
        return [None if grey == clear_grey else (grey >> 8) * 0x010101 for grey in greys]
    clear = None
    if key and image.mode in ("1", "L", "RGB"):
        samples = struct.unpack(f">{len(key) // 2}H", key)
        levels = [s >> 8 if depth == 16 else s * 255 // ((1 << depth) - 1) for s in samples]
        clear = int.from_bytes(bytes((levels * 3)[:3]))
        image.info.pop("transparency", None)
    return [
        None if rgba & 255 < 128 or rgba >> 8 == clear else rgba >> 8
        for (rgba,) in struct.iter_unpack(">I", image.convert("RGBA").tobytes())
    ]
