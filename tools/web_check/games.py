"""Whole games, links and backups."""

from playwright.sync_api import BrowserContext

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.storage.trouble import Cause
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check


def _press_on_result(tab: Tab, name: str) -> None:
    """Press a button of the result, which a small machine may keep in a list."""
    if name not in tab.offered:
        tab.press("more")
    tab.press(name)


def _by_mouse(context: BrowserContext, address: str, display: str) -> float:
    tab = Tab(context, f"{address}?deal=1990&display={display}")
    check(
        tab.ask("[app.top.match.game.deal.number, app.look.machine.name]") == [1990, display],
        "a link opens its deal",
    )
    for _ in range(3):
        tab.move()
    tab.reload()
    check("quit" not in tab.ask("[row.id for row in app.top.rows()]"), "nothing offers to quit")
    tab.shoot(f"{display}-title")
    tab.press("continue")
    check(tab.moves == 3, "a reload keeps the game")
    while not tab.ask("app.top.match.game.over"):
        tab.move()
    tab.frames(80)
    tab.shoot(f"{display}-over")
    tab.press("a1", "your-name")
    tab.answer("Ada")
    _press_on_result(tab, "link-to-this-deal")
    check("deal=1990" in tab.page.url, "the result screen gives a link")
    tab.page.click("#close-parcel")
    tab.settle()
    _press_on_result(tab, "high-scores")
    check(
        tab.ask("[entry.name for entry in app.top.entries]") == ["Ada"],
        "the score is among the high scores",
    )
    tab.reload()
    check(tab.screen == "TitleScreen", "a reload does not deal the link again")
    check(tab.ask("app.look.machine.name") == display, "a reload keeps the link's display")
    tab.page.goto(f"{address}?mode=cooperative&display={display}")
    tab.start()
    tab.move()
    rate = tab.frame_rate()
    tab.until("len(app.top.match.game.moves) == 2")
    return rate


def _by_touch(context: BrowserContext, address: str, display: str) -> None:
    tab = Tab(context, f"{address}?deal=7&display={display}")
    square = tab.ask("app.top.match.game.legal_squares()[0]")
    tab.press(square)
    check(tab.moves == 0, "a first tap only previews")
    tab.shoot(f"{display}-touch")
    tab.press(square)
    check(tab.moves == 1, "a second tap places")


def _on_a_phone(context: BrowserContext, address: str) -> None:
    tab = Tab(context, f"{address}?deal=many&display=abacus")
    check(
        tab.screen == "Notice" and tab.ask("app.look.machine.name") == "gameboy",
        "a bad link gets a message",
    )
    tab.shoot("phone-bad-link")
    tab.press("close-box", "choose", "new-game", "just-play")
    tab.press("menus", "oracle-menu", "ask-a-question", "go-on")
    tab.answer("Why")
    check(tab.ask("app.top.match.question") == "Why", "a finger can ask a question")
    tab.move()
    tab.press("menus", "options-menu", "machines")
    tab.pad("RIGHT", "RIGHT", "RIGHT")
    check(tab.ask("app.look.machine.name") == "vga", "the chooser previews a large machine")
    tab.shoot("phone-chooser")
    tab.pad("BACK")
    tab.press("menus", "options-menu", "backups")
    tab.press("make-a-backup")
    with tab.page.expect_download() as download:
        tab.page.tap("#save")
    backup = download.value.path()
    tab.page.evaluate("localStorage.clear()")
    tab.reload()
    tab.press("choose", "more")
    tab.swipe_up("journal")
    check(tab.screen == "ListMenu" and "backups" in tab.offered, "a swipe scrolls a list")
    tab.press("backups", "restore-a-backup")
    tab.page.set_input_files("input[type=file]", backup)
    tab.until("type(app.top).__name__ == 'Notice'")
    tab.settle()
    tab.press("ok", "continue")
    check(tab.moves == 1, "a backup restores the game")


def _without_storage(context: BrowserContext, address: str) -> None:
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    tab = Tab(context, f"{address}?deal=1")
    check(Cause.BROWSER_OFF.sentence in tab.ask("app.top.text()"), "refused storage is reported")
    tab.press("close-box")
    tab.move()
    check(tab.moves == 1, "the game plays on without storage")


def phone(site: Site) -> None:
    with site.visitor(390, 664, touch=True) as context:
        _on_a_phone(context, site.address)


def disk(site: Site) -> None:
    with site.visitor(800, 600) as context:
        _without_storage(context, (site.folder / "index.html").as_uri())


def displays(site: Site) -> None:
    for display in MACHINES:
        with site.visitor(800, 600) as context:
            rate = _by_mouse(context, site.address, display)
        with site.visitor(800, 600, touch=True) as context:
            _by_touch(context, site.address, display)
        print(f"{display}: {rate:.0f} frames a second during the computer's turn", flush=True)
