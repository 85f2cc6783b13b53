"""Copy and paste between the game and another program. The game itself can find no xclip."""

from datetime import date

import pytest

from ishido_retro.flow.flow import Flow
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import daily_deal
from ishido_retro.storage.folder import FolderStore
from tests.flow.household import play
from tests.system.desk import (
    DEAL,
    ISHIDO,
    copy_todays_result,
    data_folder,
    paste,
    paste_a_deal,
    saves,
    stored,
)
from tools.xvfb import VirtualScreen, eventually


@pytest.fixture
def screen():
    with VirtualScreen() as screen:
        yield screen


def start(screen, *flags):
    screen.start(["env", "PATH=/nonexistent", *ISHIDO, *flags])
    screen.drawn_area()


def test_a_deals_number_and_a_japanese_name_are_pasted_with_no_v(screen):
    start(screen, "--deal", str(DEAL))
    paste_a_deal(screen, 314159)
    assert stored()["deal"] == 314159
    screen.press("s", "z", "ctrl+v")  # nothing is on the clipboard now
    paste(screen, "oë の石道")
    screen.press("Return")
    assert eventually(saves, "a save") == ["zoë の石道"]


def test_a_result_is_copied_in_japanese(screen):
    flow = Flow(FolderStore(data_folder()))
    flow.start(Setup(), daily_deal(date.today()))
    play(flow, 100)
    start(screen, "--language", "ja")
    copied = copy_todays_result(screen)
    assert f"{date.today().year}年" in copied and "《" not in copied
