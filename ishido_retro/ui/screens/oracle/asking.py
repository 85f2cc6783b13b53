"""Asking the Oracle a question."""

from collections.abc import Callable, Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.text.names import QUESTION_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.platform import TextRequest
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.spacing import room
from ishido_retro.ui.screens.oracle.scene import AtTheScene, Caption, has_room_beside, window_width
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.tableau import Tableau
from ishido_retro.ui.widgets.text_box import TextBox

_WHAT_IT_IS = tr_noop(
    "The Oracle is the I Ching of old China: ask it anything, and your next 4-way casts the answer."
)
_TO_ASK = {
    Device.MOUSE: tr_noop("Click to ask."),
    Device.FINGER: tr_noop("Tap to ask."),
    Device.KEYS: tr_noop("Type your question."),
    Device.PAD: tr_noop("Press A to ask."),
}


def ask_oracle(app: App, say: Callable[[str], object]) -> None:
    """Take the player's question, but first show one of theirs that is still unanswered."""

    def asked(question: str) -> None:
        app.flow.oracle.ask(app.flow.match, question)
        say(tr("Your next 4-way will bring the answer"))

    def ask() -> None:
        app.open(Asking(app, asked))

    waiting = app.flow.oracle.waiting_for_asker(app.flow.match)
    if waiting is None:
        ask()
    else:
        app.open(StillWaiting(app, waiting, ask))


class Asking(AtTheScene, TextBox):
    def __init__(self, app: App, asked: Callable[[str], object]) -> None:
        prompt = tr("Write your question, or leave this empty and just think of one.")
        if has_room_beside(app.canvas):
            prompt = f"{tr(_WHAT_IT_IS)}\n\n{prompt}"
        super().__init__(app, tr("The Oracle"), prompt, asked, limit=QUESTION_LIMIT)
        self.tableau = Tableau(app, "oracle")

    def invitation(self) -> Caption:
        return Caption(tr(_WHAT_IT_IS), tr(_TO_ASK[self.app.device]))

    def width(self, canvas: Canvas) -> int:
        return window_width(canvas)

    def typed(self, letter: str) -> None:
        self.go_on()
        super().typed(letter)

    def pasted(self, text: str) -> None:
        self.go_on()
        super().pasted(text)

    def text_request(self) -> TextRequest | None:  # type: ignore[override]
        return None if self.caption else super().text_request()


class StillWaiting(AtTheScene, Question):
    def __init__(self, app: App, question: str, ask_another: Run) -> None:
        if question and not app.flow.kiosk:
            text = tr('Your next 4-way will answer:\n"{question}"', question=question)
        else:
            text = tr("Your next 4-way will answer the question already asked.")
        wait = Row("let-it-wait", tr("Keep waiting"), nothing)
        another = Row("ask-another", tr("Ask another…"), ask_another)
        super().__init__(app, tr("The Oracle"), text, wait, another)
        self.tableau = Tableau(app, "oracle")

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return window_width(canvas)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        area = super().window_area(canvas, width, height)
        at_the_foot = area._replace(y=canvas.snap(0, room(canvas).bottom - height)[1])
        return area if has_room_beside(canvas) else at_the_foot
