"""Makes one game of all the old copies of it, with the standing that it had."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from ishido_retro.language.messages import in_english
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save, Signature
from ishido_retro.play.keeping.merging import merged
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.rules.deals import Deal, day_of_deal
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.notation import square_index
from ishido_retro.storage.documents import digest, key_for
from ishido_retro.storage.journal import WaitingQuestion, waiting_document
from ishido_retro.storage.migration.old_formats import OldCopy, paid_for, shelf_of
from ishido_retro.storage.migration.old_tournaments import OldGame, link_rounds
from ishido_retro.storage.pages import (
    PLAYERS_SHELF,
    VISIT_SHELF,
    VISITORS_SHELF,
    LibraryPage,
    page_document,
    page_key,
)

# A copy joins a game that an earlier one has made, or else makes a game of its own.
_ORDER = ("scores", "rounds", "logbook", "games", "kiosk", "saves")
_ENTRIES = ("scores", "rounds")


@in_english()  # it makes up names for unnamed players and saves
def new_documents(old: Mapping[str, Any]) -> dict[str, Record]:
    """Turn old documents, read and by key, into library pages and waiting questions."""
    copies = _copies_in(old)
    families: dict[str, list[OldGame]] = {}
    logged = {copy.game.identity for shelf, copy in copies if shelf == "logbook"}
    for shelf, copy in copies:
        identity = _identity_of(copy, logged)
        _take_in(families.setdefault(identity, []), identity, shelf, copy)
    ticked = {copy.game.deal for _, copy in copies if copy.is_daily}
    for identity, family in families.items():
        _settle(family, identity, old)
        for game in family:
            game.kept = game.kept._replace(day_begun=_day_begun(game, identity, ticked, old))
    games = [game for family in families.values() for game in family]
    tournaments = link_rounds(games, old)
    documents = dict(_questions(copies))
    linked = {game.kept.tournament for game in games}
    for shelf in (PLAYERS_SHELF, VISITORS_SHELF, VISIT_SHELF):
        on_shelf = [game.kept for game in games if game.shelf == shelf]
        wanted = {game.tournament for game in on_shelf}
        # Merging leaves a game as an import would, so that a second import finds nothing new.
        kept = [merged([game])[0] for game in on_shelf if _is_a_game(game)]
        if shelf == PLAYERS_SHELF:
            wanted |= tournaments.keys() - linked
        page = LibraryPage(
            sorted(kept, key=lambda game: game.moment),
            [each for identity, each in tournaments.items() if identity in wanted],
            _seen_deals(old, families) if shelf == PLAYERS_SHELF else (),
        )
        for document in map(page_document, page.in_pieces()):
            documents[page_key(shelf, document)] = document
    return documents


def _is_a_game(game: KeptGame) -> bool:
    """Tell whether it was played. A round with no move was, unless it waited for its player."""
    is_listed = game.tournament and (game.over or game.setup.mode.has_events)
    return bool(game.has_a_move or game.saves or is_listed)


def _identity_of(copy: OldCopy, logged: set[str]) -> str:
    """Return a copy's identity, ignoring the one that the logbook gave to a second ending."""
    identity = copy.game.identity or digest(repr(copy.game))
    if copy.match and copy.game.over:
        squares = bytes(map(square_index, copy.match.game.moves))
        if (second := hashlib.sha256(identity.encode() + squares).hexdigest()[:16]) in logged:
            return second
    return identity


def _copies_at(key: str, old: Mapping[str, Any]) -> list[OldCopy]:
    shelf, copy = shelf_of(key), old[key]
    if shelf == "rounds" and (
        its := old.get(f"tournaments/{key.rpartition('/')[0].removeprefix('rounds/')}")
    ):
        # Version 1 renamed an imported tournament, and not the records of its rounds.
        copy = copy._replace(setup=copy.setup._replace(tournament=its[0].tournament))
    return list(copy.copies) if shelf == "logbook" else [copy]


