"""Compiles the engine's own functions with Numba, so that what is tuned is what ships.

Importing this rewires the engine: only the tuner may do it. The one thing changed is where the
tables are read from, as the tuner's are in flux and it must know which entries were read.
"""

from array import array
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np

from ishido_retro.engine import board, fixed
from ishido_retro.engine.computer import (
    appraisal,
    empty_squares,
    position,
    sites,
    survey,
    surveying,
    tables,
)
from ishido_retro.engine.fixed import ONE_FOUR_WAY, WORTH_BITS

F = TypeVar("F")
ENTRIES = len(tables.PHASE_STARTS) * tables.PHASE_SIZE
_MOST_READINGS = 250_000  # in a game: 66 turns, 8 moves tried at each, and under 450 a position
_MODULES = (fixed, board, survey, tables, sites, empty_squares, position, appraisal, surveying)


def jit(function: F) -> F:
    return cast(F, numba.njit(_nrt=False, nogil=True, error_model="numpy")(function))


def _entry_times(survey: Any, index: int, share: int) -> Any:
    index += survey.phase[0]
    count = survey.reading_count[0]
    if count:  # it counts from 1 while the tuner is listening
        survey.read_indexes[count], survey.read_shares[count] = index, share
        survey.reading_count[0] = count + 1
    return survey.tables[index] * share >> WORTH_BITS


def _entry(survey: Any, index: int) -> Any:
    return tables.entry_times(survey, index, ONE_FOUR_WAY)


def _as_array(value: Any) -> Any:
    if isinstance(value, tuple):
        return np.array([list(row) for row in value], np.int16)
    return np.array(list(value), np.int16)


def _compile_engine() -> None:
    compiled: dict[Any, Any] = {tables.entry: jit(_entry), tables.entry_times: jit(_entry_times)}
    for module in _MODULES:
        for name, value in list(vars(module).items()):
            is_a_grid = isinstance(value, tuple) and len({len(row) for row in value}) == 1
            if isinstance(value, FunctionType):
                setattr(module, name, compiled.setdefault(value, jit(value)))
            elif isinstance(value, bytes | array) or is_a_grid:
                setattr(module, name, _as_array(value))


def _as_record_type(holder: object) -> list[Any]:
    return [
        (name, np.int32, len(value))
        if isinstance(value, bytearray | array)
        else (name, _as_record_type(value))
        for name, value in vars(holder).items()
    ]


_SURVEY_TYPE = np.dtype(
    [
        *_as_record_type(survey.Survey()),
        ("tables", np.int32, ENTRIES),
        ("reading_count", np.int32, 1),
        ("read_indexes", np.int32, _MOST_READINGS),
        ("read_shares", np.int32, _MOST_READINGS),
    ]
)


def new_survey(worths: Any) -> Any:
    """A record, which compiled code passes by one pointer. `worths` are the tables, in Q10."""
    record = np.zeros(1, _SURVEY_TYPE)[0]
    record["board"]["cells"] = board.Board().cells
    record["tables"] = worths
    return record


_compile_engine()
