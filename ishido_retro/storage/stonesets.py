"""A player's own stonesets, and the editor's unsaved draft."""

from typing import NamedTuple

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.play.notation import short_text
from ishido_retro.play.records import Record, field
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.stone_text import art_record, read_art


class OwnSet(NamedTuple):
    name: str
    art: StoneArt


def read_set(document: Record) -> OwnSet:
    return OwnSet(field(document, "name", short_text, ""), read_art(document))


def _document(own: OwnSet) -> Record:
    return {"name": own.name} | art_record(own.art)


class Stonesets:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def _name(self, document: Record) -> str:
        return field(document, "name", short_text, "")

    def names(self, display: str) -> list[str]:
        names = self._documents.read_all(f"stonesets/{display}", self._name).values()
        return sorted(filter(None, names), key=str.casefold)

    def load(self, display: str, name: str) -> StoneArt | None:
        own = self._documents.read(f"stonesets/{display}/{key_for(name)}", read_set)
        return own and own.art

    def save(self, display: str, own: OwnSet) -> bool:
        key = f"stonesets/{display}/{key_for(own.name)}"
        return self._documents.write(key, _document(own), read_set)

    def delete(self, display: str, name: str) -> None:
        self._documents.delete(f"stonesets/{display}/{key_for(name)}")

    def draft(self, display: str) -> OwnSet | None:
        return self._documents.read(f"drafts/{display}", read_set)

    def keep_draft(self, display: str, own: OwnSet) -> None:
        self._documents.write(f"drafts/{display}", _document(own), read_set)

    def drop_draft(self, display: str) -> None:
        self._documents.delete(f"drafts/{display}")
