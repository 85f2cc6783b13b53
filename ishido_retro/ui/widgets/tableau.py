"""Plays one of a machine's tableaux: a picture that fills the screen, and moves."""

from ishido_retro.graphics.choreography import STEP_MS, Moment
from ishido_retro.graphics.colours import Palette
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look


class Tableau:
    def __init__(self, app: App, name: str) -> None:
        """Begin the tableau named "title", "finale" or "oracle"."""
        self._app, self._name = app, name
        self._ms = 0
        self._cued_at_ms: int | None = None

    def cue(self) -> None:
        """Bring on the actors that wait for it."""
        self._cued_at_ms = self._step_ms
        self._app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        if not self._app.settings.animation:
            return
        if (self._ms + elapsed_ms) // STEP_MS == self._ms // STEP_MS:
            self._ms += elapsed_ms
            return
        before = self._moment(self._app.look)
        self._ms += elapsed_ms
        if self._moment(self._app.look) != before:
            self._app.redraw()

    @property
    def _step_ms(self) -> int:
        return self._ms - self._ms % STEP_MS

    def _moment(self, look: Look) -> Moment:
        choreography = look.choreography(self._name)
        ms, cued_at_ms = self._step_ms, self._cued_at_ms
        if not self._app.settings.animation:
            ms, cued_at_ms = choreography.still_ms, None if cued_at_ms is None else 0
        return choreography.moment(ms, None if cued_at_ms is None else ms - cued_at_ms)

    def palette(self, look: Look) -> Palette:
        return look.tableau_palette(self._name)

    def draw(self, canvas: Canvas) -> None:
        pictures, (poses, colours) = canvas.look.tableaux[self._name], self._moment(canvas.look)
        canvas.paste_recoloured(pictures["scene"], 0, 0, colours)
        for picture, x, y, is_sprite in poses:
            if is_sprite:
                canvas.sprite(pictures[picture], x, y)
            else:
                canvas.paste_recoloured(pictures[picture], x, y, colours)


class TitlePicture(Tableau):
    def __init__(self, app: App) -> None:
        super().__init__(app, "title")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paste(canvas.look.tableaux["title"]["logo"], *canvas.layout.logo)
