"""From the names in the settings to a look, falling back to the defaults and saying so."""

from ishido_retro.displays import DEFAULT_DISPLAY, DISPLAYS, art
from ishido_retro.displays.display import Display
from ishido_retro.displays.stone_rules import suits
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.notation import one_of, short_text
from ishido_retro.storage.library import Library
from ishido_retro.storage.pictures import StoneArt
from ishido_retro.storage.settings import Settings
from ishido_retro.ui.look import Look


def stoneset_names(display: Display, library: Library) -> list[str]:
    return [*display.stonesets, *library.stonesets.names(display.name)]


def stoneset_named(name: str, display: Display, library: Library) -> str:
    """The set that a person means, in any letter case unless two differ only in that."""
    names = stoneset_names(display, library)
    alike = [known for known in names if known.casefold() == name.strip().casefold()]
    if name in names or len(alike) == 1:
        return name if name in names else alike[0]
    trouble = "could be several stonesets" if alike else "is not a stoneset"
    raise IshidoError(
        f"{quoted(name)} {trouble} of {display.name}: choose from {', '.join(alike or names)}"
    )


def new_set_name(name: str, display: Display) -> str:
    name = short_text(name)
    if not name:
        raise IshidoError("a stoneset needs a name")
    if name.lower() in display.stonesets:
        raise IshidoError(f"{quoted(name)} is the name of a built-in stoneset")
    return name


def stone_art(name: str, display: Display, library: Library) -> StoneArt | None:
    if name.lower() in display.stonesets:
        return art.stone_art(display, name.lower())
    own = library.stonesets.load(display.name, name)
    return own if own and suits(display, own) else None


def board_named(name: str, display: Display) -> str:
    return one_of(name, display.boards, f"a board of {display.name}")


def dress(settings: Settings, library: Library) -> tuple[Look, Settings, list[str]]:
    """The look, the settings as they could be honoured, and what to say of any that could not."""
    notices = []
    display = DISPLAYS.get(settings.display or DEFAULT_DISPLAY)
    if display is None:
        display = DISPLAYS[DEFAULT_DISPLAY]
        notices.append(
            f"There is no display {quoted(settings.display)}, so this is {display.title}."
        )
    stoneset = settings.stonesets.get(display.name, display.stonesets[0])
    stones = stone_art(stoneset, display, library)
    if stones is None:
        notices.append(f'The stoneset "{stoneset}" is gone, so these are the usual stones.')
        stoneset = display.stonesets[0]
        stones = art.stone_art(display, stoneset)
    board = settings.boards.get(display.name, display.boards[0]).lower()
    if board not in display.boards:
        notices.append(f'There is no board "{board}", so this is the usual one.')
        board = display.boards[0]
    settings = settings._replace(
        display=display.name,
        stonesets=settings.stonesets | {display.name: stoneset},
        boards=settings.boards | {display.name: board},
    )
    return Look(display, stones, board, settings.other_palette), settings, notices


def usable_stone_art(name: str, display: Display, library: Library) -> StoneArt:
    if found := stone_art(name, display, library):
        return found
    raise IshidoError(f"the stoneset {quoted(name)} is damaged, or does not suit {display.name}")
