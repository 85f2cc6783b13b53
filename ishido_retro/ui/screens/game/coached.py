"""The coach at the table: what fits the square that is pointed at, and the sites being built."""

from functools import partial

from ishido_retro.play.coach.sites import Site, Sites
from ishido_retro.play.matches.marks import Help
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import board_drawing, square_labels
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.messages import hides_the_scoreboard
from ishido_retro.ui.render.stone_list import StoneList, draw_stone_list
from ishido_retro.ui.screens.board.screen import MESSAGE_MS
from ishido_retro.ui.screens.game.play import PlayScreen
from ishido_retro.ui.screens.game.pointing import Rest, all_awaited, what_fits, what_is_awaited
from ishido_retro.ui.screens.game.spoiling import SpoilWarning, warning_of


class CoachedScreen(PlayScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.show_sites = False  # never stored, so that no game has it without having paid
        self._sites: Sites | None = None
        self._rest = Rest()
        self._listed: StoneList | None = None
        self._overview_ms = 0  # how long the list of all sites has been showing

    def position_changed(self) -> None:
        super().position_changed()
        self._find_sites()
        self._stop_listing()

    def tick(self, elapsed_ms: int) -> None:
        super().tick(elapsed_ms)
        longest_ms = MESSAGE_MS if hides_the_scoreboard(self.app.canvas) else None
        before = self._rest.square
        self._rest.tick(self._pointed_at(), elapsed_ms, longest_ms)
        if (square := self._rest.square) != before:
            self._listed = None if square is None else self._list_for(square)
            if self._listed and self.message in (
                self.words.point_to_see,
                self.words.sites_are_shown,
            ):
                self.say("")  # it has been obeyed
            self.app.redraw()
        if longest_ms and self._overview and not self.message:
            self._overview_ms += elapsed_ms
            if not self._overview:
                self.app.redraw()

    # What fits

    @property
    def shows_what_fits(self) -> bool:
        """It would show where the stone in hand goes, which some modes charge for."""
        return self.in_play.has_paid_for(Help.LEGAL_SQUARES) and self.app.settings.shows_what_fits

    def toggle_what_fits(self) -> None:
        wanted = not self.shows_what_fits

        def choose() -> None:
            self.flow.preferences.choose(shows_what_fits=wanted)
            self._stop_listing()
            self.say(self.words.point_to_see if wanted else "")

        self.at_a_cost(Help.LEGAL_SQUARES, choose)

    @property
    def listed(self) -> StoneList | None:
        """Anything else that is being said comes first."""
        return (self._listed or self._overview) if self.on_top and not self.saying else None

    def _pointed_at(self) -> int | None:
        if not (self.aiming and self.persons_turn) or self.flashing:
            return None
        place, area = self.app.pointer.place, self.app.canvas.squares[self.cursor]
        if self.app.device is Device.MOUSE and not (place and area.holds(place)):
            return None
        return self.cursor

    def _list_for(self, square: int) -> StoneList | None:
        board = self.match.game.board
        if not board.is_empty(square) or not board.neighbour_count(square):
            return None
        if site := next((site for site in self.sites if site.square == square), None):
            return what_is_awaited(board, site)
        return what_fits(board, square, self.words) if self.shows_what_fits else None

    def _stop_listing(self) -> None:
        self._rest.end()
        self._listed = None

    def _list_clicked(self) -> None:
        self.aiming, self._overview_ms = False, 0 if self._listed else MESSAGE_MS
        self._stop_listing()

    # Sites

    @property
    def sites(self) -> list[Site]:
        return self._sites.being_built if self._sites else []

    @property
    def _overview(self) -> StoneList | None:
        """Of the sites that do not show their stone. It only borrows a scoreboard's place."""
        unshown = [site for site in self.sites if not self._shows_its_stone(site)]
        is_due = unshown and self._overview_ms < MESSAGE_MS
        return all_awaited(self.match.game.board, unshown) if is_due else None

    def _shows_its_stone(self, site: Site) -> bool:
        """Only a ripe one does, or the board would look full."""
        is_ripe = self.match.game.board.neighbour_count(site.square) >= 3
        return is_ripe and board_drawing.has_room_for_awaited_stones(self.app.canvas)

    def toggle_sites(self) -> None:
        def toggle() -> None:
            self.show_sites = not self.show_sites
            self._find_sites()
            self._stop_listing()
            shown = self.words.sites_are_shown if self.sites else "No 4-way is being built yet"
            self.say(shown if self.show_sites else "")

        self.at_a_cost(Help.SITES, toggle)

    def _find_sites(self) -> None:
        game, before = self.match.game, self.sites
        self._sites = Sites(game) if self.show_sites and not game.over else None
        if self.sites != before:
            self._overview_ms = 0

    def place_for_person(self, square: int) -> None:
        site = self._sites.spoilt_by(square) if self._sites else None
        if site is None:
            self.place(square)
            return
        text = warning_of(self.match.game.board, site)
        self.say("", {square: "cursor", site.square: "fault"})
        place = partial(self.place, square)
        self.app.open(SpoilWarning(self.app, text, tuple(self.marks), place, partial(self.say, "")))

    # Drawing

    def draw_under_marks(self, canvas: Canvas) -> None:
        for site in self.sites:
            awaited = site.stones[0] if self._shows_its_stone(site) else None
            board_drawing.draw_site(canvas, site.square, awaited)

    def draw_words(self, canvas: Canvas) -> None:
        super().draw_words(canvas)
        if listed := self.listed:
            self._draw_list(canvas, listed)

    def _draw_list(self, canvas: Canvas, listed: StoneList) -> None:
        area = draw_stone_list(canvas, listed)
        if not area.meets(canvas.layout.squares):  # or it would take a square's click
            canvas.hotspots.append(Hotspot(area, self._list_clicked, id="fits", previews=True))
        if listed.square is None:  # it names squares
            in_use = (*self.match.game.board.stones, *(site.square for site in self.sites))
            square_labels.draw_rulers(canvas, in_use)
