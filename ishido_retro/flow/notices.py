"""What the player should be told, though they did not ask. Nothing decides anything by it."""

from ishido_retro.storage.trouble import Damaged, TooNew, Trouble, Undeleted, Unreadable, Unsaved


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._told: set[str] = set()

    def post(self, sentence: str) -> None:
        self._waiting.append(sentence)

    def post_once(self, sentence: str) -> None:
        """For a fault that is met again at every reading."""
        if sentence not in self._told:
            self._told.add(sentence)
            self.post(sentence)

    def report(self, trouble: Trouble) -> None:
        match trouble:
            case Damaged(key, fault, kept_as):
                self.post(f"{key} is damaged: {fault}. It is kept as {kept_as}.")
            case Unsaved(cause):
                self.post(f"Cannot save: {cause}. Play on, but keep the game open.")
            case TooNew(key):
                self.post_once(f"{key} is from a newer Ishido Retro, so it is left alone.")
            case Unreadable(cause):
                self.post_once(f"Cannot read what is stored: {cause}.")
            case Undeleted(cause):
                self.post_once(f"Cannot delete: {cause}.")

    def take(self) -> list[str]:
        waiting, self._waiting = self._waiting, []
        return waiting
