"""The Oracle's scene, and how a screen shares it: a caption at its foot, or a window."""

from typing import NamedTuple

from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import room
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.tableau import Tableau

_WIDEST_SMALL_SCREEN = 320
_LEAST_CAPTION = 26  # letters, so that the box holds still from one line to the next


class Caption(NamedTuple):
    lead: str
    rest: str


def has_room_beside(canvas: Canvas) -> bool:
    """Tell whether a window can stand beside the heart of the scene."""
    return canvas.machine.size[0] > _WIDEST_SMALL_SCREEN


def _room_beside(canvas: Canvas) -> Rect:
    """Return the right three fifths of the screen, less a margin."""
    area = room(canvas)
    left, margin = (canvas.snap(x, 0)[0] for x in (area.w * 2 // 5, area.w // 64))
    return area._replace(x=left, w=area.w - left - margin)


def window_width(canvas: Canvas) -> int:
    return _room_beside(canvas).w if has_room_beside(canvas) else canvas.metrics.dialog


class AtTheScene(Screen):
    """Goes before a window's class, and shows that window over the scene.

    Where the window would hide the scene, a caption stands in for it until the player goes on.
    """

    opaque = True
    tableau: Tableau
    _has_gone_on = False

    def invitation(self) -> Caption | None:
        """Return the caption that stands in for the window, if the window should wait."""
        return None

    @property
    def caption(self) -> Caption | None:
        """Return what is shown now instead of the window."""
        is_due = not (self._has_gone_on or has_room_beside(self.app.canvas))
        return self.invitation() if is_due else None

    def has_prompts(self) -> bool:
        return not self.caption  # which stands where they would

    def go_on(self) -> None:
        self._has_gone_on = True

    def act(self, action: Action) -> None:
        if self.caption and action is not Action.BACK:
            self.go_on()
        else:
            super().act(action)

    def scrolled(self, by: int) -> None:
        if self.caption:
            self.go_on()
        else:
            super().scrolled(by)

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        if self.caption or not self.fills_screen(self.app.canvas):
            self.tableau.tick(elapsed_ms)

    def palette(self, look: Look) -> Palette:
        return self.tableau.palette(look)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        area = super().window_area(canvas, width, height)
        if not has_room_beside(canvas):
            return area
        return area._replace(x=max(0, _room_beside(canvas).right - area.w))

    def draw_scene(self, canvas: Canvas) -> None:
        self.tableau.draw(canvas)

    def draw(self, canvas: Canvas) -> None:
        caption = self.caption
        if caption or not self.fills_screen(canvas):
            self.draw_scene(canvas)
        if caption:
            _draw_caption(canvas, caption)
            canvas.hot(canvas.machine.area, self.go_on, id="go-on")
        else:
            super().draw(canvas)


def _draw_caption(canvas: Canvas, caption: Caption) -> None:
    screen, (border_x, border_y) = canvas.machine.area, canvas.metrics.border
    margin = 2 * (border_x + canvas.metrics.pad[0])
    most = canvas.metrics.dialog - margin
    lead, rest = (prose.wrap(canvas, text, most) for text in caption)
    least = min(most, canvas.look.text.width("n" * _LEAST_CAPTION))
    width = max(least, *(line.width for line in lead + rest)) + margin
    height = prose.height_of(lead + rest) + 2 * border_y
    inside = canvas.panel(canvas.centred(width, height, screen.below(screen.h - height)))
    prose.write(canvas, inside, lead, CENTRE, canvas.theme.accent)
    prose.write(canvas, inside.below(prose.height_of(lead)), rest, CENTRE)
