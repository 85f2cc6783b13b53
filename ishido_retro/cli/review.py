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


def _judged(review: Review, at: int) -> Record:
    _, square, (cost, risk, better), *_ = review.moves[at]
    reason = review.reason_against(at) if round(cost, 3) or risk else None
    count = reason and reason.comparison
    return {
        "stone": review.match.game.deal.pouch[at],
        "square": square,
        "cost": round(cost, 3),
        "risk": round(risk, 3),
        "prospects": round(review.prospects[at + 1], 3),
        "better": reason and better,
        "reason": reason and "is better: " + reason.fault.replace("[", "").replace("]", ""),
        "compared": count and {"what": count.what, "played": count.played, "better": count.better},
    }


def _moves(review: Review) -> list[Record]:
    return [_judged(review, at) for at in range(len(review.moves))]


def _accuracies(review: Review) -> list[int | None]:
    return [review.accuracy(seat) for seat in range(1 + review.match.mode.alternates)]


def _levels(game: Game) -> Iterator[tuple[str, Record]]:
    for level in LEVEL_BY_NAME:
        own = Game(game.deal, game.scoring)
        while not own.over:
            own.place(best_move(own, level))
        yield level, {"four_ways": own.four_ways, "left": own.left, "score": own.score}


def _print_json(match: Match) -> None:
    """Print one line of JSON, and send its verdicts ahead while the computer plays."""
    review = Review(match).finish()
    verdicts = json.dumps({"moves": _moves(review), "accuracy": _accuracies(review)})
    print(verdicts.removesuffix("}"), end=", ", flush=True)
    print(f'"levels": {json.dumps(dict(_levels(match.game)))}}}', flush=True)


def _print_text(match: Match) -> None:
    review = Review(match).finish()
    moves = _moves(review)
    print(result_line(match))
    if match.mode.scores_apart:
        print("Each move is judged for the rival who made it.")
    print("move stone square  cost  risk prospects  better")
    for number, move in enumerate(moves, 1):
        better = f"{move['better']} {move['reason']}" if move["better"] else ""
        figures = f"{move['cost']:5.2f} {move['risk']:5.0%} {move['prospects']:9.1f}"
        line = f"{number:4} {move['stone']:5} {move['square']:6} {figures}  {better}"
        print(line.rstrip())
    if not match.mode.scores_apart:
        print(f"The moves cost {sum(move['cost'] for move in moves):.2f} four-ways in all.")
    rated = ("none" if each is None else f"{each}%" for each in _accuracies(review))
    print(f"Accuracy: {' and '.join(rated)}", flush=True)
    for level, result in _levels(match.game):
        four_ways = counted(result["four_ways"], "four-way")
        print(f"{level}: score {result['score']}, {four_ways}, {result['left']} left", flush=True)
    print()


def run(options: Namespace) -> None:
    for path in options.files:
        for match in read_records(path, from_record):
            (_print_json if options.json else _print_text)(match)
