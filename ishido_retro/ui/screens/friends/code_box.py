"""The box in which a game code is typed. It is long, so there is a caret to go back with."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.records.code_text import in_groups
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action, Device
from ishido_retro.ui.screens.friends.receiving import take_code
from ishido_retro.ui.widgets.screen_keys import CODE_KEYS, Control, Key
from ishido_retro.ui.widgets.text_box import TextBox

_LONGEST = 5000  # characters; a phone's box takes a whole pasted message
_SHOWN_AFTER_CARET = 6
_ARROWS = {Action.LEFT: -1, Action.RIGHT: 1}


class CodeBox(TextBox):
    """It stays open under a refusal, so that a slip can be mended."""

    def __init__(self, app: App) -> None:
        can_paste = app.platform.has_a_clipboard
        prompt = tr("Paste or type the code:") if can_paste else tr("Type the code:")
        take = partial(take_code, app)
        super().__init__(app, tr("Game code"), prompt, take, limit=_LONGEST, keys=CODE_KEYS)
        self._after_caret = ""

    def pasted(self, text: str) -> None:
        self._take(text)

    def finish(self) -> None:
        self._take(self.written + self._after_caret)

    def _take(self, text: str) -> None:
        if not text or self._done(text):
            self.close()

    def act(self, action: Action) -> None:
        if action in TURNS:
            self._move_caret(TURNS[action])
        elif action in _ARROWS and self.app.device is Device.KEYS and self.key is Control.DONE:
            self._move_caret(_ARROWS[action])
        else:
            super().act(action)

    def _strike(self, key: Key) -> None:
        if key in (Control.LEFT, Control.RIGHT):
            self._move_caret(1 if key is Control.RIGHT else -1)
        else:
            super()._strike(key)

    def _move_caret(self, by: int) -> None:
        whole, at = self.written + self._after_caret, max(0, len(self.written) + by)
        self._typed.text, self._after_caret = whole[:at], whole[at:]

    def _in_case(self, character: str) -> str:
        return character

    def field_text(self) -> str:
        """Show the code as its sender sees it, in capitals and in groups."""
        before = in_groups(self.written.replace(" ", "").upper())
        return f"{before}_{self._after_caret[:_SHOWN_AFTER_CARET].upper()}"
