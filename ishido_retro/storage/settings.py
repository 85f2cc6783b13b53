"""The settings' document. What its keys mean is flow/settings.py's business."""

from ishido_retro.play.fields import Record, plain_key
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.formats import Format
from ishido_retro.storage.trouble import Unsaved

SETTINGS: Format[Record] = Format(1, dict)
SETTINGS_KEY = "settings"


class StoredSettings:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def read(self) -> Record:
        return self._documents.read(SETTINGS_KEY, SETTINGS) or {}

    def update(self, changes: Record) -> None:
        """Every other key stays, be it another copy's choice or a later release's setting."""
        replaced = {*changes, "version"}
        others = {
            key: value for key, value in self.read().items() if plain_key(key) not in replaced
        }
        self._documents.keep(SETTINGS_KEY, others | changes, SETTINGS)

    def replace(self, settings: Record) -> Unsaved | None:
        return self._documents.write_or_give_up(SETTINGS_KEY, settings, SETTINGS)
