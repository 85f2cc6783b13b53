"""All of a player's data as one file, and that file brought back without losing anything."""

import json
import re
from typing import Any

from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.fields import Record, as_object
from ishido_retro.play.notation import NAME_LIMIT, counted
from ishido_retro.storage import jsontext
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.formats import Format
from ishido_retro.storage.journal import JOURNAL_PAGE
from ishido_retro.storage.saves import CURRENT, GAME, read_save
from ishido_retro.storage.scores import SCORE_ENTRY, TOURNAMENT
from ishido_retro.storage.settings import SETTINGS
from ishido_retro.storage.stonesets import STONESET

BACKUP: Format[Record] = Format(1, dict)
BACKUP_LIMIT = 64 << 20  # bytes
_KEY = re.compile(r"[a-z0-9-]{1,64}(/[a-z0-9-]{1,64}){0,2}")
_UNNAMED = ("settings", "scores", "rounds", "journal")
_FORMATS: dict[str, Format[Any]] = {
    "settings": SETTINGS,
    CURRENT: GAME,
    "saves": GAME.read_by(lambda document: (read_save(document), GAME.read(document))),
    "scores": SCORE_ENTRY,
    "rounds": SCORE_ENTRY,
    "tournaments": TOURNAMENT,
    "journal": JOURNAL_PAGE,
    "stonesets": STONESET,
    "drafts": STONESET,
}


def _format(key: str) -> Format[Any] | None:
    return _FORMATS.get(key.partition("/")[0]) if _KEY.fullmatch(key) else None


def _stored(documents: Documents, key: str) -> Record | None:
    kind = _format(key)
    return documents.read(key, kind.read_by(dict)) if kind else None


def pack(documents: Documents) -> bytes:
    stored = {key: _stored(documents, key) for key in documents.keys("")}
    sound = {key: document for key, document in stored.items() if document is not None}
    return json.dumps({"version": BACKUP.version, "documents": sound}).encode()


def unpack(documents: Documents, data: bytes) -> str:
    """Add a backup to what is stored, and say what was done. A bad one changes nothing."""
    incoming = _vetted(data)
    added = 0
    for key, document in _with_clashes_renamed(documents, incoming).items():
        kind = _format(key)
        if kind and _stored(documents, key) != document:
            if failure := documents.write(key, document, kind):
                raise IshidoError(f"not all of it could be saved: {failure.cause}")
            added += 1
    return f"Brought back {counted(added, 'item')}; {len(incoming) - added} already here."


def _vetted(data: bytes) -> dict[str, Record]:
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(f"a backup may have {BACKUP_LIMIT} bytes")
    backup = BACKUP.read(jsontext.parse(jsontext.decode(data)))
    if "documents" not in backup:
        raise IshidoError("it is not a backup of Ishido Retro")
    incoming = {}
    for key, value in as_object(backup["documents"], '"documents"').items():
        kind = _format(key)
        if kind is None:
            raise IshidoError(f"{quoted(key)} is nothing that a backup holds")
        try:
            incoming[key] = as_object(value, "it")
            kind.read(value)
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
    return _stored(documents, key) in (None, document)
