import pytest
import pyxel

from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.graphics.sheets import export_sheet
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.language.messages import tr
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.storage.trouble import Cause
from ishido_retro.ui.editor.editing import FILL
from ishido_retro.ui.editor.saving import CHANGED_ELSEWHERE, MAY_BE_NEWER
from ishido_retro.ui.editor.workbench import Target, Workbench
from ishido_retro.ui.input.events import Dropped
from tests.ui.hands import HANDS_ON_MACHINES, Keyboard, Mouse
from tools.driver import seeded_flow

EGA = MACHINES["ega"]


@pytest.fixture
def bench():
    return Workbench(EGA, art.stone_art(EGA, "ishido"))


def in_the_editor(hand):
    hand.choose("more", "stone-editor", f"copy-{hand.app.look.machine.stonesets[0]}")
    return hand.app.top.editing


def assert_asks(hand, name, warning):
    question, *warnings = hand.app.top.text().splitlines()
    assert (name in question, warnings, hand.ids()) == (True, [tr(warning)], ["yes", "cancel"])


def changed_stones(before, after):
    return [stone for stone in range(36) if before.stone(stone) != after.stone(stone)]


@pytest.mark.parametrize(
    ("layer", "stones"), [("face", range(6, 12)), ("glyph", range(2, 36, 6)), ("stone", [8])]
)
def test_a_face_or_glyph_changes_six_stones_and_a_touch_up_one(bench, layer, stones):
    before, bench.target = bench.art, Target(layer, 8)
    bench.line((0, 0), (39, 36), 1)
    assert changed_stones(before, bench.art) == list(stones)
    bench.undo()
    assert bench.art == before


def test_fill_flip_shift_copy_and_paste(bench):
    bench.target = Target("glyph", 0)
    glyph = bench.picture
    bench.flip(across=True)
    bench.shift(1, 0)
    assert bench.picture.rows()[18][1:] == glyph.rows()[18][:0:-1]
    bench.flip(across=False)
    assert bench.picture.rows()[-11][1:] == glyph.rows()[10][:0:-1]
    bench.copy()
    bench.target = Target("glyph", 1)
    bench.paste()
    assert bench.art.glyphs[1] == bench.art.glyphs[0]
    bench.line((3, 0), (3, 36), 0)
    bench.fill((0, 0), 1)
    assert [bench.pick((x, 36)) for x in (2, 3, 4)] == [1, 0, CLEAR]


def test_every_paint_on_offer_suits_the_machine(display):
    machine = MACHINES[display]
    bench = Workbench(machine, art.stone_art(machine, machine.stonesets[0]))
    for bench.target in (Target("face", 0), Target("glyph", 0), Target("stone", 0)):
        for row, paint in enumerate(bench.paints):
            bench.line((0, row % 12), (9, row % 12), paint)
        assert suits(machine, bench.art)


@pytest.mark.parametrize(("display", "kind"), HANDS_ON_MACHINES)
def test_draw_save_and_play_with_a_set_by_any_device(launch, display, kind):
    hand = kind(launch(display))
    editor = in_the_editor(hand)
    before, editor.paint = editor.bench.art, CLEAR
    if kind is Mouse:
        hand.choose("tool", "grid", "menu")
    else:
        hand.driver.press(hand.MENU)
        hand.set("tool", FILL)
        hand.driver.press(hand.MENU, hand.CONFIRM, hand.MENU)
    hand.choose("save")
    hand.write("Mine")
    again = launch(display).app
    assert again.settings.stonesets[display] == "Mine"
    assert again.look.stone_art == editor.bench.art
    assert again.look.stone_art.faces[0] != before.faces[0]


def test_a_drag_is_one_stroke(launch):
    driver = launch()
    editor = in_the_editor(Mouse(driver))
    before, grid = editor.bench.art, driver.app.top.grid.area
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, True)
    for x in (grid.x + 2, grid.x + 100, grid.right - 2):
        driver.point((x, grid.y + 2))
        driver.frame()
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, False)
    driver.frame()
    assert editor.bench.picture.rows()[0] == bytes([1] * 40)
    driver.click("undo")
    assert editor.bench.art == before


def test_it_points_out_stones_that_are_too_alike(launch):
    driver = launch()
    editor = in_the_editor(Mouse(driver))
    assert editor.easel.alike == []
    driver.click("layer", "layer", "menu", "copy", "B3", "menu", "paste")
    assert editor.easel.alike == [(0, 8)]


