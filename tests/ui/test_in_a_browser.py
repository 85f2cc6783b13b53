"""Copying, the page's box, storage that may not last, and what a browser cannot do."""

import pytest
import pyxel

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.ui.input.events import Copied
from ishido_retro.ui.platform import StorageRisk
from ishido_retro.ui.screens.safekeeping import RESULT_READ_MS
from tests.flow.household import begin
from tests.ui.hands import Keyboard, Mouse
from tests.ui.test_backup_screens import backup_with, pick
from tools.driver import Driver, WatchedPlatform, seeded_flow


class PageWithABox(WatchedPlatform):
    has_links = has_a_box = can_be_installed = True
    parcel = risk = None
    visitors = 0

    def offer(self, parcel):
        self.parcel = parcel

    def is_offering(self):
        return self.parcel is not None

    def withdraw_offer(self):
        self.parcel = None

    def share(self, deal, scoring):
        return f"page?deal={deal}"

    def storage_risk(self):
        return self.risk

    def storage_risk_told(self):
        self.risk = None

    def ask_to_keep_data(self):
        self.risk = StorageRisk.REFUSED

    def await_a_visitor(self):
        self.visitors += 1


def in_a_page(risk=None, kiosk=False, **options):
    flow, page = seeded_flow(kiosk=kiosk), PageWithABox()
    flow.is_new_player, page.risk = lambda: False, risk
    return Mouse(Driver(open_app(LaunchOptions("ega", **options), flow, page))), page


def finish_the_day(hand):
    begin(hand.app.flow, DAILY, 1).game.resign()
    hand.app.to_title()
    hand.driver.frame()


@pytest.mark.parametrize(("has_worked", "screen"), [(True, "GameSharing"), (False, "Notice")])
def test_copy_is_ticked_only_once_it_has_worked(launch, has_worked, screen):
    hand = Mouse(launch())
    hand.app.platform.has_a_clipboard = True
    finish_the_day(hand)
    hand.choose("daily-deal", "share", "copy")
    sharing = hand.app.top
    assert "✓" not in hand.row("copy").label
    hand.app.step([Copied(has_worked)], 17)
    assert ("✓" in sharing.rows()[1].label, hand.driver.screen) == (has_worked, screen)


def test_the_days_lines_go_to_the_box_and_the_game_goes_on_when_it_closes():
    hand, page = in_a_page()
    finish_the_day(hand)
    hand.choose("daily-deal", "share", "send")
    assert page.parcel.text.encode() == page.parcel.data != b""
    page.withdraw_offer()
    hand.driver.frame()
    assert hand.driver.screen == "GameSharing"


def test_a_gamepad_closes_the_box_and_makes_no_move_behind_it():
    hand, page = in_a_page(deal=7)
    hand.menu("game", "link-to-this-deal")
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER, pyxel.GAMEPAD1_BUTTON_A)
    assert (page.parcel.text, len(hand.app.flow.match.game.moves)) == ("page?deal=7", 0)
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_B)
    assert (page.parcel, hand.driver.screen) == (None, "GameScreen")


def test_storage_is_spoken_of_once_there_is_something_to_lose_and_a_refusal_is_told():
    hand, page = in_a_page(StorageRisk.UNASKED)
    begin(hand.app.flow, 7, 3)
    hand.driver.wait(1000)
    assert hand.driver.screen == "TitleScreen"
    finish_the_day(hand)
    hand.choose("ask-the-browser")
    assert hand.ids() == ["make-a-backup", "close"]
    hand.choose("close")
    assert (hand.driver.screen, page.risk) == ("TitleScreen", None)


def test_the_warning_waits_for_the_result_to_be_read_and_the_install_starts_with_a_backup():
    hand, page = in_a_page(StorageRisk.SEVEN_DAYS, deal=7)
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    hand.menu("game", "resign", "yes")
    hand.driver.wait(RESULT_READ_MS)
    assert hand.driver.screen == "GameScreen"
    hand.go_on()
    for _ in range(2):
        hand.driver.wait(RESULT_READ_MS - 1000)
        assert hand.driver.screen == "ResultScreen"
        hand.driver.press(pyxel.KEY_DOWN)
    hand.driver.wait(RESULT_READ_MS)
    hand.choose("install")
    assert page.parcel.note and len(seeded_flow().backups.restore(page.parcel.data).games) == 1


def test_a_kiosk_never_warns_and_tidies_the_page_between_visitors():
    hand, page = in_a_page(StorageRisk.UNASKED, kiosk=True)
    finish_the_day(hand)
    assert (hand.driver.screen, page.visitors) == ("TitleScreen", 0)
    hand.driver.loop.attendant.end_visit()
    assert page.visitors == 1


@pytest.mark.parametrize("can", [True, False])
def test_fullscreen_is_offered_only_where_it_works(launch, can):
    hand = Keyboard(launch())
    hand.app.platform.can_be_fullscreen = can
    hand.choose("more", "settings")
    assert ("fullscreen" in hand.ids()) == can


@pytest.mark.parametrize(("answer", "shown"), [(None, "mac"), ("take", "mac"), ("keep", "cga")])
def test_a_backups_machine_shows_at_once(launch, answer, shown):
    hand = Keyboard(launch("cga"))
    if answer:
        hand.app.flow.preferences.choose(volume=1)
    pick(hand.app, backup_with(display="mac"))
    hand.go_on()
    if answer:
        hand.choose(f"{answer}-settings")
    assert (hand.driver.screen, hand.app.look.machine.name) == ("TitleScreen", shown)


def test_a_backup_that_names_no_machine_leaves_the_one_on_show(launch):
    app = launch("cga").app
    pick(app, backup_with(volume=2))
    assert app.look.machine.name == "cga"
