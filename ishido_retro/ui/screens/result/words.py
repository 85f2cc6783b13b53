"""What the result says, with names and scores cut to fit a machine's dialog."""

from collections.abc import Sequence
from operator import mul

from ishido_retro.flow.tables import Standing
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.play.rules.earnings import sum_of
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.phrases import player_names, unranked, verdict, void

DEAD_END = tr_noop("No more moves")
SCORE = tr_noop("Score")
Cells = tuple[str, ...]


def resigned(name: str) -> str:
    return tr("{name} resigned", name=name)


class ResultWords:
    def __init__(
        self, match: Match, canvas: Canvas, in_roman: bool, players: Sequence[str] = ()
    ) -> None:
        """Word a match's result. `players` are those of its tournament, if it lists them."""
        self._match, self._in_roman = match, in_roman
        self._players = players or player_names(match.setup)
        self._font, self._width = canvas.look.text, canvas.metrics.dialog
        self._seats = (0, 1) if match.mode.scores_apart else (0,)
        self._sums = [sum_of(match.game, seat) for seat in self._seats]

    @property
    def headline(self) -> str:
        match = self._match
        if not match.mode.scores_apart:
            return self._ending()
        return verdict([self._name(seat) for seat in self._seats], match.winner, match.is_void)

    @property
    def byline(self) -> str:
        """The line under the headline: who resigned, whose round it was, or what was left."""
        match, left = self._match, self._match.game.left
        words = wording_of(match.mode)
        if match.mode.scores_apart and match.stopped is Stop.RESIGNED:
            return resigned(self._name(match.resigner))
        if left == 0 and match.mode.scores_apart:
            return tr(words.none_left)
        notes = [words.left(left)] if left else []
        if match.mode.has_rounds and match.setup.tournament:
            notes.insert(0, self._shortened(match.player, self._width // 6))
        return " • ".join(notes)

    @property
    def ending_line(self) -> str:
        """How the game ended, in one line."""
        return " • ".join(filter(None, (self.headline, self.byline)))

    def _ending(self) -> str:
        match = self._match
        if match.game.left == 0:
            return tr(wording_of(match.mode).none_left)
        if match.stopped is Stop.OUT_OF_TIME:
            return tr("Time is up")
        return tr("Resigned") if match.stopped else tr(DEAD_END)

    def _shortened(self, name: str, width: int) -> str:
        return self._font.fit_name(name, width, self._players)

    def _name(self, seat: int) -> str:
        return self._shortened(self._match.setup.name_of(seat), self._width // 4)

    @property
    def headings(self) -> Cells:
        is_contest = self._match.mode.scores_apart
        return ("", *(self._name(seat) if is_contest else "" for seat in self._seats))

    @property
    def parts(self) -> list[Cells]:
        """The lines that add up to the score: a label, and each side's points."""
        match = self._match
        if match.is_void or not match.setup.scoring.has_points:
            return []
        labels = (tr(wording_of(match.mode).for_placing), self._for_four_ways(), tr("End bonus"))
        return [
            (label, *(self._points(its[part]) for its in self._sums))
            for part, label in enumerate(labels)
        ]

    def _for_four_ways(self) -> str:
        counts = "-".join(str(self._match.game.four_ways_of(seat)) for seat in self._seats)
        if self._match.mode.scores_apart:  # two names leave less room
            return tr("4-ways") + f" {FOUR_WAY}{counts}"
        # Translators: the blank is the sign of a 4-way, and how many were made.
        return tr("For 4-ways ({made})", made=FOUR_WAY + counts)

    def total(self, parts_counted: float) -> Cells:
        """Return the total's line, with so many of the parts counted in, such as 1.5."""
        match = self._match
        if not match.setup.scoring.has_points:
            return (tr("4-ways"), *(str(match.game.four_ways_of(seat)) for seat in self._seats))
        if match.is_void:
            return (tr(SCORE), *(void() for _ in self._seats))
        shares = [min(1.0, max(0.0, parts_counted - part)) for part in range(3)]
        totals = (round(sum(map(mul, its, shares))) for its in self._sums)
        return (tr(SCORE), *(self._points(total, self._in_roman) for total in totals))

    def with_four_ways(self, total: Cells) -> Cells:
        """Add their count to the total's label, for where the sum's own line is left out."""
        if not self.parts or len(self._seats) > 1:
            return total
        return (f"{total[0]} ({FOUR_WAY}{self._match.game.four_ways})", *total[1:])

    def _points(self, score: int, in_roman: bool = False) -> str:
        return score_text(score, self._font, self._width // (2 + len(self._seats)), in_roman)

    def remarks(self, game: KeptGame, standing: Standing, winner: KeptGame | None) -> list[str]:
        """Say who won its tournament, if that has just been settled, and where the game stands."""
        lines = [verdict([self._shortened(winner.name, self._width // 4)], 0)] if winner else []
        if not self._match.mode.scores_apart:
            lines.append(_why_no_high_score(game) or placing(game, standing))
        return [line for line in lines if line]


def _why_no_high_score(game: KeptGame) -> str:
    if not game.setup.has_person:
        return tr("The computer sets no high scores")
    if game.why_unranked and game.tournament:
        return tr("Unranked ({reason}), so listed last", reason=game.why_unranked.title)
    if game.why_unranked:
        return unranked(game.why_unranked)
    return tr("Removed from the high scores") if game.hidden else ""


def placing(game: KeptGame, standing: Standing) -> str:
    """Say where a game stands in its tournament, or else in the high scores."""
    all_time, today, in_tournament = standing
    if game.tournament:  # Ishuda's result lists its places
        is_told = in_tournament and game.setup.mode.has_events
        return tr("No. {place} in the tournament", place=in_tournament) if is_told else ""
    places = [tr("No. {place} of all time", place=all_time)] if all_time else []
    if today:
        places.append(tr("No. {place} today", place=today))
    return " • ".join(places)
