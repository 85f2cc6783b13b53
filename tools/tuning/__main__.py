"""Writes the computer player's tables and styles. The same seed gives the same files.

`python -m tools.tuning [tables] [styles]` does one part or both.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from ishido_retro.engine.computer.learned import LEARNED
from tools.tuning import learning, styles

SEED = 1990
GAMES = 700_000
RIVAL_GENERATIONS = 12
FOLDER = Path(__file__).parents[2] / "ishido_retro" / "engine" / "computer"
_BYTES_A_LINE = 46


def tables_source(tables: bytes) -> str:
    starts = range(0, len(tables), _BYTES_A_LINE)
    lines = "".join(f'    "{tables[at : at + _BYTES_A_LINE].hex()}"\n' for at in starts)
    return (
        '"""What the computer player has learned, as tables.py lays it out. Made by `make tune`."""'
        f"\n\nLEARNED = bytes.fromhex(\n{lines})\n"
    )


def _styles(name: str, comment: str, rows: Iterable[styles.Style]) -> str:
    lines = "".join(f'    array("h", {tuple(row)}),\n' for row in rows)
    return f"\n# {comment}\n{name} = (\n{lines})\n"


def styles_source(tables: bytes, generations: int) -> str:
    worths = learning.worths_of(tables)
    weak = [styles.level_making(four_ways, worths, SEED) for four_ways in (1.0, 4.0)]
    alone = [*weak, styles.MASTER]
    rivals = [styles.as_rival(style) for style in weak]
    first, last, ancient = (
        styles.master_against(rivals[-1], worths, seats, generations, SEED)
        for seats in ((0,), (1,), (0, 1))
    )
    return (
        '"""The computer player\'s styles, as features.py lays them out. Made by `make tune`."""'
        "\n\nfrom array import array\n"
        + _styles("ALONE", "By level.", alone)
        + _styles("PARTNER", "By level.", map(styles.as_partner, alone))
        + _styles("RIVAL", "For the novice and the adept.", rivals)
        + _styles(
            "MASTER_RIVAL", "Behind, ahead; then both for the last stone's seat.", first + last
        )
        + _styles("MASTER_RIVAL_ANCIENT", "Behind, ahead.", ancient)
    )


def main(parts: list[str]) -> None:
    if unknown := set(parts) - {"tables", "styles"}:
        raise SystemExit(f"no such part: {', '.join(unknown)}; choose from tables, styles")
    tables = LEARNED
    if "tables" in parts:
        tables = learning.learn(GAMES, SEED)
        (FOLDER / "learned.py").write_text(tables_source(tables))
    if "styles" in parts:
        (FOLDER / "weights.py").write_text(styles_source(tables, RIVAL_GENERATIONS))


if __name__ == "__main__":
    main(sys.argv[1:] or ["tables", "styles"])
