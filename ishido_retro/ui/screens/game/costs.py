"""What the player is told before help that makes a game unranked."""

from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.marks import Help
from ishido_retro.ui.screens.board.wording import wording_of


def cost_of(wanted: Help, game: KeptGame) -> tuple[str, str]:
    """Give the help's name, and what is said of it."""
    name, why = {
        Help.PEEK: (tr("Peek"), tr("If you see the order of the pouch, you get no score.")),
        Help.UNDO: (tr("Undo"), tr(wording_of(game.setup.mode).undo_has_shown)),
        Help.LEGAL_SQUARES: (tr("Hint"), tr("In Ishuda, being shown the moves is a hint.")),
        Help.SITES: (tr("Show sites"), tr("This marks where 4-ways are being built.")),
    }.get(wanted, (tr("Hint"), ""))
    if game.tournament:
        cost = tr("Your round will be unranked, and listed last.")
    else:
        cost = tr("This game will be unranked: it cannot enter the high scores.")
    return name, f"{why}\n{cost}".strip()
