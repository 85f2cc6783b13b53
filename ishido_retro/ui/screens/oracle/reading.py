"""The Oracle: asking, and the reading."""

from collections.abc import Callable

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.language.ruby import with_reading
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.oracle.hexagram import Hexagram
from ishido_retro.play.text.names import QUESTION_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.widgets.pages import Page, Pages
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import TextBox

LINE_MS = 450


def ask_oracle(app: App, say: Callable[[str], object]) -> None:
    """Take the player's question, but first show one of theirs that is still unanswered."""

    def asked(question: str) -> None:
        app.flow.oracle.ask(app.flow.match, question)
        say(tr("Your next 4-way will bring the answer"))

    def ask() -> None:
        prompt = tr("Ask the I Ching a question, or leave this empty and just think of one.")
        app.open(TextBox(app, tr("The Oracle"), prompt, asked, limit=QUESTION_LIMIT))

    waiting = app.flow.oracle.waiting_for_asker(app.flow.match)
    if waiting is None:
        ask()
        return
    if waiting and not app.flow.kiosk:
        text = tr('Your next 4-way will answer:\n"{question}"', question=waiting)
    else:
        text = tr("Your next 4-way will answer the question already asked.")
    wait = Row("let-it-wait", tr("Keep waiting"), nothing)
    ask_another = Row("ask-another", tr("Ask another…"), ask)
    app.open(Question(app, tr("The Oracle"), text, wait, ask_another))


def full_title(hexagram: Hexagram) -> str:
    """Add the Chinese name, for machines with room for it, unless the title has it already."""
    if hexagram.chinese_name in hexagram.title:
        return hexagram.title
    return hexagram.title + with_reading(f" {hexagram.chinese_name}", "")


def _passage(heading: str, hexagram: Hexagram) -> str:
    return f"{prose.heading(heading)}\n{hexagram.trigrams}\n\n{hexagram.reading}"


def reading_of(answer: Answer) -> str:
    """Write out the question, its hexagram, the changing lines and the hexagram that they make."""
    parts = [tr('"{question}"', question=answer.question)] if answer.question else []
    hexagram, becomes = answer.hexagram, answer.becomes
    parts.append(_passage(full_title(hexagram), hexagram))
    for line in answer.changing:
        text = hexagram.lines[line]
        parts.append(tr("Line {number} from the bottom: {text}", number=line + 1, text=text))
    if becomes:
        parts.append(
            _passage(tr("Changing into {hexagram}", hexagram=full_title(becomes)), becomes)
        )
    return "\n\n".join(parts)


class Reading(Pages):
    """Draws the hexagram a line at a time, and then shows what it says."""

    def __init__(self, app: App, answer: Answer, already_cast: bool = False) -> None:
        super().__init__(app, tr("The Oracle"), reading_of(answer))
        self.answer = answer
        self._ms = 0 if app.settings.animation and not already_cast else 6 * LINE_MS

    @property
    def _lines_cast(self) -> int:
        return min(6, self._ms // LINE_MS)

    def tick(self, elapsed_ms: int) -> None:
        before, self._ms = self._lines_cast, self._ms + elapsed_ms
        if before != self._lines_cast:
            self.app.play_sound("gong" if self._lines_cast == 6 else "clack")
            self.app.redraw()

    def act(self, action: Action) -> None:
        if self._lines_cast < 6:
            self._ms = 6 * LINE_MS
        else:
            super().act(action)

    def _pitch(self, canvas: Canvas) -> int:
        return max(canvas.grid[1], canvas.look.text.height * 3 // 4)

    def figure_height(self, canvas: Canvas) -> int:
        return 7 * self._pitch(canvas)

    def draw_page(self, canvas: Canvas, area: Rect, lines: Page) -> None:
        if self.page(canvas) == 0:
            self._draw_figures(canvas, area.band(0, self.figure_height(canvas)))
            area = area.below(self.figure_height(canvas))
        if self._lines_cast == 6:
            super().draw_page(canvas, area, lines)

    def _draw_figures(self, canvas: Canvas, area: Rect) -> None:
        answer = self.answer
        if self._lines_cast < 6 or answer.becomes is None:
            self._draw_figure(canvas, area, answer.hexagram, answer.changing)
            return
        half = area.w // 2
        self._draw_figure(canvas, area._replace(w=half), answer.hexagram, answer.changing)
        canvas.label(area.band(0, 6 * self._pitch(canvas)), "►", canvas.theme.ink, CENTRE)
        self._draw_figure(canvas, area.after(half), answer.becomes, [])

    def _draw_figure(
        self, canvas: Canvas, area: Rect, hexagram: Hexagram, changing: list[int]
    ) -> None:
        pitch = self._pitch(canvas)
        fifth = canvas.snap(round(1.4 * pitch * canvas.machine.pixel_height), 0)[0]
        left, thickness = canvas.centred(5 * fifth, pitch, area).x, pitch * 2 // 3
        for line in range(self._lines_cast):
            bar = Rect(
                left, area.y + (5 - line) * pitch + (pitch - thickness) // 2, 5 * fifth, thickness
            )
            canvas.fill(bar, canvas.theme.accent)
            if hexagram.figure[line] == "0":
                canvas.fill(bar._replace(x=left + 2 * fifth, w=fifth), canvas.theme.paper)
            if line in changing:
                gap = canvas.snap(max(fifth // 2, canvas.grid[0]), 0)[0]
                canvas.fill(bar._replace(x=bar.right + gap, w=fifth // 2), canvas.theme.ink)
