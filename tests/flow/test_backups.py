import json

import pytest

from ishido_retro.flow.backup_words import left_out_lines, restored_lines
from ishido_retro.flow.restoring import Outcome
from ishido_retro.flow.settings import Settings
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.deals import DAILY
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.oracle import Answer
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import to_record
from ishido_retro.play.scorings import MODERN
from ishido_retro.play.setup import Setup
from tests.flow.household import CLUB, SHORT_DEAL, Household, begin, play, saved
from tests.games import played

GAMEBOY = MACHINES["gameboy"]


def lived_in(home):
    """Something of every kind."""
    flow = begin(home.start(), SHORT_DEAL)
    flow.sign("Ada")
    flow.result_seen()
    flow.start_round(CLUB, "Bo", 0)
    play(flow, 4).save_as("Round")
    begin(flow, 1, 6).ask_oracle("Why?")
    flow.pay_for(Help.HINT)
    flow.journal.add(Answer("How?", (7,) * 6), "2026-12-25", 1)
    sets = flow.stonesets(GAMEBOY)
    sets.save("Mine", sets.art("pocket"))
    sets.keep_draft("", sets.art("ishido"))
    return flow


def words_of(report):
    return " ".join(restored_lines(report) + left_out_lines(report.left_out))


def test_all_comes_back_and_a_second_import_adds_nothing(home):
    packed, other = lived_in(home).backups.make(), Household(1)
    count = len(home.disk.texts)
    assert words_of(other.start().backups.restore(packed.data)) == (
        f"Brought back {count} items; 0 already here."
        ' "Mine" is a stoneset of the Game Boy display, under "Display, stones".'
        ' 2 games in progress are under Saved games; the latest is "Deal 1".'
    )
    as_json = [
        {key: json.loads(text) for key, text in each.disk.texts.items()} for each in (home, other)
    ]
    assert as_json[0] == as_json[1]
    assert other.start().backups.restore(packed.data).counts == {Outcome.ALREADY_HERE: count}


@pytest.mark.parametrize(("second", "owner"), [("ega", "the EGA display"), ("cga", "2 displays")])
def test_a_restore_says_where_several_stonesets_are(home, second, owner):
    flow = home.start()
    for display, name in (("ega", "One"), (second, "Two")):
        sets = flow.stonesets(MACHINES[display])
        sets.save(name, sets.art("ishido"))
    report = Household(1).start().backups.restore(flow.backups.make().data)
    assert f'2 stonesets of {owner} are under "Display, stones".' in words_of(report)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "Bad", "deal": 1, "moves": ["c3"]}', "move 1: F3 cannot go on c3"),
        ("{", "broken JSON"),
        ('{"version": 99}', "newer"),
        ('{"name": "Deep", "deal": 1, "x": ' + "[" * 31 + "]" * 31 + "}", "nested"),
    ],
)
def test_export_names_what_it_leaves_out_and_import_takes_the_rest(home, text, cause):
    flow = lived_in(home)
    home.disk.texts["saves/bad"] = text
    before = dict(home.disk.texts)
    packed = flow.backups.make()
    assert [(key, cause in why) for key, why in packed.left_out] == [("saves/bad", True)]
    report = Household(1).start().backups.restore(packed.data)
    assert (report.counts[Outcome.ADDED], report.left_out) == (len(before) - 1, [])
    assert home.disk.texts == before


def test_import_names_a_bad_item_and_takes_the_rest(home):
    backup = json.loads(lived_in(home).backups.make().data)
    backup["documents"] |= {"journal/x": {"cast": [7]}, "saves/../../x": {}}
    other = Household(1)
    assert words_of(other.start().backups.restore(json.dumps(backup).encode())).endswith(
        'Left out journal/x: "cast" must have six lines.'
        " Left out saves/../../x: it is nothing that a backup holds."
    )
    assert other.disk.texts.keys() == home.disk.texts.keys()


