"""The settings' document. What its keys mean is flow/settings.py's business."""

from ishido_retro.play.text.fields import Record, plain_key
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
        """Change some keys, and keep the rest, even unknown ones. None removes a key."""
        replaced = {*changes, "version"}
        others = {
            key: value for key, value in self.read().items() if plain_key(key) not in replaced
        }
        given = {key: value for key, value in changes.items() if value is not None}
        self._documents.keep(SETTINGS_KEY, others | given, SETTINGS)

    def replace(self, settings: Record) -> Unsaved | None:
        return self._documents.write_or_give_up(SETTINGS_KEY, settings, SETTINGS)
