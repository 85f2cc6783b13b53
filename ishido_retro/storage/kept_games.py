"""The games that keep themselves: each unfinished one, and each whose result is yet to be seen.

Every game has a document of its own, so no copy of the program writes over another's game.
"""

from ishido_retro.play.board_view import POUCH_SIZE
from ishido_retro.play.fields import Record, field, flag, list_of, number_in
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match, Result
from ishido_retro.play.notation import SQUARE_NAMES, deal_number, short_text, square_index
from ishido_retro.play.records import (
    marks_record,
    read_identity,
    read_marks,
    read_result,
    read_setup,
    to_record,
)
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.saves import GAME, read_touched

PLAYERS_SHELF = "games"
KIOSKS_SHELF = "kiosk"
VERSION_1_KEY = "current"  # version 1 kept one game, here


def _read_move(value: object) -> str:
    return SQUARE_NAMES[square_index(value)]


read_moves = list_of(_read_move, POUCH_SIZE)


def read_kept(document: Record) -> KeptGame:
    setup = read_setup(document)
    read_earlier = list_of(read_result, len(setup.seats) - 1)
    earlier: tuple[Result, ...] = field(document, "earlier", read_earlier, ())
    turns: tuple[int, ...] = field(document, "turns", list_of(number_in(0, 1), POUCH_SIZE + 1), ())
    return KeptGame(
        read_identity(document),
        setup,
        field(document, "deal", deal_number, None),
        field(document, "moves", read_moves, ()),
        field(document, "over", flag, False),
        len(earlier),
        turns[-1] if turns else 0,
        read_marks(document),
        field(document, "clock_ms", number_in(0, setup.clock * 1000), setup.clock * 1000),
        read_touched(document),
        field(document, "day", short_text, ""),
        field(document, "display", short_text, ""),
        document,
    )


KEPT_GAME = GAME._replace(forks=True)
_SUMMARY = KEPT_GAME.read_by(read_kept)


class KeptGames:
    def __init__(self, documents: Documents, shelf: str) -> None:
        self._documents, self._shelf = documents, shelf

    def key_of(self, identity: str) -> str:
        return f"{self._shelf}/{key_for(identity)}"

    def listing(self) -> dict[str, KeptGame]:
        """By key, the latest first."""
        games = self._documents.read_all(self._shelf, _SUMMARY)
        if self._shelf == PLAYERS_SHELF and (old := self.summary(VERSION_1_KEY)):
            games[VERSION_1_KEY] = old
        return dict(sorted(games.items(), key=lambda item: item[1].touched, reverse=True))

    def summary(self, key: str) -> KeptGame | None:
        return self._documents.read(key, _SUMMARY)

    def load(self, key: str) -> Match | None:
        return self._documents.read(key, KEPT_GAME)

    def keep(self, key: str, match: Match, touched: int, day: str, machine: str = "") -> None:
        document = to_record(match) | {"over": match.game.over, "touched": touched, "day": day}
        if machine:
            document["display"] = machine
        self._documents.keep(key, document, KEPT_GAME)

    def mark(self, key: str, marks: Mark) -> None:
        self._amend(key, marks_record(marks))

    def rename_player(self, key: str, name: str) -> None:
        self._amend(key, {"players": [name]})

    def _amend(self, key: str, changes: Record) -> None:
        if game := self.summary(key):
            self._documents.keep(key, game.record | changes, KEPT_GAME)

    def retire(self, key: str) -> None:
        self._documents.retire(key, KEPT_GAME)

    def delete(self, key: str) -> None:
        self._documents.delete(key, KEPT_GAME)
