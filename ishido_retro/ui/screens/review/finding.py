"""A try at the better move, before the review tells it."""

from functools import partial

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.coach.advice import TRIFLE
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import bars, board_drawing
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.review import bar, words
from ishido_retro.ui.screens.review.reviewing import Reviewing
from ishido_retro.ui.widgets.rows import Row

_PAD_PROMPTS = tr_noop("A Try  Start Show me  B Back")


def open_mistake(app: App, reviewing: Reviewing, move: int) -> None:
    """Go to a move, and let the player try first if they have not seen the answer."""
    reviewing.go_to_own(move)
    if reviewing.may_try(move):
        app.open(FindingScreen(app, reviewing, move))


class FindingScreen(BoardScreen):
    def __init__(self, app: App, reviewing: Reviewing, move: int) -> None:
        review = reviewing.review
        super().__init__(app, review.match.after(move))
        self._reviewing, self._move = reviewing, move
        self._advice, self._played = review.advice_on(move), review.moves[move]
        self._tried = [square_index(self._played.square)]
        self.cursor = self._tried[0]
        asked = tr("{verdict} Find a better square.", verdict=reviewing.harm_done(move))
        self.say(asked, lasting=True, id="find")

    @property
    def saying(self) -> Message | None:
        legal = map(square_index, self._advice.legal)
        message = Message(self.message, (self._tried[0], *legal))
        return bar.clear_of_buttons(self.app, message) if self.message else None

    def act(self, action: Action) -> None:
        if action is Action.MENU:
            self._answer(None)
        elif action is Action.EXTRA:
            self.toggle_kin_marks()
        elif action is Action.BACK and not self.put_message_away():
            self.close()
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        if letter == "h":
            self._answer(None)
        elif letter == "l":
            self.toggle_kin_marks()

    def place_for_person(self, square: int) -> None:
        name, to_beat = SQUARE_NAMES[square], self._played.verdict.harm
        verdict = self._advice.verdict(name)
        harm = verdict.harm
        if harm < min(TRIFLE, to_beat / 2):
            self.app.play_sound("four-way")
            self._answer(name)
            return
        if name == self._played.square:
            self.say(tr("That is the square that was played."), id="played")
        elif harm <= to_beat - TRIFLE:
            self.say(tr("{square} is better, but not the best.", square=name), id="warmer")
        else:
            self.say(words.of_wrong_try(verdict, name, self._advice.has_a_rival), id="no-better")
        self._tried.append(square)
        self.app.play_sound("refusal")

    def _answer(self, found: str | None) -> None:
        self._reviewing.answers[self._move] = found
        self.close()

    def draw_under_marks(self, canvas: Canvas) -> None:
        for square in map(square_index, self._advice.legal):
            board_drawing.mark(canvas, "refused" if square in self._tried else "legal", square)

    @property
    def names_a_square(self) -> bool:
        return True

    def draw_words(self, canvas: Canvas) -> None:
        show = Row("show-me", tr("Show me"), partial(self._answer, None))
        close = Row("close", tr("Close"), self.close)
        if bar.keeps_its_status(canvas):
            bars.draw_status(canvas, tr("Find the better move"))
        if not self.app.shows_prompts:
            keyed = show._replace(label=tr("Show me (H)")) if self.app.device.has_letters else show
            bar.draw_buttons(self.app, canvas, [(keyed, close)])
        super().draw_words(canvas)
        if self.app.shows_prompts:
            bar.draw_pad_prompts(canvas, tr(_PAD_PROMPTS), (self.cursor,))
