"""Fireworks over the title's landscape, for a new high score or a first empty pouch."""

import math
from random import Random

from ishido_retro.flow.tables import Feat
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.render.sparks import Spray, Streak, draw_bursts
from ishido_retro.ui.widgets.screen import Screen

_ROCKET_EVERY_MS = 600
_CLIMB_MS = 400
_BURST_MS = 1700
_FRAME_MS = 50
_SPARKS = 16
_WORDS = {
    Feat.NEW_BEST: tr_noop("A new high score!"),
    Feat.FIRST_EMPTY_POUCH: tr_noop("An empty pouch!"),
}
_GOLDEN_STEP = 0.618  # spreads the rockets evenly across the sky
# Each circle of sparks: its share of the burst's reach, and its turn from the others, in sparks.
_SHELLS = ((1.0, 0), (0.94, 0), (0.88, 0), (0.5, 0.5), (0.8, 0), (0.7, 0))
# A burst's parts, the most needed first: their turn, and which of a circle's sparks they have.
_SPRAYS = (
    (0, range(0, _SPARKS, 4)),
    (0, range(2, _SPARKS, 4)),
    (0, range(1, _SPARKS, 2)),
    (0.5, range(0, _SPARKS, 2)),
    (0.5, range(1, _SPARKS, 2)),
)
STILL_AT_MS = 2300  # the moment that is shown with animation off


class Fireworks(Screen):
    opaque = True
    prompts = tr_noop("A Continue")

    def __init__(self, app: App, feat: Feat) -> None:
        super().__init__(app)
        self.words = tr(_WORDS[feat])
        self._ms = 0 if app.settings.animation else STILL_AT_MS
        app.play_sound("high-score")

    def palette(self, look: Look) -> tuple[int, ...]:
        return look.tableau_palette("title")

    def act(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK, Action.MENU):
            self.close()

    def tick(self, elapsed_ms: int) -> None:
        if self.app.settings.animation:
            before, self._ms = self._ms, self._ms + elapsed_ms
            if before // _FRAME_MS != self._ms // _FRAME_MS:
                self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.paste(canvas.look.tableaux["title"]["scene"], 0, 0)
        latest = self._ms // _ROCKET_EVERY_MS
        rockets = [
            _sprays_of(canvas, rocket, self._ms - rocket * _ROCKET_EVERY_MS)
            for rocket in range(max(0, latest - 3), latest + 1)
        ]
        draw_bursts(canvas, rockets)
        words, font = self.words, canvas.look.heading
        (margin_x, margin_y), area = window_margin(canvas, titled=False), room(canvas)
        height = margin_y + font.height
        plaque = canvas.centred(
            font.width(words) + margin_x, height, area.below(area.h - 2 * height)
        )
        canvas.label(canvas.panel(plaque), words, canvas.theme.accent, CENTRE, font)
        canvas.hot(canvas.machine.area, self.close, id="continue")


def _sprays_of(canvas: Canvas, rocket: int, age_ms: int) -> list[Spray]:
    (width, height), tall = canvas.machine.size, canvas.machine.pixel_height
    x = width * (0.15 + 0.7 * (rocket * _GOLDEN_STEP % 1))
    y = height * Random(rocket).uniform(0.15, 0.36)
    colour = canvas.theme.sparks[rocket % len(canvas.theme.sparks)]
    side = max(2, width // 150)
    size = (side, max(1, round(side / tall)))
    if age_ms < _CLIMB_MS:
        to_climb = (1 - age_ms / _CLIMB_MS) * height * 0.4
        return [Spray(colour, [[Rect(int(x), int(y + to_climb), *size)]])]
    age = (age_ms - _CLIMB_MS) / _BURST_MS
    if age >= 1:
        return []
    burnt_out = int(age * age * 5)
    shells = _SHELLS[: len(_SHELLS) - burnt_out]

    def spark(share: float, turn: float) -> Rect:
        reach = width * 0.15 * (1 - (1 - age) ** 3) * share
        sag = age * age * height * 0.08 * share
        angle = turn * math.tau / _SPARKS
        across, down = reach * math.cos(angle), reach * math.sin(angle) / tall + sag
        return Rect(int(x + across), int(y + down), *size)

    def streak(ray: int, twist: float) -> Streak:
        return [spark(share, ray + twist) for share, own in shells if own == twist]

    return [Spray(colour, [streak(ray, twist) for ray in rays]) for twist, rays in _SPRAYS]
