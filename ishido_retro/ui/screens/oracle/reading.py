"""The Oracle's answer: it is cast in the scene, and then read."""

from collections.abc import Sequence

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.oracle.ceremony import LINES, Ceremony
from ishido_retro.ui.screens.oracle.figures import change_figure, draw_in_the_scene
from ishido_retro.ui.screens.oracle.scene import AtTheScene, Caption, window_width
from ishido_retro.ui.screens.oracle.words import full_title, reading_of
from ishido_retro.ui.widgets.pages import Pages, Section
from ishido_retro.ui.widgets.tableau import Tableau

_TO_READ = {
    Device.MOUSE: tr_noop("Click to read it."),
    Device.FINGER: tr_noop("Tap to read it."),
    Device.KEYS: tr_noop("Press Enter to read it."),
    Device.PAD: tr_noop("Press A to read it."),
}
_CHANGING, _CHANGED = 1, 2  # the sections of a reading that has changing lines


class Reading(AtTheScene, Pages):
    def __init__(
        self,
        app: App,
        answer: Answer,
        already_cast: bool = False,
        opening: str = "",
        closing: str = "",
    ) -> None:
        """`opening` is said before the casting, and `closing` is written after the reading."""
        super().__init__(app, tr("The Oracle"), "")
        self.answer = answer
        self.tableau = Tableau(app, "oracle")
        self.ceremony = Ceremony(answer, opening)
        self._paragraphs = reading_of(answer)
        self._paragraphs[-1] += (closing,)
        if already_cast:
            self.ceremony.skip()
            self.tableau.cue()
        elif not app.settings.animation:
            self.go_on()

    # The casting

    @property
    def caption(self) -> Caption | None:
        return self.ceremony.caption or super().caption

    def invitation(self) -> Caption:
        return Caption(full_title(self.answer.hexagram), tr(_TO_READ[self.app.device]))

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        lines, caption = self.ceremony.lines, self.ceremony.caption
        self.ceremony.tick(elapsed_ms)
        self._mark_lines_since(lines)
        if caption != self.ceremony.caption:
            self.app.redraw()

    def _mark_lines_since(self, lines: int) -> None:
        """Sound a new line, and cue the scene at the sixth."""
        if lines < self.ceremony.lines == LINES:
            self.tableau.cue()
            self.app.play_sound("gong")
        elif lines < self.ceremony.lines:
            self.app.play_sound("clack")

    def go_on(self) -> None:
        if self.ceremony.caption:
            lines = self.ceremony.lines
            self.ceremony.skip()
            self._mark_lines_since(lines)
        else:
            super().go_on()

    def act(self, action: Action) -> None:
        if self.ceremony.caption:
            self.go_on()
        else:
            super().act(action)

    def typed(self, letter: str) -> None:
        if self.caption:
            self.go_on()

    # The reading

    def sections(self, canvas: Canvas) -> Sequence[Section]:
        answer, sections = self.answer, [*map(Section, self._paragraphs)]
        if answer.becomes:
            figure = change_figure(canvas, answer.hexagram, answer.changing, answer.becomes)
            sections[_CHANGING] = sections[_CHANGING]._replace(figure=figure)
        return sections

    def width(self, canvas: Canvas) -> int:
        return window_width(canvas)

    def section(self, canvas: Canvas) -> int:
        return 0 if self.caption else self.pages(canvas)[self.page(canvas)].section

    def draw_scene(self, canvas: Canvas) -> None:
        """Draw the scene with the hexagram that is being cast, or that the page is about."""
        super().draw_scene(canvas)
        answer = self.answer
        if answer.becomes and self.section(canvas) == _CHANGED:
            draw_in_the_scene(canvas, answer.becomes.figure, ())
        else:
            cast = answer.hexagram.figure[: self.ceremony.lines]
            draw_in_the_scene(canvas, cast, answer.changing)

    def draw_behind(self, canvas: Canvas) -> None:
        """Leave the scene as it is."""
