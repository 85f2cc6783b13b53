"""The Oracle: asking, the reading, and the journal."""

import hashlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.match import Match
from ishido_retro.play.notation import QUESTION_LIMIT
from ishido_retro.play.oracle import Answer, Hexagram
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.widgets.dialog import Dialog, Question, confirm_deletion
from ishido_retro.ui.widgets.pages import Page, Pages
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import Entry

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

LINE_MS = 450
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Top")


def ask(app: "App", match: Match, say: Callable[[str], object]) -> None:
    def asked(question: str) -> None:
        if app.home.kiosk:
            # The cast still depends on it, but the next visitor can never read it.
            question = hashlib.sha256((match.identity + question).encode()).hexdigest()
        match.question = question
        app.keep(match)
        say("Your next 4-way will bring the answer")

    prompt = "Type your question, or only hold it in your mind."
    app.open(Entry(app, "The Oracle", prompt, asked, limit=QUESTION_LIMIT))


def _passage(hexagram: Hexagram, lead: str = "") -> str:
    heading = f"# {lead}{hexagram.number}. {hexagram.name}"
    return f"{heading}\n{hexagram.trigrams}\n\n{hexagram.reading}"


def reading_of(answer: Answer) -> str:
    parts = [f'"{answer.question}"'] * bool(answer.question) + [_passage(answer.hexagram)]
    parts += [f"{_ORDINALS[line]} line: {answer.hexagram.lines[line]}" for line in answer.changing]
    if answer.becomes:
        parts.append(_passage(answer.becomes, "Turning into "))
    return "\n\n".join(parts)


class Reading(Pages):
    def __init__(self, app: "App", answer: Answer, already_cast: bool = False) -> None:
        super().__init__(app, "The Oracle", reading_of(answer))
        self.answer = answer
        self._ms = 0 if app.settings.animation and not already_cast else 6 * LINE_MS

    @property
    def _lines_cast(self) -> int:
        return min(6, self._ms // LINE_MS)

    def tick(self, elapsed_ms: int) -> None:
        before, self._ms = self._lines_cast, self._ms + elapsed_ms
        if before != self._lines_cast:
            self.app.ring("gong" if self._lines_cast == 6 else "clack")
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
        if self.page == 0:
            figure, area = (
                area.band(0, self.figure_height(canvas)),
                area.below(self.figure_height(canvas)),
            )
            becomes = self.answer.becomes if self._lines_cast == 6 else None
            half = figure._replace(w=figure.w // 2)
            self._draw_figure(
                canvas, half if becomes else figure, self.answer.hexagram, self.answer.changing
            )
            if becomes:
                canvas.label(figure.band(0, 6 * self._pitch(canvas)), "►", canvas.theme.ink, CENTRE)
                self._draw_figure(canvas, figure.after(half.w), becomes, [])
        if self._lines_cast == 6:
            super().draw_page(canvas, area, lines)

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
                canvas.fill(
                    bar._replace(
                        x=bar.right + fifth // 2 // canvas.grid[0] * canvas.grid[0], w=fifth // 2
                    ),
                    canvas.theme.ink,
                )


class Journal(Dialog):
    title = "Journal"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._load()

    def _load(self) -> None:
        self._pages = self.app.library.journal.pages()
        self.text = (
            "" if self._pages else "The Oracle has answered nothing yet. Ask it during a game."
        )
        self._rows = [
            Row(
                page.answer.question or page.answer.hexagram.name,
                partial(self._open, key),
                page.day,
                players_words=True,
            )
            for key, page in self._pages.items()
        ] or [Row("OK", self.close)]

    def rows(self) -> Sequence[Row]:
        return self._rows

    def _open(self, key: str) -> None:
        app, page = self.app, self._pages[key]

        def delete() -> None:
            app.library.journal.delete(key)
            self._load()

        hexagram = page.answer.hexagram
        read = Row("Read", lambda: app.open(Reading(app, page.answer, already_cast=True)))
        remove = Row("Delete…", partial(confirm_deletion, app, "this entry", delete))
        text = f"{hexagram.number}. {hexagram.name}"
        app.open(Question(app, page.day or "Journal", text, read, remove))
