"""`ishido review`: the master's opinion of each move, and what each level makes of the deal."""

import json
from argparse import Namespace
from collections.abc import Iterator

from ishido_retro.cli.replay import result_line
from ishido_retro.play.coach.computer import best_move
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.conversion import from_record
from ishido_retro.play.rules.game import Game
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.numbers import counted
from ishido_retro.storage.record_files import read_records


def _moves(game: Game) -> list[Record]:
    review = Review(game)
    while not review.judged:
        review.step()
    moves = zip(game.deal.pouch, game.moves, review.verdicts, review.prospects[1:], strict=False)
    return [
        {
            "stone": stone,
            "square": square,
            "cost": round(cost, 3),
            "risk": round(risk, 3),
            "prospects": round(prospects, 3),
            "better": better.square if round(cost, 3) or risk else None,
            "reason": better.reason if round(cost, 3) or risk else None,
        }
        for stone, square, (cost, risk, better), prospects in moves
    ]


def _levels(game: Game) -> Iterator[tuple[str, Record]]:
    for level in LEVEL_BY_NAME:
        own = Game(game.deal, game.scoring)
        while not own.over:
            own.place(best_move(own, level))
        yield level, {"four_ways": own.four_ways, "left": own.left, "score": own.score}


def _print_json(match: Match) -> None:
    """Print one line of JSON, and send its verdicts ahead while the computer plays."""
    print(f'{{"moves": {json.dumps(_moves(match.game))}, ', end="", flush=True)
    print(f'"levels": {json.dumps(dict(_levels(match.game)))}}}', flush=True)


def _print_text(match: Match) -> None:
    moves = _moves(match.game)
    print(result_line(match))
    if match.mode.alternates:
        print("Both players' moves are judged as if in Solitaire.")
    print("move stone square  cost  risk prospects  better")
    for number, move in enumerate(moves, 1):
        better = f"{move['better']} {move['reason']}" if move["better"] else ""
        figures = f"{move['cost']:5.2f} {move['risk']:5.0%} {move['prospects']:9.1f}"
        line = f"{number:4} {move['stone']:5} {move['square']:6} {figures}  {better}"
        print(line.rstrip())
    print(f"The moves cost {sum(move['cost'] for move in moves):.2f} four-ways in all.", flush=True)
    for level, result in _levels(match.game):
        four_ways = counted(result["four_ways"], "four-way")
        print(f"{level}: score {result['score']}, {four_ways}, {result['left']} left", flush=True)
    print()


def run(options: Namespace) -> None:
    for path in options.files:
        for match in read_records(path, from_record):
            (_print_json if options.json else _print_text)(match)
