import pytest

from tests.flow.household import Household


@pytest.fixture
def home():
    return Household()
