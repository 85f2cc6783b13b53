"""A player's own stonesets, and the editor's unsaved drafts."""

import hashlib
from typing import NamedTuple

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.play.fields import Record, field
from ishido_retro.play.notation import short_text
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.formats import Format
from ishido_retro.storage.stone_text import art_record, read_art
from ishido_retro.storage.trouble import Unsaved


class OwnSet(NamedTuple):
    name: str
    art: StoneArt


class Draft(NamedTuple):
    key: str
    name: str
    art: StoneArt


def _read_name(document: Record) -> str:
    return field(document, "name", short_text, "")


def _read_set(document: Record) -> OwnSet:
    return OwnSet(_read_name(document), read_art(document))


def _document(own: OwnSet) -> Record:
    return {"name": own.name} | art_record(own.art)


STONESET = Format(1, _read_set)


class StoredStonesets:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def names(self, machine: str) -> list[str]:
        names = self._documents.read_all(f"stonesets/{machine}", STONESET.read_by(_read_name))
        return sorted(set(names.values()) - {""}, key=lambda name: (name.casefold(), name))

    def load(self, machine: str, name: str) -> StoneArt | None:
        own = self._documents.read(stoneset_key(machine, name), STONESET)
        return own.art if own else None

    def is_there(self, machine: str, name: str) -> bool:
        """Even if this release cannot read it."""
        return stoneset_key(machine, name) in self._documents.keys(f"stonesets/{machine}")

    def save(self, machine: str, own: OwnSet) -> Unsaved | None:
        return self._documents.write(stoneset_key(machine, own.name), _document(own), STONESET)

    def delete(self, machine: str, name: str) -> None:
        self._documents.delete(stoneset_key(machine, name), STONESET)

    def drafts(self, machine: str) -> list[Draft]:
        keys = (key for key in self._documents.keys("drafts") if machine_of_draft(key) == machine)
        return [Draft(key, *own) for key in keys if (own := self._documents.read(key, STONESET))]

    def keep_draft(self, machine: str, own: OwnSet) -> str:
        document = _document(own)
        key = draft_key(machine, document)
        self._documents.keep(key, document, STONESET)
        return key

    def has_draft(self, key: str) -> bool:
        return key in self._documents.keys("drafts")

    def drop_draft(self, key: str) -> None:
        self._documents.retire(key, STONESET)


def stoneset_key(machine: str, name: str) -> str:
    return f"stonesets/{machine}/{key_for(name)}"


def draft_key(machine: str, document: Record) -> str:
    """Named after its contents, so that no window's draft can replace another's."""
    return f"drafts/{machine}--{hashlib.sha256(repr(document).encode()).hexdigest()[:16]}"


def machine_of_draft(key: str) -> str:
    """Version 1 named a draft after its machine alone."""
    return key.removeprefix("drafts/").partition("--")[0]
