"""The high scores: which of two results is the better, and entering one."""

from ishido_retro.engine.game import GameState
from ishido_retro.engine.scoring import ANCIENT, DIGITS
from ishido_retro.engine.widths import Byte, Word
from tools.cartridge.game import store
from tools.cartridge.game.store import ENTRY_BYTES, PLACES, RECORD

SCORING_COUNT = 4


def entry_at(table: Byte, place: Byte) -> Word:
    return store.TABLES + (table * PLACES + place) * ENTRY_BYTES


def _beats(game: GameState, entry: Word) -> bool:
    """In a tie the earlier game stays ahead."""
    if not RECORD[entry + store.ENTRY_USED]:
        return True
    tally = game.tallies[0]
    if game.scoring != ANCIENT:
        for below in range(DIGITS):
            place = DIGITS - 1 - below
            theirs = RECORD[entry + store.ENTRY_SCORE + place]
            if tally.digits[place] != theirs:
                return tally.digits[place] > theirs
        return False
    four_ways, left = RECORD[entry + store.ENTRY_FOUR_WAYS], RECORD[entry + store.ENTRY_LEFT]
    if (game.left() == 0) != (left == 0):
        return left != 0
    return tally.four_ways > four_ways or (tally.four_ways == four_ways and game.left() < left)


def enter(game: GameState, table: Byte, deal: bytearray) -> Byte:
    """Answer with the game's place, counted from 1, or with 0 if it has none."""
    for place in range(PLACES):
        entry = entry_at(table, place)
        if _beats(game, entry):
            at: Word = entry_at(table, PLACES - 1)
            while at > entry:
                at -= 1
                RECORD[at + ENTRY_BYTES] = RECORD[at]
            RECORD[entry + store.ENTRY_USED] = True
            RECORD[entry + store.ENTRY_FOUR_WAYS] = game.tallies[0].four_ways
            RECORD[entry + store.ENTRY_LEFT] = game.left()
            store.put(game.tallies[0].digits, entry + store.ENTRY_SCORE)
            store.put(deal, entry + store.ENTRY_DEAL)
            return place + 1
    return 0
