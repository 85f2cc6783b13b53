"""The title's menu at its longest."""

from unittest.mock import Mock

import pytest

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines import art
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.ui.scenes.staging import open_as_own
from ishido_retro.ui.widgets import dialog
from tests.games import played
from tests.ui.test_fingers import PHONES, Phone, picture_on
from tests.ui.watching import staged
from tools.driver import WatchedPlatform, seeded_flow


@pytest.mark.parametrize("place", ["desktop", "kiosk", "phone"])
def test_it_shows_every_row_and_covers_no_part_of_the_logo(display, language, place, monkeypatch):
    platform = WatchedPlatform(can_quit=place == "desktop")
    if place == "phone":
        platform = Phone(picture_on(PHONES[0], display))
    flow = seeded_flow(kiosk=place == "kiosk")
    app = open_app(LaunchOptions(display, language=language), flow, platform)
    open_as_own(app, played(1, 2))
    flow.daily_deals.result_of = Mock()  # a tick makes its row wider
    app.to_title()
    app.step([], 0)
    monkeypatch.setattr(dialog, "draw_window", drawing := Mock(wraps=dialog.draw_window))
    app.frame()
    ids = {row.id for row in app.top.rows()}
    assert {"continue", "machines"} <= ids <= {spot.id for spot in app.canvas.hotspots}
    menu, (left, top) = drawing.call_args.args[1], app.canvas.layout.logo
    for y, row in enumerate(art.bank(f"{display}/title").pictures["logo"].rows(), top):
        inked = [x for x, pixel in enumerate(row, left) if pixel != CLEAR]
        assert not any(menu.meets(Rect(x, y, 1, 1)) for x in inked), (menu, y)


def test_what_gives_way_to_the_logo_is_under_more():
    app = staged("lynx", "title", platform=Phone(picture_on(PHONES[0], "lynx")))
    rows = {row.id: row for row in app.top.rows()}
    rows["more"].run()
    assert {"modes", "how-to-play"} <= {row.id for row in app.top.rows()} - rows.keys()
