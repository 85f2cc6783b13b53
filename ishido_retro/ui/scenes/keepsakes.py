"""The scenes of what a player keeps: saves, readings and stonesets."""

from ishido_retro.graphics.choreography import STEP_MS
from ishido_retro.language.messages import tr
from ishido_retro.language.ruby import in_kana
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.editing import Editing
from ishido_retro.ui.editor.screen import EditorScreen
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.modes import RIVALS
from ishido_retro.ui.scenes.staging import game_screen, play_on
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.keeping.journal import JournalScreen
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.starting.opening import start_game


def sample_answer() -> Answer:
    return Answer(in_kana(tr("Should I take the long way home?")), (7, 8, 9, 8, 6, 7))


def _some_games(app: App) -> None:
    """Store a Challenge, a finished game, an unranked one, and one under way with two saves."""
    flow = app.flow
    flow.start(RIVALS._replace(clock=0), 1)
    play_on(app, 24)
    flow.game.resign(1)
    flow.start(Setup(), 5)
    play_on(app, 66)
    flow.start_again()
    play_on(app, 4)
    start_game(app, Setup(), 0)
    for name in ("Sunday", "Before the big one"):
        play_on(app, 6)
        flow.game.save_as(name)
    play_on(app, 3)


def saves(app: App) -> None:
    _some_games(app)
    app.open(GamesScreen(app))


def earlier_copy(app: App) -> None:
    saves(app)
    for action in (Action.DOWN, Action.CONFIRM):
        app.top.act(action)


def game_details(app: App) -> None:
    saves(app)
    for action in (Action.LAST, Action.CONFIRM):
        app.top.act(action)


def waiting_question(app: App) -> None:
    app.flow.oracle.ask(app.flow.match, sample_answer().question)
    game_screen(app).typed("o")


def oracle_offer(app: App) -> None:
    start_game(app, Setup(), 7)


def casting(app: App) -> None:
    """Stop the casting at its first changing line."""
    app.open(reading := Reading(app, sample_answer()))
    while reading.ceremony.lines <= sample_answer().changing[0]:
        reading.tick(STEP_MS)


def changing_lines(app: App) -> None:
    app.open(reading := Reading(app, sample_answer(), already_cast=True))
    while not reading.section(app.canvas):
        reading.act(Action.NEXT)


def journal(app: App) -> None:
    for answer in (sample_answer(), Answer("", (7, 7, 7, 8, 8, 8))):
        app.flow.oracle.add_answer(answer)
    app.open(JournalScreen(app))


def editor(app: App) -> Editing:
    screen = EditorScreen(app, app.look.stone_art, "")
    screen.editing.aim_at("glyph", 7)
    app.open(screen)
    return screen.editing
