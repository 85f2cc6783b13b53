"""What the list of games says of a game or a save."""

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import may_enter_a_table
from ishido_retro.play.rules.board_view import POUCH_SIZE
from ishido_retro.play.rules.deals import day_of_deal, deal_title
from ishido_retro.play.text.numbers import counted
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import short_name


def moves_in(game: KeptGame) -> int:
    return POUCH_SIZE - game.result.left


def name_of(canvas: Canvas, listed: ListedGame) -> str:
    """Write a save's name in quotes, and a game's title after a dot if it can be played on."""
    game, save = listed
    if save:
        return f'"{save.name}"'
    return title_of(canvas, game) if game.over else f"• {title_of(canvas, game)}"


def title_of(canvas: Canvas, game: KeptGame) -> str:
    if game.setup.mode.scores_apart:
        return _contest(canvas, game)
    if game.tournament:
        return f"{short_name(canvas, game.name or game.players)}'s round"
    if not game.setup.has_person:
        return f"{game.players}'s game"
    day = day_of_deal(game.deal_number)
    if day and day.isoformat()[:4] == game.day_begun[:4]:
        return f"Daily {day.isoformat()[5:]}"
    return game.title


def _contest(canvas: Canvas, game: KeptGame) -> str:
    """Name both sides, the first seat first. A tick marks the winner."""
    names = [short_name(canvas, game.setup.name_of(seat)) for seat in (0, 1)]
    if game.over and not game.is_void and game.winner is not None:
        names[game.winner] = f"✓{names[game.winner]}"
    return " v ".join(names)


def state_of(listed: ListedGame, is_open: bool) -> str:
    if listed.save or is_open:
        return "save" if listed.save else "open now"
    return "ranked" if listed.game.is_ranked else "unranked"


def about(canvas: Canvas, listed: ListedGame) -> str:
    """Describe it in a few short lines."""
    game, save = listed
    setup, lines = game.setup, []
    if save and not game.stands_at(save):
        return "Its game has gone further. Start a new, unranked game from this save?"
    if setup.mode.scores_apart:
        lines.append(_verdict(canvas, game))
    elif save and game.tournament:
        lines += [title_of(canvas, game), setup.tournament]
    elif setup.tournament or len(setup.seats) > 1:
        lines.append(setup.tournament or game.players)
    has_own_scoring = setup.scoring is setup.mode.own_scoring
    lines.append(
        setup.mode.title if has_own_scoring else f"{setup.mode.title}, {setup.scoring.title}"
    )
    lines.append(f"{deal_title(game.deal_number)}, {counted(moves_in(game), 'move')}")
    rank = f"Unranked: {game.why_unranked}" if game.why_unranked else "Ranked"
    return "\n".join([*lines, " • ".join(filter(None, (game.day, rank)))])


def _verdict(canvas: Canvas, game: KeptGame) -> str:
    names = [short_name(canvas, game.setup.name_of(seat)) for seat in (0, 1)]
    if not game.over or game.is_void:
        return f"{names[0]} against {names[1]}"
    if game.winner is None:
        return f"{names[0]} drew with {names[1]}"
    return f"{names[game.winner]} beat {names[1 - game.winner]}"


def cost_of_deleting(listed: ListedGame, is_a_days_result: bool, is_waiting: bool) -> str:
    game, save = listed
    if save:
        return "Its game is kept." if game.has_a_move else ""
    if is_waiting:
        return "That ends the tournament."
    costs = []
    if game.saves:
        costs.append("Its saves go too." if len(game.saves) > 1 else "Its save goes too.")
    if is_a_days_result:
        costs.append("Your streak may lose that day.")
    if game.tournament:
        costs.append("Its place in the standings goes too.")
    elif game.over and may_enter_a_table(game):
        costs.append("Any high score that it has goes too.")
    return " ".join(costs)
