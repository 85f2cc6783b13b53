"""Pyxel's window: its size, its palette, and the settings that shape it."""

import pyxel

from ishido_retro.flow.settings import SCREEN_MODES, Settings
from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.machines.machine import Machine
from ishido_retro.platforms import pyxel_versions
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.render.bitmaps import pixels_of
from ishido_retro.ui.render.scaler import Scaler
from ishido_retro.ui.render.sizing import USUAL_ROOM, covering, shown_size, steady_area, within

FPS = 60
_HEADLESS_FPS = 1000  # any higher, and Pyxel's 32-bit clock soon stops advancing and hangs
TITLE = "Ishido Retro"
_ICON = (
    "0777777777777770 7777700000077777 7770077770000777 7707777777000077 7707770077000077"
    " 7077770077000007 7077777777000007 7077777770000007 7077777000000007 7077770000000007"
    " 7077770077000007 7707770077000077 7707777000000077 7770077700000777 7777700000077777"
    " 0777777777777770"
)


def _scale_on(screen: Point, size: Point) -> int:
    """Return the largest whole scale that leaves room for the window's frame."""
    return max(1, int(0.9 * min(screen[0] / size[0], screen[1] / size[1])))


class Window:
    def __init__(
        self, platform: Platform, machine: Machine, settings: Settings, headless: bool
    ) -> None:
        self._platform = platform
        self._limit = None if platform.scales_the_picture else platform.screen
        self._room = within(USUAL_ROOM, self._limit)
        size = shown_size(machine, settings.square_pixels, self._limit)
        if not pyxel_versions.can_resize():  # the first size must then hold every machine
            size = self._limit = self._room = covering(self._room, size)
        scale = _scale_on(platform.screen, within(size, USUAL_ROOM)) if platform.screen else None
        options = {"headless": True, "fps": _HEADLESS_FPS} if headless else {"fps": FPS}
        with pyxel_versions.quick_look_at_the_stack():
            pyxel.init(
                *size,
                title=TITLE,
                quit_key=pyxel.KEY_NONE,
                display_scale=scale,
                capture_sec=0,
                **options,  # type: ignore[arg-type]
            )
        pyxel.icon(_ICON.split(), 4)
        self._shape: tuple[str, bool, bool] | None = None
        self._modes: tuple[object, ...] = ()
        self.fullscreen = False
        self.follow(machine, settings)

    def to_frame(self, x: int, y: int) -> Point:
        return self._scaler.to_frame(x, y)

    def follow(self, machine: Machine, settings: Settings, steady: bool = False) -> None:
        """Keep up with the machine and the settings.

        A `steady` window has one size for every machine, so that going through them moves nothing.
        """
        if self.fullscreen != settings.fullscreen:
            self.fullscreen = settings.fullscreen
            if not self._platform.set_fullscreen(settings.fullscreen):
                pyxel.fullscreen(settings.fullscreen)
        if self._modes != (modes := (settings.screen_mode, settings.whole_scaling)):
            self._modes = modes
            pyxel.screen_mode(SCREEN_MODES.index(settings.screen_mode))
            pyxel_versions.set_whole_scaling(settings.whole_scaling)
        if self._shape != (shape := (machine.name, settings.square_pixels, steady)):
            self._shape = shape
            size = shown_size(machine, settings.square_pixels, self._limit)
            pyxel_versions.resize(*(self._room if steady else size))
            self._place(machine, settings.square_pixels, steady)

    def _visible_size(self) -> Point:
        return pyxel.width, pyxel.height

    def _picture_size(self, machine: Machine, square_pixels: bool) -> Point:
        return shown_size(machine, square_pixels, self._limit)

    def _place(self, machine: Machine, square_pixels: bool, steady: bool) -> None:
        if steady:
            size = self._visible_size()
            area = steady_area(machine, square_pixels, size)
        else:
            size = self._picture_size(machine, square_pixels)
            area = Rect(0, 0, *size)
        left, top = (pyxel.width - size[0]) // 2, (pyxel.height - size[1]) // 2
        area = area._replace(x=area.x + left, y=area.y + top)
        self._scaler = Scaler(machine.size, area, pyxel.width)
        self._palette: Palette = ()  # another size may need other blends
        self._pixels = pixels_of(pyxel.screen)
        pyxel.cls(0)
        self._platform.picture_placed((pyxel.width, pyxel.height), area, steady)

    def insist(self) -> None:
        """Undo whatever Pyxel's own shortcuts did. The next frame shown completes it."""
        pyxel_versions.hide_performance_monitor()
        self.fullscreen, self._modes = False, ()
        self._scaler.forget()

    def show(self, frame: Picture, palette: Palette) -> None:
        if palette != self._palette:
            self._palette = palette
            pyxel_versions.set_palette(self._scaler.colours_for(palette))
        self._scaler.show(frame, palette, self._pixels)
