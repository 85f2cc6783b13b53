"""The same calls serve an old Pyxel and a new one."""

import inspect
import re
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from ishido_retro.platforms import pyxel_versions
from tools.art.kit import mml
from tools.art.kit.voices import Part, Voice
from tools.art.kit.waves import SAW, TRIANGLE, pulse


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


def test_the_quick_look_at_the_stack_sees_the_same_calls_and_then_gives_way():
    thorough = inspect.stack
    with pyxel_versions.quick_look_at_the_stack():
        quick = inspect.stack()
    assert inspect.stack is thorough
    assert [call.frame for call in quick] == [call.frame for call in thorough()]
    assert (quick[0].filename, quick[0].code_context) == (__file__, None)


def test_only_a_pyxel_with_free_wavetables_plays_a_machines_own_voices(monkeypatch):
    assert pyxel_versions.synthesiser()
    monkeypatch.setattr(pyxel_versions, "pyxel", SimpleNamespace(Tone=Mock(["waveform", "noise"])))
    assert pyxel_versions.synthesiser() is None


@pytest.mark.parametrize(("version", "changes"), [("2.4.6", 0), ("2.9.5", 2), ("2.10.0", 2)])
def test_a_note_keeps_its_first_wave_where_a_change_would_click(monkeypatch, version, changes):
    voice = Voice((SAW, TRIANGLE, pulse(0.5)), "pulse", wave_ms=50)
    _, [text] = mml.written([Part(voice, "a4", 60)])
    monkeypatch.setattr(pyxel_versions, "pyxel", Mock(VERSION=version))
    [given] = pyxel_versions.synthesiser().sound_from(text).mml.call_args.args
    assert re.findall(r"@(\d)", given) == ["0", "1", "2"][: 1 + changes]
