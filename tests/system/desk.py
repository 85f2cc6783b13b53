"""What the tests of a real window share: its game, its picture, and other versions of Pyxel."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.desktop import Desktop
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.text.notation import square_index
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.input.events import Action, Pressed
from ishido_retro.ui.platform import Platform
from tools.driver import seeded_flow
from tools.xvfb import eventually

ISHIDO = [sys.executable, "-m", "ishido_retro"]
DEAL = 1990
_XCLIP = ["xclip", "-selection", "clipboard"]
THUMBNAIL = (20, 15)
ALIKE_BELOW = 10  # of 255; a shrunken dither changes its tint by up to 9
EDGE = 0.02  # a picture that has lost this much of two sides must not pass for whole


def as_in_a_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def data_folder():
    return Path(os.environ["XDG_DATA_HOME"], "ishido-retro")


def stored(folder=None):
    """Return the latest game kept, by a kiosk or not, as a record; with none, no moves."""
    for kiosk in (False, True):
        if game := seeded_flow(FolderStore(folder or data_folder()), kiosk).games.latest():
            return to_record(game.replayed()) | {"moment": game.moment}
    return {"moves": []}


def begin_as_a_newcomer(screen, kiosk):
    """Accept the machine, which a kiosk does not ask for. Choose New game, and then Just play."""
    screen.press(*["Return"] * (not kiosk), "Return", "Right", "Return")


def keys_to(*ids, app=None):
    """Find the keys that lead through these rows, from a first start, and rest on the last."""
    app, keys = app or open_app(LaunchOptions(), seeded_flow(), Platform()), []
    for id in ids:
        for _ in app.top.rows():
            app.frame()
            rows = app.top.rows()
            if rows[app.top.chosen(rows)].id == id:
                break
            app.step([Pressed(Action.DOWN)], 0)
            keys.append("Down")
        else:
            raise LookupError(id)
        if id != ids[-1]:
            rows[app.top.chosen(rows)].run()
            keys.append("Return")
    return keys


@contextmanager
def on_the_clipboard(screen, text):
    """Have another program offer text, as one does after a copy."""
    owner = screen.start([*_XCLIP, "-quiet"], stdin=-1, stderr=subprocess.DEVNULL, encoding="utf-8")
    owner.stdin.write(text)
    owner.stdin.close()
    eventually(lambda: clipboard_of(screen) == text, "the text to be offered")
    yield
    owner.terminate()


def clipboard_of(screen):
    reader = screen.start([*_XCLIP, "-out"], stdout=-1, stderr=-1, encoding="utf-8")
    return reader.communicate(timeout=30)[0]


def paste(screen, text):
    with on_the_clipboard(screen, text):
        screen.xdotool("sleep", 1)  # Wine takes a moment to hear of it
        screen.press("ctrl+v")


def paste_a_deal(screen, deal, folder=None):
    """Start a deal by its pasted number, from a board with no move, and place a stone."""
    app = open_app(LaunchOptions(deal=DEAL), seeded_flow(), Platform())
    app.step([Pressed(Action.MENU)], 0)
    screen.press("F10", *keys_to("deal-by-number", app=app), "Return")
    paste(screen, f"{deal}\n")
    screen.press("Return")
    place_by_keys(screen, folder)


def saves(folder=None):
    kept = seeded_flow(FolderStore(folder or data_folder())).games.saves()
    return [save.name for _, save in kept]


def copy_todays_result(screen, folder=None):
    """Go from the title to the sharing of a finished daily deal, and return what Copy gives."""
    store = FolderStore(folder or data_folder())
    app = open_app(LaunchOptions(), Flow(store), Desktop(store, None))
    screen.press(*keys_to("daily-deal", "share", "copy", app=app), "Return")
    return eventually(lambda: clipboard_of(screen), "the text to be copied", 20)


def resize(screen, size):
    screen.drawn_area()
    screen.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", *size)
    eventually(lambda: screen.drawn_area()[2:] == size, "the window's new size")


def continue_from_the_title(screen, folder):
    """Choose Continue, twice if the key is lost as the window goes fullscreen."""
    before = stored(folder)["moment"]

    def is_opened():
        return stored(folder)["moment"] != before

    screen.press("Return")
    try:
        eventually(is_opened, "the game to open", 10)
    except TimeoutError:
        screen.press("Return")
        eventually(is_opened, "the game to open")


def place_by_keys(screen, folder=None):
    before = len(stored(folder)["moves"])
    screen.press("Tab", "Return")
    eventually(lambda: len(stored(folder)["moves"]) == before + 1, "a move by keys")


def middle_of(square, display, picture):
    machine = MACHINES[display]
    area = machine.layout.square(square_index(square))
    across, down = picture.w / machine.size[0], picture.h / machine.size[1]
    x, y = (area.x + area.w / 2) * across, (area.y + area.h / 2) * down
    return picture.x + int(x), picture.y + int(y)


def frame_of(display, deal, has_begun):
    """Draw a new game with no window."""
    app = open_app(LaunchOptions(display, deal=deal), seeded_flow(), Platform())
    app.top.offers_the_oracle = not has_begun
    frame = app.frame()
    image = Image.frombytes("P", frame.size, frame.pixels)
    image.putpalette(b"".join(colour.to_bytes(3) for colour in app.palette))
    return image.convert("RGB")


def thumbnail(image, across=0, down=0):
    """Shrink an image, less those shares of its sides."""
    x, y = across * image.width, down * image.height
    return image.resize(THUMBNAIL, Image.BILINEAR, (x, y, image.width - x, image.height - y))


def whole_picture(screen, display, deal=DEAL, has_begun=False):
    """Wait until all of that board is on the screen, and say where."""
    machine, frame = MACHINES[display], frame_of(display, deal, has_begun)
    whole, cropped = thumbnail(frame), [thumbnail(frame, EDGE, 0), thumbnail(frame, 0, EDGE)]
    shape = machine.size[1] * machine.pixel_height / machine.size[0]

    def difference(shot, area, wanted=whole):
        seen = thumbnail(shot.crop((area.x, area.y, area.right, area.bottom)))
        return max(ImageStat.Stat(ImageChops.difference(seen, wanted)).mean)

    def look():
        window, shot = screen.drawn_area(), screen.picture()
        widest = round(min(window.w, window.h / shape))
        # A picture fills the window, or is at a whole scale and no less than half of that.
        widths = {widest, *range(machine.size[0], widest, machine.size[0])}
        sizes = [(width, round(width * shape)) for width in widths if 2 * width >= widest]
        areas = [
            Rect(window.x + (window.w - w) // 2, window.y + (window.h - h) // 2, w, h)
            for w, h in sizes
        ]
        best = min(areas, key=lambda area: difference(shot, area))
        is_on_screen = (
            min(best[:2]) >= 0 and best.right <= shot.width and best.bottom <= shot.height
        )
        to_beat = min(ALIKE_BELOW, *(difference(shot, best, each) for each in cropped))
        return best if is_on_screen and difference(shot, best) < to_beat else None

    return eventually(look, f"the whole of the {display} board", 30)


def install_pyxel(version, folder):
    """Make a virtual environment with that Pyxel and nothing else."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    subprocess.run([*pip, "install", "-q", "--no-compile", f"pyxel=={version}"], check=True)
    return folder
