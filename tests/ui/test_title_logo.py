"""The title's menu leaves the game's name in sight."""

import pytest

from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.ui.render.bitmaps import picture_of
from tests.ui.watching import staged


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", ["gameboy", "cga", "ega"])
def test_the_menu_covers_none_of_the_logo(name, language):
    app = staged(name, "title", language=language)
    logo = picture_of(app.look.tableaux["title"]["logo"].image)
    shown = app.frame().crop(*app.look.machine.layout.logo, *logo.size)
    pairs = zip(logo.pixels, shown.pixels, strict=True)
    assert sum(own not in (CLEAR, seen) for own, seen in pairs) == 0
