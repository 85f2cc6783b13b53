"""The scenes that teach the rules."""

from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import game_screen
from ishido_retro.ui.screens.learning.tutorial import BUILDING_FROM, TUTORIAL_STEPS, Tutorial
from ishido_retro.ui.widgets.menus import StartMenu, open_menus


def refusal(app: App) -> None:
    board = app.flow.match.game.board
    refused = [at for at in range(SQUARES) if board.is_empty(at) and not board.is_legal(at)]
    game_screen(app).try_square(min(refused, key=lambda at: abs(board.neighbour_count(at) - 2)))


def tutorial(app: App) -> None:
    screen = Tutorial(app)
    for step in TUTORIAL_STEPS[:BUILDING_FROM]:
        screen.place(square_index(step.square))
    app.open(screen)


def tutorial_oracle(app: App) -> None:
    screen = Tutorial(app, play=app.to_title)
    for step in TUTORIAL_STEPS:
        screen.place(square_index(step.square))
    app.open(screen)
    screen.tick(10_000)


def tutorial_end(app: App) -> None:
    tutorial_oracle(app)
    app.close(app.top)
    app.top.tick(0)


def move_menu(app: App) -> None:
    open_menus(app, game_screen(app).menus, 1)
    if isinstance(app.top, StartMenu):
        for action in (Action.DOWN, Action.CONFIRM):
            app.top.act(action)
