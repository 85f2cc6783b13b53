from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms import browser
from ishido_retro.platforms.browser import bad_link_notice, options_in
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.rules.scorings import DOUBLING
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.screens.kiosk.operator import OperatorMenu
from tests.flow.household import play
from tests.ui.hands import Mouse
from tools.driver import Driver, WatchedPlatform, seeded_flow


def test_a_link_carries_a_deal_and_a_look(flow):
    options = options_in("?Deal=1990&display=CGA&stoneset=Runes&utm=x", flow, Platform())
    app = open_app(options, flow, Platform())
    assert (app.top.match.game.deal.number, app.settings.stonesets) == (1990, {"cga": "runes"})
    assert flow.notices.take() == []


@pytest.mark.parametrize(
    "bad", ["deal=-1", "deal=", "mode=%00", "stoneset=gems", "board=%ff", "language=xx"]
)
def test_a_bad_value_gets_a_message_and_the_default(flow, bad):
    assert options_in(f"?{bad}&display=cga", flow, Platform()) == LaunchOptions("cga")
    assert flow.notices.take() == [bad_link_notice(*unquote(bad).split("="))]


def test_a_bad_value_is_told_in_the_links_language(flow):
    english = bad_link_notice("deal", "x")
    options_in("?deal=x&language=ja", flow, Platform())
    assert flow.notices.take() == [bad_link_notice("deal", "x")] != [english]


def test_a_narrow_screen_starts_on_the_game_boy(flow):
    phone = WatchedPlatform(touch=True)
    phone.narrow = True
    assert open_app(LaunchOptions(), flow, phone).look.machine.name == "gameboy"


class Page:
    """As much of a browser's window as a link needs. Starting on it again is a reload."""

    def __init__(self, query, languages=()):
        self.navigator = SimpleNamespace(languages=languages)
        self.location = SimpleNamespace(href=f"https://example.org/{query}", search=query)
        self.history = SimpleNamespace(state=None, replaceState=self._replace)
        self.screen = SimpleNamespace(width=800, height=600)
        self.document = SimpleNamespace()
        self.innerWidth, self.innerHeight = 800, 600

    def matchMedia(self, query):
        return SimpleNamespace(matches=False)

    def _replace(self, state, title, address):
        self.history.state, self.location.href = state, address
        self.location.search = urlsplit(address).query


def load(page, store):
    return Mouse(Driver(browser.app_in(page, seeded_flow(store, seed=len(store.texts)))))


def test_a_link_made_in_play_carries_the_scoring_and_no_display(store):
    page = Page("?deal=7&scoring=doubling&display=cga")
    load(page, store).menu("game", "link-to-this-deal")
    assert page.location.href == "https://example.org/?deal=7&scoring=doubling"
    friend = load(Page(page.location.search), MemoryStore()).app
    assert (friend.flow.match.setup.scoring, friend.look.machine.name) == (DOUBLING, "ega")


@pytest.mark.parametrize("new_game", [False, True])
def test_a_reload_never_deals_a_link_again(store, new_game):
    page = Page("?deal=7&display=cga")
    hand = load(page, store)
    hand.menu("game", "link-to-this-deal", "ok")
    if new_game:
        hand.menu("game", "new-game")
        assert "deal" not in page.location.href
    before = to_record(play(hand.app.flow, 2).match)
    hand = load(page, store)
    hand.choose("continue")
    assert (to_record(hand.app.flow.match), hand.app.look.machine.name) == (before, "cga")


def test_a_links_display_gives_way_to_the_players_choice(store):
    page = Page("?display=cga&stoneset=Runes")
    hand = load(page, store)
    hand.choose("more", "machines")
    hand.app.flow.preferences.choose(display="mac")
    hand.driver.frame()
    assert load(page, store).app.flow.preferences.look[:2] == (MACHINES["mac"], "ishido")


def test_a_links_colour_marks_outlast_a_reload_until_they_are_switched_off(store):
    page = Page("?colour-marks=On")
    load(page, store)
    hand = load(page, store)
    assert hand.app.look.colour_marks
    assert not hand.app.flow.preferences.stored().colour_marks
    hand.app.flow.preferences.choose(colour_marks=False)
    hand.driver.frame()
    assert not load(page, store).app.look.colour_marks


def test_a_pages_kiosk_offers_no_exit(store):
    app = browser.app_in(Page(""), seeded_flow(store, kiosk=True))
    ids = [row.id for row in OperatorMenu(app).rows()]
    assert "clear-scores" in ids and "exit" not in ids


def test_the_language_is_the_links_or_else_the_stored_one_or_else_the_browsers(store):
    japanese = ("fr", "ja-JP", "en")
    assert load(Page(""), store).app.language == "en"
    app = load(Page("", japanese), store).app
    assert app.language == "ja"
    app.flow.preferences.choose(language="en")
    assert load(Page("", japanese), store).app.language == "en"
    assert load(Page("?Language=JA"), store).app.language == "ja"
    assert load(Page(""), store).app.language == "en"


@pytest.mark.parametrize("choice", ["en", ""])
def test_a_links_language_lasts_through_a_reload_until_the_player_chooses(store, choice):
    page = Page("?language=ja&deal=7")
    load(page, store)
    hand = load(page, store)
    assert hand.app.language == "ja"
    hand.app.flow.preferences.choose(language=choice)
    hand.driver.frame()
    assert load(page, store).app.language == "en"


def test_a_kiosks_page_is_renewed_in_its_links_language_whatever_a_visitor_chose(store):
    page = Page("?language=ja")
    driver = Driver(browser.app_in(page, seeded_flow(store, kiosk=True)))
    driver.app.flow.preferences.choose(language="en")
    driver.frame()
    assert browser.app_in(page, seeded_flow(store, kiosk=True)).language == "ja"


@pytest.mark.parametrize("takes_back", [False, True])
def test_a_link_followed_again_leads_back_to_its_game(store, takes_back):
    flow = play(load(Page("?deal=7&scoring=doubling"), store).app.flow, 3)
    if takes_back:
        flow.undo()
    again = load(Page("?deal=7&scoring=doubling"), store)
    assert (again.driver.screen, to_record(again.app.flow.match)) == (
        "GameScreen",
        to_record(flow.match),
    )
