"""The way into the editor: a set to copy, or one of the player's own to edit, rename or delete."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.ui.editor.screen import Editor, save_set_as
from ishido_retro.ui.wardrobe import stone_art
from ishido_retro.ui.widgets.dialog import Dialog, Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


class Stonesets(Dialog):
    title = "Stone editor"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._machine = app.look.machine
        self._shelf = app.library.stonesets
        self._own = self._shelf.names(self._machine.name)
        draft = self._shelf.draft(self._machine.name)
        self._draft = draft if draft and suits(self._machine, draft.art) else None

    def rows(self) -> Sequence[Row]:
        if draft := self._draft:
            self.text = "There is unsaved work from last time."
            discard = partial(confirm_deletion, self.app, "the unsaved work", self._discard)
            return [
                Row("Go on with it", partial(self._edit, draft.art, draft.name, True)),
                Row("Discard it…", discard),
            ]
        self.text = ""
        own = [Row(name, partial(self._offer, name), "►", players_words=True) for name in self._own]
        return own + [
            Row(f"Copy {titled(name)}", partial(self._copy, name))
            for name in self._machine.stonesets
        ]

    def _discard(self) -> None:
        self._shelf.drop_draft(self._machine.name)
        self._draft = None

    def _edit(self, art: StoneArt, name: str, unsaved: bool = False) -> None:
        self.close()
        self.app.open(Editor(self.app, art, name, unsaved))

    def _copy(self, name: str) -> None:
        if art := stone_art(name, self._machine, self.app.library):
            self._edit(art, "")

    def _offer(self, name: str) -> None:
        app = self.app
        art = stone_art(name, self._machine, app.library)

        def remove(unless: str = "") -> None:
            if name != unless:
                self._shelf.delete(self._machine.name, name)
            self._own = self._shelf.names(self._machine.name)
            app.dress()

        rows = [Row("Delete…", partial(confirm_deletion, app, f'"{name}"', remove))]
        if art:
            rows[:0] = (
                Row("Edit", partial(self._edit, art, name)),
                Row("Edit a copy", partial(self._edit, art, "")),
                Row("Rename…", partial(save_set_as, app, art, name, remove, owned=name)),
            )
        app.open(Question(app, name, "" if art else "This set does not suit this display.", *rows))
