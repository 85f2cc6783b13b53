"""What a desktop does without a window: its clipboard beyond SDL, and when it is renewed."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from ishido_retro.platforms import renewal, sdl
from ishido_retro.platforms.desktop import Desktop, Handheld, Kiosk
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.input.events import Action, Copied, Pasted, Pressed
from ishido_retro.ui.platform import Platform
from tools.driver import seeded_flow

MINUTE_MS, DAY_MS = 60_000, 24 * 3600_000


@pytest.fixture
def pyperclip(monkeypatch):
    texts = [""]
    library = SimpleNamespace(copy=texts.append, paste=lambda: texts[-1])
    monkeypatch.setattr(sdl, "LIBRARY", None)
    monkeypatch.setitem(sys.modules, "pyperclip", library)
    return library


def copied_and_pasted(kind):
    platform = kind(MemoryStore(), None)
    platform.copy("石")
    platform.paste()
    return platform.events() + platform.events()


@pytest.mark.parametrize("kind", [Desktop, Kiosk])
def test_without_sdl_pyperclip_copies_and_pastes(launch, pyperclip, kind):
    launch()  # a kiosk reads Pyxel's mouse
    assert copied_and_pasted(kind) == [Copied(True), Pasted("石")]


@pytest.mark.parametrize("copy", [Mock(), Mock(side_effect=RuntimeError)], ids=["silent", "loud"])
def test_a_copy_that_failed_is_told(pyperclip, copy):
    pyperclip.copy = copy
    assert copied_and_pasted(Desktop) == [Copied(False), Pasted("")]


def test_the_game_goes_on_without_pyperclip(pyperclip, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyperclip", None)
    assert copied_and_pasted(Desktop) == [Copied(False), Pasted("")]


def test_a_handheld_pastes_nothing(pyperclip):
    assert Pasted("石") not in copied_and_pasted(Handheld)


@pytest.mark.parametrize(
    ("days", "idle_minutes", "has_a_menu_open", "is_due"),
    [
        (0.9, 600, False, False),
        (1, 10, False, True),
        (2.9, 9, False, False),
        (2.9, 600, True, False),
        (3, 0, True, True),
    ],
)
def test_when_a_window_is_renewed(days, idle_minutes, has_a_menu_open, is_due):
    app = open_app(LaunchOptions(deal=1), seeded_flow(), Platform())
    app.step([Pressed(Action.MENU)] * has_a_menu_open, 0)
    assert renewal.is_due(app, days * DAY_MS, idle_minutes * MINUTE_MS) is is_due


def test_a_window_that_cannot_save_is_renewed_only_before_it_would_hang(monkeypatch):
    app = open_app(LaunchOptions(deal=1), seeded_flow(), Platform())
    monkeypatch.setattr(type(app.flow), "cannot_save", True)
    assert [renewal.is_due(app, days * DAY_MS, DAY_MS) for days in (5.9, 6)] == [False, True]


def test_a_renewed_kiosk_keeps_its_flags_and_not_its_visitors_choices(monkeypatch, tmp_path):
    execve = Mock()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.execve", execve)
    options = LaunchOptions("cga", stoneset="runes")
    app = open_app(options, seeded_flow(kiosk=True), Platform())
    app.flow.preferences.choose(display="vga")
    renewal.renew(app, tmp_path, {}, True)
    _, command, environment = execve.call_args.args
    monkeypatch.setattr("os.environ", environment)
    app = open_app(LaunchOptions(), seeded_flow(kiosk=True), Platform())
    renewal.resume(app)
    look = app.flow.preferences.look
    assert (command[-1], look.machine.name, look.stoneset) == ("--kiosk", "cga", "runes")
