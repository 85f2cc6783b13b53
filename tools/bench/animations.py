"""Milliseconds to update and draw a frame of each animation, as median/worst."""

from collections.abc import Iterator, Sequence

from ishido_retro.flow.world import World
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.platforms.main_loop import spare_the_collector
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import Platform
from tools.bench.report import print_row, verdict
from tools.bench.timed_frames import WORST_MS, Frame, Timed, summary
from tools.driver import FRAME_MS, seeded_flow

_PARTS = ("title", "4-ways", "Oracle", "last stones", "finale", "result")
_WIDTHS = (10, *[12] * len(_PARTS), 12, 0)
_WATCHED_MS = 6000


class _Watcher(Timed):
    """Keeps the frames that bring a new screen apart from those that move one."""

    def __init__(self, display: str) -> None:
        flow = seeded_flow()
        flow.world = World()  # for its stopwatch
        super().__init__(open_app(LaunchOptions(display), flow, Platform()))
        self.take()
        self._shown = self.app.top
        self.openings: list[Frame] = []

    def watch(self, ms: int) -> list[Frame]:
        moving: list[Frame] = []
        for _ in range(ms // FRAME_MS):
            self.frame()
            is_new, self._shown = self.app.top is not self._shown, self.app.top
            (self.openings if is_new else moving).extend(self.take())
        return moving


def _animations(watcher: _Watcher) -> Iterator[list[Frame]]:
    """Play the master's game as a person would, with a question for the first 4-way."""
    yield watcher.watch(_WATCHED_MS)
    screen, four_ways, oracle, last_stones = watcher.begin(Setup()), [], [], []
    par = par_of(screen.match.game.deal)
    par.finish()
    watcher.app.flow.oracle.ask(screen.match, "")
    for square in par.moves[MASTER]:
        screen.place(square_index(square))
        while screen.celebration:
            four_ways += watcher.watch(FRAME_MS)
        if watcher.app.top is not screen and not screen.match.game.over:
            oracle += watcher.watch(2 * _WATCHED_MS)
            watcher.app.close(watcher.app.top)
        if screen.countdown.is_on:
            last_stones += watcher.watch(1000)
    yield from (four_ways, oracle, last_stones)
    yield watcher.watch(_WATCHED_MS)
    watcher.app.top.act(Action.CONFIRM)
    yield watcher.watch(2000)


def run(displays: Sequence[str] = tuple(MACHINES)) -> None:
    print(f"Limit: {WORST_MS} ms. The frame that opens a screen reads its art, and stands apart.")
    print_row(_WIDTHS, "", *_PARTS, "opening", "")
    spare_the_collector()
    for display in displays:
        watcher = _Watcher(display)
        parts = list(_animations(watcher))
        misses = verdict(worst=max(map(max, parts)).ms < WORST_MS)
        print_row(_WIDTHS, display, *map(summary, (*parts, watcher.openings)), misses)
