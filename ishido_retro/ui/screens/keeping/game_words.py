"""What the list of games says of a game or a save."""

from collections.abc import Sequence

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.keeping.kept_game import KeptGame, round_title
from ishido_retro.play.keeping.ranking import may_be_a_high_score
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.rules.deals import day_of_deal, deal_title
from ishido_retro.ui.render.calendar import date_text
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import Phrase
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.phrases import player_names, unranked

_LEAST_OF_AN_EVENT = "nnnnn"
SAVED = tr_noop("Saved")
OPEN_NOW = tr_noop("Open now")
RANKED = tr_noop("Ranked")
UNRANKED = tr_noop("Unranked")
FROM_AN_EARLIER_SAVE = tr_noop(
    "You played on after saving. Start a new, unranked game from this save?"
)
GAME_IS_KEPT = tr_noop("The game itself is kept.")
ENDS_TOURNAMENT = tr_noop("That ends the tournament.")
BREAKS_STREAK = tr_noop("Your streak may lose a day.")
LOSES_HIGH_SCORE = tr_noop("Any high score goes too.")


def moves_in(game: KeptGame) -> int:
    return POUCH_SIZE - game.result.left


def event_of(game: KeptGame) -> str:
    """Name a round's tournament. Ishuda's is named after its players, so its deal says more."""
    if game.setup.mode.has_events or game.deal_number is None:
        return game.setup.tournament
    return f"#{game.deal_number}"


def label_of(font: Font, listed: ListedGame, among: Sequence[str]) -> str:
    """Write a save's name in quotes, and a game's title after a dot if it can be played on."""
    game, save = listed
    if save:
        return tr('"{name}"', name=save.name)
    dot = "" if game.over else "• "
    if not (game.setup.mode.scores_apart or game.tournament):
        return dot + plain_title(game)
    title = _round if game.tournament else _contest
    return Phrase(lambda width: dot + title(font, game, width - font.width(dot), among))


def plain_title(game: KeptGame) -> str:
    if not game.setup.has_person:
        return tr("{name}'s game", name=game.players)
    day = day_of_deal(game.deal_number)
    if day and day.isoformat()[:4] == game.day_begun[:4]:
        _, month, its_day = day.isoformat().split("-")
        # Translators: a daily deal of this year. Both blanks are numbers of two digits.
        return tr("Daily {month}-{day}", month=month, day=its_day)
    return game.title


def _round(font: Font, game: KeptGame, width: int, among: Sequence[str]) -> str:
    """Name the player, and then the tournament if there is room."""
    event, inside = event_of(game), width - font.width(" ()")
    name = font.fit_name(game.name, max(inside - font.width(event), width * 3 // 5), among)
    rest = inside - font.width(name)
    if rest < min(font.width(event), font.width(_LEAST_OF_AN_EVENT)):
        return font.fit_name(game.name, width, among)
    return f"{name} ({font.fit_name(event, rest, among)})"


def _contest(font: Font, game: KeptGame, width: int, among: Sequence[str]) -> str:
    """Name both sides, the first seat first. A tick marks the winner."""
    winner = game.winner if game.over and not game.is_void else None
    ticks, names = ["✓" * (seat == winner) for seat in (0, 1)], player_names(game.setup)
    room = width - font.width(versus(*ticks))
    each = max(room // 2, room - min(map(font.width, names)))
    first, second = (font.fit_name(name, each, among) for name in names)
    return versus(ticks[0] + first, ticks[1] + second)


def versus(first: str, second: str) -> str:
    return tr("{first} v {second}", first=first, second=second)


def status_of(listed: ListedGame, is_open: bool) -> str:
    if listed.save:
        return tr(SAVED)
    if is_open:
        return tr(OPEN_NOW)
    return tr(RANKED) if listed.game.is_ranked else tr(UNRANKED)


def title_of(canvas: Canvas, game: KeptGame, among: Sequence[str]) -> str:
    return round_title(short_name(canvas, game.name, among)) if game.tournament else game.title


def about(canvas: Canvas, listed: ListedGame, among: Sequence[str]) -> str:
    """Describe a game or a save in a few short lines."""
    game, save = listed
    setup, lines = game.setup, []
    if save and not game.stands_at(save):
        return tr(FROM_AN_EARLIER_SAVE)
    names = [short_name(canvas, name, among) for name in player_names(setup)]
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
    rank = unranked(game.why_unranked) if game.why_unranked else tr(RANKED)
    return "\n".join([*lines, " • ".join(filter(None, (date_text(game.day), rank)))])


def _outcome(game: KeptGame, names: Sequence[str]) -> str:
    if not game.over or game.is_void:
        return versus(*names)
    if game.winner is None:
        return tr("{first} drew with {second}", first=names[0], second=names[1])
    return tr("{winner} beat {loser}", winner=names[game.winner], loser=names[1 - game.winner])


def loses_saves(count: int) -> str:
    return tr_plural("Its save goes too.", "Its saves go too.", count)


def before_deleting(listed: ListedGame, is_a_days_result: bool, is_waiting: bool) -> str:
    """Ask whether to delete a game or a save, and say what else would be lost, a line each."""
    game, save = listed
    if save:
        question = tr('Delete the save "{name}"?', name=save.name)
        return "\n".join([question, tr(GAME_IS_KEPT)]) if game.has_a_move else question
    lines = [tr("Delete this game for good?")]
    if is_waiting:
        return "\n".join([*lines, tr(ENDS_TOURNAMENT)])
    if saves := len(game.saves):
        lines.append(loses_saves(saves))
    if is_a_days_result:
        lines.append(tr(BREAKS_STREAK))
    if game.tournament:
        lines.append(tr("It leaves the standings."))
    elif game.over and may_be_a_high_score(game):
        lines.append(tr(LOSES_HIGH_SCORE))
    return "\n".join(lines)
