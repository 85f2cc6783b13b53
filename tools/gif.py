"""Records docs/gallery/play.gif: the master's game and its great moments, across the machines."""

from itertools import cycle

from PIL import Image

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import best_move
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.render.sizing import USUAL_ROOM
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.starting.opening import start_game
from tools.driver import Driver, seeded_flow
from tools.gallery import GALLERY
from tools.pictures import as_shown, framed

_FRAME_MS = 100
_FIRST = ("ega", "gameboy", "cga")
_FINALES = (*_FIRST, "genesis", "pc88", "fm-towns")
_MOVES_ON_A_MACHINE = 4
_SHOWN_FOUR_WAYS = (1, 4, 8)


class _Recorder:
    def __init__(self) -> None:
        self._driver = Driver(open_app(LaunchOptions(_FIRST[0]), seeded_flow(), Platform()))
        self.app = self._driver.app
        self.frames: list[Image.Image] = []

    def record(self, ms: int) -> None:
        for _ in range(ms // _FRAME_MS):
            self.frames.append(framed(as_shown(self.app), USUAL_ROOM))
            self._driver.frame(_FRAME_MS)

    def change_to(self, display: str) -> None:
        self.app.flow.preferences.set_for_this_run(display=display)


def _play(recorder: _Recorder, screen: GameScreen) -> None:
    game, displays = screen.match.game, cycle(MACHINES)
    while not game.over:
        if len(game.moves) % _MOVES_ON_A_MACHINE == 0:
            recorder.change_to(next(displays))
        screen.place(square_index(best_move(game)))
        screen.say("")
        if screen.celebration and game.four_ways in _SHOWN_FOUR_WAYS:
            recorder.change_to(_FIRST[-1 - _SHOWN_FOUR_WAYS.index(game.four_ways)])
            while screen.celebration:
                recorder.record(_FRAME_MS)
        screen.skip_animation()
        recorder.record(2 * _FRAME_MS)


def main() -> None:
    recorder = _Recorder()
    app = recorder.app
    recorder.record(1500)
    start_game(app, app.settings.setup, 0)
    screen = app.top
    assert isinstance(screen, GameScreen)
    _play(recorder, screen)
    screen.show_result()
    for turn, display in enumerate(_FINALES):
        recorder.change_to(display)
        recorder.record(1200 if turn else 3000)
    first, *rest = recorder.frames
    first.save(GALLERY / "play.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
