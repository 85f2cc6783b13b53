"""What screens may ask of the place that the game runs in."""

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.graphics.geometry import Point


class Platform:
    """A place with no way out and no files, as a screenshot has. Real ones add what they can."""

    touch = False  # a first tap previews and a second places
    narrow = False
    can_quit = False
    has_links = False
    screen: Point | None = None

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

    def game_opened(self) -> None:
        """A link to the game before is out of date."""

    def look_changed(self, look: ChosenLook) -> None:
        """What a link asked for may have given way to the player's choice."""

    def restart(self) -> None:
        """Start afresh, with a window that fits the stored display."""

    def renew(self) -> None:
        """Swap a long-running kiosk for a fresh one, while nobody is playing."""

    def log_error(self, report: str) -> None:
        """Keep a kiosk's unexpected error for its operator."""
