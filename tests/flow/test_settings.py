import json

import pytest

from ishido_retro.flow.notice_words import BadSetting, words_for
from ishido_retro.flow.settings import Settings
from ishido_retro.play.matches.modes import ISHUDA, SOLITAIRE
from ishido_retro.storage.folder import FolderStore
from tests.flow.household import THREE
from tools.driver import seeded_flow


@pytest.fixture
def stored(tmp_path):
    return tmp_path / "settings.json"


def test_two_copies_keep_each_others_settings(flow, tmp_path):
    other = seeded_flow(FolderStore(tmp_path))
    assert flow.preferences.settings == other.preferences.settings
    flow.preferences.choose(roman=True, boards={"vga": "marble"})
    other.preferences.choose(volume=2, boards={"ega": "gems"})
    boards = {"vga": "marble", "ega": "gems"}
    assert flow.preferences.stored() == Settings(roman=True, volume=2, boards=boards)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_people_type_them(flow, stored, encoding):
    typed = '\r\n{\r\n "Display": " CGA ",\r\n "volume": "3",\r\n "sound": "False"\r\n}\r\n'
    stored.write_bytes(typed.encode(encoding))
    assert flow.preferences.settings == Settings(display="cga", volume=3, sound=False)
    flow.preferences.choose(display="mac")
    assert flow.preferences.stored() == Settings(display="mac", volume=3, sound=False)


def test_a_later_releases_settings_and_modes_survive_a_change(flow, stored):
    later = {"coach": {"On": True}, "kiosk_modes": ["puzzles", "Ishuda"], "boards": {"msx": "a"}}
    stored.write_text(json.dumps(later))
    assert flow.preferences.settings.kiosk_modes == (ISHUDA,)
    flow.preferences.store(kiosk_modes=(SOLITAIRE,), boards={"vga": "wood"})
    assert json.loads(stored.read_text()) == {
        "version": 1,
        "coach": {"On": True},
        "kiosk_modes": ["solitaire", "puzzles"],
        "boards": {"msx": "a", "vga": "wood"},
    }
    assert flow.notices.take() == []


def test_a_bad_value_is_named_and_costs_only_itself(flow, stored):
    stored.write_text('{"volume": 99, "roman": true}')
    assert flow.preferences.settings == Settings(roman=True)
    flow.preferences.choose(sound=False)
    (notice,) = flow.notices.take(in_detail=True)
    assert notice.startswith(words_for(BadSetting("volume")))
    assert '"volume": 99 is not a number in range (0 to 8)' in notice
    assert json.loads(stored.read_text())["volume"] == 99


def test_every_setting_has_a_name_for_players():
    nameless = words_for(BadSetting("unknown"))
    assert [key for key in Settings._fields if words_for(BadSetting(key)) == nameless] == []


def test_what_is_set_for_a_run_is_not_stored_with_a_later_choice(flow):
    flow.preferences.set_for_this_run(display="cga", stonesets={"cga": "runes"})
    flow.preferences.choose(stonesets={"ega": "gems"})
    assert flow.preferences.look.stoneset == "runes"
    assert flow.preferences.stored() == Settings(stonesets={"ega": "gems"})


def test_a_kiosk_is_not_told_who_played_last(home):
    home.start().preferences.remember_setup(THREE)
    setups = [home.start(kiosk).preferences.settings.setup for kiosk in (False, True)]
    assert setups == [THREE, Settings().setup]
