"""The rows that change a stoneset's colours, as far as its machine lets them change."""

from functools import partial

from ishido_retro.graphics.colours import RGBI, STONE_SLOTS, channels
from ishido_retro.graphics.stone_rules import stone_slots
from ishido_retro.ui.editor.workbench import Workbench
from ishido_retro.ui.widgets.rows import Row, choice


def colour_name(colour: int) -> str:
    return f"#{colour:06X}"


def colour_rows(bench: Workbench, paint: int) -> list[Row]:
    palette, ink = bench.art.palette, bench.art.inks[bench.target.stone // 6][0]
    inks = stone_slots(bench.machine)
    symbol = choice("Symbol", ink, inks, bench.set_ink, lambda at: colour_name(palette[at]))
    mixing = _channel_rows(bench, paint) if bench.machine.levels else _palette_rows(bench)
    return [symbol, *mixing]


def _channel_rows(bench: Workbench, slot: int) -> list[Row]:
    def mix(channel: int, level: int) -> None:
        levels = bytearray(channels(bench.art.palette[slot]))
        levels[channel] = level
        bench.set_colour(slot, int.from_bytes(levels))

    if slot not in STONE_SLOTS:
        return [Row("Pick a paint to mix it")]
    now = channels(bench.art.palette[slot])
    return [
        choice(name, now[index], bench.machine.levels, partial(mix, index), "{:02X}".format)
        for index, name in enumerate(("Red", "Green", "Blue"))
    ]


def _palette_rows(bench: Workbench) -> list[Row]:
    def set_trio(trio: tuple[int, ...]) -> None:
        bench.alter(bench.art._replace(palette=(bench.art.palette[0], *trio)))

    palette = bench.art.palette
    trios = list(dict.fromkeys(each[1:] for each in bench.machine.palettes))
    if len(trios) == 1:
        return []
    return [
        choice("Ground", palette[0], RGBI, partial(bench.set_colour, 0), colour_name),
        choice("Trio", palette[1:], trios, set_trio, lambda trio: str(trios.index(trio) + 1)),
    ]
