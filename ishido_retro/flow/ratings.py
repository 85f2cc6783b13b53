"""Par and accuracy: worked out a step at a time, and then kept beside the games."""

from collections.abc import Iterator
from itertools import chain

from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.review import Review, own_seat
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, Level
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.storage.cache import Cache

_LEVELS = tuple(LEVEL_BY_NAME.values())
_FIGURES = len(Result._fields)


def _par_name(match: Match) -> str:
    return f"par {match.game.deal.digest} {match.setup.scoring.name}"


def _accuracy_name(game: KeptGame) -> str:
    return f"accuracy {game.identity} {game.path}"


class Ratings:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def _kept_par(self, match: Match) -> dict[Level, Result]:
        figures = self._cache.get(_par_name(match)) or []
        if len(figures) != len(_LEVELS) * _FIGURES:
            return {}
        results = (Result(*figures[at : at + _FIGURES]) for at in range(0, len(figures), _FIGURES))
        return dict(zip(_LEVELS, results, strict=True))

    def has_par(self, match: Match) -> bool:
        return len(self.par(match)) == len(_LEVELS)

    def par(self, match: Match) -> dict[Level, Result]:
        """Give what each level that has finished made of a game's deal."""
        return self._kept_par(match) or par_of(match.game.deal).results(match.setup.scoring)

    def accuracy(self, game: KeptGame) -> int | None:
        """Give the player's accuracy in a finished game, if it is known and they had a choice."""
        return next(iter(self._cache.get(_accuracy_name(game)) or ()), None)

    def working_out_accuracy(self, game: KeptGame) -> Iterator[None]:
        yield
        if self._cache.get(_accuracy_name(game)) is not None:
            return
        try:
            review = Review(game.replayed())
        except IshidoError:  # a damaged game has no accuracy
            return
        yield from review.steps
        self.keep_accuracy(game, review.accuracy(own_seat(review.match)))

    def keep_accuracy(self, game: KeptGame, accuracy: int | None) -> None:
        self._cache.put(_accuracy_name(game), [] if accuracy is None else [accuracy])

    def working_out(self, game: KeptGame, match: Match) -> Iterator[None]:
        """Work out what a game in play needs: its par, and once it is over, its accuracy."""
        if not self._kept_par(match):
            par = par_of(match.game.deal)
            while not par.done:  # `yield from` would close its steps, which others share
                yield next(par.steps, None)
            if game.has_a_move:
                self._cache.put(_par_name(match), list(chain(*self.par(match).values())))
        if game.over and game.has_a_move and game.setup.has_person:
            yield from self.working_out_accuracy(game)
