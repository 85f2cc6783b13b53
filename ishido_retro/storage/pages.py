"""A page of a library: some games, tournaments and seen deals. docs/formats.md has the fields."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save, Signature
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.match import Result
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import read_identity, read_setup, setup_record
from ishido_retro.play.text.fields import Record, as_object, field, flag, list_of
from ishido_retro.play.text.names import short_text
from ishido_retro.play.text.values import deal_number
from ishido_retro.storage.documents import digest
from ishido_retro.storage.formats import Format

PLAYERS_SHELF = "library"
VISIT_SHELF = "visit"  # the games of whoever is at a kiosk now
VISITORS_SHELF = "visitors"  # what a kiosk's earlier visitors left in the tables
FRIENDS_SHELF = "friends"  # games that came as codes
PAGE_SIZE = 200  # games

_MOST_ITEMS = 10**6
_ORIGINS = tuple(Origin)
_RARE_FIELDS = {
    "day_begun": str,
    "tournament": str,
    "clock_ms": int,
    "machine": str,
    "hidden": bool,
}


class LibraryPage(NamedTuple):
    games: Sequence[KeptGame] = ()
    tournaments: Sequence[Tournament] = ()
    seen: Sequence[str] = ()  # the digests of deals that were seen, and may have no game here
    damaged: int = 0  # games that could not be read; each costs only itself

    @property
    def is_blank(self) -> bool:
        return not (self.games or self.tournaments or self.seen)

    def in_pieces(self) -> list["LibraryPage"]:
        """Share its games out among pages of a size that can be stored."""
        first = LibraryPage(self.games[:PAGE_SIZE], self.tournaments, self.seen)
        starts = range(PAGE_SIZE, len(self.games), PAGE_SIZE)
        pieces = [first, *(LibraryPage(self.games[at : at + PAGE_SIZE]) for at in starts)]
        return [piece for piece in pieces if not piece.is_blank]


def joined(pages: Iterable[LibraryPage]) -> LibraryPage:
    """Put pages together. A tournament is closed if any of them has it so."""
    games, tournaments, seen = list[KeptGame](), list[Tournament](), set[str]()
    for page in pages:
        games += page.games
        tournaments += page.tournaments
        seen.update(page.seen)
    by_identity = {each.identity: each for each in sorted(tournaments, key=lambda t: t.closed)}
    return LibraryPage(games, list(by_identity.values()), sorted(seen))


def page_key(shelf: str, document: Record) -> str:
    """Name a page after its contents, so that no window ever writes over another's."""
    return f"{shelf}/{digest(repr(document))}"


# Writing


def page_document(page: LibraryPage) -> Record:
    setups = {setup: at for at, setup in enumerate(dict.fromkeys(g.setup for g in page.games))}
    document = {
        "setups": list(map(setup_record, setups)),
        "games": [_row(game, setups[game.setup]) for game in page.games],
        "tournaments": list(map(_tournament_record, page.tournaments)),
        "seen": list(page.seen),
    }
    return {key: value for key, value in document.items() if value}


def _deal_value(deal: int | bytes) -> int | str:
    return deal if isinstance(deal, int) else deal.hex()


def _row(game: KeptGame, setup_number: int) -> list[Any]:
    plain = KeptGame(*game[:9], day_begun=game.day)
    rare = {
        key: getattr(game, key)
        for key in (*_RARE_FIELDS, "signature", "saves")
        if getattr(game, key) != getattr(plain, key)
    }
    deal, figures = _deal_value(game.deal), [n for result in game.results for n in result]
    head = [game.identity, game.moment, game.day, setup_number, deal, int(game.origin)]
    return [*head, game.events, int(game.over), figures, rare]


def _tournament_record(tournament: Tournament) -> Record:
    identity, setup, deal, players, closed = tournament
    more = {"id": identity, "deal": _deal_value(deal), "order": list(players), "closed": closed}
    return setup_record(setup) | more


# Reading


def _read_deal(value: object) -> int | bytes:
    with suppress(ValueError):
        if isinstance(value, str):
            return bytes.fromhex(value)
    return deal_number(value)


def _read_row(row: Any, setups: Sequence[Setup]) -> KeptGame:
    """Read a game, or raise if it is damaged. The checks are quick, as there may be 50,000."""
    identity, moment, day, setup_number, deal, origin, events, over, figures, rare = row
    setup = setups[setup_number]
    is_text = type(identity) is type(day) is type(events) is str
    if not is_text or type(sum(figures, moment)) is not int:
        raise ValueError
    if setup.mode.scores_apart:
        results: tuple[Result, ...] = Result(*figures[:3]), Result(*figures[3:])
    else:
        results = (Result(*figures),)
    deal = deal if type(deal) is int else _read_deal(deal)
    game = KeptGame(
        identity, setup, deal, _ORIGINS[origin], events, results, bool(over), moment, day, day
    )
    return _with_rare_fields(game, rare) if rare else game


def _with_rare_fields(game: KeptGame, rare: Record) -> KeptGame:
    given = {key: rare[key] for key in _RARE_FIELDS if key in rare}
    if any(type(value) is not _RARE_FIELDS[key] for key, value in given.items()):
        raise ValueError
    moment, name = rare.get("signature", Signature())
    saves = tuple(
        Save(short_text(its_name), str(events), int(its_moment), short_text(day))
        for its_name, events, its_moment, day in rare.get("saves", ())
    )
    return game._replace(**given, signature=Signature(int(moment), short_text(name)), saves=saves)


def _read_tournament(value: object) -> Tournament:
    record = as_object(value, "a tournament")
    players: tuple[str, ...] = field(record, "order", list_of(short_text, _MOST_ITEMS), ())
    deal, closed = _read_deal(record.get("deal")), field(record, "closed", flag, False)
    return Tournament(read_identity(record), read_setup(record), deal, players, closed)


def _read_page(document: Record) -> LibraryPage:
    def items(key: str, read: Any) -> tuple[Any, ...]:
        return field(document, key, list_of(read, _MOST_ITEMS), ())

    setups = items("setups", lambda value: read_setup(as_object(value, "a set-up")))
    games, damaged = [], 0
    for row in items("games", lambda row: row):
        try:
            games.append(_read_row(row, setups))
        except (TypeError, ValueError, LookupError, AttributeError, OverflowError):
            damaged += 1
    tournaments, seen = items("tournaments", _read_tournament), items("seen", short_text)
    return LibraryPage(games, tournaments, seen, damaged)


LIBRARY_PAGE = Format(1, _read_page)
