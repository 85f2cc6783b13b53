"""The Oracle's past answers."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.play.oracle.casting import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens.keeping.table_cells import DATE
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button


class JournalScreen(Dialog):
    title = "Journal"
    columns = (Column("Question", is_a_name=True, least=24), Column("Answer", spoken="{}"), DATE)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()

    def _load(self) -> None:
        pages = self.app.flow.oracle.answers().items()
        self._rows = [self._row(key, day, answer) for key, (day, answer) in pages]

    def _row(self, key: str, day: str, answer: Answer) -> Row:
        hexagram = answer.hexagram
        cells = (answer.question or "Held in mind", f"{hexagram.number}. {hexagram.name}", day)
        return Row(
            f"answer-{key}",
            answer.question or hexagram.name,
            partial(self._offer, key, day, answer),
            cells=cells,
        )

    def text(self) -> str:
        return "" if self._rows else "The Oracle has answered nothing yet. Ask it during a game."

    def rows(self) -> Sequence[Row]:
        return self._rows or [button("ok", "OK", self.close)]

    def _offer(self, key: str, day: str, answer: Answer) -> None:
        app, hexagram = self.app, answer.hexagram

        def delete() -> None:
            app.flow.oracle.delete_answer(key)
            self._load()

        read = Row("read", "Read", lambda: app.open(Reading(app, answer, already_cast=True)))
        remove = Row(
            "delete",
            "Delete…",
            partial(confirm_deletion, app, "Delete this entry for good?", delete),
        )
        text = f"{hexagram.number}. {hexagram.name}"
        app.open(Question(app, day or "Journal", text, read, remove))
