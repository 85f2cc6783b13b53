"""Steps through a finished game, with the master's opinion of each move and its own attempt."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.pointer import DOUBLE_CLICK_MS
from ishido_retro.ui.render import bars, board_drawing, square_labels
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.messages import Message, covers_the_board
from ishido_retro.ui.render.prompts import draw_prompts
from ishido_retro.ui.render.spacing import bottom_line, finger_sized, has_a_top_bar
from ishido_retro.ui.screens.review import words as review_words
from ishido_retro.ui.screens.review.chart import ChartWindow, draw_score_and_chart
from ishido_retro.ui.screens.review.reviewing import Reviewing
from ishido_retro.ui.screens.review.words import Remark
from ishido_retro.ui.screens.starting.opening import unless_refused
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.speech import Speech
from ishido_retro.ui.widgets.windows import draw_toolbar, toolbar_holds

PAD_PROMPTS = tr_noop("◄►Step  ▲Mistake  A More  B Back")


class ReviewScreen(Screen):
    opaque = True
    prompts = ""  # they stand where the buttons do

    def __init__(self, app: App, match: Match, playing: bool = False) -> None:
        super().__init__(app)
        self.reviewing = Reviewing(app, match, playing)
        self._speech = Speech()
        self._spoken_of = self.reviewing.shown
        self._since_click_ms = DOUBLE_CLICK_MS
        self._last_clicked: Run | None = None

    def open_chart(self) -> None:
        self.app.open(ChartWindow(self.app, self.reviewing))

    def act(self, action: Action) -> None:
        reviewing = self.reviewing
        if action in (Action.LEFT, Action.RIGHT):
            reviewing.step(1 if action is Action.RIGHT else -1)
        elif action in TURNS:
            reviewing.step(10 * TURNS[action])
        elif action in (Action.FIRST, Action.LAST):
            reviewing.step(-POUCH_SIZE if action is Action.FIRST else POUCH_SIZE)
        elif action in (Action.UP, Action.DOWN):
            reviewing.next_costly()
        elif action in (Action.CONFIRM, Action.MENU):
            self.open_chart()
        elif action is Action.BACK and not self._speech.put_away(self.app.canvas, self.saying):
            self.close()

    def typed(self, letter: str) -> None:
        reviewing = self.reviewing
        keys = {"c": reviewing.next_costly, "m": reviewing.switch, "t": reviewing.try_from_here}
        keys.get(letter, nothing)()

    def scrolled(self, by: int) -> None:
        self.reviewing.step(by)

    def tick(self, elapsed_ms: int) -> None:
        self._since_click_ms += elapsed_ms
        self.reviewing.tick(elapsed_ms)
        if self.reviewing.shown is not self._spoken_of:
            self._spoken_of = self.reviewing.shown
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
        """Choose the fullest form of a remark that fits. Only a costly move may hide the board."""
        if remark is None:
            return None
        reviewing = self.reviewing
        played = [square_index(reviewing.played)] if reviewing.played else []
        about = (*played, *reviewing.marks(remark))
        fullest = remark.beside_status if _keeps_its_status(canvas) else remark.brief
        message = self._clear_of_buttons(canvas, Message(fullest or remark.briefest, about))
        if covers_the_board(canvas, message) and reviewing.at not in reviewing.review.costliest:
            return self._clear_of_buttons(canvas, Message(remark.briefest, about))
        return message

    def _clear_of_buttons(self, canvas: Canvas, message: Message) -> Message:
        if has_a_top_bar(canvas):
            return message
        above_buttons = message._replace(floor=finger_sized(canvas, bottom_line(canvas)).y)
        needs_buttons = self.app.device in (Device.MOUSE, Device.FINGER)
        is_pushed_up = covers_the_board(canvas, above_buttons) and not covers_the_board(
            canvas, message
        )
        return message if is_pushed_up and not needs_buttons else above_buttons

    def _status(self, remark: Remark | None) -> str:
        reviewing = self.reviewing
        if reviewing.masters:
            return tr("The Master's game")
        if remark and remark.status:
            return remark.status
        if reviewing.verdict and reviewing.played:
            return review_words.of_good_move(reviewing.move_name(reviewing.played))
        if reviewing.match.mode.alternates:
            return tr("Moves are judged as in Solitaire")
        return tr("Review: {deal}", deal=reviewing.shown.game.deal.title)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        reviewing = self.reviewing
        game, remark = reviewing.shown.game, reviewing.remark()
        marks = reviewing.marks(remark)
        board_drawing.draw_board(canvas)
        board_drawing.draw_stones(canvas, game)
        draw_score_and_chart(self.app, canvas, reviewing)
        if reviewing.played and game.board.held is not None:
            board_drawing.draw_held_stone(canvas, game.board.held, square_index(reviewing.played))
        for square, name in marks.items():
            board_drawing.mark(canvas, name, square)
        is_under_prompts = not self.on_top and self.app.device is Device.PAD
        if has_a_top_bar(canvas) and not is_under_prompts:
            bars.draw_status(canvas, self._status(remark))
        message = self._message(canvas, remark) if self.on_top else None
        if message and marks:
            square_labels.draw_rulers(canvas, (*game.board.stones, *message.about))
        if not self.app.shows_prompts:
            self._draw_buttons(canvas)
        if message:
            self._speech.draw(canvas, message, game.board.stones, nothing)
        if self.app.shows_prompts:
            _draw_pad_prompts(canvas, message.about if message else ())

    def _draw_buttons(self, canvas: Canvas) -> None:
        bar = _bar(canvas)
        *fuller, shortest = self._toolbars()
        buttons = next((each for each in fuller if toolbar_holds(canvas, bar, each)), shortest)
        draw_toolbar(canvas, bar, buttons, in_the_clear=True)

    def _toolbars(self) -> list[Sequence[Row]]:
        """List the toolbars, fullest first. What the last leaves out is under the chart."""
        reviewing = self.reviewing
        count = reviewing.move_count
        moving = (
            Row("back", "◄", partial(reviewing.step, -1)),
            Row(
                "to-start",
                f"{reviewing.at + 1}/{count}" if reviewing.played else tr_context("review", "End"),
                partial(reviewing.go_to, 0),
            ),
            Row("next", "►", partial(reviewing.step, 1)),
            Row("costly", tr("Mistakes"), partial(self._click_once, reviewing.next_costly)),
        )
        chart, close = (
            Row("chart-window", tr("Chart"), self.open_chart),
            Row("close", tr("Close"), self.close),
        )
        switch = Row(
            "other-game",
            tr("Yours") if reviewing.masters else tr("Master"),
            partial(self._click_once, reviewing.switch),
        )
        return [
            (
                *moving,
                chart,
                Row("try-from-here", tr("Try from here"), reviewing.try_from_here),
                switch,
                close,
            ),
            (*moving, Row("chart-window", tr_context("review", "More"), self.open_chart), close),
        ]


def _bar(canvas: Canvas) -> Rect:
    return canvas.layout.menus if has_a_top_bar(canvas) else bottom_line(canvas)


def _draw_pad_prompts(canvas: Canvas, spoken_of: Sequence[int]) -> None:
    """Draw a pad's prompts, unless they would hide a message or the squares it speaks of."""
    areas = [spot.area for spot in canvas.hotspots if spot.id == "message"]
    areas += [canvas.squares[square] for square in spoken_of]
    if not any(map(_bar(canvas).meets, areas)):
        draw_prompts(canvas, tr(PAD_PROMPTS), _bar(canvas))


def _keeps_its_status(canvas: Canvas) -> bool:
    """Tell whether the status line shows beside a message."""
    layout = canvas.layout
    return has_a_top_bar(canvas) and not any(map(layout.status.meets, layout.messages))


def open_review(app: App, game: KeptGame, playing: bool = False) -> None:
    unless_refused(app, lambda: app.open(ReviewScreen(app, app.flow.review(game), playing)))