def test_unsaved_work_asks_first_and_survives_a_crash(launch):
    hand = Keyboard(launch())
    editor = in_the_editor(hand)
    editor.paint = CLEAR
    hand.driver.type("f")
    hand.go_on()
    hand.driver.wait(500)
    work = editor.bench.art
    hand = Keyboard(launch())
    hand.choose("more", "stone-editor", "go-on-with-it")
    assert hand.app.top.editing.bench.art == work != art.stone_art(EGA, "ishido")
    hand.driver.press(pyxel.KEY_ESCAPE)
    hand.choose("discard")
    assert hand.app.flow.stonesets(EGA).draft() is None


def test_rename_and_delete_and_then_fall_back(launch):
    hand = Keyboard(launch())
    shelf = hand.app.flow.stonesets(EGA)
    shelf.save("Old", art.stone_art(EGA, "gems"))
    hand.app.flow.preferences.choose(stonesets={"ega": "Old"})
    hand.choose("more", "stone-editor", "own-Old", "rename")
    hand.write("New")
    assert (shelf.own_names(), hand.app.settings.stonesets["ega"]) == (["New"], "New")
    hand.choose("own-New", "delete", "yes")
    assert shelf.own_names() == []
    assert launch().screen == "TitleScreen", "with no notice of a missing set"
    assert hand.app.look.stone_art == art.stone_art(EGA, "ishido")


def test_a_dropped_sheet_is_imported_and_overwrites_nothing_unasked(launch, tmp_path):
    hand = Keyboard(launch())
    shelf, mine = hand.app.flow.stonesets(EGA), art.stone_art(EGA, "runes")
    shelf.save("Mine", mine)
    (tmp_path / "Mine.png").write_bytes(export_sheet(EGA, art.stone_art(EGA, "gems")))
    for answer in ("cancel", "yes"):
        assert shelf.art("Mine") == mine
        hand.app.step([Dropped(tmp_path / "Mine.png")], 17)
        hand.go_on()
        hand.choose(answer)
    assert export_sheet(EGA, hand.app.look.stone_art) != export_sheet(EGA, mine)
    hand.app.step([Dropped(tmp_path / "Missing.png")], 17)
    assert "Missing.png" in hand.app.top.text() and Cause.MISSING.sentence in hand.app.top.text()


def test_two_windows_keep_a_draft_each(launch):
    *editors, idle = (in_the_editor(Keyboard(launch())) for _ in range(3))
    for row, editor in enumerate(editors):
        for end in (9, 19):
            editor.bench.line((0, row + 9), (end, row + 9), CLEAR)
            editor.app.step([], 500)
    idle.leave()  # it has nothing to keep, and nothing to drop
    offered = []
    for _ in range(2):
        hand = Keyboard(launch())
        hand.choose("more", "stone-editor", "go-on-with-it")
        offered.append(hand.app.top.editing.bench.art)
        hand.driver.press(pyxel.KEY_ESCAPE)
        hand.choose("discard")
    assert all(editor.bench.art in offered for editor in editors)
    assert hand.app.flow.stonesets(EGA).draft() is None


def test_a_recovered_draft_asks_before_it_replaces_the_set_of_its_name(launch):
    hand = Keyboard(launch())
    shelf, theirs = hand.app.flow.stonesets(EGA), art.stone_art(EGA, "runes")
    shelf.save("Sunny", theirs)
    shelf.keep_draft("Sunny", art.stone_art(EGA, "gems"))
    hand.choose("more", "stone-editor", "go-on-with-it")
    hand.driver.type("s")
    hand.go_on()
    assert shelf.art("Sunny") == theirs
    assert_asks(hand, "Sunny", MAY_BE_NEWER)
    hand.choose("yes")
    assert shelf.art("Sunny") == art.stone_art(EGA, "gems")


def test_it_asks_before_replacing_what_was_saved_while_it_asked_the_name(launch):
    hand = Keyboard(launch())
    shelf, theirs = hand.app.flow.stonesets(EGA), art.stone_art(EGA, "runes")
    shelf.save("Mine", art.stone_art(EGA, "gems"))
    hand.choose("more", "stone-editor", "own-Mine", "edit")
    hand.driver.type("s")
    shelf.save("Mine", theirs)
    hand.go_on()
    assert shelf.art("Mine") == theirs
    assert_asks(hand, "Mine", CHANGED_ELSEWHERE)


def test_a_draft_that_another_window_discards_is_kept_again(launch, store):
    hand = Keyboard(launch())
    editor, shelf = in_the_editor(hand), seeded_flow(store, seed=9).stonesets(EGA)
    editor.bench.line((0, 9), (9, 9), CLEAR)
    hand.driver.wait(500)
    shelf.drop_draft(shelf.draft().key)
    hand.driver.wait(1000)
    assert shelf.draft().art == editor.bench.art
