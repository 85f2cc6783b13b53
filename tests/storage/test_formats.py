"""tests/fixtures holds a data folder of each format version. Every later release opens them all."""

import json
import shutil
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ishido_retro.flow.keeper import GoingBackError
from ishido_retro.flow.restoring import Outcome
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.play.levels import NOVICE
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Stop
from ishido_retro.play.modes import CHALLENGE, ISHUDA, SOLITAIRE, TOURNAMENT
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import DOUBLING, MODERN
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.render.look import Look
from tests.flow.household import play, saved
from tests.fuzz import mangled_json
from tests.games import ROOT
from tools.driver import seeded_flow

VERSION_1, VERSION_2, VERSION_3 = sorted((ROOT / "tests" / "fixtures").glob("version-*"))


def documents_in(folder):
    return {
        path.relative_to(folder).with_suffix("").as_posix(): json.loads(path.read_bytes())
        for path in sorted(folder.rglob("*.json"))
    }


SAMPLES = documents_in(VERSION_1)
BACKUP = json.dumps({"version": 1, "documents": SAMPLES}).encode()
CLUB = Table(MODERN, tournament="Club night")


def check_version_1(flow):
    match = flow.find.game_to_continue()
    assert match.setup == Setup(CHALLENGE, DOUBLING, (Seat(name="石道"), Seat(NOVICE)), 30)
    assert (match.turns, match.turn, match.clock_ms) == ([0, 1, 0, 0], 1, 28_766)
    assert (match.marks, match.question) == (Mark.ASSISTED | Mark.PEEKED, "Why?")
    ((key, save),) = flow.saves.listing().items()
    assert (save, flow.saves.load(key).player) == (("Sunday", "2026-12-20", ISHUDA, 0), "Bo")
    (entry,) = flow.tables.best(Table(MODERN))
    assert (entry.name, entry.result) == ("Zoë", (86, 1, 3))
    assert from_record(entry.record).game.score == 86
    assert [(each.name, each.deal) for each in flow.tables.tournaments()] == [("Club night", 7)]
    assert from_record(flow.tables.best(CLUB)[0].record).stopped is Stop.OUT_OF_TIME
    (page,) = flow.journal.pages().values()
    assert (page.answer.question, page.answer.hexagram.number) == ("Why?", 11)
    stonesets = flow.stonesets(MACHINES["gameboy"])
    art = stonesets.usable_art("Scratched")
    assert [stone for stone, layer in enumerate(art.touch_ups) if layer] == [7]
    assert stonesets.draft().art == art
    stored = flow.preferences.stored()
    assert (stored.stonesets, stored.roman, stored.volume) == ({"gameboy": "Scratched"}, True, 3)
    assert (stored.setup, stored.kiosk_modes) == (Setup.plain(CHALLENGE), (SOLITAIRE,))
    assert flow.notices.take() == []


def test_a_data_folder_of_version_1_opens_whole(flow, tmp_path):
    shutil.copytree(VERSION_1, tmp_path, dirs_exist_ok=True)
    check_version_1(flow)


def test_a_backup_of_version_1_opens_whole_and_packs_again(flow):
    assert flow.backups.restore(BACKUP).counts == {Outcome.ADDED: 9}
    check_version_1(flow)
    packed = json.loads(flow.backups.make().data)["documents"].values()
    assert len(packed) == 9
    assert all(sample in packed for sample in SAMPLES.values())
    assert flow.backups.restore(BACKUP).counts == {Outcome.ALREADY_HERE: 9}


