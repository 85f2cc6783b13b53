"""What earlier releases stored comes through whole, by any road and whatever goes wrong.

The two backups in tests/fixtures were written by those releases, and are keyed by file name, so
they serve as folders too. The expected values are what those releases showed.
"""

import errno
import json
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import date
from itertools import chain, count
from random import Random
from types import SimpleNamespace

import pytest

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.flow.notice_words import words_for
from ishido_retro.language.languages import speak
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.keeping.career import Form
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.migration import is_old
from ishido_retro.storage.stores import BrowserStore, MemoryStore
from ishido_retro.storage.trouble import Cause, TooNew, Undeleted
from tests.flow.household import begin, play, saved
from tests.games import ROOT
from tools.driver import seeded_flow

FIXTURES = ROOT / "tests" / "fixtures"
BACKUPS = {
    version: (FIXTURES / f"backup-of-version-{version}.json").read_bytes() for version in (1, 3)
}
each_version = pytest.mark.parametrize("version", BACKUPS)

# An entry is its name, score and stones left. A save is its name and number of moves.
SHOWN = {
    1: {
        "tables": {
            "ancient": [("Cy", 0, 58)],
            "modern": [("Bo again", 5, 52), ("Ada", 4, 57), ("Bo", 4, 54)],
            "modern together": [("Ada & Bo", 0, 60)],
            "ishuda": [("Cy", 0, 62), ("Ada", 0, 63), ("Bo", 0, 61)],
        },
        "standings": {"Club": ["Bo", "Ada"], "Club 2": ["Far"]},
        "saves": [("Duel", 5), ("Early", 3), ("Last unfinished game", 8)],
        "continue": (23, 2),
        "journal": ["How?"],
        "puzzles": [],
        "stonesets": [],
        "has a draft": True,
        "volume": 2,
    },
    3: {
        "tables": {
            "ancient": [("Cy", 0, 58)],
            "modern": [
                ("Di", 7, 59),
                ("Ada", 4, 57),
                ("Bob", 4, 54),
                ("Guest", 4, 56),
                ("Ed", 2, 62),
                ("Ada", 1, 61),
                ("Set", 1, 57),
            ],
            "modern together": [("Ada & Bo", 0, 60)],
            "ishuda": [
                ("Ada", 30, 58),
                ("Bo", 20, 60),
                ("Bo", 10, 61),
                ("Ada", 10, 63),
                ("Cy", 10, 59),
            ],
        },
        "standings": {"Club": ["Bo", "Cy", "Ada"]},
        "saves": [("Deleted", 4), ("Early", 2), ("Later", 4), ("Peeked", 3)],
        "continue": (25, 5),
        "journal": ["Why?"],
        "puzzles": ["corner-3"],
        "stonesets": ["Mine"],
        "has a draft": False,
        "volume": 3,
    },
}


def old_documents(version):
    return json.loads(BACKUPS[version])["documents"]


def filled(store, version):
    for key, document in old_documents(version).items():
        store.write(key, json.dumps(document))
    return store


def start(store, kiosk=False, seed=0):
    flow = seeded_flow(store, kiosk, seed)
    flow.world.today = lambda: date(2026, 12, 12)
    flow.games.every_game()  # the libraries are opened when first wanted
    return flow


def upgraded(version):
    return start(filled(MemoryStore(), version))


def move_count(game):
    return len(game.replayed().game.moves)


def shown(flow):
    tables = {
        f"{name} together" if together else name: flow.tables.best(Table(scoring, together))
        for name, scoring in SCORING_BY_NAME.items()
        for together in (False, True)
    }
    sets, latest = flow.stonesets(MACHINES["gameboy"]), flow.games.to_continue()
    return {
        "tables": {
            name: [(game.name, game.result.score, game.result.left) for game in games]
            for name, games in tables.items()
            if games
        },
        "standings": {
            each.name: [game.name for game in flow.tournaments.standings(each)]
            for each in flow.tournaments.open_to_all()
        },
        "saves": sorted((it.name, move_count(game.at(it))) for game, it in flow.games.saves()),
        "continue": (latest.deal, move_count(latest)),
        "journal": [page.answer.question for page in flow.oracle.answers().values()],
        "puzzles": [puzzle.id for puzzle in flow.puzzles.solved()],
        "stonesets": sets.own_names(),
        "has a draft": sets.draft() is not None,
        "volume": flow.preferences.settings.volume,
    }


