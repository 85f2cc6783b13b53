"""A match as a game code, and back. docs/formats.md has the layout, which never changes.

Each fact is a choice among a few, and all of them are the digits of one number. A move is a choice
among the legal squares, so no code can hold an illegal one.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.play.matches.modes import MODE_BY_NAME
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.code_text import broken_code, numbers_in, spelled
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.names import short_text

T = TypeVar("T")

# These are written out, so that a change to the game's own tables changes no code.
_DEALS = range(10**9)
_MODES = ("solitaire", "cooperative", "tournament", "challenge", "ishuda")
_SCORINGS = ("ancient", "modern", "doubling", "ishuda")
_LEVELS = ("", "novice", "adept", "master")
_CLOCKS = range(3601)
_MARKS = (Mark.ASSISTED, Mark.PEEKED, Mark.PRACTICE)
_STOPS = (None, Stop.RESIGNED, Stop.OUT_OF_TIME)
_MOVE_COUNTS = range(67)
_TEXT_LENGTHS, _BYTES, _SEATS, _NO_YES = range(97), range(256), (0, 1), (False, True)


class _Writer:
    def __init__(self) -> None:
        self.number, self._unit = 0, 1

    def put(self, value: T, options: Sequence[T]) -> T:
        self.number += options.index(value) * self._unit
        self._unit *= len(options)
        return value

    def put_text(self, text: str) -> None:
        self.put(len(text.encode()), _TEXT_LENGTHS)
        for byte in text.encode():
            self.put(byte, _BYTES)


class _Reader:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, options: Sequence[T]) -> T:
        if not options:
            raise broken_code()
        self.number, index = divmod(self.number, len(options))
        return options[index]

    def take_text(self) -> str:
        return short_text(
            bytes(self.take(_BYTES) for _ in range(self.take(_TEXT_LENGTHS))).decode()
        )


def code_of(match: Match) -> str:
    """Write a match's code. Of Ishuda's rounds it holds the one in play."""
    setup, number, code = match.setup, match.game.deal.number, _Writer()
    if number is None:
        raise IshidoError('a game code needs a numbered deal, and this record has no "deal"')
    seats = (match.seat,) if match.mode.has_rounds else setup.seats
    code.put(number, _DEALS)
    code.put(setup.mode.name, _MODES)
    code.put(setup.scoring.name, _SCORINGS)
    for level, _ in seats:
        code.put(level.name if level else "", _LEVELS)
    if code.put(bool(setup.clock), _NO_YES):
        code.put(setup.clock, _CLOCKS)
    for mark in _MARKS:
        code.put(mark in match.marks, _NO_YES)
    _put_moves(code, match)
    if code.put(match.stopped, _STOPS) is Stop.RESIGNED and match.mode.scores_apart:
        code.put(match.resigner, _SEATS)
    for text in (*(seat.name for seat in seats), setup.tournament * match.mode.has_events):
        code.put_text(text)
    return spelled(code.number)


def _put_moves(code: _Writer, match: Match) -> None:
    moves, replay, turns = match.game.moves, match.after(0), [*match.turns, match.turn]
    code.put(len(moves), _MOVE_COUNTS)
    for square in moves:
        replay.place(code.put(square, replay.game.legal_squares()))
    if match.mode.scores_apart:
        has_passes = any(turn != at % 2 for at, turn in enumerate(turns))
        for turn in turns if code.put(has_passes, _NO_YES) else ():
            code.put(turn, _SEATS)


def matches_in(text: str) -> Iterator[Match]:
    """Play each code in a text through. Raises `WrongFileError` at a broken one, or with none."""
    for number in numbers_in(text):
        try:
            match = _match_of(_Reader(number))
        except ValueError:
            raise broken_code() from None
        yield match


def _match_of(code: _Reader) -> Match:
    deal, mode = Deal.numbered(code.take(_DEALS)), MODE_BY_NAME[code.take(_MODES)]
    scoring = SCORING_BY_NAME[code.take(_SCORINGS)]
    levels = [LEVEL_BY_NAME.get(code.take(_LEVELS)) for _ in range(mode.fewest_seats)]
    clock = code.take(_CLOCKS) if code.take(_NO_YES) else 0
    marks = [mark for mark in _MARKS if code.take(_NO_YES)]
    moves, turns = _take_moves(code, deal, mode.scores_apart)
    stop = code.take(_STOPS)
    resigner = code.take(_SEATS) if stop is Stop.RESIGNED and mode.scores_apart else 0
    seats = tuple(Seat(level, code.take_text()) for level in levels)
    match = Match(Setup(mode, scoring, seats, clock, code.take_text()).checked(), deal)
    if code.number:
        raise broken_code()
    for at, square in enumerate(moves):
        match.turn = turns[at] if turns else match.turn
        match.place(square)
    match.turn, match.resigner = turns[-1] if turns else match.turn, resigner
    for mark in marks:
        match.marks |= mark
    if stop:
        match.stop(stop)
    return match


def _take_moves(code: _Reader, deal: Deal, has_rivals: bool) -> tuple[list[str], list[int]]:
    """Read the squares, and whose turn each was if a clock ever passed the stone on."""
    game = Game(deal)
    for _ in range(code.take(_MOVE_COUNTS)):
        game.place(code.take(game.legal_squares()))
    has_passes = has_rivals and code.take(_NO_YES)
    return game.moves, [code.take(_SEATS) for _ in range((len(game.moves) + 1) * has_passes)]
