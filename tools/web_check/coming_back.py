"""The deal of the day and its lines to share, on top of a library of 5,000 games."""

from datetime import timedelta

from ishido_retro.play import game_from_record
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import DEAL_COUNT, Deal, daily_deal
from ishido_retro.storage.stores import BrowserStore, MemoryStore, Store
from tools.driver import seeded_flow
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

_GAMES = 5000
_STORE = "texts => texts.forEach(([key, text]) => localStorage.setItem(key, text))"
_TIMED = "(lambda now: (-now() + ({}, app.frame(), now())[2]))(__import__('time').perf_counter)"


def fill_with_games(store: Store) -> None:
    """Store two games a day, of which one is the daily deal. One game's moves stand for all."""
    flow, match, games = seeded_flow(store), Match(Setup(), Deal.numbered(0)), []
    while not match.game.over:
        match.place(Advice(match.game).finish())
    sample = KeptGame.of(match, "", Origin.FIRST)
    for number in range(_GAMES):
        day = flow.world.today() - timedelta((_GAMES - 1 - number) // 2)
        deal = DEAL_COUNT - 1 - number if number % 2 else daily_deal(day)
        game = sample._replace(identity=flow.world.new_identity(), deal=deal, moment=number)
        games.append(game._replace(day=str(day), day_begun=str(day)))
    flow.games.take_in(games)


def record(site: Site) -> None:
    store = MemoryStore()
    fill_with_games(store)
    with site.visitor(1000, 760) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab = Tab(context, site.address)
        texts = [(BrowserStore.PREFIX + key, text) for key, text in store.texts.items()]
        tab.page.evaluate(_STORE, texts)
        print(f"first title with 5,000 games: {tab.ask(_TIMED.format('app.to_title()')):.2f} s")
        for id in ("daily-deal", "more", "statistics", "your-games"):
            choose = f"next(row for row in app.top.rows() if row.id == {id!r}).run()"
            print(f"open {id}: {tab.ask(_TIMED.format(choose)):.2f} s")
            if id == "daily-deal":
                tab.ask("app.top.close()")
        tab.reload()
        tab.press("daily-deal", "play")
        tab.move()
        tab.press("game-menu", "resign", "yes", "board", "share", "send")
        tab.page.click("#copy")
        tab.page.wait_for_selector("#outcome.worked")
        deal = tab.ask("app.flow.match.game.deal.number")
        lines = tab.page.evaluate("navigator.clipboard.readText()").splitlines()
        check(lines[-1].startswith(f"{site.address}?game=ISH1"), f"a link ends {lines}")
        check(game_from_record(lines[-1]).deal.number == deal, "the link holds the game")
        tab.shoot("share")
        tab.reload()
        check(tab.ask("len(app.flow.games.finished())") == _GAMES + 1, "the game joins the others")
