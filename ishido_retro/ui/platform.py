"""What screens may ask of the place that the game runs in."""

from typing import NamedTuple

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.ui.input.events import Action, Event


class TextRequest(NamedTuple):
    title: str
    prompt: str
    suggestion: str
    limit: int
    digits_only: bool


class TextReply(NamedTuple):
    text: str | None  # none if the player cancelled


class Platform:
    """A place with no way out and no files, as a screenshot has. Real ones add what they can."""

    touch = False  # a first tap previews and a second places
    narrow = False
    can_quit = False
    can_exit_kiosk = True
    has_links = False
    has_a_clipboard = False
    starts_on_pad = False
    has_own_keyboard = False  # text is typed there, and not on the game's keys
    scales_the_picture = False  # so any machine fits, whatever the screen
    screen: Point | None = None
    locales: tuple[str, ...] = ()  # the system's, with the most wanted first

    # The screen

    def is_fullscreen(self) -> bool | None:
        """None where it cannot be told."""
        return None

    def set_fullscreen(self, on: bool) -> bool:
        """False if that is left to Pyxel."""
        return False

    def picture_placed(self, screen: Point, picture: Rect) -> None:
        """Pyxel's screen now has this size, and the machine's frame fills this part of it."""

    def picture_under_finger(self) -> tuple[float, float] | None:
        """The frame's size in CSS pixels, on a touch screen that can tell."""
        return None

    # Input that Pyxel does not bring

    def events(self) -> list[Event]:
        return []

    def held(self) -> set[Action]:
        """What is held down on a pad of the platform's own."""
        return set()

    def letter_at(self, key: int) -> str | None:
        """The Latin letter in a key's place, under a layout that has another alphabet there."""
        return None

    def ask_for_text(self, request: TextRequest | None) -> None:
        """Show the platform's own text box; or with no request, take it away."""

    def text_reply(self) -> TextReply | None:
        """Once, when the player has answered."""
        return None

    # Files and links

    def copy(self, text: str) -> None:
        """Put it on the clipboard."""

    def link_to(self, deal: int, scoring: str) -> str:
        """Empty where there are no links."""
        return ""

    def hand_over(self, name: str, data: bytes) -> str:
        """Give the player a file, and say where it went."""
        return "There is nowhere to put a file here."

    def ask_for_backup(self) -> str:
        """Start bringing a backup in, and say what the player should do, if anything."""
        return "Drop the backup on this window, or run: ishido data import FILE"

    def received(self) -> bytes | None:
        """A backup that the player has just picked."""
        return None

    def share(self, deal: int, scoring: str) -> str:
        """Offer a link to a deal, and answer with what to tell the player."""
        return f"ishido --deal {deal} --scoring {scoring}"

    def share_puzzle(self, puzzle_id: str) -> str:
        return f"ishido --puzzle {puzzle_id}"

    def puzzle_shown(self, puzzle_id: str | None) -> None:
        """The player has come to this puzzle, or with none has left the puzzles."""

    def game_opened(self) -> None:
        """A link to the game before is out of date."""

    def look_changed(self, look: ChosenLook) -> None:
        """What a link asked for may have given way to the player's choice."""

    # Starting again

    def restart(self) -> None:
        """Start afresh, with a window that fits the stored display."""

    def renew(self) -> None:
        """Swap a long-running kiosk for a fresh one, while nobody is playing."""

    def log_error(self, report: str) -> None:
        """Keep a kiosk's unexpected error for its operator."""