def everything(flow):
    tournaments = {each: flow.tournaments.standings(each) for each in flow.tournaments.listing()}
    return set(flow.games.listing()), tournaments, shown(flow)


def ishuda_tournaments(flow):
    return sorted(
        (each.players, each.closed, [(game.name, game.result.score) for game in rounds])
        for each in flow.tournaments.listing()
        if each.players and (rounds := flow.tournaments.standings(each))
    )


def browser_store():
    items = {}
    storage = SimpleNamespace(
        getItem=items.get, setItem=items.__setitem__, removeItem=lambda key: items.pop(key, None)
    )
    keys = SimpleNamespace(keys=lambda _: SimpleNamespace(join=lambda glue: glue.join(items)))
    return BrowserStore(SimpleNamespace(localStorage=storage, Object=keys))


# What comes through


@each_version
@pytest.mark.parametrize("place", ["folder", "browser"])
def test_a_store_shows_what_it_did(version, place, tmp_path):
    store = filled(FolderStore(tmp_path) if place == "folder" else browser_store(), version)
    for flow in (start(store), start(store)):
        assert shown(flow) == SHOWN[version]
        assert flow.notices.take() == []
    assert [key for key in store.keys("") if is_old(key) or key == "replaced"] == []


@each_version
def test_what_it_stores_is_the_same_in_any_language(version):
    english, japanese = filled(MemoryStore(), version), filled(MemoryStore(), version)
    for store in (english, japanese):
        for key, text in store.texts.items():  # so that it has names to make up
            store.texts[key] = re.sub(r'"name": ?"[^"]*"', '"name": ""', text)
    start(english)
    speak("ja")
    start(japanese)
    assert japanese.texts == english.texts


@each_version
def test_a_backup_gives_what_its_folder_does_and_then_adds_nothing(version):
    empty, same = start(MemoryStore()), upgraded(version)
    assert empty.backups.restore(BACKUPS[version]).left_out == []
    assert everything(empty) == everything(same)
    for flow in (empty, same):
        again = flow.backups.restore(BACKUPS[version])
        assert (again.games, again.added.total(), again.settings) == ([], 0, None)
        assert everything(flow) == everything(upgraded(version))


def test_two_saves_of_one_position_are_no_news_the_second_time():
    documents = old_documents(3)
    (save,) = (each for each in documents.values() if each.get("name") == "Early")
    documents["saves/twin"] = save | {"name": "Twin"}
    flow, backup = start(MemoryStore()), json.dumps({"version": 2, "documents": documents}).encode()
    flow.backups.restore(backup)
    assert saved(flow, "Twin").game == saved(flow, "Early").game
    assert flow.backups.restore(backup).games == []


def test_an_older_backup_does_not_bring_back_an_entrys_former_name():
    documents = old_documents(3)
    (entry,) = (each for each in documents.values() if each.get("name") == "Bob")
    entry |= {"name": "Zed", "revision": entry["revision"] - 1}
    flow = upgraded(3)
    flow.backups.restore(json.dumps({"version": 2, "documents": documents}).encode())
    assert shown(flow) == SHOWN[3]


@pytest.mark.parametrize("folder", sorted(FIXTURES.glob("version-*")), ids=lambda it: it.name)
def test_a_sample_folder_keeps_its_saves_and_entries(folder, tmp_path):
    def names_on(*shelves):
        paths = (path for shelf in shelves for path in (folder / shelf).rglob("*.json"))
        return {json.loads(path.read_text("utf-8"))["name"] for path in paths}

    flow = start(FolderStore(shutil.copytree(folder, tmp_path / "data")))
    entries = [game for it in flow.tournaments.listing() for game in flow.tournaments.standings(it)]
    entries += flow.tables.best(Table.of(Setup()))
    assert {save.name for _, save in flow.games.saves()} == names_on("saves")
    assert {game.name for game in entries} >= names_on("scores", "rounds")
    assert flow.notices.take() == []


