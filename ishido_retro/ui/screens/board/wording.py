"""Messages that speak of Ishido's stones and symbols, or of Ishuda's tiles and designs."""

from collections.abc import Callable
from typing import NamedTuple

from ishido_retro.language.messages import tr_noop, tr_plural
from ishido_retro.play.matches.modes import ISHUDA, Mode
from ishido_retro.play.rules.refusal import NEEDS


class Wording(NamedTuple):
    """Those with a count are functions. The rest are for `tr` to translate."""

    needs: tuple[str, ...]  # why an empty square is refused, by its number of neighbours
    legal_count: Callable[[int], str]
    legal_are_marked: str
    kin_are_lit: str
    count_row: str
    mark_row: str
    to_come: str
    undo_has_shown: str
    left: Callable[[int], str]
    none_left: str
    for_placing: str
    ten_to_go: str
    is_the_last: str
    that_fit: str
    nothing_fits: str
    counts_are_to_come: str
    point_to_see: str
    sites_are_shown: str


_STONES = Wording(
    needs=NEEDS,
    legal_count=lambda count: tr_plural(
        "This stone fits {count} square", "This stone fits {count} squares", count
    ),
    legal_are_marked=tr_noop("It fits where marked. A number counts the neighbours."),
    kin_are_lit=tr_noop("Frames: same colour. Dots: same symbol."),
    count_row=tr_noop("Count legal moves"),
    mark_row=tr_noop("Show legal moves"),
    to_come=tr_noop("Stones to come"),
    undo_has_shown=tr_noop("You have seen the next stone."),
    left=lambda count: tr_plural("{count} stone left", "{count} stones left", count),
    none_left=tr_noop("The pouch is empty!"),
    for_placing=tr_noop("For stones"),
    ten_to_go=tr_noop("Only ten stones to go!"),
    is_the_last=tr_noop("This stone is the last."),
    that_fit=tr_noop("Stones that fit"),
    nothing_fits=tr_noop("No stone fits here"),
    counts_are_to_come=tr_noop("Stones that fit {square}, and how many of each are to come"),
    point_to_see=tr_noop("Point at an empty square to see the stones that fit it"),
    sites_are_shown=tr_noop("4-ways are being built on the marked sites. Point at one."),
)
_TILES = Wording(
    needs=(
        tr_noop("No neighbours: a tile must touch another"),
        tr_noop("1 neighbour: it must match the colour or the design"),
        tr_noop("2 neighbours: one must match the colour, the other the design"),
        tr_noop("3 neighbours: two must match the colour and one the design, or the reverse"),
        tr_noop("4 neighbours: two must match the colour, the other two the design"),
    ),
    legal_count=lambda count: tr_plural(
        "{count} move for this tile", "{count} moves for this tile", count
    ),
    legal_are_marked=_STONES.legal_are_marked,
    kin_are_lit=tr_noop("Frames: same colour. Dots: same design."),
    count_row=tr_noop("Count moves"),
    mark_row=tr_noop("Mark moves"),
    to_come=tr_noop("Tiles to come"),
    undo_has_shown=tr_noop("You have seen the next tile."),
    left=lambda count: tr_plural("{count} tile left", "{count} tiles left", count),
    none_left=tr_noop("Every tile played!"),
    for_placing=tr_noop("For tiles"),
    ten_to_go=tr_noop("Only ten tiles to go!"),
    is_the_last=tr_noop("This tile is the last."),
    that_fit=tr_noop("Tiles that fit"),
    nothing_fits=tr_noop("No tile fits here"),
    counts_are_to_come=tr_noop("Tiles that fit {square}, and how many of each are to come"),
    point_to_see=tr_noop("Point at an empty square to see the tiles that fit it"),
    sites_are_shown=_STONES.sites_are_shown,
)
_OWN_WORDING = {ISHUDA: _TILES}


def wording_of(mode: Mode) -> Wording:
    return _OWN_WORDING.get(mode, _STONES)
