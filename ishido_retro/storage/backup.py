"""All of a player's data as one file, and that file brought back without losing anything."""

import json
import re
from typing import Any

from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.notation import NAME_LIMIT, counted
from ishido_retro.play.records import Record, as_object, from_record
from ishido_retro.storage import jsontext
from ishido_retro.storage.documents import VERSION, Documents, Reader, key_for, opened
from ishido_retro.storage.journal import read_page
from ishido_retro.storage.saves import CURRENT, read_save
from ishido_retro.storage.scores import read_entry, read_tournament
from ishido_retro.storage.settings import read_settings
from ishido_retro.storage.stonesets import read_set

BACKUP_LIMIT = 64 << 20  # bytes
_KEY = re.compile(r"[a-z0-9-]{1,64}(/[a-z0-9-]{1,64}){0,2}")
_UNNAMED = ("settings", "scores", "rounds", "journal")
_READERS: dict[str, Reader[Any]] = {
    "settings": read_settings,
    CURRENT: from_record,
    "saves": lambda document: (read_save(document), from_record(document)),
    "scores": read_entry,
    "rounds": read_entry,
    "tournaments": read_tournament,
    "journal": read_page,
    "stonesets": read_set,
    "drafts": read_set,
}


def _reader(key: str) -> Reader[Any] | None:
    return _READERS.get(key.partition("/")[0]) if _KEY.fullmatch(key) else None


def pack(documents: Documents) -> bytes:
    found = {key: documents.read(key, dict) for key in documents.keys("") if _reader(key)}
    backup = {"version": VERSION, "documents": {k: v for k, v in found.items() if v is not None}}
    return json.dumps(backup).encode()


def unpack(documents: Documents, data: bytes) -> str:
    """Add a backup to what is stored, and say what was done. A bad one changes nothing."""
    incoming = _vetted(data)
    added = 0
    for key, document in _with_clashes_renamed(documents, incoming).items():
        reader = _reader(key)
        if reader and documents.read(key, dict) != document:
            if not documents.write(key, document, reader):
                raise IshidoError("not all of it could be saved")
            added += 1
    return f"Brought back {counted(added, 'item')}; {len(incoming) - added} already here."


def _vetted(data: bytes) -> dict[str, Record]:
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(f"a backup may have {BACKUP_LIMIT} bytes")
    backup = opened(jsontext.parse(jsontext.decode(data)))
    if "documents" not in backup:
        raise IshidoError("it is not a backup of Ishido Retro")
    incoming = {}
    for key, value in as_object(backup["documents"], '"documents"').items():
        reader = _reader(key)
        if reader is None:
            raise IshidoError(f"{quoted(key)} is nothing that a backup holds")
        try:
            incoming[key] = opened(value)
            reader(incoming[key])
        except IshidoError as error:
            raise IshidoError(f"{key}: {error}") from None
    return incoming


def _with_clashes_renamed(documents: Documents, incoming: dict[str, Record]) -> dict[str, Record]:
    """Where a different thing of the same name is stored, the newcomer takes a new name."""
    placed: dict[str, Record] = {}
    moved_rounds: dict[str, str] = {}
    for key, document in incoming.items():
        shelf = key.partition("/")[0]
        if shelf in _UNNAMED or _is_free(documents, key, document):
            placed[key] = document
            continue
        folder = {CURRENT: "saves", "drafts": key.replace("drafts", "stonesets", 1)}.get(
            shelf, key.rpartition("/")[0]
        )
        label = "tournament" if shelf == "tournaments" else "name"
        stem, number = str(document.get(label) or "Restored")[: NAME_LIMIT - 5], 1
        while True:
            number += 1
            renamed = document | {label: f"{stem} {number}"}
            new_key = f"{folder}/{key_for(renamed[label])}"
            if new_key not in (*incoming, *placed) and _is_free(documents, new_key, renamed):
                break
        placed[new_key] = renamed
        if shelf == "tournaments":
            moved_rounds[f"rounds/{key.partition('/')[2]}"] = f"rounds/{key_for(renamed[label])}"

    def moved(key: str) -> str:
        folder, _, leaf = key.rpartition("/")
        return f"{moved_rounds[folder]}/{leaf}" if folder in moved_rounds else key

    return {moved(key): document for key, document in placed.items()}


def _is_free(documents: Documents, key: str, document: Record) -> bool:
    return documents.read(key, dict) in (None, document)
