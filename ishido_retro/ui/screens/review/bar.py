"""The review's line of buttons, which a pad's prompts replace, and messages beside it."""

from collections.abc import Collection, Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.messages import Message, covers_the_board
from ishido_retro.ui.render.prompts import draw_prompts
from ishido_retro.ui.render.spacing import bottom_line, finger_sized, has_a_top_bar
from ishido_retro.ui.screens.review import corner_keys
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import draw_toolbar, toolbar_holds


def _area(canvas: Canvas) -> Rect:
    return canvas.layout.menus if has_a_top_bar(canvas) else bottom_line(canvas)


def draw_buttons(app: App, canvas: Canvas, toolbars: Sequence[Sequence[Row]]) -> None:
    """Draw the first toolbar that fits, or else the last."""
    area = _area(canvas)
    if corner_keys.are_needed(canvas, area):
        corner_keys.draw_corner_keys(app, canvas, area, toolbars[-1])
        return
    buttons = next((each for each in toolbars if toolbar_holds(canvas, area, each)), toolbars[-1])
    draw_toolbar(canvas, area, buttons, in_the_clear=True)


def draw_pad_prompts(canvas: Canvas, prompts: str, spoken_of: Collection[int]) -> None:
    """Draw a pad's prompts, unless they would hide a message or the squares it speaks of."""
    areas = [spot.area for spot in canvas.hotspots if spot.id == "message"]
    areas += [canvas.squares[square] for square in spoken_of]
    if not any(map(_area(canvas).meets, areas)):
        draw_prompts(canvas, prompts, _area(canvas))


def clear_of_buttons(app: App, message: Message) -> Message:
    """Keep a message above the buttons, unless that hides the board and keys do as well."""
    canvas = app.canvas
    if has_a_top_bar(canvas):
        return message
    line = bottom_line(canvas)
    has_keys = corner_keys.are_needed(canvas, line)
    floor = (
        min(line.y, line.bottom - canvas.finger[1]) if has_keys else finger_sized(canvas, line).y
    )
    above = message._replace(floor=floor)
    is_pushed_up = covers_the_board(canvas, above) and not covers_the_board(canvas, message)
    return message if is_pushed_up and app.device in (Device.KEYS, Device.PAD) else above


def keeps_its_status(canvas: Canvas) -> bool:
    """Tell whether the status line shows beside a message."""
    layout = canvas.layout
    return has_a_top_bar(canvas) and not any(map(layout.status.meets, layout.messages))
