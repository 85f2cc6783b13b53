"""Dialogs that ask one thing, and close at the answer."""

from collections.abc import Sequence

from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, as_buttons


class Question(Dialog):
    """A dialog of buttons, any of which closes it."""

    closes_on_choice = True
    floats = True

    def __init__(self, app: App, title: str, text: str, *rows: Row) -> None:
        super().__init__(app)
        self.title, self._text, self._rows = title, text, as_buttons(rows)

    def text(self) -> str:
        return self._text

    def rows(self) -> Sequence[Row]:
        return self._rows


def nothing() -> None:
    """Do nothing, for a row that only closes its dialog."""


def confirm(app: App, title: str, text: str, yes: str, run: Run) -> None:
    """Ask before doing something. It starts on Cancel, so a repeated press does no harm."""
    rows = Row("yes", yes, run, key="y"), Row("cancel", tr("Cancel"), nothing, key="n")
    question = Question(app, title, text, *rows)
    question.move_to(1)
    app.open(question)


def confirm_deletion(app: App, question: str, run: Run) -> None:
    confirm(app, tr("Delete"), question, tr("Delete"), run)


def confirm_replacing(app: App, name: str, run: Run, warning: str = "") -> None:
    question = tr('Replace "{name}"?', name=name)
    confirm(app, tr("Save"), f"{question}\n{warning}".strip(), tr("Replace"), run)


def tell_unsaved(app: App, cause: str) -> None:
    """Say that a write is still waiting. `cause` is a whole sentence, already translated."""
    text = tr("Not saved yet. {cause} The game keeps trying while it is open.", cause=cause)
    app.tell(text, tr("Save"))
