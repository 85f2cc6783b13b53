import json
import subprocess

import pytest

from tests.games import ROOT
from tests.system import workout


def locked(function):
    script = ROOT / "tests" / "system" / "locked.mjs"
    return json.loads(subprocess.check_output(["node", script, ROOT, function]))


def test_the_engine_runs_with_the_heap_locked_and_agrees_with_cpython():
    workout.work()
    assert workout.log[0] > 3000
    assert locked("work") == list(workout.log)


@pytest.mark.parametrize("control", ["a_list", "a_float", "a_wide_integer"])
def test_one_allocation_fails(control):
    assert locked(f"work_with_{control}") == "MemoryError"
