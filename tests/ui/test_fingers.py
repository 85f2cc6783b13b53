"""On a touch screen a control takes one tap, is 40 CSS pixels each way, and is off the board."""

from unittest.mock import patch

import pytest
import pyxel

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, CUT
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES, NARROW_MACHINE
from ishido_retro.platforms.desktop import Kiosk
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.editor.trays import PaintTray, StoneTray
from ishido_retro.ui.input.events import Action, Device
from ishido_retro.ui.scenes import SCENES
from ishido_retro.ui.scenes.staging import StagedPlatform
from ishido_retro.ui.screens.keeping.standings import open_standings
from ishido_retro.ui.screens.keeping.table_cells import unfinished_cells
from ishido_retro.ui.widgets.screen_keys import DIGIT_KEYS, PAGES
from tests.ui.hands import Finger
from tests.ui.watching import staged
from tools.driver import Driver

PHONES = [(360, 640), (390, 664), (640, 360), (664, 390)]
KIOSKS = [(800, 480), (1024, 600), (1920, 1080)]
SCREENS = [(360, 640), (390, 844), (844, 390), (640, 360), *KIOSKS]
PAD_BELOW, PAD_BESIDE = 224, 256  # the least that the page's pad takes
BOARD_SCENES = ["game", "over", "tutorial", "puzzle", "puzzle-solved", "review", "review-find"]
TABLE_SCENES = ["scores", "standings", "past-games", "saves", "journal"]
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


def shown_on(screen, display, scene, has_own_keyboard=True, **settings):
    """Stage a scene on the page, whose pad is under the picture or beside it."""
    rooms = (screen[0], screen[1] - PAD_BELOW), (screen[0] - PAD_BESIDE, screen[1])
    platform = Phone(max(picture_on(room, display) for room in rooms))
    platform.has_own_keyboard = has_own_keyboard
    return staged(display, scene, device=Device.FINGER, platform=platform, **settings)


def touching(display, scene):
    return Finger(Driver(shown_on(SCREENS[0], display, scene)))


def css_pixels(app):
    """How many one of the frame's pixels covers, across and down."""
    picture, frame = app.platform.picture_under_finger(), app.canvas.machine.size
    return picture[0] / frame[0] + 1e-9, picture[1] / frame[1] + 1e-9


def too_small(app):
    """The controls that need two taps, or that act at once and are under 40 pixels."""
    canvas, (across, down), ids = app.canvas, css_pixels(app), []
    for spot in canvas.hotspots:
        if not spot.previews:
            wide, tall = reach(canvas, spot)
            if canvas.needs_two_taps(spot) or 0 < min(wide * across, tall * down) < 40:
                ids.append(spot.id)
    return ids


@pytest.mark.sweep
@pytest.mark.parametrize(("display", "phone"), CASES, ids=str)
def test_whatever_acts_at_once_is_a_finger_wide(check, display, phone, language):
    faults = []
    for scene in SCENES:
        platform = Phone(picture_on(phone, display))
        app = staged(display, scene, device=Device.FINGER, platform=platform, language=language)
        check(app)
        # The Game Boy's pouch is 36 pixels wide, and a tap that slips off the board must not peek.
        faults += [(scene, id) for id in too_small(app) if (display, id) != ("gameboy", "pouch")]
    assert faults == []


def test_the_game_boys_narrow_pouch_is_singled_out_by_one_tap_and_taken_by_the_next():
    driver = touching("gameboy", "game").driver
    screens = []
    for _ in range(2):
        driver.click("pouch")
        screens.append(driver.screen)
    assert screens[0] == "GameScreen" != screens[1]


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


# The board


