"""Steps through the player's game and a friend's together, to the move where they parted most."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.coach.parting import Parting
from ishido_retro.play.keeping.duels import Duel, results_by_move
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.pace import AWAITED_MS
from ishido_retro.ui.render import board_drawing, prose, two_boards
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.scoreboard import Pace, Scores, draw_scoreboard, short_name
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.review import bar
from ishido_retro.ui.screens.review.playback import Playback
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.starting.opening import unless_refused
from ishido_retro.ui.widgets.menus import ListMenu
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.speech import Speech


class _Side:
    def __init__(self, app: App, game: KeptGame, name: str) -> None:
        self.game, self.name = game, name
        self.playback = Playback(app, app.flow.review(game))
        self._results = results_by_move(game)

    @property
    def square(self) -> int | None:
        return square_index(name) if (name := self.playback.square) else None

    @property
    def pace(self) -> Pace:
        return Pace(self.name, self._results[self.playback.at])


class CompareScreen(Screen):
    opaque = True
    prompts = ""  # they stand where the buttons do

    def __init__(self, app: App, duel: Duel) -> None:
        super().__init__(app)
        assert duel.mine
        friend = short_name(app.canvas, versus.friend_of(duel.theirs))
        self.sides = _Side(app, duel.mine, versus.you()), _Side(app, duel.theirs, friend)
        self.parting = Parting(*(side.playback.match for side in self.sides))
        self.in_view, self._other = self.sides  # where there is room for one board
        self._speech, self._last = Speech(), max(it.playback.move_count for it in self.sides)
        self.go_to(0)

    def go_to(self, move: int) -> None:
        self.at = max(0, min(move, self._last))
        for side in self.sides:
            side.playback.go_to(self.at)
        self._speech.bring_back()

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def go_to_parting(self) -> None:
        if self.parting.move is not None:
            self.go_to(self.parting.move)

    def swap(self) -> None:
        self.in_view, self._other = self._other, self.in_view
        self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        if not self.parting.done:
            self.app.work_on(self.parting.steps, AWAITED_MS)
            if self.parting.done:
                self.app.redraw()

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self.step(1 if action is Action.RIGHT else -1)
        elif action in TURNS:
            self.step(10 * TURNS[action])
        elif action in (Action.FIRST, Action.LAST):
            self.go_to(0 if action is Action.FIRST else POUCH_SIZE)
        elif action is Action.DOWN:
            self.go_to_parting()
        elif action is Action.UP:
            self.swap()
        elif action in (Action.CONFIRM, Action.MENU):
            self.open_menu()
        elif action is Action.BACK:
            self.close()

    def scrolled(self, by: int) -> None:
        self.step(by)

    # Words

    def remark(self) -> list[str]:
        """Say where each put the stone, and then what there is to say of the parting."""
        lines, move = [" • ".join(map(self._caption, self.sides))], self.parting.move
        if self.app.canvas.style.scoreboard is ScoreboardStyle.STRIP:  # buttons cover the friend's
            scoring, (name, result) = self._other.game.setup.scoring, self._other.pace
            lines.append(f"{name}: {versus.in_brief(self.app.canvas, scoring, result)}")
        if move is not None and move == self.at:
            gainer, amount = self.parting.gain
            lines.append(self._of_parting(self.sides[gainer], amount))
        elif self.at == 0 and not self.parting.done:
            lines.append(tr("Finding the key move…"))
        elif self.at == 0 and move is not None:
            lines.append(tr("The games parted most at move {number}.", number=move + 1))
        return lines

    def _caption(self, side: _Side) -> str:
        """Name a side's square, and point at it if its board is the only one shown."""
        pointer = "►" * (side is self.in_view and not two_boards.have_room(self.app.canvas))
        square = side.playback.square or tr_context("review", "End")
        return f"{pointer}{side.name}: {square}"

    def _of_parting(self, gainer: _Side, amount: float) -> str:
        if gainer.game.setup.mode.scores_apart:
            return tr("Key move: the scores parted most here.")
        number = f"{amount:.1f}"
        if gainer is self.sides[0]:
            return tr("Key move: you gained {number} expected 4-ways.", number=number)
        said = {"name": gainer.name, "number": number}
        return tr("Key move: {name} gained {number} expected 4-ways.", **said)

    # Buttons

    def _other_rows(self) -> list[Row]:
        app, (mine, theirs) = self.app, self.sides
        swap = Row("other-game", tr("Other board"), self.swap)
        theirs_title = tr("Review: {name}", name=theirs.name)
        return [
            Row("key-move", tr("Key move"), self.go_to_parting),
            *([] if two_boards.have_room(app.canvas) else [swap]),
            Row("review", tr("Review yours"), partial(open_review, app, mine.game)),
            Row(
                "review-theirs",
                theirs_title,
                partial(open_review, app, theirs.game),
                players_words=True,
            ),
        ]

    def open_menu(self) -> None:
        self.app.open(ListMenu(self.app, tr("Compare"), self._other_rows(), closes=True))

    def _toolbars(self) -> list[Sequence[Row]]:
        place = (
            f"{self.at + 1}/{self._last}" if self.at < self._last else tr_context("review", "End")
        )
        moving = (
            Row("back", "◄", partial(self.step, -1)),
            Row("to-start", place, partial(self.go_to, 0)),
            Row("next", "►", partial(self.step, 1)),
        )
        more, close = (
            Row("more", tr("More"), self.open_menu),
            Row("close", tr("Close"), self.close),
        )
        others = self._other_rows()[:-2]
        return [(*moving, *others[:count], more, close) for count in (2, 1, 0)]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        has_room, app = two_boards.have_room(canvas), self.app
        (self._draw_side_by_side if has_room else self._draw_one_board)(canvas)
        if not self.on_top:
            return
        about = tuple(it.square for it in self.sides if it.square is not None and not has_room)
        is_touched = app.device is Device.FINGER
        if not (app.shows_prompts or is_touched):
            bar.draw_buttons(app, canvas, self._toolbars())
        if not has_room:
            message = bar.clear_of_buttons(app, Message("\n".join(self.remark()), about))
            stones = self.in_view.playback.shown.game.board.stones
            self._speech.draw(canvas, message, stones, nothing)
        if is_touched:  # a finger's keys reach over the message
            bar.draw_buttons(app, canvas, self._toolbars())
        if app.shows_prompts:
            bar.draw_pad_prompts(canvas, tr("◄►Step  ▼Key move  A More"), about)

    def _draw_side_by_side(self, canvas: Canvas) -> None:
        boards = [
            two_boards.Shown(side.pace, side.playback.shown.game, side.square)
            for side in self.sides
        ]
        below = two_boards.draw(canvas, boards, self.sides[0].game.setup.scoring)
        if self.on_top:
            _write_in_a_panel(canvas, below, "\n".join(self.remark()))

    def _draw_one_board(self, canvas: Canvas) -> None:
        side, other = self.in_view, self._other
        shown = side.playback.shown
        board_drawing.draw_board(canvas)
        board_drawing.draw_stones(canvas, shown.game)
        draw_scoreboard(
            canvas, shown, Scores.of(shown, self.app.settings.roman)._replace(friend=other.pace)
        )
        if other.square not in (None, side.square):
            board_drawing.mark(canvas, "hint", other.square or 0)
        if side.square is not None and shown.game.board.held is not None:
            board_drawing.draw_held_stone(canvas, shown.game.board.held, side.square)
        if self.on_top:
            canvas.hot(canvas.layout.squares, self.swap, id="board")


def _write_in_a_panel(canvas: Canvas, area: Rect, text: str) -> None:
    inside = canvas.panel(area)
    lines = prose.wrap(canvas, text, inside.w)
    prose.write(canvas, canvas.centred(inside.w, prose.height_of(lines), inside), lines, CENTRE)


def open_comparison(app: App, duel: Duel) -> None:
    unless_refused(app, lambda: app.open(CompareScreen(app, duel)))
