"""`ishido`: open the game."""

from argparse import Namespace

from ishido_retro.cli.shared import game_in
from ishido_retro.platforms import desktop
from ishido_retro.platforms.launch import LaunchOptions
from ishido_retro.play.errors import IshidoError


def run(options: Namespace) -> None:
    if options.puzzle:
        _refuse_a_game_too(options)
    game = game_in(options)
    if isinstance(game, str) and options.scoring:
        raise IshidoError("a game code has its own scoring: leave out --scoring")
    launch = LaunchOptions(
        display=options.display,
        stoneset=options.stoneset,
        board=options.board,
        mode=options.mode,
        scoring=options.scoring,
        deal=options.deal,
        match=None if isinstance(game, str) else game,
        game=game if isinstance(game, str) else None,
        puzzle=options.puzzle,
        fullscreen=options.fullscreen,
        language=options.language,
        colour_marks=options.colour_marks,
    )
    desktop.play(launch, options.data_dir, options.kiosk)


def _refuse_a_game_too(options: Namespace) -> None:
    if options.record is not None:
        raise IshidoError(
            f"a puzzle has its own position: give --puzzle or {options.record}, not both"
        )
    for flag in ("deal", "mode", "scoring"):
        if getattr(options, flag) is not None:
            raise IshidoError(f"a puzzle has its own {flag}: give --puzzle or --{flag}, not both")
