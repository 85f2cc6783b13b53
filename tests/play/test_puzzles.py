"""The puzzles' data, and a try at one. tests/system/test_puzzle_proofs.py plays every line."""

import hashlib
import json
from fractions import Fraction
from itertools import groupby
from random import Random

import pytest

from ishido_retro.play.errors import IllegalMoveError, IshidoError
from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import (
    CHAPTERS,
    all_puzzles,
    puzzle_named,
    puzzle_record,
    puzzles_in,
)
from tests.plain_puzzles import every_line, position_of, wins
from tools import plain_rules as rules

# A published id never changes its meaning. New puzzles go in new chapters, with a line here.
PINNED = {
    "basics": "3ab568ccea0c37ca",
    "first": "af02257c680311b3",
    "close": "253486957203aced",
    "build": "fdcf42eb41febf2c",
    "corner": "850194020b2109e5",
    "twin": "42d19c3852414fbd",
    "step": "c4835d5d9e3cd44a",
    "pair": "207b2d67063f1934",
    "share": "1744aac172128940",
    "rescue": "a991c3dc9c7ef8ef",
    "chain": "daee14fb0d9bb0b0",
}
SHORT = [puzzle for puzzle in all_puzzles() if puzzle.lines < 400]


def digest(chapter):
    records = (puzzle_record(puzzle) | {"solution": None} for puzzle in puzzles_in(chapter))
    return hashlib.sha256(json.dumps(list(records)).encode()).hexdigest()[:16]


def test_an_id_means_the_same_puzzle_in_every_release():
    assert {chapter.name: digest(chapter) for chapter in CHAPTERS} == PINNED


def test_there_are_a_hundred_from_as_many_deals_and_each_chapter_gets_harder():
    assert len({puzzle.deal for puzzle in all_puzzles()}) == len(all_puzzles()) >= 100
    for chapter in CHAPTERS:
        shares = [Fraction(each.winning_lines, each.lines) for each in puzzles_in(chapter)]
        assert shares == sorted(shares, reverse=True)


def test_the_word_for_a_difficulty_changes_only_as_the_grade_rises():
    by_grade = sorted(all_puzzles(), key=lambda puzzle: puzzle.grade)
    runs = [word for word, _ in groupby(puzzle.difficulty for puzzle in by_grade)]
    assert len(runs) == len(set(runs)) == 4


def test_every_solution_reaches_its_goal_by_the_plain_rules():
    for record in map(puzzle_record, all_puzzles()):
        (board, stones), four_ways = position_of(record), 0
        assert 2 <= len(stones) == record["stones"] <= 8
        for square, stone in zip(record["solution"], stones, strict=True):
            assert rules.is_legal(board, square, stone), record["id"]
            four_ways += len(rules.neighbours(board, square)) == 4
            board[square] = stone
        assert four_ways == record["goal"], record["id"]


def test_the_first_chapter_is_gentle():
    for puzzle in puzzles_in(CHAPTERS[0]):
        board, stones = position_of(puzzle_record(puzzle))
        assert len(board) + len(stones) <= 20 and puzzle.grade <= 40
    assert len(position_of(puzzle_record(all_puzzles()[0]))[0]) <= 16  # as the tutorial ends


def test_an_id_may_be_in_any_case_and_a_bad_one_is_named():
    assert puzzle_named(" Corner-3 ").id == "corner-3"
    with pytest.raises(IshidoError, match=r"corner-1 to corner-12"):
        puzzle_named("corner-13")
    with pytest.raises(IshidoError, match='"" is not a puzzle'):
        puzzle_named("")


@pytest.mark.sweep
@pytest.mark.parametrize("puzzle", SHORT[::3], ids=lambda puzzle: puzzle.id)
def test_verdicts_hints_and_slips_agree_with_the_plain_rules(puzzle):
    record = puzzle_record(puzzle)
    lines = list(every_line(*position_of(record)))
    winners = [line.squares for line in lines if wins(record, line)]
    alive = {squares[:length] for squares in winners for length in range(len(squares) + 1)}
    for squares in [winners[-1], *(line.squares for line in Random(0).choices(lines, k=8))]:
        attempt = Attempt(puzzle)
        for square in squares:
            assert not attempt.is_over
            attempt.place(square)
            way_on = attempt.way_on()
            assert (way_on is not None) == (attempt.played in alive)
            assert way_on is None or attempt.played + way_on in winners
        assert attempt.is_over and attempt.is_solved == (squares in winners)
        assert bool(attempt.stranded) == (len(squares) < puzzle.stone_count)
        lost = [turn for turn in range(1, len(squares) + 1) if squares[:turn] not in alive]
        slip = attempt.slip()
        assert (slip and slip.turn) == (lost[0] if lost else None)


def test_a_try_shows_only_its_own_stones_and_cannot_go_back_before_them():
    puzzle = puzzle_named("build-1")
    attempt = Attempt(puzzle)
    board = attempt.match.game.board
    assert (board.last_square, len(board.pouch_order)) == (None, puzzle.stone_count - 1)
    for square in puzzle.solution:
        attempt.place(square)
    assert (board.held, board.pouch_order) == (None, b"")
    with pytest.raises(IllegalMoveError):
        attempt.place(attempt.match.game.legal_squares()[0])
    attempt.go_back_to(-1)
    assert tuple(attempt.match.game.moves) == puzzle.moves
