"""What is said about a backup, on the screen and on the command line alike."""

from collections.abc import Iterable, Sequence

from ishido_retro.flow.backups import Restored
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.text.names import printable
from ishido_retro.play.text.numbers import counted
from ishido_retro.storage.trouble import LeftOut, Unsaved

_THINGS = {
    "journal": "answer",
    "questions": "waiting question",
    "puzzles": "solved puzzle",
    "stonesets": "stoneset",
    "drafts": "draft",
}


def left_out_lines(left_out: Iterable[LeftOut]) -> list[str]:
    return [printable(f"Left out {key[:80]}: {cause}.") for key, cause in left_out]


def restored_lines(report: Restored) -> list[str]:
    counts = {"game": len({game.identity for game in report.games})}
    counts |= {thing: report.added[shelf] for shelf, thing in _THINGS.items()}
    things = [counted(count, thing) for thing, count in counts.items() if count]
    things += ["your settings"] * report.added["settings"]
    if things:
        lines = [f"Restored {', '.join(things)}."]
    else:
        lines = [] if report.unsaved else ["The backup has no game that is not here already."]
    if titles := [game.title for game in report.games if not game.is_first_copy]:
        which = titles[0] if len(titles) == 1 else f"Each of {len(titles)} games"
        lines.append(
            f"{which} went two ways, and both are kept. The finished or longer one stands."
            " The other is an unranked copy, with no high score."
        )
    if report.stonesets:
        lines.append(_stonesets_line(report.stonesets))
    return lines


def _stonesets_line(stonesets: Sequence[tuple[str, str]]) -> str:
    """A set is seen only on its own display, which may not be the one that is showing."""
    displays = dict.fromkeys(display for display, _ in stonesets)
    titles = [MACHINES[each].title if each in MACHINES else each for each in displays]
    owner = f"the {titles[0]} display" if len(titles) == 1 else f"{len(titles)} displays"
    if len(stonesets) == 1:
        return f'"{stonesets[0][1]}" is a stoneset of {owner}, under "Display, stones".'
    return f'{len(stonesets)} stonesets of {owner} are under "Display, stones".'


def unsaved_line(failure: Unsaved) -> str:
    return f"Not all of the backup could be stored: {failure.cause}."
