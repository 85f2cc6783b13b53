"""`ishido`: open the game."""

from argparse import Namespace

from ishido_retro.cli.shared import match_of
from ishido_retro.platforms import desktop
from ishido_retro.platforms.launch import Wishes


def run(options: Namespace) -> None:
    asked = {key: value for key, value in vars(options).items() if key in Wishes._fields}
    desktop.play(Wishes(**asked, match=match_of(options)), options.data_dir, options.kiosk)
