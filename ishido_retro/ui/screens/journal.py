"""The Oracle's past answers."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.play.oracle import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.oracle import Reading
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button


class JournalScreen(Dialog):
    title = "Journal"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()

    def _load(self) -> None:
        self._rows = [
            Row(
                answer.question or answer.hexagram.name,
                partial(self._offer, key, day, answer),
                day,
                players_words=True,
            )
            for key, (day, answer) in self.app.flow.journal.pages().items()
        ]

    def text(self) -> str:
        return "" if self._rows else "The Oracle has answered nothing yet. Ask it during a game."

    def rows(self) -> Sequence[Row]:
        return self._rows or [button("OK", self.close)]

    def _offer(self, key: str, day: str, answer: Answer) -> None:
        app, hexagram = self.app, answer.hexagram

        def delete() -> None:
            app.flow.journal.delete(key)
            self._load()

        read = Row("Read", lambda: app.open(Reading(app, answer, already_cast=True)))
        remove = Row("Delete…", partial(confirm_deletion, app, "this entry", delete))
        text = f"{hexagram.number}. {hexagram.name}"
        app.open(Question(app, day or "Journal", text, read, remove))
