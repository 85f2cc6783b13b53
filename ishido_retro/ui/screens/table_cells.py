"""What the tables of scores, standings and saves have in common."""

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Result
from ishido_retro.play.scorings import Scoring
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.scoreboard import score_text

DATE = Column("Date", spoken="{}")
FOUR_WAYS = Column("4-ways", brief=f" {FOUR_WAY}")
_WIDEST_SCORE = "0" * 6


def place_columns(scoring: Scoring) -> tuple[Column, ...]:
    score = Column("Score" if scoring.has_points else "")
    remark = Column("", spoken="{}")
    return (
        Column("#"),
        Column("Name", is_a_name=True),
        score,
        FOUR_WAYS,
        Column("Left"),
        remark,
    )


def score_cell(canvas: Canvas, scoring: Scoring, score: int, marks: Mark) -> str:
    if Mark.PEEKED in marks:
        return "void"
    font = canvas.look.text
    return score_text(score, font, font.width(_WIDEST_SCORE)) if scoring.has_points else ""


def place_cells(
    canvas: Canvas, scoring: Scoring, place: int, name: str, result: Result, marks: Mark
) -> tuple[str, ...]:
    """A star stands for the remark, which a narrow table has no room for."""
    is_helped = bool(marks & (Mark.ASSISTED | Mark.PEEKED))
    return (
        f"*{place}" if is_helped else str(place),
        name,
        score_cell(canvas, scoring, result.score, marks),
        str(result.four_ways),
        str(result.left),
        "*assisted" if is_helped else "",
    )


def unfinished_cells(name: str, remark: str) -> tuple[str, ...]:
    return "-", name, remark, "", "", ""
