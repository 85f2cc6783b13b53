"""All that a player has stored, behind one object."""

from collections.abc import Callable

from ishido_retro.storage.documents import Documents
from ishido_retro.storage.histories import Histories
from ishido_retro.storage.journal import KIOSKS_QUESTIONS, Journal
from ishido_retro.storage.kept_games import KIOSKS_SHELF, PLAYERS_SHELF, KeptGames
from ishido_retro.storage.saves import SavedGames
from ishido_retro.storage.scores import StoredScores
from ishido_retro.storage.settings import StoredSettings
from ishido_retro.storage.stonesets import StoredStonesets
from ishido_retro.storage.stores import Store
from ishido_retro.storage.ticks import Ticks
from ishido_retro.storage.trouble import Trouble


class PlayerData:
    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self.documents = Documents(store, report)
        self.saves = SavedGames(self.documents)
        self.games = KeptGames(self.documents, PLAYERS_SHELF)
        self.kiosks_games = KeptGames(self.documents, KIOSKS_SHELF)
        self.histories = Histories(self.documents)
        self.scores = StoredScores(self.documents)
        self.journal = Journal(self.documents)
        self.kiosks_journal = Journal(self.documents, KIOSKS_QUESTIONS)
        self.ticks = Ticks(self.documents)
        self.settings = StoredSettings(self.documents)
        self.stonesets = StoredStonesets(self.documents)
