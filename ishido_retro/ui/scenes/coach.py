"""The scenes of help and of the review."""

import json
from functools import cache, lru_cache

from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.review import Review
from ishido_retro.play.coach.sites import Sites
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.board_view import SQUARES
from ishido_retro.play.rules.game import Game
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.scenes.modes import RIVALS, played_as
from ishido_retro.ui.scenes.staging import Scene, finish, game_screen, open_as_own
from ishido_retro.ui.screens.game.pointing import REST_MS
from ishido_retro.ui.screens.review.screen import ReviewScreen

_WELL_PLAYED_DEAL = 7


def _aids(app: App) -> None:
    game_screen(app).aids.toggle_legal()
    game_screen(app).toggle_kin_marks()


def _hint(app: App) -> None:
    screen = game_screen(app)
    if screen.persons_turn:
        app.flow.game.pay_for(Help.HINT)
        screen.aids.hint()
        while not screen.message:
            screen.tick(1000)


def _rest_on(app: App, square: int) -> None:
    screen, area = game_screen(app), app.canvas.squares[square]
    screen.say("")
    screen.aim(square)
    app.pointer.place = area.x + area.w // 2, area.y + area.h // 2
    screen.tick(0)
    screen.tick(REST_MS)


def _fits(app: App) -> None:
    """Rest on the square that most stones fit."""
    board = app.flow.match.game.board
    _rest_on(app, max(range(SQUARES), key=lambda at: sum(board.fitting(at).values())))


@cache
def _moves_up_to_a_four_way() -> list[str]:
    """Play a deal well, until the stone in hand can make one."""
    game = Game(_WELL_PLAYED_DEAL)
    while game.board.neighbour_count(square_index(square := Advice(game).finish())) < 4:
        game.place(square)
    return game.moves


def _up_to_a_four_way(app: App) -> None:
    open_as_own(app, from_record({"deal": _WELL_PLAYED_DEAL, "moves": _moves_up_to_a_four_way()}))


def _numbers(app: App) -> None:
    _up_to_a_four_way(app)
    game_screen(app).aids.toggle_legal()


def _sites(app: App) -> None:
    _up_to_a_four_way(app)
    app.flow.game.pay_for(Help.SITES)
    game_screen(app).coach.toggle_sites()
    game_screen(app).say("")


def _spoiling(app: App) -> None:
    _sites(app)
    game = app.flow.match.game
    legal = map(square_index, game.legal_squares())
    game_screen(app).try_square(next(filter(Sites(game).spoilt_by, legal)))


@lru_cache(maxsize=4)
def _judged(record: str) -> Review:
    """Several scenes review the same game."""
    return Review(from_record(json.loads(record))).finish()


def _review(app: App) -> ReviewScreen:
    screen = ReviewScreen(app, _judged(json.dumps(to_record(finish(app)) | {"id": None})))
    app.open(screen)
    return screen


def _told(app: App) -> ReviewScreen:
    """Show the costliest move, as after a try at it."""
    reviewing = (screen := _review(app)).reviewing
    for move in reviewing.costliest[:1]:
        reviewing.answers[move] = None
        reviewing.go_to_own(move)
    return screen


def _masters_move(app: App) -> None:
    par_of(app.flow.match.game.deal).finish()
    reviewing = _review(app).reviewing
    reviewing.switch()
    reviewing.tick(0)
    reviewing.step(20)


def _of_a_challenge(scene: Scene) -> Scene:
    def staged(app: App) -> None:
        played_as(RIVALS)(app)
        scene(app)

    return staged


COACH_SCENES: dict[str, Scene] = {
    "aids": _aids,
    "hint": _hint,
    "numbers": _numbers,
    "fits": _fits,
    "sites": _sites,
    "spoiling": _spoiling,
    "review-summary": lambda app: _review(app).open_summary(),
    "review-find": lambda app: _review(app).next_mistake(),
    "review": _told,
    "review-master": _masters_move,
    "prospects": lambda app: _told(app).open_chart(),
    "duel-summary": _of_a_challenge(lambda app: _review(app).open_summary()),
    "duel-chart": _of_a_challenge(lambda app: _told(app).open_chart()),
}
