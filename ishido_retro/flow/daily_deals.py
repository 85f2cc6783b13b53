"""The deal of the day: whose first try it is, and the run of days that were played."""

from datetime import date, timedelta
from itertools import count

from ishido_retro.flow.world import World
from ishido_retro.play.deals import daily_deal, day_of_deal
from ishido_retro.play.finished_game import FinishedGame
from ishido_retro.play.match import Match
from ishido_retro.storage.histories import Histories


class DailyDeals:
    def __init__(self, histories: Histories, world: World) -> None:
        self._histories, self._world = histories, world
        self._dealt_in_time = ""  # a game's identity: midnight may come before its first move

    def first_try(self, day: date) -> str | None:
        """The identity of the game that counts for a day, finished or not."""
        return self._histories.first_try(daily_deal(day))

    def is_unfinished_try(self, identity: str, deal: int | None) -> bool:
        """Whether a day has still to be ticked, and only this game can tick it."""
        day = day_of_deal(deal)
        return day is not None and self.first_try(day) == identity and day not in self.played()

    def is_a_later_try(self, match: Match) -> bool:
        """The others who share a tournament's deal, or Ishuda's tiles, have a first try too."""
        day = day_of_deal(match.game.deal.number)
        if day is None or match.setup.tournament or match.earlier:
            return False
        return self.first_try(day) not in (None, match.identity)

    def note_dealt(self, match: Match) -> None:
        if self._is_in_time(match):
            self._dealt_in_time = match.identity

    def would_be_first_try(self, match: Match) -> bool:
        """A game that is only watched is nobody's try."""
        day = day_of_deal(match.game.deal.number)
        is_in_time = self._is_in_time(match) or match.identity == self._dealt_in_time
        return day is not None and match.has_person and is_in_time and self.first_try(day) is None

    def is_too_late(self, match: Match) -> bool:
        """Whether it is yesterday's deal, yet to be begun."""
        is_yesterdays = day_of_deal(match.game.deal.number) == self.yesterday
        return is_yesterdays and not (match.game.moves or self.would_be_first_try(match))

    @property
    def yesterday(self) -> date:
        return self._world.today() - timedelta(days=1)

    def note_first_move(self, match: Match) -> None:
        if (deal := match.game.deal.number) and self.would_be_first_try(match):
            self._histories.note_first_try(deal, match.identity)

    def _is_in_time(self, match: Match) -> bool:
        """Tomorrow's deal is too: a friend's link may come from where it is tomorrow."""
        day = day_of_deal(match.game.deal.number)
        return day is not None and (day - self._world.today()).days in (0, 1)

    def day_counted_for(self, match: Match) -> date | None:
        """The day that a game counts for, if it does. Only its first ending can."""
        day = day_of_deal(match.game.deal.number)
        logged = self._histories.logbook.games().get(match.identity) if day else None
        if logged and list(logged.progress.moves) != match.game.moves:
            return None
        return day if day and self.first_try(day) == match.identity else None

    def played(self) -> dict[date, FinishedGame]:
        """Each day's first try, if it was finished. Of two devices' the earlier stands."""
        tries = [game for game in self._histories.logbook.games().values() if game.is_daily]
        tries.sort(key=lambda game: game.moment, reverse=True)
        return {day: game for game in tries if (day := day_of_deal(game.deal_number))}


def streak(played: dict[date, FinishedGame], last_day: date) -> int:
    """The days in a row up to this one. It is not broken while this one is still to play."""
    last = last_day.toordinal() - (last_day not in played)
    days = set(map(date.toordinal, played))
    return next(back for back in count() if last - back not in days)
