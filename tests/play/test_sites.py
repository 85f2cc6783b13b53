"""The sites that are shown, and the warning before one is spoilt, against the plain rules."""

from collections import Counter
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.sites import Sites
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from tests.games import scripted
from tools import plain_rules

ONE_SHORT = "D1 f3 E1 g3 B5 h5"  # g4 has three neighbours, and waits for B1


@cache
def beside(square):
    return [at for at in plain_rules.SQUARES if plain_rules.neighbours({at: "A1"}, square)]


def empty_beside(stones, square):
    return [at for at in beside(square) if at not in stones]


@cache
def goes_among(stone, *neighbours):
    return plain_rules.is_legal(dict(zip(beside("f4"), neighbours, strict=False)), "f4", stone)


def is_legal(stones, square, stone):
    """The plain rules, asked only once about each company."""
    neighbours = sorted([stones[at] for at in beside(square) if at in stones])
    return square not in stones and goes_among(stone, *neighbours)


def kin(stone, pouch):
    return [other for other in +pouch if other[0] == stone[0] or other[1] == stone[1]]


def holds(pouch, stones):
    return all(stones.count(stone) <= pouch[stone] for stone in stones)


def can_go(stones, gap, site, filler, pouch, helpers):
    """Now, or after so many more stones are dropped beside the gap, legally or not."""
    if is_legal(stones, gap, filler):
        return True
    ways_in = [at for at in empty_beside(stones, gap) if at != site]
    return any(
        is_legal(stones | dict(zip(squares, added, strict=True)), gap, filler)
        for count in range(1, helpers + 1)
        for squares in permutations(ways_in, count)
        for added in product(kin(filler, pouch), repeat=count)
        if holds(pouch, added)
    )


def finishers(stones, site, pouch, helpers):
    if site in stones:
        return
    gaps = empty_beside(stones, site)
    for stone in kin(plain_rules.neighbours(stones, site)[0], pouch):
        for fillers in product(kin(stone, pouch), repeat=len(gaps)):
            filled, used = dict(zip(gaps, fillers, strict=True)), [stone, *fillers]
            if is_legal(stones | filled, site, stone) and holds(pouch, used):
                spare = pouch - Counter(used)
                if all(can_go(stones, at, site, filled[at], spare, helpers) for at in gaps):
                    yield stone
                    break


def positions(deal):
    """Every other one, of a game that is mostly well played."""
    game, random = Game(deal), Random(deal)
    while not game.over:
        if game.left % 2 == deal % 2:
            yield game, plain_rules.board_of(game.stone_at), Counter(game.to_come())
        is_careless = random.random() < 0.15
        game.place(random.choice(game.legal_squares()) if is_careless else Advice(game).finish())


@pytest.mark.parametrize(
    "deal", [0, *(pytest.param(deal, marks=pytest.mark.sweep) for deal in range(1, 8))]
)
def test_a_warning_is_true_and_another_move_keeps_the_site(deal):
    warnings = 0
    for game, stones, pouch in positions(deal):
        sites, legal = Sites(game), game.legal_squares()
        for square in legal:
            if not (site := sites.spoilt_by(square_index(square))):
                continue
            warnings, name = warnings + 1, SQUARE_NAMES[site.square]
            assert len(plain_rules.neighbours(stones, square)) < 4
            assert not any(finishers(stones | {square: game.stone}, name, pouch, helpers=2))
            makes_it = name in legal and len(plain_rules.neighbours(stones, name)) == 4
            assert makes_it or any(
                any(finishers(stones | {other: game.stone}, name, pouch, helpers=1))
                for other in legal
            )
    assert warnings


@pytest.mark.sweep
@pytest.mark.parametrize("deal", range(2))
def test_the_sites_are_those_that_the_stones_to_come_can_finish(deal):
    for game, stones, pouch in positions(deal):
        shown = {SQUARE_NAMES[at]: awaited for at, awaited in Sites(game).being_built}
        for site in plain_rules.SQUARES:
            gaps, near = empty_beside(stones, site), plain_rules.neighbours(stones, site)
            if len(near) < 2 or len(near) + len(gaps) < 4:
                assert site not in shown
                continue
            awaited = {STONE_NAMES[stone] for stone in shown.get(site, ())}
            assert awaited <= set(finishers(stones, site, pouch + Counter([game.stone]), helpers=1))
            assert awaited >= set(finishers(stones, site, pouch, helpers=0))


def spoilt(script):
    """By the script's last move."""
    site = Sites(scripted(script, short_by=1).game).spoilt_by(square_index(script.split()[-1]))
    return site and (SQUARE_NAMES[site.square], [STONE_NAMES[stone] for stone in site.stones])


def test_a_stranger_in_the_last_gap_spoils_a_site():
    assert spoilt(f"{ONE_SHORT} C5 h4") == ("g4", ["B1"])


@pytest.mark.sweep
def test_a_stone_with_one_square_is_not_warned_of_what_it_spoils():
    unavoidable = 0
    for deal in range(40):
        game, random = Game(deal), Random(deal)
        while not game.over:
            square = random.choice(legal := game.legal_squares())
            if len(legal) == 1 and game.board.neighbour_count(square_index(square)) < 4:
                sites = Sites(game)
                assert sites.spoilt_by(square_index(square)) is None
                unavoidable += square_index(square) in dict(sites.being_built)
            game.place(square)
    assert unavoidable


def test_closing_a_site_or_making_its_four_way_does_not():
    assert spoilt(f"{ONE_SHORT} B6 h4") is None
    assert spoilt(f"{ONE_SHORT} B6 h4 B1 g4") is None


def test_parking_the_last_copy_of_its_stone_does():
    assert spoilt(f"{ONE_SHORT} B1 i5") is None
    assert spoilt(f"{ONE_SHORT} B1 i5 B6 h4 B1 j5") == ("g4", ["B1"])
