"""What a game achieved, in words: for its finale, and to lead its result."""

from collections.abc import Sequence

from ishido_retro.flow.achievements import Achievements
from ishido_retro.flow.flow import Flow
from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.keeping.career import FEWEST_TO_RANK, Form, counts_for_the_rank
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.levels import Level
from ishido_retro.play.matches.match import Stop
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.board.finale import Finale
from ishido_retro.ui.screens.phrases import streak_of
from ishido_retro.ui.screens.result.words import ResultWords

_FIRST_EMPTY_POUCH = tr_noop("Your first empty pouch!")


def feats_of(flow: Flow, game: KeptGame) -> list[str]:
    """Name a game's records and firsts, the greatest first."""
    is_new_best, is_first_empty_pouch, rank = Achievements.of(flow, game)
    feats = [tr("New rank: {rank}!", rank=rank.title)] if rank else []
    if is_new_best:
        is_personal = counts_for_the_rank(game) and not (flow.kiosk or game.tournament)
        feats.append(tr("A personal best!") if is_personal else tr("A new high score!"))
    if is_first_empty_pouch:
        feats.append(tr(_FIRST_EMPTY_POUCH))
    return feats


def tells_ending(feats: Sequence[str]) -> bool:
    """Tell whether the ending needs saying, or one of the feats says it already."""
    return tr(_FIRST_EMPTY_POUCH) not in feats


def victory_over(beaten: Sequence[Level]) -> list[str]:
    """Name the strongest level that was beaten, if any was."""
    return [tr("You beat the {level}!", level=level.title) for level in beaten[-1:]]


def finale_of(app: App, then: Run) -> Finale | None:
    """Make the finale that the game in play has earned by an empty pouch, a record or a first."""
    match = app.flow.match
    feats = [] if match.stopped is Stop.RESIGNED else feats_of(app.flow, app.flow.game.kept)
    lines = feats
    if match.game.left == 0 and tells_ending(feats):
        lines = [ResultWords(match, app.canvas, app.settings.roman).headline, *feats]
    if not lines:
        return None
    return Finale(app, lines[0], " ".join(lines[1:]), bool(feats), then)


def goals_after(flow: Flow, game: KeptGame) -> list[str]:
    """Say what the next rank needs, and name the streak that a daily game keeps up."""
    if flow.kiosk:
        return []
    days = flow.daily_deals.streak() if flow.daily_deals.day_won_by(game) else 0
    rank = _next_rank(Form.of(flow.games.finished())) if counts_for_the_rank(game) else ""
    return [line for line in (streak_of(days) if days else "", rank) if line]


def _next_rank(form: Form) -> str:
    if form.games < FEWEST_TO_RANK:
        wanted = FEWEST_TO_RANK - form.games
        return tr_plural(
            "{count} more game to earn a rank", "{count} more games to earn a rank", wanted
        )
    rank, average, higher = form.rank.title, f"{form.shown_average:.1f}", form.next_rank
    parts = [tr("{rank}: 4-way average {average}", rank=rank, average=average)]
    if higher:
        needed = f"{higher.four_ways:g}"
        parts.append(tr("{rank} at {needed}", rank=higher.title, needed=needed))
    return " • ".join(parts)
