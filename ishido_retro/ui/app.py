"""The stack of screens, and what they share. It needs no window: it turns events into frames."""

from collections.abc import Callable, Iterable
from typing import Any

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import Picture
from ishido_retro.play.deals import Deal
from ishido_retro.play.match import Match
from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Setup
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings, store_settings
from ishido_retro.ui.input.events import Device, Dropped, Event, Pointed, Pressed, Typed
from ishido_retro.ui.platform import Home
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.screens import files
from ishido_retro.ui.screens.game import GameScreen
from ishido_retro.ui.screens.title import Title
from ishido_retro.ui.speaker import SILENCE
from ishido_retro.ui.wardrobe import dress
from ishido_retro.ui.widgets.pages import Notice
from ishido_retro.ui.widgets.windows import draw_prompts

PUT_ASIDE = "Last unfinished game"
_LOOK = {"display", "stonesets", "boards", "other_palette"}


class App:
    def __init__(self, home: Home, library: Library, settings: Settings) -> None:
        self.home = home
        self.library = library
        self.settings = settings
        self.stack: list[Screen] = []
        self.device = Device.PAD if home.kiosk else Device.MOUSE
        self.sound: str | None = None  # the one to start next
        self.quitting = False
        self.pointer: Point | None = None
        self._stale = self._pointer_moved = True
        self.dress()

    # Settings

    def dress(self) -> None:
        self.look, self.settings, notices = dress(self.settings, self.library)
        self.canvas = canvas_for(self.look)
        self._with_pointer = canvas_for(self.look)
        self.library.documents.notices += notices
        if notices and not self.home.kiosk:
            store_settings(self.library.documents, self.settings.look)
        self.redraw()

    def change(self, lasting: bool | None = None, **changes: Any) -> None:
        """Change settings. A kiosk's visitor changes them for the visit only."""
        self.settings = self.settings._replace(**changes)
        if not self.home.kiosk if lasting is None else lasting:
            store_settings(self.library.documents, changes)
        if _LOOK & changes.keys():
            self.dress()
        if not self.settings.sound:
            self.sound = SILENCE

    def setter(self, key: str, lasting: bool | None = None) -> Callable[[Any], None]:
        return lambda value: self.change(lasting, **{key: value})

    # Going places

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.redraw()

    def close(self, screen: Screen) -> None:
        if screen in self.stack:
            self.stack.remove(screen)
        if not self.stack:
            self.to_title()
        self.redraw()

    def tell(self, text: str, title: str = "Ishido") -> None:
        self.open(Notice(self, title, text))

    def to_title(self) -> None:
        self.stack = [Title(self)]
        self.ring("title")
        self.redraw()

    def start(self, setup: Setup, deal: int | Deal | None = None) -> None:
        """A new game, on a random deal unless one is given."""
        if not isinstance(deal, Deal):
            deal = Deal.numbered(self.home.new_deal() if deal is None else deal)
        self.play(Match(setup, deal))

    def play(self, match: Match) -> None:
        match.identity = match.identity or self.home.new_identity()
        if not match.game.over:
            self._put_aside_current(match)
            self.keep(match)
        self.stack = [GameScreen(self, match)]
        self.ring("gong")
        self.redraw()

    def _put_aside_current(self, match: Match) -> None:
        current = None if self.home.kiosk else self.library.saves.current()
        if current and current.game.moves and to_record(current) != to_record(match):
            self.library.saves.save(PUT_ASIDE, current, self.today)

    def keep(self, match: Match) -> None:
        self.library.saves.keep_current(to_record(match))

    def quit(self) -> None:
        self.quitting = True

    @property
    def today(self) -> str:
        return self.home.today().isoformat()

    def ring(self, sound: str) -> None:
        if self.settings.sound:
            self.sound = sound

    # A frame

    def step(self, events: Iterable[Event], elapsed_ms: int) -> None:
        for event in events:
            self._handle(event)
        self.top.tick(elapsed_ms)
        if (backup := self.home.received()) is not None:
            files.bring_back(self, backup)
        if notices := self.library.documents.notices:
            self.tell("\n\n".join(notices))
            notices.clear()

    def _handle(self, event: Event) -> None:
        match event:
            case Pressed(action, device):
                self.device = device
                self.top.act(action)
            case Typed(letter):
                self.device = Device.KEYS
                self.top.typed(letter)
            case Dropped(path):
                files.dropped(self, path)
            case Pointed():
                self._point(event)
                return
        self.redraw()

    def _point(self, event: Pointed) -> None:
        self.pointer, self._pointer_moved = event.point, True
        if self.device is not Device.MOUSE:
            self.device = Device.MOUSE
            self.redraw()
        self._draw_scene()  # the hotspots must be those of what is showing now
        spot = self.canvas.hotspot_at(event.point)
        if event.clicked:
            (spot.click if spot else self.top.clicked_outside)()
            self.redraw()
        elif event.held:
            self.top.dragged(event.point)
        elif spot and spot.hover and not self.home.touch:
            spot.hover()

    def redraw(self) -> None:
        self._stale = True

    @property
    def shows_prompts(self) -> bool:
        return self.device is Device.PAD

    @property
    def in_view(self) -> list[Screen]:
        lowest = max((at for at, screen in enumerate(self.stack) if screen.opaque), default=0)
        return self.stack[lowest:]

    @property
    def palette(self) -> tuple[int, ...]:
        return self.in_view[0].palette

    @property
    def changed(self) -> bool:
        return self._stale or self._pointer_moved

    def _draw_scene(self) -> None:
        if self._stale:
            self._stale, self._pointer_moved = False, True
            # Of a pile of dialogs only the top one shows, or their edges would clutter it.
            lowest, *above = self.in_view
            for screen in (lowest, *above[-1:]):
                self.canvas.hotspots.clear()
                screen.draw(self.canvas)
            if self.shows_prompts and self.top.prompts:
                draw_prompts(self.canvas, self.top.prompts)

    def frame(self) -> Picture:
        self._draw_scene()
        self._pointer_moved = False
        if self.pointer is None or self.device is not Device.MOUSE or self.home.touch:
            return self.canvas.picture()
        self._with_pointer.cover_with(self.canvas)
        self._with_pointer.sprite(self.look.chrome["pointer"], *self.pointer)
        return self._with_pointer.picture()
