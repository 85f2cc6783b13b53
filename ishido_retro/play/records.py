"""A match as a record, which is one JSON object, and back. It holds the deal and the moves."""

from collections.abc import Callable
from typing import Any, TypeVar

from ishido_retro.engine.game import POUCH
from ishido_retro.play.deals import Deal
from ishido_retro.play.errors import IshidoError, RecordError, quoted
from ishido_retro.play.game import SCORINGS, Game
from ishido_retro.play.match import STOPS, Match, Result
from ishido_retro.play.notation import QUESTION_LIMIT, deal_number, one_of, short_text, whole_number
from ishido_retro.play.setup import ISHUDA_PLAYERS, LEVELS, MODES, PERSON, Seat, Setup

VERSION = 1
Record = dict[str, Any]
T = TypeVar("T")


def game_from_record(record: Record, scoring: str | None = None) -> Game:
    """The game that a record holds, with its moves played."""
    return from_record(record, scoring).game


def record_of_game(game: Game) -> Record:
    """A game as a record of Solitaire."""
    match = Match(Setup(scoring=game.scoring), game.deal)
    match.game = game
    return to_record(match)


def to_record(match: Match) -> Record:
    deal = match.game.deal
    record: Record = {"version": VERSION, **setup_record(match.setup)}
    if deal.number is not None:
        record["deal"] = deal.number
    record |= {"opening": deal.opening, "pouch": deal.pouch, "moves": match.game.moves}
    if match.is_challenge:
        record["turns"] = [*match.turns, match.turn]
    if match.setup.clock:
        record["clock_ms"] = match.clock_ms
    if match.question is not None:
        record["question"] = match.question
    marks = {
        "id": match.identity,
        "earlier": [result._asdict() for result in match.earlier],
        "stopped": match.stopped,
        "assisted": match.assisted,
        "peeked": match.peeked,
    }
    return record | {key: value for key, value in marks.items() if value}


def setup_record(setup: Setup) -> Record:
    players = [seat._asdict() for seat in setup.seats]
    extras = {"clock": setup.clock, "tournament": setup.tournament}
    record = {"mode": setup.mode, "scoring": setup.scoring, "players": players}
    return record | {key: value for key, value in extras.items() if value}


def from_record(
    record: object, scoring: str | None = None, before_move: Callable[[Match], None] | None = None
) -> Match:
    """Play a record through, under its own scoring unless another is given."""
    try:
        return _match(as_object(record, "a record"), scoring, before_move)
    except IshidoError as error:
        raise RecordError(str(error)) from None


def as_object(value: object, what: str) -> Record:
    if not isinstance(value, dict):
        raise IshidoError(f"{what} must be a JSON object, not {quoted(value)}")
    # "Moves" typed for "moves" must not pass as an unknown key.
    return {key.strip().lower(): item for key, item in value.items()} | value


def field(record: Record, key: str, read: Callable[[Any], T], default: T) -> T:
    """One key of an object, read by `read`; a fault names the key."""
    if record.get(key) is None:
        return default
    try:
        return read(record[key])
    except IshidoError as error:
        raise IshidoError(f'"{key}": {error}') from None


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    return one_of(str(value), ("true", "false", "1", "0"), "true or false") in ("true", "1")


def list_of(read: Callable[[Any], T], limit: int) -> Callable[[Any], tuple[T, ...]]:
    def read_list(value: object) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise IshidoError(f"must be a list, not {quoted(value)}")
        if len(value) > limit:
            raise IshidoError(f"may have {limit} entries, not {len(value)}")
        return tuple(map(read, value))

    return read_list


def number_in(lowest: int, highest: int) -> Callable[[Any], int]:
    return lambda value: whole_number(value, lowest, highest, "a number in range")


def name_in(names: tuple[str, ...], what: str) -> Callable[[Any], str]:
    return lambda value: one_of(value, names, what)


def read_question(value: object) -> str:
    return short_text(value, QUESTION_LIMIT, "a question")


def read_result(value: object) -> Result:
    result = as_object(value, "a result")
    return Result(*(field(result, key, number_in(0, 10**12), 0) for key in Result._fields))


def read_setup(record: Record) -> Setup:
    plain = Setup.plain(field(record, "mode", name_in(MODES, "a mode"), "solitaire"))
    return Setup(
        plain.mode,
        field(record, "scoring", name_in(SCORINGS, "a scoring"), plain.scoring),
        field(record, "players", list_of(_seat, ISHUDA_PLAYERS), plain.seats),
        field(record, "clock", number_in(0, 3600), 0),
        field(record, "tournament", short_text, ""),
    ).checked()


def _seat(value: object) -> Seat:
    if isinstance(value, str):
        return Seat(PERSON, short_text(value))
    seat = as_object(value, "a player")
    kind = field(seat, "kind", name_in((PERSON, *LEVELS), "a kind of player"), PERSON)
    return Seat(kind, field(seat, "name", short_text, ""))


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
    record: Record, scoring: str | None, before_move: Callable[[Match], None] | None
) -> Match:
    version = field(record, "version", number_in(0, 10**9), VERSION)
    if version > VERSION:
        raise IshidoError(f'"version" {version} is from a newer Ishido Retro: please upgrade')
    setup = read_setup(record)
    match = Match(setup._replace(scoring=scoring or setup.scoring), _deal(record))
    match.identity = field(record, "id", lambda value: short_text(value, 64, "an id"), "")
    match.earlier = field(record, "earlier", list_of(read_result, len(setup.seats) - 1), ())
    turns: tuple[int, ...] = field(record, "turns", list_of(number_in(0, 1), POUCH + 1), ())
    _play_moves(match, record, turns if match.is_challenge else (), before_move)
    match.clock_ms = field(record, "clock_ms", number_in(0, setup.clock * 1000), match.clock_ms)
    match.assisted = field(record, "assisted", flag, False)
    match.peeked = field(record, "peeked", flag, False)
    match.question = field(record, "question", read_question, None)
    if stopped := field(record, "stopped", name_in(STOPS, "a way to stop"), ""):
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
            raise IshidoError(f"move {index + 1}: {error}") from None
    if turns:
        match.turn = turns[-1]