@pytest.mark.parametrize("by_backup", [False, True])
def test_version_2_opens_whole(flow, tmp_path, by_backup):
    if by_backup:
        flow.backups.restore(seeded_flow(FolderStore(VERSION_2)).backups.make().data)
    else:
        shutil.copytree(VERSION_2, tmp_path, dirs_exist_ok=True)
        kiosk = seeded_flow(FolderStore(tmp_path), kiosk=True)
        assert kiosk.find.game_to_continue().game.left == 64
    timed, resigned, ishuda = map(flow.find.kept_game, flow.find.kept_games())
    assert (resigned.stopped, resigned.winner) == (Stop.RESIGNED, 1)
    assert (ishuda.player, ishuda.earlier[0].marks) == ("Bo", Mark.ASSISTED)
    flow.open(timed)
    assert (timed.player, timed.game.left, timed.question) == ("Bo", 62, "Why?")
    assert [(each.name, each.under_way) for each in flow.tables.best(Table.of(timed.setup))] == [
        ("Bo", True)
    ]
    assert [(each.name, each.result.left) for each in flow.tables.best(Table(MODERN))] == [
        ("Zoë", 0)
    ]
    assert flow.preferences.usual_scoring == DOUBLING
    with pytest.raises(GoingBackError):
        flow.open(saved(flow, "Early"))
    assert flow.notices.take() == []


@pytest.mark.parametrize("by_backup", [False, True])
def test_version_3_opens_whole(flow, tmp_path, by_backup):
    if by_backup:
        flow.backups.restore(seeded_flow(FolderStore(VERSION_3)).backups.make().data)
    else:
        shutil.copytree(VERSION_3, tmp_path, dirs_exist_ok=True)
    daily, rivals, set_deal = games = flow.logbook.games()
    assert [game.played_through().result for game in games] == [game.result for game in games]
    assert flow.daily_deals.played() == {date(1990, 8, 1): daily}
    assert flow.daily_deals.first_try(date(1990, 8, 1)) == daily.identity
    assert (rivals.played_through().turns, rivals.played_through().winner) == ([0, 0, 1], 0)
    assert (set_deal.result, set_deal.marks) == ((99, 2, 56), Mark.ASSISTED)
    assert [puzzle.id for puzzle in flow.puzzles.solved()] == ["corner-3"]
    assert flow.stonesets(MACHINES["lynx"]).draft().name == "Half done"
    assert not flow.is_new_player()
    assert flow.notices.take() == []


@pytest.mark.parametrize(
    ("display", "colours", "last_colour", "ninth_row"),
    [
        ("amiga", 32, 0xFFBBDD, [16] * 3 + [15] * 14 + [14, 14, 0]),
        ("fds", 10, 0x00A200, [1] + [4] * 14 + [0]),
    ],
)
def test_stonesets_of_version_3_open_whole(flow, display, colours, last_colour, ninth_row):
    flow.backups.restore(seeded_flow(FolderStore(VERSION_3)).backups.make().data)
    art = flow.stonesets(MACHINES[display]).usable_art("Copied")
    assert (len(art.palette), art.palette[-1]) == (colours, last_colour)
    assert list(list(art.faces[0].rows())[8]) == ninth_row


def test_a_backup_replaces_no_game_or_tournament(flow):
    flow.start_round(Setup(TOURNAMENT, tournament="Club night"), "Cy", 9)
    flow.save_as("Sunday")
    flow.backups.restore(BACKUP)
    assert {save.name for save in flow.saves.listing().values()} == {"Sunday", "Sunday 2"}
    assert [game.deal for game in flow.find.kept_games().values()] == [9, 0]
    assert [entry.name for entry in flow.tables.best(CLUB)] == ["Cy"]
    assert flow.tables.best(CLUB._replace(tournament="Club night 2"))[0].name == "Bo"


@pytest.mark.parametrize(
    ("contents", "cause"),
    [({"deal": 1}, "not a backup"), ({"version": 99, "documents": {}}, "newer")],
)
def test_what_is_no_backup_changes_nothing(flow, tmp_path, contents, cause):
    with pytest.raises(IshidoError, match=cause):
        flow.backups.restore(json.dumps(contents).encode())
    assert list(tmp_path.iterdir()) == []


