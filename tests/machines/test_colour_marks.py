from functools import cache
from itertools import combinations

import numpy as np
import pytest

from ishido_retro.graphics.colour_marks import marks_for
from ishido_retro.graphics.pictures import CLEAR, INK, Picture, touch_up
from ishido_retro.graphics.stone_rules import stones_of
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from tests.machines.vision import SIGHTS, contrasts, in_lab, pixels

SETS = [(name, stoneset) for name, machine in MACHINES.items() for stoneset in machine.stonesets]


@cache
def marked(name, stoneset):
    """A set's art, and its stones without marks and with them."""
    machine = MACHINES[name]
    stone_art = art.stone_art(machine, stoneset)
    plain = stones_of(machine, stone_art)
    return stone_art, plain, marks_for(machine, stone_art).on(plain)


def as_imported(machine, stones, palette):
    """A set that has no layer for its symbols."""
    nothing = (Picture.blank(*machine.stone_size),) * 6
    layers = tuple(touch_up(nothing[0], stone) for stone in stones)
    template = art.stone_art(machine, machine.stonesets[0])
    return template._replace(palette=palette, faces=nothing, glyphs=nothing, touch_ups=layers)


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_a_mark_is_small_and_in_the_darkest_and_lightest_colours(name, stoneset):
    stone_art, plain, stones = marked(name, stoneset)
    before, after = (np.array(list(map(pixels, each))) for each in (plain, stones))
    lightness = in_lab(stone_art.palette, "ordinary")[:, 0]
    assert set(lightness[after[before != after]]) == {lightness.min(), lightness.max()}
    assert (before != after).any(axis=0).mean() <= 0.17
    assert stones == list(map(MACHINES[name].colours.without_clashes, stones))


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_a_mark_covers_no_ink(name, stoneset):
    stone_art, plain, stones = marked(name, stoneset)
    for index, (before, after) in enumerate(zip(plain, stones, strict=True)):
        covered = (pixels(before) != pixels(after)) & (pixels(stone_art.glyphs[index % 6]) == INK)
        # The outlines of the cartridge's shapes reach every corner.
        assert covered.sum() <= (3 if stoneset == "pocket" else 0), index


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_marks_tell_every_eye_the_colours_of_a_set_that_has_only_one(machine):
    stone_art, plain, _ = marked(machine.name, machine.stonesets[0])
    alike = plain[:6] * 6
    marks = marks_for(machine, as_imported(machine, alike, stone_art.palette))
    stones = list(map(pixels, marks.on(alike)))
    for sight in SIGHTS:
        table = contrasts(stone_art.palette, sight)
        for one, other in combinations(stones[::6], 2):
            assert table[one, other].sum() >= max(3, marks.area.w * marks.area.h // 8)


@pytest.mark.parametrize("is_upside_down", [False, True])
def test_marks_keep_to_the_end_that_a_players_symbols_leave_free(is_upside_down):
    machine = MACHINES["gameboy"]
    stone_art, plain, _ = marked("gameboy", "ishido")
    stones = [Picture.of_rows(stone.rows()[:: -1 if is_upside_down else 1]) for stone in plain]
    area = marks_for(machine, as_imported(machine, stones, stone_art.palette)).area
    assert (area.y == 0) == is_upside_down
    assert len({stone.crop(*area) for stone in stones[:6]}) == 1


def test_on_a_white_ground_a_cga_mark_is_still_light_on_dark():
    machine, (stone_art, _, _) = MACHINES["cga"], marked("cga", "ishido")
    on_white = stone_art._replace(palette=(0xFFFFFF, 0x00AA00, 0xAA0000, 0xAA5500))
    plate = marks_for(machine, on_white).plates[0]
    assert set(plate.pixels) - {CLEAR} == {0, 2}
    assert plate.rows()[3][3] == 0
