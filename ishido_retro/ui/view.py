"""What the app needs of a screen: it is told of events and of time passing, and it draws."""

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.graphics.geometry import Point
from ishido_retro.language.messages import tr_noop
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import TextRequest
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look


class View:
    opaque = False  # it hides every screen beneath it
    shows_board = False
    waits_for_a_pause = False  # before it takes the button that has just uncovered it
    takes_text = False
    changes_machine = False  # so the window must hold still, whichever it shows
    own_look: ChosenLook | None = None  # worn instead of the player's while it is lowest in view
    follows_a_drag = False  # a menu: press, drag and release chooses from it
    # Translators: what a pad's buttons do. Two spaces stand between one button and the next.
    prompts = tr_noop("A Choose  B Back")  # the app translates it
    edition: object = None  # the flow's, when this screen last looked at the games

    def palette(self, look: Look) -> tuple[int, ...]:
        """Return the colours to show. The lowest screen in view decides them."""
        return look.palette

    def has_prompts(self) -> bool:
        return bool(self.prompts)

    def act(self, action: Action) -> None:
        """Answer a key or a button."""

    def typed(self, letter: str) -> None:
        """Answer a shortcut's letter, or any character where the screen takes text."""

    def pasted(self, text: str) -> None:
        """Take text from the clipboard."""

    def copied(self, has_worked: bool) -> None:
        """Learn whether the text that it asked to copy is on the clipboard."""

    def text_request(self) -> TextRequest | None:
        """Return what to ask on the platform's own keyboard."""
        return None

    def text_replied(self, text: str | None) -> None:
        """Take what was typed there, or none if the player cancelled."""

    def scrolled(self, by: int) -> None:
        """Answer a turn of the wheel."""

    def clicked_outside(self) -> None:
        """Answer a click on no hotspot."""

    def dragged(self, point: Point) -> None:
        """Answer a move of the pointer with its button down."""

    def skip_animation(self) -> None:
        """End what is only for show, as a key, a button or a click is about to be answered."""

    def look_again(self) -> None:
        """Read the games and the date afresh, as they have changed."""

    def tick(self, elapsed_ms: int) -> None:
        """Let time pass while this screen is on top. Call `app.redraw` if that shows."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the screen, changing nothing but the canvas."""
        raise NotImplementedError
