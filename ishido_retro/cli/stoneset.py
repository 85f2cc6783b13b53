"""`ishido stoneset`: sheets for paint programs."""

from argparse import Namespace

from ishido_retro.cli.shared import library_of, remark, write_file
from ishido_retro.graphics.sheets import export_sheet, import_sheet
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.storage.stonesets import OwnSet
from ishido_retro.ui.wardrobe import new_set_name, stoneset_named, usable_stone_art


def run(options: Namespace) -> None:
    machine = MACHINES[options.display]
    with library_of(options) as library:
        if options.way == "export":
            name = stoneset_named(options.name, machine, library)
            write_file(
                options.file, export_sheet(machine, usable_stone_art(name, machine, library))
            )
            return
        name = new_set_name(options.name, machine)
        if name in library.stonesets.names(machine.name) and not options.replace:
            raise IshidoError(
                f"you have a {machine.name} stoneset {quoted(name)} already: add --replace"
            )
        art, remarks = import_sheet(machine, options.file)
        if not library.stonesets.save(machine.name, OwnSet(name, art)):
            raise IshidoError(library.documents.notices.pop().removesuffix(" You can play on."))
    print(f"Imported {name} for {machine.name}.")
    for line in remarks:
        remark(line)
