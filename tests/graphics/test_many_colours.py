"""Pictures hold 250 colours, wherever they go."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from ishido_retro.graphics import png
from ishido_retro.graphics.colour_models import CellColours, ChosenColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE, Picture, StoneArt
from ishido_retro.graphics.sheets import export_sheet, import_sheet
from ishido_retro.graphics.stone_rules import suits, too_alike
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import IshidoError
from ishido_retro.storage.stone_text import art_record, read_art
from ishido_retro.ui.editor.colour_rows import colour_rows
from ishido_retro.ui.editor.desk import Desk
from ishido_retro.ui.editor.easel import Easel
from ishido_retro.ui.editor.paint_box import draw_paint_box
from ishido_retro.ui.editor.workbench import Target, Workbench
from ishido_retro.ui.render.canvas import canvas_for
from ishido_retro.ui.render.look import Look

COLOURS = ChosenColours(tuple(range(256)), count=250)
RICH = MACHINES["vga"]._replace(colours=COLOURS)
PALETTE = COLOURS.stone_palette([index << 16 | 255 - index << 8 | 9 for index in range(243)])
WIDTH, HEIGHT = RICH.stone_size


def face(colour):
    slots = COLOURS.mixable_slots
    return Picture(WIDTH, HEIGHT, bytes(slots[(at + colour) % 243] for at in range(WIDTH * HEIGHT)))


def glyph(symbol):
    marks = Picture.of_rows([bytes([value]) * WIDTH for value in (INK, SHADE, LIGHT, CUT, 249)])
    return Picture.blank(WIDTH, HEIGHT).pasted(marks, 0, 6 * symbol + 1)


ART = StoneArt(PALETTE, ((247, 16, 20),) * 6, *(tuple(map(f, range(6))) for f in (face, glyph)))


def rgba(data):
    return np.array(Image.open(io.BytesIO(data)).convert("RGBA"))


def test_no_colour_is_taken_for_an_instruction():
    every = Picture(250, 1, bytes(range(250)))
    art = StoneArt(PALETTE, ((1, 1, 1),) * 6, (Picture.blank(250, 1, 7),) * 6, (every,) * 6)
    assert art.stone(0) == every
    assert [row[0] for row in ART.stone(0).rows()[1:6]] == [247, 16, 20, CLEAR, 249]
    assert max(CLEAR, INK, SHADE, LIGHT, CUT) < 255, "the web's Pyxel has 255 colours"


@pytest.mark.parametrize("other", [1, 2, 4, 8, 16, 32, 64, 128, 249, CLEAR])
def test_any_two_colours_are_told_apart(other):
    stones = [Picture.blank(4, 5, colour) for colour in (0, other, 0)]
    assert too_alike(stones, tuple(range(250))) == [(0, 2)]


def test_two_entries_of_one_colour_are_alike():
    stones = [Picture.blank(4, 5, colour) for colour in (3, 249)]
    assert too_alike(stones, (*range(249), 3)) == [(0, 1)]


@pytest.mark.parametrize("count", [2, 16, 17, 250])
def test_a_png_has_every_colour_and_its_gaps(count):
    picture = Picture(count + 1, 1, bytes([*range(count), CLEAR]))
    palette = PALETTE[-count:]
    wanted = [[*colour.to_bytes(3), 255] for colour in palette] + [[255, 0, 254, 0]]
    assert rgba(png.encode(picture, palette, 2))[1, ::2].tolist() == wanted


def test_a_sheet_keeps_all_of_a_sets_colours(tmp_path):
    sheet = export_sheet(RICH, ART)
    (tmp_path / "sheet.png").write_bytes(sheet)
    art, remarks = import_sheet(RICH, tmp_path / "sheet.png")
    assert (remarks, suits(RICH, art), set(art.palette)) == ([], True, set(PALETTE))
    assert np.array_equal(rgba(export_sheet(RICH, art)), rgba(sheet))


def test_board_and_stones_share_the_palette_as_the_machine_says():
    colours = ChosenColours(tuple(range(256)), count=250, for_board=100)
    stones = colours.stone_palette([0xABCDEF] * 148)
    shown = colours.with_board(stones, (0x123456,) * 100)
    assert shown == (0, 0xFFFFFF, *[0x123456] * 100, *[0xABCDEF] * 148)
    assert list(colours.stone_slots) == [0, 1, *range(102, 250)]
    with pytest.raises(ValueError, match="holds 250 colours"):
        ChosenColours((0, 255), count=251)


def test_a_set_of_many_colours_is_stored_whole():
    art = ART._replace(touch_ups=(glyph(3), *[None] * 35))
    assert read_art(json.loads(json.dumps(art_record(art)))) == art


def test_a_set_of_sixteen_colours_is_stored_as_letters():
    row = Picture(21, 1, bytes([*range(16), CLEAR, INK, SHADE, LIGHT, CUT]))
    art = StoneArt(PALETTE[:16], ((0, 1, 15),) * 6, (row,) * 6, (row,) * 6)
    record = json.loads(json.dumps(art_record(art)))
    assert record["faces"][0] == ["0123456789abcdef.isLx"]
    assert read_art(record) == art


@pytest.mark.parametrize("row", ["", "0", "ff", "00ff", "0g", "00 01", 7])
def test_a_bad_row_of_digits_is_refused(row):
    record = json.loads(json.dumps(art_record(ART)))
    with pytest.raises(IshidoError, match="pairs of hexadecimal digits"):
        read_art(record | {"faces": [[row]] * 6})


def test_a_cell_holds_one_ink_whatever_its_number():
    colours = CellColours(PALETTE, (8, 8))
    machine = MACHINES["c128"]._replace(colours=colours)
    canvas = canvas_for(Look(machine, ART, "ishuda"))
    canvas.fill(Rect(0, 0, 2, 1), 249)
    canvas.fill(Rect(7, 0, 2, 1), 16)
    canvas.fill(Rect(10, 0, 1, 1), 200)
    assert list(canvas.picture().pixels[:12]) == [16, 16, 0, 0, 0, 0, 0, 16, 200, 0, 200, 0]

    def two_cells(*values):
        return Picture.of_rows([bytes(values).ljust(8, b"\0") + bytes([20] * 8)] * 8)

    clashing = two_cells(17, 249, 249, CLEAR)
    assert colours.without_clashes(clashing) == two_cells(249, 249, 249, CLEAR)
    column = {(4, y) for y in range(8)}
    assert colours.painted(clashing, column, 99) == two_cells(99, 99, 99, CLEAR, 99)
    assert colours.painted(clashing, column, INK) == two_cells(17, 249, 249, CLEAR, INK)


@pytest.fixture
def easel():
    bench, look = Workbench(RICH, ART), Look(RICH, ART, "wood")
    return Easel(look, bench), canvas_for(look), bench


def test_the_easel_magnifies_every_colour(easel):
    easel, canvas, _ = easel
    area, zoom = grid = Desk.on(canvas).grid
    easel.draw_grid(canvas, grid, (WIDTH - 1, HEIGHT - 1))
    shown = b"".join(row[::zoom] for row in canvas.picture().crop(*area).rows()[::zoom])
    assert shown[:-1] == face(0).pixels[:-1]


@pytest.mark.parametrize("arrow", ["▲", "▼"])
def test_the_mouse_reaches_every_paint_a_page_at_a_time(easel, arrow):
    _, canvas, bench = easel
    bench.target, clicked, reached = Target("glyph"), [INK], set()
    for _ in range(12):
        canvas.begin_frame()
        draw_paint_box(canvas, Desk.on(canvas).paints, bench.paints, clicked[-1], clicked.append)
        spots, frame = {spot.id: spot for spot in canvas.hotspots}, canvas.picture()
        turn = spots[f"paints {arrow}"]
        for spot in canvas.hotspots[2:]:
            spot.click()
            reached.add(clicked[-1])
            assert clicked[-1] >= CLEAR or clicked[-1] in frame.crop(*spot.area).pixels
            assert spot.area.w >= 16 and spot.area.right <= frame.width
        turn.click()
    assert reached == set(bench.paints)


def test_the_last_colour_can_be_mixed_and_the_boards_cannot(easel):
    *_, bench = easel
    assert [row.id for row in colour_rows(bench, 6)] == ["symbol", "fixed-paint"]
    colour_rows(bench, 249)[-1].step(1)
    assert bench.art.palette == (*PALETTE[:-1], PALETTE[-1] + 1)
