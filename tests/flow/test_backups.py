import json
import re

import pytest

from ishido_retro.flow.backup_words import copies_line, restored_lines
from ishido_retro.flow.game_list import ListedGame
from ishido_retro.flow.settings import Settings
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from ishido_retro.storage.trouble import Cause
from tests.flow.household import SHORT_DEAL, Household, begin, begin_round, play, saved

GAMEBOY = MACHINES["gameboy"]


def lived_in(home):
    """Something of every kind."""
    flow = begin(home.start(), SHORT_DEAL)
    flow.tables.sign(flow.game.kept, "Ada")
    begin_round(flow, "Bo", 4, deal=0).game.save_as("Round")
    flow.oracle.ask(begin(flow, 1, 6).match, "Why?")
    flow.game.pay_for(Help.HINT)
    flow.oracle.add_answer(Answer("How?", (7,) * 6))
    sets = flow.stonesets(GAMEBOY)
    sets.save("Mine", sets.art("pocket"))
    sets.keep_draft("", sets.art("ishido"))
    return flow


def send(giver, taker):
    return taker.start().backups.restore(giver.start().backups.make().data)


def go_on(home, moves=66, pick=0):
    flow = home.start()
    flow.open(flow.games.to_continue())
    return play(flow, moves, pick)


def outside_the_library(home):
    return {key: json.loads(text) for key, text in home.disk.texts.items() if "library" not in key}


@pytest.fixture
def away():
    return Household(1)


def test_all_comes_back_and_a_second_restore_adds_nothing(home, away):
    lived_in(home)
    report = send(home, away)
    *counts, where = restored_lines(report)
    assert report.added == dict.fromkeys(
        ("journal", "questions", "stonesets", "drafts", "settings"), 1
    )
    assert [re.findall(r"\d+", line) for line in counts] == [["3"], *[["1"]] * 4, []]
    assert "Mine" in where and GAMEBOY.title in where
    assert (away.games(), outside_the_library(away)) == (home.games(), outside_the_library(home))
    assert away.start().tournaments.listing() == home.start().tournaments.listing() != []
    stored = dict(away.disk.texts)
    again = send(home, away)
    assert (again.games, again.added.total(), len(restored_lines(again))) == ([], 0, 1)
    assert away.disk.texts == stored


def test_ten_hand_overs_leave_two_saves_and_two_stonesets_called_mine(home, away):
    for device, deal, copied in ((home, 1, "pocket"), (away, 2, "ishido")):
        flow = begin(device.start(), deal, 3)
        flow.game.save_as("Mine")
        flow.stonesets(GAMEBOY).save("Mine", flow.stonesets(GAMEBOY).art(copied))
    for _ in range(5):
        send(home, away)
        send(away, home)
    for flow in (home.start(), away.start()):
        assert sorted((game.deal, save.name) for game, save in flow.games.saves()) == [
            (1, "Mine"),
            (2, "Mine"),
        ]
        assert flow.stonesets(GAMEBOY).own_names() == ["Mine", "Mine (2)"]


def test_a_stray_move_on_a_stale_device_leaves_the_real_game_ranked_on_both(home, away):
    begin(home.start(), 2, 10)
    send(home, away)
    go_on(home, 45)
    stale = away.start(year=2027)
    stale.open(stale.games.to_continue())
    play(stale, 1, pick=-1)
    report = send(away, home)
    (copy,) = report.games
    assert copies_line([copy]) in restored_lines(report) and copy.title in copies_line([copy])
    send(home, away)
    for device in (home, away):
        reasons = {len(game.events): game.why_unranked for game in device.games()}
        assert reasons == {55: None, 11: Unranked.COPY}
        assert go_on(device).game.kept.is_ranked and len(device.table()) == 1


def test_a_finished_copy_is_greater_than_a_longer_one_and_stays_so(home, away):
    begin(home.start(), 2, 10)
    send(home, away)
    go_on(home, 1).game.resign()
    go_on(away, 20, pick=-1)
    send(away, home)
    entries = home.table()
    assert go_on(home).game.kept.why_unranked is Unranked.COPY
    assert home.table() == entries != []