def test_the_edge_of_column_l_is_the_boards_and_the_menu_takes_one_tap():
    finger = touching("gameboy", "game")
    board = finger.app.top
    for name in ("l1", "l5"):
        area = finger.app.canvas.squares[square_index(name)]
        finger.stroke((area.right - 1, area.y + 1))
        assert (finger.app.top, board.cursor) == (board, square_index(name))
    finger.choose("menus")
    assert finger.driver.screen == "StartMenu"


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_no_control_lies_over_a_square(display, screen):
    """A message or a list of stones may, as it hides the square and a tap puts it away."""
    allowed = {*SQUARE_NAMES, "board", "message", "fits"}
    for scene in BOARD_SCENES:
        app = shown_on(screen, display, scene)
        app.frame()
        canvas, (across, down) = app.canvas, css_pixels(app)
        controls = {spot.id: spot for spot in canvas.hotspots if spot.id not in allowed}
        over = [id for id, spot in controls.items() if spot.area.meets(canvas.layout.squares)]
        assert over == [], scene
        way_out = next(
            controls[id] for id in ("menus", "game-menu", "close", "puzzle-menu") if id in controls
        )
        sides = way_out.area.w * across, way_out.area.h * down
        assert not canvas.needs_two_taps(way_out), scene
        assert min(sides) >= (36 if display == "gameboy" else 40), scene


def test_a_review_is_stepped_through_and_left_by_finger(display):
    finger = touching(display, "review")
    review = finger.app.top
    at = review.reviewing.playback.at
    finger.choose("next", "next", "back")
    assert review.reviewing.playback.at == at + 1
    finger.choose(*["menus"] * finger.driver.offers("menus"), "close")
    assert review not in finger.app.screens.in_view


# Lists and tables


def lines_of_its_table(app):
    app.frame()
    showing = {spot.id for spot in app.canvas.hotspots}
    return [row.id in showing for row in app.top.rows() if row.cells]


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_a_table_starts_on_its_first_page(display, screen, language):
    for scene in TABLE_SCENES:
        lines = lines_of_its_table(shown_on(screen, display, scene, language=language))
        assert lines and all(lines[:2]), scene


def test_the_lynx_shows_scores_at_once_and_a_finger_reaches_every_table():
    finger = touching("lynx", "scores")
    scores = finger.app.top
    assert lines_of_its_table(finger.app)[:3] == [True, True, False]
    finger.choose("scroll-down")
    assert lines_of_its_table(finger.app)[2]
    finger.choose("scroll-up")
    label = next(spot.area for spot in finger.app.canvas.hotspots if spot.id == "table")
    counts = set()
    for _ in SCORING_BY_NAME:
        finger.stroke((label.x + 5, label.y + 5))
        counts.add(len(scores.entries))
    assert len(counts) > 1 and scores.entries
    page = finger.row("table").option
    finger.turn("table")
    assert finger.row("table").option != page


def test_long_standings_open_on_the_winner():
    app = shown_on(SCREENS[0], "lynx", "game")
    with patch("ishido_retro.ui.screens.keeping.standings.standings_cells") as cells:
        cells.return_value = [unfinished_cells(name, "") for name in "ABCDEFGH"]
        SCENES["places"](app)
        open_standings(app, app.flow.tournaments.listing()[0])
    assert lines_of_its_table(app)[0]


# A kiosk's keys


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_a_kiosks_keys_take_one_tap_and_are_a_finger_wide(check, display, screen, language):
    app = shown_on(screen, display, "question", has_own_keyboard=False, language=language)
    app.top.go_on()
    across, down = css_pixels(app)
    for app.top.keys in (*PAGES, DIGIT_KEYS):
        check(app)
        keys = [spot for spot in app.canvas.hotspots if spot.id]
        assert len(keys) == 1 + sum(map(len, app.top.keys))
        assert not any(map(app.canvas.needs_two_taps, keys))
        if screen in KIOSKS or app.top.keys is DIGIT_KEYS:  # a phone has no room for sixty
            sizes = [reach(app.canvas, spot) for spot in keys]
            assert min(min(wide * across, tall * down) for wide, tall in sizes) >= 40


@pytest.mark.parametrize("screen", [SCREENS[0], KIOSKS[0]], ids=str)
def test_each_tap_on_a_kiosks_keys_types(display, screen):
    finger = Finger(Driver(shown_on(screen, display, "question", has_own_keyboard=False)))
    box = finger.app.top
    finger.driver.click(*["go-on"] * bool(box.caption))
    finger.driver.click(*"abb", "kana", *"し゛ょ", "letters", "z")
    assert box.written == "Abbじょz"


def test_a_desktop_kiosk_makes_room_for_a_finger_once_it_is_tapped(tmp_path):
    kiosk = Kiosk(FolderStore(tmp_path), (800, 480))
    finger = Finger(Driver(staged("ega", "question", platform=kiosk)))
    kiosk.picture_placed((640, 480), Rect(0, 0, 640, 480), False)
    finger.driver.frame()
    assert finger.app.canvas.finger == (0, 0)
    finger.choose("a", "b")
    key = finger.app.canvas.hotspots[-10].area
    assert finger.app.top.written == "Ab"
    assert min(key.w, key.h * 480 / 350) >= 40


