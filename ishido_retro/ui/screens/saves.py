"""Games saved by name."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.play.match import Match
from ishido_retro.ui.widgets.dialog import Dialog, Question, confirm, confirm_deletion
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import Entry

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


def save_as(app: "App", match: Match) -> None:
    def save(name: str) -> None:
        if app.library.saves.save(name, match, app.today):
            app.tell(f'Saved as "{name}".', "Save")
        elif not app.library.documents.notices:
            app.tell("It could not be saved, and will last only until the game closes.", "Save")

    def named(name: str) -> None:
        if name and app.library.saves.exists(name):
            confirm(app, "Save", f'Replace "{name}"?', "Replace", partial(save, name), safe=False)
        elif name:
            save(name)

    app.open(Entry(app, "Save", "A name for this game:", named, match.game.deal.title))


class Saves(Dialog):
    title = "Saved games"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._list()

    def _list(self) -> None:
        self._saves = self.app.library.saves.listing()
        self.text = "" if self._saves else "No game has been saved by name yet."
        self._rows = [
            Row(save.name, partial(self._offer, key), save.day, players_words=True)
            for key, save in self._saves.items()
        ] or [Row("OK", self.close)]

    def rows(self) -> Sequence[Row]:
        return self._rows

    def _offer(self, key: str) -> None:
        app, save = self.app, self._saves[key]

        def load() -> None:
            if match := app.library.saves.load(key):
                app.play(match)
            else:
                self._list()

        def delete() -> None:
            app.library.saves.delete(key)
            self._list()

        remove = Row("Delete…", partial(confirm_deletion, app, f'"{save.name}"', delete))
        app.open(Question(app, save.name, save.mode.title(), Row("Play", load), remove))
