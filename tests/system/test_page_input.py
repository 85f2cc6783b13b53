"""Whose each key, tap and file is: the game's, the browser's or a box's."""

import json

import pytest

from tools.chromium import Fingers, drop, strike
from tools.web_check.stand_in import compose, news, settle, start

NOTHING = {"keys": [], "text": "", "presses": [], "drops": 0}
YA, ER = "\N{CYRILLIC SMALL LETTER YA}", "\N{CYRILLIC SMALL LETTER ER}"


def ask(page, **changes):
    request = {"title": "Name", "prompt": "Who?", "suggestion": "Ann", "limit": 5} | changes
    page.evaluate("request => ishidoPage.askForText(request)", json.dumps(request))
    settle(page)


def actions(page):
    return [item["action"] for item in news(page)]


def held(page):
    return set(page.evaluate("ishidoPage.held()").split())


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_each_button_of_the_pad_is_one_press(phone):
    names = ["UP", "DOWN", "LEFT", "RIGHT", "CONFIRM", "BACK", "MENU", "PREVIOUS", "NEXT"]
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    for name in names:
        phone.touchscreen.tap(*middle(phone, f"[data-action={name}]"))
    assert (actions(phone), held(phone), phone.evaluate("heard")) == (names, set(), NOTHING)


def test_a_held_direction_repeats_and_follows_the_thumb_but_a_does_not_repeat(phone):
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    fingers = Fingers(phone)
    fingers.hold("[data-action=UP]")
    assert actions(phone) == ["UP"]
    for wait, repeats in ((300, []), (60, ["UP"]), (90, ["UP"]), (5000, ["UP"])):
        phone.clock.run_for(wait)
        assert actions(phone) == repeats
    fingers.slide("[data-action=LEFT]")
    assert (actions(phone), held(phone)) == (["LEFT"], {"LEFT"})
    fingers.lift()
    fingers.hold("[data-action=CONFIRM]")
    assert actions(phone) == ["CONFIRM"]
    phone.clock.run_for(5000)
    assert actions(phone) == []


def test_a_text_box_takes_every_key_and_tap_and_keeps_its_limit(phone):
    ask(phone)
    phone.touchscreen.tap(180, 310)
    phone.touchscreen.tap(*middle(phone, "[data-action=CONFIRM]"))
    phone.keyboard.type("Bob Smith")
    phone.keyboard.press("Enter")
    assert (news(phone), phone.evaluate("heard")) == ([{"kind": "text", "text": "Bob S"}], NOTHING)
    assert phone.is_hidden("#text-box")


def test_a_number_takes_only_digits(phone):
    ask(phone, digits_only=True)
    phone.keyboard.type("1a-9")
    assert (phone.input_value("#text"), phone.get_attribute("#text", "inputmode")) == (
        "19",
        "numeric",
    )


def test_a_number_takes_composed_full_width_digits(phone):
    ask(phone, digits_only=True)
    compose(phone, "\uff11\uff19", accepted="\uff11\uff19")
    assert phone.input_value("#text") == "19"


def test_an_input_methods_keys_leave_the_pages_box_alone(phone):
    ask(phone)
    compose(phone, "やまだはなこ", "Escape", "Enter", accepted="山田花子")
    assert (news(phone), phone.input_value("#text")) == ([], "山田花子")
    phone.keyboard.press("Enter")
    assert news(phone) == [{"kind": "text", "text": "山田花子"}]


@pytest.mark.parametrize(
    ("typed", "kept"), [("か\u3099" * 6, "か\u3099" * 5), ("𠮷田abq\u0301", "𠮷田ab")]
)
def test_the_limit_never_parts_a_letter_from_its_marks(phone, typed, kept):
    ask(phone)
    phone.keyboard.insert_text(typed)
    assert phone.input_value("#text") == kept


