"""What differs from browser to browser: the clipboard, sharing, lasting storage and sound."""

import base64
import json

import pytest

from tests.system.test_page_input import NOTHING, OPEN_PLATFORM
from tools.web_check.stand_in import news, settle, start

LINK = "http://127.0.0.1/?deal=7"
BACKUP = {"name": "mine.json", "data": '{"name": "Zoë"}'.encode()}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# `window.event` is set only while a handler runs, which is all that WebKit allows.
SPY = """const spy = (answer) => async (given) => {
  window.given = [window.event?.type, given.files?.[0].name ?? given];
  if (answer) throw new DOMException("", answer);
};"""
SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"


def share_sheet(answer=""):
    return f"{SPY} navigator.canShare = () => true; navigator.share = spy({answer!r});"


def storage(persisted=False, granted=False):
    return f"""navigator.storage.persisted = async () => {json.dumps(persisted)};
      navigator.storage.persist = async () => (window.asked = true, {json.dumps(granted)});"""


def offer(page, text="", name="", data=b""):
    request = {"title": "Share", "note": "", "text": text, "name": name}
    request["base64"] = base64.b64encode(data).decode()
    page.evaluate("request => ishidoPage.offer(request)", json.dumps(request))
    settle(page)
    return page


def buttons(page):
    return [each.get_attribute("id") for each in page.locator("#parcel-box button:visible").all()]


def outcome(page):
    return page.wait_for_selector("#outcome:not(:empty)").get_attribute("class")


def risk(page):
    return page.evaluate("ishidoPage.storageRisk()")


def test_a_link_is_copied_and_no_key_or_click_reaches_the_game(visit):
    page = offer(start(visit(**CLIPBOARD)), LINK)
    assert buttons(page) == ["copy", "close-parcel"]
    page.keyboard.press("Enter")
    assert (outcome(page), page.evaluate("navigator.clipboard.readText()")) == ("worked", LINK)
    page.keyboard.press("Escape")
    assert not page.evaluate("ishidoPage.isOffering()")
    assert (news(page), page.evaluate("heard")) == ([], NOTHING)


@pytest.mark.parametrize(("parcel", "text"), [({"text": LINK}, LINK), (BACKUP, '{"name": "Zoë"}')])
def test_a_refused_copy_says_so_and_selects_the_text(visit, parcel, text):
    refusing = f"{SPY} navigator.clipboard.writeText = spy('NotAllowedError')"
    page = offer(start(visit(script=refusing)), **parcel)
    page.click("#copy")
    assert (outcome(page), page.evaluate("given")) == ("failed", ["click", text])
    assert page.evaluate("String(getSelection())") == text


def test_a_page_with_no_clipboard_copies_the_old_way(visit):
    hiding = "window.real = navigator.clipboard; delete Navigator.prototype.clipboard"
    page = offer(start(visit(script=hiding, **CLIPBOARD)), LINK)
    page.click("#copy")
    assert (outcome(page), page.evaluate("real.readText()")) == ("worked", LINK)


@pytest.mark.parametrize(
    ("parcel", "given"),
    [({"text": LINK}, {"url": LINK}), ({"text": "a\nb"}, {"text": "a\nb"}), (BACKUP, "mine.json")],
)
def test_the_share_sheet_is_opened_inside_the_click(visit, parcel, given):
    page = offer(start(visit(script=share_sheet())), **parcel)
    page.click("#share.chief")
    assert (outcome(page), page.evaluate("given")) == ("worked", ["click", given])


def test_a_share_sheet_that_is_closed_claims_nothing(visit):
    page = offer(start(visit(script=share_sheet("AbortError"))), LINK)
    page.click("#share")
    assert (page.evaluate("given[0]"), page.text_content("#outcome")) == ("click", "")


def test_an_installed_ios_app_downloads_only_if_sharing_fails(visit):
    script = share_sheet("NotAllowedError") + "navigator.standalone = true"
    page = offer(start(visit(script=script)), **BACKUP)
    assert "save" not in buttons(page)
    page.click("#share")
    assert outcome(page) == "failed"
    with page.expect_download() as download:
        page.click("#save")
    saved = {"name": download.value.suggested_filename, "data": download.value.path().read_bytes()}
    assert saved == BACKUP


@pytest.mark.parametrize("size", [(320, 480), (568, 320)])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_box_fits_a_small_phone(visit, size, language):
    page = start(visit(size, touch=True, script=share_sheet(), locale=language))
    offer(page, "line\n" * 9, "day.txt")
    for id in buttons(page):
        box = page.locator(f"#{id}").bounding_box()
        assert box["x"] + box["width"] <= size[0] and box["y"] + box["height"] <= size[1]
        assert min(box["width"], box["height"]) >= 40


