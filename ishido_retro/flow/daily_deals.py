"""The daily deal: the days that are done, the streak, and the game that a day leads to."""

from datetime import date, timedelta
from itertools import count

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.world import World
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.rules.deals import daily_deal, day_of_deal

_DAY = timedelta(days=1)


def _day_counted_for(game: KeptGame, day_begun: str) -> date | None:
    """Return the day that a game is the daily deal of, if a person began it within a day of it.

    A link may come from another time zone.
    """
    day = day_of_deal(game.deal_number)
    if day is None or game.origin is Origin.GUEST or not game.setup.has_person:
        return None
    try:
        return day if abs(day - date.fromisoformat(day_begun)) <= _DAY else None
    except ValueError:
        return None


class DailyDeals:
    def __init__(self, libraries: Libraries, world: World) -> None:
        self._libraries, self._world = libraries, world
        self._results: dict[date, KeptGame] = {}
        self._results_edition = 0

    def _games_for(self, day: date) -> list[KeptGame]:
        deal = daily_deal(day)
        games = (game for game in self._libraries.own.contents.games if game.deal == deal)
        return [
            game for game in games if game.has_a_move and _day_counted_for(game, game.day_begun)
        ]

    def result_of(self, day: date) -> KeptGame | None:
        """Find the first game to finish that counts for a day."""
        return next((game for game in self._games_for(day) if game.over), None)

    def results(self) -> dict[date, KeptGame]:
        """Find the result of every day that is done."""
        library = self._libraries.own
        if self._results_edition != library.edition:
            self._results_edition = library.edition
            self._results = {
                day: game
                for game in reversed(library.contents.games)
                if game.over and (day := _day_counted_for(game, game.day_begun)) and game.has_a_move
            }
        return self._results

    def day_won_by(self, game: KeptGame) -> date | None:
        """Give the day of which this game is the result."""
        day = day_of_deal(game.deal_number)
        result = self.result_of(day) if day else None
        return day if result and result.is_same_copy(game) else None

    def would_win_its_day(self, game: KeptGame) -> bool:
        """Tell whether finishing a game would give its day a first result."""
        day = _day_counted_for(game, game.day_begun if game.has_a_move else self._world.day())
        return day is not None and self.result_of(day) is None

    def unfinished(self, day: date) -> KeptGame | None:
        """Find the game that a day leads back to: the ranked one, or else the latest."""
        games = [game for game in self._games_for(day) if not game.over and not game.tournament]
        games = [game for game in games if game.is_first_copy]
        return max(games, key=lambda game: (game.is_ranked, game.moment), default=None)

    @property
    def yesterday(self) -> date:
        return self._world.today() - _DAY

    @property
    def is_yesterday_open(self) -> bool:
        """Whether yesterday's deal is worth offering: it is under way, or would save a streak."""
        if self.result_of(self.yesterday):
            return False
        return bool(self.unfinished(self.yesterday) or self.result_of(self.yesterday - _DAY))

    def streak(self) -> int:
        """Count the days done in a row. It waits for today's game, and for an unfinished one."""
        done, today = self.results(), self._world.today()
        last = next((day for day in (today + _DAY, today) if day in done), self.yesterday)
        if last not in done and self.unfinished(last):
            last -= _DAY
        days, end = set(map(date.toordinal, done)), last.toordinal()
        return next(back for back in count() if end - back not in days)
