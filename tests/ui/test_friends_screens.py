"""Sending a game, beating a friend's, and comparing the two, with each kind of hand."""

import re

import pytest
import pyxel

from ishido_retro.play.coach.parting import Parting
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.codes import code_of, matches_in
from ishido_retro.play.rules.deals import Deal, daily_deal
from ishido_retro.play.wrong_files import WrongFile
from ishido_retro.ui.input.events import Dropped, Pasted
from ishido_retro.ui.screens.starting.opening import open_game
from tests.flow.household import SHORT_DEAL, begin, begin_round, play
from tests.games import emptying_moves, played
from tests.ui.hands import HANDS, Keyboard, Mouse, Pad
from tests.ui.watching import shown, staged

ADA = Setup(seats=(Seat(name="Ada"),))


def adas_code(moves=5, deal=SHORT_DEAL):
    match = played(deal, moves, ADA)
    match.resign(0)
    return code_of(match)


def paste(hand, text):
    hand.app.step([Pasted(text)], 17)
    hand.driver.frame()


def with_a_clipboard(hand):
    copied = []
    hand.app.platform.has_a_clipboard, hand.app.platform.copy = True, copied.append
    return copied


@pytest.mark.parametrize("kind", HANDS)
def test_an_invitation_is_played_won_and_sent_back(launch, kind):
    hand = kind(launch("gameboy"))
    copied = with_a_clipboard(hand)
    paste(hand, f"Try this: {adas_code()}")
    assert "Can you beat Ada?" in shown(hand.driver)
    hand.choose("play")
    match = hand.play_to_the_end()
    assert {"You beat Ada!", "Against Ada: won 1, lost 0"} < {*hand.see_the_result().splitlines()}
    hand.choose("share", "your-name")
    hand.write("Bo")
    hand.choose("copy")
    (reply,) = matches_in(copied[0])
    assert (reply.game.moves, reply.setup.name_of(0).lower()) == (match.game.moves, "bo")


def test_the_scoreboard_has_their_score_at_the_same_stone(launch, display):
    hand = Keyboard(launch(display))
    adas = Match(ADA, Deal.numbered(0))
    scores = [adas.place(square) and adas.result.score for square in emptying_moves()]
    stones = next(at for at in range(9, 30) if len({*scores[at - 2 : at + 1]}) == 3)
    paste(hand, code_of(adas))
    hand.choose("play")
    theirs = scores[stones - 1]
    assert play(hand.app.flow, stones).match.result.score != theirs
    hand.app.redraw()
    assert re.search(rf"Ada\b.{{0,4}} {theirs}\b", shown(hand.driver))


def test_a_reply_shows_the_result_with_no_need_to_play(launch):
    hand = Mouse(launch())
    begin(hand.app.flow, SHORT_DEAL, 1).game.resign()
    paste(hand, adas_code(8))
    assert "Ada wins" in shown(hand.driver) and "play" not in hand.ids()


def test_watching_asks_first_and_costs_the_ranked_try(launch):
    hand = Mouse(launch(game=adas_code()))
    hand.choose("watch", "yes")
    assert hand.driver.screen == "ReviewScreen"
    hand.driver.press(pyxel.KEY_ESCAPE)
    assert "your game will be unranked" in shown(hand.driver)
    hand.choose("play")
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    assert not hand.app.flow.game.kept.is_ranked


def test_a_code_is_typed_on_a_pad_and_a_slip_can_be_mended(launch):
    hand, code = Pad(launch("gameboy")), adas_code()
    hand.choose("friends", "enter-code")
    hand.driver.type(code[:9] + code[10:])
    hand.driver.press(hand.MENU)
    assert WrongFile.BROKEN_CODE.value in shown(hand.driver)
    hand.go_on()
    hand.driver.press(*[pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER] * len(code[10:]))
    hand._press_until(hand.DOWN, lambda top: code[9] in top.keys[top.row])
    hand._press_until(hand.RIGHT, lambda top: top.key == code[9])
    hand.go_on()
    hand.driver.press(hand.MENU)
    assert "Can you beat Ada?" in shown(hand.driver)


def test_with_no_clipboard_a_game_goes_to_a_file_which_can_be_dropped(launch, tmp_path):
    hand, files = Mouse(launch()), []
    hand.app.platform.hand_over = lambda name, data: files.append(data) or name
    begin(hand.app.flow, SHORT_DEAL)
    hand.choose("more", "your-games")
    hand.choose(next(id for id in hand.ids() if id.startswith("game")), "share", "save")
    (path := tmp_path / "from Ada.txt").write_bytes(files[0])
    friend = staged("vga", "title")
    friend.step([Dropped(path)], 17)
    assert friend.top.duel.theirs.result == played(SHORT_DEAL).result


def test_the_text_gives_no_square_or_stone_away_and_names_the_levels_beaten():
    app = staged("vga", "friends-result")
    app.top.choose(next(row for row in app.top.rows() if row.id == "share"))
    *lines, code = app.top.parcel.text.splitlines()
    assert lines[1] == "⬜⬜⬜⬜⬜⬜⬜🟧⬜🟧🟧" and lines[3] == "I beat the Novice and the Adept."
    assert not re.search(r"\b[A-La-l][1-8]\b", " ".join(lines)) and re.search("ISH1\\w+$", code)


def test_friends_games_of_the_day_stand_under_the_calendar(launch):
    hand = Mouse(launch("vga"))
    hand.app.flow.friends.receive(adas_code(deal=daily_deal(hand.app.flow.world.today())))
    hand.choose("daily-deal")
    assert re.search("31.*Novice.*Master.* 1 Ada", shown(hand.driver))


def test_a_tournament_is_sent_as_an_invitation(launch):
    host = Mouse(launch())
    copied = with_a_clipboard(host)
    open_game(host.app, begin_round(host.app.flow, "Ada").game.kept)
    host.driver.wait(1500, 500)
    host.see_the_result()
    host.choose("invite", "copy")
    guest = staged("cga", "title")
    guest.step([Pasted(copied[0])], 17)
    assert (guest.top.title, guest.top.rows()[0].id) == ("Club", "play")


@pytest.mark.sweep
def test_the_comparison_steps_both_games_and_finds_where_they_parted():
    screen = staged("gameboy", "compare").top
    mine, theirs = (side.playback for side in screen.sides)
    assert mine.at == theirs.at == screen.parting.move and mine.square != theirs.square
    screen.step(1)
    assert mine.at == theirs.at == screen.parting.move + 1


def test_a_resignation_is_not_the_key_move():
    resigned = played(3, 6)
    resigned.resign(0)
    parting = Parting(resigned, played(3, 9))
    list(parting.steps)
    assert parting.move is None


def test_a_kiosk_takes_no_code(launch):
    hand = Mouse(launch(kiosk=True))
    paste(hand, adas_code())
    assert not hand.app.flow.friends.by_name() and not hand.driver.offers("friends")
