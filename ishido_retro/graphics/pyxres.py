"""Reads resources.pyxres a bank at a time.

`pyxel.load` parses the art of all six machines at once, which takes several times as long
as opening the window. A test holds this reader to the same pixels and notes.
"""

import json
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

from ishido_retro.graphics.pictures import Picture
from ishido_retro.play.errors import IshidoError

_SECTION = re.compile(rb"\n\[\[(\w+)\]\]\n")


def resource_path() -> Path:
    """Inside the package once installed, and beside it in a checkout or a .pyxapp."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "resources.pyxres"
    return inside if inside.exists() else package.parent / "resources.pyxres"


class Resources:
    def __init__(self, path: Path) -> None:
        try:
            with zipfile.ZipFile(path) as archive:
                self._text = archive.read("pyxel_resource.toml")
        except (OSError, KeyError, zipfile.BadZipFile, zlib.error) as error:
            raise IshidoError(f"{path} is missing or damaged: {error}") from None
        self._spans: dict[bytes, list[tuple[int, int]]] = {}
        headings = list(_SECTION.finditer(self._text))
        ends = [heading.start() for heading in headings[1:]] + [len(self._text)]
        for heading, end in zip(headings, ends, strict=False):
            self._spans.setdefault(heading[1], []).append((heading.end(), end))

    def _section(self, kind: bytes, index: int) -> dict[str, Any]:
        try:
            start, end = self._spans[kind][index]
            # TOML's numbers and arrays are JSON too, and Python parses JSON far faster.
            pairs = (line.split(b" = ", 1) for line in self._text[start:end].split(b"\n") if line)
            return {key.decode(): json.loads(value) for key, value in pairs}
        except (LookupError, ValueError):
            raise IshidoError("resources.pyxres does not match the game: rebuild it") from None

    def image(self, bank: int) -> Picture:
        image = self._section(b"images", bank)
        # Pyxel leaves out the repeats that end a row, and the rows that repeat the last.
        rows = [bytes(row).ljust(image["width"], bytes(row[-1:])) for row in image["data"]]
        return Picture.of_rows(rows + rows[-1:] * (image["height"] - len(rows)))

    def sound(self, index: int) -> dict[str, Any]:
        return self._section(b"sounds", index)
