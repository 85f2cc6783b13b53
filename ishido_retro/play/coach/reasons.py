"""A comparison of two squares, in words. A stone is written as [C4], for `prose.markup`."""

from collections.abc import Callable
from typing import NamedTuple

from ishido_retro.engine.squares import AROUND
from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.play.coach.comparison import Comparison, Count
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index

_MOST_STONES = 5


class _Side(NamedTuple):
    """One move's half of a comparison."""

    square: str
    number: int
    site: str
    gap: str


def _drawn(stones: tuple[int, ...]) -> str:
    return " ".join(f"[{STONE_NAMES[stone]}]" for stone in stones)


def _sides(comparison: Comparison, played: str, better: str) -> tuple[_Side, ...]:
    sites, gaps = (
        [SQUARE_NAMES[square] for square in squares] or ["", ""]
        for squares in (comparison.sites, comparison.gaps)
    )
    return tuple(map(_Side, (played, better), (comparison.played, comparison.better), sites, gaps))


# Translators: in these, {first} and {second} are squares. {count} is what the first has, and
# {number} what the second has. Either may be the better.
_SENTENCES: dict[Count, Callable[..., str]] = {
    Count.FINISHERS: lambda count, **blanks: tr_plural(
        "{first} leaves {count} stone that can finish {site}; {second} leaves {number}.",
        "{first} leaves {count} stones that can finish {site}; {second} leaves {number}.",
        count, **blanks,
    ),
    Count.FILLERS: lambda count, **blanks: tr_plural(
        "{first} leaves {count} stone that can fill {gap} for the 4-way on {site};"
        " {second} leaves {number}.",
        "{first} leaves {count} stones that can fill {gap} for the 4-way on {site};"
        " {second} leaves {number}.",
        count, **blanks,
    ),
    Count.STUCK: lambda count, **blanks: tr_plural(
        "{first} leaves {count} stone with nowhere to go; {second} leaves {number}.",
        "{first} leaves {count} stones with nowhere to go; {second} leaves {number}.",
        count, **blanks,
    ),
    Count.SQUARES: lambda count, **blanks: tr_plural(
        "{stone} has {count} square after {first}, and {number} after {second}.",
        "{stone} has {count} squares after {first}, and {number} after {second}.",
        count, **blanks,
    ),
    Count.SAFE_SQUARES: lambda count, **blanks: tr_plural(
        "{stone} has {count} square away from any 4-way after {first}, {number} after {second}.",
        "{stone} has {count} squares away from any 4-way after {first}, {number} after {second}.",
        count, **blanks,
    ),
    Count.BLOCKED: lambda count, **blanks: tr_plural(
        "{first} blocks {count} square for every stone to come; {second} blocks {number}.",
        "{first} blocks {count} squares for every stone to come; {second} blocks {number}.",
        count, **blanks,
    ),
    Count.STARTED: lambda count, **blanks: tr_plural(
        "{first} starts {count} possible 4-way beside it; {second} starts {number}.",
        "{first} starts {count} possible 4-ways beside it; {second} starts {number}.",
        count, **blanks,
    ),
    Count.OPENED: lambda count, **blanks: tr_plural(
        "{first} opens {count} new square to play on; {second} opens {number}.",
        "{first} opens {count} new squares to play on; {second} opens {number}.",
        count, **blanks,
    ),
    Count.POINTS: lambda count, **blanks: tr_plural(
        "{first} earns {count} point; {second} earns {number}.",
        "{first} earns {count} points; {second} earns {number}.",
        count, **blanks,
    ),
    Count.GIFTS: lambda count, **blanks: tr_plural(
        "{first} leaves {count} stone that gives the rival a 4-way; {second} leaves {number}.",
        "{first} leaves {count} stones that give the rival a 4-way; {second} leaves {number}.",
        count, **blanks,
    ),
    Count.RIVALS_SIDES: lambda count, **blanks: tr_plural(
        "{first} leaves the rival {count} side of a 4-way on {site}; {second} leaves {number}.",
        "{first} leaves the rival {count} sides of a 4-way on {site}; {second} leaves {number}.",
        count, **blanks,
    ),
    Count.RIVALS_FINISHERS: lambda count, **blanks: tr_plural(
        "{first} leaves the rival {count} stone to finish {site}; {second} leaves {number}.",
        "{first} leaves the rival {count} stones to finish {site}; {second} leaves {number}.",
        count, **blanks,
    ),
    Count.RIVALS_STUCK: lambda count, **blanks: tr_plural(
        "{first} leaves {count} stone that would end the game; {second} leaves {number}.",
        "{first} leaves {count} stones that would end the game; {second} leaves {number}.",
        count, **blanks,
    ),
}  # fmt: skip


