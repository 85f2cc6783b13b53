"""All of a player's data as one file. Packing and opening vet each item alike, so that whatever
is packed can be opened, and a bad item costs only itself.
"""

import json
import re
from collections.abc import Iterable
from typing import Any, BinaryIO, NamedTuple

from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record, as_object
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from ishido_retro.storage import jsontext, migration
from ishido_retro.storage.cache import CACHE_SHELF
from ishido_retro.storage.documents import Documents, key_for, text_of
from ishido_retro.storage.folder import FILE_LIMIT
from ishido_retro.storage.formats import Format, NewerError
from ishido_retro.storage.journal import (
    JOURNAL_PAGE,
    JOURNAL_SHELF,
    KIOSKS_QUESTIONS,
    QUESTIONS_SHELF,
    WAITING_QUESTION,
)
from ishido_retro.storage.pages import (
    FRIENDS_SHELF,
    LIBRARY_PAGE,
    PLAYERS_SHELF,
    VISIT_SHELF,
    VISITORS_SHELF,
)
from ishido_retro.storage.settings import SETTINGS, SETTINGS_KEY
from ishido_retro.storage.stonesets import STONESET
from ishido_retro.storage.ticks import TICK, TICKS_SHELF, TUTORIAL_OFFERED
from ishido_retro.storage.trouble import LeftOut, explained

BACKUP: Format[Record] = Format(3, dict)
BACKUP_LIMIT = 64 << 20  # bytes
_SAFE_PART = re.compile(r"[a-z0-9-]{1,64}")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0|RIFF....WEBP|....ftyp(hei|avif)", re.DOTALL
)
_RECORD_KEY = re.compile(r'"(deal|opening|pouch|moves)"\s*:', re.IGNORECASE)
_NOT_BACKED_UP = (VISIT_SHELF, KIOSKS_QUESTIONS, CACHE_SHELF)
# Each shelf's kind of document, and the number of parts in its keys.
_SHELVES: dict[str, tuple[Format[Any], int]] = {
    SETTINGS_KEY: (SETTINGS, 1),
    PLAYERS_SHELF: (LIBRARY_PAGE, 2),
    FRIENDS_SHELF: (LIBRARY_PAGE, 2),
    VISITORS_SHELF: (LIBRARY_PAGE, 2),
    "firsts": (TUTORIAL_OFFERED, 2),
    JOURNAL_SHELF: (JOURNAL_PAGE, 2),
    QUESTIONS_SHELF: (WAITING_QUESTION, 2),
    TICKS_SHELF: (TICK, 2),
    "stonesets": (STONESET, 3),
    "drafts": (STONESET, 2),
}


class Item(NamedTuple):
    key: str  # one that is safe to write to, whatever it came with
    kind: Format[Any]
    document: Record
    value: Any  # what the document holds

    @property
    def shelf(self) -> str:
        return self.key.partition("/")[0]


class Packed(NamedTuple):
    data: bytes
    item_count: int
    left_out: list[LeftOut]


def _item(key: str, value: object) -> Item:
    shelf, *rest = key.split("/")
    kind, depth = _SHELVES.get(shelf, (SETTINGS, 0))
    if depth != 1 + len(rest):
        raise IshidoError("it is nothing that a backup holds")
    document = as_object(value, "it")
    if len(text_of(document, kind).encode()) > FILE_LIMIT:
        raise IshidoError(f"it is larger than {FILE_LIMIT} bytes")
    parts = (part if _SAFE_PART.fullmatch(part) else key_for(part) for part in rest)
    return Item("/".join((shelf, *parts)), kind, document, kind.read(document))


def pack(documents: Documents, keys: Iterable[str]) -> Packed:
    packed, left_out = {}, []
    for key in keys:
        is_wanted = key.partition("/")[0] not in _NOT_BACKED_UP
        try:
            if is_wanted and (text := documents.text_at(key)) is not None:
                document = jsontext.parse(text)
                # An old document is still here if there was no room to bring it up to date.
                packed[key] = document if migration.is_old(key) else _item(key, document).document
        except (IshidoError, OSError) as error:
            left_out.append(LeftOut(key, *explained(error)))
    data = json.dumps({"version": BACKUP.version, "documents": packed}).encode()
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(
            tr(
                "There is too much data for a backup. The limit is {megabytes} MB.",
                megabytes=BACKUP_LIMIT >> 20,
            )
        )
    return Packed(data, len(packed), left_out)


def read_file(file: BinaryIO) -> bytes:
    """Read a file to just past the limit. Asking for it all at once would take the memory."""
    data = bytearray()
    while len(data) <= BACKUP_LIMIT and (piece := file.read(1 << 16)):
        data += piece
    return bytes(data)


def unpack(data: bytes) -> tuple[list[Item], list[LeftOut]]:
    """Return the sound items, brought up to date, and the others."""
    try:
        stored = _documents_in(data)
    except IshidoError as error:
        kind = _kind_of_wrong_file(data, error)
        raise WrongFileError(kind, str(error), megabytes=BACKUP_LIMIT >> 20) from None
    items = []
    documents, left_out = migration.upgrade_backup(stored)
    for key, value in documents.items():
        try:
            items.append(_item(key, value))
        except IshidoError as error:
            left_out.append(LeftOut(key, *explained(error)))
    return items, left_out


def _documents_in(data: bytes) -> Record:
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(f"a backup may have {BACKUP_LIMIT} bytes")
    documents = BACKUP.read(jsontext.parse(jsontext.decode(data))).get("documents")
    if not isinstance(documents, dict):
        raise IshidoError('it has no "documents" object')
    return documents


def _kind_of_wrong_file(data: bytes, error: IshidoError) -> WrongFile:
    """Tell from its first bytes what a file that is no sound backup is."""
    if _PICTURE.match(data):
        return WrongFile.PICTURE
    start = data[:4096].decode(json.detect_encoding(data), "replace").strip()
    begins_as_backup = '"documents"' in start
    if not start:
        return WrongFile.EMPTY
    if not begins_as_backup and _RECORD_KEY.search(start):
        return WrongFile.RECORD
    if isinstance(error, NewerError):
        return WrongFile.NEWER_BACKUP
    if begins_as_backup:
        return WrongFile.HUGE_BACKUP if len(data) > BACKUP_LIMIT else WrongFile.DAMAGED_BACKUP
    return WrongFile.NOT_A_BACKUP
