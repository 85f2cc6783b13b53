"""Renders docs/gallery: every stoneset and board in mid-game, on a sheet for each machine.

The machines that had their Ishido in Japan get a second sheet, in Japanese.
"""

from itertools import starmap
from pathlib import Path

from ishido_retro.flow.settings import Settings
from ishido_retro.machines.catalogue import MACHINES
from tools.pictures import as_shown, captioned, side_by_side, staged

GALLERY = Path(__file__).resolve().parents[1] / "docs" / "gallery"
_SOLD_IN_JAPAN = ("gameboy", "fds", "msx", "pc88", "pc98", "x68000", "fm-towns")
_MARKED = ("lynx", "cga", "mac-ii")
_JAPANESE_SCENES = ("title", "tutorial", "oracle")


def main() -> None:
    GALLERY.mkdir(exist_ok=True)
    for name, machine in MACHINES.items():
        pictures = [as_shown(staged(Settings(display=name), "title"))]
        for index in range(max(len(machine.stonesets), len(machine.boards))):
            stoneset = machine.stonesets[index % len(machine.stonesets)]
            board = machine.boards[index % len(machine.boards)]
            settings = Settings(name, {name: stoneset}, {name: board}, other_palette=index == 2)
            pictures.append(as_shown(staged(settings)))
        across = 2 if len(pictures) <= 4 else 3
        side_by_side(pictures, across).save(GALLERY / f"{name}.png", optimize=True)
    defaults = [as_shown(staged(Settings(display=name))) for name in MACHINES]
    named = map(captioned, defaults, (machine.title for machine in MACHINES.values()))
    side_by_side(list(named), 4).save(GALLERY / "machines.png", optimize=True)
    marked = [as_shown(staged(Settings(display=name, colour_marks=True))) for name in _MARKED]
    side_by_side(marked, 3).save(GALLERY / "colour-marks.png", optimize=True)
    for sheet, scene in (("finales", "fireworks"), ("oracles", "casting")):
        shown = ((as_shown(staged(Settings(it.name), scene)), it.title) for it in MACHINES.values())
        side_by_side([*starmap(captioned, shown)], 4).save(GALLERY / f"{sheet}.png", optimize=True)
    for name in _SOLD_IN_JAPAN:
        settings = Settings(display=name, language="ja")
        pictures = [as_shown(staged(settings, scene)) for scene in _JAPANESE_SCENES]
        side_by_side(pictures, 3).save(GALLERY / f"{name}-ja.png", optimize=True)


if __name__ == "__main__":
    main()