def _side_by_side(comparison: Comparison, first: _Side, second: _Side) -> str:
    blanks = {"first": first.square, "second": second.square, "number": second.number}
    if first.gap != second.gap and first.site == second.site:
        return tr_plural(
            "For the 4-way on {site}, {first} leaves a gap that {count} stone suits;"
            " {second} leaves one that {number} suit.",
            "For the 4-way on {site}, {first} leaves a gap that {count} stones suit;"
            " {second} leaves one that {number} suit.",
            first.number, site=first.site, **blanks,
        )  # fmt: skip
    if first.gap != second.gap:
        return tr_plural(
            "{first} builds {site}, whose last gap {count} stone suits;"
            " {second} builds {other}, whose gap {number} suit.",
            "{first} builds {site}, whose last gap {count} stones suit;"
            " {second} builds {other}, whose gap {number} suit.",
            first.number, site=first.site, other=second.site, **blanks,
        )  # fmt: skip
    if first.site != second.site:
        return tr_plural(
            "{first} builds {site}, which {count} stone can finish;"
            " {second} builds {other}, which {number} can.",
            "{first} builds {site}, which {count} stones can finish;"
            " {second} builds {other}, which {number} can.",
            first.number, site=first.site, other=second.site, **blanks,
        )  # fmt: skip
    about = {"site": first.site, "gap": first.gap, "stone": _drawn(comparison.stones[:1])}
    return _SENTENCES[comparison.what](first.number, **about, **blanks)


