"""Brings what earlier releases stored up to date. No other code knows of their formats.

The new documents are written first, then a list of the old ones that they replace, and only then
are those deleted. A kill or a full store at any point leaves what is needed to go on.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record, field, list_of
from ishido_retro.play.text.names import short_text
from ishido_retro.storage.documents import Documents, digest
from ishido_retro.storage.formats import Format
from ishido_retro.storage.journal import QUESTIONS_SHELF, WAITING_QUESTION
from ishido_retro.storage.migration.old_formats import (
    CURRENT_KEY,
    OLD_SHELVES,
    format_of,
    games_lost_in,
    is_old,
)
from ishido_retro.storage.migration.rebuilding import new_documents
from ishido_retro.storage.pages import LIBRARY_PAGE, VISIT_SHELF
from ishido_retro.storage.trouble import LeftOut, explained

__all__ = ["is_old", "upgrade_backup", "upgrade_store"]

_REPLACED_KEY = "replaced"
_REPLACED: Format[tuple[str, ...]] = Format(
    1, lambda document: field(document, "digests", list_of(short_text, 10**7), ())
)


def upgrade_store(documents: Documents) -> None:
    """Replace a store's old documents. If it is full, the new ones are held until it has room."""
    keys = [CURRENT_KEY, *(key for shelf in OLD_SHELVES for key in documents.keys(shelf))]
    found = {key: documents.read(key, format_of(key)) for key in filter(is_old, keys)}
    old = {key: value for key, value in found.items() if value is not None}
    replaced = documents.read(_REPLACED_KEY, _REPLACED)
    digests = {key: _digest_at(documents, key) for key in old}
    if not all(digests.values()) or not (old or replaced):
        return  # there is nothing to do, or another window is doing it
    done = set(replaced or ())
    to_do = {key: value for key, value in old.items() if digests[key] not in done}
    for key, document in new_documents(to_do).items():
        kind: Format[Any] = WAITING_QUESTION if key.startswith(QUESTIONS_SHELF) else LIBRARY_PAGE
        documents.keep(key, document, kind)
    if to_do and not documents.failing:
        documents.write_or_give_up(_REPLACED_KEY, {"digests": list(digests.values())}, _REPLACED)
    for key, value in old.items():
        if lost := games_lost_in(value):
            documents.set_aside(key, lost)
        else:
            documents.retire(key)
    if not any(_digest_at(documents, key) for key in old):
        documents.retire(_REPLACED_KEY)


def _digest_at(documents: Documents, key: str) -> str:
    """Tell a document from any other by its key and text. One that has gone has no digest."""
    with suppress(IshidoError, OSError):
        if (text := documents.text_at(key)) is not None:
            return digest(key + text)
    return ""


def upgrade_backup(documents: Mapping[str, object]) -> tuple[Record, list[LeftOut]]:
    """Return a backup's documents as they would be today, and the unsound old ones."""
    old, left_out = {}, []
    for key in filter(is_old, documents):
        try:
            old[key] = format_of(key).read(documents[key])
            if lost := games_lost_in(old[key]):
                left_out.append(LeftOut.games(key, lost))
        except IshidoError as error:
            left_out.append(LeftOut(key, *explained(error)))
    new = {
        key: it for key, it in new_documents(old).items() if not key.startswith(f"{VISIT_SHELF}/")
    }
    return {key: value for key, value in documents.items() if not is_old(key)} | new, left_out
