"""The screen of high scores, a table to a page."""

from ishido_retro.engine.scoring import ANCIENT, DIGITS
from ishido_retro.engine.widths import Byte, Word
from tools.cartridge.game import screen, store, words
from tools.cartridge.game.hardware import LEFT, RIGHT, START, A, B
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.lettering import FLUSH_LEFT, FLUSH_RIGHT, LINE
from tools.cartridge.game.store import RECORD
from tools.cartridge.game.tables import SCORING_COUNT, entry_at
from tools.cartridge.game.windows import open_window, say, show_line, stepped

_SCORE_X, _FOUR_WAYS_X, _LEFT_X, _DEAL_X = 56, 88, 111, 152
_score, _deal = bytearray(DIGITS), bytearray(store.DEAL_DIGITS)


def _set_entry(entry: Word, place: Byte, has_points: bool) -> None:
    LINE.write(words.DIGITS + place + 1, 8, FLUSH_LEFT)
    if has_points:
        store.get(_score, entry + store.ENTRY_SCORE)
        LINE.add_digits(_score, words.DIGITS, 1)
        LINE.set(_SCORE_X, FLUSH_RIGHT)
    LINE.add_number(RECORD[entry + store.ENTRY_FOUR_WAYS], words.DIGITS, 1)
    LINE.set(_FOUR_WAYS_X, FLUSH_RIGHT)
    LINE.add_number(RECORD[entry + store.ENTRY_LEFT], words.DIGITS, 1)
    LINE.set(_LEFT_X, FLUSH_RIGHT)
    store.get(_deal, entry + store.ENTRY_DEAL)
    LINE.add_digits(_deal, words.DIGITS, 1)
    LINE.set(_DEAL_X, FLUSH_RIGHT)


def _show_table(table: Byte) -> None:
    scoring = table % SCORING_COUNT
    LINE.write(words.BEFORE, 8, FLUSH_LEFT)
    LINE.write(words.AFTER, _DEAL_X, FLUSH_RIGHT)
    LINE.add(words.MODES + table // SCORING_COUNT)
    LINE.add(words.SPACE)
    LINE.add(words.SPACE)
    say(words.SCORINGS + scoring, 20)
    if RECORD[entry_at(table, 0) + store.ENTRY_USED]:
        LINE.write(words.NOTHING if scoring == ANCIENT else words.SCORE, _SCORE_X, FLUSH_RIGHT)
        LINE.write(words.FOUR_WAYS, _FOUR_WAYS_X, FLUSH_RIGHT)
        LINE.write(words.LEFT, _LEFT_X, FLUSH_RIGHT)
        LINE.write(words.DEAL, _DEAL_X, FLUSH_RIGHT)
        show_line(40)
    else:
        say(words.NO_SCORES, 40)
    for place in range(store.PLACES):
        entry = entry_at(table, place)
        if RECORD[entry + store.ENTRY_USED]:
            _set_entry(entry, place, scoring != ANCIENT)
        show_line(56 + 14 * place)


def show_high_scores(table: Byte) -> None:
    open_window(words.SCORES_HEADING, words.PAGE_PROMPT)
    _show_table(table)
    screen.switch_on()
    while True:
        button = PAD.wait()
        if button & (A | B | START):
            return
        if button & (LEFT | RIGHT):
            table = stepped(table, button == RIGHT, store.TABLE_COUNT)
            _show_table(table)