def _copies_in(old: Mapping[str, Any]) -> list[tuple[str, OldCopy]]:
    """List every copy with its shelf: finished ones first, in order, and then the longest."""
    copies = [
        (shelf, copy)
        for key in sorted(old)
        if (shelf := shelf_of(key)) in _ORDER
        for copy in _copies_at(key, old)
    ]

    def place(found: tuple[str, OldCopy]) -> tuple[int, ...]:
        shelf, game = found[0], found[1].game
        is_only_a_seat = shelf in _ENTRIES and not game.over  # its moves are in another copy
        order = game.moment if game.over else -len(game.events)
        return is_only_a_seat, _ORDER.index(shelf), not game.over, order

    return sorted(copies, key=place)


def _take_in(family: list[OldGame], identity: str, shelf: str, copy: OldCopy) -> None:
    kept = copy.game
    # An undo after the end left a game in progress, which is a game of its own now.
    has_gone_back = shelf in ("games", "kiosk") and Mark.ASSISTED in copy.marks
    is_seat = shelf in _ENTRIES and not kept.over
    game = next((each for each in family if each.kept.events == kept.events), None)
    on_its_way = (
        each
        for each in family
        if each.kept.passed_through(kept.events) and not (has_gone_back and each.kept.over)
    )
    game = game or next(on_its_way, None) or (family[0] if is_seat and family else None)
    if game is None:
        own = digest(identity + kept.events) if family else identity
        game = OldGame(kept._replace(identity=own), copy.setup)
        family.append(game)
    game.take_in(shelf, copy)
    if shelf == "saves":
        save = Save(copy.name or kept.title, kept.events, kept.moment, kept.day)
        game.kept = game.kept._replace(saves=tuple(dict.fromkeys((*game.kept.saves, save))))
    elif shelf in _ENTRIES and copy.name != game.kept.name:
        signature = max(game.kept.signature, Signature(copy.revision, copy.name))
        game.kept = game.kept._replace(signature=signature)


def _settle(family: list[OldGame], identity: str, old: Mapping[str, Any]) -> None:
    """Give each game of one identity the marks that were stored apart from it."""
    stem, shared = key_for(identity), Mark.NONE
    for name in ("assisted", "peeked", "practice", "removed"):
        shared |= old.get(f"marks/{stem}-{name}", Mark.NONE)
    for game in family:
        kept, marks = game.kept, game.marks | shared
        furthest = old.get(f"progress/{stem}", "")
        was_left_behind = len(furthest) > len(kept.events) and not kept.over
        is_second = game is not family[0] or (was_left_behind and Mark.ASSISTED not in marks)
        game.is_a_side_branch = is_second and not game.has_an_entry
        is_practice = Mark.PRACTICE in marks or game.is_a_side_branch
        paid = paid_for(marks)
        game.kept = kept._replace(
            origin=Origin.REPEAT if is_practice else Origin.FIRST,
            events=paid + kept.events,
            results=tuple(it._replace(score=0) for it in kept.results)
            if Mark.PEEKED in marks
            else kept.results,
            saves=tuple(save._replace(events=paid + save.events) for save in kept.saves),
            hidden=Mark.REMOVED in marks,
        )


def _day_begun(
    game: OldGame, identity: str, ticked: set[int | bytes], old: Mapping[str, Any]
) -> str:
    """Find the day that a game began, so that a day's first try stays that day's result."""
    kept = game.kept
    if kept.over and kept.deal in ticked and not game.is_daily:
        return ""
    is_the_try = game.is_daily or old.get(f"firsts/daily-{kept.deal!r}") == identity
    day = day_of_deal(kept.deal_number) if is_the_try else None
    return day.isoformat() if day else kept.day_begun


def _seen_deals(old: Mapping[str, Any], families: Mapping[str, object]) -> list[str]:
    """Find the pouches that were peeked into, and the daily deals whose game was deleted."""
    seen = set()
    for key, value in old.items():
        if peeked := re.match(r"marks/pouch-([0-9a-f]{16})-", key):
            seen.add(peeked[1])
        elif (daily := re.fullmatch(r"firsts/daily-([0-9]{1,9})", key)) and value not in families:
            seen.add(Deal.numbered(int(daily[1])).digest)
    return sorted(seen)


def _questions(copies: list[tuple[str, OldCopy]]) -> list[tuple[str, Record]]:
    """Find version 1's questions, which waited in their games and had no asker."""
    return [
        waiting_document(WaitingQuestion(match.question))
        for _, copy in copies
        if (match := copy.match) and match.question is not None and match.asker is None
        if not match.game.over
    ]
