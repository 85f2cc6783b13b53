"""`python -m tools.cartridge.photograph` takes the README's picture of the cartridge, in PyBoy."""

from pathlib import Path

import numpy as np
from PIL import Image

from ishido_retro.machines.gameboy import GREENS
from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from tools.cartridge.build import build
from tools.cartridge.consoles import PyBoyConsole
from tools.cartridge.game.hardware import A
from tools.cartridge.player import Thumbs

_PICTURE = Path(__file__).resolve().parents[2] / "docs/gallery/cartridge.png"
_DEAL, _LEFT_WHEN_SHOWN = 1990, 20


def main() -> None:
    cartridge, game = build(), Game(_DEAL)
    thumbs = Thumbs(cartridge, console := PyBoyConsole(cartridge.rom))
    screens = [console.screen()]
    thumbs.start(_DEAL)
    while not game.over:
        thumbs.place(square := Advice(game).finish())
        game.place(square)
        if game.left == _LEFT_WHEN_SHOWN:
            screens.append(console.screen())
    thumbs.press(A)
    row = np.hstack([np.pad(each, ((0, 0), (2, 2))) for each in (*screens, console.screen())])
    picture = Image.fromarray(row.repeat(2, 0).repeat(2, 1))
    picture.putpalette(b"".join(colour.to_bytes(3) for colour in GREENS))
    picture.save(_PICTURE, optimize=True)


if __name__ == "__main__":
    main()
