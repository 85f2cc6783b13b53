"""Gives the player a text or a file, through the platform's own box where it has one."""

from ishido_retro.language.messages import tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import Parcel
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.view import View


class BehindTheBox(View):
    """Holds the game still while the platform's box is up, and lets a gamepad close that."""

    prompts = tr_noop("B Back")

    def __init__(self, app: App) -> None:
        self._app = app

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self._app.platform.withdraw_offer()

    def tick(self, elapsed_ms: int) -> None:
        if not self._app.platform.is_offering():
            self._app.close(self)

    def draw(self, canvas: Canvas) -> None:
        """Draw nothing, as the box is over the picture."""


def offer_in_a_box(app: App, parcel: Parcel) -> bool:
    """Show a parcel in the platform's box, or return false if it has none."""
    if app.platform.has_a_box:
        app.platform.offer(parcel)
        app.open(BehindTheBox(app))
    return app.platform.has_a_box


def give_file(app: App, title: str, name: str, data: bytes, note: str = "") -> None:
    if not offer_in_a_box(app, Parcel(title, name=name, data=data, note=note)):
        app.tell("\n\n".join(filter(None, [app.platform.hand_over(name, data), note])), title)
