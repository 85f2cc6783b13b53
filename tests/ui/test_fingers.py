"""On a phone, whatever acts on the first tap is 40 CSS pixels each way."""

import pytest
import pyxel

from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES, NARROW_MACHINE
from ishido_retro.ui.editor.editing import TOOLS
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.scenes import SCENES
from ishido_retro.ui.scenes.staging import StagedPlatform
from tests.ui.watching import staged
from tools.driver import Driver

PHONES = [(360, 640), (390, 664), (640, 360), (664, 390)]
# The smallest picture is the hardest, so the others are for the two displays that phones start on.
CASES = [
    (display, phone)
    for display in MACHINES
    for phone in (PHONES if display in (NARROW_MACHINE, DEFAULT_MACHINE) else PHONES[:1])
]


def picture_on(phone, display):
    wide, tall = MACHINES[display].size
    tall *= MACHINES[display].pixel_height
    scale = min(phone[0] / wide, phone[1] / tall)
    return wide * scale, tall * scale


def reach(canvas, spot):
    """The longest runs, across and down through its middle, that no other hotspot covers."""
    x, y, width, height = spot.area
    across = [(at, y + height // 2) for at in range(x, x + width)]
    down = [(x + width // 2, at) for at in range(y, y + height)]
    return [
        sum(canvas.machine.area.holds(at) and canvas.hotspot_at(at) is spot for at in line)
        for line in (across, down)
    ]


class Phone(StagedPlatform):
    touch = has_own_keyboard = has_links = True
    can_quit = False

    def __init__(self, picture):
        self.picture_under_finger = lambda: picture


@pytest.mark.sweep
@pytest.mark.parametrize(("display", "phone"), CASES, ids=str)
def test_whatever_acts_at_once_is_a_finger_wide(check, display, phone, language):
    picture, (columns, rows) = picture_on(phone, display), MACHINES[display].size
    too_small = []
    for scene in SCENES:
        app = staged(
            display, scene, device=Device.FINGER, platform=Phone(picture), language=language
        )
        check(app)
        canvas = app.canvas
        for spot in canvas.hotspots:
            if spot.previews or canvas.needs_two_taps(spot):
                continue
            across, down = reach(canvas, spot)
            if 0 < min(across * picture[0] / columns, down * picture[1] / rows) < 40:
                too_small.append((scene, spot.id))
        needing_two = [spot.id for spot in canvas.hotspots if canvas.needs_two_taps(spot)]
        if needing_two and scene != "editor":
            too_small.append((scene, needing_two))
    assert too_small == []


def test_what_is_too_small_is_singled_out_by_one_tap_and_taken_by_the_next():
    phone = Phone(picture_on(PHONES[0], "ega"))
    driver = Driver(staged("ega", "editor", device=Device.FINGER, platform=phone))
    tools = []
    for _ in range(2):
        driver.click("tool")
        tools.append(driver.app.top.editing.tool)
    assert tools == list(TOOLS[:2])


def test_a_swipe_scrolls_a_list_and_takes_no_row():
    phone = Phone(picture_on(PHONES[0], "gameboy"))
    driver = Driver(staged("gameboy", "settings", device=Device.FINGER, platform=phone))
    settings, rows = driver.app.settings, [row.id for row in driver.app.top.rows()]
    area = next(spot.area for spot in driver.app.canvas.hotspots if spot.id == rows[2])
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, True)
    for lifted in range(3):
        driver.point((area.right - 5, area.y + 5 - lifted * area.h))
        driver.frame()
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, False)
    driver.frame()
    showing = [id for id in rows if driver.offers(id)]
    assert (driver.app.settings, showing[0]) == (settings, rows[2])
    driver.click(rows[2])
    assert driver.app.settings != settings


def test_a_first_tap_of_a_game_says_to_tap_again(launch):
    driver = launch("gameboy", touch=True, deal=1990)
    driver.click("h5")
    assert driver.app.top.message_id == "tap-again"


def test_a_small_screen_is_offered_every_machine():
    phone = Phone(picture_on(PHONES[0], "gameboy"))
    phone.screen = (320, 240)
    app, seen = staged("gameboy", "chooser", platform=phone), set()
    for _ in MACHINES:
        app.top.act(Action.RIGHT)
        seen.add(app.look.machine.name)
    assert seen == set(MACHINES)
