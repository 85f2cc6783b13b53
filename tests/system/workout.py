"""Puts the engine through its paces, in CPython and in MicroPython with the heap locked."""

from array import array

from ishido_retro.engine.computer import weights
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.engine.game import GameState

GAMES = (
    (0, weights.ALONE[2]),
    (999_999_999, weights.ALONE[1]),
    (1990, weights.ALONE[1]),
    (65_536, weights.ALONE[0]),
    (1, weights.PARTNER[0]),
    (2, weights.PARTNER[1]),
    (3, weights.PARTNER[2]),
    (4, weights.RIVAL[1]),
    (5, weights.MASTER_RIVAL[0]),
    (6, weights.MASTER_RIVAL[3]),
    (7, weights.MASTER_RIVAL_ANCIENT[0]),
)
state, player = GameState(), Player()
log = array("h", [0] * 4000)  # its first word is the number of words that follow


def note(word):
    log[0] += 1
    log[log[0]] = word


def note_scores():
    for tally in state.tallies:
        note(tally.four_ways)
        for digit in tally.digits:
            note(digit)


def work():
    for index in range(len(GAMES)):
        state.deal(GAMES[index][0], (index + 2) % 4)
        while not state.over:
            player.begin(state, GAMES[index][1])
            square = THINKING
            while square == THINKING:
                square = player.think()
            note(square)
            note(player.values[square])
            note(state.count_legal())
            note(state.place(square, state.placed % 2 if index > 6 else 0))
        note_scores()
        for _ in range(20):
            state.undo()
        note_scores()


def work_with_a_list():
    note(len([state.placed]))


def work_with_a_float():
    note(int(state.left() / 2))


def work_with_a_wide_integer():
    note((state.left() << 24) % 7)
