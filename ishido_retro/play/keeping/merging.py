"""Merges the copies of one game. The result is the same in any order, and if it is done twice."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ishido_retro.play.keeping.events import split, without_help
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save


def merged_games(games: Sequence[KeptGame]) -> list[KeptGame]:
    """Merge the copies of each game that has several."""
    counts = Counter([game.identity for game in games])
    if len(counts) == len(games):
        return list(games)
    alone, copies = [], dict[str, list[KeptGame]]()
    for game in games:
        if counts[game.identity] == 1:
            alone.append(game)
        else:
            copies.setdefault(game.identity, []).append(game)
    return alone + [game for its in copies.values() for game in merged(its)]


def merged(copies: Sequence[KeptGame]) -> list[KeptGame]:
    """Keep a copy for each way that the game went, the greatest first and the others unranked."""
    ends = {
        copy.path
        for copy in copies
        if not any(
            other.passed_through(copy.events) and other.path != copy.path for other in copies
        )
    }
    ways = [_joined([copy for copy in copies if copy.path == end]) for end in ends]
    greatest, *lesser = sorted(ways, key=_greatness, reverse=True)
    signature = max(copy.signature for copy in copies)
    hidden = any(copy.hidden for copy in copies)
    saves, games = _latest_saves(save for copy in copies for save in copy.saves), []
    for game in (greatest, *(each._replace(origin=Origin.COPY) for each in lesser)):
        its_saves = tuple(save for save in saves if game.passed_through(save.events))
        saves = [save for save in saves if save not in its_saves]
        games.append(game._replace(signature=signature, hidden=hidden, saves=its_saves))
    return games


def _greatness(game: KeptGame) -> tuple[bool, bool, int, str]:
    """Order copies. One that is already the lesser stays so, however far it is played."""
    return game.is_first_copy, game.over, len(split(game.path)), game.path


def _joined(copies: Sequence[KeptGame]) -> KeptGame:
    """Make one of copies at the same position. It has paid all that any of them paid."""
    latest = max(copies, key=lambda copy: (copy.moment, copy.day, copy.day_begun, copy.machine))
    most_helped = max(copies, key=lambda copy: (copy.is_void, len(copy.events), copy.events))
    clocks = [copy.clock_ms for copy in copies if copy.clock_ms is not None]
    return latest._replace(
        events=most_helped.events,
        results=most_helped.results,
        origin=max(copy.origin for copy in copies),
        clock_ms=min(clocks, default=None),
    )


def _latest_saves(saves: Iterable[Save]) -> list[Save]:
    """Drop each save that has a namesake further on in the same line of play."""
    kept: list[Save] = []
    for save in sorted(
        saves, key=lambda each: (len(without_help(each.events)), each), reverse=True
    ):
        path = without_help(save.events)
        namesakes = (other for other in kept if other.name == save.name)
        if not any(without_help(other.events).startswith(path) for other in namesakes):
            kept.append(save)
    return kept
