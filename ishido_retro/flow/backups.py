"""Making a backup, and restoring one. Restoring is a union: it replaces and renames nothing."""

from collections import Counter
from pathlib import Path

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.preferences import Preferences
from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.text.fields import Record
from ishido_retro.storage import backup
from ishido_retro.storage.backup import Item, Packed
from ishido_retro.storage.documents import Documents, digest
from ishido_retro.storage.journal import JOURNAL_SHELF, QUESTIONS_SHELF, Journal
from ishido_retro.storage.settings import SETTINGS_KEY, StoredSettings
from ishido_retro.storage.stonesets import StoredStonesets
from ishido_retro.storage.trouble import Cause, LeftOut, Unsaved


class Restored:
    """What a backup brought."""

    def __init__(self, left_out: list[LeftOut]) -> None:
        self.left_out = left_out  # damaged, or from a newer release
        self.games: list[KeptGame] = []  # new here, or further on
        self.added: Counter[str] = Counter()  # other things, by shelf
        self.stonesets: list[tuple[str, str]] = []  # the machine and the name of each new one
        self.settings: Record | None = None  # they differ, so the player must be asked
        self.unsaved: Unsaved | None = None


class Backups:
    def __init__(
        self, documents: Documents, libraries: Libraries, preferences: Preferences
    ) -> None:
        self._documents, self._libraries, self._preferences = documents, libraries, preferences
        self._settings = StoredSettings(documents)

    def make(self) -> Packed:
        self._libraries.refresh()  # which brings old data up to date
        packed = backup.pack(self._documents, self._documents.keys(""))
        if not packed.item_count:
            raise IshidoError(tr("There is nothing to back up yet."))
        return packed

    def make_of_stoneset(self, machine: str, stoneset: str) -> bytes:
        """Make a backup of one stoneset alone, to share."""
        keys = StoredStonesets(self._documents).keys_by_name(machine).get(stoneset, [])
        packed = backup.pack(self._documents, keys[:1])
        if not packed.item_count:
            cause = packed.left_out[0].cause if packed.left_out else Cause.MISSING
            raise IshidoError(tr("Cannot share this stoneset. {cause}", cause=cause.sentence))
        return packed.data

    def read(self, path: Path) -> bytes:
        with path.open("rb") as file:
            return backup.read_file(file)

    def restore(self, data: bytes) -> Restored:
        """Merge a backup in. Settings that differ wait in the report, for `take_settings`."""
        items, left_out = backup.unpack(data)
        report = Restored(left_out)
        self._documents.retry()
        for shelf, library in self._libraries.by_shelf.items():
            pages = {item.key: item.value for item in items if item.shelf == shelf}
            left_out += [
                LeftOut.games(key, page.damaged) for key, page in pages.items() if page.damaged
            ]
            games, failure = library.merge(pages.values())
            report.games += [] if failure else games
            report.unsaved = report.unsaved or failure
        self._add_documents(
            [it for it in items if it.shelf not in self._libraries.by_shelf], report
        )
        if report.added[SETTINGS_KEY]:
            self._preferences.read_again()
        self._preferences.look_again()
        return report

    def _add_documents(self, items: list[Item], report: Restored) -> None:
        documents, journal = self._documents, Journal(self._documents)
        answers = {item.value for item in items if item.shelf == JOURNAL_SHELF}
        answered_since = {page.answer.question for page in set(journal.pages().values()) - answers}
        for item in items:
            folder = item.key.rpartition("/")[0]
            here = documents.read(item.key, item.kind)
            if item.shelf == SETTINGS_KEY and here not in (None, item.value):
                report.settings = item.document
            elif here == item.value or self._is_under_another_key(item, folder):
                continue
            elif item.shelf != QUESTIONS_SHELF or item.value.question not in answered_since:
                key = item.key if here is None else f"{item.key}--{digest(repr(item.document))}"
                failure = documents.write_or_give_up(key, item.document, item.kind)
                report.unsaved = report.unsaved or failure
                report.added[item.shelf] += not failure
                if item.shelf == "stonesets" and not failure:
                    report.stonesets.append((folder.partition("/")[2], item.value.name))

    def _is_under_another_key(self, item: Item, folder: str) -> bool:
        """Tell whether a stoneset, a draft or a question is here already, by another key."""
        if item.shelf not in ("stonesets", "drafts", QUESTIONS_SHELF):
            return False
        return item.value in self._documents.read_all(folder, item.kind).values()

    def take_settings(self, settings: Record) -> Unsaved | None:
        failure = self._settings.replace(settings)
        self._preferences.read_again()
        return failure
