"""The language that the game takes from a desktop, and hands on when it starts afresh."""

import plistlib
from types import SimpleNamespace

import pytest

from ishido_retro.platforms import renewal
from ishido_retro.platforms.desktop import Desktop
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.platform import Platform
from tools.driver import seeded_flow


@pytest.fixture
def language_on(monkeypatch, tmp_path):
    """Start the game on a system with these variables, and return its language."""

    def started(system, **variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        monkeypatch.setattr("ishido_retro.platforms.locales.sys", SimpleNamespace(platform=system))
        desktop = Desktop(FolderStore(tmp_path), None)
        return open_app(LaunchOptions(), seeded_flow(), desktop).language

    return started


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ja_JP"}, "ja"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "xx:ja:en"}, "ja"),
    ],
)
def test_linux_follows_the_environment(language_on, variables, language):
    assert language_on("linux", **variables) == language


def test_windows_follows_its_display_language(language_on, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x411)
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert (language_on("win32"), language_on("win32", LANG="en_GB")) == ("ja", "en")


def test_a_mac_follows_its_preferences_if_they_can_be_read(language_on, own_home):
    file = own_home / "Library/Preferences/.GlobalPreferences.plist"
    assert language_on("darwin") == "en"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "en"]}, fmt=plistlib.FMT_BINARY))
    assert language_on("darwin") == "ja"
    file.write_bytes(b"<plist><")
    assert language_on("darwin") == "en"


def test_a_renewed_window_keeps_the_language_of_its_flag_in_silence(monkeypatch, tmp_path):
    environment = {}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.execve", lambda program, command, given: environment.update(given))
    app = open_app(LaunchOptions(language="ja"), seeded_flow(), Platform())
    renewal.renew(app, tmp_path, {}, True)
    monkeypatch.setattr("os.environ", environment)
    app = open_app(LaunchOptions(), seeded_flow(), Platform())
    renewal.resume(app)
    app.step([], 0)
    assert (app.language, app.next_sound) == ("ja", None)
