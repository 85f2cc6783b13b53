"""A button struck again and again must not place a stone, or sweep a game's ending away."""

from ishido_retro.ui.input.events import Action
from ishido_retro.ui.view import View

DOUBLE_PRESS_MS = 400


class DoublePress:
    def __init__(self) -> None:
        self._confirmed: View | None = None  # if that was the last thing done
        self._since_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        self._since_ms += elapsed_ms

    def lets_through(self, action: Action, screen: View) -> bool:
        """Only some screens are guarded, as quick hands go through menus on purpose."""
        is_uncovered = screen.waits_for_a_pause and self._confirmed not in (None, screen)
        if action is Action.CONFIRM and is_uncovered and self._since_ms < DOUBLE_PRESS_MS:
            self._since_ms = 0
            return False
        self._confirmed, self._since_ms = screen if action is Action.CONFIRM else None, 0
        return True
