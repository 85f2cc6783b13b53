"""The same calls serve an old Pyxel and a new one."""

from types import SimpleNamespace
from unittest.mock import Mock, call

from ishido_retro.platforms import pyxel_versions


def use_everything(monkeypatch, pyxel):
    monkeypatch.setattr(pyxel_versions, "pyxel", pyxel)
    pyxel_versions.resize(16, 16)
    pyxel_versions.resize(32, 16)
    pyxel_versions.set_palette([1, 2])
    pyxel_versions.set_whole_scaling(True)
    pyxel_versions.hide_performance_monitor()
    pyxel_versions.release_button(7)


def test_a_new_pyxel_is_asked_for_everything(monkeypatch):
    pyxel = Mock(width=16, height=16, colors=[9, 9, 9])
    use_everything(monkeypatch, pyxel)
    assert pyxel.colors == [1, 2]
    assert pyxel.mock_calls == [
        call.resize(32, 16),
        call.integer_scale(True),
        call.perf_monitor(False),
        call.set_btn(7, False),
    ]


def test_an_old_pyxel_is_asked_only_for_what_it_has(monkeypatch):
    pyxel = SimpleNamespace(width=16, height=16, colors=Mock(["from_list"]))
    use_everything(monkeypatch, pyxel)
    assert pyxel.colors.mock_calls == [call.from_list([1, 2])]
    assert not pyxel_versions.can_resize()
