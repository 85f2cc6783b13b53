"""Every screen as a console's video memory, shown by an emulator that is not ours."""

from importlib import import_module
from itertools import chain
from random import Random
from unittest.mock import patch

import pytest

from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.editor.easel import Easel
from ishido_retro.ui.input.events import Device, Pointed
from ishido_retro.ui.render.layered_canvas import LayeredCanvas
from ishido_retro.ui.scenes import SCENES
from tests.games import emptying_moves, played
from tests.machines.frames_at_the_limits import (
    FAMICOM_EDGES,
    FULL_PALETTES,
    GAME_BOY_EDGES,
    GREYS,
    blocks,
    speckled,
    tiled,
)
from tests.ui.watching import staged
from tools.consoles.emulators import cynes_colours, wrong_in_cynes, wrong_in_pyboy
from tools.limits import limits_of


def wrong_on_the_famicom(layers, palette):
    return wrong_in_cynes(layers, palette, import_module("tests.machines.limits.fds").PALETTE)


WRONG_IN = {"gameboy": wrong_in_pyboy, "fds": wrong_on_the_famicom}


@pytest.fixture(params=[name for name in MACHINES if name in WRONG_IN])
def console(request):
    return request.param


@pytest.fixture(scope="module")
def colours():
    """Pick more colours than the Famicom can show at once, and no two alike."""
    return tuple(dict.fromkeys(cynes_colours()))[:26]


def layers_of(app):
    """Return the layers of the frame that the player sees, pointer and all."""
    app.redraw()  # an animation's clock may have run on since its last frame
    frame, painter = app.frame(), app.painter
    plain = painter.canvas, painter._with_pointer
    painter.canvas, painter._with_pointer = LayeredCanvas(app.look), LayeredCanvas(app.look)
    painter.canvas.make_room_for(painter.finger)
    app.redraw()
    app.frame()
    over = painter._with_pointer.layers()
    layers = over if over.flattened() == frame else painter.canvas.layers()
    painter.canvas, painter._with_pointer = plain
    assert layers.flattened() == frame
    return layers


def fault_in(app):
    console, layers = app.look.machine.name, layers_of(app)
    breach = limits_of(console).layers_breach(layers, app.palette)
    if wrong := WRONG_IN[console](layers, app.palette):
        return f"{len(wrong)} pixels are wrong, from {wrong[0]}: {breach}"
    return breach


def faults_among(apps):
    faults = {name: fault_in(app) for name, app in apps}
    assert faults, "there was no frame to show"
    return {name: fault for name, fault in faults.items() if fault}


def wearing(console, stoneset, scene, match=None):
    return staged(console, scene, match, stonesets={console: stoneset})


@pytest.mark.parametrize("scene", SCENES)
def test_every_screen_with_each_device(console, scene):
    def with_each_device(app):
        for app.device in Device:
            app.pointer.place = (83, 61)
            app.redraw()
            yield app.device, app

    assert faults_among(with_each_device(staged(console, scene))) == {}


@pytest.mark.parametrize("scene", ["title", "game", "editor"])
def test_the_game_boy_pocket(scene):
    assert fault_in(staged("gameboy", scene, other_palette=True)) is None


def test_the_pointer_is_among_the_sprites(console):
    app = staged(console, "game")
    app.pointer.place = (83, 61)
    assert [sprite[1:] for sprite in layers_of(app).sprites] == [(83, 61)]


