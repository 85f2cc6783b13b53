"""What the game says unasked: as it opens, in the status line, and at its end."""

from ishido_retro.flow.game_in_play import GameInPlay
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import bars, prose
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import seat_names
from ishido_retro.ui.screens.starting.ishuda import prompts_of

UNRANKED_FROM_THE_START: dict[Unranked | None, str] = {
    Unranked.REPEAT: tr_noop("Unranked: you have played this deal before"),
    Unranked.GUEST: tr_noop("Unranked: this game came from a file"),
    Unranked.COPY: tr_noop("Unranked: another copy of this game went further"),
}
_TO_THE_RESULT = {
    Device.MOUSE: tr_noop("Click for the result."),
    Device.FINGER: tr_noop("Tap for the result."),
    Device.KEYS: tr_noop("Press Enter for the result."),
    Device.PAD: tr_noop("Press A for the result."),
}


def why_unranked(game: GameInPlay) -> Unranked | None:
    """Give the reason to show. Nobody expects the computer's own game to be ranked."""
    return game.kept.why_unranked if game.match.has_person else None


def opening_message(app: App, game: GameInPlay) -> tuple[str, str]:
    """Return the id and the words of what is said as a game opens. Both may be empty."""
    flow, kept = app.flow, game.kept
    if app.way_back:
        return "trial", tr("Play on from here. The Game menu leads back to the review.")
    if kept.why_unranked in UNRANKED_FROM_THE_START:
        return f"unranked-{kept.why_unranked}", tr(UNRANKED_FROM_THE_START[kept.why_unranked])
    is_daily = not (flow.kiosk or kept.has_a_move) and flow.daily_deals.would_win_its_day(kept)
    may_be_linked = is_daily or app.platform.has_links
    if may_be_linked and flow.is_new_player():  # a link passes the offer of the tutorial by
        return "newcomer", tr("New to Ishido? Help has a tutorial.")
    if is_daily:
        return "daily", tr("Daily deal: finish it to add to your streak")
    has_status_line = app.canvas.style.scoreboard is ScoreboardStyle.COLUMN
    if kept.tournament and kept.setup.mode.has_events and has_status_line:
        names = {"tournament": kept.setup.tournament, "name": game.match.player}
        return "round", tr("{tournament}: {name} to play", **names)
    return "", ""


def closing_message(app: App, match: Match) -> str:
    return f"{_why_it_ended(app.canvas, match)}\n{tr(_TO_THE_RESULT[app.device])}"


def _why_it_ended(canvas: Canvas, match: Match) -> str:
    if match.stopped is Stop.OUT_OF_TIME:
        return tr("Time is up.")
    if match.stopped is Stop.RESIGNED and match.mode.scores_apart:
        return tr("{name} resigned.", name=seat_names(canvas, match)[match.resigner])
    if match.stopped is Stop.RESIGNED:
        return tr("Resigned.")
    held, ending = match.game.board.held, tr("The pouch is empty!")
    if held is not None:
        ending = tr("{stone} has nowhere to go.", stone=prose.stone(held))
    if not match.mode.scores_apart or match.is_void or match.winner is None:
        return ending
    return ending + " " + tr("{name} wins.", name=seat_names(canvas, match)[match.winner])


def status_notes(app: App, game: GameInPlay) -> list[str]:
    """List what the status line says, with what matters least first."""
    match, keys = game.match, prompts_of(game.match.mode).keys
    if app.shows_prompts and match.mode.shows_legal_squares:
        notes = [tr("A Place  L/R Where it fits  Start Menu")]
    elif app.shows_prompts:
        notes = [tr("A Place  Start Menu")]
    elif keys and app.device.has_letters:
        notes = [tr(keys)]
    else:
        notes = [match.game.deal.title, tr("{scoring} scoring", scoring=match.setup.scoring.title)]
    if match.mode.has_events and match.setup.tournament:
        notes.append(match.setup.tournament)
    if match.question is not None:
        notes.append(tr("Oracle: make a 4-way"))
    if reason := why_unranked(game):
        notes.append(tr("Unranked: {reason}", reason=reason.title))
    return notes


def draw_notes(canvas: Canvas, app: App, game: GameInPlay) -> None:
    """Fill the status line with as many notes as fit, or with the mode's legend."""
    notes = status_notes(app, game)
    legend = "" if canvas.layout.legend else prompts_of(game.match.mode).legend
    wants_legend = legend and len(notes) == 1 and app.device.has_letters
    if wants_legend and bars.draw_status(canvas, tr(legend)):
        return
    while not bars.draw_status(canvas, " • ".join(notes)) and notes:
        del notes[0]
