"""The way into the editor: a set to copy, or one of the player's own to edit, rename or delete."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.language.messages import tr, tr_context
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.titles import title_of_art
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.names import slug
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.saving import CHANGED_ELSEWHERE, rename_set, tell_set_is_gone
from ishido_retro.ui.editor.screen import EditorScreen
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.parcels import give_file
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button


class StonesetList(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Stone editor")
        self._stonesets = app.flow.stonesets(app.look.machine)
        self._list()
        self._draft = self._stonesets.draft()
        others = (machine for machine in MACHINES.values() if machine is not app.look.machine)
        self._elsewhere = next(
            (each for each in others if app.flow.stonesets(each).own_names()), None
        )

    def text(self) -> str:
        if self._draft:
            return tr("There is an unsaved stoneset, from last time or from another window.")
        if self._elsewhere and not self._own:
            return tr(
                "Each stoneset belongs to one machine. You have one for {machine}.",
                machine=self._elsewhere.title,
            )
        return tr("Draw your own stones. Start from a copy of a stoneset.")

    def rows(self) -> Sequence[Row]:
        if draft := self._draft:
            drop = partial(self._discard, draft.key)
            question = tr("Delete the unsaved stoneset? You cannot get it back.")
            discard = partial(confirm_deletion, self.app, question, drop)
            return [
                button(
                    "go-on-with-it",
                    tr("Keep editing"),
                    partial(self._edit, draft.art, draft.name, draft.key),
                ),
                button("delete-draft", tr("Delete…"), discard),
            ]
        own = [
            Row(f"own-{name}", name, partial(self._offer, name), "►", players_words=True)
            for name in self._own
        ]
        built_in = self._stonesets.machine.stonesets
        return own + [
            Row(
                f"copy-{name}",
                tr("Copy {stoneset}", stoneset=title_of_art(name)),
                partial(self._copy, name),
            )
            for name in built_in
        ]

    def _discard(self, draft_key: str) -> None:
        self._stonesets.drop_draft(draft_key)
        self._draft = self._stonesets.draft()
        self.move_to(0)

    def _edit(self, art: StoneArt, name: str, draft_key: str = "") -> None:
        self.close()
        self.app.open(EditorScreen(self.app, art, name, draft_key))

    def _copy(self, name: str) -> None:
        self._edit(self._stonesets.usable_art(name), "")

    def _list(self) -> None:
        self._own = self._stonesets.own_names()

    def _offer(self, name: str) -> None:
        app = self.app
        delete = Row("delete", tr("Delete…"), partial(self._ask_to_delete, name))
        if name not in self._stonesets.own_names():
            self._tell_it_is_gone(name)
        elif self._stonesets.art(name) is None:
            app.open(Question(app, name, tr("This machine cannot show this stoneset."), delete))
        else:
            edit = Row("edit", tr("Edit"), partial(self._edit_own, name, name))
            copy = Row("edit-a-copy", tr("Edit a copy"), partial(self._edit_own, name, ""))
            rename = Row(
                "rename",
                tr_context("stoneset", "Rename…"),
                partial(rename_set, app, name, self._list),
            )
            share = Row("share", tr_context("stoneset", "Share…"), partial(self._share, name))
            app.open(Question(app, name, "", edit, copy, rename, share, delete))

    def _edit_own(self, name: str, saved_as: str) -> None:
        """Open a set as it is stored now, since another window may have drawn on it."""
        if art := self._stonesets.art(name):
            self._edit(art, saved_as)
        else:
            self._tell_it_is_gone(name)

    def _tell_it_is_gone(self, name: str) -> None:
        self._list()
        tell_set_is_gone(self.app, name)

    def _ask_to_delete(self, name: str, warning: str = "") -> None:
        delete = partial(self._delete, name, self._stonesets.art(name))
        question = tr('Delete the stoneset "{name}"? You cannot get it back.', name=name)
        confirm_deletion(self.app, f"{question}\n{warning}".strip(), delete)

    def _delete(self, name: str, when_asked: StoneArt | None) -> None:
        machine = self._stonesets.machine
        if self._stonesets.art(name) not in (when_asked, None):
            self._ask_to_delete(name, tr(CHANGED_ELSEWHERE))
            return
        self._stonesets.delete(name)
        self.app.flow.preferences.replace_stoneset(machine, name, machine.stonesets[0])
        self._list()

    def _share(self, name: str) -> None:
        app, machine = self.app, self._stonesets.machine.name
        if name not in self._stonesets.own_names():
            self._tell_it_is_gone(name)
            return
        try:
            data = app.flow.backups.make_of_stoneset(machine, name)
        except IshidoError as error:
            app.tell(str(error), tr("Stoneset"))
            return
        advice = tr("Send this file to a friend. They open it with Restore a backup.")
        give_file(app, tr("Stoneset"), f"ishido-{machine}-{slug(name)}.json", data, advice)
