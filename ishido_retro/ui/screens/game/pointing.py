"""What is said of the square that the pointer or the cursor has come to rest on."""

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.coach.sites import Site
from ishido_retro.play.rules.board_view import BoardView
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.ui.render.stone_list import Listed, StoneList
from ishido_retro.ui.screens.board.wording import Wording

REST_MS = 700
FOUR_WAY_NOW = tr_noop("A 4-way now!")


class Rest:
    """Notices when the pointer rests on a square. After one rest, it follows at once."""

    def __init__(self) -> None:
        self.square: int | None = None  # once it has been rested on
        self._under: int | None = None
        self._still_ms = 0

    def end(self) -> None:
        self.square, self._still_ms = None, 0

    def tick(self, under: int | None, elapsed_ms: int, longest_ms: int | None) -> None:
        if under != self._under:
            self._under, self._still_ms = under, 0 if self.square is None else REST_MS
        else:
            self._still_ms += elapsed_ms
        is_over = longest_ms is not None and self._still_ms >= REST_MS + longest_ms
        self.square = under if self._still_ms >= REST_MS and not is_over else None


def what_fits(board: BoardView, square: int, words: Wording) -> StoneList:
    fitting = board.fitting(square)
    if not fitting:
        return StoneList(square, tr(words.nothing_fits), ())
    if board.neighbour_count(square) < 4:
        return StoneList(square, tr(words.that_fit), _listed(board, fitting))
    caption = tr(FOUR_WAY_NOW) if board.is_legal(square) else tr("4-way stones")
    return StoneList(square, caption, _listed(board, fitting))


def what_is_awaited(board: BoardView, site: Site) -> StoneList:
    counts = {stone: board.pouch_order.count(stone) for stone in site.stones}
    is_ready = board.neighbour_count(site.square) == 4 and board.is_legal(site.square)
    return StoneList(
        site.square, tr(FOUR_WAY_NOW) if is_ready else tr("A 4-way needs"), _listed(board, counts)
    )


def all_awaited(board: BoardView, sites: list[Site]) -> StoneList:
    ripest_first = sorted(sites, key=lambda site: -board.neighbour_count(site.square))
    named = (Listed(site.stones[0], 0, site=SQUARE_NAMES[site.square]) for site in ripest_first)
    return StoneList(None, tr("4-ways need"), tuple(named))


def _listed(board: BoardView, counts: dict[int, int]) -> tuple[Listed, ...]:
    return tuple(
        Listed(stone, count, is_gone=not count and stone != board.held)
        for stone, count in counts.items()
    )
