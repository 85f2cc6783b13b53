"""Reads resources.pyxres a section at a time, and packs it so that this can be done.

The file is a zip of one TOML text, with a section for each image bank and sound. `pyxel.load`
inflates and parses all of it, which takes several times as long as opening the window. Here each
section is deflated without reference to the others, and the zip's comment says where each lies.
Pyxel ignores the comment and drops it on saving, so a file from `pyxel edit` is inflated whole.
"""

import json
import re
import struct
import zipfile
import zlib
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from ishido_retro.graphics import pixel_text
from ishido_retro.graphics.pictures import Picture
from ishido_retro.play.errors import IshidoError

ENTRY = "pyxel_resource.toml"
_HEADING = re.compile(rb"\[\[([a-z]+)\]\]\n")
_PIXELS = re.compile(rb"(?<=\ndata = ).*")
_BARE_DEFLATE = -zlib.MAX_WBITS
_UNREADABLE = (OSError, EOFError, ValueError, zipfile.BadZipFile, zlib.error)


def resource_path() -> Path:
    """Find the file: in the package once installed, or beside it in a checkout or a .pyxapp."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "resources.pyxres"
    return inside if inside.exists() else package.parent / "resources.pyxres"


def sections_of(toml: bytes) -> list[tuple[str, bytes]]:
    """Split the text into sections, each with its kind, such as "images". The head has none."""
    headings = list(_HEADING.finditer(toml))
    kinds = ["", *(heading[1].decode() for heading in headings)]
    bounds = pairwise([0, *(heading.start() for heading in headings), len(toml)])
    return [(kind, toml[start:end]) for kind, (start, end) in zip(kinds, bounds, strict=True)]


def _quick_to_read(kind: str, section: bytes) -> bytes:
    if kind != "images":
        return section
    return _PIXELS.sub(lambda pixels: pixel_text.aligned(pixels[0]), section)


def packed(toml: bytes) -> bytes:
    """Build a resource file. It is zipped here because `zipfile` cannot flush within an entry."""
    name = ENTRY.encode()
    data_start = 30 + len(name)  # after the entry's header
    deflater = zlib.compressobj(9, wbits=_BARE_DEFLATE)
    data = bytearray()
    places: dict[str, list[tuple[int, int, int]]] = {}
    sections = [(kind, _quick_to_read(kind, section)) for kind, section in sections_of(toml)]
    toml = b"".join(section for _, section in sections)
    for kind, section in sections:
        deflated = deflater.compress(section) + deflater.flush(zlib.Z_FULL_FLUSH)
        place = (data_start + len(data), len(deflated), zlib.crc32(section))
        places.setdefault(kind, []).append(place)
        data += deflated
    data += deflater.flush()

    version, flags, time, date = 20, 0, 0, 0x21  # 1 January 1980, so that builds are alike
    details = struct.pack("<5H", version, flags, zipfile.ZIP_DEFLATED, time, date)
    details += struct.pack("<3I2H", zlib.crc32(toml), len(data), len(toml), len(name), 0)
    entry = b"PK\3\4" + details + name + data
    directory = b"PK\1\2" + struct.pack("<H", version) + details + bytes(14) + name
    comment = json.dumps(places, separators=(",", ":")).encode()
    end = b"PK\5\6" + struct.pack("<4H2IH", 0, 0, 1, 1, len(directory), len(entry), len(comment))
    return entry + directory + end + comment


class Resources:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with zipfile.ZipFile(path) as archive:
                # For each kind, each section's offset in the file, its length there and its CRC.
                self._places: dict[str, list[list[int]]] = json.loads(archive.comment or b"{}")
        except _UNREADABLE as error:
            raise self._damaged(error) from None

    def image(self, bank: int) -> Picture:
        image = self._fields("images", bank)
        # Pyxel leaves out the repeats that end a row, and the rows that repeat the last.
        rows = [row.ljust(image["width"], row[-1:]) for row in image["data"]]
        return Picture.of_rows(rows + rows[-1:] * (image["height"] - len(rows)))

    def sound(self, index: int) -> dict[str, Any]:
        return self._fields("sounds", index)

    def _damaged(self, cause: Exception) -> IshidoError:
        return IshidoError(f"{self._path} is missing or damaged: {cause}")

    def _fields(self, kind: str, index: int) -> dict[str, Any]:
        try:
            section = self._alone(kind, index) if self._places else self._whole[kind][index]
            pairs = (line.split(b" = ", 1) for line in section.split(b"\n")[1:] if line)
            return {key.decode(): self._value(key, text) for key, text in pairs}
        except LookupError:
            raise IshidoError(f"{self._path} does not match the game: rebuild it") from None
        except _UNREADABLE as error:
            raise self._damaged(error) from None

    def _value(self, key: bytes, text: bytes) -> Any:
        if key != b"data":
            return json.loads(text)  # TOML's numbers and arrays are JSON too, which is far quicker
        return pixel_text.rows_in_aligned(text) if self._places else pixel_text.rows_in_any(text)

    def _alone(self, kind: str, index: int) -> bytes:
        offset, length, crc = self._places[kind][index]
        with self._path.open("rb") as file:
            file.seek(offset)
            section = zlib.decompressobj(_BARE_DEFLATE).decompress(file.read(length))
        if zlib.crc32(section) != crc:
            raise zipfile.BadZipFile("a section fails its check")
        return section

    @cached_property
    def _whole(self) -> dict[str, list[bytes]]:
        by_kind: dict[str, list[bytes]] = {}
        with zipfile.ZipFile(self._path) as archive:
            for kind, section in sections_of(archive.read(ENTRY)):
                by_kind.setdefault(kind, []).append(section)
        return by_kind
