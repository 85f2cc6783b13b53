"""What is said about a backup, on the screen and on the command line alike."""

from collections.abc import Iterable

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
    if len(report.stonesets) == 1:
        display, name = report.stonesets[0]
        title = MACHINES[display].title if display in MACHINES else display
        lines.append(f'"{name}" is a stoneset of the {title} display, under "Display, stones".')
    if len(report.games) == 1:
        lines.append(f'The game in progress is under Saved games, as "{report.games[0]}".')
    elif report.games:
        games = f"{len(report.games)} games in progress are under Saved games"
        lines.append(f'{games}; the latest is "{report.games[0]}".')
    return lines


def unsaved_line(report: Restored) -> str:
    return f"{counted(len(report.unsaved), 'item')} could not be saved: {report.unsaved[0].cause}."
