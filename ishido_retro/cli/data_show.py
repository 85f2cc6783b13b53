"""`ishido data show`: what a player has stored, as text or as one JSON object."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ishido_retro.cli.shared import remark
from ishido_retro.flow.flow import Flow
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.kept_game import KeptGame, Save
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.puzzles.book import all_puzzles
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.names import printable
from ishido_retro.play.text.numbers import counted


class _Standings(NamedTuple):
    table: Table
    tournament: str
    entries: list[KeptGame]


def show(flow: Flow, options: Namespace) -> None:
    if options.json:
        print(json.dumps(everything(flow)))
    else:
        print("\n".join(map(printable, _lines(flow))))


def _tables(flow: Flow) -> Iterator[_Standings]:
    """List each table that has an entry, and then each tournament."""
    for scoring in SCORING_BY_NAME.values():
        for table in (Table(scoring), Table(scoring, cooperative=True)):
            if entries := flow.tables.best(table):
                yield _Standings(table, "", entries)
    for each in flow.tournaments.listing():
        yield _Standings(Table.of(each.setup), each.name, flow.tournaments.standings(each))


def _days(flow: Flow) -> list[str]:
    return sorted(day.isoformat() for day in flow.daily_deals.results())


def _solved(flow: Flow) -> list[str]:
    solved = flow.puzzles.solved()
    return [puzzle.id for puzzle in all_puzzles() if puzzle in solved]


def everything(flow: Flow) -> Record:
    return {
        "games": list(_records((game, None) for game in flow.games.every_game())),
        "saves": list(_records(flow.games.saves())),
        "tables": [
            {
                "scoring": table.scoring.name,
                "cooperative": table.cooperative,
                "tournament": tournament,
                "entries": [{"name": game.name} | game.result._asdict() for game in entries],
            }
            for table, tournament, entries in _tables(flow)
        ],
        "daily": _days(flow),
        "puzzles": _solved(flow),
        "journal": [
            {"question": answer.question, "day": day, "hexagram": answer.hexagram.number}
            for day, answer in flow.oracle.answers().values()
        ],
    }


def _records(games: Iterable[tuple[KeptGame, Save | None]]) -> Iterator[Record]:
    for game, save in games:
        try:
            if save:
                yield to_record(game.at(save).replayed()) | {"name": save.name, "day": save.day}
            else:
                yield to_record(game.replayed()) | _outcome(game)
        except IshidoError as error:
            remark(f"Left out {game.title} of {game.day}, which is damaged: {error}.")


def _outcome(game: KeptGame) -> Record:
    scores = [result.score for result in game.results]
    score = {"scores": scores} if game.setup.mode.scores_apart else {"score": scores[0]}
    return {"day": game.day, "over": game.over, "ranked": game.is_ranked} | score


def _lines(flow: Flow) -> Iterator[str]:
    games, saves = flow.games.every_game(), flow.games.saves()
    yield f"{counted(len(games), 'game')}, {sum(not game.over for game in games)} unfinished"
    for game in reversed(games):
        state = "finished" if game.over else "unfinished"
        rank = f"unranked: {game.why_unranked}" if game.why_unranked else "ranked"
        facts = game.title, game.setup.mode.title, _figures(game), state, rank
        yield f"  {game.day:10}  {', '.join(facts)}"
    yield counted(len(saves), "save")
    yield from (f'  {save.day:10}  "{save.name}", of {game.title}' for game, save in saves if save)
    for table, tournament, entries in _tables(flow):
        kind = "Cooperative high scores" if table.cooperative else "High scores"
        yield f"{tournament or kind} ({table.scoring.title})"
        for place, game in enumerate(entries, 1):
            state = ", playing" * (not game.over) + ", unranked" * (not game.is_ranked)
            yield f"  {place:2}. {game.name or 'Player'}: {_figures(game)}{state}"
    days = _days(flow)
    yield f"{counted(len(days), 'daily deal')} finished; streak {flow.daily_deals.streak()}"
    yield f"{len(_solved(flow))} of {len(all_puzzles())} puzzles solved"
    answers = flow.oracle.answers().values()
    yield f"{counted(len(answers), 'answer')} in the journal"
    yield from (f"  {day:10}  {answer.question or 'Unspoken question'}" for day, answer in answers)


def _figures(game: KeptGame) -> str:
    score = " to ".join(str(result.score) for result in game.results)
    four_ways = " to ".join(str(result.four_ways) for result in game.results)
    return f"score {score}, 4-ways {four_ways}, {game.result.left} left"
