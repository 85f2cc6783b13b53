import pytest

from ishido_retro.play.levels import ADEPT
from ishido_retro.play.modes import CHALLENGE, COOPERATIVE
from ishido_retro.play.setup import Seat, Setup
from tests.flow.household import CLUB, SHORT_DEAL, begin, play, saved
from tests.games import TWO_FOUR_WAYS, scripted

RIVALS = Setup(CHALLENGE, seats=(Seat(name="Ada"), Seat(name="Bo")))


def answers(flow, setup, ask_on):
    """Whether each of the last two moves, 4-ways by seats 0 and 1, brought an answer."""
    flow.open(scripted(TWO_FOUR_WAYS, setup, short_by=4 - ask_on))
    flow.ask_oracle("Why?")
    squares = TWO_FOUR_WAYS.split()[1::2][flow.match.game.board.move_count :]
    return [flow.place(square).answer is not None for square in squares][-2:]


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
    flow.ask_oracle("Why?")
    flow.save_as("Asked")
    later = home.start()
    later.open(scripted(TWO_FOUR_WAYS, short_by=2))
    assert later.place("g4").answer.question == "Why?"
    later.open(saved(later, "Asked"))
    assert later.match.question is begin(later, 1, 0).match.question is None


def test_it_outlasts_a_finished_game_and_a_restart(home):
    flow = begin(home.start(), SHORT_DEAL, 2)
    flow.ask_oracle("Why?")
    play(flow).result_seen()
    assert begin(home.start(), 1, 0).match.question == "Why?"


def test_the_next_player_and_the_next_visitor_do_not_inherit_it(home):
    flow = home.start()
    flow.start_round(CLUB, "Ada", SHORT_DEAL)
    flow.ask_oracle("Why?")
    flow.start_round(CLUB, "Bo")
    kiosk = begin(home.start(kiosk=True), 1, 0)
    assert flow.match.question is kiosk.match.question is None
    kiosk.ask_oracle("How?")
    assert begin(kiosk, 2, 0).match.question
    kiosk.forget_visitor()
    assert begin(kiosk, 3, 0).match.question is None


def test_a_second_window_does_not_answer_again(home):
    first, second = home.start(), home.start()
    first.open(scripted(TWO_FOUR_WAYS, Setup(), short_by=1))
    first.ask_oracle("Why?")
    packed = first.backups.make()
    another = scripted(TWO_FOUR_WAYS, Setup(), short_by=1)
    another.identity = "another"
    second.open(another)
    last = TWO_FOUR_WAYS.split()[-1]
    assert [bool(flow.place(last).answer) for flow in (first, second)] == [True, False]
    first.backups.restore(packed.data)
    assert first.journal.waiting() == []


def test_each_player_of_a_tournament_has_a_question_of_their_own(home):
    flow = home.start()
    for player in ("Ada", "Bo"):
        flow.start_round(CLUB, player, 0)
        flow.ask_oracle(f"{player}?")
    flow.open(flow.find.round_under_way("Club", "ada"))
    assert flow.match.question == "Ada?"


def test_a_question_stays_with_its_unnamed_asker_through_a_restart(home):
    begin(home.start(), 1, 1, Setup(CHALLENGE, seats=(Seat(), Seat()))).ask_oracle("Why?")
    flow = home.start()
    flow.open(flow.find.game_to_continue())
    assert flow.match.asker == 1


@pytest.mark.parametrize("questions", [("Rain?", "Snow?"), ("", "")])
def test_named_rivals_each_keep_a_question_and_leave_a_third_persons_alone(home, questions):
    flow, squares = home.start(), TWO_FOUR_WAYS.split()[1::2]
    flow.start_round(CLUB, "Mum", 0)
    flow.ask_oracle("Mum's?")
    flow.open(scripted(TWO_FOUR_WAYS, RIVALS, short_by=4))
    for question, square in zip(questions, squares[-4:-2], strict=True):
        assert flow.waiting_question() is None
        flow.ask_oracle(question)
        flow.place(square)
    assert flow.waiting_question() == questions[0]
    assert tuple(flow.place(square).answer.question for square in squares[-2:]) == questions
    assert flow.journal.waiting() == [("Mum's?", "mum")]


def test_a_player_with_no_name_is_shown_a_named_question_and_cannot_delete_it(home):
    flow = home.start()
    flow.start_round(CLUB, "Mum", 0)
    flow.ask_oracle("Mum's?")
    assert begin(flow, 1, 0).waiting_question() == "Mum's?"
    for question in ("Mine?", "Mine again?"):
        flow.ask_oracle(question)
    assert flow.waiting_question() == "Mine again?"
    assert sorted(flow.journal.waiting()) == [("Mine again?", ""), ("Mum's?", "mum")]


def test_a_visitors_question_outlasts_a_power_cut_and_not_the_visit(home):
    kiosk = home.start(kiosk=True)
    kiosk.open(scripted(TWO_FOUR_WAYS, short_by=2))
    kiosk.ask_oracle("A secret?")
    assert "A secret" not in repr(home.disk.texts)
    assert begin(home.start(), 1, 1).waiting_question() is None
    backup = home.start().backups.make()
    assert backup.left_out == [] and b"question" not in backup.data
    kiosk = home.start(kiosk=True)
    kiosk.open(kiosk.find.game_to_continue())
    assert kiosk.place("g4").answer
    kiosk.ask_oracle("Another?")
    kiosk.forget_visitor()
    assert [key for key in home.disk.texts if "kiosk" in key] == []


def test_a_named_player_cannot_delete_a_question_with_no_name(home):
    flow = begin(home.start(), 1, 1)
    flow.ask_oracle("Mine?")
    flow.start_round(CLUB, "Gran", 0)
    flow.ask_oracle("Gran's?")
    assert flow.waiting_question() == "Gran's?"
    assert begin(flow, 2, 0).waiting_question() == "Mine?"


def test_an_askers_name_may_be_in_any_letter_case(home):
    flow = home.start()
    flow.start_round(CLUB, "Ann", 0)
    flow.ask_oracle("Why?")
    flow.start_round(CLUB._replace(tournament="Another"), "ANN", 1)
    assert flow.waiting_question() == "Why?"
