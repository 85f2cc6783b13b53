"""Steps through a finished game, with the master's opinion of each move and its own attempt."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.board_view import POUCH_SIZE
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.game import Game
from ishido_retro.play.hints import Hint
from ishido_retro.play.match import Match
from ishido_retro.play.notation import counted, square_index
from ishido_retro.play.review import Review
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.pace import HURRIED, STEADY, steps_for
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message, covers_the_board
from ishido_retro.ui.render.prompts import draw_prompts
from ishido_retro.ui.render.scoreboard import draw_scoreboard
from ishido_retro.ui.render.spacing import bottom_line, finger_sized, has_a_top_bar
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.speech import Speech
from ishido_retro.ui.widgets.windows import draw_toolbar

_REPLAY_MOVE_MS = 700
_PAD_PROMPTS = "◄► Step  ▲ Costly  A Master  B Back"
_ORDINALS = ("Costliest", "2nd costliest", "3rd costliest")


class ReviewScreen(Screen):
    opaque = True
    prompts = ""  # they stand where the buttons do, and give way to a message

    def __init__(self, app: App, match: Match, playing: bool = False) -> None:
        super().__init__(app)
        self._match = match
        self.review = Review(match.game)
        self.masters = False  # the master's game is showing
        self._playing_ms: int | None = 0 if playing else None
        self._wants_costly = False
        self._speech = Speech()
        self._show(0 if playing else len(match.game.moves))

    @property
    def _game(self) -> Game:
        return self.review.master if self.masters else self._match.game

    def _show(self, moves: int) -> None:
        """Show the board after this many moves."""
        self.at = max(0, min(moves, self._game.board.move_count))
        source = self.review.masters_match if self.masters else self._match
        self.shown = source.after(self.at)
        self._speech.bring_back()
        self.app.redraw()

    def step(self, by: int) -> None:
        self._playing_ms, self._wants_costly = None, False
        self._show(self.at + by)

    def next_costly(self) -> None:
        waited = self._wants_costly
        self._playing_ms, self._wants_costly = None, not self.review.judged
        if self.review.judged and (costliest := self.review.costliest):
            on_one = self.at - 1 in costliest and not self.masters and not waited
            rank = costliest.index(self.at - 1) + 1 if on_one else 0
            self.masters = False
            self._show(costliest[rank % len(costliest)] + 1)

    def switch(self) -> None:
        self._playing_ms, self.masters = None, not self.masters
        self._show(len(self._game.moves))

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self.step(1 if action is Action.RIGHT else -1)
        elif action in TURNS:
            self.step(10 * TURNS[action])
        elif action in (Action.FIRST, Action.LAST):
            self.step(-POUCH_SIZE if action is Action.FIRST else POUCH_SIZE)
        elif action in (Action.UP, Action.DOWN):
            self.next_costly()
        elif action is Action.CONFIRM:
            self.switch()
        elif action is Action.BACK and not self._speech.put_away(self.app.canvas, self.saying):
            self.close()

    def scrolled(self, by: int) -> None:
        self.step(by)

    def tick(self, elapsed_ms: int) -> None:
        if not self.review.done:
            self._think(elapsed_ms)
        if self._playing_ms is not None and self.at < len(self._game.moves):
            self._playing_ms += elapsed_ms
            if self._playing_ms >= _REPLAY_MOVE_MS:
                self._playing_ms = 0
                self._show(self.at + 1)
                self.app.play_sound("clack")

    def _think(self, elapsed_ms: int) -> None:
        review = self.review
        following = self.masters and self.at == len(review.master.moves)
        pace = HURRIED if following or not review.judged else STEADY
        if review.step(steps_for(elapsed_ms, pace)):
            self.app.redraw()
        if following and self.at < len(review.master.moves):
            self._show(len(review.master.moves))
        if self._wants_costly and review.judged:
            self.next_costly()

    def _words(self) -> tuple[str, Hint | None]:
        """What to say of the move in view, and the better square if there is one."""
        review, move, last = self.review, self.at - 1, len(self._game.moves)
        if self.masters or self._wants_costly or (self.at == last and move not in review.costliest):
            if not review.judged:
                return "The master is looking at your moves.", None
            master = review.master
            has_points = self._match.setup.scoring.has_points
            points = f"{counted(master.score, 'point')}, " if has_points else ""
            four_ways = counted(master.four_ways, "four-way")
            if not review.done:
                return f"Master: {points}{four_ways} so far", None
            return f"Master: {points}{four_ways}, {master.left} left", None
        if move < 0 or move >= len(review.verdicts):
            return "", None
        cost, better = review.verdicts[move]
        if review.judged and move in review.costliest:
            rank = _ORDINALS[review.costliest.index(move)]
            return f"{rank}. Better: {better.square} {better.reason}", better
        return "", better if cost else None

    def _marks(self) -> dict[int, str]:
        last, (words, better) = self.shown.game.board.last_square, self._words()
        marks = {} if last is None else {last: "arrived"}
        if better and better.site and words:
            marks[square_index(better.site)] = "legal"
        return marks | ({square_index(better.square): "hint"} if better else {})

    @property
    def saying(self) -> Message | None:
        canvas, (words, _) = self.app.canvas, self._words()
        if not words:
            return None
        message = Message(words, tuple(self._marks()))
        if has_a_top_bar(canvas):
            return message
        above_buttons = message._replace(floor=finger_sized(canvas, bottom_line(canvas)).y)
        needs_buttons = self.app.device in (Device.MOUSE, Device.FINGER)
        is_in_the_way = covers_the_board(canvas, above_buttons)
        return message if is_in_the_way and not needs_buttons else above_buttons

    def draw(self, canvas: Canvas) -> None:
        game, (words, better) = self.shown.game, self._words()
        table.draw_board(canvas)
        draw_scoreboard(canvas, self.shown, self.app.settings.roman)
        table.draw_stones(canvas, game)
        for square, name in self._marks().items():
            table.mark(canvas, name, square)
        if has_a_top_bar(canvas):
            whose = "The master's game" if self.masters else f"Review: {game.deal.title}"
            if self._match.mode.alternates and not self.masters:
                whose = "Both players, judged as in Solitaire"
            table.draw_status(canvas, whose)
        if words and better:
            table.draw_rulers(canvas, (*game.board.stones, *self._marks()))
        self._draw_buttons(
            canvas, canvas.layout.menus if has_a_top_bar(canvas) else bottom_line(canvas)
        )
        if message := self.saying:
            self._speech.draw(canvas, message, game.board.stones, nothing)

    def _draw_buttons(self, canvas: Canvas, bar: Rect) -> None:
        if self.app.shows_prompts:
            draw_prompts(canvas, _PAD_PROMPTS, bar)
            return
        draw_toolbar(
            canvas,
            bar,
            (
                ("◄", lambda: self.step(-1)),
                (f"{self.at}/{len(self._game.moves)}", lambda: self.step(-self.at)),
                ("►", lambda: self.step(1)),
                ("Costly", self.next_costly),
                ("Yours" if self.masters else "Master", self.switch),
                ("Close", self.close),
            ),
            in_the_clear=True,
        )


def open_review(app: App, match: Match, playing: bool = False) -> None:
    try:
        app.flow.check_may_replay(match)
    except IshidoError as refusal:
        app.tell(str(refusal))
    else:
        app.open(ReviewScreen(app, match, playing))
