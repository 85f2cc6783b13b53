"""Saving the position of the game in play under a name."""

from collections.abc import Callable
from functools import partial

from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.questions import confirm_replacing
from ishido_retro.ui.widgets.text_box import TextBox


def save_as(app: App, say: Callable[[str], object]) -> None:
    game = app.flow.game

    def save(name: str) -> None:
        game.save_as(name)
        if app.flow.cannot_save:
            app.tell("It is not saved yet. The game will go on trying until it closes.", "Save")
        else:
            say("Saved, under Your games")

    def named(name: str) -> None:
        if name and game.has_save(name):
            confirm_replacing(app, name, partial(save, name))
        elif name:
            save(name)

    suggestion = f"Move {game.match.game.board.move_count}, {game.kept.title}"[:NAME_LIMIT]
    app.open(TextBox(app, "Save", "A name for this position:", named, suggestion))
