"""A script's Game from a record and back, with all that the record says beyond the moves."""

from copy import copy

from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.game import Game, as_game
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.values import named


class RecordedGame(Game):
    """A game that remembers the match that it was read from, which stays as it was."""

    def __init__(self, origin: Match) -> None:
        super().__init__(origin.game.deal, origin.game.scoring)
        self.origin = origin
        for square, seat in _seated_moves(origin.game):
            self.place(square, seat)
        if origin.stopped:
            self.state.finish()

    def place(self, square: str, seat: int | None = None) -> int:
        """Place the stone. With no seat given, rivals place by turns."""
        if seat is None:
            seat = _turn(self, self.origin) if self.origin.mode.scores_apart else 0
        return super().place(square, seat)


def game_from_record(record: Record | str, scoring: str | None = None) -> Game:
    """Return the game that a record or a game code holds, with its moves played."""
    chosen = None if scoring in (None, "") else named(scoring, SCORING_BY_NAME, "a scoring")
    return RecordedGame(from_record(record, chosen))


def record_of_game(game: Game) -> Record:
    """Write a record. A game from none is Solitaire, or a Challenge once seat 1 has placed."""
    origin = _origin(as_game(game))
    match = copy(origin)
    match.game, match.turn = game, _turn(game, origin)
    if not _stands_as_recorded(game, origin):
        match.stopped = None
        if match.mode.clock and match.mode.clock.per_turn:
            match.clock_ms = match.setup.clock * 1000
        if origin.has_person and _has_gone_back(game, origin):
            match.marks |= Mark.ASSISTED
    if not match.mode.scores_apart and any(seat for _, seat in _seated_moves(game)):
        _make_rivals(match)
    return to_record(match)


def _origin(game: Game) -> Match:
    if isinstance(game, RecordedGame):
        return game.origin
    return Match(Setup(scoring=SCORING_BY_NAME[game.scoring]), game.deal)


def _seated_moves(game: Game) -> list[tuple[str, int]]:
    return [(square, game.state.seat_of(move)) for move, square in enumerate(game.moves)]


def _begins_with(game: Game, earlier: Game) -> bool:
    moves = _seated_moves(earlier)
    return _seated_moves(game)[: len(moves)] == moves


def _stands_as_recorded(game: Game, origin: Match) -> bool:
    return _seated_moves(game) == _seated_moves(origin.game) and game.over == origin.game.over


def _has_gone_back(game: Game, origin: Match) -> bool:
    """Tell whether a changed game had an undo, which alone takes it past a resignation."""
    return origin.stopped is not None or not _begins_with(game, origin.game)


def _turn(game: Game, origin: Match) -> int:
    """Find whose turn it is: by the record as far as that goes, and then by turns."""
    placed = game.board.move_count
    if _begins_with(origin.game, game):
        return [*origin.turns, origin.turn][placed]
    return 1 - game.state.seat_of(placed - 1)


def _make_rivals(match: Match) -> None:
    """Make the match a Challenge, since no other mode's record can hold two scores."""
    seats = (*match.setup.seats, Seat())[:2]
    match.setup, match.mode = Setup(CHALLENGE, match.setup.scoring, seats), CHALLENGE
    match.earlier, match.asker = (), None
