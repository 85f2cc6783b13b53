"""All that a player has stored, behind one object."""

from ishido_retro.storage.documents import Documents
from ishido_retro.storage.journal import Journal
from ishido_retro.storage.saves import Saves
from ishido_retro.storage.scores import Scores
from ishido_retro.storage.stonesets import Stonesets
from ishido_retro.storage.stores import Store


class Library:
    def __init__(self, store: Store) -> None:
        self.documents = Documents(store)
        self.saves = Saves(self.documents)
        self.scores = Scores(self.documents)
        self.journal = Journal(self.documents)
        self.stonesets = Stonesets(self.documents)
