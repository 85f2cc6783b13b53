"""What happens in a game, written in order as one short text.

A placed stone is its square's letter. Any other event is two letters, of which the first is "~".
"""

import re
from enum import StrEnum

from ishido_retro.play.errors import RecordError, quoted
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.play.rules.game import Game
from ishido_retro.play.text.notation import SQUARE_NAMES


class Happening(StrEnum):
    """Each event but the placing of a stone."""

    UNDO = "~u"
    REDO = "~r"
    HELP = "~h"  # paid help other than an undo or a peek
    PEEK = "~k"
    PASS = "~p"  # a turn's clock ran out, and the stone went to the other player
    TIME_UP = "~t"
    FIRST_RESIGNS = "~0"
    SECOND_RESIGNS = "~1"


RESIGNS = (Happening.FIRST_RESIGNS, Happening.SECOND_RESIGNS)  # by seat

_OPENING_SQUARES = Game(0).board.stones
_OPEN_SQUARES = (SQUARE_NAMES[at] for at in range(SQUARES) if at not in _OPENING_SQUARES)
_LETTERS = (chr(code) for code in range(ord("#"), ord("~")) if chr(code) != "\\")  # safe in JSON
PLACING = dict(zip(_OPEN_SQUARES, _LETTERS, strict=True))
_SQUARE_BY_LETTER = {letter: square for square, letter in PLACING.items()}


def split(events: str) -> list[str]:
    return re.findall("~?.", events)


def has_a_move(events: str) -> bool:
    return len(events) > 2 * events.count("~")


def without_help(events: str) -> str:
    """Leave the events that change the position. They tell how far a game went, and which way."""
    return events.replace(Happening.HELP, "").replace(Happening.PEEK, "")


def apply(match: Match, event: str) -> None:
    """Make one event happen. Raises if it cannot."""
    if event in _SQUARE_BY_LETTER:
        match.place(_SQUARE_BY_LETTER[event])
    elif event == Happening.UNDO:
        match.undo()
    elif event == Happening.REDO:
        match.redo()
    elif event == Happening.HELP:
        match.marks |= Mark.ASSISTED
    elif event == Happening.PEEK:
        match.marks |= Mark.PEEKED
    elif event == Happening.PASS:
        match.pass_turn()
    elif event == Happening.TIME_UP:
        match.stop(Stop.OUT_OF_TIME)
    elif event in RESIGNS:
        match.resign(RESIGNS.index(event))
    else:
        raise RecordError(f"{quoted(event)} is nothing that happens in a game")


def events_leading_to(match: Match) -> str:
    """Write the shortest events that give a match's position and marks."""
    events, turn = [], 0
    for square, seat in zip(match.game.moves, match.turns, strict=True):
        events += [Happening.PASS * (seat != turn), PLACING[square]]
        turn = 1 - seat if match.mode.alternates else 0
    events.append(Happening.PASS * (match.turn != turn and not match.game.over))
    events.append(Happening.HELP * (Mark.ASSISTED in match.marks))
    events.append(Happening.PEEK * (Mark.PEEKED in match.marks))
    if match.stopped is Stop.RESIGNED:
        events.append(RESIGNS[match.resigner if match.mode.scores_apart else 0])
    elif match.stopped:
        events.append(Happening.TIME_UP)
    return "".join(events)
