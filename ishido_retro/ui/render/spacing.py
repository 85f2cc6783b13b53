"""How much room the screen has, and how much of it a window's frame takes."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import MenuStyle, MessageStyle, TitleStyle
from ishido_retro.ui.render.canvas import Canvas

_LINES_OF_A_FULL_PAGE = 18


def room(canvas: Canvas) -> Rect:
    """The screen, less the line that prompts a pad's buttons."""
    area = canvas.machine.area
    return area._replace(h=area.h - canvas.look.text.height)


def is_short(canvas: Canvas) -> bool:
    """Whether a dialog with much to show must keep some of it for a second page."""
    return canvas.machine.size[1] < _LINES_OF_A_FULL_PAGE * canvas.look.text.height


def window_margin(canvas: Canvas, titled: bool = True) -> tuple[int, int]:
    """How much wider and taller a window is than its contents."""
    (border_x, border_y), (pad_x, pad_y) = canvas.metrics.border, canvas.metrics.pad
    return 2 * (border_x + pad_x), 2 * (border_y + pad_y) + (title_depth(canvas) if titled else 0)


def title_depth(canvas: Canvas) -> int:
    """How far a title reaches into a window, past its frame."""
    is_on_frame = canvas.style.titles is TitleStyle.ON_THE_FRAME
    return canvas.metrics.row - (canvas.metrics.border[1] if is_on_frame else 0)


def ribbon_height(canvas: Canvas) -> int:
    """A row, or more if a row's text could not lie in its middle."""
    row = canvas.machine.metrics.row
    return row + (row - canvas.look.text.height) // 2 % canvas.grid[1] * 2


def bottom_line(canvas: Canvas) -> Rect:
    status, line = canvas.layout.status, canvas.look.text.height
    has_messages = canvas.style.messages is MessageStyle.STRIP
    return status if status.h < 2 * line or not has_messages else status.below(status.h - line)


def finger_sized(canvas: Canvas, area: Rect) -> Rect:
    """The area, grown as far as a finger needs, but never off the screen or onto the board."""
    screen, board = canvas.machine.area, canvas.layout.squares
    if area.x >= board.right:
        screen = screen.after(board.right)
    elif area.y >= board.bottom:
        screen = screen.below(board.bottom)
    elif area.bottom <= board.y:
        screen = screen.band(0, board.y)
    width = min(max(area.w, canvas.finger[0]), screen.w)
    height = min(max(area.h, canvas.finger[1]), screen.h)
    x, y = min(area.x, screen.right - width), min(area.y, screen.bottom - height)
    return Rect(x, y, width, height)


def has_a_top_bar(canvas: Canvas) -> bool:
    return canvas.style.menus is MenuStyle.PULL_DOWN


def has_pull_downs(canvas: Canvas) -> bool:
    """A bar that is too thin for a finger gives way to one button, and a list behind it."""
    return has_a_top_bar(canvas) and canvas.layout.menus.h >= canvas.finger[1]


def menu_button(canvas: Canvas) -> Rect:
    """With no pull-downs, the corner above the touchstone. A narrow one takes that in too."""
    menus = canvas.layout.menus
    button = finger_sized(canvas, menus.after(max(0, canvas.layout.squares.right - menus.x)))
    if button.w < canvas.finger[0]:
        return button._replace(h=canvas.layout.pouch.area.y - button.y)
    return button


def has_tall_rows(canvas: Canvas) -> bool:
    """Whether rows have grown for a finger, so that a window holds only a few."""
    return canvas.metrics.row > canvas.machine.metrics.row
