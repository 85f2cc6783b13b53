from collections import Counter
from datetime import date
from functools import cache

import pytest

from ishido_retro.play import Deal, IshidoError, daily_deal

# Players pass deal numbers on. These may never change.
PINNED = {
    0: "A3 B4 F2 C6 E1 D5 F6 E4 F5 D4 A2 F4 C2 B2 A5 A6 E2 C1 C1 D3 E2 C6 A1 E5 "
    "C5 B6 A4 E4 B4 A4 F1 B5 B3 B5 E6 B3 A5 B6 D1 F5 B1 E1 E3 E3 F2 D6 C3 D3 "
    "F4 C4 A2 B2 C3 A1 D2 D4 C2 F6 D2 C5 D1 F3 F3 A6 D5 C4 F1 A3 D6 E5 E6 B1",
    1990: "E4 B2 C6 A3 F5 D1 D3 F4 A6 B4 E6 C5 F1 D1 C6 E1 C1 B6 D5 F6 C1 E5 B1 B5 "
    "B1 D4 B3 B4 D6 C3 E6 F5 E2 E2 A3 E3 A6 E4 C5 D2 C3 E3 A4 E1 C4 D5 F4 D4 "
    "C4 B5 A4 A1 A2 C2 F3 A5 D2 A2 A1 F6 D6 E5 F2 F1 B2 D3 C2 B3 B6 F2 F3 A5",
    999_999_999: "C4 B1 E6 D3 A2 F5 E2 F6 A6 D4 B1 C3 A6 D2 E5 B3 E5 D5 B2 D1 C6 C3 E1 E4 "
    "F4 A4 B2 F1 F1 C2 C1 D5 C1 A3 E2 D6 A5 C5 F2 C6 A1 E3 B4 F3 A3 E4 F3 B6 "
    "E6 B3 E3 F5 B5 A2 C5 F6 A4 A1 A5 D4 F2 B4 C4 D6 C2 B6 B5 D1 F4 D2 E1 D3",
}


@cache
def many_deals():
    return [Deal.numbered(number) for number in range(1440)]


@pytest.mark.parametrize("number", PINNED)
def test_a_number_always_gives_the_same_deal(number):
    deal = Deal.numbered(number)
    assert deal.opening + deal.pouch == PINNED[number].split()


@pytest.mark.sweep
def test_every_deal_is_a_whole_set_with_a_fair_opening():
    for deal in many_deals()[:200]:
        assert Deal.of(deal.opening, deal.pouch).stones == deal.stones


def test_every_stone_is_as_likely_in_every_place():
    seen = Counter(pair for deal in many_deals() for pair in enumerate(deal.stones))
    expected = len(many_deals()) / 36
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    freedom = 72 * 35
    assert len(seen) == 72 * 36
    assert abs(chi_squared - freedom) < 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize("apart", [1, 2, 256])
def test_neighbouring_numbers_agree_only_by_chance(apart):
    deals = many_deals()
    pairs = list(zip(deals, deals[apart:], strict=False))
    same = sum(a == b for one, two in pairs for a, b in zip(one.stones, two.stones, strict=True))
    assert same / len(pairs) == pytest.approx(72 / 36, abs=0.15)


def test_every_bit_of_the_number_counts():
    assert len({Deal.numbered(1 << bit).stones for bit in range(30)}) == 30


@pytest.mark.parametrize("number", [-1, 10**9, 1.5, True, "many", None])
def test_what_is_no_deal_number_is_refused(number):
    with pytest.raises(IshidoError, match=r"is not a deal number \(0 to 999999999\)"):
        Deal.numbered(number)


def test_the_deal_of_the_day_is_its_date():
    assert daily_deal(date(2026, 12, 25)) == 20261225
