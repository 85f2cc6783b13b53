"""A player's own sets, while another window works on them."""

import pytest

from ishido_retro.language.messages import tr
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.editor.saving import CHANGED_ELSEWHERE, GONE
from tests.ui.hands import Keyboard
from tests.ui.test_editor import assert_asks
from tools.driver import seeded_flow

EGA = MACHINES["ega"]
GEMS, RUNES = (art.stone_art(EGA, name) for name in ("gems", "runes"))


@pytest.fixture
def hand(launch):
    hand = Keyboard(launch())
    hand.app.flow.stonesets(EGA).save("Mine", GEMS)
    hand.choose("more", "stone-editor")
    return hand


@pytest.fixture
def other(store):
    return seeded_flow(store, seed=1)


def test_a_rename_keeps_what_another_window_has_just_saved(hand, other):
    hand.choose("own-Mine", "rename")
    other.stonesets(EGA).save("Mine", RUNES)
    hand.write("New")
    assert other.stonesets(EGA).own_names() == ["New"]
    assert other.stonesets(EGA).art("New") == RUNES


def test_a_rename_asks_before_it_replaces_a_set_and_its_own_name_changes_nothing(hand, other):
    shelf = other.stonesets(EGA)
    shelf.save("Theirs", RUNES)
    hand.choose("own-Mine", "rename")
    hand.go_on()
    hand.choose("own-Mine", "rename")
    hand.write("Theirs")
    assert (shelf.art("Mine"), shelf.art("Theirs")) == (GEMS, RUNES)
    hand.choose("yes")
    assert (shelf.own_names(), shelf.art("Theirs")) == (["Theirs"], GEMS)


@pytest.mark.parametrize(("chosen", "after"), [("Mine", "New"), ("runes", "runes")])
def test_the_choice_of_stones_follows_a_rename_only_if_it_was_that_set(hand, other, chosen, after):
    other.preferences.choose(stonesets={"ega": chosen})
    hand.choose("own-Mine", "rename")
    hand.write("New")
    assert other.preferences.stored().stonesets["ega"] == after


@pytest.mark.parametrize("button", ["edit", "edit-a-copy"])
def test_the_editor_starts_from_what_another_window_has_just_saved(hand, other, button):
    hand.choose("own-Mine")
    other.stonesets(EGA).save("Mine", RUNES)
    hand.choose(button)
    assert hand.app.top.editing.bench.art == RUNES


@pytest.mark.parametrize(
    ("before", "after"), [((), "own-Mine"), (("own-Mine",), "edit"), (("own-Mine",), "share")]
)
def test_a_set_that_has_gone_says_so_and_leaves_the_list(hand, other, before, after):
    hand.choose(*before)
    other.stonesets(EGA).delete("Mine")
    hand.choose(after)
    assert hand.app.top.text() == tr(GONE, name="Mine")
    hand.go_on()
    assert "own-Mine" not in hand.ids()


def test_a_rename_does_not_bring_back_a_deleted_set(hand, other):
    hand.choose("own-Mine", "rename")
    other.stonesets(EGA).delete("Mine")
    hand.write("New")
    assert (hand.app.top.text(), other.stonesets(EGA).own_names()) == (tr(GONE, name="Mine"), [])


def test_a_recovered_draft_is_told_that_its_set_has_changed_since(launch, other):
    shelf = other.stonesets(EGA)
    shelf.save("Mine", GEMS)
    shelf.keep_draft("Mine", art.stone_art(EGA, "ishido"))
    hand = Keyboard(launch())
    hand.choose("more", "stone-editor", "go-on-with-it")
    shelf.save("Mine", RUNES)
    hand.driver.type("s")
    hand.go_on()
    assert_asks(hand, "Mine", CHANGED_ELSEWHERE)


def test_it_asks_again_before_deleting_what_was_saved_while_it_asked(hand, other):
    hand.choose("own-Mine", "delete")
    other.stonesets(EGA).save("Mine", RUNES)
    hand.choose("yes")
    assert_asks(hand, "Mine", CHANGED_ELSEWHERE)
    hand.choose("yes")
    assert other.stonesets(EGA).own_names() == []


def test_japanese_names_are_kept_apart_and_name_their_files(launch, other):
    names, files = ("はなこ", "たろう", "花子"), {}
    for name, stones in zip(names, (GEMS, RUNES, GEMS), strict=True):
        other.stonesets(EGA).save(name, stones)
    hand = Keyboard(launch())
    hand.app.platform.hand_over = lambda file, data: files.setdefault(file, data) and file
    hand.choose("more", "stone-editor")
    for name in names:
        hand.choose(f"own-{name}", "share")
        hand.go_on()
    assert list(files) == [f"ishido-ega-{name}.json" for name in names]
    friend = seeded_flow()
    for data in files.values():
        friend.backups.restore(data)
    assert [friend.stonesets(EGA).art(name) for name in names] == [GEMS, RUNES, GEMS]


def test_the_list_opens_on_its_first_set_once_a_draft_is_discarded(launch):
    hand = Keyboard(launch())
    shelf = hand.app.flow.stonesets(hand.app.look.machine)
    shelf.save("Mine", shelf.art("ishido"))
    shelf.keep_draft("", shelf.art("ishido"))
    hand.choose("more", "stone-editor", "delete-draft", "yes")
    rows = hand.app.top.rows()
    assert rows[hand.app.top.chosen(rows)].id == "own-Mine"