# The editor


def blank_editor(display, screen=SCREENS[0], **settings):
    """Return a finger, and an editor whose face is clear."""
    finger = Finger(Driver(shown_on(screen, display, "editor", **settings)))
    editing = finger.app.top.editing
    editing.aim_at("face", 0)
    width, height = finger.app.canvas.layout.cell
    for y in range(height):
        editing.bench.line((0, y), (width, y), CLEAR, continuing=True)
    editing.set_paint(1)
    finger.app.redraw()
    return finger, editing


def painted(editing):
    rows = editing.bench.picture.rows()
    return {(x, y) for y, row in enumerate(rows) for x, paint in enumerate(row) if paint != CLEAR}


def test_a_finger_simply_draws_and_a_slip_is_undone(display):
    finger, editing = blank_editor(display)
    finger.draw((7, 9))
    assert painted(editing) == {(7, 9)}
    finger.draw((1, 1), (8, 1), (8, 6))
    corner = {(x, 1) for x in range(1, 9)} | {(8, y) for y in range(1, 7)}
    assert painted(editing) == corner | {(7, 9)}
    finger.choose("undo")
    assert painted(editing) == {(7, 9)}
    finger.choose("redo")
    assert painted(editing) == corner | {(7, 9)}


def test_a_stroke_may_start_off_the_picture_and_leave_it():
    finger, editing = blank_editor("lynx")
    finger.draw((10, 2), (7, 2), (14, 2), (14, 6), (8, 6))
    assert painted(editing) == {(7, 2), (8, 2), (9, 2), (8, 6), (9, 6)}


def test_a_finger_that_slides_off_a_key_draws_nothing():
    finger, editing = blank_editor("gameboy")
    finger.draw((1, 1))
    key = next(spot.area for spot in finger.app.canvas.hotspots if spot.id == "tool-p")
    finger.stroke(key[:2], *(finger.app.top.grid.area_of((x, 8))[:2] for x in (9, 5)))
    assert painted(editing) == {(1, 1)}


def test_a_line_is_dragged_out_or_tapped_at_both_ends():
    finger, editing = blank_editor("gameboy")
    finger.choose("tool-l")
    finger.draw((1, 1), (5, 9), (3, 1))
    finger.draw((1, 4))
    finger.draw((3, 4))
    assert painted(editing) == {(x, y) for x in (1, 2, 3) for y in (1, 4)}
    finger.choose("undo", "undo")
    assert painted(editing) == set()


def test_a_finger_chooses_a_stone_its_layer_and_any_paint(display):
    finger, editing = blank_editor(display)
    finger.choose("layer", "stone-C", "stone-4", "glyph")
    assert editing.bench.target == ("glyph", STONE_NAMES.index("C4"))
    for paint in editing.bench.paints[-1], editing.bench.paints[-2]:
        finger.choose("paint", f"paint {paint}")
        assert (editing.paint, finger.driver.screen) == (paint, "EditorScreen")


def test_a_swipe_scrolls_the_paints_and_takes_none():
    finger, editing = blank_editor("x68000")
    finger.choose("paint")
    x, y, _, height = finger.app.canvas.hotspots[-1].area
    finger.stroke((x, y), (x, y - 2 * height))
    assert editing.paint == 1 and finger.driver.screen == "PaintTray"
    assert not finger.driver.offers("paint 1")


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_the_editors_controls_take_one_tap_and_are_a_finger_wide(check, display, screen, language):
    app = shown_on(screen, display, "editor", language=language)
    editor, editing = app.top, app.top.editing
    editing.bench.line((0, 0), (3, 3), CUT)
    for tray in (None, StoneTray, PaintTray):
        if tray:
            app.open(tray(editing))
        check(app)
        assert too_small(app) == [], tray
        assert (
            not any(spot.id == "scroll-down" for spot in app.canvas.hotspots) or tray is PaintTray
        )
        if tray:
            app.top.close()
    editing.set_paint(editing.bench.paints[-2])
    check(app)
    assert app.top is editor
