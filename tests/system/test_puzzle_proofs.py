"""Plays every line of every puzzle by the plain rules, and holds the tool to its data."""

from functools import cache
from itertools import combinations
from random import Random
from statistics import median

import pytest

from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import (
    CHAPTERS,
    IN_A_LESSON,
    all_puzzles,
    puzzle_named,
    puzzle_record,
    puzzles_in,
)
from ishido_retro.play.puzzles.data import ROWS
from ishido_retro.play.text.notation import SQUARE_NAMES
from tests.plain_puzzles import every_line, position_of, wins
from tools import plain_rules as rules
from tools.puzzles.__main__ import row_of
from tools.puzzles.basics import basics_in_deal
from tools.puzzles.choosing import puzzles_in_deal

each_puzzle = pytest.mark.parametrize("puzzle", all_puzzles(), ids=lambda puzzle: puzzle.id)
BASICS = puzzles_in(CHAPTERS[0])
LATER = all_puzzles()[len(BASICS) :]


@cache
def searched(puzzle):
    """Return the solutions, the number of lines, and the most 4-ways in any of them."""
    record = puzzle_record(puzzle)
    lines = list(every_line(*position_of(record)))
    most = max(len(line.sites) for line in lines)
    return [line for line in lines if wins(record, line)], len(lines), most


@each_puzzle
def test_no_line_beats_the_goal_and_the_grade_is_true(puzzle):
    solutions, line_count, most_four_ways = searched(puzzle)
    assert most_four_ways == puzzle.goal
    assert (len(solutions), line_count) == (puzzle.winning_lines, puzzle.lines)


@each_puzzle
def test_most_neighbours_solves_none_after_the_second_chapter(puzzle):
    if puzzle.chapter not in CHAPTERS[:2]:
        assert not any(line.is_greedy for line in searched(puzzle)[0])


def test_random_play_seldom_solves_the_median_puzzle():
    chances = [sum(line.chance for line in searched(puzzle)[0]) for puzzle in all_puzzles()]
    assert median(chances) <= 0.05


def ideas_in(board, stones, line):
    placed = dict(zip(line.squares, stones, strict=True))
    names = {square: square for square in placed}
    built = {site: set(rules.neighbours(names, site)) for site in line.sites}
    sides = [side for each in built.values() for side in each]
    counts = [len(each) for each in built.values()]
    opened = [square for square in placed if not rules.is_legal(board, square, placed[square])]
    return {
        "first": counts == [0],
        "close": counts == [1],
        "build": counts == [2],
        "corner": any(built.get(site) for site in ("b2", "k2", "b7", "k7")),
        "twin": any(placed[site] in rules.neighbours(board | placed, site) for site in built),
        "step": any(not rules.neighbours(board, side) for side in sides),
        "pair": len(built) == 2 and bool(sides),
        "share": any(one & other for one, other in combinations(built.values(), 2)),
        "rescue": not built and any(not rules.legal_squares(board, stone) for stone in stones),
        "chain": not built and len(opened) > 1,
    }


@pytest.mark.parametrize("puzzle", BASICS, ids=lambda puzzle: puzzle.id)
def test_every_solution_of_a_basic_puzzle_uses_its_lesson_and_nothing_else(puzzle):
    lessons = [(["first"], 0), (["first"], 1), (["first", "twin"], 0), (["close"], 1)]
    ideas, turn = lessons[(puzzle.number - 1) // IN_A_LESSON]
    position = position_of(puzzle_record(puzzle))
    for line in searched(puzzle)[0]:
        assert [name for name, is_used in ideas_in(*position, line).items() if is_used] == ideas
        assert line.sites == (line.squares[turn],)


@pytest.mark.parametrize("puzzle", LATER, ids=lambda puzzle: puzzle.id)
def test_every_solution_turns_on_the_chapters_idea_and_on_no_later_one(puzzle):
    position = position_of(puzzle_record(puzzle))
    for line in searched(puzzle)[0]:
        used = [name for name, is_used in ideas_in(*position, line).items() if is_used]
        assert used[-1] == puzzle.chapter.name


def tried(puzzle, squares):
    attempt = Attempt(puzzle)
    for square in squares:
        attempt.place(square)
    return attempt


@each_puzzle
def test_a_failure_names_just_what_it_lacks_of_a_solution_that_was_still_open(puzzle):
    record = puzzle_record(puzzle)
    losers = [line for line in every_line(*position_of(record)) if not wins(record, line)]
    random, kinds = Random(0), {(line.sites, len(line.squares)): line for line in losers}
    for line in [*random.sample(losers, min(10, len(losers))), *kinds.values()]:
        slip = tried(puzzle, line.squares).slip()
        before = line.squares[: slip.turn - 1]
        still_open = [each for each in searched(puzzle)[0] if each.squares[: len(before)] == before]
        lacking = [{*each.sites} - {*line.sites} for each in still_open]
        assert set(slip.missed) in lacking and len(slip.missed) == min(map(len, lacking))
        assert len(slip.missed) >= puzzle.goal - len(line.sites)


def test_of_two_four_ways_that_would_do_a_failure_names_the_one_that_it_came_nearer():
    puzzle, named = puzzle_named("step-2"), set()
    solutions = searched(puzzle)[0]
    for line in every_line(*position_of(puzzle_record(puzzle))):
        if all(line.squares[0] != each.squares[0] for each in solutions):
            shared = {each: len({*each.squares} & {*line.squares}) for each in solutions}
            nearest = {each.sites for each in solutions if shared[each] == max(shared.values())}
            missed = tried(puzzle, line.squares).slip().missed
            assert missed in nearest
            named.add(missed)
    assert named == {("c7",), ("f5",)}


@each_puzzle
def test_a_first_hint_lights_all_that_a_solution_needs_and_leaves_a_choice(puzzle):
    solutions = [line.squares for line in searched(puzzle)[0]]
    for solution in (puzzle.solution, solutions[-1]):
        board, stones = position_of(puzzle_record(puzzle))
        for turn, stone in enumerate(stones):
            attempt = tried(puzzle, solution[:turn])
            lit, way_on = {SQUARE_NAMES[at] for at in attempt.focus()}, attempt.way_on()
            names = {square: square for square in board}
            assert solution[:turn] + way_on in solutions
            assert all({square, *rules.neighbours(names, square)} <= lit for square in way_on)
            legal = set(rules.legal_squares(board, stone))
            wrong = legal - {each[turn] for each in solutions if each[:turn] == solution[:turn]}
            assert len(legal & lit) >= min(3, len(legal)) and (wrong & lit or not wrong)
            assert len(lit) <= len(rules.SQUARES) * 3 // 4
            board[solution[turn]] = stone


def test_the_tool_finds_each_basic_puzzle_in_its_deal_again():
    for puzzle, row in zip(BASICS, ROWS["basics"], strict=True):
        assert row in [row_of(proof) for _, proof in basics_in_deal(puzzle.deal)]


@pytest.mark.parametrize("chapter", CHAPTERS[1:], ids=lambda chapter: chapter.name)
def test_the_tool_finds_each_puzzle_in_its_deal_again(chapter):
    for puzzle, row in zip(puzzles_in(chapter), ROWS[chapter.name], strict=True):
        assert row in [row_of(proof) for _, proof in puzzles_in_deal(puzzle.deal, [chapter.name])]
