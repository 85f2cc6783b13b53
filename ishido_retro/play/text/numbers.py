"""Writes numbers for people to read."""

_NUMERALS = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
    (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip


def roman(number: int) -> str:
    """Write Roman numerals. N is zero, and past 3999 brackets multiply by a thousand."""
    if number >= 4000:
        thousands, rest = divmod(number, 1000)
        return f"({roman(thousands)}){roman(rest) if rest else ''}"
    letters = ""
    for worth, numeral in _NUMERALS:
        count, number = divmod(number, worth)
        letters += numeral * count
    return letters or "N"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
