"""Par and accuracy are worked out once, and losing them loses nothing else."""

import json

import pytest

from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.storage.stores import MemoryStore
from tests.flow.household import SHORT_DEAL, begin
from tools.driver import seeded_flow


def rated(store, kiosk=False, moves=12):
    flow = begin(seeded_flow(store, kiosk), 0, moves)
    flow.game.resign()
    for _ in flow.ratings.working_out(flow.game.kept, flow.match):
        pass
    return flow


def test_both_are_known_at_once_after_a_restart(monkeypatch):
    flow = rated(store := MemoryStore())
    par, accuracy = flow.ratings.par(flow.match), Review(flow.match).finish().accuracy(0)
    assert list(par) == list(LEVEL_BY_NAME.values())
    monkeypatch.setattr("ishido_retro.flow.ratings.par_of", None)
    later = seeded_flow(store).ratings
    assert (later.par(flow.match), later.accuracy(flow.game.kept)) == (par, accuracy)


def test_a_job_that_is_dropped_leaves_par_to_be_finished(no_par_yet):
    flow = begin(seeded_flow(), SHORT_DEAL, 1)
    next(flow.ratings.working_out(flow.game.kept, flow.match))
    assert next(par_of(flow.match.game.deal).steps, "closed") is None


@pytest.mark.parametrize("text", ["", "[1]", "7", '{"a": ', "null"])
def test_a_damaged_cache_is_worked_out_again_in_silence(text):
    game = rated(store := MemoryStore()).game.kept
    store.texts |= dict.fromkeys(store.keys("cache"), text)
    flow = seeded_flow(store)
    assert flow.ratings.accuracy(game) is None
    list(flow.ratings.working_out_accuracy(game))
    assert seeded_flow(store).ratings.accuracy(game) and flow.notices.take() == []


def test_they_are_in_no_backup_and_no_kiosk_or_unplayed_game_stores_them():
    flow = rated(store := MemoryStore())
    backup = flow.backups.make()
    assert store.keys("cache") and backup.left_out == []
    assert not any(key.startswith("cache") for key in json.loads(backup.data)["documents"])
    for other in ({"kiosk": True}, {"moves": 0}):
        rated(store := MemoryStore(), **other)
        assert store.keys("cache") == []