@pytest.mark.parametrize("scene", ["title", "game", "aids", "editor"])
def test_the_pointer_all_over_the_screen(console, scene):
    def pointed_all_over(app):
        width, height = app.look.machine.size
        for x in range(0, width, (width - 1) // 5):
            for y in range(0, height, (height - 1) // 5):
                app.step([Pointed((x, y))], 17)
                yield (x, y), app

    assert faults_among(pointed_all_over(staged(console, scene))) == {}


@pytest.mark.parametrize("scene", ["game", "aids", "over", "tracker", "peek", "chooser", "editor"])
def test_every_stoneset(console, scene):
    apps = ((name, wearing(console, name, scene)) for name in MACHINES[console].stonesets)
    assert faults_among(apps) == {}


def test_every_move_of_a_game_that_fills_the_board(console):
    def every_move():
        for stoneset in MACHINES[console].stonesets:
            app = wearing(console, stoneset, "game", Match(Setup(), Deal.numbered(0), "full"))
            screen = app.top
            for move, square in enumerate(emptying_moves()):
                screen.try_square(square_index(square))
                app.step([], 50 + move % 4 * 100)  # somewhere in whatever moves or flashes
                yield (stoneset, move), app
                app.step([], 5000)
            assert not app.flow.match.game.left

    assert faults_among(every_move()) == {}


def test_the_cursor_beside_a_flashing_four_way(console):
    def along_its_row(stoneset):
        app = wearing(console, stoneset, "game", Match(Setup(), Deal.numbered(0), "full"))
        app.device, screen, layout = Device.PAD, app.top, app.look.machine.layout
        for square in map(square_index, emptying_moves()):
            app.step([], 5000)
            screen.try_square(square)
            if screen.celebration:
                for across in (-2, -1, 1, 2):
                    screen.aim(layout.square_beside(square, across, 0))
                    app.redraw()
                    yield (stoneset, square, across), app

    flashes = chain.from_iterable(map(along_its_row, MACHINES[console].stonesets))
    assert faults_among(flashes) == {}


def test_every_legal_square_marked_in_an_open_game(console):
    def marked(moves):
        app = staged(console, "game", played(0, moves))
        app.top.toggle_legal_marks()
        app.top.toggle_kin_marks()
        return app

    assert faults_among((moves, marked(moves)) for moves in range(0, 60, 6)) == {}


def test_the_editor_with_every_stone_too_alike(console):
    with patch.object(Easel, "alike", [(0, stone) for stone in range(1, 36)]):
        assert fault_in(staged(console, "editor")) is None


def test_fireworks_from_first_to_last(console):
    def in_time(app):
        width, height = app.look.machine.size
        for tenth in range(60):
            app.step([Pointed((tenth * 37 % width, height // 4))], 100)
            yield tenth, app

    assert faults_among(in_time(staged(console, "fireworks"))) == {}


@pytest.mark.parametrize("limit", GAME_BOY_EDGES)
def test_pyboy_shows_a_frame_only_if_it_keeps_the_limit(limit):
    kept, broken, _ = GAME_BOY_EDGES[limit]
    assert not wrong_in_pyboy(kept, GREYS)
    assert wrong_in_pyboy(broken, GREYS)


@pytest.mark.parametrize("limit", FAMICOM_EDGES)
def test_cynes_shows_a_frame_only_if_it_keeps_the_limit(limit, colours):
    kept, broken, _ = FAMICOM_EDGES[limit]
    assert not wrong_in_cynes(kept, colours, cynes_colours())
    assert wrong_in_cynes(broken, colours, cynes_colours())


def test_the_emulators_themselves_drop_a_sprite_from_a_crowded_line_and_no_other(colours):
    gameboy, famicom = (edges["sprites on a line"] for edges in (GAME_BOY_EDGES, FAMICOM_EDGES))
    for wrong in (
        wrong_in_pyboy(gameboy.broken, GREYS),
        wrong_in_cynes(famicom.broken, colours, cynes_colours()),
    ):
        assert [y for _, y in wrong] == [8] * 8


def test_pyboy_has_no_fifth_shade():
    frame = tiled([0] * 360)
    assert wrong_in_pyboy(frame.with_sprite(speckled((4,)), 8, 8), (*GREYS, 0x808080))


def test_cynes_has_no_colour_but_the_famicoms(colours):
    assert wrong_in_cynes(blocks((0, 1)), (colours[0], 0x123456), cynes_colours())


@pytest.mark.parametrize("seed", range(20))
def test_sprites_of_any_size_overlap_and_pass_the_edges(seed, colours):
    def strewn(layers):
        width, height = layers.background.size
        x, y = random.choice([-3, 50, width - 12]), random.choice([1, 60, height - 12])
        for side in random.sample(range(1, 15), 2):
            picture = speckled((CLEAR, *random.sample(range(4), random.randint(1, 4))), seed, side)
            layers = layers.with_sprite(picture, x + random.randrange(9), y + random.randrange(9))
        return layers

    random = Random(seed)
    assert not wrong_in_pyboy(strewn(tiled(range(360))), GREYS)
    assert not wrong_in_cynes(strewn(blocks(*FULL_PALETTES)), colours, cynes_colours())
