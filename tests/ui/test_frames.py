"""Every screen on every machine, in every language: within its limits, with its text whole."""

from functools import partial
from unittest.mock import patch

import pytest

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.tables import Standing
from ishido_retro.graphics.colour_models import CellColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.oracle.casting import Answer, hexagrams
from ishido_retro.play.rules.scorings import ANCIENT, DOUBLING, ISHUDA_SCORING, MODERN
from ishido_retro.ui.input.events import Action, Device, Pointed, Pressed
from ishido_retro.ui.render.scaler import Scaler
from ishido_retro.ui.render.sizing import shown_size
from ishido_retro.ui.scenes import SCENES
from ishido_retro.ui.screens.game.resigning import offer_to_resign
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.keeping.scores import ScoresScreen
from ishido_retro.ui.screens.learning.guide import GUIDE
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.result.screen import ResultScreen
from tests.flow.household import play
from tests.games import played
from tests.machines.representatives import REPRESENTATIVES
from tests.ui.watching import (
    check_in_every_stoneset_and_board,
    layered_frame,
    staged,
    unsaved_warning_on,
    wear,
)
from tools.limits import breach, limits_of

WIDEST = "W" * 24
SMALL = [name for name, machine in MACHINES.items() if machine.size[0] <= 320]
BY_CELL = [name for name, machine in MACHINES.items() if isinstance(machine.colours, CellColours)]
# Those whose limits count sprites, and enough others to show that layers change no frame.
IN_LAYERS = {*REPRESENTATIVES, *(name for name in MACHINES if limits_of(name).layers_breach)}
IN_LAYERS -= set(BY_CELL)


def sprites_within_the_limits(app, scene):
    """The frame is the same when it is drawn as a background and sprites."""
    frame, layers = layered_frame(app)
    layers_breach = limits_of(app.look.machine.name).layers_breach
    assert app.frame() == frame, scene
    assert not layers_breach or layers_breach(layers, app.palette) is None, scene
    return layers.sprites


def check_the_unsaved_warning(app, scene):
    with patch.object(Flow, "cannot_save", True):
        for app.device in (Device.KEYS, Device.PAD):
            assert unsaved_warning_on(app), scene
            assert breach(app.look.machine.name, app.frame(), app.palette) is None, scene


def inflate(match, score, four_ways):
    for tally in match.game.state.tallies:
        tally.digits[: len(score)], tally.four_ways = bytes(map(int, score[::-1])), four_ways


@pytest.mark.sweep
def test_every_screen_in_layers_and_with_each_device(check, display, language):
    """One test, because staging a scene takes longer than drawing it."""
    with_sprites = set()
    for scene in SCENES:
        app = staged(display, scene, language=language)
        if display in IN_LAYERS and sprites_within_the_limits(app, scene):
            with_sprites.add(scene)
        for app.device in Device:
            app.pointer.place = (83, 61)
            check(app)
        check_the_unsaved_warning(app, scene)
        check.forget_faults()  # it alone may lie over other text
    assert display not in IN_LAYERS or with_sprites >= {"spoiling", "four-way", "editor"}
    assert "game" not in with_sprites


@pytest.mark.sweep
def test_every_screen_with_every_stoneset_and_board(display):
    check_in_every_stoneset_and_board(display, SCENES)


def test_every_stoneset_on_every_board(display):
    app = staged(display, "aids")
    for stoneset in MACHINES[display].stonesets:
        for board in MACHINES[display].boards:
            wear(app, stoneset, board)
            assert breach(display, app.frame(), app.palette) is None, (stoneset, board)


@pytest.mark.parametrize("display", [name for name in MACHINES if MACHINES[name].tint_names])
def test_the_other_make_shows_the_same_frames_in_its_own_shades(display):
    for scene in ("title", "game", "editor"):
        usual, other = (staged(display, scene, other_palette=on) for on in (False, True))
        assert usual.frame() == other.frame() and usual.palette != other.palette
        assert breach(display, other.frame(), other.palette) is None


@pytest.mark.parametrize("display", BY_CELL)
def test_the_pointer_clashes_with_no_cell(display):
    app, (width, height) = staged(display, "game"), MACHINES[display].size
    for x in range(-5, width + 10, 53):
        for y in range(-5, height + 5, 19):
            app.step([Pointed((x, y))], 17)
            assert breach(display, app.frame(), app.palette) is None