def test_the_record_has_the_same_games_in_order_and_as_many_count_for_the_rank():
    games = upgraded(3).games.finished()
    moves = [9, 12, 20, 7, 8, 6, 9, 2, 5, 7, 9, 9, 6, 4, 5, 8, 4, 6, 3, 7, 9]
    assert list(map(move_count, games)) == moves
    assert Form.of(games).games == 8


def test_a_challenge_keeps_its_passed_turn_and_who_resigned():
    (game,) = (game for game in upgraded(3).games.finished() if game.deal == 16)
    assert game.replayed().turns == [0, 1, 0, 0, 1, 0, 1, 0, 1]
    assert (sum(result.score for result in game.results), game.winner) == (3, 0)


def test_a_days_first_try_stays_its_result_though_it_ended_late_and_after_another():
    daily = upgraded(3).daily_deals
    scores = {day.isoformat(): game.result.score for day, game in daily.results().items()}
    assert scores == {"2026-12-10": 7, "2026-12-11": 1}
    assert (daily.streak(), move_count(daily.unfinished(date(2026, 12, 12)))) == (2, 3)


def test_the_same_players_may_have_had_two_ishuda_tournaments_on_one_deal():
    assert ishuda_tournaments(upgraded(1)) == [
        (("Cy", "Ada", "Bo"), False, [("Cy", 10), ("Ada", 0)]),
        (("Cy", "Ada", "Bo"), True, [("Cy", 0), ("Ada", 0), ("Bo", 0)]),
    ]
    assert ishuda_tournaments(upgraded(3)) == [
        (("Bo", "Ada"), True, [("Ada", 30), ("Bo", 10)]),
        (("Bo", "Ada"), True, [("Bo", 20), ("Ada", 10)]),
        (("Cy", "Ada", "Bo"), False, [("Cy", 10), ("Ada", 0)]),
    ]


@each_version
def test_a_half_played_ishuda_tournament_goes_on(version):
    flow = upgraded(version)
    (game,) = (game for game in flow.games.every_game() if game.deal == 23 and not game.over)
    flow.open(game)
    assert play(flow).game.next_round.name == "Bo"


def test_a_round_under_way_keeps_its_clock():
    flow = upgraded(3)
    _, under_way, undone = flow.tournaments.standings(*flow.tournaments.open_to_all())
    assert (under_way.over, move_count(under_way), under_way.clock_ms) == (False, 3, 48_000)
    assert (under_way.is_ranked, undone.is_ranked) == (True, False)


def test_the_rounds_of_a_cleared_tournament_stay_out_of_the_standings_and_the_rank():
    store = filled(MemoryStore(), 3)
    for key in ("rounds", "tournaments", "games"):
        for each in store.keys(key):
            store.delete(each)
    flow = start(store)
    assert [each for each in flow.tournaments.listing() if not each.players] == []
    assert Form.of(flow.games.finished()).games == 8


def test_what_was_paid_stays_paid():
    flow = upgraded(3)
    assert not flow.games.to_continue().is_ranked
    flow.open(*saved(flow, "Peeked"))
    assert flow.game.kept.is_void
    flow.open(*saved(flow, "Deleted"))  # its game had gone further
    assert not flow.game.kept.is_ranked
    assert not begin(flow, 18, 1).game.kept.is_ranked  # peeked into, with no move


@pytest.mark.parametrize(("version", "question"), [(1, "Will it snow?"), (3, "Will it rain?")])
def test_a_question_still_waits(version, question):
    assert begin(upgraded(version), 99, 0).match.question == question


# Kills, full stores and other windows


class Killed(BaseException):
    pass


class FailingStore(MemoryStore):
    """It calls `before` ahead of each reading, writing or deleting."""

    def before(self, action):
        pass

    def read(self, key):
        self.before("read")
        return super().read(key)

    def write(self, key, text):
        self.before("write")
        super().write(key, text)

    def delete(self, key):
        self.before("delete")
        super().delete(key)

    def fail_from(self, step, actions, error):
        steps = count()

        def before(action):
            if action in actions and next(steps) >= step:
                raise error

        self.before = before

    def mend(self):
        del self.before