def test_an_input_method_types_into_the_games_own_box(desktop):
    desktop.evaluate("ishidoPage.setTyping(true)")
    desktop.mouse.click(400, 300)
    compose(
        desktop, "はなこ", "Space", "ArrowDown", "Backspace", "Escape", "Enter", accepted="花子"
    )
    assert (news(desktop), desktop.evaluate("heard.keys")) == (
        [{"kind": "typed", "text": "花子"}],
        [],
    )
    desktop.keyboard.type("ab")
    assert (news(desktop), desktop.evaluate("heard.text")) == ([], "ab")
    desktop.evaluate("ishidoPage.setTyping(false)")
    desktop.keyboard.insert_text("ん")
    assert news(desktop) == []


def test_the_key_that_safari_sends_after_a_composition_is_the_input_methods(desktop):
    desktop.evaluate("ishidoPage.setTyping(true)")
    desktop.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', keyCode: 229}))")
    assert desktop.evaluate("heard.keys") == []


@pytest.mark.parametrize(("button", "text"), [(".chief", "Ann"), (".cancel", None)])
def test_the_second_tap_on_a_button_reaches_nothing(phone, button, text):
    ask(phone)
    point = middle(phone, f"#text-box {button}")
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    phone.touchscreen.tap(*point)
    phone.clock.run_for(300)
    phone.touchscreen.tap(*point)
    assert (news(phone), phone.evaluate("heard")) == ([{"kind": "text", "text": text}], NOTHING)
    phone.clock.run_for(300)
    phone.touchscreen.tap(*point)
    assert len(phone.evaluate("heard.presses")) == 1


def test_a_key_held_as_a_box_opens_or_closes_does_nothing_more(desktop):
    desktop.keyboard.down("Enter")
    ask(desktop)
    desktop.keyboard.down("Enter")
    assert news(desktop) == []
    desktop.keyboard.up("Enter")
    for _ in range(3):
        desktop.keyboard.down("Enter")
    assert (len(news(desktop)), desktop.evaluate("heard.keys")) == (1, ["Enter"])


def test_the_restore_box_keeps_keys_from_the_game_and_takes_a_file(desktop, tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"abc")
    desktop.evaluate("ishidoPage.askForBackup()")
    for key in ("ArrowLeft", "h", "Escape"):
        desktop.keyboard.press(key)
    assert desktop.is_hidden("#restore-box")
    with desktop.expect_file_chooser() as chooser:
        desktop.evaluate("ishidoPage.askForBackup()")
        settle(desktop)
        desktop.keyboard.press("Space")
    chooser.value.set_files(tmp_path / "mine.txt")
    told = desktop.wait_for_function("ishidoPage.takeNews()").json_value()
    assert json.loads(told) == [{"kind": "backup", "name": "mine.txt"}]
    assert desktop.evaluate("heard") == NOTHING


def test_only_undo_and_redo_are_the_games_combinations(visit):
    spy = "addEventListener('keydown', key => key.key == 'p' && (window.pressedP = key), true)"
    desktop = start(visit(script=spy))
    for modifier in ("Control", "Meta"):
        for letter in "adpzy":
            desktop.keyboard.press(f"{modifier}+{letter}")
    desktop.keyboard.press("Alt+r")
    strike(desktop, ER, "KeyH", ord("H"), control=True)
    strike(desktop, YA, "KeyZ", ord("Z"), control=True)
    assert [key for key in desktop.evaluate("heard.keys") if len(key) == 1] == [*"zyzy", YA]
    assert desktop.evaluate("pressedP.defaultPrevented") is False


def test_on_a_kiosk_ctrl_and_alt_are_an_encoders_buttons(visit):
    page = visit(path="kiosk/index.html")
    page.wait_for_selector("#cover", state="hidden")
    page.keyboard.press("Alt+1")
    page.keyboard.press("Control+x")
    assert page.evaluate("heard.keys") == ["Alt", "1", "Control", "x"]


def test_a_key_of_another_alphabet_is_known_by_its_place(desktop):
    for character, place in ((ER, "KeyH"), (";", "KeyQ"), (",", "KeyM"), ("é", "KeyE")):
        strike(desktop, character, place, 0)
    letters = [desktop.evaluate(f"ishidoPage.letterAt({ord(each)})") for each in f"{ER};,é"]
    assert letters == ["h", "q", None, None]


