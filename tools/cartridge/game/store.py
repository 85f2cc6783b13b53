"""What is kept in battery RAM.

The record is written to two slots in turn, and a slot is marked whole last of all. So a power cut
costs at most the last move, and RAM that is blank or damaged is not taken for a record.
"""

from ishido_retro.engine.computer.styles import MASTER
from ishido_retro.engine.game import POUCH
from ishido_retro.engine.scoring import DIGITS, MODERN
from ishido_retro.engine.widths import Byte, Word
from tools.cartridge.game.hardware import BATTERY_RAM, RAM_ENABLE, peek, poke

DEAL_DIGITS = 9
MODE, SCORING, LEVEL, SETUP_BYTES = 0, 1, 2, 3

# An entry in a table of high scores.
ENTRY_USED, ENTRY_FOUR_WAYS, ENTRY_LEFT, ENTRY_SCORE = 0, 1, 2, 3
ENTRY_DEAL = ENTRY_SCORE + DIGITS
ENTRY_BYTES = ENTRY_DEAL + DEAL_DIGITS
TABLE_COUNT, PLACES = 8, 5  # a table for each scoring, alone and with the computer

# The record.
SERIAL, LANGUAGE, NEXT_SEEN, LAST_SETUP = 0, 1, 2, 3
IS_UNDER_WAY = LAST_SETUP + SETUP_BYTES
WHY_UNRANKED, MOVE_COUNT, SETUP = IS_UNDER_WAY + 1, IS_UNDER_WAY + 2, IS_UNDER_WAY + 3
DEAL = SETUP + SETUP_BYTES
MOVES = DEAL + DEAL_DIGITS
TABLES = MOVES + POUCH
RECORD = bytearray(TABLES + TABLE_COUNT * PLACES * ENTRY_BYTES)
RECORD[LAST_SETUP + SCORING], RECORD[LAST_SETUP + LEVEL] = MODERN, MASTER

# A slot has its mark, which is also the format's version, a checksum and then the record.
SLOT_BYTES, _WHOLE, _HEAD = 0x800, 0xD1, 3
_SEEN, _SEEN_COUNT = BATTERY_RAM + 2 * SLOT_BYTES, 256  # the latest deals, in four bytes each
_SEEN_MARK = 0x80  # in the top byte, so that blank RAM is no deal
_OPEN, _SHUT = 0x0A, 0


def _checksum(slot: Word) -> Word:
    """Fletcher's, which also sees bytes that have changed places."""
    low: Byte = 1
    high: Byte = 0
    address: Word = slot + _HEAD
    for _ in range(len(RECORD)):
        low = (low + peek(address)) & 255
        high = (high + low) & 255
        address += 1
    return high << 8 | low


def _is_whole(slot: Word) -> bool:
    stored: Word = peek(slot + 2) << 8
    stored |= peek(slot + 1)
    return peek(slot) == _WHOLE and _checksum(slot) == stored


def load() -> None:
    """Read the later of the slots that are whole."""
    poke(RAM_ENABLE, _OPEN)
    is_found = False
    for index in range(2):
        slot: Word = BATTERY_RAM + index * SLOT_BYTES
        serial = peek(slot + _HEAD + SERIAL)
        if _is_whole(slot) and (not is_found or (serial - RECORD[SERIAL]) & 255 < 128):
            is_found = True
            for at in range(len(RECORD)):
                RECORD[at] = peek(slot + _HEAD + at)
    poke(RAM_ENABLE, _SHUT)


def save() -> None:
    RECORD[SERIAL] = (RECORD[SERIAL] + 1) & 255
    slot: Word = BATTERY_RAM + RECORD[SERIAL] % 2 * SLOT_BYTES
    poke(RAM_ENABLE, _OPEN)
    poke(slot, 0)
    address: Word = slot + _HEAD
    for byte in RECORD:
        poke(address, byte)
        address += 1
    checksum = _checksum(slot)
    poke(slot + 1, checksum & 255)
    poke(slot + 2, checksum >> 8)
    poke(slot, _WHOLE)
    poke(RAM_ENABLE, _SHUT)


def put(values: bytearray, start: Word) -> None:
    for at in range(len(values)):
        RECORD[start + at] = values[at]


def get(values: bytearray, start: Word) -> None:
    for at in range(len(values)):
        values[at] = RECORD[start + at]


def _byte_of(deal: int, at: Byte) -> Byte:
    return deal >> 8 * at & 255 | (at == 3) * _SEEN_MARK


def has_seen(deal: int) -> bool:
    poke(RAM_ENABLE, _OPEN)
    matched: Byte = 0
    for index in range(_SEEN_COUNT):
        matched = 0
        while matched < 4:
            stored = peek(_SEEN + 4 * index + matched)
            if stored != _byte_of(deal, matched):
                break
            matched += 1
        if matched == 4:
            break
    poke(RAM_ENABLE, _SHUT)
    return matched == 4


def note_seen(deal: int) -> None:
    """The record must be saved after this, to keep the place in the list."""
    poke(RAM_ENABLE, _OPEN)
    for at in range(4):
        poke(_SEEN + 4 * RECORD[NEXT_SEEN] + at, _byte_of(deal, at))
    poke(RAM_ENABLE, _SHUT)
    RECORD[NEXT_SEEN] = (RECORD[NEXT_SEEN] + 1) % _SEEN_COUNT
