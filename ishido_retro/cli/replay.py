"""`ishido replay`: play records through, one at a time."""

import json
from argparse import Namespace

from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.conversion import from_record
from ishido_retro.storage.record_files import read_records


def result_line(match: Match) -> str:
    game = match.game
    score = f"score {match.result.score}"
    if match.is_void:
        score += " (void)"
    elif match.mode.scores_apart:
        score += f" ({game.score_of(0)} to {game.score_of(1)})"
    parts = [game.deal.title, game.scoring, score]
    parts += [f"{game.four_ways} four-way{'s' * (game.four_ways != 1)}", f"{game.left} left"]
    return ", ".join([*parts, "game over" if game.over else f"{game.stone} to play"])


def run(options: Namespace) -> None:
    def replayed(record: object) -> str:
        counts: list[int] = []
        match = from_record(
            record, options.scoring, lambda at: counts.append(at.game.board.legal_count)
        )
        game = match.game
        if not options.json:
            return f"{game}\n{result_line(match)}\n"
        result = {
            "four_ways": game.four_ways,
            "left": game.left,
            "over": game.over,
            "score": match.result.score,
            "legal_counts": counts,
        }
        if match.mode.scores_apart and not match.is_void:
            result["scores"] = [game.score_of(0), game.score_of(1)]
        return json.dumps(result)

    for path in options.files:
        for report in read_records(path, replayed):
            print(report, flush=path == "-")
