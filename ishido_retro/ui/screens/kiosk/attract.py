"""What a kiosk shows when it is left alone. Each attraction says when it has finished."""

import math
from collections.abc import Callable, Sequence

from ishido_retro.graphics.geometry import Point
from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import bars, board_drawing
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.messages import Message
from ishido_retro.ui.render.prompts import draw_prompts
from ishido_retro.ui.render.spacing import bottom_line, has_a_top_bar
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.keeping.scores import ScoresScreen
from ishido_retro.ui.screens.learning.tutorial import Tutorial
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.tableau import TitlePicture

INVITATION = tr_noop("Press any button to play")
GRACE_MS = 15_000


class StillThere(Dialog):
    prompts = tr_noop("Press any button")
    floats = True

    def __init__(self, app: App, gone: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self._gone = tr("Still there?"), gone
        self._ms = GRACE_MS

    @property
    def _seconds(self) -> int:
        return math.ceil(self._ms / 1000)

    def text(self) -> str:
        return tr_plural(
            "Back to the title in {count} second.",
            "Back to the title in {count} seconds.",
            self._seconds,
        )

    def rows(self) -> Sequence[Row]:
        return [button("i-am-still-here", tr("I am still here"), self.close)]

    def act(self, action: Action) -> None:
        self.close()

    def typed(self, letter: str) -> None:
        self.close()

    def clicked_outside(self) -> None:
        self.close()

    def dragged(self, point: Point) -> None:
        self.close()

    def tick(self, elapsed_ms: int) -> None:
        shown = self._seconds
        self._ms -= elapsed_ms
        if self._ms <= 0:
            self._gone()
        elif shown != self._seconds:
            self.app.redraw()


class Attraction(Screen):
    """Lingers for a while once its show is over."""

    opaque = True
    prompts = ""
    linger_ms = 8000

    @property
    def showing(self) -> bool:
        return False

    @property
    def finished(self) -> bool:
        return self.linger_ms <= 0

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if not self.showing:
            self.linger_ms -= elapsed_ms


class TitleShow(Attraction):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picture = TitlePicture(app)

    def palette(self, look: Look) -> tuple[int, ...]:
        return self._picture.palette(look)

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        self._picture.tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas)
        draw_prompts(canvas, tr(INVITATION))


class MasterShow(Attraction, BoardScreen):
    linger_ms = 4000

    def __init__(self, app: App) -> None:
        super().__init__(app, app.flow.demonstration())

    @property
    def showing(self) -> bool:
        return not self.match.game.over

    def draw_words(self, canvas: Canvas) -> None:
        bars.draw_heading(canvas, tr("The computer plays"))
        draw_prompts(canvas, tr(INVITATION))


class TutorialShow(Attraction, Tutorial):
    linger_ms = 4000
    ends_with_a_choice = False
    _STEP_MS = 4000
    _waited_ms = 0

    @property
    def heading(self) -> str:
        return tr(INVITATION)

    @property
    def saying(self) -> Message:
        canvas = self.app.canvas
        return super().saying._replace(
            floor=None if has_a_top_bar(canvas) else bottom_line(canvas).y
        )

    @property
    def showing(self) -> bool:
        return self.step is not None

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        self._waited_ms += elapsed_ms
        if self.step:
            self.cursor = square_index(self.step.square)
            if self._waited_ms >= self._STEP_MS:
                self._waited_ms = 0
                self.place(self.cursor)

    def draw_words(self, canvas: Canvas) -> None:
        super().draw_words(canvas)
        if not has_a_top_bar(canvas):
            draw_prompts(canvas, tr(INVITATION))


class ScoresShow(Attraction, ScoresScreen):
    most_rows = 0

    def __init__(self, app: App) -> None:
        first, *others = app.settings.kiosk_modes
        is_only_scoring = first.own_scoring and not others
        super().__init__(app, Setup.plain(first) if is_only_scoring else Setup())

    def rows(self) -> Sequence[Row]:
        return self.entry_rows()

    def draw(self, canvas: Canvas) -> None:
        board_drawing.draw_backdrop(canvas)
        super().draw(canvas)
        draw_prompts(canvas, tr(INVITATION))


ATTRACTIONS: tuple[Callable[[App], Attraction], ...] = (
    TitleShow,
    MasterShow,
    TutorialShow,
    ScoresShow,
)
