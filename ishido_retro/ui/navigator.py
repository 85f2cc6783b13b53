"""The stack of screens."""

from collections.abc import Callable

from ishido_retro.ui.view import View


class Navigator:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._stack: list[View] = []
        self._changed = changed

    def __len__(self) -> int:
        return len(self._stack)

    @property
    def top(self) -> View:
        return self._stack[-1]

    @property
    def bottom(self) -> View:
        return self._stack[0]

    @property
    def in_view(self) -> list[View]:
        """Of a pile of dialogs only the top one shows, or their edges would clutter it."""
        lowest = next((screen for screen in reversed(self._stack) if screen.opaque), self.bottom)
        return [lowest] if lowest is self.top else [lowest, self.top]

    def push(self, screen: View) -> None:
        self._stack.append(screen)
        self._changed()

    def remove(self, screen: View) -> None:
        if screen in self._stack:
            self._stack.remove(screen)
        self._changed()

    def bookmark(self) -> Callable[[], None]:
        """Return a way back to the screens that are open now."""
        stack = list(self._stack)

        def restore() -> None:
            self._stack = list(stack)
            self._changed()

        return restore

    def replace_all(self, screen: View) -> None:
        self._stack = [screen]
        self._changed()
