"""What the page brings to the game: the pad, keys and files, a kiosk, and play with no network."""

from tools import web
from tools.chromium import Fingers, drop, serving, stalling, strike, watch_for_missing_files
from tools.web_check.fitting import check_fit
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

_RECORD_EVENTS = """
from ishido_retro.ui.input.events import Pointed
seen, step = [], app.step
def recording_step(events, elapsed):
    # The mouse's place may arrive at any time after the click that started the game.
    seen.extend(repr(event) for event in events if not isinstance(event, Pointed))
    step(events, elapsed)
app.step = recording_step
"""


def pad(site: Site) -> None:
    with site.visitor(360, 640, touch=True) as context:
        tab = Tab(context, f"{site.address}?deal=7")
        tab.pad("NEXT", "CONFIRM")
        check(tab.moves == 1, "the pad places a stone")
        playing = tab.screen
        tab.pad("MENU")
        check(tab.screen != playing, "Start opens the menu")
        tab.pad("BACK")
        check(tab.screen == playing, "B closes it")


def keys(site: Site) -> None:
    with site.visitor(800, 600) as context:
        tab = Tab(context, f"{site.address}?deal=7")
        tab.move()  # so that there is a game to back up
        tab.page.evaluate("code => { pyxelContext.pyodide.runPython(code) }", _RECORD_EVENTS)
        for combination in ("Control+a", "Control+d", "Meta+p", "Alt+r"):
            tab.page.keyboard.press(combination, delay=50)
        tab.frames(4)
        seen = tab.ask("seen")
        check(seen == [], f"the browser's combinations do not reach the game, but {seen} did")
        tab.ask("app.platform.ask_for_backup()")
        tab.settle()
        tab.shoot("restore-box")
        for key in ("ArrowLeft", "h", "Escape"):
            tab.page.keyboard.press(key, delay=50)
        tab.settle()
        check(tab.ask("seen") == [], "no key passes through the restore box")
        for character in "\N{CYRILLIC SMALL LETTER ER}\N{GREEK SMALL LETTER ETA}":
            strike(tab.page, character, "KeyH", ord("H"))
            tab.frames(4)
        check(sum("'h'" in event for event in tab.ask("seen")) == 2, "H is H in any alphabet")
        backup = site.folder / "my backup.json"
        backup.write_text(tab.ask("app.flow.backups.make().data.decode()"))
        drop(tab.page, backup)
        tab.until("type(app.top).__name__ == 'Notice'")
        check("my backup.json" in tab.ask("seen[-1]"), "a dropped file keeps its name")
        check(backup.name not in tab.ask("app.top.text()"), "a dropped backup is not refused")


def kiosk(site: Site) -> None:
    web.build(site.folder / "kiosk", kiosk=True)
    with site.visitor(390, 664, touch=True) as context:
        tab = Tab(context, f"{site.server}/kiosk/index.html?deal=7")
        check_fit(tab, "kiosk")
        tab.until("app.platform.is_fullscreen() is True")
        fingers = Fingers(tab.page)
        fingers.hold("[data-action=UP]", "[data-action=BACK]", "[data-action=MENU]")
        tab.until("type(app.top).__name__ == 'OperatorMenu'")
        fingers.lift()
        tab.ask("setattr(app.top, 'tick', lambda elapsed: 1 / 0)")
        tab.until("type(app.top).__name__ == 'TitleScreen'")
        with tab.page.expect_navigation():
            tab.page.evaluate("pyxelContext.pyodide.runPython('app.platform.renew()')")
        tab.page.wait_for_selector("#cover", state="hidden", timeout=120_000)
        tab.page.goto(f"{site.server}/kiosk/index.html?errors")
        check("ZeroDivisionError" in tab.page.inner_text("#details"), "an error is logged")
        tab.shoot("kiosk-errors")


def offline(site: Site) -> None:
    """Play with the runtime beside the page and from its host, on a stalled network and none."""
    for own_runtime in {site.runtime, None}:
        folder = web.build(site.folder / "whole", runtime=own_runtime).parent
        with site.visitor(800, 600) as context:
            missing = watch_for_missing_files(context)
            with serving(folder) as server:
                tab = Tab(context, f"{server}/?deal=7")
                tab.move()
                tab.page.wait_for_selector("html[data-offline=ready]")
                session = context.new_cdp_session(tab.page)
                session.send("Network.clearBrowserCache")
                errors = session.send("Page.getAppManifest")["errors"]
                check(errors == [], f"the manifest is sound: {errors}")
            check(missing == [], f"nothing is asked for in vain, but {missing} was")
            context.unroute_all()
            with stalling(server):
                _play_on(tab)
            context.set_offline(True)
            _play_on(tab)
            check(tab.moves == 3, "it plays on with a stalled network, and with none")


def _play_on(tab: Tab) -> None:
    tab.reload()
    tab.press("continue")
    tab.move()
