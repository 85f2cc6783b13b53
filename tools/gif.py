"""Records docs/gallery/play.gif: the master plays one game while the machine changes under it."""

from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.platforms.sizing import USUAL_ROOM
from ishido_retro.play import best_move
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.starting.opening import start_game
from tools.driver import Driver, seeded_flow
from tools.gallery import GALLERY
from tools.pictures import as_shown, framed

MOVE_MS = 400


def main() -> None:
    driver = Driver(open_app(LaunchOptions(), seeded_flow(), Platform()))
    app, frames, durations = driver.app, [], []

    def record(ms: int) -> None:
        frames.append(framed(as_shown(app), USUAL_ROOM))
        durations.append(ms)
        driver.frame(ms)

    record(1500)
    start_game(app, app.settings.setup, 0)
    screen = app.top
    assert isinstance(screen, GameScreen)
    game = screen.match.game
    # The default machine comes first.
    displays = sorted(MACHINES, key=lambda name: name != DEFAULT_MACHINE)
    for turn, display in enumerate(displays):
        app.flow.preferences.choose(display=display)
        driver.frame()
        for _ in range(game.left // (len(displays) - turn)):
            screen.place(square_index(best_move(game)))
            while screen.flashing:
                record(200)
            record(3000 if game.over else MOVE_MS)
    frames[0].save(
        GALLERY / "play.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )


if __name__ == "__main__":
    main()
