"""What the player is told of losing a game's rank: before paid help, and at an unranked start."""

from ishido_retro.play.keeping.kept_game import KeptGame, Unranked
from ishido_retro.play.matches.marks import Help
from ishido_retro.ui.screens.board.wording import wording_of

WHY_UNRANKED_FROM_THE_START: dict[Unranked | None, str] = {
    Unranked.REPEAT: "Unranked: this deal was played before",
    Unranked.GUEST: "Unranked: this game came from a file",
    Unranked.COPY: "Unranked: another copy went further",
}


def cost_of(wanted: Help, game: KeptGame) -> tuple[str, str]:
    """Give the help's name, and what is said of it."""
    if game.tournament:
        cost = "Your round will be unranked, and listed last."
    else:
        cost = "This game will be unranked: it cannot enter the high scores."
    if wanted is Help.PEEK:
        return "Peek", f"Seeing the order of the pouch makes the score void. {cost}"
    if wanted is Help.UNDO:
        return "Undo", f"{wording_of(game.setup.mode).undo_has_shown} {cost}"
    if wanted is Help.LEGAL_SQUARES:
        return "Hint", f"Being shown the moves is a hint in Ishuda. {cost}"
    if wanted is Help.SITES:
        return "Show sites", f"Being shown the 4-way sites is a hint. {cost}"
    return "Hint", cost
