"""The page and the game in Japanese: the choice, the kanji, and typing with an input method."""

from tools.web_check.site import Site
from tools.web_check.stand_in import compose
from tools.web_check.tab import Tab, check


def _spoken(tab: Tab) -> set[str | None]:
    return {tab.ask("app.language"), tab.page.get_attribute("html", "lang")}


def _at_a_desk(tab: Tab) -> None:
    check(_spoken(tab) == {"en"}, "a link's language goes before the browser's")
    requests: list[str] = []
    tab.page.on("request", lambda request: requests.append(request.url))
    tab.press("options-menu", "settings", "language►")
    check(_spoken(tab) == {"ja"}, "the page follows the setting")
    check(tab.ask("app.look.text.lacks('石道花子')") == "", "the runtime has the kanji")
    check(requests == [], f"the kanji need no request, but there was {requests}")
    tab.press("done", "oracle-menu", "ask-a-question")
    compose(tab.page, "はなこ", "Space", "Backspace", "Escape", "Enter", accepted="花子")
    tab.frames(4)
    tab.page.keyboard.type("a1", delay=60)
    tab.press(*"か゛")
    tab.shoot("japanese-typing")
    tab.page.keyboard.press("Enter", delay=50)
    tab.frames(4)
    question = tab.ask("app.flow.match.question")
    check(question == "花子a1が", f"composed, typed and clicked text arrives once: {question}")
    tab.reload()
    check(_spoken(tab) == {"ja"}, "the player's choice outlasts the link's")


def _on_a_phone(tab: Tab) -> None:
    check(_spoken(tab) == {"ja"}, "the browser's language is followed")
    tab.shoot("japanese-phone")
    tab.pad("MENU")
    tab.press("oracle-menu", "ask-a-question", "go-on")
    tab.settle()
    prompt = tab.page.inner_text("#text-prompt")
    check(not prompt.isascii() and prompt.isprintable(), f"the box is in plain Japanese: {prompt}")
    compose(tab.page, "あした", "Enter", accepted="明日")
    tab.shoot("japanese-phone-box")
    tab.answer("")
    check(tab.ask("app.flow.match.question") == "明日", "composed text arrives from the page's box")


def language(site: Site) -> None:
    with site.visitor(800, 600, locale="ja-JP") as context:
        _at_a_desk(Tab(context, f"{site.address}?deal=7&display=pc98&language=en"))
    with site.visitor(390, 664, touch=True, locale="ja-JP") as context:
        _on_a_phone(Tab(context, f"{site.address}?deal=7"))
