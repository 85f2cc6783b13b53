"""Adds a backup to what is stored. It replaces nothing that is newer or different."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto

from ishido_retro.flow.groups import Group
from ishido_retro.play.deals import deal_title
from ishido_retro.play.fields import Record
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.marks import Mark
from ishido_retro.play.notation import free_name
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import MARK_BY_KEY, marks_record
from ishido_retro.storage import backup
from ishido_retro.storage.backup import Item, LeftOut
from ishido_retro.storage.documents import fork_of, key_for
from ishido_retro.storage.histories import PROGRESS
from ishido_retro.storage.journal import WAITING_QUESTION
from ishido_retro.storage.kept_games import PLAYERS_SHELF, read_kept
from ishido_retro.storage.logbook import LOGBOOK_SHELF, page_key
from ishido_retro.storage.logbook_pages import LOGBOOK_PAGE, page_document
from ishido_retro.storage.player_data import PlayerData
from ishido_retro.storage.saves import read_save
from ishido_retro.storage.scores import SCORE_ENTRY, TOURNAMENT
from ishido_retro.storage.stonesets import STONESET, draft_key, machine_of_draft


class Outcome(Enum):
    ADDED = auto()
    ALREADY_HERE = auto()
    OVERTAKEN = auto()  # what is here has changed since the backup was made


class Restored:
    def __init__(self, left_out: list[LeftOut]) -> None:
        self.counts: Counter[Outcome] = Counter()
        self.left_out = left_out  # damaged, or from a newer release
        self.unsaved: list[LeftOut] = []
        self.renamed: dict[str, str] = {}
        self.games: list[str] = []  # what Saved games calls those in progress, the latest first
        self.stonesets: list[tuple[str, str]] = []  # the machine and the name of each new one
        self.settings: Record | None = None  # they differ, so the player must be asked


class _NotSavedError(Exception):
    pass


def restore(data: PlayerData, backup_file: bytes) -> Restored:
    items, left_out = backup.unpack(backup_file)
    data.documents.retry()
    return _Restorer(data, items, Restored(left_out)).run()


def _but_for(document: Record, *keys: str) -> Record:
    return {key: value for key, value in document.items() if key.lower() not in keys}


class _Restorer:
    def __init__(self, data: PlayerData, items: list[Item], report: Restored) -> None:
        self._data, self._items, self._report = data, items, report
        self._incoming_keys = {item.key for item in items}
        self._was_here = set(data.documents.keys(""))
        self._was_logged = data.histories.logbook.games()
        self._tournaments: dict[str, str] = {}  # the new name of each that had to take one
        self._set_names: dict[tuple[str, str], str] = {}  # by machine and name: its name here
        self._in_progress: list[tuple[int, str]] = []

    def run(self) -> Restored:
        ways: dict[str, Callable[[Item], Outcome | None]] = {
            "settings": self._settings,
            LOGBOOK_SHELF: self._logbook_page,
            "progress": self._progress,
            "tournaments": self._tournament,
            "rounds": self._entry,
            "scores": self._entry,
            "saves": self._save,
            PLAYERS_SHELF: self._game,
            "stonesets": self._stoneset,
            "drafts": self._draft,
            "questions": self._question,
        }
        for item in self._items:
            try:
                outcome = ways.get(item.shelf.name, self._if_missing)(item)
            except _NotSavedError as error:
                self._report.unsaved.append(LeftOut(item.key, str(error)))
            else:
                self._report.counts.update([outcome] if outcome else [])
        self._retire_games_that_ended_elsewhere()
        if self._report.settings is not None:
            self._report.settings = self._with_sets_as_named_here(self._report.settings)
        self._report.games = [name for _, name in sorted(self._in_progress, reverse=True)]
        return self._report

    def _here(self, key: str, item: Item) -> Record | None:
        return self._data.documents.read(key, item.shelf.kind.read_by(dict))

    def _write(self, key: str, document: Record, item: Item) -> Outcome:
        if failure := self._data.documents.write_or_give_up(key, document, item.shelf.kind):
            raise _NotSavedError(failure.cause)
        return Outcome.ADDED

    def _if_missing(self, item: Item) -> Outcome:
        here = self._here(item.key, item)
        if here is None:
            return self._write(item.key, item.document, item)
        return Outcome.ALREADY_HERE if here == item.document else Outcome.OVERTAKEN

    def _settings(self, item: Item) -> Outcome | None:
        outcome = self._if_missing(item)
        if outcome is Outcome.OVERTAKEN:
            self._report.settings = item.document
            return None
        return outcome

    def _with_sets_as_named_here(self, settings: Record) -> Record:
        chosen = settings.get("stonesets")
        if not isinstance(chosen, dict):
            return settings
        renamed = {
            machine: here
            for (machine, name), here in self._set_names.items()
            if chosen.get(machine) == name
        }
        return settings | {"stonesets": chosen | renamed}

    def _logbook_page(self, item: Item) -> Outcome:
        """Only its news is written, as its games may have been bound into other pages here."""
        page = LOGBOOK_PAGE.read(item.document)
        if page.damaged_lines:
            return self._if_missing(item)
        news = [game for game in page.games if game.is_news_to(self._was_logged)]
        if not news:
            return Outcome.ALREADY_HERE
        document = page_document(news)
        return self._write(page_key(document), document, item)

    def _progress(self, item: Item) -> Outcome:
        here, incoming = self._data.documents.read(item.key, PROGRESS), PROGRESS.read(item.document)
        if here and (incoming.over, len(incoming.moves)) > (here.over, len(here.moves)):
            return self._write(item.key, item.document, item)
        return self._if_missing(item)

    # Things with names

    def _under_a_free_name(
        self,
        item: Item,
        folder: str,
        name: str,
        is_same: Callable[[Record], bool],
        label: str = "name",
    ) -> tuple[str, Outcome]:
        """Where a different thing has its name, the newcomer takes another."""

        def key_of(each: str) -> str:
            return f"{folder}/{key_for(each)}"

        def is_taken(each: str) -> bool:
            here = self._here(key_of(each), item)
            if here is not None:
                return not is_same(here)
            is_unreadable = key_of(each) in self._data.documents.keys(folder)
            return is_unreadable or (each != name and key_of(each) in self._incoming_keys)

        free = free_name(name, is_taken)
        if self._here(key_of(free), item) is not None:
            return free, Outcome.ALREADY_HERE
        self._write(key_of(free), _but_for(item.document, label) | {label: free}, item)
        if free != name:
            self._report.renamed[name] = free
        return free, Outcome.ADDED

    def _tournament(self, item: Item) -> Outcome:
        setup, deal = TOURNAMENT.read(item.document)

        def is_same(here: Record) -> bool:
            its_setup, its_deal = TOURNAMENT.read(here)
            return (its_deal, its_setup.scoring, its_setup.clock) == (
                deal,
                setup.scoring,
                setup.clock,
            )

        name = setup.tournament
        if name_here := self._tournament_with_the_rounds_of(name, deal):
            self._tournaments[name] = name_here
            return Outcome.ALREADY_HERE
        self._tournaments[name] = ""  # until it is stored, its rounds have nowhere to go
        self._tournaments[name], outcome = self._under_a_free_name(
            item, "tournaments", name, is_same, "tournament"
        )
        return outcome

    def _tournament_with_the_rounds_of(self, name: str, deal: int) -> str | None:
        """It may have taken another name on one of the two devices."""
        scores, folder = self._data.scores, f"rounds/{key_for(name)}/"
        rounds = (item.document for item in self._items if item.key.startswith(folder))
        identities = {SCORE_ENTRY.read(document).identity for document in rounds} - {""}
        for here in sorted(scores.tournaments(), key=lambda each: each.name != name):
            entries = scores.entries(Table.of(here.setup)).values()
            if here.deal == deal and identities & {entry.identity for entry in entries}:
                return here.name
        return None

    def _as_it_is_now(self, record: Record) -> Record:
        """A record with its tournament's new name, and every mark that its game has here."""
        name = record.get("tournament")
        if isinstance(name, str) and name in self._tournaments:
            if not self._tournaments[name]:
                raise _NotSavedError("its tournament could not be saved")
            record = record | {"tournament": self._tournaments[name]}
        identity = record.get("id")
        if isinstance(identity, str):
            record = record | marks_record(self._data.histories.marks_of(identity))
        return record

    def _save(self, item: Item) -> Outcome:
        item = item._replace(document=self._as_it_is_now(item.document))
        return self._as_named_save(item, read_save(item.document).name)[1]

    def _as_named_save(self, item: Item, name: str) -> tuple[str, Outcome]:
        def is_same(here: Record) -> bool:
            changeable = ("name", "touched", *MARK_BY_KEY)
            return _but_for(here, *changeable) == _but_for(item.document, *changeable)

        return self._under_a_free_name(item, "saves", name, is_same)

    def _stoneset(self, item: Item) -> Outcome:
        machine = item.key.split("/")[1]
        folder = f"stonesets/{machine}"
        name, art = STONESET.read(item.document)
        for key, own in self._data.documents.read_all(folder, STONESET).items():
            if own.art == art and key in self._was_here - self._incoming_keys:
                self._set_names[machine, name] = own.name
                return Outcome.ALREADY_HERE

        def is_same(here: Record) -> bool:
            return STONESET.read(here).art == art

        here, outcome = self._under_a_free_name(item, folder, name or "Restored", is_same)
        self._set_names[machine, name] = here
        if outcome is Outcome.ADDED:
            self._report.stonesets.append((machine, here))
        return outcome

    def _draft(self, item: Item) -> Outcome:
        outcome = self._if_missing(item)
        if outcome is not Outcome.OVERTAKEN:
            return outcome
        beside_it = draft_key(machine_of_draft(item.key), item.document)
        return self._if_missing(item._replace(key=beside_it))

    # Scores and games

    def _entry(self, item: Item) -> Outcome:
        entry = SCORE_ENTRY.read(item.document)
        folder, _, leaf = item.key.rpartition("/")
        document = item.document | {"record": self._as_it_is_now(entry.record)}
        is_a_round = item.shelf.name == "rounds"
        for old, new in self._tournaments.items():
            if item.key.startswith(f"rounds/{key_for(old)}/"):
                folder = f"rounds/{key_for(new)}"
        marks = self._data.histories.marks_of(entry.identity)
        if Mark.REMOVED in marks or (marks and not is_a_round):
            return Outcome.OVERTAKEN
        table, key = self._data.documents.read_all(folder, SCORE_ENTRY), f"{folder}/{leaf}"
        # Version 1 could enter a game twice, so only what was here before shuts one out.
        same_game = [
            at
            for at, here in table.items()
            if entry.identity and here.identity == entry.identity and at in self._was_here
        ]
        if key in table or same_game:
            key = key if key in table else same_game[0]
            if entry.replaces(table[key]):
                return self._write(key, document, item)
            return Outcome.ALREADY_HERE if table[key][:5] == entry[:5] else Outcome.OVERTAKEN
        if is_a_round and entry.name:
            names = {here.name.casefold() for at, here in table.items() if at in self._was_here}
            document["name"] = free_name(entry.name, lambda name: name.casefold() in names)
        return self._write(key, document, item)

    def _game(self, item: Item) -> Outcome:
        item = item._replace(document=self._as_it_is_now(item.document))
        game = read_kept(item.document)
        if game.has_ended_as(self._data.histories.progress_of(game.identity)):
            return Outcome.OVERTAKEN
        name, outcome = self._keep_game(item, game)
        if game.is_begun and not game.over:
            self._in_progress.append((game.touched, name or game.title))
        return outcome

    def _retire_games_that_ended_elsewhere(self) -> None:
        for key, game in self._data.games.listing().items():
            if game.has_ended_as(self._data.histories.progress_of(game.identity)):
                self._data.games.retire(key)

    def _question(self, item: Item) -> Outcome:
        question = WAITING_QUESTION.read(item.document).question
        for key, page in self._data.journal.pages().items():
            if page.answer.question == question and key not in self._incoming_keys:
                return Outcome.OVERTAKEN  # it has been answered since
        return self._if_missing(item)

    def _keep_game(self, item: Item, game: KeptGame) -> tuple[str, Outcome]:
        """Answers with its name too, if it had to become a named save."""
        kept = self._data.games.listing()
        for key, here in kept.items():
            is_a_copy = (
                here.identity == game.identity if game.identity else here.record == game.record
            )
            if is_a_copy and game.progress.leads_to(here.moves, here.over):
                self._data.games.mark(key, game.marks)
                return "", Outcome.ALREADY_HERE if here.moves == game.moves else Outcome.OVERTAKEN
            if is_a_copy and here.progress.leads_to(game.moves, game.over):
                return "", self._write(key, item.document | marks_record(here.marks), item)
        group = Group.of(game)
        if game.is_begun and sum(Group.of(here) is group for here in kept.values()) >= group.room:
            return self._as_named_save(item, deal_title(game.deal))
        key = self._data.games.key_of(game.identity)
        if key in self._data.documents.keys(PLAYERS_SHELF):
            key = fork_of(key, repr(item.document))
        return "", self._write(key, item.document, item)
