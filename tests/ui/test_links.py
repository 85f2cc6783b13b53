import pytest

from ishido_retro.platforms.browser import options_in
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.ui.platform import Platform
from tools.driver import WatchedPlatform


def test_a_link_carries_a_deal_and_a_look(flow):
    options = options_in("?Deal=1990&display=CGA&stoneset=Runes&utm=x", flow, Platform())
    app = open_app(options, flow, Platform())
    assert (app.top.match.game.deal.number, app.settings.stonesets) == (1990, {"cga": "runes"})
    assert flow.notices.take() == []


@pytest.mark.parametrize("bad", ["deal=-1", "deal=", "mode=%00", "stoneset=gems", "board=%ff"])
def test_a_bad_value_gets_a_message_and_the_default(flow, bad):
    assert options_in(f"?{bad}&display=cga", flow, Platform()) == LaunchOptions("cga")
    (notice,) = flow.notices.take()
    assert notice.endswith("The default is used.")


def test_a_narrow_screen_starts_on_the_game_boy(flow):
    phone = WatchedPlatform(touch=True)
    phone.narrow = True
    assert open_app(LaunchOptions(), flow, phone).look.machine.name == "gameboy"