def test_deleting_the_greater_copy_does_not_rank_the_lesser(home, away):
    begin(home.start(), 2, 10)
    send(home, away)
    go_on(away, 1, pick=-1)
    real = go_on(home, 5).game.kept
    send(away, home)
    home.start().delete(ListedGame(real))
    assert [game.why_unranked for game in home.games()] == [Unranked.COPY]


def test_a_finished_game_that_had_an_undo_comes_back_finished(home, away):
    flow = begin(home.start(), SHORT_DEAL, 4)
    flow.undo()
    send(home, away)
    play(flow)
    send(away, home)
    send(home, away)
    assert [game.over for game in (*home.games(), *away.games())] == [True, True]


def test_a_hint_on_a_stale_device_costs_the_real_game_nothing(home, away):
    begin(home.start(), 2, 10)
    send(home, away)
    go_on(away, 0).game.pay_for(Help.HINT)
    go_on(home, 5)
    send(away, home)
    assert [game.is_ranked for game in home.games()] == [True]


def test_it_undoes_no_later_rename_removal_move_or_help(home):
    flow = lived_in(home)
    data = flow.backups.make().data
    flow.tables.rename(home.table()[0], "Ada L")
    flow.tables.remove(saved(flow, "Round").game)
    play(flow, 2).game.pay_for(Help.PEEK)
    before = home.games()
    assert (flow.backups.restore(data).games, home.games()) == ([], before)


def test_a_restore_brings_a_deleted_game_back_and_deletes_none(home, away):
    game = begin(home.start(), 1, 3).game.kept
    send(home, away)
    home.start().delete(ListedGame(game))
    send(home, away)
    send(away, home)
    assert home.kept() == away.kept() == [(1, 3)]


def test_each_devices_first_game_on_a_deal_stays_ranked_and_the_earlier_has_the_day(home, away):
    first = begin(home.start(), DAILY).game.kept
    later = away.start(year=2027)
    later.world.today = home.start().world.today
    play(begin(later, DAILY, 0), pick=-1)
    send(home, away)
    assert len(away.table()) == 2
    assert list(away.start().daily_deals.results().values()) == [first]


def test_two_tournaments_may_have_one_name(home, away):
    begin_round(home.start(), "Dad")
    begin_round(away.start(), "Kid", deal=143)
    for _ in range(2):
        send(away, home)
        send(home, away)
    tournaments = home.start().tournaments
    rounds = [
        (it.name, *(game.name for game in tournaments.standings(it)))
        for it in tournaments.listing()
    ]
    assert sorted(rounds) == [("Club", "Dad"), ("Club", "Kid")]


def test_a_kiosks_entries_are_backed_up_and_a_visit_is_not(home, away):
    kiosk = begin(home.start(kiosk=True), SHORT_DEAL)
    kiosk.forget_visitor()
    begin(kiosk, 1, 3)
    send(home, away)
    assert (len(away.table()), away.start(kiosk=True).games.listing(), away.games()) == (1, [], [])


@pytest.mark.parametrize(("second", "is_named"), [("ega", True), ("cga", False)])
def test_a_restore_says_where_several_stonesets_are(home, away, second, is_named):
    flow = home.start()
    for display, name in (("ega", "One"), (second, "Two")):
        sets = flow.stonesets(MACHINES[display])
        sets.save(name, sets.art("ishido"))
    count, where = restored_lines(send(home, away))
    assert ("2" in count, MACHINES["ega"].title in where) == (True, is_named)


@pytest.mark.parametrize(
    ("text", "cause", "detail"),
    [
        ('{"cast": [7]}', Cause.DAMAGED, "six lines"),
        ("{", Cause.DAMAGED, "broken JSON"),
        ('{"version": 99}', Cause.NEWER, "newer"),
    ],
)
def test_export_names_what_it_leaves_out_and_import_takes_the_rest(home, away, text, cause, detail):
    flow = lived_in(home)
    home.disk.texts["journal/bad"] = text
    before, packed = dict(home.disk.texts), flow.backups.make()
    (item,) = packed.left_out
    assert (item.key, item.cause, detail in item.detail) == ("journal/bad", cause, True)
    assert away.start().backups.restore(packed.data).left_out == []
    assert (home.disk.texts, len(away.games())) == (before, 3)


