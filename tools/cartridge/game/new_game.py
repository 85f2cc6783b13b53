"""Setting a game up: its mode, its scoring, the computer's level and the deal."""

from ishido_retro.engine.widths import Byte
from tools.cartridge.game import screen, store, words
from tools.cartridge.game.hardware import DOWN, LEFT, RIGHT, START, UP, A, B
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.lettering import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, LINE, MIDDLE
from tools.cartridge.game.match import MATCH, SOLITAIRE
from tools.cartridge.game.store import DEAL_DIGITS, LEVEL, MODE, RECORD, SETUP_BYTES
from tools.cartridge.game.windows import MENU, open_window, say, show_line, stepped

# The rows come in the order of a set-up's bytes, and then the deal and Start.
_ROWS = bytes((words.MODE, words.SCORING, words.COMPUTER, words.DEAL, words.START))
_FIRST_VALUES, _VALUE_COUNTS = bytes((words.MODES, words.SCORINGS, words.LEVELS)), bytes((3, 4, 3))
_DEAL_ROW, _START_ROW = SETUP_BYTES, SETUP_BYTES + 1
_VALUE_LEFT, _VALUE_MIDDLE, _VALUE_RIGHT = 68, 110, 152
_DIGIT_PITCH = 12
_UNITS_X = MIDDLE + DEAL_DIGITS // 2 * _DIGIT_PITCH


def _set_value(row: Byte, is_random: bool) -> None:
    if row == _START_ROW:
        return
    if row == LEVEL and MATCH.setup[MODE] == SOLITAIRE:
        LINE.write(words.NOBODY, _VALUE_MIDDLE, CENTRED)
        return
    LINE.write(words.BEFORE, _VALUE_LEFT, FLUSH_LEFT)
    LINE.write(words.AFTER, _VALUE_RIGHT, FLUSH_RIGHT)
    if row != _DEAL_ROW:
        LINE.add(_FIRST_VALUES[row] + MATCH.setup[row])
    elif is_random:
        LINE.add(words.RANDOM)
    else:
        LINE.add_digits(MATCH.deal, words.DIGITS, 1)
    LINE.set(_VALUE_MIDDLE, CENTRED)


def _show_notes() -> None:
    say(words.MODE_NOTES + MATCH.setup[MODE], 96)
    say(words.SCORING_NOTES + MATCH.setup[store.SCORING], 106)


def _draw(is_random: bool, chosen: Byte) -> None:
    open_window(words.NEW_GAME_HEADING, words.CHANGE_PROMPT)
    MENU.begin(1, 21, 14)
    for row in range(len(_ROWS)):
        _set_value(row, is_random)
        MENU.add(_ROWS[row])
    MENU.point_at(chosen)
    _show_notes()
    say(words.REPLACES if RECORD[store.IS_UNDER_WAY] else words.NOTHING, 120)
    screen.switch_on()


def _change(row: Byte, is_forward: bool) -> None:
    MATCH.setup[row] = stepped(MATCH.setup[row], is_forward, _VALUE_COUNTS[row])
    _set_value(row, False)
    MENU.show_row(row)
    if row == MODE:
        _set_value(LEVEL, False)
        MENU.show_row(LEVEL)
    _show_notes()


def _show_digits(chosen: Byte) -> None:
    for place in range(DEAL_DIGITS):
        LINE.write(words.LARGE_DIGITS + MATCH.deal[place], _UNITS_X - place * _DIGIT_PITCH, CENTRED)
    show_line(64)
    for side in range(2):
        LINE.write(words.ABOVE + side, _UNITS_X - chosen * _DIGIT_PITCH, CENTRED)
        show_line(54 + 20 * side)


def _ask_for_a_deal() -> bool:
    """Answer false if it is cancelled."""
    open_window(words.DEAL_HEADING, words.DIGIT_PROMPT)
    screen.switch_on()
    place: Byte = 0
    while True:
        _show_digits(place)
        button = PAD.wait()
        if button & (A | START | B):
            return button != B
        if button & (LEFT | RIGHT):
            place = stepped(place, button == LEFT, DEAL_DIGITS)
        elif button & (UP | DOWN):
            MATCH.deal[place] = stepped(MATCH.deal[place], button == UP, 10)


def set_a_game_up() -> bool:
    """Fill the match's set-up and deal in, or answer false to go back."""
    store.get(MATCH.setup, store.LAST_SETUP)
    for place in range(DEAL_DIGITS):
        MATCH.deal[place] = 0
    is_random = True
    _draw(is_random, _START_ROW)
    while True:
        button = MENU.steer()
        row = MENU.row
        if button == B:
            return False
        if button == START or (button == A and row == _START_ROW):
            break
        if not button & (A | LEFT | RIGHT):
            continue
        if row == _DEAL_ROW:
            is_random = not ((is_random or button == A) and _ask_for_a_deal())
            _draw(is_random, _DEAL_ROW if is_random else _START_ROW)
        elif row < _DEAL_ROW and (row != LEVEL or MATCH.setup[MODE] != SOLITAIRE):
            _change(row, button != LEFT)
    store.put(MATCH.setup, store.LAST_SETUP)
    if is_random:
        MATCH.pick_a_deal()
    return True
