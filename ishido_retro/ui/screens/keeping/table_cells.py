"""What the high scores, the standings and the list of games have in common."""

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.scorings import Scoring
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


def score_cell(canvas: Canvas, game: KeptGame) -> str:
    """Write its score. A Challenge has one for each side, as their sum would be nobody's."""
    if game.is_void:
        return "void"
    font = canvas.look.text
    room = font.width(_WIDEST_SCORE)
    scores = (score_text(result.score, font, room) for result in game.results)
    return "-".join(scores) if game.setup.scoring.has_points else ""


def four_ways_cell(game: KeptGame) -> str:
    return "-".join(str(result.four_ways) for result in game.results)


def player_of(game: KeptGame) -> str:
    return game.name or "Player"


def place_cells(canvas: Canvas, place: int, game: KeptGame) -> tuple[str, ...]:
    """A star stands for the remark, which a narrow table has no room for."""
    if not game.over:
        return unfinished_cells(player_of(game), "playing")
    return (
        str(place) if game.is_ranked else f"*{place}",
        player_of(game),
        score_cell(canvas, game),
        four_ways_cell(game),
        str(game.result.left),
        "" if game.is_ranked else "*unranked",
    )


def unfinished_cells(name: str, remark: str) -> tuple[str, ...]:
    return "-", name, remark, "", "", ""
