"""What the list of games says of a game or a save."""

from collections.abc import Sequence

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.play.keeping.kept_game import KeptGame, round_title
from ishido_retro.play.keeping.ranking import may_be_a_high_score
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.rules.deals import day_of_deal, deal_title
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.keeping.phrases import seat_names, unranked


def moves_in(game: KeptGame) -> int:
    return POUCH_SIZE - game.result.left


def short_name(canvas: Canvas, name: str, among: Sequence[str], share: float = 3 / 8) -> str:
    """Shorten a name to a share of a dialog's width, so that it differs from the others."""
    return canvas.look.text.fit_name(name, int(canvas.metrics.dialog * share), among)


def label_of(canvas: Canvas, listed: ListedGame, among: Sequence[str]) -> str:
    """Write a save's name in quotes, and a game's title after a dot if it can be played on."""
    game, save = listed
    if save:
        return f'"{save.name}"'
    title = _listed_title(canvas, game, among)
    return title if game.over else f"• {title}"


def _listed_title(canvas: Canvas, game: KeptGame, among: Sequence[str]) -> str:
    setup = game.setup
    if setup.mode.scores_apart:
        return _contest(canvas, game, among)
    if game.tournament:  # Ishuda's is named after its players, so its deal says more
        event = setup.tournament if setup.mode.has_events else deal_title(game.deal_number)
        return f"{short_name(canvas, game.name, among, 1 / 4)} ({event})"
    if not setup.has_person:
        return tr("{name}'s game", name=game.players)
    day = day_of_deal(game.deal_number)
    if day and day.isoformat()[:4] == game.day_begun[:4]:
        # Translators: a daily deal of this year. Both blanks are numbers of two digits.
        return tr("Daily {month}-{day}", month=f"{day.month:02}", day=f"{day.day:02}")
    return game.title


def _contest(canvas: Canvas, game: KeptGame, among: Sequence[str]) -> str:
    """Name both sides, the first seat first. A tick marks the winner."""
    names = [short_name(canvas, name, among, 1 / 4) for name in seat_names(game.setup)]
    if game.over and not game.is_void and game.winner is not None:
        names[game.winner] = f"✓{names[game.winner]}"
    return _versus(*names)


def _versus(first: str, second: str) -> str:
    return tr("{first} v {second}", first=first, second=second)


def status_of(listed: ListedGame, is_open: bool) -> str:
    if listed.save:
        return tr("Saved")
    if is_open:
        return tr("Open now")
    return tr("Ranked") if listed.game.is_ranked else tr("Unranked")


def title_of(canvas: Canvas, game: KeptGame, among: Sequence[str]) -> str:
    return round_title(short_name(canvas, game.name, among)) if game.tournament else game.title


def about(canvas: Canvas, listed: ListedGame, among: Sequence[str]) -> str:
    """Describe a game or a save in a few short lines."""
    game, save = listed
    setup, lines = game.setup, []
    if save and not game.stands_at(save):
        return tr("You played on after saving. Start a new, unranked game from this save?")
    names = [short_name(canvas, name, among) for name in seat_names(setup)]
    if setup.mode.scores_apart:
        lines.append(_outcome(game, names))
    elif save and game.tournament:
        lines += [title_of(canvas, game, among), setup.tournament]
    elif setup.tournament or len(setup.seats) > 1:
        lines.append(setup.tournament or " & ".join(names))
    has_own_scoring = setup.scoring is setup.mode.own_scoring
    lines.append(
        setup.mode.title if has_own_scoring else f"{setup.mode.title} • {setup.scoring.title}"
    )
    moves = tr_plural("{count} move", "{count} moves", moves_in(game))
    lines.append(f"{deal_title(game.deal_number)} • {moves}")
    rank = unranked(game.why_unranked) if game.why_unranked else tr("Ranked")
    return "\n".join([*lines, " • ".join(filter(None, (game.day, rank)))])


def _outcome(game: KeptGame, names: Sequence[str]) -> str:
    if not game.over or game.is_void:
        return _versus(*names)
    if game.winner is None:
        return tr("{first} drew with {second}", first=names[0], second=names[1])
    return tr("{winner} beat {loser}", winner=names[game.winner], loser=names[1 - game.winner])


def before_deleting(listed: ListedGame, is_a_days_result: bool, is_waiting: bool) -> str:
    """Ask whether to delete a game or a save, and say what else would be lost, a line each."""
    game, save = listed
    if save:
        question = tr('Delete the save "{name}"?', name=save.name)
        return (
            "\n".join([question, tr("The game itself is kept.")]) if game.has_a_move else question
        )
    lines = [tr("Delete this game for good?")]
    if is_waiting:
        return "\n".join([*lines, tr("That ends the tournament.")])
    if saves := len(game.saves):
        lines.append(tr_plural("Its save goes too.", "Its saves go too.", saves))
    if is_a_days_result:
        lines.append(tr("Your streak may lose a day."))
    if game.tournament:
        lines.append(tr("It leaves the standings."))
    elif game.over and may_be_a_high_score(game):
        lines.append(tr("Any high score goes too."))
    return "\n".join(lines)
