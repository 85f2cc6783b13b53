import pytest

from ishido_retro.play.records import from_record
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage.scores import Table
from tests.games import played

MONDAY, TUESDAY = "2026-12-21", "2026-12-22"


def scores_in(library, day=None):
    return [entry.result.score for entry in library.scores.entries(Table("modern"), day)]


def test_ten_of_all_time_and_ten_of_today_are_kept(library):
    matches = sorted((played(deal) for deal in range(30)), key=lambda match: -match.game.score)
    for moment, match in enumerate(matches):
        library.scores.enter(match, "Ada", MONDAY if moment < 15 else TUESDAY, moment)
    assert scores_in(library) == [match.game.score for match in matches[:10]]
    assert scores_in(library, TUESDAY) == [match.game.score for match in matches[15:25]]
    assert len(library.documents.keys("scores")) == 20


def test_each_scoring_cooperative_and_each_tournament_has_its_own_table(library):
    setups = [
        Setup(),
        Setup(scoring="doubling"),
        Setup.plain("cooperative"),
        Setup("tournament", tournament="Club"),
        Setup("tournament", tournament="club"),
    ]
    for number, setup in enumerate(setups):
        library.scores.enter(played(0, setup=setup), str(number), MONDAY, number)
    tables = (library.scores.entries(Table.of(setup)) for setup in setups)
    assert [[entry.name for entry in table] for table in tables] == [[name] for name in "01234"]


def test_an_entry_can_be_replayed_and_holds_no_question(library):
    match = played(2)
    match.question = "A secret"
    library.scores.enter(match, "石道", MONDAY, 1)
    (entry,) = library.scores.entries(Table("modern"))
    again = from_record(entry.record)
    assert (entry.name, again.result, again.question) == ("石道", match.result, None)


def test_a_game_enters_once(library):
    match = played(2)
    assert library.scores.place_of(match) == 1
    library.scores.enter(match, "Ada", MONDAY, 1)
    assert library.scores.place_of(match) is None


def test_the_computer_alone_enters_no_table(library):
    assert library.scores.place_of(played(2, setup=Setup(seats=(Seat("master"),)))) is None


@pytest.mark.parametrize("mark", ["assisted", "peeked"])
def test_help_keeps_a_game_and_its_earlier_saves_out_of_the_tables(library, mark):
    library.saves.save("Before", played(2, 5), MONDAY)
    library.saves.save("Another game", played(3, 5), MONDAY)
    match = played(2)
    setattr(match, mark, True)
    library.saves.spread_marks(match)
    assert library.scores.place_of(match) is None
    saves = library.saves.listing().items()
    marks = {save.name: getattr(library.saves.load(key), mark) for key, save in saves}
    assert marks == {"Before": True, "Another game": False}
