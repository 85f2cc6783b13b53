"""The question before a game is resigned."""

from collections.abc import Callable
from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.career import counts_for_the_rank
from ishido_retro.play.matches.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.render.scoreboard import seat_names
from ishido_retro.ui.widgets.questions import Question, confirm, nothing
from ishido_retro.ui.widgets.rows import Row


def offer_to_resign(app: App, match: Match, resign: Callable[[int], object]) -> None:
    title, seats = tr("Resign"), match.people or [0, 1]
    if not match.mode.scores_apart:
        text, game = tr("End the game here?"), app.flow.game.kept
        if counts_for_the_rank(game) and not app.flow.kiosk:
            text += "\n" + tr("It will count toward your rank.")
        confirm(app, title, text, title, partial(resign, 0))
        return
    names = seat_names(app.canvas, match)
    if len(seats) == 1:
        (seat,) = seats
        text = tr("{loser} loses, and {winner} wins.", loser=names[seat], winner=names[1 - seat])
        confirm(app, title, text, title, partial(resign, seat))
        return
    rows = [
        Row(f"resign-{seat}", tr("{name} resigns", name=names[seat]), partial(resign, seat))
        for seat in seats
    ]
    cancel = Row("cancel", tr("Cancel"), nothing, key="n")
    question = Question(app, title, tr("Whoever resigns loses."), *rows, cancel)
    question.move_to(-1)
    app.open(question)
