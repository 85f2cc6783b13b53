"""The Commodore 128 builds each frame from 512 characters."""

import numpy as np
import pytest

from ishido_retro.graphics.pictures import Picture
from ishido_retro.ui.input.events import Device
from tests.machines.limits.c128 import CHARACTERS, characters_in
from tests.ui.watching import staged
from tools.limits import RGBI, breach

SPARE = 60  # for a longer menu, and the pointer


def frame_of(shapes):
    """Each number as the 64 pixels of a cell, in one of fifteen inks. The rest is blank."""
    bits = np.unpackbits(np.pad(shapes, (0, 2000 - len(shapes))).view(np.uint8))
    cells = bits.reshape(2000, 64) * (1 + np.arange(2000)[:, None] % 15).astype(np.uint8)
    return Picture(640, 200, cells.reshape(25, 80, 8, 8).swapaxes(1, 2).tobytes())


def test_a_character_counts_once_in_any_ink_and_in_reverse():
    shapes = np.arange(512, dtype=np.uint64)
    assert breach("c128", frame_of(np.hstack([shapes, shapes, ~shapes])), RGBI) is None
    one_more = frame_of(np.arange(513, dtype=np.uint64))
    assert breach("c128", one_more, RGBI) == "it needs 513 characters"


@pytest.mark.parametrize("device", Device)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_title_leaves_characters_to_spare(device, language):
    app = staged("c128", "title", device=device, language=language)
    assert characters_in(app.frame()) <= CHARACTERS - SPARE
