"""A match as a record, which is one JSON object, and back. It holds the deal and the moves."""

from collections.abc import Callable

from ishido_retro.engine.game import POUCH
from ishido_retro.play.errors import IshidoError, RecordError, quoted
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, Level
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result, Round, Stop
from ishido_retro.play.matches.modes import MODE_BY_NAME, SOLITAIRE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.code_text import holds_a_code
from ishido_retro.play.records.codes import matches_in
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.text.fields import (
    Record,
    as_object,
    field,
    flag,
    list_of,
    name_in,
    number_in,
)
from ishido_retro.play.text.names import QUESTION_LIMIT, short_text
from ishido_retro.play.text.values import deal_number
from ishido_retro.play.wrong_files import WrongFile, WrongFileError

RECORD_VERSION = 1

_PERSON = "person"
_KINDS: dict[str, Level | None] = {_PERSON: None, **LEVEL_BY_NAME}
MARK_BY_KEY = {
    "assisted": Mark.ASSISTED,
    "peeked": Mark.PEEKED,
    "practice": Mark.PRACTICE,
    "removed": Mark.REMOVED,
}
_STOPS = {stop.value: stop for stop in Stop}
_MOST_SEATS = max(mode.most_seats for mode in MODE_BY_NAME.values())


def to_record(match: Match) -> Record:
    deal = match.game.deal
    record: Record = {"version": RECORD_VERSION, **setup_record(match.setup)}
    if deal.number is not None:
        record["deal"] = deal.number
    record |= {"opening": deal.opening, "pouch": deal.pouch, "moves": match.game.moves}
    if match.mode.scores_apart:
        record["turns"] = [*match.turns, match.turn]
    if match.setup.clock:
        record["clock_ms"] = match.clock_ms
    if match.question is not None:
        record["question"] = match.question
        if match.asker is not None:
            record["asker"] = match.asker
    if match.identity:
        record["id"] = match.identity
    if match.earlier:
        record["earlier"] = list(map(_round_record, match.earlier))
    if match.stopped:
        record["stopped"] = match.stopped.value
    if match.stopped is Stop.RESIGNED and match.mode.scores_apart:
        record["resigner"] = match.resigner
    return record | marks_record(match.marks)


def _round_record(played: Round) -> Record:
    identity = {"id": played.identity} if played.identity else {}
    return played.result._asdict() | identity | marks_record(played.marks)


def _read_round(value: object) -> Round:
    played = as_object(value, "a round")
    return Round(read_result(played), read_marks(played), read_identity(played))


def marks_record(marks: Mark) -> Record:
    return {key: True for key, mark in MARK_BY_KEY.items() if mark in marks}


def read_marks(record: Record) -> Mark:
    marks = Mark.NONE
    for key, mark in MARK_BY_KEY.items():
        if field(record, key, flag, False):
            marks |= mark
    return marks


def setup_record(setup: Setup) -> Record:
    players = [
        {"kind": level.name if level else _PERSON, "name": name} for level, name in setup.seats
    ]
    extras = {"clock": setup.clock, "tournament": setup.tournament}
    record = {"mode": setup.mode.name, "scoring": setup.scoring.name, "players": players}
    return record | {key: value for key, value in extras.items() if value}


def from_record(
    record: object,
    scoring: Scoring | None = None,
    before_move: Callable[[Match], None] | None = None,
) -> Match:
    """Play a record or a game code through, under its own scoring unless another is given."""
    try:
        if holds_a_code(record):
            record = to_record(next(matches_in(str(record))))
        return _match(as_object(record, "a record"), scoring, before_move)
    except IshidoError as error:
        raise RecordError(str(error)) from error


def read_identity(record: Record) -> str:
    return field(record, "id", lambda value: short_text(value, 64, "an id"), "")


def read_question(value: object) -> str:
    return short_text(value, QUESTION_LIMIT, "a question")


def read_result(value: object) -> Result:
    result = as_object(value, "a result")
    return Result(*(field(result, key, number_in(0, 10**12), 0) for key in Result._fields))


def read_setup(record: Record) -> Setup:
    plain = Setup.plain(field(record, "mode", name_in(MODE_BY_NAME, "a mode"), SOLITAIRE))
    return Setup(
        plain.mode,
        field(record, "scoring", name_in(SCORING_BY_NAME, "a scoring"), plain.scoring),
        field(record, "players", list_of(_seat, _MOST_SEATS), plain.seats),
        field(record, "clock", number_in(0, 3600), 0),
        field(record, "tournament", short_text, ""),
    ).checked()


def _seat(value: object) -> Seat:
    if isinstance(value, str):
        return Seat(name=short_text(value))
    seat = as_object(value, "a player")
    level = field(seat, "kind", name_in(_KINDS, "a kind of player"), None)
    return Seat(level, field(seat, "name", short_text, ""))


def _deal(record: Record) -> Deal:
    number = field(record, "deal", deal_number, None)
    numbered = None if number is None else Deal.numbered(number)
    if numbered is not None and record.get("opening") is None and record.get("pouch") is None:
        return numbered
    for key in ("opening", "pouch"):
        if record.get(key) is None:
            raise IshidoError(f'"{key}" is missing: give "opening" and "pouch", or "deal"')
    listed = Deal.of(record["opening"], record["pouch"])
    if numbered is not None and numbered.stones != listed.stones:
        raise IshidoError(f'"deal" {number} does not give these stones: remove one or the other')
    return listed if numbered is None else numbered


def _match(
    record: Record, scoring: Scoring | None, before_move: Callable[[Match], None] | None
) -> Match:
    version = field(record, "version", number_in(0, 10**9), RECORD_VERSION)
    if version > RECORD_VERSION:
        detail = f'"version" {version} is from a newer Ishido Retro: please upgrade'
        raise WrongFileError(WrongFile.NEWER_RECORD, detail)
    setup = read_setup(record)
    match = Match(setup._replace(scoring=scoring or setup.scoring), _deal(record))
    match.identity = read_identity(record)
    match.earlier = field(record, "earlier", list_of(_read_round, len(setup.seats) - 1), ())
    turns: tuple[int, ...] = field(record, "turns", list_of(number_in(0, 1), POUCH + 1), ())
    _play_moves(match, record, turns if match.mode.scores_apart else (), before_move)
    match.clock_ms = field(record, "clock_ms", number_in(0, setup.clock * 1000), match.clock_ms)
    match.marks = read_marks(record)
    match.question = field(record, "question", read_question, None)
    match.asker = field(record, "asker", number_in(0, len(setup.seats) - 1), None)
    match.resigner = field(record, "resigner", number_in(0, 1), match.turn)
    if stopped := field(record, "stopped", name_in(_STOPS, "a way to stop"), None):
        match.stop(stopped)
    return match


def _play_moves(
    match: Match, record: Record, turns: tuple[int, ...], before: Callable[[Match], None] | None
) -> None:
    moves = [] if record.get("moves") is None else record["moves"]
    if not isinstance(moves, list):
        raise IshidoError(f'"moves" must be a list of squares, not {quoted(moves)}')
    if turns and len(turns) != len(moves) + 1:
        raise IshidoError('"turns" must have a seat for each move, and one for the next')
    for index, square in enumerate(moves):
        if turns:
            match.turn = turns[index]
        if before:
            before(match)
        try:
            match.place(square)
        except IshidoError as error:
            detail = f"move {index + 1}: {error}"
            raise WrongFileError(WrongFile.ILLEGAL_MOVE, detail, number=index + 1) from None
    if turns:
        match.turn = turns[-1]
