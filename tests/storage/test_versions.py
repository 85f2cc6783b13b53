"""A later release will raise one kind's version. It must still open all that it writes."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.games import ROOT

PACKAGE = ROOT / "ishido_retro"
A_VERSION = re.compile(r"(?<=RECORD_VERSION = )\d+|(?<== Format\()\d+")
VERSIONS = [
    (path.relative_to(ROOT).as_posix(), found.span())
    for path in sorted(PACKAGE.rglob("*.py"))
    for found in A_VERSION.finditer(path.read_text())
]
WRITE_AND_READ = """
from ishido_retro.flow.flow import Flow
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.modes import TOURNAMENT
from ishido_retro.play.oracle import Answer
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import from_record
from ishido_retro.play.setup import Setup
from ishido_retro.storage.stores import MemoryStore

flow, club = Flow(MemoryStore()), Setup(TOURNAMENT, tournament="Club")
flow.start_round(club, "Ada", 5)
while not flow.match.game.over:
    flow.place(flow.match.game.legal_squares()[0])
flow.start(Setup(), 1)
flow.save_as("First")
flow.journal.add(Answer("Why?", (7,) * 6), "2026-12-25", 1)
flow.preferences.choose(volume=2)
sets = flow.stonesets(MACHINES["gameboy"])
sets.save("Mine", sets.art("pocket"))
later = Flow(MemoryStore())
later.backups.restore(flow.backups.make().data)
print(
    later.find.game_to_continue().game.deal.number,
    [later.saves.load(key).game.deal.number for key in later.saves.listing()],
    [from_record(entry.record).player for entry in later.tables.best(Table.of(club))],
    [each.name for each in later.tables.tournaments()],
    len(later.journal.pages()),
    later.preferences.settings.volume,
    later.stonesets(MACHINES["gameboy"]).own_names(),
    flow.notices.take() + later.notices.take(),
)
"""


def test_every_kind_has_a_version():
    assert len(VERSIONS) >= 7


@pytest.mark.parametrize(("file", "span"), VERSIONS)
def test_any_version_can_be_raised_alone(tmp_path, file, span):
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name)
    shutil.copy(ROOT / "resources.pyxres", tmp_path)
    source, (start, end) = (ROOT / file).read_text(), span
    (tmp_path / file).write_text(source[:start] + "99" + source[end:])
    printed = subprocess.check_output(
        [sys.executable, "-c", WRITE_AND_READ], cwd=tmp_path, text=True
    )
    assert printed == "1 [1] ['Ada'] ['Club'] 1 2 ['Mine'] []\n"
