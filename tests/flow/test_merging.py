"""Three devices play and hand backups over at random. Merging what they hold is a union."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from ishido_retro.play.keeping.merging import merged
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.rules.scorings import MODERN
from tests.flow.household import SHORT_DEAL, Household, begin, play

SEEDS = range(12)


def _something(flow, random):
    listing = flow.games.listing()
    if not listing or random.random() < 0.15:
        begin(flow, random.choice([SHORT_DEAL, 1]), 2)
        return
    flow.open(listing[0].game if random.random() < 0.6 else random.choice(listing).game)
    deeds = [
        lambda: play(flow, random.choice([1, 2]), random.choice([0, -1])),
        lambda: play(flow, random.choice([1, 9]), random.choice([0, -1])),
        flow.undo,
        flow.game.resign,
        lambda: flow.game.pay_for(random.choice([Help.HINT, Help.PEEK])),
        lambda: flow.game.save_as(random.choice(["Mine", "Yours"])),
        lambda: flow.tables.rename(flow.game.kept, random.choice(["Ada", "Bo"])),
        lambda: flow.tables.remove(flow.game.kept),
    ]
    random.choices(deeds, [6, 6, 1, 1, 1, 2, 1, 0.5])[0]()


@cache
def three_backups(seed):
    """Each device's backup, and every game that any of them has held."""
    random, held = Random(seed), set()
    flows = [Household(device).start() for device in (1, 2, 3)]
    begin(flows[0], 143, 3)
    for flow in flows[1:]:
        flow.backups.restore(flows[0].backups.make().data)
    for _ in range(24):
        flow, other = random.sample(flows, 2)
        if random.random() < 0.2:
            flow.backups.restore(other.backups.make().data)
        else:
            _something(flow, random)
        held.update(flow.games.every_game())
    return [flow.backups.make().data for flow in flows], held


def after_restoring(backups):
    home = Household(9)
    for backup in backups:
        home.start().backups.restore(backup)
    return home


@pytest.mark.parametrize("seed", SEEDS)
def test_merging_is_the_same_in_any_order(seed):
    first, *others = (after_restoring(order) for order in permutations(three_backups(seed)[0]))
    for other in others:
        assert set(other.games()) == set(first.games())
        assert other.start().tables.best(Table(MODERN)) == first.table()


@pytest.mark.parametrize("seed", SEEDS)
def test_merging_again_changes_nothing(seed):
    backups = three_backups(seed)[0]
    home = after_restoring(backups)
    stored = dict(home.disk.texts)
    for backup in (*backups, home.start().backups.make().data):
        assert home.start().backups.restore(backup).games == []
    assert home.disk.texts == stored


@pytest.mark.parametrize("seed", SEEDS)
def test_merging_loses_no_move_and_ranks_one_copy_of_a_game_at_most(seed):
    backups, held = three_backups(seed)
    games = after_restoring(backups).games()
    for was in held:
        assert any(it.identity == was.identity and it.passed_through(was.events) for it in games)
    ranked = [game.identity for game in games if game.is_ranked]
    assert len(ranked) == len(set(ranked))


def test_these_households_do_split_games_and_save_them():
    games = [game for seed in SEEDS for game in after_restoring(three_backups(seed)[0]).games()]
    assert sum(not game.is_first_copy for game in games) >= len(SEEDS)
    assert sum(len(game.saves) for game in games) >= len(SEEDS)


def test_of_two_copies_as_long_as_each_other_every_device_picks_the_same():
    for deal in range(8):
        ways = [play(begin(Household().start(), deal, 1), 1, pick).game.kept for pick in (0, -1)]
        assert merged(ways)[0].events == max(way.events for way in ways)
