"""The words for each fault in stored data. A player sees no key, field or validator's message."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.storage.trouble import Damaged, TooNew, Trouble, Undeleted, Unreadable, Unsaved


class BadSetting(NamedTuple):
    key: str
    detail: str = ""


class MissingMachine(NamedTuple):
    name: str


class MissingStoneset(NamedTuple):
    name: str


class UnusableStoneset(NamedTuple):
    name: str


class MissingBoard(NamedTuple):
    name: str


Fact = Trouble | BadSetting | MissingMachine | MissingStoneset | UnusableStoneset | MissingBoard

# Translators: kinds of stored data.
_SHELVES_BY_TITLE = {
    tr_noop("games"): ("library", "visit", "visitors", "games", "current", "logbook", "saves"),
    tr_noop("high scores"): ("scores",),
    tr_noop("tournaments"): ("tournaments", "rounds"),
    tr_noop("settings"): ("settings",),
    tr_noop("journal"): ("journal", "questions", "kiosk-questions"),
    tr_noop("puzzles"): ("puzzles",),
    tr_noop("stonesets"): ("stonesets", "drafts"),
}
# Translators: kinds of setting.
_SETTINGS_BY_TITLE = {
    tr_noop("machine"): ("display", "other_palette"),
    tr_noop("stonesets"): ("stonesets", "colour_marks"),
    tr_noop("boards"): ("boards",),
    tr_noop("language"): ("language",),
    tr_noop("sound"): ("sound",),
    tr_noop("volume"): ("volume",),
    tr_noop("animation"): ("animation",),
    tr_noop("Roman numerals"): ("roman",),
    tr_noop("marks on squares"): ("shows_what_fits",),
    tr_noop("screen"): ("square_pixels", "screen_mode", "whole_scaling", "fullscreen"),
    tr_noop("buttons"): ("swap_buttons",),
    tr_noop("your name"): ("name",),
    tr_noop("game mode"): ("setup",),
    tr_noop("scoring"): ("scoring",),
    tr_noop("kiosk"): ("idle_seconds", "kiosk_modes"),
}


def _title_in(table: dict[str, tuple[str, ...]], name: str) -> str:
    return next((tr(title) for title, names in table.items() if name in names), tr("other data"))


def kind_of_data(key: str) -> str:
    return _title_in(_SHELVES_BY_TITLE, key.partition("/")[0])


def words_for(fact: Fact) -> str:
    """Tell a player a fact, in the language that is spoken now."""
    match fact:
        case Damaged(key, _, kept_as, games_lost):
            return _damage_words(key, kept_as, games_lost)
        case TooNew(key):
            return tr(
                "Some data ({kind}) is from a newer version of Ishido Retro, so it is left alone."
                " Update the game to use it.",
                kind=kind_of_data(key),
            )
        case Unsaved(cause):
            # Translators: {cause} is a whole sentence, such as "The disk is full."
            return tr(
                "Cannot save. {cause} You can play on, but keep the game open.",
                cause=cause.sentence,
            )
        case Unreadable(cause):
            return tr("Cannot read your saved data. {cause}", cause=cause.sentence)
        case Undeleted(cause):
            return tr("Cannot delete old data. {cause}", cause=cause.sentence)
        case BadSetting(key):
            return tr(
                "A setting ({setting}) cannot be read, so its default is used.",
                setting=_title_in(_SETTINGS_BY_TITLE, key),
            )
        case MissingMachine(name):
            return tr('There is no machine called "{name}", so the default is used.', name=name)
        case MissingStoneset(name):
            return tr('There is no stoneset called "{name}", so the default is used.', name=name)
        case UnusableStoneset(name):
            return tr('The stoneset "{name}" cannot be shown, so the default is used.', name=name)
        case MissingBoard(name):
            return tr('There is no board called "{name}", so the default is used.', name=name)


def _damage_words(key: str, kept_as: str, games_lost: int) -> str:
    words = tr("Some data ({kind}) is damaged, and has been set aside.", kind=kind_of_data(key))
    if games_lost:
        words = tr_plural(
            "{count} game cannot be read, and has been set aside. Your other games are safe.",
            "{count} games cannot be read, and have been set aside. Your other games are safe.",
            games_lost,
        )
    if not kept_as:
        return words
    return tr("{notice} The damaged file is now called {file}.", notice=words, file=kept_as)


def detail_of(fact: Fact) -> str:
    """Return the key and the technical cause, in English, where the fact has them."""
    match fact:
        case Damaged(key, detail):
            return f"{key}: {detail}" if detail else key
        case TooNew(key):
            return key
        case Unsaved() | Unreadable() | Undeleted() | BadSetting():
            return fact.detail
    return ""
