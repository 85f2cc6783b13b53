"""Brings what earlier releases stored up to date. No other code knows of their formats.

The new documents are written first, then a list of the old ones that they replace, and only then
are those deleted. A kill or a full store at any point leaves what is needed to go on.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record, field, list_of
from ishido_retro.play.notation import short_text
from ishido_retro.storage.documents import Documents, digest
from ishido_retro.storage.formats import Format
from ishido_retro.storage.journal import QUESTIONS_SHELF, WAITING_QUESTION
from ishido_retro.storage.migration.old_formats import (
    CURRENT_KEY,
    OLD_SHELVES,
    damage_in,
    format_of,
    is_old,
)
from ishido_retro.storage.migration.rebuilding import new_documents
from ishido_retro.storage.pages import LIBRARY_PAGE, VISIT_SHELF
from ishido_retro.storage.trouble import LeftOut

__all__ = ["is_old", "upgrade_backup", "upgrade_store"]

_REPLACED_KEY = "replaced"
_REPLACED: Format[tuple[str, ...]] = Format(
    1, lambda document: field(document, "digests", list_of(short_text, 10**7), ())
)


def upgrade_store(documents: Documents) -> None:
    keys = [CURRENT_KEY, *(key for shelf in OLD_SHELVES for key in documents.keys(shelf))]
    digests = _digests(documents, list(filter(is_old, keys)))
    if (replaced := documents.read(_REPLACED_KEY, _REPLACED)) is not None:
        digests = _delete_replaced(documents, digests, set(replaced))
    old = {key: it for key in digests if (it := documents.read(key, format_of(key))) is not None}
    if not old:
        return
    for key, document in new_documents(old).items():
        kind: Format[Any] = WAITING_QUESTION if key.startswith(QUESTIONS_SHELF) else LIBRARY_PAGE
        documents.keep(key, document, kind)
    for key, value in old.items():
        if fault := damage_in(value):
            documents.set_aside(key, fault)
    done = [digests[key] for key, value in old.items() if not damage_in(value)]
    if not (
        documents.failing or documents.write_or_give_up(_REPLACED_KEY, {"digests": done}, _REPLACED)
    ):
        _delete_replaced(documents, digests, set(done))


def _digests(documents: Documents, keys: list[str]) -> dict[str, str]:
    """Tell apart the documents that are there by key and text. An unreadable one has no digest."""
    digests = dict.fromkeys(keys, "")
    for key in keys:
        with suppress(IshidoError, OSError):  # reading it again will report that
            if (text := documents.text_at(key)) is None:
                del digests[key]
            else:
                digests[key] = digest(key + text)
    return digests


def _delete_replaced(
    documents: Documents, digests: dict[str, str], done: set[str]
) -> dict[str, str]:
    """Answer with those that remain."""
    for key in digests:
        if digests[key] in done:
            documents.delete(key)
    documents.delete(_REPLACED_KEY)
    return {key: its for key, its in digests.items() if its not in done}


def upgrade_backup(documents: Mapping[str, object]) -> tuple[Record, list[LeftOut]]:
    """Answer with a backup's documents as they would be today, and the unsound old ones."""
    old, left_out = {}, []
    for key in filter(is_old, documents):
        try:
            old[key] = format_of(key).read(documents[key])
            if fault := damage_in(old[key]):
                raise IshidoError(fault)
        except IshidoError as error:
            left_out.append(LeftOut(key, str(error)))
    new = {
        key: it for key, it in new_documents(old).items() if not key.startswith(f"{VISIT_SHELF}/")
    }
    return {key: value for key, value in documents.items() if not is_old(key)} | new, left_out
