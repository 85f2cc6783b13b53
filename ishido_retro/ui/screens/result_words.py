"""What the result screen says, with names and scores cut to fit a machine's dialog."""

from ishido_retro.flow.tables import Standing
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match, Stop
from ishido_retro.play.notation import counted
from ishido_retro.play.ranking import round_order
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.screens.wording import wording_of


class ResultWords:
    def __init__(self, match: Match, canvas: Canvas, in_roman: bool) -> None:
        self._match, self._in_roman = match, in_roman
        self._font, self._width = canvas.look.text, canvas.metrics.dialog

    def lines(self, standing: Standing, unsaved: bool) -> list[str]:
        match, four_ways = self._match, counted(self._match.game.four_ways, "four-way")
        if match.mode.scores_apart:
            return [f"# {self._verdict()}", self._tally(0), self._tally(1), self._how_it_ended()]
        lines = [f"# {self._headline()}", f"{four_ways}, {self._left()}"]
        if match.mode.has_rounds and len(match.setup.seats) > 1:
            lines += self._round_standings()
        elif placing := self._why_unranked() or self._placing(standing):
            lines.append(placing)
        if unsaved:
            lines.append("Not saved yet")
        return lines

    def _left(self) -> str:
        words, left = wording_of(self._match.mode), self._match.game.left
        return {0: words.none_left, 1: words.one_left}.get(left, words.many_left.format(left))

    def _how_it_ended(self) -> str:
        if self._match.stopped is Stop.RESIGNED:
            return f"{self._name(self._match.resigner, self._width * 3 // 8)} resigned"
        return self._left().capitalize()

    def _points(self, score: int, room: int) -> str:
        if self._match.is_void:
            return "void"
        return score_text(score, self._font, room, self._in_roman)

    def _name(self, seat: int, room: int) -> str:
        return self._font.fit(self._match.setup.name_of(seat), room)

    def _headline(self) -> str:
        scoring = self._match.setup.scoring
        if not scoring.has_points:
            return scoring.title
        return f"Score {self._points(self._match.game.score, self._width * 3 // 8)}"

    def _verdict(self) -> str:
        winner = self._match.winner
        if self._match.is_void:
            return "Void"
        return "A draw" if winner is None else f"{self._name(winner, self._width // 4)} wins"

    def _tally(self, seat: int) -> str:
        game, name = self._match.game, self._name(seat, self._width * 3 // 8)
        four_ways = counted(game.four_ways_of(seat), "four-way")
        if not self._match.setup.scoring.has_points:
            return f"{name}: {four_ways}"
        return f"{name}: {self._points(game.score_of(seat), self._width // 4)}, {four_ways}"

    def _round_standings(self) -> list[str]:
        rounds, room, places = self._match.rounds, self._width // 6, []
        for seat in round_order(self._match.setup.scoring, rounds):
            result, marks, _ = rounds[seat]
            score = "void" if Mark.PEEKED in marks else score_text(result.score, self._font, room)
            star = "*" if Mark.ASSISTED in marks else ""
            places.append(f"{self._name(seat, room)}\N{NO-BREAK SPACE}{score}{star}")
        if any(Mark.ASSISTED in played.marks for played in rounds):
            places[-1] += " (*assisted)"
        practice = ["Practice"] if Mark.PRACTICE in self._match.marks else []
        return [", ".join(places), *practice]

    def _why_unranked(self) -> str:
        match = self._match
        if match.is_void:
            return "A peek made the score void."
        if Mark.PRACTICE in match.marks:
            return "Practice: it enters no table."
        if Mark.REMOVED in match.marks:
            return "Its entry was removed."
        if Mark.ASSISTED in match.marks and match.setup.tournament:
            return "Assisted: it is listed last."
        if Mark.ASSISTED in match.marks:
            return "Assisted: it enters no table."
        return "" if match.has_person else "The computer's games enter no table."

    def _placing(self, standing: Standing) -> str:
        all_time, today = standing
        if self._match.setup.tournament:
            return f"No. {all_time} in the tournament" if all_time else ""
        if all_time and today:
            return f"No. {all_time} of all time, No. {today} today"
        if all_time:
            return f"No. {all_time} of all time"
        return f"No. {today} today" if today else ""
