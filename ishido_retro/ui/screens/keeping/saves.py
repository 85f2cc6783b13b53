"""Saving the position of the game in play under a name."""

from collections.abc import Callable
from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.questions import confirm_replacing
from ishido_retro.ui.widgets.text_box import TextBox


def save_as(app: App, say: Callable[[str], object]) -> None:
    game = app.flow.game

    def save(name: str) -> None:
        game.save_as(name)
        if app.flow.cannot_save:
            app.tell(tr("It is not saved yet. The game keeps trying while it is open."), tr("Save"))
        else:
            say(tr("Saved in Your games"))

    def named(name: str) -> None:
        if name and game.has_save(name):
            confirm_replacing(app, name, partial(save, name))
        elif name:
            save(name)

    # Translators: the name suggested for a save, such as "Move 12, Deal 5".
    name = tr(
        "Move {number}, {game}", number=game.match.game.board.move_count, game=game.kept.title
    )
    suggestion = app.look.text.written(name)[:NAME_LIMIT]
    app.open(TextBox(app, tr("Save"), tr("Name this save:"), named, suggestion))
