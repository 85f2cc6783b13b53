"""A sync tool leaves copies of files, under names such as "NAME (1).json"."""

import pytest

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.oracle.casting import Answer
from tests.flow.household import Household, begin, play

GAMEBOY = MACHINES["gameboy"]


def copy_into(home, texts):
    home.disk.texts |= {f"{key} (1)": text for key, text in texts.items()}


def with_a_set(home, copied):
    sets = home.start().stonesets(GAMEBOY)
    sets.save("Mine", sets.art(copied))
    return sets


def test_a_stoneset_and_its_copy_are_one_set_and_are_deleted_together(home):
    sets = with_a_set(home, "pocket")
    copy_into(home, home.disk.texts)
    assert sets.own_names() == ["Mine"]
    sets.delete("Mine")
    assert (sets.own_names(), home.disk.texts) == ([], {})


def test_saving_a_stoneset_leaves_no_stale_copy(home):
    sets = with_a_set(home, "pocket")
    copy_into(home, home.disk.texts)
    sets.save("Mine", sets.art("ishido"))
    assert (sets.own_names(), sets.art("Mine")) == (["Mine"], sets.art("ishido"))


@pytest.mark.parametrize(("deleted", "left"), [("Mine", "Mine (2)"), ("Mine (2)", "Mine")])
def test_a_copy_with_other_art_is_shown_and_can_be_deleted_by_itself(home, deleted, left):
    sets, away = with_a_set(home, "pocket"), Household(1)
    with_a_set(away, "ishido")
    copy_into(home, away.disk.texts)
    assert list(map(sets.art, sets.own_names())) == [sets.art("pocket"), sets.art("ishido")]
    art = sets.art(left)
    sets.delete(deleted)
    assert (sets.own_names(), sets.art(left)) == ([left], art)


def test_an_answer_and_its_copy_are_one_and_are_deleted_together(home):
    oracle = home.start().oracle
    for _ in range(2):
        oracle.add_answer(Answer("Why?", (7,) * 6))
    copy_into(home, home.disk.texts)
    first, _ = oracle.answers()
    oracle.delete_answer(first)
    assert len(oracle.answers()) == 1


def test_a_game_and_its_earlier_copy_are_one_and_are_deleted_together(home):
    flow = begin(home.start(), 1, 3)
    earlier = dict(home.disk.texts)
    play(flow, 2)
    copy_into(home, earlier)
    assert home.kept() == [(1, 5)]
    flow = home.start()
    flow.delete(flow.games.listing()[0])
    assert home.games() == []
