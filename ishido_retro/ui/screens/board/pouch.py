"""Two looks into the pouch: the tracker, which is free, and the peek, which is not."""

import math

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.matches.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.windows import draw_window, title_margin

_PEEK_COLUMNS = 11


class _Tray(Screen):
    prompts = tr_noop("B Close")
    floats = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.game, self.words = match.game, wording_of(match.mode)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.CONFIRM else action)

    def typed(self, letter: str) -> None:
        self.close()

    def tray(self, canvas: Canvas, title: str, width: int, height: int) -> Rect:
        """Draw the window, and return where stones of that width and height go."""
        stones, (slack_x, slack_y) = (width, height), canvas.stone_slack
        width = max(width + slack_x, canvas.look.text.width(title) + title_margin(canvas))
        height += slack_y
        margin_x, margin_y = window_margin(canvas)
        area = self.window_area(canvas, width + margin_x, height + margin_y)
        if area.h > room(canvas).h:  # a title as tall as a finger leaves it no room
            title, margin_y = "", window_margin(canvas, titled=False)[1]
            area = self.window_area(canvas, width + margin_x, height + margin_y)
        inside = draw_window(canvas, area, title, self.close)
        canvas.hot(canvas.machine.area, self.close, id="close")
        return canvas.centred_stones(*stones, inside)


class Tracker(_Tray):
    def draw(self, canvas: Canvas) -> None:
        (width, height), theme = canvas.layout.cell, canvas.theme
        count_width = canvas.look.text.width("22") + canvas.metrics.pad[0]
        pitch = width + count_width
        inside = self.tray(canvas, tr(self.words.to_come), 6 * pitch, 6 * height)
        for stone, count in enumerate(self.game.to_come().values()):
            area = Rect(inside.x + stone % 6 * pitch, inside.y + stone // 6 * height, width, height)
            canvas.stone(stone, area.x, area.y)
            if count:
                canvas.label(
                    Rect(area.right, area.y, count_width, height), str(count), theme.ink, CENTRE
                )
            else:
                canvas.fade(area, theme.paper, 0.75)


class Peek(_Tray):
    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.layout.cell
        coming = self.game.board.pouch_order
        rows = max(1, math.ceil(len(coming) / _PEEK_COLUMNS))
        inside = self.tray(canvas, tr("The pouch, in order"), _PEEK_COLUMNS * width, rows * height)
        for index, stone in enumerate(coming):
            row, column = divmod(index, _PEEK_COLUMNS)
            canvas.stone(stone, inside.x + column * width, inside.y + row * height)
        if not coming:
            canvas.label(inside, tr(self.words.is_the_last), canvas.theme.ink, CENTRE)
