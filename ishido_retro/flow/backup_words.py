"""What is said about a backup, on the screen and on the command line alike."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ishido_retro.flow.backups import Restored
from ishido_retro.flow.notice_words import kind_of_data
from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.storage.trouble import LeftOut, Unsaved, cause_of


def left_out_lines(left_out: Iterable[LeftOut]) -> list[str]:
    counts = Counter((kind_of_data(item.key), item.cause) for item in left_out)
    return [
        tr_plural(
            "{count} item ({kind}) was left out. {cause}",
            "{count} items ({kind}) were left out. {cause}",
            count,
            kind=kind,
            cause=cause.sentence,
        )
        for (kind, cause), count in counts.items()
    ]


def restored_lines(report: Restored) -> list[str]:
    lines = _count_lines(report)
    if not (lines or report.unsaved):
        lines = [tr("This backup has no games that are new to this device.")]
    if copies := [game for game in report.games if not game.is_first_copy]:
        lines.append(copies_line(copies))
    if report.stonesets:
        lines.append(stonesets_line(report.stonesets))
    return lines


def _count_lines(report: Restored) -> list[str]:
    added, lines = report.added, []
    if count := len({game.identity for game in report.games}):
        lines.append(tr_plural("Restored {count} game.", "Restored {count} games.", count))
    if count := added["journal"]:
        lines.append(
            tr_plural("Restored {count} journal entry.", "Restored {count} journal entries.", count)
        )
    if count := added["questions"]:
        lines.append(
            tr_plural(
                "Restored {count} question for the Oracle.",
                "Restored {count} questions for the Oracle.",
                count,
            )
        )
    if count := added["puzzles"]:
        lines.append(
            tr_plural("Restored {count} solved puzzle.", "Restored {count} solved puzzles.", count)
        )
    if count := added["stonesets"]:
        lines.append(tr_plural("Restored {count} stoneset.", "Restored {count} stonesets.", count))
    if count := added["drafts"]:
        lines.append(
            tr_plural(
                "Restored {count} unfinished stoneset.",
                "Restored {count} unfinished stonesets.",
                count,
            )
        )
    if added["settings"]:
        lines.append(tr("Restored your settings."))
    return lines


def copies_line(copies: Sequence[KeptGame]) -> str:
    """Explain that games went on differently here and in the backup."""
    if len(copies) == 1:
        which = tr("{game} was played differently here and in the backup.", game=copies[0].title)
    else:
        which = tr_plural(
            "{count} game was played differently here and in the backup.",
            "{count} games were played differently here and in the backup.",
            len(copies),
        )
    return tr(
        "{difference} Both versions are kept. Only the finished or longer one can be ranked.",
        difference=which,
    )


def stonesets_line(stonesets: Sequence[tuple[str, str]]) -> str:
    """Say where to find new sets, since each is seen only on its own machine."""
    machine, *others = dict.fromkeys(machine for machine, _ in stonesets)
    if others:
        return tr("Each stoneset belongs to one machine. You can choose them under Machine…")
    title = MACHINES[machine].title if machine in MACHINES else machine
    if len(stonesets) > 1:
        return tr(
            "The stonesets are for {machine}. You can choose them under Machine…", machine=title
        )
    return tr(
        '"{name}" is a stoneset for {machine}. You can choose it under Machine…',
        name=stonesets[0][1],
        machine=title,
    )


def unsaved_line(failure: Unsaved) -> str:
    return tr("Some of the backup could not be restored. {cause}", cause=failure.cause.sentence)


def unreadable_line(error: OSError) -> str:
    return tr("Cannot open this file. {cause}", cause=cause_of(error).sentence)
