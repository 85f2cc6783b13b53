"""What the high scores, the standings and the list of games have in common."""

from collections.abc import Iterable

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.screens.phrases import void

PLAYING = tr_noop("playing")
UNRANKED_REMARK = tr_noop("*unranked")
_WIDEST_SCORE = "0" * 6


def date_column() -> Column:
    return Column(tr("Date"), spoken="{}")


def four_ways_column() -> Column:
    return Column(tr("4-ways"), brief=f" {FOUR_WAY}")


def place_columns(scoring: Scoring) -> tuple[Column, ...]:
    score = Column(tr("Score") if scoring.has_points else "")
    remark = Column("", spoken="{}")
    return (
        Column("#"),
        Column(tr("Name"), is_a_name=True, keeps_apart=True),
        score,
        four_ways_column(),
        # Translators: how many stones were left in the pouch.
        Column(tr_context("column", "Left")),
        remark,
    )


def score_cell(canvas: Canvas, game: KeptGame) -> str:
    """Write its score. A Challenge has one for each side, as their sum would be nobody's."""
    if game.is_void:
        return void()
    font = canvas.look.text
    room = font.width(_WIDEST_SCORE)
    scores = (score_text(result.score, font, room) for result in game.results)
    return "-".join(scores) if game.setup.scoring.has_points else ""


def four_ways_cell(game: KeptGame) -> str:
    return "-".join(str(result.four_ways) for result in game.results)


def result_cells(canvas: Canvas, game: KeptGame, scoring: Scoring) -> tuple[str, str, str]:
    """Write one player's score, 4-ways and stones left, for a table under this scoring."""
    (score, four_ways, left), font = game.result, canvas.look.text
    points = void() if game.is_void else score_text(score, font, font.width(_WIDEST_SCORE))
    return points if scoring.has_points else "", str(four_ways), str(left)


def player_of(game: KeptGame) -> str:
    return game.name or tr("Player")


def shortened_title(canvas: Canvas, name: str, among: Iterable[str]) -> str:
    """Shorten the name of a line that has been chosen, to be a dialog's title."""
    return canvas.look.text.fit_name(name, canvas.metrics.dialog * 2 // 3, among)


def place_cells(canvas: Canvas, place: int, game: KeptGame) -> tuple[str, ...]:
    """Write a game's line. A star marks an unranked one, even where its remark has no room."""
    if not game.over:
        return unfinished_cells(player_of(game), tr(PLAYING))
    return (
        str(place) if game.is_ranked else f"*{place}",
        player_of(game),
        score_cell(canvas, game),
        four_ways_cell(game),
        str(game.result.left),
        "" if game.is_ranked else tr(UNRANKED_REMARK),
    )


def unfinished_cells(name: str, remark: str) -> tuple[str, ...]:
    return "-", name, remark, "", "", ""
