"""A screen's message, which the player may put away if it lies over the board."""

from collections.abc import Collection

from ishido_retro.ui.render.canvas import Canvas, Hotspot, Run
from ishido_retro.ui.render.messages import Message, covers_the_board, draw_message


class Speech:
    def __init__(self) -> None:
        self._put_away: Message | None = None

    def bring_back(self) -> None:
        self._put_away = None

    def put_away(self, canvas: Canvas, message: Message | None) -> bool:
        """Hide the message if it lies over the board. False if it does not."""
        if message is None or message == self._put_away or not covers_the_board(canvas, message):
            return False
        self._put_away = message
        return True

    def draw(self, canvas: Canvas, message: Message, stones: Collection[int], click: Run) -> None:
        """Draw the message. A click puts it away if it is in the way, and else runs `click`."""

        def clicked() -> None:
            if not self.put_away(canvas, message):
                click()

        if message != self._put_away:
            area = draw_message(canvas, message, stones)
            canvas.hotspots.append(Hotspot(area, clicked, id="message", previews=True))
