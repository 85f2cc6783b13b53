import pytest

from ishido_retro.play.matches.levels import ADEPT
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.scorings import DOUBLING
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.journal import Journal
from tests.flow.household import CLUB, SHORT_DEAL, begin, begin_round, play, saved
from tests.games import TWO_FOUR_WAYS, scripted

RIVALS = Setup(CHALLENGE, seats=(Seat(name="Ada"), Seat(name="Bo")))


def ask(flow, question):
    flow.oracle.ask(flow.match, question)


def waiting(flow):
    return flow.oracle.waiting_for_asker(flow.match)


def all_waiting(home):
    return sorted(each[:2] for each in Journal(Documents(home.disk, print)).waiting())


def answers(flow, setup, ask_on):
    """Whether each of the last two moves, 4-ways by seats 0 and 1, brought an answer."""
    flow.open_record(scripted(TWO_FOUR_WAYS, setup, short_by=4 - ask_on))
    ask(flow, "Why?")
    squares = TWO_FOUR_WAYS.split()[1::2][flow.match.game.board.move_count :]
    return [flow.game.place(square).answer is not None for square in squares][-2:]


@pytest.mark.parametrize(
    ("setup", "ask_on", "answered"),
    [
        (RIVALS, 0, [True, False]),
        (RIVALS, 1, [False, True]),
        (Setup(CHALLENGE, seats=(Seat(ADEPT), Seat())), 0, [False, True]),
        (RIVALS._replace(mode=COOPERATIVE), 1, [True, False]),
    ],
)
def test_only_the_askers_side_answers(home, setup, ask_on, answered):
    assert answers(home.start(), setup, ask_on) == answered


def test_a_question_carries_over_until_it_is_answered_once(home):
    flow = begin(home.start(), SHORT_DEAL, 2)
    ask(flow, "Why?")
    flow.game.save_as("Asked")
    later = home.start()
    later.open_record(scripted(TWO_FOUR_WAYS, short_by=2))
    assert later.game.place("g4").answer.question == "Why?"
    later.open(*saved(later, "Asked"))
    assert later.match.question is begin(later, 1, 0).match.question is None


def test_it_outlasts_a_finished_game_and_a_restart(home):
    flow = begin(home.start(), SHORT_DEAL, 2)
    ask(flow, "Why?")
    play(flow)
    assert begin(home.start(), 1, 0).match.question == "Why?"


def test_the_next_player_and_the_next_visitor_do_not_inherit_it(home):
    flow = home.start()
    begin_round(flow, "Ada", 0)
    ask(flow, "Why?")
    begin_round(flow, "Bo", 0)
    kiosk = begin(home.start(kiosk=True), 1, 0)
    assert flow.match.question is kiosk.match.question is None
    ask(kiosk, "How?")
    assert begin(kiosk, 2, 0).match.question
    kiosk.forget_visitor()
    assert begin(kiosk, 3, 0).match.question is None


def test_a_second_window_does_not_answer_again(home):
    first, second = home.start(), home.start()
    first.open_record(scripted(TWO_FOUR_WAYS, Setup(), short_by=1))
    ask(first, "Why?")
    packed = first.backups.make()
    second.open_record(scripted(TWO_FOUR_WAYS, Setup(scoring=DOUBLING), short_by=1))
    last = TWO_FOUR_WAYS.split()[-1]
    assert [bool(flow.game.place(last).answer) for flow in (first, second)] == [True, False]
    first.backups.restore(packed.data)
    assert all_waiting(home) == []


def test_each_player_of_a_tournament_has_a_question_of_their_own(home):
    flow = home.start()
    for player in ("Ada", "Bo"):
        begin_round(flow, player, 1)
        ask(flow, f"{player}?")
    flow.open(home.games()[0])
    assert flow.match.question == "Ada?"


def test_a_question_stays_with_its_unnamed_asker_through_a_restart(home):
    ask(begin(home.start(), 1, 1, Setup(CHALLENGE, seats=(Seat(), Seat()))), "Why?")
    flow = home.start()
    flow.open(flow.games.to_continue())
    assert flow.match.asker == 1


@pytest.mark.parametrize("questions", [("Rain?", "Snow?"), ("", "")])
def test_named_rivals_each_keep_a_question_and_leave_a_third_persons_alone(home, questions):
    flow, squares = home.start(), TWO_FOUR_WAYS.split()[1::2]
    begin_round(flow, "Mum", 0)
    ask(flow, "Mum's?")
    flow.open_record(scripted(TWO_FOUR_WAYS, RIVALS, short_by=4))
    for question, square in zip(questions, squares[-4:-2], strict=True):
        assert waiting(flow) is None
        ask(flow, question)
        flow.game.place(square)
    assert waiting(flow) == questions[0]
    assert tuple(flow.game.place(square).answer.question for square in squares[-2:]) == questions
    assert all_waiting(home) == [("Mum's?", "mum")]


def test_a_player_with_no_name_is_shown_a_named_question_and_cannot_delete_it(home):
    flow = home.start()
    begin_round(flow, "Mum", 0)
    ask(flow, "Mum's?")
    assert waiting(begin(flow, 1, 0)) == "Mum's?"
    for question in ("Mine?", "Mine again?"):
        ask(flow, question)
    assert waiting(flow) == "Mine again?"
    assert all_waiting(home) == [("Mine again?", ""), ("Mum's?", "mum")]


def test_a_visitors_question_outlasts_a_power_cut_and_not_the_visit(home):
    kiosk = home.start(kiosk=True)
    kiosk.open_record(scripted(TWO_FOUR_WAYS, short_by=2))
    ask(kiosk, "A secret?")
    assert "A secret" not in repr(home.disk.texts)
    assert waiting(begin(home.start(), 1, 1)) is None
    backup = home.start().backups.make()
    assert backup.left_out == [] and b"question" not in backup.data
    kiosk = home.start(kiosk=True)
    kiosk.open(kiosk.games.to_continue())
    assert kiosk.game.place("g4").answer
    ask(kiosk, "Another?")
    kiosk.forget_visitor()
    assert [key for key in home.disk.texts if not key.startswith("library/")] == []


def test_a_named_player_cannot_delete_a_question_with_no_name(home):
    flow = begin(home.start(), 1, 1)
    ask(flow, "Mine?")
    begin_round(flow, "Gran", 0)
    ask(flow, "Gran's?")
    assert waiting(flow) == "Gran's?"
    assert waiting(begin(flow, 2, 0)) == "Mine?"


def test_an_askers_name_may_be_in_any_letter_case(home):
    flow = home.start()
    begin_round(flow, "Ann", 0)
    ask(flow, "Why?")
    begin_round(flow, "ANN", 0, CLUB._replace(tournament="Another"), 1)
    assert waiting(flow) == "Why?"


def test_a_records_question_waits_for_a_four_way(home):
    flow, match = home.start(), scripted(TWO_FOUR_WAYS, short_by=2)
    match.question = "From a file?"
    flow.open_record(match)
    assert flow.game.place("g4").answer.question == "From a file?"
