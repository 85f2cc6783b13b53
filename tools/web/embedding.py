"""The .pyxapp as text for the page. page/unpack.js turns it back.

A zip deflates each file alone, and base64 adds a third. So the files are stored, the whole is
deflated as one, and it is written in base 85, which adds a quarter.
"""

import base64
import io
import zipfile
import zlib
from pathlib import Path


def _stored(pyxapp: Path) -> bytes:
    """Zip the files again undeflated, with those of a kind together, as they have most alike."""
    stored = io.BytesIO()
    with zipfile.ZipFile(pyxapp) as source, zipfile.ZipFile(stored, "w") as target:
        target.comment = source.comment
        for name in sorted(source.namelist(), key=lambda name: (Path(name).suffix, name)):
            target.writestr(zipfile.ZipInfo(name), source.read(name))
    return stored.getvalue()


def embedded(pyxapp: Path) -> dict[str, str | int]:
    deflated = zlib.compress(_stored(pyxapp), 9)
    text = base64.b85encode(deflated, pad=True).decode()
    # Within a script, "<!--" would change how the rest of the page is read.
    return {"size": len(deflated), "text": text.replace("<", ",")}
