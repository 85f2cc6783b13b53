"""The survey is kept up to date piecemeal, and must agree with one made from nothing."""

import pytest

from ishido_retro.engine.board import copy
from ishido_retro.engine.computer import appraisal, learned, position, surveying, tables, weights
from ishido_retro.engine.computer.survey import Survey
from ishido_retro.engine.squares import SQUARES
from ishido_retro.engine.stones import EMPTY
from ishido_retro.play.text.notation import square_index
from tests.games import wandered

POSITIONS = [(deal, moves) for deal in range(4) for moves in (0, 7, 16, 28, 40)]


def surveyed(board, to_come, to_draw=0):
    survey = Survey()
    copy(board, survey.board)
    survey.to_come[:] = bytes(to_come)
    survey.style[:] = weights.MASTER_RIVAL[0]  # it weighs every part
    for stage in range(surveying.STAGES):
        surveying.survey_stage(survey, stage, to_draw)
    return survey


@pytest.mark.parametrize(("deal", "moves"), POSITIONS)
def test_a_move_tried_is_worth_what_the_position_after_it_is(deal, moves):
    game = wandered(deal, moves)
    stone, to_come = game.state.stone(), game.to_come().values()
    survey = surveyed(game.state.board, to_come)
    before = position.worth_of_position(survey)
    for square in map(square_index, game.legal_squares()):
        appraisal.try_move(survey, square, stone)
        worth = position.worth_of_position(survey)
        assert worth == position.worth_of_position(surveyed(survey.board, to_come))
        appraisal.take_back(survey, square)
    assert position.worth_of_position(survey) == before


@pytest.mark.sweep
@pytest.mark.parametrize(("deal", "moves"), POSITIONS)
def test_drawing_a_stone_mends_the_supplies_and_every_site_with_two_neighbours(deal, moves):
    game = wandered(deal, moves)
    survey = surveyed(game.state.board, game.to_come().values(), to_draw=1)
    fussy = [site for site in range(SQUARES) if survey.board.neighbours[site] > 1]
    for stone in (stone for stone, copies in enumerate(survey.to_come) if copies):
        surveying.draw_stone(survey, stone)
        fresh = surveyed(survey.board, survey.to_come)
        assert (survey.takers, survey.state) == (fresh.takers, fresh.state)
        assert [survey.chance[site] for site in fussy] == [fresh.chance[site] for site in fussy]
        assert all(wanted == EMPTY or survey.to_come[wanted] for wanted in survey.wanted)
        kept = position.worth_of_squares(survey, False)
        survey.stale[:] = bytes([1]) * len(survey.stale)
        assert kept == position.worth_of_squares(survey, False)
        surveying.return_stone(survey, stone)


def test_the_learned_bytes_fill_the_tables_exactly():
    assert len(learned.LEARNED) == len(tables.PHASE_STARTS) * tables.PHASE_SIZE
