"""The modes of play. Other code asks a mode what it is like, and never which it is."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.rules.scorings import ISHUDA_SCORING, Scoring


class ClockRule(NamedTuple):
    english_title: str
    shortest: int  # seconds
    longest: int
    step: int
    per_turn: bool  # running out passes the stone on, and does not end the game

    @property
    def title(self) -> str:
        return tr(self.english_title)


class Mode(NamedTuple):
    name: str
    english_title: str
    fewest_seats: int = 1
    most_seats: int = 1
    computer_seats: int = 0  # the most that the computer may take
    names_its_players: bool = True
    alternates: bool = False  # two seats place the stones by turns
    scores_apart: bool = False  # they are rivals, and the game has a winner
    has_events: bool = False  # a game is one round of a tournament that anyone may join
    has_rounds: bool = False  # each seat plays the whole deal, one after another
    shows_legal_squares: bool = True  # or else being shown them is a hint
    clock: ClockRule | None = None
    own_scoring: Scoring | None = None
    own_machine: str | None = None  # where it opens, unless another is asked for

    @property
    def title(self) -> str:
        return tr(self.english_title)

    @property
    def shares_a_score(self) -> bool:
        return self.alternates and not self.scores_apart


SOLITAIRE = Mode("solitaire", tr_noop("Solitaire"), computer_seats=1, names_its_players=False)
COOPERATIVE = Mode(
    "cooperative",
    tr_noop("Cooperative"),
    fewest_seats=2,
    most_seats=2,
    computer_seats=1,
    alternates=True,
)
TOURNAMENT = Mode(
    "tournament",
    tr_noop("Tournament"),
    has_events=True,
    clock=ClockRule(tr_noop("Game clock"), shortest=60, longest=3600, step=60, per_turn=False),
)
CHALLENGE = Mode(
    "challenge",
    tr_noop("Challenge"),
    fewest_seats=2,
    most_seats=2,
    computer_seats=2,
    alternates=True,
    scores_apart=True,
    clock=ClockRule(tr_noop("Turn clock"), shortest=5, longest=120, step=5, per_turn=True),
)
ISHUDA = Mode(
    "ishuda",
    tr_noop("Ishuda"),
    most_seats=9,
    has_rounds=True,
    shows_legal_squares=False,
    own_scoring=ISHUDA_SCORING,
    own_machine="c128",
)

MODE_BY_NAME = {each.name: each for each in (SOLITAIRE, COOPERATIVE, TOURNAMENT, CHALLENGE, ISHUDA)}
