"""What Saved games says of a game, and of what goes with it when it is deleted."""

from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.match import Match
from ishido_retro.play.notation import NAME_LIMIT
from ishido_retro.play.setup import Setup

GIVES_UP_THE_DAY = "Its day will not count for the streak."


def suggested_name(match: Match) -> str:
    if match.setup.is_in_rounds:
        return f"{match.player}'s save"[:NAME_LIMIT]  # the kept game is listed as their round
    return match.game.deal.title


def about_game(setup: Setup, rounds_played: int, is_a_try: bool) -> list[str]:
    lines = ["The try at a daily deal"] if is_a_try else []
    seats = range(len(setup.seats))
    if setup.tournament:
        lines.append(setup.tournament)
    elif setup.has_several_rounds:
        lines.append(f"Round {rounds_played + 1} of {len(seats)}")
    elif len(seats) > 1:
        lines.append(", ".join(map(setup.name_of, seats)))
    if setup.scoring is setup.mode.own_scoring:
        return [*lines, setup.mode.title]
    return [*lines, f"{setup.mode.title}, {setup.scoring.title}"]


def about_save(match: Match, is_a_try: bool) -> list[str]:
    lines = about_game(match.setup, len(match.earlier), is_a_try)
    return [f"{match.player}'s round", *lines] if match.setup.is_in_rounds else lines


def cost_of_deleting(game: KeptGame, is_a_try: bool) -> str:
    costs = []
    if game.setup.tournament and not game.over:
        costs.append("That counts as resigning.")
    if game.setup.has_several_rounds:
        costs.append("The other rounds and the standings go too.")
    if is_a_try:
        costs.append(GIVES_UP_THE_DAY)
    return " ".join(costs)
