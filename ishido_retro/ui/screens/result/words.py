"""What the result says, with names and scores cut to fit a machine's dialog."""

from operator import mul

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.tables import Standing
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.play.rules.earnings import sum_of
from ishido_retro.play.text.numbers import counted
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.screens.board.wording import wording_of

Cells = tuple[str, ...]


def progress_remark(flow: Flow, game: KeptGame) -> str:
    """Name a rank that this game has just won, or else the streak that it keeps up."""
    if flow.kiosk:
        return ""
    if rank := flow.games.rank_won_by(game):
        return f"A new rank: {rank.title}!"
    days = flow.daily_deals.streak() if flow.daily_deals.day_won_by(game) else 0
    return f"Streak: {counted(days, 'day')}" if days else ""


class ResultWords:
    def __init__(self, match: Match, canvas: Canvas, in_roman: bool) -> None:
        self._match, self._in_roman = match, in_roman
        self._font, self._width = canvas.look.text, canvas.metrics.dialog
        self._seats = (0, 1) if match.mode.scores_apart else (0,)
        self._sums = [sum_of(match.game, seat) for seat in self._seats]

    @property
    def headline(self) -> str:
        return self._verdict() if self._match.mode.scores_apart else self._ending()

    @property
    def byline(self) -> str:
        """The rest of how it ended."""
        match, left = self._match, self._match.game.left
        words = wording_of(match.mode)
        if match.mode.scores_apart and match.stopped is Stop.RESIGNED:
            return f"{self._name(match.resigner)} resigned"
        if left == 0 and match.mode.scores_apart:
            return words.none_left
        remaining = {0: "", 1: words.one_left}.get(left, words.many_left.format(left))
        if match.mode.has_rounds and match.setup.tournament:
            name = self._font.fit(match.player, self._width // 6)
            return f"{name}, {remaining}" if remaining else name
        return remaining

    def _ending(self) -> str:
        match = self._match
        if match.game.left == 0:
            return wording_of(match.mode).none_left
        if match.stopped is Stop.OUT_OF_TIME:
            return "Time is up"
        return "Resigned" if match.stopped else "A dead end"

    def _verdict(self) -> str:
        winner = self._match.winner
        if self._match.is_void:
            return "Void"
        return "A draw" if winner is None else f"{self._name(winner)} wins"

    def _name(self, seat: int) -> str:
        return self._font.fit(self._match.setup.name_of(seat), self._width // 4)

    @property
    def headings(self) -> Cells:
        is_contest = self._match.mode.scores_apart
        return ("", *(self._name(seat) if is_contest else "" for seat in self._seats))

    @property
    def parts(self) -> list[Cells]:
        """What the score is the sum of."""
        match = self._match
        if match.is_void or not match.setup.scoring.has_points:
            return []
        labels = (wording_of(match.mode).for_placing, self._for_four_ways(), "End bonus")
        return [
            (label, *(self._points(its[part]) for its in self._sums))
            for part, label in enumerate(labels)
        ]

    def _for_four_ways(self) -> str:
        game = self._match.game
        if self._match.mode.scores_apart:
            return f"For 4-ways ({game.four_ways_of(0)}, {game.four_ways_of(1)})"
        return f"For {counted(game.four_ways, 'four-way')}"

    def total(self, parts_counted: float) -> Cells:
        """While it is being added up, a part may be only partly counted."""
        match = self._match
        if not match.setup.scoring.has_points:
            return ("Four-ways", *(str(match.game.four_ways_of(seat)) for seat in self._seats))
        if match.is_void:
            return ("Score", *("void" for _ in self._seats))
        shares = [min(1.0, max(0.0, parts_counted - part)) for part in range(3)]
        totals = (round(sum(map(mul, its, shares))) for its in self._sums)
        return ("Score", *(self._points(total, self._in_roman) for total in totals))

    def _points(self, score: int, in_roman: bool = False) -> str:
        return score_text(score, self._font, self._width // (2 + len(self._seats)), in_roman)

    def remarks(self, game: KeptGame, standing: Standing, winner: KeptGame | None) -> list[str]:
        """Say who won its tournament, if that has just been settled, and where the game stands."""
        lines = [f"{self._font.fit(winner.name, self._width // 4)} wins"] if winner else []
        if not self._match.mode.scores_apart:
            lines.append(_why_in_no_table(game) or _placing(game, standing))
        return [line for line in lines if line]


def _why_in_no_table(game: KeptGame) -> str:
    if not game.setup.has_person:
        return "The computer's games enter no table."
    if game.why_unranked and game.tournament:
        return f"Unranked: {game.why_unranked}. It is listed last."
    if game.why_unranked:
        return f"Unranked: {game.why_unranked}"
    return "It was taken out of its table." if game.hidden else ""


def _placing(game: KeptGame, standing: Standing) -> str:
    all_time, today, in_tournament = standing
    if game.tournament:  # Ishuda's result lists its places
        is_told = in_tournament and game.setup.mode.has_events
        return f"No. {in_tournament} in the tournament" if is_told else ""
    if all_time and today:
        return f"No. {all_time} of all time, No. {today} today"
    if all_time:
        return f"No. {all_time} of all time"
    return f"No. {today} today" if today else ""
