"""A player's own stonesets, and the editor's unsaved drafts."""

from itertools import count
from typing import NamedTuple

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.play.text.fields import Record, field
from ishido_retro.play.text.names import NAME_LIMIT, short_text
from ishido_retro.storage.documents import Documents, digest, key_for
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
_NAME_AND_TEXT = STONESET.read_by(lambda document: (_read_name(document), repr(document)))


class StoredStonesets:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._own_drafts: dict[str, Record] = {}

    def keys_by_name(self, machine: str) -> dict[str, list[str]]:
        """Find each set's files. Another set of the same name is shown as "Name (2)"."""
        sets: dict[tuple[str, str], list[str]] = {}
        found = self._documents.read_all(f"stonesets/{machine}", _NAME_AND_TEXT)
        for key in sorted(found, key=len):  # a copy has a longer key than its original
            sets.setdefault(found[key], []).append(key)
        by_name: dict[str, list[str]] = {}
        names = {name for name, _ in sets}
        for (name, _), keys in sets.items():
            others = (f"{name[: NAME_LIMIT - 5]} ({number})" for number in count(2))
            free = (each for each in others if each not in by_name and each not in names)
            by_name[next(free) if name in by_name or not name else name] = keys
        return by_name

    def names(self, machine: str) -> list[str]:
        return sorted(self.keys_by_name(machine), key=lambda name: (name.casefold(), name))

    def load(self, machine: str, name: str) -> StoneArt | None:
        keys = self.keys_by_name(machine).get(name)
        own = self._documents.read(keys[0], STONESET) if keys else None
        return own.art if own else None

    def is_there(self, machine: str, name: str) -> bool:
        """Tell whether a set is stored, even if this release cannot read it."""
        return _key(machine, name) in self._documents.keys(f"stonesets/{machine}")

    def save(self, machine: str, own: OwnSet) -> Unsaved | None:
        key, *copies = self.keys_by_name(machine).get(own.name) or [_key(machine, own.name)]
        failure = self._documents.write(key, _document(own), STONESET)
        for copy in copies:
            self._documents.retire(copy)
        return failure

    def delete(self, machine: str, name: str) -> None:
        """Delete a set. The others keep their shown names, or one would seem to be it."""
        sets = self.keys_by_name(machine)
        doomed = sets.pop(name, ())
        for shown, keys in sets.items():
            if (own := self._documents.read(keys[0], STONESET)) and own.name != shown:
                self.save(machine, OwnSet(shown, own.art))
        for key in doomed:
            self._documents.delete(key)

    def drafts(self, machine: str) -> list[Draft]:
        keys = (key for key in self._documents.keys("drafts") if _machine_of_draft(key) == machine)
        return [Draft(key, *own) for key in keys if (own := self._documents.read(key, STONESET))]

    def keep_draft(self, machine: str, own: OwnSet) -> str:
        """Store a draft and return its key, which is a digest so that it replaces no other."""
        document = _document(own)
        key = f"drafts/{machine}--{digest(repr(document))}"
        self._documents.keep(key, document, STONESET)
        self._own_drafts[key] = document
        return key

    def renew_drafts(self) -> None:
        """Write this window's drafts again if another has taken them up or discarded them."""
        for key, document in self._own_drafts.items():
            if key not in self._documents.keys("drafts"):
                self._documents.keep(key, document, STONESET)

    def drop_draft(self, key: str) -> None:
        self._own_drafts.pop(key, None)
        self._documents.retire(key)


def _key(machine: str, name: str) -> str:
    return f"stonesets/{machine}/{key_for(name)}"


def _machine_of_draft(key: str) -> str:
    return key.removeprefix("drafts/").partition("--")[0]
