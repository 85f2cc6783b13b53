"""An Ishuda tournament passes from round to round, and only one of them carries it."""

from ishido_retro.flow.keeper import Keeper
from ishido_retro.flow.notices import Notices
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.match import Match, identity_after


class IshudaRounds:
    def __init__(self, keeper: Keeper, notices: Notices) -> None:
        self._keeper, self._notices = keeper, notices

    def round_after(self, match: Match) -> Match | None:
        """The round that is to be played now. Another window may have played those between."""
        later = following = match.next_round()
        while later:
            kept = self._keeper.latest_copy(later.identity)
            if kept and kept.setup.has_several_rounds:
                return kept
            later = later.next_round()
        if following and self._keeper.was_begun(following.identity):
            raise IshidoError("This tournament has ended in another window.")
        return following

    def as_it_stands(self, game: KeptGame) -> KeptGame:
        """A kept round may have been left behind since, by another window or a backup."""
        if game.setup.has_several_rounds and self._keeper.was_begun(identity_after(game.identity)):
            alone = game.setup._replace(seats=(game.setup.seats[game.round],))
            return game._replace(setup=alone, round=0)
        return game

    def settle(self, match: Match) -> None:
        """A round that is open again takes its tournament back, unless the next has begun."""
        following = match.next_round()
        if following is None:
            return
        if self._keeper.was_begun(following.identity):
            match.setup, match.earlier = match.setup._replace(seats=(match.seat,)), ()
            self._notices.post("The tournament has moved on. This round is now a game by itself.")
        elif not match.game.over:
            self._keeper.withdraw(following)
