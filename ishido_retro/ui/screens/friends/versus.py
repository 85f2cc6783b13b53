"""The two results of a game against a friend, as both players see them."""

from collections.abc import Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.duels import Duel, HeadToHead, sender_of
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.match import Result
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.ui.render.banner import draw_headline
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import Column, Grid, headings_height
from ishido_retro.ui.render.scoreboard import Pace, short_name
from ishido_retro.ui.render.spacing import ribbon_height
from ishido_retro.ui.screens.keeping.table_cells import place_columns, result_cells
from ishido_retro.ui.screens.phrases import verdict
from ishido_retro.ui.widgets.dialog_layout import Figure, stacked

_WIDEST_TABLE = "n" * 40


def friend_of(game: KeptGame) -> str:
    return sender_of(game) or tr("A friend")


def you() -> str:
    return tr("You")


def verdict_on(canvas: Canvas, duel: Duel) -> str:
    name = short_name(canvas, friend_of(duel.theirs))
    if duel.outcome == 1:
        return tr("You beat {name}!", name=name)
    return verdict([name], 0 if duel.outcome else None, is_void=duel.outcome is None)


def note_on(canvas: Canvas, duel: Duel, tally: HeadToHead) -> str:
    """Give the wins and losses against the friend, or say why this game is not among them."""
    name = short_name(canvas, friend_of(duel.theirs))
    if duel.counts:
        return tr(
            "Against {name}: won {won}, lost {lost}", name=name, won=tally.won, lost=tally.lost
        )
    if duel.theirs.is_ranked:
        return tr("Not counted: you were unranked")
    return tr("Not counted: {name} was unranked", name=name)


def in_brief(canvas: Canvas, scoring: Scoring, result: Result) -> str:
    font = canvas.look.text
    return Pace("", result).figures(scoring, font, font.width("0" * 6))


def ribbon_figure(canvas: Canvas, words: str) -> Figure:
    def draw(area: Rect) -> None:
        canvas.fill(area, canvas.theme.chosen_paper)
        draw_headline(canvas, area, words, canvas.theme.chosen_ink)

    return Figure(ribbon_height(canvas), draw)


def table_figure(
    canvas: Canvas, columns: tuple[Column, ...], rows: Sequence[tuple[str, ...]]
) -> Figure:
    font, top = canvas.look.text, headings_height(canvas)

    def draw(area: Rect) -> None:
        width = min(area.w, canvas.snap(font.width(_WIDEST_TABLE), 0)[0])
        area, grid = canvas.centred(width, area.h, area), Grid(font, width, columns, rows)
        grid.draw_headings(canvas, area.band(0, top))
        for at, cells in enumerate(rows):
            grid.draw(
                canvas, area.band(top + at * font.height, font.height), cells, canvas.theme.ink
            )

    return Figure(top + len(rows) * font.height, draw)


def duel_figure(canvas: Canvas, duel: Duel) -> Figure:
    """Name the winner, over both results with the better first."""
    assert duel.mine
    sides = [(you(), duel.mine), (friend_of(duel.theirs), duel.theirs)]
    scoring = duel.theirs.setup.scoring
    rows = [(name, *result_cells(canvas, game, scoring)) for name, game in sides]
    table = table_figure(canvas, place_columns(scoring)[1:-1], rows[:: duel.outcome or 1])
    return stacked([ribbon_figure(canvas, verdict_on(canvas, duel)), table], canvas.snap(0, 1)[1])
