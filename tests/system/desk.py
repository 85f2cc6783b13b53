"""What the tests of a real window share: its game, its picture, and other versions of Pyxel."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.text.notation import square_index
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.platform import Platform
from tools.driver import seeded_flow
from tools.xvfb import eventually

ISHIDO = [sys.executable, "-m", "ishido_retro"]
DEAL = 1990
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


def keys_to(*ids):
    """Find the keys that lead from a first start through these rows, and rest on the last."""
    app, keys = open_app(LaunchOptions(), seeded_flow(), Platform()), []
    for id in ids:
        rows = app.top.rows()
        at = [row.id for row in rows].index(id)
        keys += [*["Down"] * (at - app.top.chosen(rows)), "Return"]
        if id != ids[-1]:
            rows[at].run()
    return keys[:-1]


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
