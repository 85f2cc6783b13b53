"""What every screen shares: the flow, the look, and the way to other screens.

It needs no window. Events go in by `step`, and pictures come out by `frame`.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.flow.settings import Settings
from ishido_retro.graphics.pictures import Picture
from ishido_retro.language.languages import best_language, speak
from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.ui.double_press import DoublePress
from ishido_retro.ui.input.events import (
    Action,
    Copied,
    Device,
    Dropped,
    Event,
    Pasted,
    Pointed,
    Pressed,
    Scrolled,
    Typed,
)
from ishido_retro.ui.navigator import Navigator
from ishido_retro.ui.pace import AWAITED_MS, SPARE_MS
from ishido_retro.ui.painter import Painter
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.pointer import Pointer, finger_in
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.speaker import SILENCE
from ishido_retro.ui.view import View


class Routes(NamedTuple):
    """The screens that can be reached from anywhere. ui/routes.py names them."""

    title: Callable[["App"], View]
    game: Callable[["App"], View]
    notice: Callable[["App", str, str], View]
    open_elsewhere: Callable[["App", KeptGame], None]
    take_file: Callable[["App", Path], None]
    take_backup: Callable[["App", bytes], None]
    warn_in_a_pause: Callable[["App"], None]


class App:
    def __init__(self, flow: Flow, platform: Platform, routes: Routes) -> None:
        self.flow = flow
        self.platform = platform
        self._spoken = self.language
        speak(self._spoken)
        self.screens = Navigator(self._stir)
        self.still_ms = 0  # since the top screen came, or was last used
        self._pointing_device = Device.FINGER if platform.touch else Device.MOUSE
        self.device = Device.PAD if flow.kiosk or platform.starts_on_pad else self._pointing_device
        self.pointer = Pointer(platform.touch)
        self.double_press = DoublePress()
        self.next_sound: str | None = None
        self.quitting = False
        self._routes = routes
        self._painter = Painter(flow.preferences.look, (0, 0))
        self._asking: View | None = None  # the screen that the platform's keyboard is up for
        self._game_screen: View | None = None
        self._sound_was_on = self.settings.sound
        self.way_back: Run | None = None  # to the review that the game in view was tried from
        self._rated: KeptGame | None = None
        self._rating: Iterator[None] = iter(())

    @property
    def settings(self) -> Settings:
        return self.flow.preferences.settings

    @property
    def language(self) -> str:
        return best_language((self.settings.language, *self.platform.locales))

    @property
    def painter(self) -> Painter:
        """Return the painter of the look that is worn now."""
        chosen = self.flow.preferences.look
        worn = (self.screens.in_view[0].own_look if self.screens else None) or chosen
        if self._painter.chosen is not worn:
            self._painter = Painter(worn, self._painter.finger)
            if not self.flow.preferences.preview:
                self.platform.look_changed(chosen)
        return self._painter

    @property
    def canvas(self) -> Canvas:
        return self.painter.canvas

    @property
    def look(self) -> Look:
        return self.canvas.look

    @property
    def shows_prompts(self) -> bool:
        return self.device is Device.PAD

    @property
    def is_in_a_game(self) -> bool:
        return self.screens.bottom is self._game_screen

    def play_sound(self, name: str) -> None:
        if self.settings.sound:
            self.next_sound = name

    def redraw(self) -> None:
        self._painter.scene_changed()

    def _stir(self) -> None:
        self.still_ms = 0
        self.redraw()

    # Going places

    @property
    def top(self) -> View:
        return self.screens.top

    def open(self, screen: View) -> None:
        self.screens.push(screen)

    def close(self, screen: View) -> None:
        self.screens.remove(screen)
        if not self.screens:
            self.to_title()

    def tell(self, text: str, title: str = "") -> None:
        self.open(self._routes.notice(self, title or tr("Ishido"), text))

    def follow_language(self) -> bool:
        """Speak the settings' language. True if it is new, and the screens have been replaced."""
        if self._spoken == self.language:
            return False
        self._spoken = self.language
        speak(self._spoken)
        self._painter = Painter(self._painter.chosen, self._painter.finger)  # for its captions
        if self.is_in_a_game:
            self.to_game()
        else:
            self.to_title()
        return True

    def to_title(self) -> None:
        self.flow.preferences.set_preview({})
        self.screens.replace_all(self._routes.title(self))
        self.play_sound("title")

    def to_game(self, way_back: Run | None = None) -> None:
        """Show the game that the flow has just opened."""
        self.flow.preferences.set_preview({})
        self.way_back = way_back
        self._game_screen = self._routes.game(self)
        self.screens.replace_all(self._game_screen)
        self.platform.game_opened()
        self.play_sound("gong")

    def bookmark(self) -> Run:
        """Return a way back to the screens and the game that are open now."""
        restore_screens = self.screens.bookmark()
        here = self.flow.in_play, self._game_screen, self.way_back

        def go_back() -> None:
            self.flow.in_play, self._game_screen, self.way_back = here
            restore_screens()

        return go_back

    def quit(self) -> None:
        self.flow.retry_saving()
        self.quitting = True

    # A frame

    def step(self, events: Iterable[Event], elapsed_ms: int) -> None:
        self.still_ms += elapsed_ms
        self.pointer.tick(elapsed_ms)
        self.double_press.tick(elapsed_ms)
        was_failing = self.flow.cannot_save
        try:
            for event in events:
                self._handle(event)
            if reply := self.platform.text_reply():
                self._asking = None
                self.top.text_replied(reply.text)
            self.flow.tick(elapsed_ms)
            self._keep_up_with_the_games()
            self.top.tick(elapsed_ms)
        except OpenElsewhereError as error:
            self._routes.open_elsewhere(self, error.game)
        if was_failing != self.flow.cannot_save:
            self.redraw()
        if (backup := self.platform.received()) is not None:
            self._routes.take_backup(self, backup)
        self.follow_language()
        if notices := self.flow.notices.take():
            self.tell("\n\n".join(notices))
        self._routes.warn_in_a_pause(self)
        if self._sound_was_on and not self.settings.sound:
            self.next_sound = SILENCE
        self._sound_was_on = self.settings.sound
        self._fit_the_finger()
        self._follow_text_box()
        self._rate_the_game()

    def _keep_up_with_the_games(self) -> None:
        if self.top.edition != self.flow.edition:
            self.top.edition = self.flow.edition
            self.top.look_again()

    def work_on(self, steps: Iterator[None], ms: int) -> bool:
        """Take steps of a long job for part of a frame. Return whether any are left."""
        stopwatch = self.flow.world.stopwatch_ms
        until = stopwatch() + ms
        return any(stopwatch() >= until for _ in steps)

    def _rate_the_game(self) -> None:
        """Work out the par and accuracy of the game in view. Only idle frames do."""
        game = self.flow.in_play
        if game is None or not self.is_in_a_game:
            return
        if self._rated is not game.kept:
            self._rated = game.kept
            self._rating = self.flow.ratings.working_out(game.kept, game.match)
        if not self.painter.has_news:
            is_awaited = game.kept.over and not self.flow.ratings.has_par(game.match)
            self.work_on(self._rating, AWAITED_MS if is_awaited else SPARE_MS)

    def _fit_the_finger(self) -> None:
        """Size the rows for a finger again, as a phone may have turned or the machine changed."""
        painter, picture = self.painter, self.platform.picture_under_finger()
        finger = finger_in(painter.chosen.machine.size, picture) if picture else (0, 0)
        if finger != painter.finger:
            self._painter = Painter(painter.chosen, finger)

    def _follow_text_box(self) -> None:
        request = self.top.text_request() if self.platform.has_own_keyboard else None
        asking = self.top if request else None
        if asking is not self._asking:
            self._asking = asking
            self.platform.ask_for_text(request)

    def _handle(self, event: Event) -> None:
        if not isinstance(event, Pointed) or self.pointer.is_a_first_click(event):
            self.top.skip_animation()
            self._stir()
        match event:
            case Pressed(Action.PASTE):
                self.platform.paste()
            case Pasted(text):
                self.top.pasted(text)
            case Copied(has_worked):
                self.top.copied(has_worked)
            case Pressed(action, device):
                self.device = device
                if self.double_press.lets_through(action, self.top):
                    self.top.act(action)
            case Typed(letter):
                self.device = Device.KEYS
                self.top.typed(letter)
            case Scrolled(by):
                self.top.scrolled(by)
            case Dropped(path):
                self._routes.take_file(self, path)
            case Pointed():
                self._point(event)

    def _point(self, event: Pointed) -> None:
        if self.device is not self._pointing_device:
            # A handheld's or a touch screen's idle pointer jumps about as its window does.
            may_hover = not (self.platform.touch or self.platform.starts_on_pad)
            if not (event.clicked or (may_hover and self.pointer.is_picked_up(event))):
                return
            self.device = self._pointing_device
            self.redraw()
        self.still_ms = 0
        self.painter.pointer_moved()
        self._paint_scene()  # the hotspots must be those of what is showing now
        if self.pointer.handle(event, self.top, self.canvas):
            self.redraw()

    @property
    def palette(self) -> tuple[int, ...]:
        return self.screens.in_view[0].palette(self.look)

    def _paint_scene(self) -> None:
        prompts = tr(self.top.prompts) if self.shows_prompts and self.top.has_prompts() else ""
        self.painter.paint_scene(self.screens.in_view, prompts, self.flow.cannot_save)

    def frame(self) -> Picture:
        self._paint_scene()
        pointer, top, canvas = self.pointer, self.top, self.canvas
        place = pointer.shown_at(top, canvas) if self.device is Device.MOUSE else None
        return self.painter.picture(place, pointer.singled_out(top, canvas))
