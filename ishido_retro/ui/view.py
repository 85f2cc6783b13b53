"""What the app needs of a screen: it is told of events and of time passing, and it draws."""

from ishido_retro.graphics.geometry import Point
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import TextRequest
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look


class View:
    opaque = False  # it hides every screen beneath it
    shows_board = False
    takes_text = False
    changes_machine = False
    follows_a_drag = False  # a menu: press, drag and release chooses from it
    prompts = "A Choose  B Back"  # for a pad
    edition: object = None  # the flow's, when this screen last looked at the games

    def palette(self, look: Look) -> tuple[int, ...]:
        """The lowest screen in view decides the palette."""
        return look.palette

    def act(self, action: Action) -> None:
        """A key or a button."""

    def typed(self, letter: str) -> None:
        """A shortcut's letter, or any character where the screen takes text."""

    def text_request(self) -> TextRequest | None:
        """What to ask on the platform's own keyboard."""
        return None

    def text_replied(self, text: str | None) -> None:
        """What was typed there, or none if the player cancelled."""

    def scrolled(self, by: int) -> None:
        """The wheel turned."""

    def clicked_outside(self) -> None:
        """A click on no hotspot."""

    def dragged(self, point: Point) -> None:
        """The pointer moved with its button down."""

    def look_again(self) -> None:
        """The games or the date have changed since this screen last looked."""

    def tick(self, elapsed_ms: int) -> None:
        """Time passed while this screen was on top. Call `app.redraw` if that shows."""

    def draw(self, canvas: Canvas) -> None:
        """Drawing changes nothing but the canvas."""
        raise NotImplementedError