def test_the_tap_or_key_that_starts_the_game_is_not_played(visit):
    page = visit((360, 640), touch=True)
    page.tap("#cover.ready", position={"x": 100, "y": 100})
    page.wait_for_selector("#cover", state="hidden")
    assert page.evaluate("heard") == NOTHING
    page.reload()
    page.wait_for_selector("#cover.ready")
    page.keyboard.down("Enter")
    page.wait_for_selector("#cover", state="hidden")
    page.keyboard.down("Enter")
    assert page.evaluate("heard") == NOTHING


OPEN_PLATFORM = """async () => {
  const { loadPyodide } = await import("/pyodide/pyodide.mjs");
  window.python = await loadPyodide();
  const archive = await (await fetch("/ishido.pyxapp")).arrayBuffer();
  python.unpackArchive(archive, "zip", { extractDir: "/app" });
  python.runPython(`
    import js, sys, unittest.mock
    sys.path.insert(0, "/app/ishido")
    sys.modules["pyxel"] = unittest.mock.MagicMock()
    from ishido_retro.flow.flow import Flow
    from ishido_retro.platforms.browser_page import OwnPage
    from ishido_retro.storage.stores import BrowserStore
    from ishido_retro.ui.platform import TextRequest
    flow = Flow(BrowserStore(js))
    platform = OwnPage(js, flow)
    request = TextRequest("Name", "Who?", "", 9, False)
  `);
}"""


def test_the_platform_carries_it_all_to_python(visit, tmp_path):
    """Run the platform in the Pyodide of Pyxel 2.9.9."""
    page = start(visit((360, 640), touch=True))
    page.evaluate(OPEN_PLATFORM)

    def run(code):
        return page.evaluate("code => python.runPython(code)", f"repr({code})")

    def run_until_true(code):
        page.wait_for_function("code => python.runPython(code)", arg=f"bool({code})")

    run("platform.picture_placed((640, 480), (160, 96, 320, 288), False)")
    assert run("[platform.picture_under_finger(), platform.is_fullscreen()]") == (
        "[(360, 324), False]"
    )
    run("[flow.preferences.store(whole_scaling=True), platform.events()]")
    assert run("platform.picture_under_finger()") == "(320, 288)"

    assert run("platform.locales") == repr(tuple(page.evaluate("navigator.languages")))
    run("platform.language_changed('', 'ja')")
    assert page.get_attribute("html", "lang") == "ja"

    fingers = Fingers(page)
    fingers.hold("[data-action=BACK]", "[data-action=MENU]")
    assert run("sorted(action.name for action in platform.held())") == "['BACK', 'MENU']"
    assert run("[event.device.name for event in platform.events()]") == "['PAD', 'PAD']"
    fingers.lift()

    strike(page, ER, "KeyH", 0)
    assert run(f"[platform.letter_at({ord(ER)}), platform.letter_at(44)]") == "['h', None]"

    for button, reply in ((".chief", "'Zoë'"), (".cancel", "None")):
        run("platform.ask_for_text(request)")
        page.keyboard.type("Zoë")
        run("platform.ask_for_text(request)")
        page.tap(f"#text-box {button}")
        replies = run("[platform.events(), platform.text_reply(), platform.text_reply()]")
        assert replies == f"[[], TextReply(text={reply}), None]"
    run("[platform.ask_for_text(request), platform.ask_for_text(None)]")
    assert page.is_hidden("#text-box")

    file = tmp_path / "мой set.png"
    file.write_bytes(b"\x89abc")
    settle(page)
    drop(page, file)
    run_until_true("(events := platform.events())")
    assert run("[events[0].path.name, events[0].path.read_bytes()]") == repr(
        [file.name, b"\x89abc"]
    )
    assert run("[platform.events(), events[0].path.exists()]") == "[[], False]"
    assert page.evaluate("heard.drops") == 0

    run("platform.ask_for_backup()")
    page.set_input_files("#backup", file)
    run_until_true("(backup := platform.events() or platform.received())")
    assert run("[backup, platform.received()]") == repr([b"\x89abc", None])

    run("platform.log_error('today\\nIt broke')")
    assert run("b'It broke' in flow.backups.make().data") == "False"
    page.goto(f"{page.url}?errors")
    assert "It broke" in page.inner_text("#details")
