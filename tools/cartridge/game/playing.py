"""The board's screen: the person's turn, the computer's, and the menu."""

from ishido_retro.engine.computer.player import THINKING
from ishido_retro.engine.squares import COLUMNS, OFF, SQUARES
from ishido_retro.engine.stones import EMPTY
from ishido_retro.engine.widths import Byte
from tools.cartridge.game import art, screen, words
from tools.cartridge.game import board_drawing as drawing
from tools.cartridge.game.hardware import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B
from tools.cartridge.game.interrupt import CURSOR, LAST_MOVE, NOWHERE, PAD, SPEAKER
from tools.cartridge.game.lettering import LINE
from tools.cartridge.game.match import GAME, MATCH, PLAYER
from tools.cartridge.game.result import add_deal, ending
from tools.cartridge.game.windows import MENU, confirm, open_window, say, stepped

_FIRST_SQUARE = 3 * COLUMNS + 6
_TIME_TO_READ = 150  # frames
_LOOK_AT_THE_END = 30  # frames in which a press is too soon to be meant for the result


class Board:
    def __init__(self) -> None:
        self.cursor: Byte = _FIRST_SQUARE
        self._is_telling = False

    def play(self) -> bool:
        """Play until the game is over, or answer false if the player leaves for the title."""
        drawing.draw_all()
        self._stop_telling()
        while not GAME.over:
            square = self._think() if MATCH.is_computers_turn() else self._wait_for_a_move()
            if square != OFF:
                self._place(square)
            elif MATCH.is_watched or not self._use_the_menu():
                return False
        if not MATCH.is_resigned:
            self._show_the_end()
        return True

    def _tell(self, label: Byte) -> None:
        drawing.tell(label)
        self._is_telling = True

    def _stop_telling(self) -> None:
        """Show the scoreboard, or until the first move what the buttons do."""
        self._is_telling = False
        if GAME.placed or MATCH.is_watched:
            drawing.draw_lower_line(False)
        else:
            drawing.tell_the_buttons()

    def _wait_for_a_move(self) -> Byte:
        """Answer with a legal square, or with OFF for the menu."""
        while True:
            drawing.send(CURSOR, self.cursor)
            if self._is_telling and PAD.is_idle_for(_TIME_TO_READ):
                self._stop_telling()
            button = PAD.wait()
            if button == START:
                return OFF
            if button == A and GAME.is_legal(self.cursor):
                return self.cursor
            if button == A:
                SPEAKER.wanted = art.REFUSAL
                self._tell(words.NO_FIT if GAME.board.cells[self.cursor] == EMPTY else words.TAKEN)
            elif button == SELECT:
                LINE.add_with(words.LEGAL_COUNT, GAME.count_legal())
                self._tell(words.NOTHING)
            else:
                self._move_cursor(button)

    def _move_cursor(self, button: Byte) -> None:
        column: Byte = self.cursor % COLUMNS
        row: Byte = self.cursor // COLUMNS
        if button & (LEFT | RIGHT):
            self.cursor = row * COLUMNS + stepped(column, button == RIGHT, COLUMNS)
        elif button & (UP | DOWN):
            self.cursor = stepped(row, button == DOWN, SQUARES // COLUMNS) * COLUMNS + column
        else:
            self.cursor = stepped(self.cursor, True, SQUARES)
            while not GAME.is_legal(self.cursor):
                self.cursor = stepped(self.cursor, True, SQUARES)
        drawing.send(CURSOR, self.cursor)
        if self._is_telling:
            self._stop_telling()

    def _think(self) -> Byte:
        """Answer with the computer's square, or with OFF if it is interrupted.

        The cursor goes to each square as it is weighed.
        """
        drawing.draw_lower_line(True)
        MATCH.begin_to_think()
        while True:
            square = PLAYER.think()
            if square != THINKING:
                return square
            if PLAYER.weighed() != OFF:
                drawing.send(CURSOR, PLAYER.weighed())
            button = PAD.take()
            while button:
                if button == START or (MATCH.is_watched and button & (A | B)):
                    return OFF
                button = PAD.take()

    def _place(self, square: Byte) -> None:
        drawing.draw_stone(GAME.stone(), square)  # before all else, so that it is there at once
        SPEAKER.wanted = art.CLACK
        drawing.send(CURSOR, square)
        drawing.send(LAST_MOVE, square)
        drawing.draw_touchstone(EMPTY)
        seat = MATCH.seat()
        neighbours = GAME.place(square, seat)
        drawing.draw_touchstone(GAME.stone())
        drawing.draw_pouch_row(GAME.left() // art.PEBBLES_ACROSS)
        MATCH.keep()
        drawing.draw_upper_line()
        if neighbours == 4:
            SPEAKER.wanted = art.FOUR_WAY
            drawing.draw_stone(art.FOUR_WAY_MARK, square)
            LINE.add_with(words.FOUR_WAY_MADE, GAME.tallies[seat].four_ways)
            drawing.tell(words.NOTHING)
            screen.glow(20)
            screen.pause(50)
        self._stop_telling()

    def _show_the_end(self) -> None:
        CURSOR.y, SPEAKER.wanted = NOWHERE, art.END
        LINE.add(ending())
        drawing.tell(words.GO_ON_PROMPT)
        screen.pause(_LOOK_AT_THE_END)
        while PAD.take():
            pass
        while not PAD.wait() & (A | B | START):
            pass

    def _use_the_menu(self) -> bool:
        """Answer false to leave for the title."""
        open_window(words.MENU_HEADING, words.CHOOSE_PROMPT)
        add_deal()
        say(words.NOTHING, 118)
        MENU.begin(5, 28, 16)
        MENU.add(words.RESUME)
        if not MATCH.is_computers_turn():
            MENU.add(words.HINT)
        if GAME.placed:
            MENU.add(words.UNDO)
            MENU.add(words.RESIGN)
        MENU.add(words.TITLE_SCREEN)
        choice = MENU.choose()
        if choice == words.TITLE_SCREEN:
            return False
        if choice == words.RESIGN and confirm(choice, words.WILL_END):
            MATCH.resign()
            MATCH.keep()
            return True
        is_help = choice == words.HINT or choice == words.UNDO
        if is_help and MATCH.may_enter_a_table():
            is_help = confirm(choice, words.WILL_UNRANK)
        if is_help:
            MATCH.pay_for_help()
            if choice == words.UNDO:
                MATCH.undo()
            MATCH.keep()
        drawing.draw_all()
        if is_help and choice == words.HINT:
            self._hint()
        return True

    def _hint(self) -> None:
        square = self._think()
        if square == OFF:
            drawing.draw_lower_line(False)
        else:
            self.cursor = square
            self._tell(words.TRY_HERE)


BOARD = Board()
