"""The editor changes colours as far as the machine's colour model lets it."""

from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.pictures import CLEAR, INK
from ishido_retro.graphics.stone_rules import suits
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.editor.colour_rows import colour_rows
from ishido_retro.ui.editor.workbench import Target, Workbench


def bench_of(name):
    machine = MACHINES[name]
    return Workbench(machine, art.stone_art(machine, machine.stonesets[0]))


def test_every_row_changes_the_set_and_keeps_it_fit_for_the_machine(display):
    bench = bench_of(display)
    paint = bench.machine.colours.stone_slots[-1]
    for index in range(len(colour_rows(bench, paint))):
        before = bench.art
        colour_rows(bench, paint)[index].step(1)
        assert bench.art != before and suits(bench.machine, bench.art)


def test_cga_changes_its_ground_and_its_trio_each_alone():
    bench = bench_of("cga")
    for row, numbers in ((1, (1, 11, 12, 15)), (2, (1, 2, 4, 6))):
        colour_rows(bench, 0)[row].step(1)
        assert bench.art.palette == tuple(RGBI[number] for number in numbers)


def test_a_symbol_takes_the_ink_that_is_set_and_keeps_it_when_pasted_on_a_face():
    bench = bench_of("ega")
    bench.target = Target("glyph", 8)
    at = bench.picture.pixels.index(INK)
    bench.set_ink(15)
    assert bench.art.stone(8).pixels[at] == 15 != bench.art.stone(2).pixels[at]
    bench.copy()
    bench.target = Target("face", 8)
    bench.paste()
    assert set(bench.picture.pixels) == {15, CLEAR}
