"""What screens may ask of the place that the game runs in."""

from enum import Enum, auto
from typing import NamedTuple

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.language.messages import tr
from ishido_retro.ui.input.events import Action, Event


class TextRequest(NamedTuple):
    title: str
    prompt: str
    suggestion: str
    limit: int
    digits_only: bool


class TextReply(NamedTuple):
    text: str | None  # none if the player cancelled


class Parcel(NamedTuple):
    """What a player takes out of the game: a text, a file, or both."""

    title: str
    text: str = ""
    name: str = ""  # the file's
    data: bytes = b""
    note: str = ""


class StorageRisk(Enum):
    UNASKED = auto()  # the browser may promise to keep the data, if it is asked
    REFUSED = auto()
    SEVEN_DAYS = auto()  # Safari's limit, for a site that is not visited


class Platform:
    """A place with no way out and no files, as a screenshot has. Real ones add what they can."""

    touch = False  # a first tap previews and a second places
    narrow = False
    can_quit = False
    can_exit_kiosk = True
    can_be_fullscreen = True
    can_be_installed = False
    has_links = False
    has_a_clipboard = False
    has_a_box = False  # of its own, to copy, share or save from
    pastes_at_a_button = False  # a page may read the clipboard only at Ctrl+V, or in a text box
    starts_on_pad = False
    has_own_keyboard = False  # text is typed there, and not on the game's keys
    scales_the_picture = False  # so any machine fits, whatever the screen
    screen: Point | None = None
    locales: tuple[str, ...] = ()  # the system's, with the most wanted first

    # The screen

    def is_fullscreen(self) -> bool | None:
        """Tell whether the game fills the screen, or return none where that cannot be told."""
        return None

    def set_fullscreen(self, on: bool) -> bool:
        """Enter or leave fullscreen, or return false if that is left to Pyxel."""
        return False

    def picture_placed(self, screen: Point, picture: Rect, steady: bool) -> None:
        """Note the size of Pyxel's screen, the frame's part of it, and if it must hold still."""

    def picture_under_finger(self) -> tuple[float, float] | None:
        """Return the frame's size in CSS pixels, on a touch screen that can tell."""
        return None

    # Input that Pyxel does not bring

    def events(self) -> list[Event]:
        return []

    def held(self) -> set[Action]:
        """Return what is held down on a pad of the platform's own."""
        return set()

    def letter_at(self, key: int) -> str | None:
        """Return the Latin letter in a key's place, where the layout has another alphabet."""
        return None

    def key_in_place_of(self, us_key: int) -> int:
        """Return the key that the layout has where a US keyboard has this one."""
        return us_key

    def set_typing(self, on: bool) -> None:
        """Note whether the screen takes text, for which an input method may be wanted."""

    def ask_for_text(self, request: TextRequest | None) -> None:
        """Show the platform's own text box; or with no request, take it away."""

    def text_reply(self) -> TextReply | None:
        """Return the answer from that text box, once, when the player has given it."""
        return None

    # Files and links

    def offer(self, parcel: Parcel) -> None:
        """Show the platform's own box."""

    def is_offering(self) -> bool:
        return False

    def withdraw_offer(self) -> None:
        """Take that box away."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard, and tell what came of it by a `Copied` event."""

    def paste(self) -> None:
        """Read the clipboard, and bring any text on it as a `Pasted` event."""

    def link_to(self, code: str) -> str:
        """Return a link that carries a game code, which is empty where there are no links."""
        return ""

    def hand_over(self, name: str, data: bytes) -> str:
        """Give the player a file, and say where it went."""
        return tr("Files cannot be saved here.")

    def ask_for_backup(self) -> str:
        """Start restoring a backup, and say what the player should do, if anything."""
        command = "ishido data import FILE"
        return tr("Drop the backup file on this window, or run: {command}", command=command)

    def received(self) -> bytes | None:
        """Return a backup that the player has just picked."""
        return None

    def share(self, deal: int, scoring: str) -> str:
        """Put a link to a deal in the address bar, and return it."""
        return ""

    def share_puzzle(self, puzzle_id: str) -> str:
        return ""

    def puzzle_shown(self, puzzle_id: str | None) -> None:
        """Note that the player has come to this puzzle, or with none has left the puzzles."""

    def game_opened(self) -> None:
        """Note that another game is open, so that a link to the last one is out of date."""

    def look_changed(self, look: ChosenLook) -> None:
        """Note the look in force, which may have replaced the one that a link asked for."""

    def language_changed(self, setting: str, spoken: str) -> None:
        """Note the language in the settings, which may be empty, and the one that is spoken."""

    # Storage that may not last

    def storage_risk(self) -> StorageRisk | None:
        """Return why the data may be deleted, unless the player has been told."""
        return None

    def storage_risk_told(self) -> None:
        """Note that the player has been told, for good."""

    def ask_to_keep_data(self) -> None:
        """Ask for lasting storage. A refusal is a new risk to tell of."""

    # Starting again

    def await_a_visitor(self) -> None:
        """Undo whatever a kiosk's last visitor changed in the platform itself."""

    def renew(self) -> None:
        """Swap a long-running kiosk for a fresh one, while nobody is playing."""

    def log_error(self, report: str) -> None:
        """Keep a kiosk's unexpected error for its operator."""
