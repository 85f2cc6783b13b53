"""The Oracle's waiting question, which follows its asker from game to game."""

import hashlib

from ishido_retro.flow.world import World
from ishido_retro.play.match import Match
from ishido_retro.play.oracle import Answer, consult
from ishido_retro.storage.journal import Journal, WaitingQuestion


class Questions:
    def __init__(self, journal: Journal, world: World, kiosk: bool) -> None:
        self._journal, self._world, self._kiosk = journal, world, kiosk

    def waiting_for_asker(self, match: Match) -> str | None:
        """The question of whoever would ask now. Players with no name share one."""
        seat = _asking_seat(match)
        for its_seat, waiting in self._heard_in(match):
            if its_seat == seat or waiting.asker == _asker_in(match, seat):
                return waiting.question
        return None

    def ask(self, match: Match, question: str) -> None:
        """It replaces only a question that was asked under the same name."""
        if self._kiosk:
            # The cast still depends on it, but the next visitor can never read it.
            question = hashlib.sha256((match.identity + question).encode()).hexdigest()
        seat = _asking_seat(match)
        match.question, match.asker = question, seat
        self._journal.keep_waiting(WaitingQuestion(question, _asker_in(match, seat)))

    def forget_all(self) -> None:
        for waiting in self._journal.waiting():
            self._journal.drop_waiting(waiting)

    def _heard_in(self, match: Match) -> list[tuple[int, WaitingQuestion]]:
        """The questions that this game can answer, each with its seat. Its players' come first."""
        names = [_asker_in(match, seat) for seat in range(len(match.setup.seats))]
        in_order = sorted(
            self._journal.waiting(),
            key=lambda each: (each.asker not in names, each.question != match.question),
        )
        return [(seat, each) for each in in_order if (seat := _seat_of(each, match)) is not None]

    def carry_into(self, match: Match) -> None:
        if match.question is not None and match.asker is None:  # as version 1 stored it
            if not self._journal.waiting():
                self._journal.keep_waiting(WaitingQuestion(match.question, ""))
        elif heard := self._heard_in(match):
            match.asker, (match.question, _) = heard[0]
        else:
            match.question = match.asker = None

    def answer(self, match: Match) -> Answer | None:
        """The answer that the last move, a 4-way, brings."""
        self.carry_into(match)  # another window may have asked anew, or had the answer
        answered = self._answered_by_last_move(match)
        if answered is None:
            return None
        match.question = match.asker = None
        self._journal.drop_waiting(answered)
        self.carry_into(match)
        answer = consult(match.game, answered.question)
        if self._kiosk:
            return answer._replace(question="")
        self._journal.add(answer, self._world.day(), self._world.now_ms())
        return answer

    def _answered_by_last_move(self, match: Match) -> WaitingQuestion | None:
        if match.question is not None and match.asker is None:
            return WaitingQuestion(match.question, "")
        for seat, waiting in self._heard_in(match):
            if not match.mode.scores_apart or seat == match.turns[-1]:
                return waiting
        return None


def _asker_in(match: Match, seat: int) -> str:
    """As in a tournament, a name is the same in any letter case."""
    return match.setup.seats[seat].name.casefold()


def _asking_seat(match: Match) -> int:
    asks_on_own_turn = match.seat.is_person or not match.people
    return match.seat_index if asks_on_own_turn else match.people[0]


def _seat_of(waiting: WaitingQuestion, match: Match) -> int | None:
    """None if everyone here has another name than its asker, or no person is here."""
    names = {seat: _asker_in(match, seat) for seat in match.people}
    namesakes = [seat for seat, name in names.items() if name == waiting.asker]
    was_asked_here = waiting.question == match.question and match.asker is not None
    if was_asked_here and (match.asker in namesakes or not namesakes):
        return match.asker
    could_be_theirs = [seat for seat, name in names.items() if not (name and waiting.asker)]
    return next(iter(namesakes or could_be_theirs), None)
