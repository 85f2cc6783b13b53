"""A player's settings and a kiosk operator's: their defaults, and how each is stored."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ishido_retro.flow.notice_words import BadSetting
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.modes import MODE_BY_NAME, Mode
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import read_setup, setup_record
from ishido_retro.play.rules.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.text.fields import (
    Record,
    as_object,
    field,
    flag,
    list_of,
    name_in,
    number_in,
    plain_key,
)
from ishido_retro.play.text.names import short_text
from ishido_retro.play.text.values import one_of

SCREEN_MODES = ("crisp", "smooth", "retro")  # in Pyxel's order
LOUDEST = 8
ALL_MODES = tuple(MODE_BY_NAME.values())


class Settings(NamedTuple):
    display: str = ""  # a machine's name; empty until the player chooses one
    stonesets: Mapping[str, str] = MappingProxyType({})  # by machine
    boards: Mapping[str, str] = MappingProxyType({})
    other_palette: bool = False
    colour_marks: bool = False
    language: str = ""  # empty to follow the system
    sound: bool = True
    volume: int = 6
    animation: bool = True
    roman: bool = False
    shows_what_fits: bool = True  # the square that is pointed at
    square_pixels: bool = False
    screen_mode: str = "crisp"
    whole_scaling: bool = False
    fullscreen: bool = False
    swap_buttons: bool = False
    name: str = ""
    setup: Setup = Setup()
    scoring: Scoring | None = None  # the last chosen for a mode that has none of its own
    idle_seconds: int = 60  # 0 for a kiosk that never forgets a game
    kiosk_modes: tuple[Mode, ...] = ALL_MODES


def _names_by_machine(value: object) -> dict[str, str]:
    return {plain_key(key): short_text(name) for key, name in as_object(value, "it").items()}


def _known_modes(value: object) -> tuple[Mode, ...]:
    """Read a list of modes, passing over any that may be a later release's."""
    names = map(str.lower, list_of(short_text, 100)(value))
    return tuple(MODE_BY_NAME[name] for name in names if name in MODE_BY_NAME) or ALL_MODES


def _idle_seconds(value: object) -> int:
    seconds = number_in(0, 3600)(value)
    return max(10, seconds) if seconds else 0


_READERS: dict[str, Callable[[Any], Any]] = {
    "display": lambda value: short_text(value).lower(),
    "language": lambda value: short_text(value).lower(),
    "stonesets": _names_by_machine,
    "boards": _names_by_machine,
    "volume": number_in(0, LOUDEST),
    "screen_mode": lambda value: one_of(value, SCREEN_MODES, "a screen mode"),
    "name": short_text,
    "setup": lambda value: read_setup(as_object(value, "it")),
    "scoring": name_in(SCORING_BY_NAME, "a scoring"),
    "idle_seconds": _idle_seconds,
    "kiosk_modes": _known_modes,
}


def read_settings(document: Record, report: Callable[[BadSetting], None]) -> Settings:
    """Read the stored settings. A bad value is reported, and its default is used."""
    values = Settings()._asdict()
    for key, default in values.items():
        try:
            values[key] = field(document, key, _READERS.get(key, flag), default)
        except IshidoError as error:
            report(BadSetting(key, str(error)))
    return Settings(**values)


def changes_record(changes: Mapping[str, Any], stored: Record) -> Record:
    """Turn changed settings into their stored form, keeping what else those keys held."""
    record = dict(changes)
    if "setup" in changes:
        record["setup"] = setup_record(changes["setup"])
    if "scoring" in changes:
        record["scoring"] = changes["scoring"].name
    if "kiosk_modes" in changes:
        known = [mode.name for mode in changes["kiosk_modes"]]
        record["kiosk_modes"] = known + _unknown_modes(stored.get("kiosk_modes"))
    for key in changes.keys() & {"stonesets", "boards"}:
        others = stored[key] if isinstance(stored.get(key), dict) else {}
        record[key] = {plain_key(machine): name for machine, name in others.items()} | changes[key]
    return record


def _unknown_modes(stored: object) -> list[str]:
    names = stored if isinstance(stored, list) else []
    return [name for name in names if isinstance(name, str) and plain_key(name) not in MODE_BY_NAME]


def with_changes(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """Apply changes. One machine's stoneset or board leaves the others' as they were."""
    return settings._replace(**changes)._replace(
        stonesets={**settings.stonesets, **changes.get("stonesets", {})},
        boards={**settings.boards, **changes.get("boards", {})},
    )
