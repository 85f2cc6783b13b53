"""What is said about a backup, on the screen and on the command line alike."""

from collections.abc import Iterable, Sequence

from ishido_retro.flow.restoring import Outcome, Restored
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.notation import counted, printable
from ishido_retro.storage.backup import LeftOut


def left_out_lines(left_out: Iterable[LeftOut]) -> list[str]:
    return [printable(f"Left out {key[:80]}: {cause}.") for key, cause in left_out]


def restored_lines(report: Restored) -> list[str]:
    added, here = report.counts[Outcome.ADDED], report.counts[Outcome.ALREADY_HERE]
    lines = [f"Brought back {counted(added, 'item')}; {here} already here."]
    if overtaken := report.counts[Outcome.OVERTAKEN]:
        lines.append(f"Kept the later state of {counted(overtaken, 'item')}.")
    lines += [f'"{old}" was taken, so it is now "{new}".' for old, new in report.renamed.items()]
    if report.stonesets:
        lines.append(_stonesets_line(report.stonesets))
    if len(report.games) == 1:
        lines.append(f'The game in progress is under Saved games, as "{report.games[0]}".')
    elif report.games:
        games = f"{len(report.games)} games in progress are under Saved games"
        lines.append(f'{games}; the latest is "{report.games[0]}".')
    return lines


def _stonesets_line(stonesets: Sequence[tuple[str, str]]) -> str:
    """A set is seen only on its own display, which may not be the one that is showing."""
    displays = dict.fromkeys(display for display, _ in stonesets)
    titles = [MACHINES[each].title if each in MACHINES else each for each in displays]
    owner = f"the {titles[0]} display" if len(titles) == 1 else f"{len(titles)} displays"
    if len(stonesets) == 1:
        return f'"{stonesets[0][1]}" is a stoneset of {owner}, under "Display, stones".'
    return f'{len(stonesets)} stonesets of {owner} are under "Display, stones".'


def unsaved_line(report: Restored) -> str:
    return f"{counted(len(report.unsaved), 'item')} could not be saved: {report.unsaved[0].cause}."
