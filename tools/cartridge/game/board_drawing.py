"""Draws the board, the stone in hand, the pouch and the scoreboard."""

from ishido_retro.engine.game import POUCH
from ishido_retro.engine.scoring import ANCIENT
from ishido_retro.engine.squares import AROUND, COLUMNS, SQUARES
from ishido_retro.engine.stones import EMPTY
from ishido_retro.engine.widths import Byte
from tools.cartridge.game import art, hardware, screen, words
from tools.cartridge.game.art import CELL_HEIGHT, CELL_WIDTH, PEBBLE_HEIGHT, PEBBLES_ACROSS
from tools.cartridge.game.interrupt import LAST_MOVE, SPRITE_X, SPRITE_Y, Marker
from tools.cartridge.game.lettering import CENTRED, FLUSH_LEFT, FLUSH_RIGHT, LINE, MIDDLE
from tools.cartridge.game.match import CHALLENGE, COOPERATIVE, GAME, MATCH, PERSON, RANKED
from tools.cartridge.game.screen import DARK, LIGHT
from tools.cartridge.game.store import LEVEL, MODE

_UPPER_Y, _LOWER_Y, _WIDTH = 128, 136, 160
_POUCH_ROWS = POUCH // PEBBLES_ACROSS


def send(marker: Marker, square: Byte) -> None:
    marker.x = SPRITE_X + square % COLUMNS * CELL_WIDTH
    marker.y = SPRITE_Y + square // COLUMNS * CELL_HEIGHT


def draw_stone(stone: Byte, square: Byte) -> None:
    x: Byte = square % COLUMNS * CELL_WIDTH
    start = (2 * stone + (x % 8 != 0)) * art.STAMP_BYTES
    screen.stamp(art.STONES, start, x // 8, square // COLUMNS * CELL_HEIGHT, CELL_HEIGHT)


def draw_touchstone(stone: Byte) -> None:
    start = stone * art.STAMP_BYTES
    screen.stamp(art.TOUCHSTONES, start, art.SIDE_COLUMN, art.TOUCHSTONE_Y, CELL_HEIGHT)


def draw_pouch_row(row: Byte) -> None:
    """Rows count from the bottom, as the pouch empties from the top."""
    pebbles: Byte = min(GAME.left() - row * PEBBLES_ACROSS, PEBBLES_ACROSS)
    y = art.POUCH_Y + (_POUCH_ROWS - 1 - row) * PEBBLE_HEIGHT
    screen.stamp(art.POUCH_ROWS, pebbles * 6 * PEBBLE_HEIGHT, art.SIDE_COLUMN, y, PEBBLE_HEIGHT)


def name_of(seat: Byte) -> Byte:
    return (
        words.YOU if seat == PERSON and not MATCH.is_watched else words.LEVELS + MATCH.setup[LEVEL]
    )


def _set_left() -> None:
    LINE.add_with(words.LEFT_COUNT, GAME.left())
    LINE.set(_WIDTH, FLUSH_RIGHT)


def _set_side(seat: Byte) -> None:
    if seat == MATCH.turn() and not GAME.over:
        LINE.write(words.AFTER, 0, FLUSH_LEFT)
    LINE.write(name_of(seat), 6, FLUSH_LEFT)
    LINE.add(words.CROSS)
    LINE.add_number(GAME.tallies[seat].four_ways, words.DIGITS, 1)
    LINE.set(44, FLUSH_LEFT)
    if GAME.scoring != ANCIENT:
        LINE.add_digits(GAME.tallies[seat].digits, words.DIGITS, 1)
        LINE.set(100, FLUSH_RIGHT)


def draw_upper_line() -> None:
    if MATCH.setup[MODE] == CHALLENGE:
        _set_side(0)
        _set_left()
    else:
        if GAME.scoring == ANCIENT:
            LINE.add(words.SCORINGS + ANCIENT)
        else:
            LINE.add_digits(GAME.tallies[0].digits, words.LARGE_DIGITS, 6)
        LINE.set(0, FLUSH_LEFT)
        LINE.add(words.FOUR_WAY_CAPTION)
        LINE.add_number(GAME.tallies[0].four_ways, words.LARGE_DIGITS, 2)
        LINE.set(_WIDTH, FLUSH_RIGHT)
    LINE.show(_UPPER_Y, 0, hardware.COLUMNS, LIGHT, DARK)


def _status(is_thinking: bool) -> Byte:
    if MATCH.is_watched:
        return words.WATCH_PROMPT
    if is_thinking or MATCH.is_computers_turn():
        return words.THINKING
    if MATCH.why_unranked != RANKED:
        return words.UNRANKED
    return words.YOUR_TURN if MATCH.setup[MODE] == COOPERATIVE else words.NOTHING


def draw_lower_line(is_thinking: bool) -> None:
    if MATCH.setup[MODE] == CHALLENGE:
        _set_side(1)
        LINE.write(words.THINKING if is_thinking else words.NOTHING, _WIDTH, FLUSH_RIGHT)
    else:
        LINE.write(_status(is_thinking), 0, FLUSH_LEFT)
        _set_left()
    LINE.show(_LOWER_Y, 0, hardware.COLUMNS, LIGHT, DARK)


def tell(label: Byte) -> None:
    """Show a label, after any that are queued, in place of the lower line."""
    LINE.write(label, MIDDLE, CENTRED)
    LINE.show(_LOWER_Y, 0, hardware.COLUMNS, DARK, LIGHT)


def tell_the_buttons() -> None:
    for line in range(2):
        LINE.write(words.PLAY_PROMPTS + line, MIDDLE, CENTRED)
        LINE.show(_UPPER_Y + 8 * line, 0, hardware.COLUMNS, DARK, LIGHT)


def _was_a_four_way(move: Byte) -> bool:
    """Tell whether a move's square has four neighbours, none of them played after it."""
    square = GAME.square_of(move)
    if GAME.board.neighbours[square] != 4:
        return False
    for later in range(move + 1, GAME.placed):
        other = GAME.square_of(later)
        for neighbour in AROUND[square]:
            if neighbour == other:
                return False
    return True


def draw_all() -> None:
    screen.switch_off()
    hardware.load_bitmap(art.BOARD)
    for square in range(SQUARES):
        if GAME.board.cells[square] != EMPTY:
            draw_stone(GAME.board.cells[square], square)
    for move in range(GAME.placed):
        if _was_a_four_way(move):
            draw_stone(art.FOUR_WAY_MARK, GAME.square_of(move))
    if GAME.placed:
        send(LAST_MOVE, GAME.square_of(GAME.placed - 1))
    for row in range((GAME.left() + PEBBLES_ACROSS - 1) // PEBBLES_ACROSS):
        draw_pouch_row(row)
    draw_touchstone(GAME.stone())
    draw_upper_line()
    draw_lower_line(False)
    screen.switch_on()
