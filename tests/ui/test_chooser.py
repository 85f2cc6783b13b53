"""The chooser, with as many machines as it must hold."""

from unittest.mock import Mock

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.render.spacing import has_pull_downs, room
from ishido_retro.ui.screens.options import machine_shelf
from ishido_retro.ui.widgets import dialog
from tests.ui.watching import lines_on, staged


def test_the_shelf_shows_the_chosen_machine_and_says_if_it_hides_others(display, monkeypatch):
    bars = []
    monkeypatch.setattr(machine_shelf, "_draw_scroll_bar", lambda *details: bars.append(details))
    app = staged(display, "chooser")
    app.frame()
    on_show = {spot.id for spot in app.canvas.hotspots} & set(MACHINES)
    assert display in on_show and len(on_show) >= 4
    assert bool(bars) == (on_show != set(MACHINES))


def test_its_window_keeps_off_the_heading_and_cuts_no_name(display, monkeypatch):
    drawing = Mock(wraps=dialog.draw_window)
    monkeypatch.setattr(dialog, "draw_window", drawing)
    app = staged(display, "chooser")
    canvas, lines = app.canvas, lines_on(app)
    _, area, *_ = drawing.call_args.args
    assert area.y >= canvas.layout.menus.bottom * has_pull_downs(canvas)
    assert area.bottom <= room(canvas).bottom
    assert any(app.top.rows()[0].value in line for line in lines)
