"""`ishido screenshot`: any screen as a PNG, with no window and nothing stored."""

from argparse import Namespace
from datetime import date

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.cli.shared import game_in, write_file
from ishido_retro.flow.flow import Flow
from ishido_retro.graphics import png
from ishido_retro.language.languages import ENGLISH, speak
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES
from ishido_retro.platforms.launch import LaunchOptions, settings_asked_for
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import from_record
from ishido_retro.play.rules.deals import Deal, deal_meant
from ishido_retro.play.text.values import one_of
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.scenes import SCENES, stage
from ishido_retro.ui.scenes.staging import SAMPLE_DEAL, StagedPlatform, StagedWorld


def run(options: Namespace) -> None:
    scene = one_of(options.screen, SCENES, "a screen")
    flow = _staged_flow(options)
    number = SAMPLE_DEAL if options.deal is None else deal_meant(options.deal, date.today())
    game = game_in(options) or Match(Setup(), Deal.numbered(number))
    match = from_record(game) if isinstance(game, str) else game
    try:
        app = new_app(flow, StagedPlatform())
        stage(app, scene, match)
        picture = png.encode(app.frame(), app.palette, options.scale)
    finally:
        speak(ENGLISH)  # the app took up its own language
    write_file(options.out, picture)


def _staged_flow(options: Namespace) -> Flow:
    """Make a flow in memory, with none of the player's data but the stoneset asked for."""
    machine = MACHINES[options.display or DEFAULT_MACHINE]
    staged = Flow(MemoryStore(), StagedWorld())
    with flow_of(options) as players:
        asked = LaunchOptions(
            machine.name,
            options.stoneset,
            options.board,
            language=options.language,
            colour_marks=options.colour_marks,
        )
        settings = settings_asked_for(asked, players, StagedPlatform())
        for name in settings.get("stonesets", {}).values():
            if name not in machine.stonesets:
                staged.stonesets(machine).save(name, players.stonesets(machine).usable_art(name))
    staged.preferences.set_for_this_run(**settings)
    return staged
