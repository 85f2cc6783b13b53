from collections import defaultdict
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from ishido_retro.graphics.pictures import CLEAR, Picture, cells_of
from ishido_retro.graphics.stone_rules import stones_of, suits, too_alike
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from tests.machines.vision import (
    PLAINLY_DIFFERENT,
    SIGHTS,
    as_seen,
    at_a_glance,
    busyness,
    contrasts,
    pixels,
)
from tools.consoles.tiles import array_of

SETS = [(name, stoneset) for name, display in MACHINES.items() for stoneset in display.stonesets]


@cache
def loaded(name, stoneset):
    stone_art = art.stone_art(MACHINES[name], stoneset)
    return stone_art, np.array([pixels(stone) for stone in stones_of(MACHINES[name], stone_art)])


def least_share(name, stoneset, sight):
    """Of what either of two stones of one symbol covers, the least that differs plainly."""
    stone_art, stones = loaded(name, stoneset)
    table = contrasts(stone_art.palette, sight)
    pairs = (pair for symbol in range(6) for pair in combinations(stones[symbol::6], 2))
    return min(table[one, other][(one != CLEAR) | (other != CLEAR)].mean() for one, other in pairs)


def squares(name, board, part):
    tiles = art.bank(f"{name}/board/{board}").pictures[part]
    across, down = (tiles[axis] // MACHINES[name].layout.cell[axis] for axis in (0, 1))
    return cells_of(tiles, across, down)


def empty_squares(name, stoneset):
    """Each square that these stones can lie on, after where it is and its palette."""
    display = MACHINES[name]
    for board in display.boards:
        palette = art.palette_for(display, art.stone_art(display, stoneset), board)
        for part in ("within", "beyond"):
            for square in squares(name, board, part):
                yield (board, part), palette, square


def test_each_set_is_its_own():
    assert len({loaded(*pair)[1].tobytes() for pair in SETS}) == len(SETS)


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_any_two_stones_differ_in_a_twentieth_of_their_pixels(name, stoneset):
    stone_art, stones = loaded(name, stoneset)
    colours = np.array([*stone_art.palette, *[-1] * CLEAR])[stones]
    assert min((first != second).mean() for first, second in combinations(colours, 2)) >= 0.05
    assert suits(MACHINES[name], stone_art)


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_two_stones_of_one_symbol_differ_plainly_in_a_fifth_of_what_they_cover(name, stoneset):
    assert least_share(name, stoneset, "ordinary") >= 0.2


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_a_set_is_called_colour_blind_safe_just_when_every_eye_keeps_that_fifth(name, stoneset):
    shares = {sight: least_share(name, stoneset, sight) for sight in SIGHTS}
    assert (stoneset in MACHINES[name].colour_blind_sets) == (min(shares.values()) >= 0.2), shares


@pytest.mark.parametrize("machine", MACHINES.values(), ids=MACHINES)
def test_each_machines_default_set_is_colour_blind_safe(machine):
    assert machine.stonesets[0] in machine.colour_blind_sets


def test_the_simulation_confuses_red_with_green():
    red_and_green = (0xCC4400, 0x668800)
    assert contrasts(red_and_green)[0, 1]
    assert not contrasts(red_and_green, "deuteranopia")[0, 1]


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_every_stone_stands_out_from_every_board(name, stoneset):
    _, stones = loaded(name, stoneset)
    for where, palette, square in empty_squares(name, stoneset):
        shares = (contrasts(palette)[stones, pixels(square)] & (stones != CLEAR)).mean(axis=1)
        assert shares.min() >= 0.15, (where, shares.argmin())


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_an_empty_square_is_quiet(name, stoneset):
    # This allows a checker of two near shades or sparse dots, but no checker of bright on dark.
    for where, palette, square in empty_squares(name, stoneset):
        inside_the_joints = as_seen(square, palette)[2:-2, 2:-2]
        assert busyness(inside_the_joints) <= 40, where


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_at_a_glance_a_stone_changes_a_quarter_of_its_square(name, stoneset):
    stones = loaded(name, stoneset)[1].reshape(36, *MACHINES[name].stone_size[::-1])
    for where, palette, square in empty_squares(name, stoneset):
        empty = array_of(square)
        filled = np.where(stones == CLEAR, empty, stones).astype(np.intp)
        measures = zip(at_a_glance(filled, palette), at_a_glance(empty, palette), strict=True)
        change = np.sqrt(sum((after - before) ** 2 for after, before in measures))
        shares = (change > PLAINLY_DIFFERENT).mean(axis=(1, 2))
        assert shares.min() >= 0.25, (where, shares.argmin())


@pytest.mark.parametrize(("name", "stoneset"), SETS)
def test_the_beyond_is_darker_than_the_within(name, stoneset):
    lightness = defaultdict(list)
    for where, palette, square in empty_squares(name, stoneset):
        lightness[where].append(as_seen(square, palette)[..., 0].mean())
    for board in MACHINES[name].boards:
        assert min(lightness[board, "within"]) - max(lightness[board, "beyond"]) >= 5, board


@pytest.mark.parametrize("board", MACHINES["cga"].boards)
def test_a_cga_square_is_bare_inside_its_lines(board):
    for part in ("within", "beyond"):
        for square in map(array_of, squares("cga", board, part)):
            assert square[0].any()
            assert square[:, 0].any()
            assert not square[2:-1, 2:-1].any()


def test_egas_ishido_has_the_originals_tiles_and_symbols():
    stone_art = art.stone_art(MACHINES["ega"], "ishido")
    names = {0xAAAAAA: "grey", 0xFFFFFF: "white", 0x000000: "black"}
    names |= dict.fromkeys((0xAA0000, 0xFF0000, 0xFF5555), "red")
    pairs = []
    for face, (ink, *_) in zip(stone_art.faces, stone_art.inks, strict=True):
        tile = face.rows()[face.height // 2][face.width // 2]
        pairs.append("/".join(names[stone_art.palette[slot]] for slot in (tile, ink)))
    assert " ".join(pairs) == "grey/red grey/black red/white red/black black/white black/red"


def test_the_editors_rule_finds_stones_that_are_too_alike():
    stone_art = art.stone_art(MACHINES["ega"], "ishido")
    stones = stone_art.stones()
    assert too_alike(stones, stone_art.palette) == []
    size = len(stones[0].pixels)
    for changed, found in ((size // 20 - 1, [(0, 35)]), (size // 20, [])):
        marked = bytes(int(not value) for value in stones[0].pixels[:changed])
        stones[35] = stones[0]._replace(pixels=marked + stones[0].pixels[changed:])
        assert too_alike(stones, stone_art.palette) == found


def test_a_set_that_breaks_the_machines_rules_does_not_suit(display):
    machine = MACHINES[display]
    good = art.stone_art(machine, machine.stonesets[0])
    width, height = machine.stone_size
    forbidden = min(set(range(CLEAR)) - set(machine.colours.stone_slots))

    def of_one_colour(width, colour):
        layers = (Picture.blank(width, height, colour),) * 6
        return good._replace(faces=layers, glyphs=layers)

    assert suits(machine, of_one_colour(width, 1))
    assert not suits(machine, of_one_colour(width, forbidden))
    assert not suits(machine, of_one_colour(width + 1, 1))
    assert not suits(machine, good._replace(palette=good.palette[:-1]))
    assert not suits(machine, good._replace(palette=(0x010203, *good.palette[1:])))


def test_a_chosen_colour_must_be_one_that_the_machine_can_mix():
    good = art.stone_art(MACHINES["ega"], "ishido")
    for last, allowed in ((0x55AAFF, True), (0x55AAFE, False)):
        assert suits(MACHINES["ega"], good._replace(palette=(*good.palette[:-1], last))) == allowed
