"""The Oracle's waiting question, which follows its asker from game to game."""

import hashlib

from ishido_retro.flow.world import World
from ishido_retro.play.match import Match
from ishido_retro.play.oracle import Answer, consult
from ishido_retro.storage.journal import Journal, WaitingQuestion


class Questions:
    def __init__(self, journal: Journal, world: World, kiosk: bool) -> None:
        self._journal, self._world, self._kiosk = journal, world, kiosk

    def ask(self, match: Match, question: str) -> None:
        if self._kiosk:
            # The cast still depends on it, but the next visitor can never read it.
            question = hashlib.sha256((match.identity + question).encode()).hexdigest()
        asks_on_own_turn = match.seat.is_person or not match.people
        seat = match.seat_index if asks_on_own_turn else match.people[0]
        self._journal.drop_waiting(match.question)
        match.question, match.asker = question, seat
        self._journal.keep_waiting(WaitingQuestion(question, match.setup.seats[seat].name))

    def carry_into(self, match: Match) -> None:
        waiting = self._journal.waiting()
        if match.question is not None and match.asker is None:  # as version 1 stored it
            if not waiting:
                self._journal.keep_waiting(WaitingQuestion(match.question, ""))
            return
        if any(question == match.question for question, _ in waiting):
            return
        match.question = match.asker = None
        names = [seat.name for seat in match.setup.seats]
        for question, asker in sorted(waiting, key=lambda each: each.asker not in names):
            if (seat := _seat_of(asker, match)) is not None:
                match.question, match.asker = question, seat
                return

    def answer(self, match: Match) -> Answer | None:
        """The answer that the last move, a 4-way, brings."""
        self.carry_into(match)  # another window may have asked anew, or had the answer
        question = match.question
        is_a_rivals = match.mode.scores_apart and match.asker not in (None, match.turns[-1])
        if question is None or is_a_rivals:
            return None
        match.question = match.asker = None
        self._journal.drop_waiting(question)
        answer = consult(match.game, question)
        if self._kiosk:
            return answer._replace(question="")
        self._journal.add(answer, self._world.day(), self._world.now_ms())
        return answer


def _seat_of(asker: str, match: Match) -> int | None:
    """None in another player's round of a contest, and in a game with no person."""
    for seat in match.people:
        if match.setup.seats[seat].name == asker:
            return seat
    is_anothers_round = asker and match.seat.name and not match.mode.alternates
    return None if is_anothers_round else next(iter(match.people), None)
