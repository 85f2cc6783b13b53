"""Reads a stoneset sheet with Pillow. Writes PNGs without it, so that play needs only Pyxel."""

import io
import struct
import zlib
from collections import deque
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.play.wrong_files import WrongFile, WrongFileError

if TYPE_CHECKING:
    from PIL.Image import Image

SIDE_LIMIT = 4096
FILE_LIMIT = 160 << 20  # bytes: the largest sheet, uncompressed at 16 bits a channel
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER_SIZE = 33
_CHECKSUM_SIZE = 4
_PIECE_SIZE = 1 << 16
_PICTURE_CHUNKS = (b"PLTE", b"tRNS", b"IDAT", b"IEND")
_DEPTH_AT = 24  # bits a sample
# Pillow has no one kind of error for a bad file.
_PILLOWS_REFUSALS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)


def key_colour(palette: Container[int]) -> int:
    """Choose a magenta that the palette lacks, for a paint program to show where it is clear."""
    return next(colour for colour in count(0xFF00FE, 0x100) if colour not in palette)


def encode(picture: Picture, palette: Sequence[int], scale: int = 1) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    colours, opacities = list(palette), b""
    if CLEAR in picture.pixels:
        # One more entry, which is transparent.
        picture = picture.recoloured({CLEAR: len(palette)})
        colours.append(key_colour(palette))
        opacities = chunk(b"tRNS", b"\xff" * len(palette) + b"\0")
    packer = zlib.compressobj()
    packed = b"".join(packer.compress(_scanlines(row, scale)) for row in picture.rows())
    size = (picture.width * scale, picture.height * scale)
    return (
        _SIGNATURE
        + chunk(b"IHDR", struct.pack(">2I5B", *size, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(colour.to_bytes(3) for colour in colours))
        + opacities
        + chunk(b"IDAT", packed + packer.flush())
        + chunk(b"IEND", b"")
    )


def _scanlines(row: bytes, scale: int) -> bytes:
    wide = bytearray(len(row) * scale)
    for copy in range(scale):
        wide[copy::scale] = row
    return (b"\0" + wide) * scale


def read_sheet(path: Path, width: int, height: int) -> list[int | None]:
    """Return a sheet's pixels as 0xRRGGBB, or None where it is transparent."""
    with path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
        _check_header(header, width, height)
        chunks = list(_picture_chunks(file))
    key = next((chunk[8:-4] for chunk in reversed(chunks) if chunk[4:8] == b"tRNS"), b"")
    try:
        from PIL import Image
    except ImportError as error:
        raise WrongFileError(
            WrongFile.SHEET_WITHOUT_PILLOW, f"Pillow cannot be loaded ({error})"
        ) from None
    bare = io.BytesIO(b"".join([header, *chunks]))
    with _blaming_the_file(), Image.open(bare, formats=["PNG"]) as image:
        small = image.resize((width, height), Image.Resampling.NEAREST)
    return _pixels(small, header[_DEPTH_AT], key)


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    """Take errors as damage. Wrap only calls to Pillow, or our mistakes would pass as that."""
    try:
        yield
    except _PILLOWS_REFUSALS as error:
        raise _damaged(f"the PNG is damaged ({error})") from None


def _damaged(detail: str) -> WrongFileError:
    return WrongFileError(WrongFile.DAMAGED_SHEET, detail)


def _check_header(header: bytes, width: int, height: int) -> None:
    if not header.startswith(_SIGNATURE):
        raise WrongFileError(WrongFile.NOT_A_PNG if header else WrongFile.EMPTY, "it is not a PNG")
    if len(header) < _HEADER_SIZE or header[12:16] != b"IHDR":
        raise _damaged("the PNG is cut short")
    size = struct.unpack(">2I", header[16:24])
    scale = max(1, size[0] // width)
    if size != (width * scale, height * scale) or max(size) > SIDE_LIMIT:
        found, wanted = f"{size[0]}x{size[1]}", f"{width}x{height}"
        detail = (
            f"it is {found} pixels, and this machine's sheet is {wanted},"
            f" or that times a whole number; no side may pass {SIDE_LIMIT}"
        )
        raise WrongFileError(WrongFile.SHEET_SIZE, detail, size=found, wanted=wanted)


def _picture_chunks(file: BinaryIO) -> Iterator[bytes]:
    """Yield the chunks that make the picture. Pillow refuses large text and profiles."""
    size, kind = _HEADER_SIZE, b""
    while kind != b"IEND":
        head = b"".join(_pieces(file, 8))
        length, kind = struct.unpack(">I4s", head)
        if not kind.isalpha():
            raise _damaged("the PNG is damaged (a chunk has no name)")
        size += len(head) + length + _CHECKSUM_SIZE
        if size > FILE_LIMIT:
            raise _damaged(f"the PNG is damaged, or larger than {FILE_LIMIT} bytes")
        rest = _pieces(file, length + _CHECKSUM_SIZE)
        if kind in _PICTURE_CHUNKS:
            yield b"".join([head, *rest])
        else:
            deque(rest, maxlen=0)  # a pipe cannot seek


def _pieces(file: BinaryIO, length: int) -> Iterator[bytes]:
    """Read so many bytes, a piece at a time, since a chunk may claim far more than it has."""
    while length:
        piece = file.read(min(length, _PIECE_SIZE))
        if not piece:
            raise _damaged("the PNG is cut short")
        length -= len(piece)
        yield piece


def _pixels(image: "Image", depth: int, key: bytes) -> list[int | None]:
    # Pillow clips 16-bit grey, and does not scale a transparent key along with the samples.
    if image.mode in ("I", "I;16"):
        greys = struct.unpack(f"={image.width * image.height}i", image.convert("I").tobytes())
        clear_grey = int.from_bytes(key) if key else None
        return [None if grey == clear_grey else (grey >> 8) * 0x010101 for grey in greys]
    clear = None
    if key and image.mode in ("1", "L", "RGB"):
        clear = _colour_of_key(key, depth)
        image.info.pop("transparency", None)
    with _blaming_the_file():
        data = image.convert("RGBA").tobytes()
    pixels = (divmod(rgba, 256) for (rgba,) in struct.iter_unpack(">I", data))
    return [None if alpha < 128 or colour == clear else colour for colour, alpha in pixels]


def _colour_of_key(key: bytes, depth: int) -> int:
    """Return the colour that a tRNS chunk of one grey sample, or of three, makes transparent."""
    samples = [int.from_bytes(key[at : at + 2]) for at in range(0, len(key), 2)]
    brightest = (1 << depth) - 1
    if len(key) not in (2, 6) or max(samples) > brightest:
        raise _damaged("the PNG is damaged (its transparent colour is not a colour)")
    levels = [sample >> 8 if depth == 16 else sample * 255 // brightest for sample in samples]
    return int.from_bytes(bytes(levels if len(levels) == 3 else levels * 3))
