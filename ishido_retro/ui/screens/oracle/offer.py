"""The offer of the Oracle, which stands beside a new game until its first move."""

from collections.abc import Callable
from functools import partial

from ishido_retro.flow.game_in_play import GameInPlay
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Canvas, Hotspot
from ishido_retro.ui.render.messages import (
    Message,
    covers_the_board,
    draw_message,
    hides_its_squares,
)
from ishido_retro.ui.render.spacing import bottom_line
from ishido_retro.ui.screens.oracle.asking import ask_oracle

_OFFERS = {
    Device.MOUSE: tr_noop("A question on your mind?\nClick here to ask the Oracle."),
    Device.FINGER: tr_noop("A question on your mind?\nTap here to ask the Oracle."),
    Device.KEYS: tr_noop("A question on your mind?\nPress O to ask the Oracle."),
    Device.PAD: tr_noop("A question on your mind?\nPress Start, and choose Oracle."),
}
# Translators: these lie on the Lynx's board, and have room for nine kana on each line.
_SHORT_OFFERS = {
    Device.MOUSE: tr_noop("Ask the Oracle?\nClick here"),
    Device.FINGER: tr_noop("Ask the Oracle?\nTap here"),
    Device.KEYS: tr_noop("Ask the Oracle?\nPress O"),
    Device.PAD: tr_noop("Ask the Oracle?\nPress Start"),
}


def _is_due(app: App, game: GameInPlay) -> bool:
    """Tell whether a person is about to begin, at leisure, and has not asked already."""
    match, mode = game.match, game.match.mode
    is_a_contest = match.setup.clock or mode.has_events or mode.has_rounds or mode.scores_apart
    has_begun = game.kept.has_a_move or match.game.over or app.way_back
    return match.seat.is_person and match.question is None and not (is_a_contest or has_begun)


def _offer(canvas: Canvas, app: App, game: GameInPlay) -> Message | None:
    """Word the offer so that it hides no stone, no legal square and none of a pad's prompts."""
    opening = game.match.game
    needed = (*opening.board.stones, *map(square_index, opening.legal_squares()))
    has_prompts = app.shows_prompts and canvas.style.scoreboard is ScoreboardStyle.COLUMN
    offer = Message(tr(_OFFERS[app.device]), needed, bottom_line(canvas).y if has_prompts else None)
    if covers_the_board(canvas, offer):
        offer = offer._replace(text=tr(_SHORT_OFFERS[app.device]))
    return None if hides_its_squares(canvas, offer) else offer


def draw_offer(canvas: Canvas, app: App, game: GameInPlay, say: Callable[[str], object]) -> None:
    if _is_due(app, game) and (offer := _offer(canvas, app, game)):
        area, ask = draw_message(canvas, offer, ()), partial(ask_oracle, app, say)
        canvas.hotspots.append(Hotspot(area, ask, id="oracle-offer", previews=True))