def with_a_damaged_line(store):
    key = min(store.keys("logbook"), default=None)
    if key:
        page = json.loads(store.texts[key])
        store.texts[key] = json.dumps(page | {"games": [*page["games"], "torn"]})
    return store


def games_in(store):
    flow = start(store)
    return set(flow.games.listing()), flow.tournaments.listing(), sorted(store.texts)


@each_version
def test_a_kill_at_any_step_changes_nothing(version):
    expected = games_in(with_a_damaged_line(filled(MemoryStore(), version)))
    for step in chain(range(6), count(6, 5)):  # each write, and then a sample of the deletes
        store = with_a_damaged_line(filled(FailingStore(), version))
        store.fail_from(step, ("write", "delete"), Killed())
        with suppress(Killed):
            start(store)
            break
        store.mend()
        assert games_in(store) == expected, step
    assert step > 15


def play_on(flow):
    flow.open(flow.games.to_continue())
    play(flow, 2).undo()
    flow.delete(saved(flow, "Early"))
    flow.delete(ListedGame(flow.tables.best(Table.of(Setup()))[0]))
    begin(flow, 99, 3)


@each_version
@pytest.mark.parametrize("step", range(4))
def test_a_full_store_shows_everything_and_takes_it_once_there_is_room(version, step):
    expected, store = upgraded(version), filled(FailingStore(), version)
    store.fail_from(step, ("write",), OSError(errno.ENOSPC, "No space left on device"))
    assert everything(start(store)) == everything(expected)  # and it is closed while still full
    flow = start(store)
    assert everything(flow) == everything(expected)
    play_on(flow)
    play_on(expected)
    elsewhere = start(MemoryStore())
    elsewhere.backups.restore(flow.backups.make().data)
    store.mend()
    flow.retry_saving()
    assert everything(start(store)) == everything(elsewhere) == everything(expected)


@each_version
def test_old_files_that_cannot_be_deleted_are_brought_in_only_once(version):
    store = filled(FailingStore(), version)
    old_keys, delete = list(filter(is_old, store.texts)), store.delete

    def delete_a_new_one(key):
        if key in old_keys[::2]:
            raise OSError(errno.EACCES, "Permission denied")
        delete(key)

    store.delete = delete_a_new_one
    flow = start(store)
    assert flow.notices.take() == [words_for(Undeleted(Cause.FORBIDDEN))]
    play_on(flow)
    assert everything(start(store)) == everything(start(store)) == everything(flow)


@pytest.mark.sweep
@each_version
def test_another_window_may_do_it_all_while_this_one_reads(version):
    expected = games_in(filled(MemoryStore(), version))
    for step in range(0, 2 * len(old_documents(version)), 7):
        store, reads = filled(FailingStore(), version), count()
        store.before = lambda _, s=store, at=step, n=reads: next(n) == at and start(s)
        start(store)
        store.mend()
        assert games_in(store) == expected, step


# Damaged and newer files


def test_a_damaged_file_or_line_costs_only_itself():
    store = with_a_damaged_line(filled(MemoryStore(), 3))
    (key,) = (key for key in store.keys("saves") if "early" in key)
    store.texts[key] = store.texts[key][:100]
    store.texts["tournaments/odd"] = '{"mode": "challenge", "tournament": "Odd", "deal": 1}'
    flow = start(store)
    saves = [save for save in SHOWN[3]["saves"] if save[0] != "Early"]
    assert shown(flow) == SHOWN[3] | {"saves": saves}
    named = [notice.partition(". (")[2] for notice in flow.notices.take(in_detail=True)]
    assert [each.partition("/")[0] for each in named] == ["saves", "tournaments", "logbook"]
    assert (len(store.damaged), start(store).notices.take()) == (3, [])


