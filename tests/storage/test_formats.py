"""tests/fixtures holds a data folder of each format version. Every later release opens them all."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ishido_retro.graphics.stone_rules import suits
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.play.records import from_record
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage import backup
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.library import Library
from ishido_retro.storage.scores import Table, Tournament
from ishido_retro.storage.settings import load_settings
from ishido_retro.storage.stores import MemoryStore
from tests.fuzz import mangled_json
from tests.games import ROOT, played

VERSION_1 = ROOT / "tests" / "fixtures" / "version-1"
SAMPLES = {
    path.relative_to(VERSION_1).with_suffix("").as_posix(): json.loads(path.read_bytes())
    for path in sorted(VERSION_1.rglob("*.json"))
}
BACKUP = json.dumps({"version": 1, "documents": SAMPLES}).encode()
CLUB = Table("modern", tournament="Club night")


def check_version_1(library):
    match = library.saves.current()
    assert match.setup == Setup("challenge", "doubling", (Seat(name="石道"), Seat("novice")), 30)
    assert (match.turns, match.turn, match.clock_ms) == ([0, 1, 0, 0], 1, 28_766)
    assert (match.assisted, match.peeked, match.question) == (True, True, "Why?")
    ((key, save),) = library.saves.listing().items()
    assert (save, library.saves.load(key).player) == (("Sunday", "2026-12-20", "ishuda"), "Bo")
    (entry,) = library.scores.entries(Table("modern"))
    assert (entry.name, entry.result, from_record(entry.record).game.score) == (
        "Zoë",
        (86, 1, 3),
        86,
    )
    assert library.scores.tournament("Club night").deal == 7
    assert from_record(library.scores.entries(CLUB)[0].record).stopped == "time"
    (page,) = library.journal.pages().values()
    assert (page.answer.question, page.answer.hexagram.number) == ("Why?", 11)
    art = library.stonesets.load("gameboy", "Scratched")
    assert suits(MACHINES["gameboy"], art)
    assert [stone for stone, layer in enumerate(art.touch_ups) if layer] == [7]
    assert library.stonesets.draft("gameboy").art == art
    stored = load_settings(library.documents)
    assert (stored.stonesets, stored.roman, stored.volume) == ({"gameboy": "Scratched"}, True, 3)
    assert (stored.setup, stored.kiosk_modes) == (Setup.plain("challenge"), ("solitaire",))
    assert library.documents.notices == []


def test_a_data_folder_of_version_1_opens_whole(library, tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    check_version_1(library)


def test_a_backup_of_version_1_opens_whole_and_packs_again(library):
    assert backup.unpack(library.documents, BACKUP) == "Brought back 9 items; 0 already here."
    check_version_1(library)
    assert json.loads(backup.pack(library.documents)) == json.loads(BACKUP)
    assert backup.unpack(library.documents, BACKUP) == "Brought back 0 items; 9 already here."


def test_a_backup_replaces_no_game_or_tournament(library):
    library.saves.save("Sunday", played(9, 2), "2026-12-27")
    library.saves.keep_current({"deal": 9})
    library.scores.found(Tournament(Setup("tournament", tournament="Club night"), 9))
    backup.unpack(library.documents, BACKUP)
    names = {save.name for save in library.saves.listing().values()}
    assert names == {"Sunday", "Sunday 2", "Restored 2"}
    assert library.saves.current().game.deal.number == 9
    assert library.scores.entries(CLUB) == []
    assert library.scores.entries(CLUB._replace(tournament="Club night 2"))[0].name == "Bo"


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({"deal": 1}, "not a backup"),
        ({"version": 2, "documents": {}}, "newer"),
        ({"documents": SAMPLES | {"saves/../../x": {}}}, "nothing that a backup holds"),
        ({"documents": SAMPLES | {"journal/x": {"cast": [7]}}}, "six lines"),
    ],
)
def test_a_bad_backup_changes_nothing(tmp_path, contents, cause):
    with pytest.raises(IshidoError, match=cause):
        backup.unpack(Library(FolderStore(tmp_path)).documents, json.dumps(contents).encode())
    assert list(tmp_path.iterdir()) == []


def test_half_a_surrogate_pair_in_a_backup_can_be_stored(library):
    page = {"cast": [7] * 6, "question": "Why\ud800?"}
    backup.unpack(library.documents, json.dumps({"documents": {"journal/1": page}}).encode())
    assert library.journal.pages()["journal/1"].answer.question == "Why?"


MANGLED = st.sampled_from(list(SAMPLES)).flatmap(
    lambda key: st.tuples(st.just(key), mangled_json(SAMPLES[key]))
)


@settings(max_examples=250)
@given(MANGLED)
def test_mangled_data_never_raises_and_is_never_thrown_away(mangled):
    store, (key, document) = MemoryStore(), mangled
    store.texts[key] = text = json.dumps(document)
    library = Library(store)
    library.saves.current()
    list(map(library.saves.load, library.saves.listing()))
    library.scores.entries(Table("modern"))
    library.scores.entries(CLUB)
    library.scores.tournaments()
    library.journal.pages()
    library.stonesets.load("gameboy", "Scratched")
    library.stonesets.draft("gameboy")
    load_settings(library.documents)
    assert [*store.texts.values(), *store.damaged] == [text]
    assert library.documents.notices or not store.damaged


@settings(max_examples=250)
@given(MANGLED)
def test_a_mangled_backup_is_taken_whole_or_not_at_all(tmp_path_factory, mangled):
    documents = Library(FolderStore(tmp_path_factory.mktemp("data"))).documents
    try:
        backup.unpack(documents, json.dumps({"documents": dict([mangled])}).encode())
    except IshidoError:
        assert documents.keys("") == []
    else:
        assert documents.keys("") == [mangled[0]]
