"""Giving a stoneset a name, and keeping it."""

from collections.abc import Callable
from functools import partial

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.errors import IshidoError
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.widgets.questions import confirm_replacing, tell_unsaved
from ishido_retro.ui.widgets.text_box import TextBox

CHANGED_ELSEWHERE = tr_noop("Another window has changed it.")
MAY_BE_NEWER = tr_noop("The saved stoneset may be newer than this one.")
GONE = tr_noop('Another window has renamed or deleted "{name}".')


def save_set_as(
    app: App,
    art: StoneArt,
    suggestion: str,
    saved: Callable[[str], object],
    owned: tuple[str, StoneArt] | None = None,
    is_a_draft: bool = False,
) -> None:
    """Ask for a name, and ask again before replacing any set but `owned`, as it was.

    A recovered draft may be older than the set that has its name now, or from another device.
    """
    stonesets = app.flow.stonesets(app.look.machine)

    def store(name: str) -> None:
        if failure := stonesets.save(name, art):
            tell_unsaved(app, failure.cause.sentence)
        else:
            app.flow.preferences.choose(stonesets={stonesets.machine.name: name})
            saved(name)

    def named(name: str) -> None:
        ask = partial(confirm_replacing, app, name, partial(store, name))
        if name not in stonesets.own_names():
            store(name)
        elif owned is None or name != owned[0]:
            ask()
        elif stonesets.art(name) != owned[1]:
            ask(tr(CHANGED_ELSEWHERE))
        elif is_a_draft:
            ask(tr(MAY_BE_NEWER))
        else:
            store(name)

    _ask_name(app, suggestion, named)


def rename_set(app: App, old: str, renamed: Run) -> None:
    stonesets = app.flow.stonesets(app.look.machine)

    def move(new: str) -> None:
        art = stonesets.art(old)  # only now, as another window may have drawn on it
        if art is None:
            tell_set_is_gone(app, old)
        elif failure := stonesets.save(new, art):
            tell_unsaved(app, failure.cause.sentence)
        else:
            stonesets.delete(old)
            app.flow.preferences.replace_stoneset(stonesets.machine, old, new)
        renamed()

    def named(new: str) -> None:
        if new == old:
            return
        if new in stonesets.own_names():
            confirm_replacing(app, new, partial(move, new))
        else:
            move(new)

    _ask_name(app, old, named)


def tell_set_is_gone(app: App, name: str) -> None:
    app.tell(tr(GONE, name=name), tr("Stoneset"))


def _ask_name(app: App, suggestion: str, named: Callable[[str], None]) -> None:
    def check(typed: str) -> None:
        try:
            name = app.flow.stonesets(app.look.machine).new_name(typed)
        except IshidoError as error:
            _ask_name(app, typed, named)
            app.tell(str(error), tr("Stoneset"))
        else:
            named(name)

    app.open(TextBox(app, tr("Stoneset"), tr("Name this stoneset:"), check, suggestion))
