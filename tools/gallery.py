"""Renders docs/gallery: every stoneset and board in mid-game, on a sheet for each machine."""

from pathlib import Path

from ishido_retro.flow.settings import Settings
from ishido_retro.machines.catalogue import MACHINES
from tools.pictures import as_shown, side_by_side, staged

GALLERY = Path(__file__).resolve().parents[1] / "docs" / "gallery"


def main() -> None:
    GALLERY.mkdir(exist_ok=True)
    for name, display in MACHINES.items():
        pictures = [as_shown(staged(Settings(display=name), "title"))]
        for index in range(max(len(display.stonesets), len(display.boards))):
            stoneset = display.stonesets[index % len(display.stonesets)]
            board = display.boards[index % len(display.boards)]
            settings = Settings(name, {name: stoneset}, {name: board}, other_palette=index == 2)
            pictures.append(as_shown(staged(settings)))
        side_by_side(pictures, 2 if len(pictures) <= 4 else 3).save(
            GALLERY / f"{name}.png", optimize=True
        )
    defaults = [as_shown(staged(Settings(display=name))) for name in MACHINES]
    side_by_side(defaults, 3).save(GALLERY / "machines.png", optimize=True)


if __name__ == "__main__":
    main()
