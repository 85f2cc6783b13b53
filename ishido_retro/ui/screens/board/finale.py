"""The machine's own finale: for an empty pouch, a record, or the end of a chapter of puzzles."""

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.banner import draw_headline, headline_size
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Run
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import is_short, window_margin
from ishido_retro.ui.widgets.screen import Screen
from ishido_retro.ui.widgets.tableau import Tableau

_TO_GO_ON = {
    Device.MOUSE: tr_noop("Click to go on"),
    Device.FINGER: tr_noop("Tap to go on"),
    Device.KEYS: tr_noop("Press Enter to go on"),
    Device.PAD: tr_noop("Press A to go on"),
}


class Finale(Screen):
    opaque = waits_for_a_pause = True
    prompts = ""

    def __init__(self, app: App, headline: str, byline: str, is_grand: bool, then: Run) -> None:
        """Begin it. A grand one has fireworks, and `then` follows when the player goes on."""
        super().__init__(app)
        self.headline, self.byline, self.is_grand, self._then = headline, byline, is_grand, then
        self._picture = Tableau(app, "finale")
        if is_grand:
            self._picture.cue()
        app.play_sound("high-score")

    def _go_on(self) -> None:
        self.close()
        self._then()

    def palette(self, look: Look) -> tuple[int, ...]:
        return self._picture.palette(look)

    def act(self, action: Action) -> None:
        self._go_on()

    def typed(self, letter: str) -> None:
        self._go_on()

    def tick(self, elapsed_ms: int) -> None:
        self._picture.tick(elapsed_ms)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas)
        look, screen = canvas.look, canvas.machine.area
        margin_x, margin_y = window_margin(canvas, titled=False)
        room = screen.w - margin_x
        across, down = headline_size(canvas, self.headline, room, 1 if is_short(canvas) else 2)
        notes = [note for note in (self.byline, tr(_TO_GO_ON[self.app.device])) if note]
        width = min(room, max(across, *map(look.text.width, notes)))
        lines = prose.wrap(canvas, "\n".join(notes), width)
        height = margin_y + down + prose.height_of(lines)
        foot = screen.below(screen.h - height - screen.h // 50)
        plaque = canvas.centred(width + margin_x, height, foot.band(0, height))
        inside = canvas.panel(plaque).inset(*canvas.metrics.pad)
        draw_headline(canvas, inside.band(0, down), self.headline, canvas.theme.accent)
        prose.write(canvas, inside.below(down), lines, align=CENTRE)
        canvas.hot(screen, self._go_on, id="continue")
