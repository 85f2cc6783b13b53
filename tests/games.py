"""Games for tests to start from."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

from ishido_retro.play import Deal, Game
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.text.notation import STONE_NAMES

ROOT = Path(__file__).resolve().parents[1]
OPENING = ("E5", "D3", "C4", "F6", "A1", "B2")
# Stone and square by turns. The first ends on two 4-ways, and the second on one made by a twin.
TWO_FOUR_WAYS = "D1 f3 A4 e4 B5 h5 C2 g6 E1 g3 B6 h4 A5 e5 D2 f6 B1 g4 A2 f5"
TWIN_FOUR_WAY = "E6 k8 D6 j8 F2 l7 F1 l6 F3 k6 C6 j7 F6 k7"


def rigged(*first):
    rest = Counter(STONE_NAMES * 2) - Counter((*OPENING, *first))
    return Deal.of(OPENING, [*first, *rest.elements()])


def scripted(script, setup=None, short_by=0):
    words = script.split()
    match = Match(setup or Setup(), rigged(*words[::2]), "scripted")
    for square in words[1::2][: len(words) // 2 - short_by]:
        match.place(square)
    return match


_numbered = cache(Deal.numbered)


@cache
def _first_legal_squares(deal):
    game = Game(deal)
    while not game.over:
        game.place(game.legal_squares()[0])
    return game.moves


def played(deal, moves=66, setup=None):
    """A game of first legal squares."""
    match = Match(setup or Setup(), _numbered(deal), f"deal {deal}")
    for square in _first_legal_squares(deal)[:moves]:
        match.place(square)
    return match


def wandered(deal, moves):
    """A game of random legal squares, stopped short of its end."""
    game, random = Game(deal), Random(deal)
    while not game.over and len(game.moves) < moves:
        game.place(random.choice(game.legal_squares()))
    if game.over:
        game.undo()
    return game


@cache
def emptying_moves():
    """Moves that make 4-ways and empty deal 0's pouch."""
    game = Game(0)
    while not game.over:
        game.place(Advice(game).finish())
    assert game.left == 0 and game.four_ways > 1
    return game.moves
