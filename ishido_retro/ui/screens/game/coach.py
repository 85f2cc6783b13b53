"""The coach in a game: what fits the square that is pointed at, and the sites being built."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.coach.sites import Site, Sites
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import bars, board_drawing, square_labels
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.messages import hides_the_scoreboard
from ishido_retro.ui.render.stone_list import StoneList, draw_stone_list
from ishido_retro.ui.screens.board.screen import MESSAGE_MS
from ishido_retro.ui.screens.game.aids import Aids
from ishido_retro.ui.screens.game.pointing import Rest, all_awaited, what_fits, what_is_awaited
from ishido_retro.ui.screens.game.spoiling import SpoilWarning, warning_of

_HOW_TO_LIST = "how-to-list"  # the id of a message that says to point at a square


class Coach:
    def __init__(self, aids: Aids) -> None:
        self._aids, self._screen = aids, aids.screen
        self._app, self._match = aids.screen.app, aids.screen.match
        self.show_sites = False  # never stored, so that no game has it without having paid
        self._sites: Sites | None = None
        self._rest = Rest()
        self._listed: StoneList | None = None
        self._overview_ms = 0  # how long the list of all sites has been showing

    def position_changed(self) -> None:
        self._find_sites()
        self._stop_listing()

    def tick(self, elapsed_ms: int) -> None:
        longest_ms = MESSAGE_MS if hides_the_scoreboard(self._app.canvas) else None
        before = self._rest.square
        self._rest.tick(self._pointed_at(), elapsed_ms, longest_ms)
        if (square := self._rest.square) != before:
            self._listed = None if square is None else self._list_for(square)
            if self._listed and self._screen.message_id == _HOW_TO_LIST:
                self._screen.say("")  # it has been obeyed
            self._app.redraw()
        if longest_ms and self._overview and not self._screen.message:
            self._overview_ms += elapsed_ms
            if not self._overview:
                self._app.redraw()

    # What fits

    @property
    def shows_what_fits(self) -> bool:
        """Tell whether it is on. It shows where the stone goes, which some modes charge for."""
        return (
            self._aids.in_play.has_paid_for(Help.LEGAL_SQUARES)
            and self._app.settings.shows_what_fits
        )

    def toggle_what_fits(self) -> None:
        wanted = not self.shows_what_fits

        def choose() -> None:
            self._app.flow.preferences.choose(shows_what_fits=wanted)
            self._stop_listing()
            self._screen.say(tr(self._screen.words.point_to_see) if wanted else "", id=_HOW_TO_LIST)

        self._aids.at_a_cost(Help.LEGAL_SQUARES, choose)

    @property
    def listed(self) -> StoneList | None:
        """Return the stones to list, unless a message has their place."""
        return (
            (self._listed or self._overview)
            if self._screen.on_top and not self._screen.saying
            else None
        )

    def _pointed_at(self) -> int | None:
        if not (self._screen.aiming and self._screen.persons_turn) or self._screen.celebration:
            return None
        place, area = self._app.pointer.place, self._app.canvas.squares[self._screen.cursor]
        if self._app.device is Device.MOUSE and not (place and area.holds(place)):
            return None
        return self._screen.cursor

    def _list_for(self, square: int) -> StoneList | None:
        board = self._match.game.board
        if not board.is_empty(square) or not board.neighbour_count(square):
            return None
        if site := next((site for site in self.sites if site.square == square), None):
            return what_is_awaited(board, site)
        return what_fits(board, square, self._screen.words) if self.shows_what_fits else None

    def _stop_listing(self) -> None:
        self._rest.end()
        self._listed = None

    def _list_clicked(self) -> None:
        self._screen.aiming, self._overview_ms = False, 0 if self._listed else MESSAGE_MS
        self._stop_listing()

    # Sites

    @property
    def sites(self) -> list[Site]:
        return self._sites.being_built if self._sites else []

    @property
    def _overview(self) -> StoneList | None:
        """List the sites that do not show their stone, only briefly over a scoreboard."""
        unshown = [site for site in self.sites if not self._shows_its_stone(site)]
        is_due = unshown and self._overview_ms < MESSAGE_MS
        return all_awaited(self._match.game.board, unshown) if is_due else None

    def _shows_its_stone(self, site: Site) -> bool:
        """Tell whether a site shows its stone. Only ripe ones do, or the board would look full."""
        is_ripe = self._match.game.board.neighbour_count(site.square) >= 3
        return is_ripe and board_drawing.has_room_for_awaited_stones(self._app.canvas)

    def toggle_sites(self) -> None:
        def toggle() -> None:
            self.show_sites = not self.show_sites
            self._find_sites()
            self._stop_listing()
            none_yet = tr("No 4-way is being built yet")
            shown = tr(self._screen.words.sites_are_shown) if self.sites else none_yet
            self._screen.say(shown if self.show_sites else "", id=_HOW_TO_LIST)

        self._aids.at_a_cost(Help.SITES, toggle)

    def _find_sites(self) -> None:
        game, before = self._match.game, self.sites
        self._sites = Sites(game) if self.show_sites and not game.over else None
        if self.sites != before:
            self._overview_ms = 0

    def place_unless_spoiling(self, square: int) -> None:
        """Place the stone, asking first if that would spoil a site on show."""
        site = self._sites.spoilt_by(square) if self._sites else None
        if site is None:
            self._screen.place(square)
            return
        text = warning_of(self._match.game.board, site)
        self._screen.say("", {square: "cursor", site.square: "fault"})
        place = partial(self._screen.place, square)
        self._app.open(
            SpoilWarning(
                self._app, text, tuple(self._screen.marks), place, partial(self._screen.say, "")
            )
        )

    # Drawing

    def draw_sites(self, canvas: Canvas) -> None:
        for site in self.sites:
            awaited = site.stones[0] if self._shows_its_stone(site) else None
            board_drawing.draw_site(canvas, site.square, awaited)

    def draw_status(self, canvas: Canvas) -> bool:
        """Explain the list in the status line. False if there is no list, or no room."""
        listed = self.listed
        if not (listed and listed.stones) or listed.square is None:
            return False
        about = tr(self._screen.words.counts_are_to_come, square=SQUARE_NAMES[listed.square])
        return bars.draw_status(canvas, about)

    def draw_list(self, canvas: Canvas) -> None:
        if not (listed := self.listed):
            return
        area = draw_stone_list(canvas, listed)
        if not area.meets(canvas.layout.squares):  # or it would take a square's click
            canvas.hotspots.append(Hotspot(area, self._list_clicked, id="fits", previews=True))
        if listed.square is None:  # it names squares
            in_use = (*self._match.game.board.stones, *(site.square for site in self.sites))
            square_labels.draw_rulers(canvas, in_use)
