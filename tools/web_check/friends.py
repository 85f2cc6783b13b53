"""A game goes from one browser profile to a phone's by its link, and the reply comes back."""

from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

_CLIPBOARD = ["clipboard-read", "clipboard-write"]


def _finish_and_send(tab: Tab, moves: int, name: str) -> str:
    for _ in range(moves):
        tab.move()
    tab.ask(f"app.flow.preferences.choose(name={name!r})")
    tab.ask("app.flow.game.resign()")
    tab.ask("app.to_title()")
    tab.press("daily-deal", "share", "send")
    tab.page.click("#copy")
    tab.page.wait_for_selector("#outcome.worked")
    text = str(tab.page.evaluate("navigator.clipboard.readText()"))
    tab.page.click("#close-parcel")
    tab.until("type(app.top).__name__ == 'GameSharing'")
    tab.settle()
    return text


def friends(site: Site) -> None:
    with site.visitor(1000, 760) as desk, site.visitor(390, 760, touch=True) as phone:
        desk.grant_permissions(_CLIPBOARD)
        phone.grant_permissions(_CLIPBOARD)
        ada = Tab(desk, f"{site.address}?deal=daily&display=ega")
        link = _finish_and_send(ada, 1, "Ada").split()[-1]
        ada.page.close()
        bo = Tab(phone, link)
        check(bo.screen == "DuelScreen", "a link opens as an invitation")
        bo.shoot("invitation")
        bo.press("play", "just-play")
        reply = _finish_and_send(bo, 9, "Bo")
        bo.ask("app.to_title()")
        bo.press("more", "friends", "enter-code")
        bo.answer(f"Ada wrote: {link}")
        check(bo.ask("app.top.duel.outcome") == 1, "a phone's box takes a whole message")
        bo.page.close()
        ada = Tab(desk, site.address)
        ada.ask("app.to_title()")
        ada.page.evaluate("text => navigator.clipboard.writeText(text)", reply)
        ada.page.keyboard.press("Control+V", delay=100)
        ada.until("type(app.top).__name__ == 'DuelScreen'")
        check(ada.ask("app.top.duel.outcome") == -1, "the reply shows the same result")
        ada.shoot("reply")