def test_import_names_a_bad_item_and_takes_the_rest(home, away):
    backup = json.loads(lived_in(home).backups.make().data)
    backup["documents"] |= {"journal/../../x": {}, "library/x": {"games": [[]]}}
    report = away.start().backups.restore(json.dumps(backup).encode())
    assert [(item.key, item.cause) for item in report.left_out] == [
        ("journal/../../x", Cause.DAMAGED),
        ("library/x", Cause.DAMAGED),
    ]
    assert away.games() == home.games()


@pytest.mark.parametrize(
    ("contents", "kind"),
    [({"deal": 1}, WrongFile.RECORD), ({"version": 99, "documents": {}}, WrongFile.NEWER_BACKUP)],
)
def test_what_is_no_backup_changes_nothing(home, contents, kind):
    with pytest.raises(WrongFileError) as raised:
        home.start().backups.restore(json.dumps(contents).encode())
    assert (raised.value.kind, home.disk.texts) == (kind, {})


def test_a_backup_over_the_limit_is_told_from_any_other_large_file(home, monkeypatch):
    flow = lived_in(home)
    data = flow.backups.make().data
    monkeypatch.setattr("ishido_retro.storage.backup.BACKUP_LIMIT", 100)
    for large, kind in ((data, WrongFile.HUGE_BACKUP), (b"x" * 101, WrongFile.NOT_A_BACKUP)):
        with pytest.raises(WrongFileError) as raised:
            flow.backups.restore(large)
        assert raised.value.kind is kind


def test_half_a_surrogate_pair_in_a_backup_can_be_stored(flow):
    page = {"cast": [7] * 6, "question": "Why\ud800?"}
    flow.backups.restore(json.dumps({"documents": {"journal/1": page}}).encode())
    assert flow.oracle.answers()["journal/1"].answer.question == "Why?"


def test_linked_folders_and_a_sync_tools_copies_are_backed_up(
    flow, tmp_path, tmp_path_factory, away
):
    elsewhere = tmp_path_factory.mktemp("linked")
    (tmp_path / "library").symlink_to(elsewhere)
    (elsewhere / "circle").symlink_to(tmp_path)
    begin(flow, 0, 3)
    (page,) = elsewhere.glob("*.json")
    page.with_stem(f"{page.stem} (1)").write_bytes(page.read_bytes())
    (tmp_path / "settings (1).json").write_text("{}")
    packed = flow.backups.make()
    away.start().backups.restore(packed.data)
    assert ([item.key for item in packed.left_out], away.kept()) == (["settings (1)"], [(0, 3)])


def test_only_what_reached_the_disk_is_counted(home, away):
    data = lived_in(home).backups.make().data
    flow, away.disk.full = away.start(), True
    report = flow.backups.restore(data)
    assert (restored_lines(report), report.unsaved.cause) == ([], Cause.DISK_FULL)
    assert (flow.games.listing(), flow.cannot_save) == ([], False)
    away.disk.full = False
    assert len(flow.backups.restore(data).games) == 3


def test_this_devices_settings_stay_until_the_player_says(home, away):
    data, flow = lived_in(home).backups.make().data, away.start()
    flow.preferences.choose(volume=1)
    report = flow.backups.restore(data)
    assert flow.preferences.stored() == Settings(volume=1)
    flow.backups.take_settings(report.settings)
    assert (flow.preferences.settings.name, flow.preferences.settings.volume) == ("Ada", 6)


def test_two_drafts_under_one_key_are_both_kept(home):
    flow = home.start()
    sets = flow.stonesets(GAMEBOY)
    here, there = (home.disk.texts.pop(sets.keep_draft(name, sets.art("pocket"))) for name in "AB")
    home.disk.texts["drafts/gameboy"] = here
    backup = json.dumps({"documents": {"drafts/gameboy": json.loads(there)}}).encode()
    assert [flow.backups.restore(backup).added["drafts"] for _ in range(2)] == [1, 0]
    for name in "AB":
        assert sets.draft().name == name
        sets.drop_draft(sets.draft().key)
