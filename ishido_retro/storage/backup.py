"""All of a player's data as one file. Packing and opening vet each item alike, so that whatever
is packed can be opened, and a bad item costs only itself.
"""

import json
import re
from collections.abc import Callable
from typing import Any, BinaryIO, NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record, as_object
from ishido_retro.storage import jsontext
from ishido_retro.storage.documents import Documents, key_for, text_of
from ishido_retro.storage.folder import FILE_LIMIT
from ishido_retro.storage.formats import Format
from ishido_retro.storage.histories import FIRST, MARK, PROGRESS
from ishido_retro.storage.journal import JOURNAL_PAGE, KIOSKS_QUESTIONS, WAITING_QUESTION
from ishido_retro.storage.kept_games import KIOSKS_SHELF, PLAYERS_SHELF, VERSION_1_KEY, read_kept
from ishido_retro.storage.logbook import LOGBOOK_SHELF
from ishido_retro.storage.logbook_pages import LOGBOOK_PAGE
from ishido_retro.storage.saves import GAME, read_save
from ishido_retro.storage.scores import SCORE_ENTRY, TOURNAMENT
from ishido_retro.storage.settings import SETTINGS
from ishido_retro.storage.stonesets import STONESET
from ishido_retro.storage.stores import on_shelf
from ishido_retro.storage.ticks import TICK, TICKS_SHELF

BACKUP: Format[Record] = Format(2, dict)
BACKUP_LIMIT = 64 << 20  # bytes
_SAFE_PART = re.compile(r"[a-z0-9-]{1,64}")
_VERSION_1_GAME = re.compile(rf"{VERSION_1_KEY}\b[^/]*")  # or a sync tool's copy of it


class Shelf(NamedTuple):
    name: str
    depth: int  # the parts of its keys
    kind: Format[Any]


def _whole_game(also: Callable[[Record], object]) -> Format[Any]:
    return GAME.read_by(lambda document: (also(document), GAME.read(document)))


SHELVES = {
    shelf.name: shelf
    for shelf in (
        Shelf("settings", 1, SETTINGS),
        Shelf("marks", 2, MARK),
        Shelf(LOGBOOK_SHELF, 2, LOGBOOK_PAGE),
        Shelf("progress", 2, PROGRESS),
        Shelf("firsts", 2, FIRST),
        Shelf("tournaments", 2, TOURNAMENT),
        Shelf("rounds", 3, SCORE_ENTRY),
        Shelf("scores", 3, SCORE_ENTRY),
        Shelf("saves", 2, _whole_game(read_save)),
        Shelf(PLAYERS_SHELF, 2, _whole_game(read_kept)),
        Shelf("journal", 2, JOURNAL_PAGE),
        Shelf("questions", 2, WAITING_QUESTION),
        Shelf(TICKS_SHELF, 2, TICK),
        Shelf("stonesets", 3, STONESET),
        Shelf("drafts", 2, STONESET),
    )
}


class Item(NamedTuple):
    key: str
    shelf: Shelf
    document: Record


class LeftOut(NamedTuple):
    key: str
    cause: str


class Packed(NamedTuple):
    data: bytes
    item_count: int
    left_out: list[LeftOut]


def _item(key: str, value: object) -> Item:
    """Its key is one that is safe to write to, whatever it came with."""
    first, *rest = key.split("/")
    if _VERSION_1_GAME.fullmatch(key):
        first, rest = PLAYERS_SHELF, [key]
    shelf = SHELVES.get(first)
    if shelf is None or shelf.depth != 1 + len(rest):
        raise IshidoError("it is nothing that a backup holds")
    shelf.kind.read(value)
    document = as_object(value, "it")
    if len(text_of(document, shelf.kind).encode()) > FILE_LIMIT:
        raise IshidoError(f"it is larger than {FILE_LIMIT} bytes")
    jsontext.parse(json.dumps([[document]]))  # it will lie that much deeper in a backup
    parts = (part if _SAFE_PART.fullmatch(part) else key_for(part) for part in rest)
    return Item("/".join((first, *parts)), shelf, document)


def pack(documents: Documents, only: str | None = None) -> Packed:
    """Everything, or the item with that key. It changes nothing that is stored."""
    packed, left_out = {}, []
    for key in [only] if only else documents.keys(""):
        try:
            text = documents.text_at(key)
            is_a_visitors = on_shelf(key, KIOSKS_SHELF) or on_shelf(key, KIOSKS_QUESTIONS)
            if text is not None and not is_a_visitors:
                packed[key] = _item(key, jsontext.parse(text)).document
        except IshidoError as error:
            left_out.append(LeftOut(key, str(error)))
        except OSError as error:
            left_out.append(LeftOut(key, str(error.strerror)))
    data = json.dumps({"version": BACKUP.version, "documents": packed}).encode()
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(f"a backup may have {BACKUP_LIMIT} bytes, and this has {len(data)}")
    return Packed(data, len(packed), left_out)


def read_file(file: BinaryIO) -> bytes:
    """A piece at a time, as asking for the limit at once would take that much memory."""
    data = bytearray()
    while len(data) <= BACKUP_LIMIT and (piece := file.read(1 << 16)):
        data += piece
    return bytes(data)


def unpack(data: bytes) -> tuple[list[Item], list[LeftOut]]:
    """The sound items, in the order of SHELVES, and the others."""
    if len(data) > BACKUP_LIMIT:
        raise IshidoError(f"a backup may have {BACKUP_LIMIT} bytes")
    backup = BACKUP.read(jsontext.parse(jsontext.decode(data)))
    if not isinstance(backup.get("documents"), dict):
        raise IshidoError("it is not a backup of Ishido Retro")
    items, left_out = [], []
    for key, value in backup["documents"].items():
        try:
            items.append(_item(key, value))
        except IshidoError as error:
            left_out.append(LeftOut(key, str(error)))
    order = list(SHELVES)
    return sorted(items, key=lambda item: order.index(item.shelf.name)), left_out
