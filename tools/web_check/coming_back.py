"""The deal of the day and its lines to share, on top of a record of 5,000 games."""

from ishido_retro.storage.stores import BrowserStore, MemoryStore
from tools.bench.record import fill_with_games
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

_STORE = "texts => texts.forEach(([key, text]) => localStorage.setItem(key, text))"
_TIMED = "(lambda now: (-now() + ({}, app.frame(), now())[2]))(__import__('time').perf_counter)"


def record(site: Site) -> None:
    store = MemoryStore()
    fill_with_games(store)
    with site.visitor(1000, 760) as context:
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        tab = Tab(context, site.address)
        texts = [(BrowserStore.PREFIX + key, text) for key, text in store.texts.items()]
        tab.page.evaluate(_STORE, texts)
        print(f"first title with 5,000 games: {tab.ask(_TIMED.format('app.to_title()')):.2f} s")
        for label in ("Daily deal", "More…", "Your record", "Your games…"):
            choose = f"next(row for row in app.top.rows() if row.label == {label!r}).run()"
            print(f"open {label}: {tab.ask(_TIMED.format(choose)):.2f} s")
            if label == "Daily deal":
                tab.ask("app.top.close()")
        tab.reload()
        tab.press("Daily deal", "Play")
        tab.move()
        tab.press("Game", "Resign", "Resign", "board", "Share…", "Copy")
        deal = tab.ask("app.flow.match.game.deal.number")
        lines = tab.page.evaluate("navigator.clipboard.readText()").splitlines()
        check(lines[-1] == f"{site.address}?deal={deal}&scoring=modern", f"a link ends {lines}")
        tab.shoot("share")
        tab.reload()
        check(tab.ask("len(app.flow.games.finished())") == 5001, "the game joins the record")
