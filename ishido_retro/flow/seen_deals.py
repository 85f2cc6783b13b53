"""Knowing a pouch's order is an advantage. This tells when a game would have it, or give it."""

import hashlib

from ishido_retro.flow.keeper import Keeper
from ishido_retro.flow.notices import Notices
from ishido_retro.play.deals import Deal
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.storage.histories import Histories


def _history_name(deal: Deal) -> str:
    return f"pouch {hashlib.sha256(deal.stones).hexdigest()[:16]}"


class SeenDeals:
    def __init__(self, keeper: Keeper, histories: Histories, notices: Notices) -> None:
        self._keeper, self._histories, self._notices = keeper, histories, notices

    def at_stake(self, match: Match) -> list[KeptGame]:
        """Other games that have this pouch still to play, and may yet enter a table."""
        games = self._unfinished_with_its_pouch(match)
        return [game for game in games if game.setup.has_person and not game.marks]

    def _unfinished_with_its_pouch(self, match: Match) -> list[KeptGame]:
        pouch = match.game.deal.pouch
        return [
            game
            for game in self._keeper.listing().values()
            if game.identity != match.identity and game.record.get("pouch") == pouch
            if (game.moves or game.setup.tournament) and not game.over
        ]

    def is_practice(self, new: Match, last: Match | None) -> bool:
        """Whether a new game is "Same deal again" by another road, or was peeked into before."""
        if new.setup.tournament or new.earlier:
            return False
        deal = new.game.deal
        was_on_the_table = last and last.game.deal == deal and (last.game.moves or last.marks)
        was_just_played = was_on_the_table or self._was_last_to_end(deal)
        was_peeked_into = self._histories.marks_of(_history_name(deal))
        return bool(was_just_played or was_peeked_into or self._unfinished_with_its_pouch(new))

    def _was_last_to_end(self, deal: Deal) -> bool:
        games = self._histories.logbook.games().values()
        latest = max(games, key=lambda game: game.moment, default=None)
        return latest is not None and latest.deal in (deal.number, deal.stones)

    def note_peek(self, match: Match) -> None:
        self._histories.add_marks(_history_name(match.game.deal), Mark.PEEKED)
        self.note_progress(match)

    def exposed_by(self, match: Match) -> list[KeptGame]:
        """Only practice and a tournament's round can begin on an unfinished game's deal."""
        if tournament := match.setup.tournament:
            return [game for game in self.at_stake(match) if game.setup.tournament != tournament]
        return self.at_stake(match) if Mark.PRACTICE in match.marks else []

    def note_progress(self, match: Match) -> None:
        """No game may show an unfinished game's stones for nothing."""
        for other in self.exposed_by(match):
            if match.is_void or match.game.board.move_count > len(other.moves):
                self._keeper.mark(other.identity, Mark.PEEKED if match.is_void else Mark.ASSISTED)
                self._notices.post(
                    "You have now seen what your unfinished game on this deal has to come,"
                    " so that game is marked."
                )
