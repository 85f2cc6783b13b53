"""Power-on, the title, and the way from screen to screen."""

from ishido_retro.engine.computer.styles import MASTER
from ishido_retro.engine.widths import Byte
from tools.cartridge.game import art, screen, store, words
from tools.cartridge.game import hardware as gb
from tools.cartridge.game.high_scores import show_high_scores
from tools.cartridge.game.interrupt import SPEAKER
from tools.cartridge.game.lettering import LINE
from tools.cartridge.game.match import MATCH, SOLITAIRE
from tools.cartridge.game.new_game import set_a_game_up
from tools.cartridge.game.playing import BOARD
from tools.cartridge.game.result import show_result
from tools.cartridge.game.store import LEVEL, MODE, RECORD
from tools.cartridge.game.windows import MENU, stepped


def _switch_sound_on() -> None:
    gb.poke(gb.NR52, 0)  # which clears every register
    gb.poke(gb.NR52, 0x80)
    gb.poke(gb.NR50, 0x77)
    gb.poke(gb.NR51, 0xFF)
    for at in range(len(art.WAVE)):
        gb.poke(gb.WAVE_RAM + at, art.WAVE[at])


def _next_language() -> Byte:
    return stepped(LINE.language, True, words.LANGUAGE_COUNT)


def _show_title() -> Byte:
    screen.switch_off()
    gb.load_bitmap(art.TITLE)
    MENU.begin(10, 80, 10 if RECORD[store.IS_UNDER_WAY] else 13)
    if RECORD[store.IS_UNDER_WAY]:
        MENU.add(words.CONTINUE)
    MENU.add(words.NEW_GAME)
    MENU.add(words.WATCH)
    MENU.add(words.HIGH_SCORES)
    MENU.add(words.LANGUAGE_NAMES + _next_language())
    choice = MENU.choose()
    while choice == words.NOTHING:
        choice = MENU.choose()
    return choice


def _play() -> Byte:
    SPEAKER.wanted = art.SILENCE
    return show_result() if BOARD.play() else words.TITLE_SCREEN


def _go_to(choice: Byte) -> Byte:
    """Show what a row leads to, and answer with the row that leads on from there."""
    if choice == words.CONTINUE:
        MATCH.resume()
        return _play()
    if choice == words.NEW_GAME:
        if set_a_game_up():
            MATCH.begin(False)
            return _play()
    elif choice == words.WATCH:
        store.get(MATCH.setup, store.LAST_SETUP)
        MATCH.setup[MODE], MATCH.setup[LEVEL] = SOLITAIRE, MASTER
        MATCH.pick_a_deal()
        MATCH.begin(True)
        return _play()
    elif choice == words.HIGH_SCORES:
        show_high_scores(MATCH.table())
    elif choice == words.LANGUAGE_NAMES + _next_language():
        RECORD[store.LANGUAGE] = LINE.language = _next_language()
        store.save()
    else:
        return _show_title()
    return words.TITLE_SCREEN


def main() -> None:
    screen.prepare()
    _switch_sound_on()
    store.load()
    store.get(MATCH.setup, store.LAST_SETUP)
    LINE.language = RECORD[store.LANGUAGE]
    SPEAKER.wanted = art.TUNE
    choice: Byte = words.TITLE_SCREEN
    while True:
        choice = _go_to(choice)
