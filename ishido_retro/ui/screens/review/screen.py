"""Steps through a finished game, with the master's opinion of each move and its own attempt."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.language.messages import tr, tr_context
from ishido_retro.play.coach.review import Review
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.pointer import DOUBLE_CLICK_MS
from ishido_retro.ui.render import bars, board_drawing, square_labels
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.messages import Message, covers_the_board, hides_its_squares
from ishido_retro.ui.render.spacing import has_a_top_bar
from ishido_retro.ui.screens.review import bar
from ishido_retro.ui.screens.review.chart import ChartWindow, draw_score_and_chart
from ishido_retro.ui.screens.review.finding import open_mistake
from ishido_retro.ui.screens.review.reviewing import Reviewing
from ishido_retro.ui.screens.review.summary import Summary
from ishido_retro.ui.screens.review.words import Remark
from ishido_retro.ui.screens.starting.opening import unless_refused
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.speech import Speech


class ReviewScreen(Screen):
    opaque = True
    prompts = ""  # they stand where the buttons do

    def __init__(self, app: App, review: Review) -> None:
        super().__init__(app)
        self.reviewing = Reviewing(app, review)
        self._speech = Speech()
        self._spoken_of = self.reviewing.playback.shown
        self._since_click_ms = DOUBLE_CLICK_MS
        self._last_clicked: Run | None = None

    def open_chart(self) -> None:
        self.app.open(ChartWindow(self.app, self.reviewing))

    def open_summary(self) -> None:
        self.app.open(Summary(self.app, self.reviewing))

    def next_mistake(self, by: int = 1) -> None:
        """Go to the next mistake. With none, the summary says so."""
        if (move := self.reviewing.next_mistake(by)) is None:
            self.open_summary()
        else:
            open_mistake(self.app, self.reviewing, move)

    def _find(self) -> None:
        open_mistake(self.app, self.reviewing, self.reviewing.own.at)

    def act(self, action: Action) -> None:
        reviewing = self.reviewing
        if action in (Action.LEFT, Action.RIGHT):
            reviewing.step(1 if action is Action.RIGHT else -1)
        elif action in TURNS:
            reviewing.step(10 * TURNS[action])
        elif action in (Action.FIRST, Action.LAST):
            reviewing.step(-POUCH_SIZE if action is Action.FIRST else POUCH_SIZE)
        elif action in (Action.UP, Action.DOWN):
            self.next_mistake(1 if action is Action.DOWN else -1)
        elif action is Action.CONFIRM and reviewing.holds_back_the_answer:
            self._find()
        elif action is Action.CONFIRM and (reviewing.shows_master or reviewing.playback.is_playing):
            reviewing.play_or_pause()
        elif action in (Action.CONFIRM, Action.MENU):
            self.open_chart()
        elif action is Action.BACK and not self._speech.put_away(self.app.canvas, self.saying):
            (reviewing.switch if reviewing.shows_master else self.close)()

    def typed(self, letter: str) -> None:
        reviewing = self.reviewing
        keys: dict[str, Run] = {
            "c": self.next_mistake,
            "m": reviewing.switch,
            "p": reviewing.play_or_pause,
            "s": self.open_summary,
            "t": reviewing.try_from_here,
        }
        keys.get(letter, nothing)()

    def scrolled(self, by: int) -> None:
        self.reviewing.step(by)

    def tick(self, elapsed_ms: int) -> None:
        self._since_click_ms += elapsed_ms
        self.reviewing.tick(elapsed_ms)
        if self.reviewing.playback.shown is not self._spoken_of:
            self._spoken_of = self.reviewing.playback.shown
            self._speech.bring_back()
            self.app.redraw()

    def _click_once(self, run: Run) -> None:
        """Run a button once for a double click, or it would go past what it has just shown."""
        if run != self._last_clicked or self._since_click_ms >= DOUBLE_CLICK_MS:
            self._last_clicked, self._since_click_ms = run, 0
            run()

    # Words

    @property
    def saying(self) -> Message | None:
        return self._message(self.app.canvas, self.reviewing.remark())

    def _message(self, canvas: Canvas, remark: Remark | None) -> Message | None:
        """Choose the fullest form of a remark that hides nothing which a plainer would show."""
        if remark is None or (has_a_top_bar(canvas) and not remark.explanation):
            return None
        square = self.reviewing.playback.square
        played = [square_index(square)] if square else []
        about = tuple(dict.fromkeys((*played, *dict(remark.marks))))
        verdict = "" if bar.keeps_its_status(canvas) else remark.verdict
        texts = (
            f"{verdict}\n{remark.explanation}\n{remark.stones}",
            f"{verdict}\n{remark.explanation}",
            f"{verdict} {remark.explanation}",
            remark.explanation or verdict,
        )
        forms = [bar.clear_of_buttons(self.app, Message(text.strip(), about)) for text in texts]
        if not remark.explanation and covers_the_board(canvas, forms[0]):
            return None
        in_place = (form for form in forms[:-1] if not covers_the_board(canvas, form))
        in_the_clear = (form for form in forms if not hides_its_squares(canvas, form))
        return next(in_place, None) or next(in_the_clear, forms[-1])

    def _status(self, remark: Remark | None) -> str:
        if self.reviewing.shows_master and self.reviewing.playback.is_playing:
            return tr("Pause to see the Master's reasons")
        if self.reviewing.shows_master:
            return tr("Master's game")
        if remark and remark.verdict:
            return remark.verdict
        return tr("Review: {deal}", deal=self.reviewing.match.game.deal.title)

    @property
    def pad_prompts(self) -> str:
        reviewing = self.reviewing
        if reviewing.playback.is_playing:
            return tr("◄►Step  A Pause  B Back")
        if reviewing.shows_master:
            return tr("◄►Step  A Play  B Back")
        if reviewing.holds_back_the_answer:
            return tr("◄►Step  A Find it  B Back")
        return tr("◄►Step  ▼Mistake  A More  B Back")

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        reviewing, playback = self.reviewing, self.reviewing.playback
        game, remark = playback.shown.game, reviewing.remark()
        marks = dict(remark.marks) if remark else {}
        board_drawing.draw_board(canvas)
        board_drawing.draw_stones(canvas, game)
        draw_score_and_chart(self.app, canvas, reviewing)
        held_over = square_index(name) if (name := reviewing.square_in_view) else None
        for square, mark in marks.items():
            if square != held_over:
                board_drawing.mark(canvas, mark, square)
        if held_over is not None and game.board.held is not None:
            board_drawing.draw_held_stone(canvas, game.board.held, held_over)
        is_under_prompts = not self.on_top and self.app.shows_prompts
        if has_a_top_bar(canvas) and not is_under_prompts:
            bars.draw_status(canvas, self._status(remark))
        if self.on_top and reviewing.holds_back_the_answer:
            canvas.hot(canvas.layout.squares, self._find, id="board")
        message = self._message(canvas, remark) if self.on_top else None
        if self.on_top and remark and playback.square:
            square_labels.draw_rulers(canvas, (*game.board.stones, *(message or Message("")).about))
        is_touched = self.app.device is Device.FINGER
        if not (self.app.shows_prompts or is_touched):
            bar.draw_buttons(self.app, canvas, self._toolbars())
        if message:
            clicked = self._find if reviewing.holds_back_the_answer else nothing
            self._speech.draw(canvas, message, game.board.stones, clicked)
        if is_touched:  # a finger's keys reach past what is drawn of them, and over the message
            bar.draw_buttons(self.app, canvas, self._toolbars())
        if self.app.shows_prompts:
            bar.draw_pad_prompts(canvas, self.pad_prompts, message.about if message else ())

    def _main_button(self) -> Row:
        reviewing = self.reviewing
        if reviewing.playback.is_playing:
            return Row("pause", tr("Pause"), reviewing.play_or_pause)
        if reviewing.shows_master:
            return Row("play", tr_context("review", "Play"), reviewing.play_or_pause)
        if reviewing.holds_back_the_answer:
            return Row("find", tr("Find it"), self._find)
        return Row("mistakes", tr("Mistakes"), partial(self._click_once, self.next_mistake))

    def _toolbars(self) -> list[Sequence[Row]]:
        """List the toolbars, fullest first. What the last leaves out is under the chart."""
        reviewing, playback = self.reviewing, self.reviewing.playback
        place = f"{playback.at + 1}/{playback.move_count}"
        moving = (
            Row("back", "◄", partial(reviewing.step, -1)),
            Row(
                "to-start",
                place if playback.square else tr_context("review", "End"),
                partial(playback.go_to, 0),
            ),
            Row("next", "►", partial(reviewing.step, 1)),
            self._main_button(),
        )
        whose = tr("Yours") if reviewing.shows_master else tr("Master")
        switch = Row("other-game", whose, partial(self._click_once, reviewing.switch))
        others = (
            Row("summary", tr("Summary"), self.open_summary),
            Row("try-from-here", tr("Try from here"), reviewing.try_from_here),
            switch,
        )
        chart = Row("chart-window", tr("Chart"), self.open_chart)
        more = chart._replace(label=tr_context("review", "More"))
        close = Row("close", tr("Close"), self.close)
        return [(*moving, chart, *others, close), (*moving, more, close)]


def open_review(app: App, game: KeptGame, playing: bool = False) -> None:
    """Open a game's review at its summary, or play the game through."""

    def open_it() -> None:
        app.open(screen := ReviewScreen(app, Review(app.flow.review(game))))
        (screen.reviewing.own.play if playing else screen.open_summary)()

    unless_refused(app, open_it)
