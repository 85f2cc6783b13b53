"""The result of a game."""

from ishido_retro.engine.scoring import ANCIENT
from ishido_retro.engine.widths import Byte
from tools.cartridge.game import art, words
from tools.cartridge.game.board_drawing import name_of
from tools.cartridge.game.interrupt import SPEAKER
from tools.cartridge.game.lettering import FLUSH_LEFT, FLUSH_RIGHT, LINE
from tools.cartridge.game.match import CHALLENGE, GAME, MATCH, RANKED
from tools.cartridge.game.store import MODE
from tools.cartridge.game.windows import MENU, open_window, say, show_line

_LEFT_EDGE, _RIGHT_EDGE = 16, 144


def ending() -> Byte:
    if MATCH.is_resigned:
        return words.RESIGNED
    return words.NO_SQUARE if GAME.left() else words.POUCH_EMPTY


def add_deal() -> None:
    LINE.add(words.DEAL_NUMBER)
    LINE.add_digits(MATCH.deal, words.DIGITS, 1)
    LINE.add(words.DEAL_NUMBER + 1)


def _show_figure(caption: Byte, y: Byte) -> None:
    """Show the queued figure at the right of a line, and what it is at the left."""
    LINE.set(_RIGHT_EDGE, FLUSH_RIGHT)
    LINE.write(caption, _LEFT_EDGE, FLUSH_LEFT)
    show_line(y)


def _show_own_figures() -> None:
    if GAME.scoring != ANCIENT:
        LINE.add_digits(GAME.tallies[0].digits, words.LARGE_DIGITS, 1)
        _show_figure(words.SCORE, 32)
    LINE.add_number(GAME.tallies[0].four_ways, words.LARGE_DIGITS, 1)
    _show_figure(words.FOUR_WAYS, 43)
    LINE.add_number(GAME.left(), words.LARGE_DIGITS, 1)
    _show_figure(words.LEFT, 54)
    if MATCH.place:
        SPEAKER.wanted = art.HIGH_SCORE
        LINE.add_with(words.PLACE, MATCH.place)
        say(words.NOTHING, 78)
    elif MATCH.is_watched:
        say(words.PLAYED_ALONE, 78)
    elif MATCH.why_unranked != RANKED:
        say(words.WHY_UNRANKED + MATCH.why_unranked, 78)


def _show_both_sides() -> None:
    for seat in range(2):
        if GAME.scoring != ANCIENT:
            LINE.add_digits(GAME.tallies[seat].digits, words.LARGE_DIGITS, 1)
            LINE.set(_RIGHT_EDGE - 24, FLUSH_RIGHT)
        LINE.add(words.CROSS)
        LINE.add_number(GAME.tallies[seat].four_ways, words.DIGITS, 1)
        _show_figure(name_of(seat), 36 + 14 * seat)


def show_result() -> Byte:
    """Answer with the row that is chosen."""
    is_a_contest = MATCH.setup[MODE] == CHALLENGE
    heading = words.VERDICTS + MATCH.winner() if is_a_contest else words.RESULT_HEADING
    open_window(heading, words.CHOOSE_PROMPT)
    say(ending(), 18)
    if is_a_contest:
        _show_both_sides()
    else:
        _show_own_figures()
    add_deal()
    LINE.add(words.SPACE)
    LINE.add(words.SPACE)
    say(words.SCORINGS + GAME.scoring, 68)
    MENU.begin(6, 94, 12)
    MENU.add(words.NEW_GAME)
    MENU.add(words.HIGH_SCORES)
    MENU.add(words.TITLE_SCREEN)
    return MENU.choose()
