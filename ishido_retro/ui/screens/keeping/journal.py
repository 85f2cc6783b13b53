"""The Oracle's past answers."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.language.messages import tr, tr_context
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.render.calendar import date_text
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.spacing import window_margin
from ishido_retro.ui.screens.keeping.table_cells import date_column
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.oracle.words import full_title
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button


class JournalScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Journal")
        self.columns = (
            Column(tr("Question"), is_a_name=True, least=24),
            Column(tr_context("oracle", "Answer"), spoken="{}"),
            date_column(),
        )
        self._load()

    def _load(self) -> None:
        pages = self.app.flow.oracle.answers().items()
        self._rows = [self._row(key, date_text(day), answer) for key, (day, answer) in pages]

    def _row(self, key: str, date: str, answer: Answer) -> Row:
        question = answer.question or tr("Unspoken question")
        title, canvas = full_title(answer.hexagram), self.app.canvas
        # A small screen puts both in a one-line note. Choosing the row shows the date anyway.
        note_width = canvas.metrics.dialog - window_margin(canvas)[0]
        has_room = canvas.look.text.width(f"{title} • {date}") <= note_width
        cells = (question, title, date if has_room else "")
        return Row(f"answer-{key}", question, partial(self._offer, key, date, answer), cells=cells)

    def text(self) -> str:
        if self._rows:
            return ""
        return tr(
            "No answers yet. Ask the Oracle a question during a game, "
            "and your next 4-way will bring the answer."
        )

    def rows(self) -> Sequence[Row]:
        return self._rows or [button("ok", tr("OK"), self.close)]

    def _offer(self, key: str, date: str, answer: Answer) -> None:
        """Ask whether to read an answer again or delete it."""
        app = self.app

        def delete() -> None:
            app.flow.oracle.delete_answer(key)
            self._load()

        read = Row("read", tr("Read"), lambda: app.open(Reading(app, answer, already_cast=True)))
        warning = tr("Delete this answer for good?")
        remove = Row("delete", tr("Delete…"), partial(confirm_deletion, app, warning, delete))
        app.open(Question(app, date or self.title, full_title(answer.hexagram), read, remove))
