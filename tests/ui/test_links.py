import pytest

from ishido_retro.platforms.browser import wishes_in
from ishido_retro.platforms.launch import Wishes, open_app
from tools.driver import Rehearsal


def test_a_link_carries_a_deal_and_a_look(library):
    wishes = wishes_in("?Deal=1990&display=CGA&stoneset=Runes&utm=x", Rehearsal(), library)
    app = open_app(wishes, Rehearsal(), library)
    assert (app.top.match.game.deal.number, app.settings.stonesets) == (1990, {"cga": "runes"})
    assert library.documents.notices == []


@pytest.mark.parametrize("bad", ["deal=-1", "deal=", "mode=%00", "stoneset=gems", "board=%ff"])
def test_a_bad_value_gets_a_message_and_the_default(library, bad):
    assert wishes_in(f"?{bad}&display=cga", Rehearsal(), library) == Wishes("cga")
    (notice,) = library.documents.notices
    assert notice.endswith("The default is used.")


def test_a_narrow_screen_starts_on_the_game_boy(library):
    phone = Rehearsal(touch=True)
    phone.narrow = True
    assert open_app(Wishes(), phone, library).look.machine.name == "gameboy"
