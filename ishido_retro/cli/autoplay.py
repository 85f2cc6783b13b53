"""`ishido autoplay`: the computer plays games to their end, on every core."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from functools import partial

from ishido_retro.cli.replay import result_line
from ishido_retro.cli.workers import on_every_core
from ishido_retro.engine.deal import LAST_DEAL
from ishido_retro.play.coach.computer import play_out
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.levels import Level
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Result
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.deals import deal_meant
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.numbers import counted
from ishido_retro.storage.record_files import read_records

Finished = tuple[Record, Result, str]


def _finish(record: Record, level: Level) -> Finished:
    match = from_record(record)
    if not match.game.over:
        if match.has_person:
            match.marks |= Mark.ASSISTED
        play_out(match, level)
    return to_record(match), match.result, result_line(match)


def _records(options: Namespace) -> Iterator[Record]:
    if options.files and (options.games is not None or options.deal is not None):
        raise IshidoError("give files to finish, or --games and --deal, not both")
    for path in options.files:
        yield from read_records(path, lambda record: to_record(from_record(record)))
    if not options.files:
        first = deal_meant(options.deal or 0, date.today())
        deals = range(first, first + (options.games or 1))
        if deals[-1] > LAST_DEAL:
            raise IshidoError(
                f"{len(deals)} games from deal {first} run past the last deal, {LAST_DEAL}"
            )
        yield from ({"deal": deal, "players": [{"kind": options.level.name}]} for deal in deals)


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)


def run(options: Namespace) -> None:
    games = four_ways = emptied = points = 0
    finished = on_every_core(partial(_finish, level=options.level), _records(options))
    try:
        for record, result, line in finished:
            games, four_ways = games + 1, four_ways + result.four_ways
            emptied, points = emptied + (result.left == 0), points + result.score
            _progress("")
            print(json.dumps(record) if options.json else line, flush=True)
            _progress(f"{games} of {options.games} played" if options.games else f"{games} played")
    finally:
        finished.close()
        _progress("")
    summary = (
        f"{options.level.name}: {counted(games, 'game')}, {four_ways / games:.2f} four-ways a game,"
        f" pouch emptied in {emptied / games:.1%}, mean score {points / games:.0f}"
    )
    print(summary, file=sys.stderr if options.json else sys.stdout)
