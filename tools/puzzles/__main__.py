"""Writes ishido_retro/play/puzzles/data.py, the same every time, and prints each chapter's odds."""

from itertools import count
from pathlib import Path
from statistics import median

from ishido_retro.play.text.notation import SQUARE_NAMES
from tools.puzzles.basics import gather_basics
from tools.puzzles.choosing import gather, pick
from tools.puzzles.proving import Proof

_DATA = Path(__file__).resolve().parents[2] / "ishido_retro" / "play" / "puzzles" / "data.py"
_HEAD = '''\
"""Written by `make puzzles`. A puzzle's id is its chapter and its place there.

Each row: the deal, the goal, the lines that reach it, all lines, a solution, the moves before it.
"""
# ruff: noqa: E501

ROWS = {
'''


def row_of(proof: Proof) -> str:
    solution, moves = (
        "".join(SQUARE_NAMES[square] for square in squares)
        for squares in (proof.solutions[0].squares, proof.stretch.moves)
    )
    figures = (proof.stretch.deal, proof.goal, len(proof.solutions), proof.lines)
    return " ".join([*map(str, figures), solution, moves])


def _odds(name: str, proofs: list[Proof]) -> str:
    chance = float(median(proof.chance for proof in proofs))
    return f"{name:<8}{len(proofs):>4} puzzles; random play solves the median one {chance:.2%}"


def main() -> None:
    later = {name: pick(proofs) for name, proofs in gather(count(1)).items()}
    taken = {proof.stretch.deal for proofs in later.values() for proof in proofs}
    chapters = {"basics": gather_basics(deal for deal in count(1) if deal not in taken)} | later
    text = _HEAD
    for name, proofs in chapters.items():
        rows = "".join(f'        "{row_of(proof)}",\n' for proof in proofs)
        text += f'    "{name}": (\n{rows}    ),\n'
        print(_odds(name, proofs))
    print(_odds("all", [proof for proofs in chapters.values() for proof in proofs]))
    _DATA.write_text(text + "}\n")


if __name__ == "__main__":
    main()
