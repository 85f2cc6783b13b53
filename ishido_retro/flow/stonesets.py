"""The stonesets that a machine can show: its own, and those that the player made."""

from collections.abc import Iterator

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.language.messages import tr
from ishido_retro.machines import art
from ishido_retro.machines.machine import Machine
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.text.names import short_text
from ishido_retro.storage.stonesets import Draft, OwnSet, StoredStonesets
from ishido_retro.storage.trouble import Unsaved


class Stonesets:
    def __init__(self, machine: Machine, stored: StoredStonesets) -> None:
        self.machine = machine
        self._stored = stored

    def own_names(self) -> list[str]:
        return self._stored.names(self.machine.name)

    def names(self) -> list[str]:
        return [*self.machine.stonesets, *self.own_names()]

    def name_meant(self, typed: str) -> str:
        """Find the set that was typed, in any letter case unless two differ only in that."""
        names = self.names()
        if typed in names:
            return typed
        alike = [name for name in names if name.casefold() == typed.strip().casefold()]
        if len(alike) == 1:
            return alike[0]
        machine, choices = self.machine.name, ", ".join(alike or names)
        if alike:
            raise IshidoError(
                f"{quoted(typed)} could be several stonesets of {machine}: choose from {choices}"
            )
        raise IshidoError(f"{quoted(typed)} is not a stoneset of {machine}: choose from {choices}")

    def new_name(self, typed: str) -> str:
        """Tidy a name for one of the player's sets, or say why it cannot be one."""
        name = short_text(typed)
        if not name:
            raise IshidoError(tr("A stoneset needs a name."))
        if name.lower() in self.machine.stonesets:
            raise IshidoError(
                tr('"{name}" is the name of a built-in stoneset. Choose another.', name=name)
            )
        return name

    def art(self, name: str) -> StoneArt | None:
        if name.lower() in self.machine.stonesets:
            return art.stone_art(self.machine, name.lower())
        own = self._stored.load(self.machine.name, name)
        return own if own and suits(self.machine, own) else None

    def every_art(self) -> Iterator[StoneArt]:
        return filter(None, map(self.art, self.names()))

    def usable_art(self, name: str) -> StoneArt:
        stones = self.art(name)
        if stones is None:
            raise IshidoError(
                f"the stoneset {quoted(name)} is damaged, or does not suit {self.machine.name}"
            )
        return stones

    def save(self, name: str, stones: StoneArt) -> Unsaved | None:
        return self._stored.save(self.machine.name, OwnSet(name, stones))

    def delete(self, name: str) -> None:
        self._stored.delete(self.machine.name, name)

    def draft(self) -> Draft | None:
        """Return a piece of unsaved work, if there is any."""
        drafts = self._stored.drafts(self.machine.name)
        return next((draft for draft in drafts if suits(self.machine, draft.art)), None)

    def keep_draft(self, name: str, stones: StoneArt, in_place_of: str = "") -> str:
        """Store unsaved work in place of its earlier draft, and return its key."""
        key = self._stored.keep_draft(self.machine.name, OwnSet(name, stones))
        if key != in_place_of:
            self.drop_draft(in_place_of)
        return key

    def drop_draft(self, key: str) -> None:
        if key:
            self._stored.drop_draft(key)
