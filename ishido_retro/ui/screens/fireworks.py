"""Fireworks over the title's landscape, for a new best."""

import math
from random import Random
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.screen import Screen

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

_ROCKET_EVERY_MS = 600
_CLIMB_MS = 400
_BURST_MS = 1700
_FRAME_MS = 50
_SPARKS = 16


class Fireworks(Screen):
    opaque = True
    prompts = "A Continue"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._ms = 0 if app.settings.animation else 2300
        app.ring("high-score")

    @property
    def palette(self) -> tuple[int, ...]:
        return self.app.look.title_palette

    def act(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.BACK, Action.MENU):
            self.close()

    def tick(self, elapsed_ms: int) -> None:
        if self.app.settings.animation:
            before, self._ms = self._ms, self._ms + elapsed_ms
            if before // _FRAME_MS != self._ms // _FRAME_MS:
                self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        canvas.paste(canvas.look.title["scene"], 0, 0)
        latest = self._ms // _ROCKET_EVERY_MS
        for rocket in range(max(0, latest - 3), latest + 1):
            _draw_rocket(canvas, rocket, self._ms - rocket * _ROCKET_EVERY_MS)
        words, font = "A new best!", canvas.look.heading
        (margin_x, margin_y), area = window_margin(canvas, titled=False), room(canvas)
        height = margin_y + font.height
        plaque = canvas.centred(
            font.width(words) + margin_x, height, area.below(area.h - 2 * height)
        )
        canvas.label(canvas.panel(plaque), words, canvas.theme.accent, CENTRE, font)
        canvas.hot(canvas.machine.area, self.close, name="Continue")


def _draw_rocket(canvas: Canvas, rocket: int, age_ms: int) -> None:
    (width, height), random = canvas.machine.size, Random(rocket)
    x = width * (0.15 + 0.7 * (rocket * 0.618 % 1))
    y = height * random.uniform(0.15, 0.36)
    colour = canvas.theme.sparks[rocket % len(canvas.theme.sparks)]
    tall = canvas.machine.pixel_height
    size = (max(2, width // 150), max(1, round(max(2, width // 150) / tall)))
    if age_ms < _CLIMB_MS:
        canvas.spark(Rect(int(x), int(y + (1 - age_ms / _CLIMB_MS) * height * 0.4), *size), colour)
        return
    age = (age_ms - _CLIMB_MS) / _BURST_MS
    if age >= 1:
        return
    for ring, share in enumerate((1.0, 0.94, 0.88, 0.5, 0.8, 0.7)[: 6 - int(age * age * 5)]):
        reach = width * 0.15 * (1 - (1 - age) ** 3) * share
        for spark in range(_SPARKS):
            angle = (spark + 0.5 * (ring == 3)) * math.tau / _SPARKS
            down = reach * math.sin(angle) / tall + age * age * height * 0.08 * share
            canvas.spark(Rect(int(x + reach * math.cos(angle)), int(y + down), *size), colour)
