"""`ishido stoneset`: sheets for paint programs."""

from argparse import Namespace
from pathlib import Path

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.cli.shared import remark, write_file
from ishido_retro.flow.stonesets import Stonesets
from ishido_retro.graphics.sheets import Imported, export_sheet, import_sheet
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.errors import IshidoError, quoted


def run(options: Namespace) -> None:
    machine = MACHINES[options.display]
    with flow_of(options) as flow:
        stonesets = flow.stonesets(machine)
        if options.way == "export":
            art = stonesets.usable_art(stonesets.name_meant(options.name))
            write_file(options.file, export_sheet(machine, art, options.colour_marks))
            return
        name = stonesets.new_name(options.name)
        if name in stonesets.own_names() and not options.replace:
            raise IshidoError(
                f"you have a {machine.name} stoneset {quoted(name)} already: add --replace"
            )
        art, remarks = _read_sheet(stonesets, options.file)
        if failure := stonesets.save(name, art):
            raise IshidoError(f"Cannot save: {failure.detail}.")
    print(f"Imported {name} for {machine.name}.")
    for line in remarks:
        remark(line)


def _read_sheet(stonesets: Stonesets, path: Path) -> Imported:
    try:
        return import_sheet(stonesets.machine, path, stonesets.every_art())
    except OSError as error:
        raise IshidoError(f"{path.name or path}: {error.strerror}") from None
    except IshidoError as error:
        raise IshidoError(f"{path.name or path}: {error}") from None
