"""A player's settings, and a kiosk operator's."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ishido_retro.play.notation import short_text
from ishido_retro.play.records import (
    Record,
    as_object,
    field,
    flag,
    list_of,
    name_in,
    number_in,
    read_setup,
    setup_record,
)
from ishido_retro.play.setup import MODES, Setup
from ishido_retro.storage.documents import Documents

SCREEN_MODES = ("crisp", "smooth", "retro")  # in Pyxel's order
LOUDEST = 8


class Settings(NamedTuple):
    display: str = ""  # empty until the player chooses one
    stonesets: dict[str, str] = {}  # noqa: RUF012  (by display; replaced, never changed)
    boards: dict[str, str] = {}  # noqa: RUF012
    other_palette: bool = False
    sound: bool = True
    volume: int = 6
    animation: bool = True
    roman: bool = False
    square_pixels: bool = False
    screen_mode: str = "crisp"
    whole_scaling: bool = False
    fullscreen: bool = False
    swap_buttons: bool = False
    name: str = ""
    setup: Setup = Setup()
    idle_seconds: int = 60
    kiosk_modes: tuple[str, ...] = MODES

    @property
    def look(self) -> dict[str, Any]:
        """The settings that name a display, its stones and its board."""
        return {"display": self.display, "stonesets": self.stonesets, "boards": self.boards}


def _names(value: object) -> dict[str, str]:
    return {key: short_text(name) for key, name in as_object(value, "it").items()}


_READERS: dict[str, Callable[[Any], Any]] = {
    "display": lambda value: short_text(value).lower(),
    "stonesets": _names,
    "boards": _names,
    "volume": number_in(0, LOUDEST),
    "screen_mode": name_in(SCREEN_MODES, "a screen mode"),
    "name": short_text,
    "setup": lambda value: read_setup(as_object(value, "it")),
    "idle_seconds": number_in(10, 3600),
    "kiosk_modes": lambda value: list_of(name_in(MODES, "a mode"), len(MODES))(value) or MODES,
}


def read_settings(document: Record) -> Settings:
    return Settings._make(
        field(document, key, _READERS.get(key, flag), default)
        for key, default in Settings()._asdict().items()
    )


def load_settings(documents: Documents) -> Settings:
    return documents.read("settings", read_settings) or Settings()


def store_settings(documents: Documents, changes: dict[str, Any]) -> None:
    """Change only these, so that two copies of the game keep each other's choices."""
    settings = load_settings(documents)._replace(**changes)
    document = settings._asdict() | {"setup": setup_record(settings.setup)}
    documents.write("settings", document, read_settings)