def test_half_a_surrogate_pair_in_a_backup_can_be_stored(flow):
    page = {"cast": [7] * 6, "question": "Why\ud800?"}
    flow.backups.restore(json.dumps({"documents": {"journal/1": page}}).encode())
    assert flow.journal.pages()["journal/1"].answer.question == "Why?"


EVERY_KIND = SAMPLES | documents_in(VERSION_2) | documents_in(VERSION_3)
MANGLED = st.sampled_from(list(EVERY_KIND)).flatmap(
    lambda key: st.tuples(st.just(key), mangled_json(EVERY_KIND[key]))
)


@settings(max_examples=400)
@given(MANGLED)
def test_mangled_data_never_raises_and_is_never_thrown_away(mangled):
    store, (key, document) = MemoryStore(), mangled
    store.texts[key] = text = json.dumps(document)
    flow = seeded_flow(store)
    flow.find.game_to_continue()
    list(map(flow.saves.load, flow.saves.listing()))
    flow.tables.best(Table(MODERN))
    flow.tables.best(CLUB)
    flow.tables.tournaments()
    flow.journal.pages()
    flow.journal.waiting()
    flow.tables.best(CLUB._replace(tournament="Club"))
    flow.stonesets(MACHINES["gameboy"]).art("Scratched")
    flow.stonesets(MACHINES["gameboy"]).draft()
    flow.preferences.stored()
    flow.puzzles.solved()
    flow.daily_deals.played()
    flow.daily_deals.first_try(date(1990, 8, 1))
    for game in flow.logbook.games():
        with suppress(IshidoError):
            game.played_through()
    assert [*store.texts.values(), *store.damaged] == [text]
    assert flow.notices.take() or not store.damaged


@settings(max_examples=400)
@given(MANGLED)
def test_a_mangled_item_of_a_backup_is_taken_or_named(mangled):
    store = MemoryStore()
    flow = seeded_flow(store)
    report = flow.backups.restore(json.dumps({"documents": dict([mangled])}).encode())
    passed_over = report.counts[Outcome.OVERTAKEN] + report.counts[Outcome.ALREADY_HERE]
    assert len(store.texts) + len(report.left_out) + passed_over == 1
    assert not store.texts or flow.backups.make().left_out == []


@settings(max_examples=150)
@given(st.sampled_from([key for key in EVERY_KIND if key.startswith("stonesets/")]), st.data())
def test_a_stoneset_with_a_wrong_character_is_drawn_or_named(key, data):
    store, text = MemoryStore(), json.dumps(EVERY_KIND[key])
    at = data.draw(st.integers(text.index('"palette"'), len(text) - 1))
    store.texts[key] = text[:at] + data.draw(st.sampled_from("019cefxL.")) + text[at + 1 :]
    flow, display, name = seeded_flow(store), key.split("/")[1], EVERY_KIND[key]["name"]
    flow.preferences.set_for_this_run(display=display, stonesets={display: name})
    chosen = flow.preferences.look
    look = Look(chosen.machine, chosen.stones, chosen.board, chosen.other_palette)
    drawn = set(b"".join(stone.pixels for stone in look.stone_art.stones())) - {CLEAR}
    assert max(drawn) < len(chosen.stones.palette)
    assert (chosen.stoneset == name) != bool(flow.notices.take())


@settings(max_examples=40)
@given(MANGLED)
def test_play_goes_on_in_a_folder_with_one_mangled_file(mangled):
    store, (key, document) = MemoryStore(), mangled
    store.texts = {at: json.dumps(each) for at, each in (EVERY_KIND | {key: document}).items()}
    flow, finished = seeded_flow(store, seed=7), 0
    for match in filter(None, map(flow.find.kept_game, flow.find.kept_games())):
        with suppress(IshidoError):
            flow.open(match, going_back=True)
            play(flow, 2).resign()
            flow.feat()
            flow.waits_for_a_name()
            flow.result_seen()
            finished += 1
    assert finished >= 3
