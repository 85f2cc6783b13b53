"""Dialogs that ask one thing, and close at the answer."""

from collections.abc import Sequence

from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, as_buttons


class Question(Dialog):
    """Buttons, any of which closes it."""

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
    """What a row does when closing its dialog is all that it is for."""


def confirm(app: App, title: str, text: str, yes: str, run: Run) -> None:
    """The choice starts on Cancel, so that pressing one button over and over does no harm."""
    question = Question(app, title, text, Row(yes, run, key="y"), Row("Cancel", nothing, key="n"))
    question.move_to(1)
    app.open(question)


def confirm_deletion(app: App, what: str, run: Run, cost: str = "") -> None:
    confirm(app, "Delete", f"Delete {what} for good?\n{cost}".strip(), "Delete", run)


def confirm_replacing(app: App, name: str, run: Run, warning: str = "") -> None:
    confirm(app, "Save", f'Replace "{name}"?\n{warning}'.strip(), "Replace", run)


def tell_unsaved(app: App, cause: str) -> None:
    app.tell(f"It is not saved yet: {cause}. The game will go on trying until it closes.", "Save")
