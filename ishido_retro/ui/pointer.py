"""What a click, a drag or a tap means, given what the last one did."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.ui.input.events import Pointed
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.view import View

FINGER = 40  # CSS pixels
DOUBLE_CLICK_MS = 500
_A_REAL_MOVE = 8  # pixels; less is a knock on the desk


def finger_in(frame: Point, picture: tuple[float, float]) -> Point:
    """A finger's size in the pixels of a frame that is shown at so many CSS pixels."""
    return math.ceil(FINGER * frame[0] / picture[0]), math.ceil(FINGER * frame[1] / picture[1])


class _Target(NamedTuple):
    """Finds a hotspot again after it has been drawn elsewhere."""

    screen: View
    id: str
    namesakes_before: int

    @classmethod
    def of(cls, spot: Hotspot, screen: View, canvas: Canvas) -> "_Target":
        namesakes = [each for each in canvas.hotspots if each.id == spot.id]
        return cls(screen, spot.id, namesakes.index(spot))

    def find(self, screen: View, canvas: Canvas) -> Hotspot | None:
        namesakes = [each for each in canvas.hotspots if each.id == self.id]
        is_there = screen is self.screen and self.namesakes_before < len(namesakes)
        return namesakes[self.namesakes_before] if is_there else None


class Pointer:
    def __init__(self, touch: bool) -> None:
        self.place: Point | None = None
        self._touch = touch
        self._clicked_on: View | None = None
        self._since_click_ms = DOUBLE_CLICK_MS
        self._is_pressing = False  # the button went down on a hotspot, and is still down
        self._drag: Callable[[Point], object] | None = None  # that hotspot's, if it has one
        self._arrow: _Target | None = None  # the one that the hand has stayed on
        self._singled_out: _Target | None = None  # too small for a finger, and tapped once
        self._swipe_y: int | None = None  # while a finger that came down on a row stays down
        self._under_finger: _Target | None = None  # that row, until the finger slides

    def tick(self, elapsed_ms: int) -> None:
        self._since_click_ms += elapsed_ms

    def is_picked_up(self, event: Pointed) -> bool:
        """Whether the mouse is in use again, after keys or a pad."""
        if self.place is None:
            self.place = event.point
        return math.dist(event.point, self.place) > _A_REAL_MOVE

    def is_a_first_click(self, event: Pointed) -> bool:
        is_second = event.near_last_click and self._since_click_ms < DOUBLE_CLICK_MS
        return event.clicked and not is_second

    def would_ignore_a_click(self, screen: View) -> bool:
        """The second click of a double click must not reach a screen that the first uncovered."""
        return self._since_click_ms < DOUBLE_CLICK_MS and screen is not self._clicked_on

    def handle(self, event: Pointed, screen: View, canvas: Canvas) -> bool:
        """Answers whether something was chosen."""
        self.place = event.point
        if not event.near_last_click:
            self._arrow = None
        arrow = self._arrow.find(screen, canvas) if self._arrow else None
        spot = arrow or canvas.hotspot_at(event.point)
        if event.clicked:
            self._press(event, spot, screen, canvas)
            return True
        if self._drag and screen is self._clicked_on and not event.only_moved:
            self._drag(event.point)
            if event.released:
                self._is_pressing, self._drag = False, None
            return False
        if self._swipe_y is not None:
            return self._follow_finger(event, self._swipe_y, screen, canvas)
        if event.released:
            return self._release(event, spot, screen)
        if event.held and not screen.follows_a_drag:
            screen.dragged(event.point)
        elif spot and spot.hover and (event.held or not self._touch):
            spot.hover()
        return False

    def _press(self, event: Pointed, spot: Hotspot | None, screen: View, canvas: Canvas) -> None:
        self._is_pressing, self._drag, self._swipe_y = False, None, None
        if event.near_last_click and self.would_ignore_a_click(screen):
            return
        self._clicked_on, self._since_click_ms = screen, 0
        singled_out, self._singled_out = self._singled_out, None
        if spot is None:
            screen.clicked_outside()
            return
        target = _Target.of(spot, screen, canvas)
        if canvas.needs_two_taps(spot) and target != singled_out:
            self._singled_out = target
            return
        if self._touch and event.held and (spot.is_row or spot.is_arrow):
            self._swipe_y, self._under_finger = event.point[1], target
            return
        self._is_pressing, self._drag = True, spot.drag
        self._arrow = target if spot.is_arrow and not self._touch else None
        spot.click()

    def _follow_finger(self, event: Pointed, from_y: int, screen: View, canvas: Canvas) -> bool:
        """A row is taken when the finger lifts, as it may mean to scroll the list instead."""
        if rows := round((from_y - event.point[1]) / canvas.metrics.row):
            self._swipe_y, self._under_finger = from_y - rows * canvas.metrics.row, None
            screen.scrolled(rows)
        if not event.held:
            self._swipe_y = None
            if spot := self._under_finger and self._under_finger.find(screen, canvas):
                self._since_click_ms = 0
                spot.click()
        return True

    def _release(self, event: Pointed, spot: Hotspot | None, screen: View) -> bool:
        """A menu that was pulled down by this press takes the row that it is let go on."""
        was_dragged = self._is_pressing and not event.near_last_click
        self._is_pressing = False
        if was_dragged and screen.follows_a_drag and spot and spot.is_row:
            spot.click()
            return True
        return False

    def shown_at(self, screen: View, canvas: Canvas) -> Point | None:
        """An arrow that moves from under a still hand takes the pointer along."""
        arrow = self._arrow.find(screen, canvas) if self._arrow else None
        if arrow and self.place and not arrow.area.holds(self.place):
            x, y, width, height = arrow.area
            return x + width // 2, y + height // 2
        return self.place

    def singled_out(self, screen: View, canvas: Canvas) -> Rect | None:
        spot = self._singled_out.find(screen, canvas) if self._singled_out else None
        return spot.area if spot else None
