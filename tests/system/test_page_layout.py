"""The picture and the pad share any window, and fullscreen tells the truth."""

from itertools import combinations

import pytest

from tools.web_check.stand_in import settle, start

PHONES = [(360, 640), (640, 360), (390, 664), (664, 390)]
ODD = [(910, 420), (480, 360), (333, 777), (201, 151), (320, 480), (500, 500), (1283, 719)]
BOXES = """selector => [...document.querySelectorAll(selector)]
  .filter(each => each.checkVisibility()).map(each => each.getBoundingClientRect().toJSON())"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([w, h]) => innerWidth == w && innerHeight == h", arg=[width, height])
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def picture(page):
    return page.evaluate(BOXES, "#pyxel-screen")[0]


def is_inside(box, width, height):
    return min(box["x"], box["y"], width - box["right"], height - box["bottom"]) > -0.1


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["x"], other["x"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["y"], other["y"])) > 0.1


def test_the_picture_fills_any_window_and_pyxel_has_room_for_its_whole_screen(desktop):
    for width, height in ODD + PHONES:
        resize(desktop, width, height)
        box = picture(desktop)
        assert is_inside(box, width, height)
        assert box["width"] == pytest.approx(min(width, height * 4 / 3), abs=0.1)
        across, down = desktop.evaluate("[canvas.width / 640, canvas.height / 480]")
        assert min(across, down) >= 1
        assert across == pytest.approx(down, abs=0.01)
    assert desktop.evaluate(BOXES, "button") == []


def test_whole_scaling_rounds_down_but_never_crops(desktop):
    desktop.evaluate("ishidoPage.setWholeScaling(true)")
    assert picture(desktop)["width"] == 640
    resize(desktop, 400, 400)
    assert picture(desktop)["width"] == 400


def test_a_phone_drops_the_letterbox_and_a_tap_lands_on_its_pixel(phone):
    phone.evaluate("ishidoPage.placePicture(640, 480, 160, 96, 320, 288)")
    assert phone.evaluate("[ishidoPage.pictureWidth(), ishidoPage.pictureHeight()]") == [360, 324]
    phone.touchscreen.tap(90, 243)
    ((across, down),) = phone.evaluate("heard.presses")
    assert (across * 640, down * 480) == pytest.approx((160 + 80, 96 + 216), abs=1)


@pytest.mark.parametrize("size", PHONES)
def test_a_steady_screen_holds_still_on_a_phone_whatever_the_picture(phone, size):
    resize(phone, *size)
    seen = []
    for area in ((80, 48, 480, 432), (0, 72, 640, 408), (0, 0, 640, 480)):
        phone.evaluate("area => ishidoPage.placePicture(640, 480, ...area, true)", area)
        seen.append(phone.evaluate(BOXES, "#canvas, button"))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("frame", [(320, 288), (640, 480)])
@pytest.mark.parametrize("shown", [True, False])
def test_every_control_is_finger_sized_and_clear_of_the_picture(phone, frame, shown):
    phone.evaluate("size => ishidoPage.placePicture(...size, 0, 0, ...size)", frame)
    if not shown:
        phone.tap("#hide-pad")
    for size in PHONES + ODD:
        resize(phone, *size)
        buttons = phone.evaluate(BOXES, "button")
        assert all(min(box["width"], box["height"]) >= 40 for box in buttons), size
        assert all(is_inside(box, *size) for box in [*buttons, picture(phone)]), size
        assert not any(overlap(box, picture(phone)) for box in buttons), size
        if size in PHONES:
            assert len(buttons) == (10 if shown else 1)
            assert picture(phone)["width"] >= min(size)
            others = phone.evaluate(BOXES, "#cross, #round-buttons, .shoulder, .pill")
            assert not any(overlap(*pair) for pair in combinations(others, 2)), size


@pytest.mark.parametrize("size", PHONES)
def test_the_boxes_are_finger_sized(visit, size):
    page = start(visit(size, touch=True))
    request = '{"title": "Name", "prompt": "Who?", "suggestion": "", "limit": 9}'
    for call, count in ((f"askForText('{request}')", 3), ("askForBackup()", 2)):
        page.evaluate(f"ishidoPage.{call}")
        boxes = page.evaluate(BOXES, ".box button, .box input")
        assert len(boxes) == count
        assert all(min(box["width"], box["height"]) >= 40 for box in boxes)
        assert all(is_inside(box, size[0], size[1] / 2) for box in boxes)  # above a keyboard


def test_a_hidden_pad_stays_hidden_until_it_is_shown_again(phone):
    phone.tap("#hide-pad")
    phone.reload()
    assert start(phone).is_hidden("#pad")
    phone.tap("#show-pad")
    settle(phone)
    phone.reload()
    assert start(phone).is_visible("#pad")


def test_alt_enter_toggles_fullscreen_and_the_browser_may_end_it(desktop):
    for key, state in (("AltLeft", "true"), ("AltRight", "false"), ("AltLeft", "true")):
        desktop.keyboard.press(f"{key}+Enter")
        desktop.wait_for_function(f"ishidoPage.isFullscreen() === {state}")
    assert desktop.evaluate("document.fullscreenElement.tagName") == "HTML"
    assert "Enter" not in desktop.evaluate("heard.keys")
    desktop.evaluate("document.exitFullscreen()")
    assert desktop.evaluate("ishidoPage.isFullscreen()") is False


def test_fullscreen_is_unknown_while_it_waits_for_a_gesture(visit):
    # Playwright's own calls count as gestures, so the page asks before any is made.
    ask = """addEventListener("DOMContentLoaded", () => {
      ishidoPage.setFullscreen(true);
      setTimeout(() => console.log(`fullscreen: ${ishidoPage.isFullscreen()}`), 100);
    })"""
    page = visit(touch=True, path="manifest.json", script=ask)
    with page.expect_console_message(lambda said: "fullscreen:" in said.text) as told:
        page.goto(page.url.replace("manifest.json", "index.html"))
    assert told.value.text == "fullscreen: null"
    page.tap("#cover")
    page.wait_for_function("ishidoPage.isFullscreen() === true")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(document, 'fullscreenEnabled', {value: undefined})",
        "Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())",
    ],
    ids=["lacking", "refused"],
)
def test_fullscreen_that_cannot_be_had_is_off(visit, script):
    page = start(visit(script=script))
    page.evaluate("ishidoPage.setFullscreen(true)")
    assert page.evaluate("ishidoPage.isFullscreen()") is False
