"""`ishido screenshot`: any screen as a PNG, with no window and nothing stored."""

from argparse import Namespace

from ishido_retro.cli.shared import library_of, match_of, write_file
from ishido_retro.graphics import png
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES
from ishido_retro.platforms.launch import Wishes, wished_deal, wished_settings
from ishido_retro.play.deals import Deal
from ishido_retro.play.match import Match
from ishido_retro.play.notation import one_of
from ishido_retro.play.setup import Setup
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings
from ishido_retro.storage.stonesets import OwnSet
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Home
from ishido_retro.ui.scenes import SAMPLE_DEAL, SCENES, Stage, stage
from ishido_retro.ui.wardrobe import usable_stone_art


def run(options: Namespace) -> None:
    scene = one_of(options.screen, SCENES, "a screen")
    machine = MACHINES[options.display or DEFAULT_MACHINE]
    wishes = Wishes(machine.name, options.stoneset, options.board, deal=options.deal)
    staged = Library(MemoryStore())
    with library_of(options) as library:
        settings = wished_settings(wishes, Stage(), library, Settings())
        if (name := settings.stonesets.get(machine.name)) and name not in machine.stonesets:
            staged.stonesets.save(
                machine.name, OwnSet(name, usable_stone_art(name, machine, library))
            )
    deal = wished_deal(wishes, Home())
    app = App(Stage(), staged, settings)
    stage(
        app,
        scene,
        match_of(options) or Match(Setup(), Deal.numbered(SAMPLE_DEAL if deal is None else deal)),
    )
    write_file(options.out, png.encode(app.frame(), app.palette, options.scale))