@pytest.mark.parametrize("is_typing", [False, True])
def test_a_paste_reaches_the_game_once(visit, is_typing):
    page = start(visit(**CLIPBOARD))
    page.evaluate("on => ishidoPage.setTyping(on)", is_typing)
    page.evaluate("navigator.clipboard.writeText('1990')")
    page.keyboard.press("ControlOrMeta+v")
    assert (news(page), page.evaluate("heard.text")) == ([{"kind": "pasted", "text": "1990"}], "")


def test_a_copied_backup_can_be_pasted_into_the_restore_box(visit):
    page = start(visit(**CLIPBOARD))
    page.evaluate("navigator.clipboard.writeText('{}')")
    page.evaluate("ishidoPage.askForBackup()")
    page.keyboard.press("ControlOrMeta+v")
    (told,) = json.loads(page.wait_for_function("ishidoPage.takeNews()").json_value())
    assert (told["kind"], page.evaluate("[...ishidoPage.takeFile()]")) == ("backup", list(b"{}"))


@pytest.mark.parametrize(
    ("script", "found"),
    [
        (storage(), "UNASKED"),
        (storage(persisted=True), ""),
        ("delete Navigator.prototype.storage", "REFUSED"),
        (storage(persisted=True) + SAFARI, "SEVEN_DAYS"),
        (storage(persisted=True) + SAFARI + "navigator.standalone = true", ""),
    ],
)
def test_the_risk_to_storage_is_found_without_asking_and_told_once(visit, script, found):
    page = start(visit(script=script))
    assert (risk(page), page.evaluate("window.asked")) == (found, None)
    page.evaluate("ishidoPage.noteStorageRiskTold()")
    assert risk(page) == ""
    page.reload()
    assert risk(start(page)) == ""


@pytest.mark.parametrize(("granted", "after"), [(True, ""), (False, "REFUSED")])
def test_the_browsers_answer_is_heeded(visit, granted, after):
    page = start(visit(script=storage(granted=granted)))
    page.evaluate("[ishidoPage.noteStorageRiskTold(), ishidoPage.askForLastingStorage()]")
    assert (page.evaluate("asked"), risk(page)) == (True, after)


def test_a_kiosk_asks_nothing_of_storage_and_forgets_that_its_pad_was_hidden(visit):
    page = visit((360, 640), touch=True, path="kiosk/index.html", script=storage())
    for forget in (lambda: page.evaluate("ishidoPage.bringPadBack()"), page.reload):
        page.tap("#hide-pad")
        assert page.is_hidden("#pad")
        forget()
        page.wait_for_selector("#pad")
    assert (risk(page), page.evaluate("window.asked")) == ("", None)


@pytest.mark.parametrize("comes_back", ["by a tap", "into view"])
def test_sound_that_was_stopped_is_resumed(phone, comes_back):
    phone.evaluate("async () => { window.sound = new AudioContext(); await sound.suspend() }")
    if comes_back == "by a tap":
        phone.touchscreen.tap(180, 100)
    else:
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for_function("sound.state === 'running'")


def test_the_platform_carries_it_to_python(visit):
    iphone = f"{SAFARI} navigator.standalone = false; delete Document.prototype.fullscreenEnabled"
    page = start(visit(script=iphone, **CLIPBOARD))
    page.evaluate(OPEN_PLATFORM)

    def run(code):
        return page.evaluate("code => python.runPython(code)", f"repr({code})")

    def next_events():
        page.wait_for_function("python.runPython('bool(events := platform.events())')")
        return run("events")

    facts = "[platform.can_be_fullscreen, platform.can_be_installed, platform.storage_risk().name]"
    assert run(facts) == "[False, True, 'SEVEN_DAYS']"
    assert run("platform.storage_risk_told() or platform.storage_risk()") == "None"

    run("platform.copy('Zoë')")
    assert next_events() == "[Copied(has_worked=True)]"
    page.keyboard.press("ControlOrMeta+v")
    assert next_events() == "[Pasted(text='Zoë')]"
    run("super(OwnPage, platform).paste()")  # as in Pyxel's own page
    assert next_events() == "[Pasted(text='Zoë')]"
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error()))")
    run("platform.copy('Zoë')")
    assert next_events() == "[Copied(has_worked=False)]"

    page.evaluate("python.runPython('from ishido_retro.ui.platform import Parcel')")
    run("platform.offer(Parcel('Sheet', name='a.png', data=bytes(range(256))))")
    with page.expect_download() as download:
        page.click("#save")
    assert download.value.path().read_bytes() == bytes(range(256))
    states = "[platform.is_offering(), platform.withdraw_offer(), platform.is_offering()]"
    assert run(states) == "[True, None, False]"