def test_a_newer_file_is_left_alone_and_out_of_an_import():
    documents = old_documents(3) | {"saves/next": {"version": 2}}
    store = filled(MemoryStore(), 3)
    store.texts["saves/next"] = '{"version": 2}'
    flow, other = start(store), start(MemoryStore())
    assert flow.notices.take() == [words_for(TooNew("saves/next"))]
    assert store.texts["saves/next"] == '{"version": 2}'
    restored = other.backups.restore(json.dumps({"version": 2, "documents": documents}).encode())
    assert [each.key for each in restored.left_out] == ["saves/next"]
    assert shown(flow) == shown(other) == SHOWN[3]


def spoil(value, random):
    """Change one thing, at any depth."""
    if isinstance(value, dict | list) and value and random.random() < 0.9:
        at = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[at] = spoil(value[at], random)
        return value
    if isinstance(value, str) and value and random.random() < 0.6:
        at = random.randrange(len(value))
        return value[:at] + random.choice(["", "9", "~", " ", "\0", "é", "9" * 9]) + value[at + 1 :]
    return random.choice([None, "", "x", -1, 0, 1, 10**17, [], {}, True, "challenge", "ishuda"])


@pytest.mark.parametrize("seed", range(10))
def test_no_damage_to_old_files_spreads_to_the_new(seed):
    random, store = Random(seed), MemoryStore()
    for key, document in old_documents(3 if seed % 3 else 1).items():
        is_spoilt = is_old(key) and random.random() < 0.4
        store.write(key, json.dumps(spoil(document, random) if is_spoilt else document))
    first = start(store)
    again = start(store)
    assert set(again.games.listing()) == set(first.games.listing())
    assert set(again.notices.take()) <= {words_for(TooNew(key)) for key in store.texts}


# A later release will raise one kind's version. It must still open all that it writes.

PACKAGE = ROOT / "ishido_retro"
A_VERSION = re.compile(r"(?<=RECORD_VERSION = )\d+|(?<== Format\()\d+")
VERSIONS = [
    (path.relative_to(ROOT).as_posix(), found.span())
    for path in sorted(PACKAGE.rglob("*.py"))
    for found in A_VERSION.finditer(path.read_text("utf-8"))
]
WRITE_AND_READ = """
from ishido_retro.flow.flow import Flow
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.modes import TOURNAMENT
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.matches.setup import Setup
from ishido_retro.storage.stores import MemoryStore

flow = Flow(MemoryStore())
flow.start_round(flow.tournament_for(Setup(TOURNAMENT, tournament="Club"), 5), "Ada")
while not flow.match.game.over:
    flow.game.place(flow.match.game.legal_squares()[0])
flow.start(Setup(), 1)
flow.game.place(flow.match.game.legal_squares()[0])
flow.game.save_as("First")
flow.oracle.add_answer(Answer("Why?", (7,) * 6))
flow.preferences.choose(volume=2)
sets = flow.stonesets(MACHINES["gameboy"])
sets.save("Mine", sets.art("pocket"))
later = Flow(MemoryStore())
left_out = later.backups.restore(flow.backups.make().data).left_out
(club,) = later.tournaments.listing()
print(
    from_record(to_record(later.games.to_continue().replayed())).game.deal.number,
    [game.deal for game, _ in later.games.saves()],
    [game.name for game in later.tournaments.standings(club)],
    club.name,
    len(later.oracle.answers()),
    later.preferences.settings.volume,
    later.stonesets(MACHINES["gameboy"]).own_names(),
    flow.notices.take() + later.notices.take() + left_out,
)
"""


def test_every_kind_has_a_version():
    assert len(VERSIONS) >= 7


@pytest.mark.sweep
@pytest.mark.parametrize(("file", "span"), VERSIONS)
def test_any_version_can_be_raised_alone(tmp_path, file, span):
    shutil.copytree(PACKAGE, tmp_path / PACKAGE.name)
    shutil.copy(ROOT / "resources.pyxres", tmp_path)
    source, (begins, ends) = (ROOT / file).read_text("utf-8"), span
    (tmp_path / file).write_text(source[:begins] + "99" + source[ends:], "utf-8")
    printed = subprocess.check_output(
        [sys.executable, "-c", WRITE_AND_READ], cwd=tmp_path, text=True
    )
    assert printed == "1 [1] ['Ada'] Club 1 2 ['Mine'] []\n"
