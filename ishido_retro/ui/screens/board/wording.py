"""The sentences in which Ishuda speaks of tiles, designs and moves."""

from typing import NamedTuple

from ishido_retro.play.matches.modes import ISHUDA, Mode
from ishido_retro.play.rules.refusal import NEEDS


class Wording(NamedTuple):
    needs: tuple[str, ...]  # why an empty square is refused, by its number of neighbours
    one_legal: str
    many_legal: str
    legal_are_marked: str
    kin_are_lit: str
    count_row: str
    mark_row: str
    to_come: str
    undo_has_shown: str
    one_left: str
    many_left: str
    none_left: str
    for_placing: str
    is_the_last: str
    that_fit: str
    nothing_fits: str
    counts_are_to_come: str
    point_to_see: str
    sites_are_shown: str


_STONES = Wording(
    needs=NEEDS,
    one_legal="1 legal square for this stone",
    many_legal="{} legal squares for this stone",
    legal_are_marked="Legal squares show their number of neighbours",
    kin_are_lit="Frames share its colour, dots its symbol",
    count_row="Count squares",
    mark_row="Mark squares",
    to_come="Stones to come",
    undo_has_shown="You have seen the next stone.",
    one_left="1 stone left",
    many_left="{} stones left",
    none_left="The pouch is empty!",
    for_placing="For stones",
    is_the_last="This stone is the last.",
    that_fit="Stones that fit",
    nothing_fits="No stone fits here",
    counts_are_to_come="Stones for {}, and how many of each are to come",
    point_to_see="Rest on an empty square to see the stones that fit it",
    sites_are_shown="Rest on a site to see all the stones that it waits for",
)
_TILES = Wording(
    needs=(
        "No neighbours: a tile must touch another",
        "1 neighbour: it must match the colour or the design",
        "2 neighbours: one must match the colour, the other the design",
        "3 neighbours: two must match the colour and one the design, or the reverse",
        "4 neighbours: two must match the colour, the other two the design",
    ),
    one_legal="1 move for this tile",
    many_legal="{} moves for this tile",
    legal_are_marked="The moves show their number of neighbours",
    kin_are_lit="Frames share its colour, dots its design",
    count_row="Count moves",
    mark_row="Mark moves",
    to_come="Tiles to come",
    undo_has_shown="You have seen the next tile.",
    one_left="1 tile left",
    many_left="{} tiles left",
    none_left="Every tile played!",
    for_placing="For tiles",
    is_the_last="This tile is the last.",
    that_fit="Tiles that fit",
    nothing_fits="No tile fits here",
    counts_are_to_come="Tiles for {}, and how many of each are to come",
    point_to_see="Rest on an empty square to see the tiles that fit it",
    sites_are_shown="Rest on a site to see all the tiles that it waits for",
)
_OWN_WORDING = {ISHUDA: _TILES}


def wording_of(mode: Mode) -> Wording:
    return _OWN_WORDING.get(mode, _STONES)
