"""A deal: six opening stones and a pouch, from a number, a date or two lists."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from ishido_retro.engine.deal import LAST_DEAL, OPENING, STONES, Dealer
from ishido_retro.engine.stones import COLOUR, COPIES, SYMBOL
from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.text.notation import STONE_NAMES, stone_index
from ishido_retro.play.text.values import deal_number, whole_number

DAILY = -1
DEAL_COUNT = LAST_DEAL + 1


class _DealFields(NamedTuple):
    stones: bytes
    number: int | None = None


class Deal(_DealFields):
    """Only a deal that the rules allow can be made."""

    __slots__ = ()

    def __new__(cls, stones: bytes, number: int | None = None) -> Self:
        stones = _stone_codes(stones)
        _check_mix(stones)
        if number is None:
            return super().__new__(cls, stones)
        numbered = cls.numbered(number)
        if numbered.stones != stones:
            raise IshidoError(f"deal {numbered.number} does not give these stones")
        return numbered

    @classmethod
    def numbered(cls, number: int) -> Self:
        number, stones = deal_number(number), bytearray(STONES)
        Dealer().deal(number, stones)
        return super().__new__(cls, bytes(stones), number)

    @classmethod
    def of(cls, opening: Sequence[str], pouch: Sequence[str]) -> Self:
        return cls(_stones("opening", opening, OPENING) + _stones("pouch", pouch, STONES - OPENING))

    @classmethod
    def from_brief(cls, brief: int | bytes) -> Self:
        return cls.numbered(brief) if isinstance(brief, int) else cls(brief)

    @property
    def brief(self) -> int | bytes:
        """The shortest way to name it: its number, or else its stones."""
        return self.stones if self.number is None else self.number

    @property
    def digest(self) -> str:
        """A short text that is the same for the same stones, with or without a number."""
        return hashlib.sha256(self.stones).hexdigest()[:16]

    @property
    def opening(self) -> list[str]:
        return [STONE_NAMES[stone] for stone in self.stones[:OPENING]]

    @property
    def pouch(self) -> list[str]:
        return [STONE_NAMES[stone] for stone in self.stones[OPENING:]]

    @property
    def title(self) -> str:
        return deal_title(self.number)


def deal_title(number: int | None) -> str:
    return tr("Custom deal") if number is None else tr("Deal {number}", number=number)


def daily_deal(day: date | str) -> int:
    """The number of a date's deal, which is the date itself: 20261225."""
    if not isinstance(day, date):
        try:
            day = date.fromisoformat(day)
        except (TypeError, ValueError):
            raise IshidoError(f'{quoted(day)} is not a date, such as "2026-12-25"') from None
    return day.year * 10_000 + day.month * 100 + day.day


def day_of_deal(number: int | None) -> date | None:
    """The date whose deal this is, if there is one."""
    if number is None or number >= 10**8:  # as most random deals are
        return None
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None


def deal_meant(number: int, today: date) -> int:
    """The deal that `read_deal`'s answer stands for."""
    return daily_deal(today) if number == DAILY else number


def read_deal(value: str) -> int:
    """A deal's number, or "daily" as DAILY: which deal that is depends on the date."""
    return DAILY if value.strip().lower() == "daily" else deal_number(value)


def _stone_codes(stones: object) -> bytes:
    if not isinstance(stones, bytes | bytearray | list | tuple):
        raise IshidoError(f"{quoted(stones)} is not a deal's stones: use Deal.numbered or Deal.of")
    if len(stones) != STONES:
        raise IshidoError(f"a deal must have {STONES} stones, not {len(stones)}")
    highest = len(STONE_NAMES) - 1
    return bytes(whole_number(stone, 0, highest, "a stone's code") for stone in stones)


def _check_mix(stones: bytes) -> None:
    for what, table in (("colour", COLOUR), ("symbol", SYMBOL)):
        if len({table[stone] for stone in stones[:OPENING]}) != OPENING:
            raise IshidoError(f'"opening" must show every {what} once')
    counts = Counter(stones)
    wrong = [
        f"{counts[stone]} of {name}"
        for stone, name in enumerate(STONE_NAMES)
        if counts[stone] != COPIES
    ]
    if wrong:
        raise IshidoError(
            f'"opening" and "pouch" must hold two of each stone, not {", ".join(wrong[:4])}'
        )


def _stones(key: str, names: object, count: int) -> bytes:
    if not isinstance(names, list | tuple):
        raise IshidoError(f'"{key}" must be a list of {count} stones, not {quoted(names)}')
    if len(names) != count:
        raise IshidoError(f'"{key}" must have {count} stones, not {len(names)}')
    try:
        return bytes(map(stone_index, names))
    except IshidoError as error:
        raise IshidoError(f'"{key}": {error}') from None
