"""Whatever is wrong with a stored document, of any format, play goes on and nothing is lost."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ishido_retro.cli.data_show import everything
from ishido_retro.flow.achievements import Achievements
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.render.look import Look
from tests.flow.household import THREE, Household, begin, play
from tests.flow.test_backups import lived_in
from tests.fuzz import mangled_json
from tests.games import ROOT
from tools.driver import seeded_flow

OLD_FOLDERS = [ROOT / "tests" / "fixtures" / f"version-{version}" for version in (1, 2, 3)]


def documents_in(folder):
    return {
        path.relative_to(folder).with_suffix("").as_posix(): json.loads(path.read_bytes())
        for path in sorted(folder.rglob("*.json"))
    }


def todays_documents():
    home = Household()
    begin(lived_in(home), 9, 3, THREE).game.save_as("Ada's")
    return {key: json.loads(text) for key, text in home.disk.texts.items()}


OLD = {key: each for folder in OLD_FOLDERS for key, each in documents_in(folder).items()}
TODAYS = todays_documents()


@pytest.mark.parametrize(
    ("display", "colours", "last_colour", "ninth_row"),
    [
        ("amiga", 32, 0xFFBBDD, [16] * 3 + [15] * 14 + [14, 14, 0]),
        ("fds", 10, 0x00A200, [1] + [4] * 14 + [0]),
    ],
)
def test_stonesets_of_version_3_open_whole(flow, display, colours, last_colour, ninth_row):
    flow.backups.restore(json.dumps({"documents": OLD}).encode())
    art = flow.stonesets(MACHINES[display]).usable_art("Copied")
    assert (len(art.palette), art.palette[-1]) == (colours, last_colour)
    assert list(list(art.faces[0].rows())[8]) == ninth_row


def mangled_one_of(documents):
    return st.sampled_from(list(documents)).flatmap(
        lambda key: st.tuples(st.just(key), mangled_json(documents[key]))
    )


MANGLED = mangled_one_of(OLD) | mangled_one_of(TODAYS)


@pytest.mark.sweep
@settings(max_examples=300)
@given(MANGLED)
def test_mangled_data_never_raises_and_what_is_set_aside_is_named(mangled):
    store, (key, document) = MemoryStore(), mangled
    store.texts[key] = text = json.dumps(document)
    flow = seeded_flow(store)
    json.dumps(everything(flow))
    flow.games.listing()
    flow.daily_deals.streak()
    flow.stonesets(MACHINES["gameboy"]).art("Scratched")
    flow.stonesets(MACHINES["gameboy"]).draft()
    flow.preferences.stored()
    assert store.damaged in ([], [text])
    assert flow.notices.take() or not store.damaged
    assert key not in TODAYS or text in (*store.texts.values(), *store.damaged)


@pytest.mark.sweep
@settings(max_examples=200)
@given(MANGLED)
def test_what_is_taken_from_a_mangled_backup_can_be_backed_up_again(mangled):
    store = MemoryStore()
    flow = seeded_flow(store)
    flow.backups.restore(json.dumps({"documents": dict([mangled])}).encode())
    assert not store.texts or flow.backups.make().left_out == []


@pytest.mark.sweep
@settings(max_examples=150)
@given(st.sampled_from([key for key in OLD if key.startswith("stonesets/")]), st.data())
def test_a_stoneset_with_a_wrong_character_is_drawn_or_named(key, data):
    store, text = MemoryStore(), json.dumps(OLD[key])
    at = data.draw(st.integers(text.index('"palette"'), len(text) - 1))
    store.texts[key] = text[:at] + data.draw(st.sampled_from("019cefxL.")) + text[at + 1 :]
    flow, display, name = seeded_flow(store), key.split("/")[1], OLD[key]["name"]
    flow.preferences.set_for_this_run(display=display, stonesets={display: name})
    chosen = flow.preferences.look
    look = Look(chosen.machine, chosen.stones, chosen.board, chosen.other_palette)
    drawn = set(b"".join(stone.pixels for stone in look.stone_art.stones())) - {CLEAR}
    assert max(drawn) < len(chosen.stones.palette)
    assert (chosen.stoneset == name) != bool(flow.notices.take())


@pytest.mark.sweep
@settings(max_examples=150)
@given(mangled_one_of(TODAYS))
def test_play_goes_on_in_a_folder_with_one_mangled_file(mangled):
    store, (key, document) = MemoryStore(), mangled
    store.texts = {at: json.dumps(each) for at, each in (TODAYS | {key: document}).items()}
    flow, finished = seeded_flow(store, seed=7), 0
    for listed in flow.games.listing():
        with suppress(IshidoError):
            flow.open(*listed)
            play(flow, 2).game.resign()
            Achievements.of(flow, flow.game.kept)
            flow.tables.standing_of(flow.game.kept)
            finished += 1
    assert finished >= 3
