"""Reads the documents of format versions 1 to 3, in which one game could be in six places."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.events import PLACING, RESIGNS, Happening
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import from_record, read_identity, read_marks, read_setup
from ishido_retro.play.text.fields import Record, as_object, field, flag, list_of, number_in
from ishido_retro.play.text.names import short_text
from ishido_retro.play.text.values import deal_number
from ishido_retro.storage.formats import Format
from ishido_retro.storage.ticks import TUTORIAL_KEY

CURRENT_KEY = "current"  # version 1's one game in progress

_STONE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJ"
_MARKS = {"a": Mark.ASSISTED, "k": Mark.PEEKED, "p": Mark.PRACTICE}
_ENDINGS = {"e": "", "t": Happening.TIME_UP, "r": RESIGNS[0], "R": RESIGNS[1]}
_LOGBOOK_LINE = re.compile(
    r"(\d{1,18}) (\S{0,24}) (\d{1,3}) (\d{1,9}|[a-zA-J]{72}) ([etrR])([akpd]{0,4}) (\d{1,13})"
    r" (\d\d?) (\d\d?) ([0-9a-f]{1,17}) ([#-\[\]-}]{1,66}) (.{1,64})",
    re.ASCII,
)


class OldCopy(NamedTuple):
    """One of the places in which a game was stored."""

    game: KeptGame  # without its marks
    marks: Mark
    setup: Setup  # with every player of an Ishuda tournament
    match: Match | None = None  # a line of the logbook has none
    name: str = ""  # of the save, or the table's entry
    revision: int = 0  # of the entry: each new name raised it
    is_daily: bool = False
    by_a_visitor: bool = False


class Logbook(NamedTuple):
    copies: list[OldCopy]
    damaged_lines: int


def games_lost_in(value: object) -> int:
    return value.damaged_lines if isinstance(value, Logbook) else 0


def paid_for(marks: Mark) -> str:
    """Give the events that cost a game these marks."""
    return Happening.HELP * (Mark.ASSISTED in marks) + Happening.PEEK * (Mark.PEEKED in marks)


def _copy(record: object, about: Record, moment_key: str) -> OldCopy:
    match = from_record(record)
    marks, match.marks = match.marks, Mark.NONE
    day = field(about, "day", short_text, "")
    moment = field(about, moment_key, number_in(0, 10**18), 0) or _day_number(day)
    game = KeptGame.of(match, read_identity(about) or match.identity, Origin.FIRST)._replace(
        moment=moment, day=day, day_begun=day, machine=field(about, "display", short_text, "")
    )
    name, by_a_visitor = field(about, "name", short_text, ""), field(about, "visitor", flag, False)
    return OldCopy(game, marks, match.setup, match, name, by_a_visitor=by_a_visitor)


def _day_number(day: str) -> int:
    """Give what has only a date a moment, before everything that has a moment."""
    try:
        return date.fromisoformat(day).toordinal()
    except ValueError:
        return date.max.toordinal()  # version 1's game in progress, which was the latest


def _read_game(document: Record) -> OldCopy:
    return _copy(document, document, "touched")


def _read_entry(document: Record) -> OldCopy:
    revision = field(document, "revision", number_in(0, 10**9), 0)
    return _copy(document.get("record"), document, "moment")._replace(revision=revision)


def _read_line(line: object, setups: Sequence[Setup]) -> OldCopy | None:
    found = _LOGBOOK_LINE.fullmatch(line) if isinstance(line, str) else None
    if found is None or int(found[3]) >= len(setups):
        return None
    seconds, day, number, deal, ending, letters, *result, turns, moves, identity = found.groups()
    setup, marks = setups[int(number)], Mark.NONE
    for letter in letters.replace("d", ""):
        marks |= _MARKS[letter]
    if passes := int(turns, 16) ^ int(turns, 16) << 1:  # where the seats did not alternate
        moves = "".join(Happening.PASS * (passes >> at & 1) + it for at, it in enumerate(moves))
    game = KeptGame(
        identity,
        setup._replace(seats=setup.seats[:1]) if setup.mode.has_rounds else setup,
        int(deal) if deal.isdigit() else bytes(map(_STONE_LETTERS.index, deal)),
        Origin.FIRST,
        moves + _ENDINGS[ending],  # the squares have the same letters
        (Result(*map(int, result)),),
        True,
        int(seconds) * 1000,
        day,
        day,
    )
    if setup.mode.scores_apart:  # it held the sum of both sides
        try:
            game = game._replace(results=game.replayed().results)
        except IshidoError:
            return None
    return OldCopy(game, marks, setup, is_daily="d" in letters)


def _read_logbook(document: Record) -> Logbook:
    read_setups = list_of(lambda value: read_setup(as_object(value, "a set-up")), 10**6)
    setups: tuple[Setup, ...] = field(document, "setups", read_setups, ())
    lines = document.get("games")
    if not isinstance(lines, list):
        raise IshidoError('"games" must be a list')
    copies = [copy for line in lines if (copy := _read_line(line, setups))]
    return Logbook(copies, len(lines) - len(copies))


def _read_tournament(document: Record) -> tuple[Setup, int]:
    setup = read_setup(document)
    if not (setup.mode.has_events and setup.tournament):
        raise IshidoError("it names no tournament")
    return setup, deal_number(document.get("deal"))


def _read_progress(document: Record) -> str:
    """Return the moves of a game that had ended or was no longer kept, as events."""
    return "".join(PLACING.get(square, "") for square in str(document.get("moves")).split())


_READERS: dict[str, Callable[[Record], Any]] = {
    "games": _read_game,
    "kiosk": _read_game,
    "saves": _read_game,
    "scores": _read_entry,
    "rounds": _read_entry,
    "logbook": _read_logbook,
    "tournaments": _read_tournament,
    "marks": read_marks,
    "progress": _read_progress,
    "firsts": read_identity,
}
OLD_SHELVES = tuple(_READERS)


def shelf_of(key: str) -> str:
    is_current = re.fullmatch(rf"{CURRENT_KEY}\b[^/]*", key)  # or a sync tool's copy of it
    return "games" if is_current else key.partition("/")[0]


def is_old(key: str) -> bool:
    return shelf_of(key) in _READERS and key != TUTORIAL_KEY


def format_of(key: str) -> Format[Any]:
    return Format(1, _READERS[shelf_of(key)])
