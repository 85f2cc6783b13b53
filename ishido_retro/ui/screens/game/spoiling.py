"""The question before a move that would spoil a site."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.coach.sites import Site
from ishido_retro.play.rules.board_view import BoardView
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.ui.app import App
from ishido_retro.ui.double_press import DOUBLE_PRESS_MS
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.spacing import room
from ishido_retro.ui.widgets.questions import Question
from ishido_retro.ui.widgets.rows import Row


def warning_of(board: BoardView, site: Site) -> str:
    square, stone = SQUARE_NAMES[site.square], prose.stone(site.stones[0])
    if board.neighbour_count(site.square) == 4 and board.is_legal(site.square):
        return tr("This gives up the 4-way that you can make now on {square}.", square=square)
    if len(site.stones) > 1:
        warning = tr_noop("This spoils the 4-way on {square}, which needs a stone such as {stone}")
    else:
        warning = tr_noop("This spoils the 4-way on {square}, which needs {stone}")
    return tr(warning, square=square, stone=stone)


class SpoilWarning(Question):
    def __init__(self, app: App, text: str, about: tuple[int, ...], place: Run, keep: Run) -> None:
        rows = (
            Row("place-it", tr("Place it"), place, key="y"),
            Row("cancel", tr("Cancel"), keep, key="n"),
        )
        super().__init__(app, "", text, *rows)
        self._about, self._keep = about, keep
        self._open_ms = 0
        self.move_to(1)

    def tick(self, elapsed_ms: int) -> None:
        self._open_ms += elapsed_ms

    def act(self, action: Action) -> None:
        """Ignore the second half of a double press, which would close it unread."""
        if action is Action.CONFIRM and self._open_ms < DOUBLE_PRESS_MS:
            return
        self._open_ms = DOUBLE_PRESS_MS
        super().act(action)

    def dismiss(self) -> None:
        super().dismiss()
        self._keep()

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        """Stand above or below the squares that it speaks of."""
        middle, board = super().window_area(canvas, width, height), canvas.layout.squares
        lowest = canvas.snap(0, room(canvas).h - height)[1]
        tops = min(board.y, lowest), min(max(0, board.bottom - height), lowest), 0, lowest

        def hidden(area: Rect) -> int:
            return sum(canvas.squares[square].meets(area) for square in self._about)

        return min((middle._replace(y=canvas.snap(0, top)[1]) for top in tops), key=hidden)
