"""What a kiosk shows when it is left alone. Each attraction says when it has finished."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Point
from ishido_retro.play.deals import Deal
from ishido_retro.play.match import Match
from ishido_retro.play.notation import square_index
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.screens.board import BoardScreen
from ishido_retro.ui.screens.scores import Scores
from ishido_retro.ui.screens.title import draw_title_picture
from ishido_retro.ui.screens.tutorial import Tutorial
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import draw_prompts

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

INVITATION = "Press any button to play"
GRACE_MS = 15_000


class StillThere(Dialog):
    title = "Still there?"
    prompts = "Any button"

    def __init__(self, app: "App", gone: Callable[[], None]) -> None:
        super().__init__(app)
        self._gone = gone
        self._ms = GRACE_MS
        self.tick(0)

    def rows(self) -> Sequence[Row]:
        return [Row("I am still here", self.close)]

    def act(self, action: Action) -> None:
        self.close()

    def typed(self, letter: str) -> None:
        self.close()

    def clicked_outside(self) -> None:
        self.close()

    def dragged(self, point: Point) -> None:
        self.close()

    def tick(self, elapsed_ms: int) -> None:
        self._ms -= elapsed_ms
        text = f"Starting afresh in {-(-self._ms // 1000)} s."
        if self._ms <= 0:
            self._gone()
        elif text != self.text:
            self.text = text
            self.app.redraw()


class _Attraction(Screen):
    """Lingers for a while once its show is over."""

    opaque = True
    prompts = ""
    linger_ms = 8000
    showing = False

    @property
    def finished(self) -> bool:
        return self.linger_ms <= 0

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if not self.showing:
            self.linger_ms -= elapsed_ms


class TitleShow(_Attraction):
    @property
    def palette(self) -> tuple[int, ...]:
        return self.app.look.title_palette

    def draw(self, canvas: Canvas) -> None:
        draw_title_picture(canvas)
        draw_prompts(canvas, INVITATION)


class MasterShow(_Attraction, BoardScreen):
    linger_ms = 4000
    showing = True

    def __init__(self, app: "App") -> None:
        deal = Deal.numbered(app.home.new_deal())
        super().__init__(app, Match(Setup(seats=(Seat("master"),)), deal))

    def placed(self, neighbours: int) -> None:
        self.showing = not self.match.game.over

    def draw_words(self, canvas: Canvas) -> None:
        table.draw_heading(canvas, "The master plays")
        draw_prompts(canvas, INVITATION)


class LessonShow(_Attraction, Tutorial):
    heading = "How a 4-way is made"
    linger_ms = 4000
    showing = True
    _STEP_MS = 4000
    _waited_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        self._waited_ms += elapsed_ms
        self.showing = self.step is not None
        if self.step:
            self.cursor = square_index(self.step.square)
            if self._waited_ms >= self._STEP_MS:
                self._waited_ms = 0
                self.place(self.cursor)

    def draw_words(self, canvas: Canvas) -> None:
        super().draw_words(canvas)
        draw_prompts(canvas, INVITATION)


class ScoresShow(_Attraction, Scores):
    def __init__(self, app: "App") -> None:
        super().__init__(
            app, Setup.plain("ishuda") if app.settings.kiosk_modes == ("ishuda",) else Setup()
        )

    def rows(self) -> Sequence[Row]:
        return self.entry_rows()

    def draw(self, canvas: Canvas) -> None:
        table.draw_backdrop(canvas)
        super().draw(canvas)
        draw_prompts(canvas, INVITATION)


ATTRACTIONS: tuple[Callable[["App"], Screen], ...] = (TitleShow, MasterShow, LessonShow, ScoresShow)