def test_linked_folders_and_a_sync_tools_copies_are_backed_up(flow, tmp_path, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("linked")
    (tmp_path / "saves").symlink_to(elsewhere)
    (elsewhere / "circle").symlink_to(tmp_path)
    begin(flow, 0, 3).save_as("Sunday")
    (save,) = elsewhere.glob("*.json")
    save.with_stem(f"{save.stem} (1)").write_text(json.dumps({"name": "Sunday", "deal": 7}))
    (tmp_path / "current (1).json").write_text(json.dumps(to_record(played(9, 2))))
    (tmp_path / "settings (1).json").write_text("{}")
    packed, other = flow.backups.make(), Household(1)
    later = other.start()
    later.backups.restore(packed.data)
    assert [key for key, _ in packed.left_out] == ["settings (1)"]
    assert {saved(later, name).game.deal.number for name in ("Sunday", "Sunday 2")} == {0, 7}
    assert other.kept() == [(0, 3), (9, 2)]


def test_only_what_reached_the_disk_is_counted(home):
    data, other = lived_in(home).backups.make().data, Household(1)
    flow, other.disk.full = other.start(), True
    report = flow.backups.restore(data)
    assert (report.counts, len(report.unsaved)) == ({}, len(home.disk.texts))
    assert (report.games, flow.find.kept_games(), flow.cannot_save) == ([], {}, False)
    other.disk.full = False
    assert flow.backups.restore(data).counts == {Outcome.ADDED: len(home.disk.texts)}


def test_this_devices_settings_stay_until_the_player_says(home):
    data, flow = lived_in(home).backups.make().data, Household(1).start()
    flow.preferences.choose(volume=1)
    report = flow.backups.restore(data)
    assert flow.preferences.stored() == Settings(volume=1)
    flow.backups.take_settings(report.settings)
    assert (flow.preferences.settings.name, flow.preferences.settings.volume) == ("Ada", 6)


def test_it_undoes_no_later_rename_removal_or_move(home):
    flow = lived_in(home)
    data, sets = flow.backups.make().data, flow.stonesets(GAMEBOY)
    flow.tables.rename(Table(MODERN), home.table()[0].identity, "Ada L")
    flow.tables.remove(Table.of(CLUB), home.table(CLUB)[0].identity)
    sets.save("Renamed", sets.art("Mine"))
    sets.delete("Mine")
    play(flow, 2)
    report = flow.backups.restore(data)
    assert ([entry.name for entry in home.table()], home.table(CLUB)) == (["Ada L"], [])
    assert (sets.own_names(), home.kept()) == (["Renamed"], [(1, 8), (0, 4)])
    assert (report.counts[Outcome.ADDED], report.counts[Outcome.OVERTAKEN]) == (0, 3)


def test_it_brings_no_withdrawn_entry_back_and_carries_the_withdrawal_to_another_device(home):
    flow, other = begin(home.start(), SHORT_DEAL), Household(1)
    before = flow.backups.make().data
    other.start().backups.restore(before)
    assert len(other.table()) == 1
    flow.undo()
    flow.backups.restore(before)
    other.start().backups.restore(flow.backups.make().data)
    assert home.table() == other.table() == []


def test_a_later_move_and_rename_reach_the_other_device(home):
    flow, other = lived_in(home), Household(1)
    other.start().backups.restore(flow.backups.make().data)
    flow.tables.rename(Table(MODERN), home.table()[0].identity, "Ada L")
    other.start().backups.restore(play(flow, 2).backups.make().data)
    assert (other.kept(), other.table()) == (home.kept(), home.table())


def test_a_renamed_tournament_takes_its_rounds_and_saves_with_it(home):
    data, other = lived_in(home).backups.make().data, Household(1)
    flow = other.start()
    flow.start_round(CLUB, "Cy", 7)
    assert flow.backups.restore(data).renamed == {"Club": "Club 2"}
    assert flow.backups.restore(data).counts[Outcome.ADDED] == 0
    flow.open(saved(flow, "Round"))
    play(flow)
    (bo,), (cy,) = other.table(CLUB._replace(tournament="Club 2")), other.table(CLUB)
    assert (bo.name, bo.under_way, bo.marks, cy.name) == ("Bo", False, Mark.NONE, "Cy")
    assert bo.record["tournament"] == "Club 2"


def test_a_backups_games_push_out_none_of_this_devices(home):
    data, other = begin(home.start(), 99, 3).backups.make().data, Household(1)
    flow = other.start()
    for deal in range(20):
        begin(flow, deal, 1)
    assert words_of(flow.backups.restore(data)).endswith('under Saved games, as "Deal 99".')
    assert (len(other.kept()), len(saved(flow, "Deal 99").game.moves)) == (20, 3)


def test_a_game_that_has_ended_since_does_not_come_back_unfinished(home):
    flow = begin(home.start(), SHORT_DEAL, 3)
    packed = flow.backups.make()
    play(flow).result_seen()
    report = flow.backups.restore(packed.data)
    assert (report.games, home.kept(), len(home.table())) == ([], [], 1)


@pytest.mark.parametrize(("pick", "kept"), [(0, []), (1, [(SHORT_DEAL, 4)])])
def test_a_game_that_ended_on_another_device_stays_only_if_it_went_another_way(home, pick, kept):
    here, away = begin(home.start(), SHORT_DEAL, 3), Household(1).start()
    away.backups.restore(here.backups.make().data)
    away.open(away.find.game_to_continue())
    play(away).result_seen()
    play(here, 1, pick).backups.restore(away.backups.make().data)
    assert (home.kept(), len(home.table())) == (kept, 1)


def test_a_game_that_was_taken_back_from_its_end_comes_back(home):
    flow, other = begin(home.start(), SHORT_DEAL), Household(1)
    flow.undo()
    other.start().backups.restore(flow.backups.make().data)
    assert other.kept() == [(SHORT_DEAL, 8)]


@pytest.mark.parametrize("is_a_round", [False, True])
def test_of_two_devices_endings_the_first_stands_and_both_are_kept(home, is_a_round):
    flow, away = home.start(), Household(1)
    if is_a_round:
        flow.start_round(CLUB, "Ada", SHORT_DEAL)
    else:
        flow.start(Setup(), SHORT_DEAL)
    away.start().backups.restore(play(flow, 2).backups.make().data)
    first = play(flow).match.result
    later = away.start(year=2027)
    later.open(later.find.game_to_continue())
    later.resign()
    later.sign("Bo")
    backups = [each.start().backups.make().data for each in (away, home)]
    for device, backup in zip((home, away), backups, strict=True):
        device.start().backups.restore(backup)
        assert not device.start().backups.restore(backup).counts[Outcome.ADDED]
        assert [entry.result for entry in device.table(flow.match.setup)] == [first]
        assert [(game.result, game.marks) for game in device.start().logbook.games()] == [
            (first, Mark.NONE),
            (later.match.result, Mark.ASSISTED),
        ]


def send(giver, taker):
    taker.start().backups.restore(giver.start().backups.make().data)


def test_a_days_try_is_not_marked_for_being_opened_on_another_device(home):
    flow, away = begin(home.start(), DAILY, 2), Household(1)
    begin(away.start(), DAILY).result_seen()
    send(home, away)
    visit = away.start()
    visit.open(visit.find.game_to_continue())
    play(flow)
    send(away, home)
    assert flow.match.identity in [entry.identity for entry in home.table()]


def test_a_round_played_on_outlasts_its_copy_that_was_given_up_earlier(home):
    flow, away = home.start(year=2027), Household(1)
    flow.start_round(CLUB, "Ada", SHORT_DEAL)
    play(flow, 2)
    send(home, away)
    visit = away.start()
    visit.open(visit.find.game_to_continue())
    visit.resign()
    play(flow)
    send(away, home)
    assert [entry.result for entry in home.table(CLUB)] == [flow.match.result]


def test_a_tournament_that_took_another_name_abroad_comes_home_to_its_own(home):
    flow, away = home.start(), Household(1)
    flow.start_round(CLUB, "Dad", SHORT_DEAL)
    play(flow, 2)
    visit = away.start()
    visit.start_round(CLUB, "Kid", 143)
    play(visit).result_seen()
    send(home, away)
    visit.open(visit.find.game_to_continue())
    play(visit).result_seen()
    for _ in range(2):
        send(away, home)
        send(home, away)
    assert [(each.name, each.under_way) for each in home.table(CLUB)] == [("Dad", False)]
    assert [len(each.start().tables.tournaments()) for each in (home, away)] == [2, 2]


def test_version_1s_drafts_of_two_devices_are_both_kept(home):
    flow = home.start()
    sets = flow.stonesets(GAMEBOY)
    here, there = (home.disk.texts.pop(sets.keep_draft(name, sets.art("pocket"))) for name in "AB")
    home.disk.texts["drafts/gameboy"] = here
    backup = json.dumps({"documents": {"drafts/gameboy": json.loads(there)}}).encode()
    outcomes = [flow.backups.restore(backup).counts for _ in range(2)]
    assert outcomes == [{Outcome.ADDED: 1}, {Outcome.ALREADY_HERE: 1}]
    for name in "AB":
        assert sets.draft().name == name
        sets.drop_draft(sets.draft().key)


def test_a_backups_settings_follow_its_stoneset_to_a_new_name(home):
    there, here = home.start(), Household(1).start()
    for flow, copied in ((there, "pocket"), (here, "ishido")):
        flow.stonesets(GAMEBOY).save("Mine", flow.stonesets(GAMEBOY).art(copied))
        flow.preferences.choose(stonesets={"gameboy": "Mine"}, roman=flow is there)
    for _ in range(2):
        here.backups.take_settings(here.backups.restore(there.backups.make().data).settings)
        assert here.preferences.settings.stonesets["gameboy"] == "Mine 2"
