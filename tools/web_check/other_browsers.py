"""One player's visit, in Firefox and in WebKitGTK."""

from pathlib import Path

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from tools import web
from tools.chromium import serving
from tools.web_check.selenium_browsers import Opener, open_firefox, open_webkit, visiting
from tools.web_check.selenium_tab import SeleniumTab
from tools.web_check.site import Site
from tools.web_check.tab import check
from tools.xvfb import eventually


def _play_across_a_reload(tab: SeleniumTab) -> None:
    for _ in range(3):
        tab.move()
    tab.reload()
    tab.press("continue")
    check(tab.moves == 3, "a reload keeps the game")
    tab.shoot("game")
    while not tab.ask("app.top.match.game.over"):
        tab.move()
    tab.frames(80)
    tab.press("a1")


def _be_warned(tab: SeleniumTab) -> None:
    check(tab.screen == "ResultScreen", "the result comes before any word on storage")
    tab.until("type(app.top).__name__ == 'Question'")
    tab.shoot("storage")
    check("make-a-backup" in tab.offered, "a player with a high score is offered a backup")
    tab.press("close")


def _sign(tab: SeleniumTab) -> None:
    tab.press("your-name")
    tab.answer("Ada")
    check(tab.ask("app.flow.game.kept.name") == "Ada", "a name can be typed")


def _copy_and_paste(tab: SeleniumTab) -> None:
    tab.press("more", "link-to-this-deal")
    tab.click("#copy")
    tab.wait_for("#outcome:not(:empty)")
    tab.shoot("copied")
    check(tab.has("#outcome.worked"), f"a link is copied: {tab.text_of('#outcome')}")
    link = tab.text_of("#parcel-text")
    tab.click("#close-parcel")
    tab.settle()
    tab.press("signed-name")
    tab.strike(Keys.CONTROL, "v")
    tab.press("done")
    name = tab.ask("app.flow.game.kept.name")
    check(len(name) > 7 and link.startswith(name), f"Ctrl+V brings {link} back, as {name}")


def _back_up(tab: SeleniumTab) -> Path:
    tab.press("title-screen", "machines", "next", "choose", "more", "backups", "make-a-backup")
    tab.click("#save")
    path = tab.visitor.downloads / tab.text_of("#parcel-name")
    eventually(lambda: path.exists() and path.stat().st_size, "the backup's download")
    tab.shoot("backup")
    return path


def _restore(tab: SeleniumTab, backup: Path, address: str) -> None:
    machine = tab.ask("app.look.machine.name")
    tab.run("localStorage.clear()")
    tab.driver.get(address)
    tab.start()
    tab.press("choose", "more", "backups", "restore-a-backup")
    check(tab.ask("app.look.machine.name") != machine, "empty storage has another machine")
    tab.driver.find_element(By.ID, "backup").send_keys(str(backup))
    tab.until("type(app.top).__name__ == 'Notice'")
    tab.settle()
    tab.press("ok", "take-settings")
    check(tab.ask("len(app.flow.games.finished())") == 1, "a backup restores the game")
    check(tab.ask("app.look.machine.name") == machine, "its machine shows at once")
    tab.press("close")  # this storage has not been warned of
    tab.shoot("restored")


def _visit(site: Site, name: str, opener: Opener) -> None:
    with visiting(name, opener) as visitor:
        with serving(web.build(site.folder / name, runtime=site.runtime).parent) as server:
            tab = SeleniumTab(visitor, f"{server}/?deal=1990")
            _play_across_a_reload(tab)
            _be_warned(tab)
            _sign(tab)
            _copy_and_paste(tab)
            _restore(tab, _back_up(tab), f"{server}/")
            tab.wait_for("html[data-offline=ready]")
        tab.reload()
        tab.press("new-game")
        tab.move()
        check(tab.moves == 1, "it plays with its server gone")


def firefox(site: Site) -> None:
    _visit(site, "firefox", open_firefox)


def webkit(site: Site) -> None:
    _visit(site, "webkit", open_webkit)
