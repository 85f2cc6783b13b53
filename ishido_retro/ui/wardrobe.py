"""From the names in the settings to a look, falling back to the defaults and saying so."""

from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES
from ishido_retro.machines.machine import Machine
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.notation import one_of, short_text
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings
from ishido_retro.ui.render.look import Look


def stoneset_names(machine: Machine, library: Library) -> list[str]:
    return [*machine.stonesets, *library.stonesets.names(machine.name)]


def stoneset_named(name: str, machine: Machine, library: Library) -> str:
    """The set that a person means, in any letter case unless two differ only in that."""
    names = stoneset_names(machine, library)
    alike = [known for known in names if known.casefold() == name.strip().casefold()]
    if name in names or len(alike) == 1:
        return name if name in names else alike[0]
    trouble = "could be several stonesets" if alike else "is not a stoneset"
    raise IshidoError(
        f"{quoted(name)} {trouble} of {machine.name}: choose from {', '.join(alike or names)}"
    )


def new_set_name(name: str, machine: Machine) -> str:
    name = short_text(name)
    if not name:
        raise IshidoError("a stoneset needs a name")
    if name.lower() in machine.stonesets:
        raise IshidoError(f"{quoted(name)} is the name of a built-in stoneset")
    return name


def stone_art(name: str, machine: Machine, library: Library) -> StoneArt | None:
    if name.lower() in machine.stonesets:
        return art.stone_art(machine, name.lower())
    own = library.stonesets.load(machine.name, name)
    return own if own and suits(machine, own) else None


def board_named(name: str, machine: Machine) -> str:
    return one_of(name, machine.boards, f"a board of {machine.name}")


def dress(settings: Settings, library: Library) -> tuple[Look, Settings, list[str]]:
    """The look, the settings as they could be honoured, and what to say of any that could not."""
    notices = []
    machine = MACHINES.get(settings.display or DEFAULT_MACHINE)
    if machine is None:
        machine = MACHINES[DEFAULT_MACHINE]
        notices.append(
            f"There is no display {quoted(settings.display)}, so this is {machine.title}."
        )
    stoneset = settings.stonesets.get(machine.name, machine.stonesets[0])
    stones = stone_art(stoneset, machine, library)
    if stones is None:
        notices.append(f'The stoneset "{stoneset}" is gone, so these are the usual stones.')
        stoneset = machine.stonesets[0]
        stones = art.stone_art(machine, stoneset)
    board = settings.boards.get(machine.name, machine.boards[0]).lower()
    if board not in machine.boards:
        notices.append(f'There is no board "{board}", so this is the usual one.')
        board = machine.boards[0]
    settings = settings._replace(
        display=machine.name,
        stonesets=settings.stonesets | {machine.name: stoneset},
        boards=settings.boards | {machine.name: board},
    )
    return Look(machine, stones, board, settings.other_palette), settings, notices


def usable_stone_art(name: str, machine: Machine, library: Library) -> StoneArt:
    if found := stone_art(name, machine, library):
        return found
    raise IshidoError(f"the stoneset {quoted(name)} is damaged, or does not suit {machine.name}")
