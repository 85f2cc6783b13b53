"""Writes ishido_retro/engine/computer/weights.py. The same seed gives the same file."""

from collections.abc import Iterable
from pathlib import Path

from tools.tuning import solitaire, styles

SEED = 1990
SOLITAIRE_GENERATIONS = 160
RIVAL_GENERATIONS = 24
TARGET = Path(__file__).parents[2] / "ishido_retro" / "engine" / "computer" / "weights.py"


def _styles(name: str, comment: str, rows: Iterable[styles.Style]) -> str:
    lines = "".join(f'    array("h", {tuple(row)}),\n' for row in rows)
    return f"\n# {comment}\n{name} = (\n{lines})\n"


def main() -> None:
    knots = solitaire.tune(SOLITAIRE_GENERATIONS, SEED)
    weak = [styles.level_making(four_ways, knots) for four_ways in (1.0, 4.0)]
    alone = [*weak, styles.with_foresight(solitaire.STYLE)]
    rivals = [styles.as_rival(style) for style in weak]
    first, last, ancient = (
        styles.master_against(rivals[-1], knots, seats, RIVAL_GENERATIONS, SEED)
        for seats in ((0,), (1,), (0, 1))
    )
    rows = (knot[at : at + 13] for knot in knots.tolist() for at in range(0, len(knot), 13))
    TARGET.write_text(
        '"""The computer player\'s numbers, as features.py lays them out. Made by `make tune`."""'
        '\n\nfrom array import array\n\nKNOT_WEIGHTS = array("h", (\n'
        + "".join(f"    {', '.join(map(str, row))},\n" for row in rows)
        + "))  # fmt: skip\n"
        + _styles("ALONE", "By level.", alone)
        + _styles("PARTNER", "By level.", map(styles.as_partner, alone))
        + _styles("RIVAL", "For the novice and the adept.", rivals)
        + _styles(
            "MASTER_RIVAL", "Behind, ahead; then both for the last stone's seat.", first + last
        )
        + _styles("MASTER_RIVAL_ANCIENT", "Behind, ahead.", ancient)
    )


if __name__ == "__main__":
    main()
