"""`ishido puzzles`: every puzzle, to read or as records."""

import json
import textwrap
from argparse import Namespace

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.play.puzzles.book import CHAPTERS, Puzzle, all_puzzles, puzzle_record, puzzles_in
from ishido_retro.play.text.numbers import counted


def run(options: Namespace) -> None:
    if options.json:
        for puzzle in all_puzzles():
            print(json.dumps(puzzle_record(puzzle)))
        return
    with flow_of(options) as flow:
        solved = flow.puzzles.solved()
    for chapter in CHAPTERS:
        print(textwrap.fill(f"{chapter.title}: {chapter.idea}", 80, break_on_hyphens=False))
        for puzzle in puzzles_in(chapter):
            print(_line(puzzle, puzzle in solved))
        print()
    print(f"{len(solved)} of {len(all_puzzles())} solved. Open one with: ishido --puzzle ID")


def _line(puzzle: Puzzle, is_solved: bool) -> str:
    goal = counted(puzzle.goal, "4-way") if puzzle.goal else "rescue"
    odds, tick = f"1 way in {puzzle.grade} solves it", "solved" if is_solved else ""
    facts = f"{puzzle.stone_count} stones  {goal:<10}{puzzle.difficulty:<11}{odds:<26}"
    return f"  {puzzle.id:<11}{facts}{tick}".rstrip()
