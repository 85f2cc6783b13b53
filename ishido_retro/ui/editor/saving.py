"""Giving a stoneset a name, and keeping it."""

from collections.abc import Callable
from functools import partial

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.play.errors import IshidoError
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.questions import confirm_replacing, tell_unsaved
from ishido_retro.ui.widgets.text_box import TextBox


def save_set_as(
    app: App,
    art: StoneArt,
    suggestion: str,
    saved: Callable[[str], object],
    owned: tuple[str, StoneArt] | None = None,
) -> None:
    """Ask for a name, and ask again before replacing any set but `owned`, as it was."""
    stonesets = app.flow.stonesets(app.look.machine)

    def store(name: str) -> None:
        if failure := stonesets.save(name, art):
            tell_unsaved(app, failure.cause)
        else:
            app.flow.preferences.choose(stonesets={stonesets.machine.name: name})
            saved(name)

    def named(typed: str) -> None:
        try:
            name = stonesets.new_name(typed)
        except IshidoError as error:
            save_set_as(app, art, typed, saved, owned)
            app.tell(f"Choose another: {error}.")
            return
        if name in stonesets.own_names() and (name, stonesets.art(name)) != owned:
            warning = "Another window has changed it." if owned and name == owned[0] else ""
            confirm_replacing(app, name, partial(store, name), warning)
        else:
            store(name)

    app.open(TextBox(app, "Stoneset", "A name for this set:", named, suggestion))
