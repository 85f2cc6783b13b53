"""The game in play: whose turn it is, whether it is ranked, and keeping it."""

from ishido_retro.engine.computer import styles
from ishido_retro.engine.computer.features import FORESIGHT
from ishido_retro.engine.computer.player import Player
from ishido_retro.engine.deal import Dealer
from ishido_retro.engine.game import GameState
from ishido_retro.engine.widths import Byte
from tools.cartridge.game import store, tables
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.store import DEAL_DIGITS, LEVEL, MODE, RECORD, SCORING

SOLITAIRE, COOPERATIVE, CHALLENGE = styles.ALONE, styles.PARTNER, styles.RIVAL
RANKED, HELP_USED, DEAL_SEEN = 0, 1, 2
PERSON, COMPUTER = 0, 1

GAME, PLAYER = GameState(), Player()


class Match:
    def __init__(self) -> None:
        self.setup = bytearray(store.SETUP_BYTES)
        self.deal = bytearray(DEAL_DIGITS)  # the units first
        self.why_unranked: Byte = RANKED
        self.place: Byte = 0  # in its table, once it is over
        self.is_watched = False
        self.is_resigned = False
        self._is_deal_new = False
        self._dice = Dealer()

    def pick_a_deal(self) -> None:
        seed = self._dice.seed
        seed[0], seed[1], seed[2] = PAD.frames, PAD.luck, RECORD[store.NEXT_SEEN] << 8
        for place in range(DEAL_DIGITS):
            self.deal[place] = self._dice.below(10)

    def _number(self) -> int:
        number: int = 0
        for below in range(DEAL_DIGITS):
            number = number * 10 + self.deal[DEAL_DIGITS - 1 - below]
        return number

    def begin(self, is_watched: bool) -> None:
        GAME.deal(self._number(), self.setup[SCORING])
        self._is_deal_new = not store.has_seen(self._number())
        self.why_unranked = RANKED if self._is_deal_new else DEAL_SEEN
        self.is_watched, self.is_resigned, self.place = is_watched, False, 0

    def resume(self) -> None:
        store.get(self.setup, store.SETUP)
        store.get(self.deal, store.DEAL)
        self.begin(False)
        self.why_unranked = RECORD[store.WHY_UNRANKED]
        for move in range(RECORD[store.MOVE_COUNT]):
            GAME.place(RECORD[store.MOVES + move], self.seat())

    def turn(self) -> Byte:
        return PERSON if self.setup[MODE] == SOLITAIRE else GAME.placed % 2

    def seat(self) -> Byte:
        """Whose score the next stone adds to."""
        return self.turn() if self.setup[MODE] == CHALLENGE else PERSON

    def is_computers_turn(self) -> bool:
        return self.is_watched or self.turn() == COMPUTER

    def may_enter_a_table(self) -> bool:
        return self.why_unranked == RANKED and self.setup[MODE] != CHALLENGE and not self.is_watched

    def table(self) -> Byte:
        return (self.setup[MODE] == COOPERATIVE) * tables.SCORING_COUNT + self.setup[SCORING]

    def winner(self) -> Byte:
        return COMPUTER if self.is_resigned else GAME.leader()

    def begin_to_think(self) -> None:
        """On the person's turn this is for a hint. Looking ahead would take minutes."""
        level, role = self.setup[LEVEL], self.setup[MODE]
        if not self.is_computers_turn():
            level, role = styles.MASTER, role if role == CHALLENGE else SOLITAIRE
        style = styles.style_for(GAME, level, role, self.turn())
        PLAYER.begin(GAME, styles.STYLES[style])
        PLAYER.survey.style[FORESIGHT] = 0

    def undo(self) -> None:
        """Take back the person's last move, and the computer's reply."""
        GAME.undo()
        if self.is_computers_turn():
            GAME.undo()

    def pay_for_help(self) -> None:
        if self.why_unranked == RANKED:
            self.why_unranked = HELP_USED

    def resign(self) -> None:
        GAME.finish()
        self.is_resigned = True

    def keep(self) -> None:
        """Store the game, or once it is over its score. One that is watched leaves yours alone."""
        if self._is_deal_new:
            store.note_seen(self._number())
        elif self.is_watched:
            return
        self._is_deal_new = False
        if GAME.over and GAME.placed and self.may_enter_a_table():
            self.place = tables.enter(GAME, self.table(), self.deal)
        if not self.is_watched:
            RECORD[store.IS_UNDER_WAY] = not GAME.over
            RECORD[store.WHY_UNRANKED], RECORD[store.MOVE_COUNT] = self.why_unranked, GAME.placed
            store.put(self.setup, store.SETUP)
            store.put(self.deal, store.DEAL)
            for move in range(GAME.placed):
                RECORD[store.MOVES + move] = GAME.square_of(move)
        store.save()


MATCH = Match()
