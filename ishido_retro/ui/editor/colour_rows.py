"""The rows that change a stoneset's colours, as far as its machine lets them change."""

from functools import partial

from ishido_retro.graphics.colour_models import BlockColours, ChosenColours, FixedColours
from ishido_retro.graphics.colours import channels
from ishido_retro.language.messages import tr
from ishido_retro.ui.editor.workbench import Workbench
from ishido_retro.ui.widgets.rows import Row, choice


def colour_name(colour: int) -> str:
    return f"#{colour:06X}"


def colour_rows(bench: Workbench, paint: int) -> list[Row]:
    palette, ink = bench.art.palette, bench.art.inks[bench.target.stone // 6][0]
    inks = bench.machine.colours.ink_slots
    symbol = choice(
        "symbol", tr("Symbol"), ink, inks, bench.set_ink, lambda at: colour_name(palette[at])
    )
    match bench.machine.colours:
        case ChosenColours() as colours if paint not in colours.mixable_slots:
            return [symbol, Row("fixed-paint", tr("This paint is fixed"))]
        case BlockColours() as colours:
            change = partial(bench.set_colour, paint)
            return [
                symbol,
                choice("paint", tr("Paint"), palette[paint], colours.offered, change, colour_name),
            ]
        case ChosenColours() as colours:
            return [symbol, *_channel_rows(bench, colours, paint)]
        case FixedColours() as colours:
            return [symbol, *_palette_rows(bench, colours)]
    return [symbol]


def _channel_rows(bench: Workbench, colours: ChosenColours, slot: int) -> list[Row]:
    def mix(channel: int, level: int) -> None:
        levels = bytearray(channels(bench.art.palette[slot]))
        levels[channel] = level
        bench.set_colour(slot, int.from_bytes(levels))

    names = {"red": tr("Red"), "green": tr("Green"), "blue": tr("Blue")}
    now = channels(bench.art.palette[slot])
    return [
        choice(id, name, now[index], colours.levels, partial(mix, index), "{:02X}".format)
        for index, (id, name) in enumerate(names.items())
    ]


def _palette_rows(bench: Workbench, colours: FixedColours) -> list[Row]:
    def set_trio(trio: tuple[int, ...]) -> None:
        bench.alter(bench.art._replace(palette=(bench.art.palette[0], *trio)))

    palette = bench.art.palette
    grounds = list(dict.fromkeys(each[0] for each in colours.palettes))
    trios = list(dict.fromkeys(each[1:] for each in colours.palettes))
    if len(trios) == 1:
        return []
    return [
        choice(
            "background",
            tr("Background"),
            palette[0],
            grounds,
            partial(bench.set_colour, 0),
            colour_name,
        ),
        choice(
            "palette",
            tr("Palette"),
            palette[1:],
            trios,
            set_trio,
            lambda trio: str(trios.index(trio) + 1),
        ),
    ]
