"""The Oracle's journal, and its waiting questions, which follow their askers from game to game."""

from ishido_retro.flow.world import World
from ishido_retro.play.matches.match import Match
from ishido_retro.play.oracle.casting import Answer, consult
from ishido_retro.storage.documents import digest
from ishido_retro.storage.journal import Journal, JournalPage, WaitingQuestion


class Questions:
    def __init__(self, journal: Journal, world: World, kiosk: bool) -> None:
        self._journal, self._world, self._kiosk = journal, world, kiosk

    def answers(self) -> dict[str, JournalPage]:
        """List the journal by key, the latest first."""
        return self._journal.pages()

    def add_answer(self, answer: Answer) -> None:
        self._journal.add(answer, self._world.day(), self._world.now_ms())

    def delete_answer(self, key: str) -> None:
        self._journal.delete(key)

    def waiting_for_asker(self, match: Match) -> str | None:
        """Find the question of whoever would ask now. Players with no name share one."""
        seat = _asking_seat(match)
        for its_seat, waiting in self._heard_in(match):
            if its_seat == seat or waiting.asker == _asker_in(match, seat):
                return waiting.question
        return None

    def ask(self, match: Match, question: str) -> None:
        """Store a question. It replaces only one that was asked under the same name."""
        if self._kiosk:
            # The cast still depends on it, but the next visitor can never read it.
            question = digest(match.identity + question)
        seat = _asking_seat(match)
        new = WaitingQuestion(question, _asker_in(match, seat), match.identity, seat)
        self._journal.keep_waiting(new)
        for waiting in self._journal.waiting():
            if waiting.asker == new.asker and waiting.question != question:
                self._journal.drop_waiting(waiting)
        self.carry_into(match)

    def take_from(self, record: Match) -> None:
        """Let a record's question wait, unless one is waiting already."""
        if record.question is not None and not (record.game.over or self._journal.waiting()):
            seat = min(record.asker or 0, 1) if record.mode.alternates else record.seat_index
            waiting = WaitingQuestion(record.question, _asker_in(record, seat))
            self._journal.keep_waiting(waiting)

    def forget_all(self) -> None:
        for waiting in self._journal.waiting():
            self._journal.drop_waiting(waiting)

    def _heard_in(self, match: Match) -> list[tuple[int, WaitingQuestion]]:
        """List the questions that this game can answer, with their seats, its players' first."""
        names = [_asker_in(match, seat) for seat in range(len(match.setup.seats))]
        in_order = sorted(
            self._journal.waiting(),
            key=lambda each: (each.asker not in names, each.game != match.identity),
        )
        return [(seat, each) for each in in_order if (seat := _seat_of(each, match)) is not None]

    def carry_into(self, match: Match) -> None:
        """Tell a match of the question that it would answer."""
        heard = ((seat, waiting.question) for seat, waiting in self._heard_in(match))
        match.asker, match.question = next(heard, (None, None))

    def answer(self, match: Match) -> Answer | None:
        """Give the answer that the last move, a 4-way, brings."""
        for seat, waiting in self._heard_in(match):
            if not match.mode.scores_apart or seat == match.turns[-1]:
                answer = consult(match.game, waiting.question)
                if not self._kiosk:
                    self.add_answer(answer)
                self._journal.drop_waiting(waiting)
                self.carry_into(match)
                return answer._replace(question="") if self._kiosk else answer
        self.carry_into(match)  # another window may have had the answer
        return None


def _asker_in(match: Match, seat: int) -> str:
    """Return the seat's name with its letter case folded, as a tournament compares names."""
    return match.setup.seats[seat].name.casefold()


def _asking_seat(match: Match) -> int:
    asks_on_own_turn = match.seat.is_person or not match.people
    return match.seat_index if asks_on_own_turn else match.people[0]


def _seat_of(waiting: WaitingQuestion, match: Match) -> int | None:
    """Find the seat that a question belongs to, or None if nobody here could have asked it."""
    if waiting.game == match.identity:
        return waiting.seat
    names = {seat: _asker_in(match, seat) for seat in match.people}
    namesakes = [seat for seat, name in names.items() if name == waiting.asker]
    could_be_theirs = [seat for seat, name in names.items() if not (name and waiting.asker)]
    return next(iter(namesakes or could_be_theirs), None)
