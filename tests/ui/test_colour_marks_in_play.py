import pytest

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.render import board_drawing
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.scenes import keepsakes
from tests.games import emptying_moves, played
from tests.ui.watching import staged, watch_text

CROWDED_SCENES = (
    "game", "aids", "fits", "sites", "refusal", "tracker", "peek", "chooser", "tutorial-stones",
    "rules", "review", "puzzle", "puzzle-dimmed", "dead-end", "over",
)  # fmt: skip


def mark_of(look, stone):
    return look.stone_pictures[stone].crop(*look.colour_marks.area)


def shown_on(canvas, square):
    (x, y, _, _), area = canvas.squares[square], canvas.look.colour_marks.area
    return canvas.picture().crop(x + area.x, y + area.y, area.w, area.h)


def test_the_setting_puts_marks_on_the_stones_and_takes_them_off():
    app = staged("cga", "settings")
    plain = app.look.stone_pictures

    def flip():
        next(row for row in app.top.rows() if row.id == "colour-marks").step(1)

    flip()
    assert app.flow.preferences.stored().colour_marks
    assert all(one != other for one, other in zip(app.look.stone_pictures, plain, strict=True))
    flip()
    assert app.look.stone_pictures == plain


def test_none_of_the_games_own_marks_hides_a_colour_mark(display):
    canvas = canvas_for(staged(display, "game", played(0, 0), colour_marks=True).look)
    canvas.stone(0, *canvas.squares[0][:2])
    before = shown_on(canvas, 0)
    for name in ("cursor", "last", "arrived", "fault", "kin-colour", "kin-symbol"):
        board_drawing.mark(canvas, name, 0)
        assert shown_on(canvas, 0) == before, name


def test_a_ghosted_stone_keeps_its_mark():
    canvas = canvas_for(staged("c128", "game", played(0, 0), colour_marks=True).look)
    board_drawing.draw_held_stone(canvas, 0, 14)
    assert shown_on(canvas, 14) == mark_of(canvas.look, 0)


def test_the_games_own_marks_are_whole_again_without_colour_marks():
    before = staged("ega", "refusal").frame()
    assert staged("ega", "refusal", colour_marks=True).frame() != before
    assert staged("ega", "refusal").frame() == before


def test_a_site_shows_the_mark_of_the_stone_that_it_awaits():
    canvas = canvas_for(staged("ega", "game", played(0, 0), colour_marks=True).look)
    board_drawing.draw_site(canvas, 14, awaited=20)
    assert shown_on(canvas, 14) == mark_of(canvas.look, 20)


def test_the_editor_shows_and_keeps_a_set_without_its_marks():
    plain, app = staged("cga", "game"), staged("cga", "game", colour_marks=True)
    editors = [keepsakes.editor(each) for each in (plain, app)]
    assert editors[0].bench.art == editors[1].bench.art
    assert editors[0].easel.look.stone_pictures == editors[1].easel.look.stone_pictures


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["gameboy", "cga", "c128", "fds", "genesis"])
def test_marked_stones_keep_to_the_machines_limits(name, monkeypatch):
    checked = watch_text(monkeypatch)
    for stoneset in MACHINES[name].stonesets:
        for scene in CROWDED_SCENES:
            checked(staged(name, scene, stonesets={name: stoneset}, colour_marks=True))


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["gameboy", "c128", "fds"])
def test_a_board_full_of_marked_stones_has_tiles_enough(name, monkeypatch):
    checked = watch_text(monkeypatch)
    for stoneset in MACHINES[name].stonesets:
        match = Match(Setup(), Deal.numbered(0), "full")
        app = staged(name, "game", match, stonesets={name: stoneset}, colour_marks=True)
        screen = app.top
        screen.show_legal = screen.show_kin = True
        for square in emptying_moves():
            screen.try_square(square_index(square))
            checked(app)
            app.step([], 5000)
        assert not app.flow.match.game.left