class Reason(NamedTuple):
    better: str
    played: str | None  # the square that it is compared with, if there is another
    makes_a_four_way: bool = False
    empties_the_pouch: bool = False
    comparison: Comparison | None = None
    waits_for: tuple[int, ...] = ()  # the stones that could make the played 4-way later

    @property
    def is_a_matter_of_judgement(self) -> bool:
        is_plain = self.makes_a_four_way or self.empties_the_pouch or self.played is None
        return not is_plain and self.comparison is None

    @property
    def merit(self) -> str:
        """Say what is good about the better square, briefly enough for a hint."""
        square, comparison = self.better, self.comparison
        if self.makes_a_four_way:
            return tr("{square} makes a 4-way", square=square)
        if self.empties_the_pouch:
            return tr("{square} empties the pouch", square=square)
        if self.played is None:
            return tr("{square} is the only square where it fits", square=square)
        if comparison is None:
            return tr("The Master likes {square}. It is a matter of judgement.", square=square)
        played, better = _sides(comparison, self.played, square)
        if comparison.what is Count.SIDES or played.site != better.site:
            return _building(comparison, better)
        if self._ends_a_site and played.square == played.site:
            words = {"square": square, "site": better.site, "stone": _drawn(comparison.stones[:1])}
            if square_index(square) in AROUND[comparison.sites[1]]:
                return tr("{square} builds toward a 4-way on {site}, for {stone}", **words)
            return tr("{square} keeps {site} free for a 4-way with {stone}", **words)
        if self._opens_a_gap:
            return tr_plural(
                "{square} opens {gap}, a gap of the 4-way on {site}, to {count} stone.",
                "{square} opens {gap}, a gap of the 4-way on {site}, to {count} stones.",
                better.number, square=square, gap=better.gap, site=better.site,
            )  # fmt: skip
        if self._ends_a_site:
            words = {"square": square, "site": better.site, "other": played.square}
            return tr("{square} spares the 4-way on {site}; {other} would end it.", **words)
        if played.gap != better.gap:
            return tr_plural(
                "{square} leaves the easier gap, {gap}: {count} stone can fill it.",
                "{square} leaves the easier gap, {gap}: {count} stones can fill it.",
                better.number, square=square, gap=better.gap,
            )  # fmt: skip
        return _side_by_side(comparison, better, played)

    @property
    def _ends_a_site(self) -> bool:
        comparison = self.comparison
        return bool(comparison and comparison.what is Count.FINISHERS and not comparison.played)

    @property
    def _opens_a_gap(self) -> bool:
        """Whether the better square is beside a gap that no stone could fill without it."""
        comparison = self.comparison
        if comparison is None or comparison.played or len(set(comparison.gaps)) != 1:
            return False
        return square_index(self.better) in AROUND[comparison.gaps[0]]

    @property
    def fault(self) -> str:
        """Say what the played square did wrong."""
        if not self.waits_for:
            return self._difference
        return tr_plural(
            "The 4-way on {square} could wait: {count} more stone fits it. {difference}",
            "The 4-way on {square} could wait: {count} more stones fit it. {difference}",
            len(self.waits_for), square=self.played, difference=self._difference,
        )  # fmt: skip

    @property
    def _difference(self) -> str:
        comparison, squares = self.comparison, {"played": self.played, "better": self.better}
        if comparison is None or self.played is None:
            return tr(
                "The Master prefers {better}. It is a matter of judgement.", better=self.better
            )
        played, better = _sides(comparison, self.played, self.better)
        if comparison.what is Count.FOUR_WAYS:
            return tr("{played} passes over the 4-way on {better}.", **squares)
        if comparison.what is Count.SIDES:
            return tr(
                "The 4-way on {site} could have used this stone: {better} gives it {count} sides,"
                " and {played} leaves it {number}.",
                site=better.site, count=better.number, number=played.number, **squares,
            )  # fmt: skip
        if self._opens_a_gap:
            return tr_plural(
                "After {played}, no stone can fill {gap} for the 4-way on {site}."
                " {better} opens it to {count} stone.",
                "After {played}, no stone can fill {gap} for the 4-way on {site}."
                " {better} opens it to {count} stones.",
                better.number, site=better.site, gap=better.gap, **squares,
            )  # fmt: skip
        if self._ends_a_site and played.square == played.site:
            return tr_plural(
                "This fills {played} too soon for its 4-way."
                " After {better}, {count} stone can finish it.",
                "This fills {played} too soon for its 4-way."
                " After {better}, {count} stones can finish it.",
                better.number, **squares,
            )  # fmt: skip
        if self._ends_a_site:
            return tr_plural(
                "{played} ends the 4-way on {site}. After {better}, {count} stone can finish it.",
                "{played} ends the 4-way on {site}. After {better}, {count} stones can finish it.",
                better.number, site=better.site, **squares,
            )  # fmt: skip
        return _side_by_side(comparison, played, better)

    @property
    def stones_at_stake(self) -> str:
        """Show the stones that the fault counts, where it does not show one itself."""
        comparison = self.comparison
        if not (comparison and comparison.stones) or comparison.squares:
            return ""
        stones = _drawn(comparison.stones[:_MOST_STONES])
        stones += " …" if len(comparison.stones) > _MOST_STONES else ""
        if comparison.what is Count.FILLERS:
            return tr("To fill it: {stones}", stones=stones)
        if comparison.what in (Count.STUCK, Count.RIVALS_STUCK):
            return tr("No square: {stones}", stones=stones)
        return tr("To finish it: {stones}", stones=stones)


def _building(comparison: Comparison, better: _Side) -> str:
    blanks = {"square": better.square, "site": better.site}
    if comparison.what is not Count.SIDES:
        return tr("{square} builds the likeliest 4-way, on {site}.", **blanks)
    stone = _drawn(comparison.stones[:1])
    if better.number == 4:
        # Translators: {stone} is a picture. Keep it last, where a narrow screen has room for it.
        return tr("{square} readies {site} for a 4-way with {stone}", stone=stone, **blanks)
    return tr("{square} builds toward a 4-way on {site}, for {stone}", stone=stone, **blanks)
