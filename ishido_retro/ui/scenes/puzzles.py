"""The scenes of the puzzles."""

from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import Puzzle, all_puzzles, puzzle_named
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import Scene, over_title
from ishido_retro.ui.screens.puzzles.screen import PuzzleScreen, open_first_puzzle, open_puzzles

_SOLVED_SO_FAR = 17


def _solve_some(app: App) -> None:
    for puzzle in all_puzzles()[:_SOLVED_SO_FAR]:
        attempt = Attempt(puzzle)
        for square in puzzle.solution:
            app.flow.puzzles.place(attempt, square)


def _chapters(app: App) -> None:
    _solve_some(app)
    open_puzzles(app)


def _chapter(app: App) -> None:
    _chapters(app)
    app.top.act(Action.CONFIRM)


def _shown(app: App, puzzle: Puzzle | None = None) -> PuzzleScreen:
    screen = PuzzleScreen(app, puzzle or puzzle_named("corner-3"))
    app.screens.replace_all(screen)
    return screen


def _longest(app: App) -> PuzzleScreen:
    return _shown(app, max(all_puzzles(), key=lambda puzzle: puzzle.stone_count))


def _go_astray(screen: PuzzleScreen, moves: int) -> PuzzleScreen:
    for _ in range(moves):
        if not screen.attempt.is_over:
            screen.place(square_index(screen.match.game.legal_squares()[-1]))
    return screen


def _second_hint(app: App) -> None:
    screen = _shown(app)
    screen.hint()
    screen.hint()


def _solving(app: App) -> PuzzleScreen:
    screen = _shown(app)
    for square in screen.puzzle.solution:
        screen.place(square_index(square))
    screen.tick(500)
    return screen


PUZZLE_SCENES: dict[str, Scene] = {
    "puzzles": over_title(_chapters),
    "puzzle-chapter": over_title(_chapter),
    "puzzle-idea": open_first_puzzle,
    "puzzle": _longest,
    "puzzle-menu": lambda app: _shown(app).act(Action.MENU),
    "puzzle-dimmed": lambda app: _shown(app).hint(),
    "puzzle-hint": _second_hint,
    "puzzle-lost": lambda app: _go_astray(_shown(app), 1).hint(),
    "puzzle-failed": lambda app: _go_astray(_shown(app), 8),
    "puzzle-stranded": lambda app: _go_astray(_shown(app, puzzle_named("rescue-12")), 8),
    "puzzle-cheered": _solving,
    "puzzle-solved": lambda app: _solving(app).skip_animation(),
}