def test_every_menu_and_page_of_help(check, display, language):
    for scene in ("menu", *(chapter.name for chapter in GUIDE)):
        app = staged(display, scene, language=language)
        for _ in range(24):
            app.step([Pressed(Action.RIGHT)], 17)
            check(app)


@pytest.mark.sweep
@pytest.mark.parametrize("display", SMALL)
def test_every_reading_pages_on_the_smallest_screens(check, display, language):
    app = staged(display, "game", language=language)
    for figure in list(hexagrams())[SMALL.index(display) % 2 :: 2]:
        cast = tuple(9 if line == "1" else 6 for line in figure)
        app.open(Reading(app, Answer("W" * 120, cast), already_cast=True))
        while len(app.screens) > 1:
            check(app)
            app.top.act(Action.CONFIRM)


@pytest.mark.parametrize("roman", [False, True])
@pytest.mark.parametrize(
    "setup",
    [
        Setup(seats=(Seat(name=WIDEST),)),
        Setup(COOPERATIVE, ANCIENT, (Seat(name=WIDEST),) * 2),
        Setup(CHALLENGE, DOUBLING, (Seat(name=WIDEST),) * 2, 120),
        Setup(TOURNAMENT, MODERN, (Seat(name=WIDEST),), 3600, WIDEST),
        Setup(ISHUDA, ISHUDA_SCORING, tuple(Seat(name=f"{WIDEST[1:]}{at}") for at in range(9))),
    ],
    ids=lambda setup: setup.mode.name,
)
def test_the_longest_names_and_scores_fit(check, display, setup, roman, language):
    app = staged(display, "game", played(1, 0), roman=roman, language=language)
    flow = app.flow
    flow.start(setup, 0)
    for _ in setup.seats[1:] if setup.mode.has_rounds else ():
        flow.game.pay_for(Help.HINT)
        inflate(play(flow, 1).match, "188888", 12)
        flow.game.resign()
        flow.open(flow.game.next_round)
    inflate(play(flow, 62).match, "388888888", 14)
    flow.game.store()
    app.to_game()
    check(app)
    flow.oracle.ask(flow.match, "W" * 120)
    if setup.mode is ISHUDA:
        app.top.act(Action.BACK)
        check(app)
        app.close(app.top)
    resign = partial(offer_to_resign, app, flow.match, app.top.resign)
    for ask in (resign, partial(app.top.typed, "o"), partial(app.top.typed, "n")):
        ask()
        check(app)
        app.close(app.top)
    app.open(GamesScreen(app))
    app.top.act(Action.CONFIRM)
    check(app)
    app.to_game()
    flow.game.resign()
    check(app)
    app.open(ResultScreen(app, Standing(1, 1, 1)))
    check(app)
    app.open(ScoresScreen(app, setup))
    check(app)
    app.to_game()
    app.open(GamesScreen(app))
    app.top.act(Action.CONFIRM)
    check(app)


def test_the_checks_can_fail(check):
    app = staged("cga", "title")
    app.top.draw = lambda canvas: [canvas.label(Rect(x, 0, 30, 8), "Long", 1) for x in (0, 8)]
    with pytest.raises(AssertionError, match="does not fit"):
        check(app)


@pytest.mark.parametrize("square_pixels", [False, True])
def test_the_mouse_hits_the_pixel_that_is_under_it(display, square_pixels):
    machine = MACHINES[display]
    (width, height), shown = machine.size, shown_size(machine, square_pixels)
    wide, tall = (width, height) if square_pixels else limits_of(display).picture_shape
    assert shown[1] / shown[0] == pytest.approx(tall / wide, abs=1 / shown[0])
    greys = tuple(0x101010 * level for level in range(16))
    frame = Picture.of_rows([bytes([row % 16]) * width for row in range(height)])
    scaler, window = (
        Scaler(machine.size, Rect(0, 0, *shown), shown[0]),
        bytearray(shown[0] * shown[1]),
    )
    scaler.show(frame, greys, memoryview(window))
    colours = scaler.colours_for(greys)
    for y, pixels in enumerate(Picture(*shown, bytes(window)).rows()):
        row = scaler.to_frame(0, y)[1]
        itself_or_a_seam = {
            (greys[row % 16] + greys[near % 16]) // 2 for near in (row - 1, row, row + 1)
        }
        assert {colours[pixel] for pixel in set(pixels)} <= itself_or_a_seam, y
    assert scaler.to_frame(shown[0] - 1, shown[1] - 1) == (width - 1, height - 1)
