"""`ishido`: open the game."""

from argparse import Namespace

from ishido_retro.cli.shared import match_of
from ishido_retro.platforms import desktop
from ishido_retro.platforms.launch import LaunchOptions


def run(options: Namespace) -> None:
    launch = LaunchOptions(
        display=options.display,
        stoneset=options.stoneset,
        board=options.board,
        mode=options.mode,
        scoring=options.scoring,
        deal=options.deal,
        match=match_of(options),
        fullscreen=options.fullscreen,
    )
    desktop.play(launch, options.data_dir, options.kiosk)
