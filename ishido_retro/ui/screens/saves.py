"""Games saved by name."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.ui.app import App
from ishido_retro.ui.screens.starting import open_game
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import (
    Question,
    confirm_deletion,
    confirm_replacing,
    tell_unsaved,
)
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import TextBox


def save_as(app: App) -> None:
    def save(name: str) -> None:
        if failure := app.flow.save_as(name):
            tell_unsaved(app, failure.cause)
        else:
            app.tell(f'Saved as "{name}".', "Save")

    def named(name: str) -> None:
        if name and app.flow.saves.exists(name):
            confirm_replacing(app, name, partial(save, name))
        elif name:
            save(name)

    app.open(TextBox(app, "Save", "A name for this game:", named, app.flow.match.game.deal.title))


class SavesScreen(Dialog):
    title = "Saved games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list()

    def _list(self) -> None:
        self._saves = self.app.flow.saves.listing()
        self._rows = [
            Row(save.name, partial(self._offer, key), save.day, players_words=True)
            for key, save in self._saves.items()
        ]

    def text(self) -> str:
        return "" if self._saves else "No game has been saved by name yet."

    def rows(self) -> Sequence[Row]:
        return self._rows or [Row("OK", self.close)]

    def _offer(self, key: str) -> None:
        app, save = self.app, self._saves[key]

        def load() -> None:
            if match := app.flow.saves.load(key):
                open_game(app, match)
            else:
                self._list()

        def delete() -> None:
            app.flow.saves.delete(key)
            self._list()

        remove = Row("Delete…", partial(confirm_deletion, app, f'"{save.name}"', delete))
        app.open(Question(app, save.name, save.mode.title, Row("Play", load), remove))
