"""What is asked for is what is drawn: letters, dithers, running text and the table."""

import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.letters import CHARACTERS, FONT_COLUMNS, FONT_ROWS
from ishido_retro.graphics.pictures import CLEAR, cells_of
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import Game
from ishido_retro.ui.render import board_drawing, prose
from ishido_retro.ui.render.canvas import CENTRE, LEFT, RIGHT, canvas_for
from ishido_retro.ui.render.look import Look


def canvas_of(name):
    machine = MACHINES[name]
    return canvas_for(
        Look(machine, art.stone_art(machine, machine.stonesets[0]), machine.boards[0])
    )


@pytest.mark.parametrize(("align", "x"), [(LEFT, 10), (CENTRE, 52), (RIGHT, 94)])
def test_a_label_is_the_fonts_letters_in_its_colour(align, x):
    canvas = canvas_of("ega")
    assert canvas.label(Rect(10, 20, 100, 18), "Go", 9, align) == Rect(x, 22, 16, 14)
    glyphs = cells_of(art.bank("ega/chrome").pictures["text"], FONT_COLUMNS, FONT_ROWS)
    for left, letter in ((x, "G"), (x + 8, "o")):
        wanted = glyphs[CHARACTERS.index(letter)].recoloured({1: 9, CLEAR: 0})
        assert canvas.picture().crop(left, 22, 8, 14) == wanted


def test_proportional_letters_are_a_pixel_apart():
    canvas = canvas_of("mac")
    written = canvas.label(Rect(0, 0, 99, 13), "iii", 1)
    assert list(canvas.picture().crop(*written).rows()[6]) == [1, 0] * 3


def test_text_is_cut_to_the_most_that_fits():
    font = canvas_of("ega").look.text
    assert [font.fit("Ishido", width) for width in (48, 47, 16)] == ["Ishido", "Ishi…", "I…"]


def test_a_fade_covers_its_share_and_nothing_after_it_is_faded():
    canvas = canvas_of("ega")
    canvas.fade(Rect(0, 0, 8, 8), 3, 0.25)
    canvas.fill(Rect(8, 0, 8, 8), 4)
    assert [canvas.picture().pixels.count(colour) for colour in (3, 4)] == [16, 64]


def test_wrapping_loses_no_word_and_cuts_only_one_that_is_too_long():
    text = prose.markup("# Top\none two three\n\nabcdefghijk [C4]")
    lines = prose.wrap(canvas_of("ega"), text, 64)
    assert lines == (
        ("Top", 24, 14, True),
        ("one two", 56, 14, False),
        ("three", 40, 14, False),
        ("", 0, 7, False),
        ("abcdefgh", 64, 14, False),
        ("ijk", 24, 14, False),
        (prose.markup("[C4]"), 40, 37, False),
    )


@pytest.mark.parametrize("moves", [1, 13, 40])
def test_the_table_shows_each_stone_and_a_mark_for_each_in_the_pouch(display, moves):
    canvas, game = canvas_of(display), Game(0)
    for _ in range(moves):
        game.place(game.legal_squares()[0])
    drawn, marks = {}, []
    canvas.stone = lambda stone, x, y: drawn.update({(x, y): stone})
    canvas.tile = lambda bitmap, area: marks.append(area)
    board_drawing.draw_stones(canvas, game)
    assert drawn.pop(canvas.layout.touchstone) == game.board.held
    assert drawn == {canvas.squares[at][:2]: stone for at, stone in game.board.stones.items()}
    pouch = canvas.layout.pouch
    assert sum(area.w * area.h for area in marks) == game.left * pouch.pitch[0] * pouch.pitch[1]
    assert all(pouch.area.holds(area[:2]) for area in marks if area.w)
