"""Every screen by name, staged with sample data, for `ishido screenshot` and the tests."""

from collections.abc import Callable
from datetime import date
from functools import partial

from ishido_retro.engine.squares import SQUARES
from ishido_retro.engine.stones import EMPTY
from ishido_retro.play import oracle
from ishido_retro.play.computer import play_out
from ishido_retro.play.deals import Deal
from ishido_retro.play.match import Match
from ishido_retro.play.notation import square_index
from ishido_retro.play.records import from_record, to_record
from ishido_retro.play.setup import PERSON, Seat, Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.menu import EditorMenu
from ishido_retro.ui.editor.screen import Editor
from ishido_retro.ui.editor.set_list import Stonesets
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import Home
from ishido_retro.ui.screen import Screen
from ishido_retro.ui.screens import attract, ending, files, ishuda
from ishido_retro.ui.screens.chooser import Chooser
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.game import GameScreen
from ishido_retro.ui.screens.guide import GUIDE
from ishido_retro.ui.screens.operator import OperatorMenu
from ishido_retro.ui.screens.oracle import Journal, Reading
from ishido_retro.ui.screens.pouch import Peek, Tracker
from ishido_retro.ui.screens.review import ReviewScreen
from ishido_retro.ui.screens.saves import Saves
from ishido_retro.ui.screens.scores import Scores
from ishido_retro.ui.screens.settings import SettingsScreen
from ishido_retro.ui.screens.setup import SetupScreen
from ishido_retro.ui.screens.tutorial import STEPS, Tutorial
from ishido_retro.ui.widgets.pages import Pages
from ishido_retro.ui.widgets.text_box import ask_deal

SAMPLE_DEAL = 1990
_ANSWER = oracle.Answer("Should I take the long way home?", (7, 8, 9, 8, 6, 7))
_NAMES = ("Zoë", "Aiko", "Bruno", "Carmen", "Dev", "Elif")


class Stage(Home):
    """The same day and the same deals every time."""

    can_quit = True

    def today(self) -> date:
        return date(1990, 8, 1)

    def new_deal(self) -> int:
        return SAMPLE_DEAL


def _game(app: App) -> GameScreen:
    screen = app.stack[0]
    assert isinstance(screen, GameScreen)
    return screen


def _opening(make: Callable[[App], Screen]) -> Callable[[App], None]:
    return lambda app: app.open(make(app))


def _over_title(stage: Callable[[App], object]) -> Callable[[App], None]:
    def staged(app: App) -> None:
        app.to_title()
        stage(app)

    return staged


def _as(setup: Setup) -> Callable[[App], None]:
    def staged(app: App) -> None:
        game = _game(app).match.game
        match = Match(setup, game.deal)
        for square in game.moves:
            match.place(square)
        app.play(match)

    return staged


def _finish(app: App) -> Match:
    match = from_record(to_record(_game(app).match))
    play_out(match, "adept")
    app.play(match)
    return match


def _refusal(app: App) -> None:
    screen = _game(app)
    state = screen.match.game.state
    refused = [
        at for at in range(SQUARES) if state.board.cells[at] == EMPTY and not state.is_legal(at)
    ]
    screen.try_square(min(refused, key=lambda at: abs(state.board.neighbours[at] - 2)))


def _aids(app: App) -> None:
    _game(app).toggle_legal()
    _game(app).toggle_kin()


def _hint(app: App) -> None:
    screen = _game(app)
    if screen.persons_turn:
        screen.match.assisted = True
        screen.hint()
        while not screen.message:
            screen.tick(1000)


def _review(app: App) -> None:
    screen = ReviewScreen(app, _finish(app))
    while not screen.review.judged:
        screen.review.step()
    screen.next_costly()
    app.open(screen)


def _tutorial(app: App) -> None:
    screen = Tutorial(app)
    for step in STEPS[:4]:
        screen.place(square_index(step.square))
    app.open(screen)


def _fireworks(app: App) -> None:
    app.open(Fireworks(app))
    app.top.tick(2300)


def _scores(app: App) -> None:
    for number, name in enumerate(_NAMES):
        match = Match(Setup(), Deal.numbered(number), name)
        while not match.game.over:
            match.place(match.game.legal_squares()[0])
        app.library.scores.enter(match, name, app.today, number)
    app.open(Scores(app, Setup()))


def _saves(app: App) -> None:
    for name in ("Before the big one", "Sunday"):
        app.library.saves.save(name, _game(app).match, app.today)
    app.open(Saves(app))


def _journal(app: App) -> None:
    app.library.journal.add(_ANSWER, app.today, 1)
    app.library.journal.add(oracle.Answer("", (7, 7, 7, 8, 8, 8)), app.today, 2)
    app.open(Journal(app))


def _editor(app: App) -> Editor:
    editor = Editor(app, app.look.stone_art, "")
    editor.aim_at("glyph", 7)
    app.open(editor)
    return editor


def _guide(title: str) -> Callable[[App], None]:
    return _opening(lambda app: Pages(app, title, GUIDE[title]))


_RIVALS = Setup("challenge", seats=(Seat(PERSON, "Zoë"), Seat("master")), clock=30)

SCENES: dict[str, Callable[[App], object]] = {
    "game": lambda app: None,
    "title": App.to_title,
    "menu": lambda app: _game(app).act(Action.MENU),
    "refusal": _refusal,
    "aids": _aids,
    "hint": _hint,
    "cost": lambda app: _game(app).peek(),
    "tracker": _opening(lambda app: Tracker(app, _game(app).match.game)),
    "peek": _opening(lambda app: Peek(app, _game(app).match.game)),
    "cooperative": _as(Setup.plain("cooperative")),
    "tournament": _as(
        Setup("tournament", seats=(Seat(PERSON, "Zoë"),), clock=600, tournament="Club night")
    ),
    "challenge": _as(_RIVALS),
    "ishuda": _as(Setup.plain("ishuda")),
    "ishuda-prompt": _over_title(
        lambda app: ishuda.ask_solitaire_or_tournament(app, "ishuda", None)
    ),
    "setup": _over_title(_opening(lambda app: SetupScreen(app, _RIVALS))),
    "deal": lambda app: ask_deal(app, partial(app.start, Setup())),
    "over": _finish,
    "result": lambda app: ending.show(app, _finish(app), ending.Standing(2, 1, greeted=True)),
    "fireworks": _fireworks,
    "scores": _scores,
    "review": _review,
    "saves": _saves,
    "question": lambda app: _game(app).typed("o"),
    "oracle": _opening(lambda app: Reading(app, _ANSWER, already_cast=True)),
    "journal": _journal,
    "tutorial": _tutorial,
    **{title.lower(): _guide(title) for title in GUIDE},
    "chooser": _opening(Chooser),
    "settings": _opening(SettingsScreen),
    "data": files.offer_backup,
    "stonesets": _opening(Stonesets),
    "editor": _editor,
    "editor-menu": lambda app: app.open(EditorMenu(_editor(app))),
    "still-there": _opening(lambda app: attract.StillThere(app, app.to_title)),
    "attract": _opening(attract.TitleShow),
    "operator": _over_title(_opening(OperatorMenu)),
}


def stage(app: App, scene: str, match: Match) -> None:
    """`app` must have a library in memory: scenes put samples in it."""
    app.play(match)
    SCENES[scene](app)
