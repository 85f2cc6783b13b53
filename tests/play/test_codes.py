"""Game codes: what they hold, how long they are, and finding one in a message."""

import quopri
import re
import textwrap
from contextlib import suppress
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ishido_retro.play import IshidoError, game_from_record
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Stop
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records import code_text
from ishido_retro.play.records.codes import code_of, matches_in
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.rules.deals import DEAL_COUNT, Deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from tests.games import TWO_FOUR_WAYS, emptying_moves, played, scripted

SETUPS = (
    Setup(),
    Setup(seats=(Seat(name="石道 Zoë"),)),
    Setup(seats=(Seat(MASTER),)),
    Setup(COOPERATIVE, seats=(Seat(name="Ada"), Seat(MASTER))),
    Setup(CHALLENGE, seats=(Seat(name="Ada"), Seat(name="Bo")), clock=5),
    Setup(TOURNAMENT, seats=(Seat(name="Ada"),), clock=3600, tournament="Club"),
)
# These may never change: friends have them in their chats.
RELEASED = {
    "ISH1D0FWBTPP6ZB3D8V5QJT6811Y1S4A1": (
        "solitaire doubling Master 13 PRACTICE RESIGNED (13, 0, 43)"
    ),
    "ISH10GGZWWTK28MCGHZ8TP0MPWNA3DT7H5YVA0W55HV9NF6CT1C2AD8K1HXCDA90": (
        "challenge doubling Ada 0 PEEKED RESIGNED (0, 1, 23)"
    ),
    "ISH17KJ5P7CFZ0P543JNXW2KTS1WBAG5B7RKRJP74NXD13HFX0": (
        "tournament ishuda Ada 103 ASSISTED OUT_OF_TIME (160, 0, 39)"
    ),
}


def full_game():
    match = Match(Setup(), Deal.numbered(0))
    for square in emptying_moves():
        match.place(square)
    return match


def any_game(seed):
    random = Random(seed)
    setup = random.choice(SETUPS)._replace(scoring=random.choice([*SCORING_BY_NAME.values()]))
    match = Match(setup, Deal.numbered(random.choice((0, DEAL_COUNT - 1, seed))))
    for _ in range(random.randrange(80)):
        if not match.game.over:
            if setup.mode.scores_apart and random.random() < 0.1:
                match.turn = 1 - match.turn
            match.place(random.choice(match.game.legal_squares()))
    match.marks = random.choice((Mark.NONE, Mark.ASSISTED, Mark.PEEKED, Mark.PRACTICE))
    if not match.game.over and seed % 3:
        match.resigner = seed % 2 * setup.mode.scores_apart
        is_late = setup.mode is TOURNAMENT and seed % 3 == 1
        match.stop(Stop.OUT_OF_TIME if is_late else Stop.RESIGNED)
    return match


def facts(match):
    return {key: value for key, value in to_record(match).items() if key not in ("id", "time_left")}


def refusal(text):
    with pytest.raises(WrongFileError) as raised:
        list(matches_in(text))
    return raised.value.kind


CODE = code_of(full_game())


def test_every_kind_of_game_comes_back_as_it_was():
    for match in map(any_game, range(200)):
        (read,) = matches_in(code_of(match))
        assert (facts(read), read.results) == (facts(match), match.results)


@pytest.mark.parametrize("code", RELEASED)
def test_a_code_means_the_same_in_every_release(code):
    (match,) = matches_in(code)
    setup = match.setup
    said = setup.mode.name, setup.scoring.name, setup.name_of(0), match.game.deal.number
    said = *said, match.marks.name, match.stopped.name, tuple(match.results[0])
    assert (" ".join(map(str, said)), code_of(match)) == (RELEASED[code], code)


def test_a_game_that_keeps_the_most_squares_open_fits_in_80_safe_characters():
    def squares_after(match, square):
        trial = match.after(len(match.game.moves))
        trial.place(square)
        return len(trial.game.legal_squares())

    match = Match(Setup(), Deal.numbered(DEAL_COUNT - 1))
    while not match.game.over:
        match.place(max(match.game.legal_squares(), key=lambda it: squares_after(match, it)))
    assert all(re.fullmatch("[0-9A-Z]{20,80}", code) for code in (code_of(match), CODE))


def test_a_deal_with_no_number_has_no_code():
    with pytest.raises(IshidoError, match="numbered deal"):
        code_of(scripted(TWO_FOUR_WAYS))


@pytest.mark.parametrize(
    "message",
    [
        f"I wish I had seen that! Ishido: {CODE}. Your turn",
        f"https://example.org/ishido/?language=ja&game={CODE}&from=chat#top",
        quote(f"https://example.org/?game={CODE}", safe=""),
        quopri.encodestring(f"{'so ' * 15}https://example.org/?game={CODE}".encode()).decode(),
        "Ada wrote:\r\n" + "".join(f"> > {line}\r\n" for line in textwrap.wrap(CODE, 21)) + "Bo",
        " ".join(textwrap.wrap(CODE.lower(), 4)),
        CODE.replace("1", "l").replace("0", "O"),
        "コードは" + "".join(chr(ord(letter) + 0xFEE0) for letter in CODE) + "です",
        f"`{CODE}`",
    ],
)
def test_it_is_found_in_whatever_is_pasted(message):
    assert [match.game.moves for match in matches_in(message)] == [list(emptying_moves())]


def test_no_slip_gives_another_game():
    slips = [CODE[:at] for at in range(4, len(CODE))]
    for at in range(4, len(CODE)):
        head, letter, tail = CODE[:at], CODE[at], CODE[at + 1 :]
        slips += [head + tail, head + letter * 2 + tail, head + tail[:1] + letter + tail[1:]]
        slips += [head + other + tail for other in "0AZU"]
    assert {refusal(slip) for slip in slips if slip != CODE} == {WrongFile.BROKEN_CODE}


def test_each_refusal_names_its_cause():
    digits = "2" + CODE[4:-7]
    assert refusal("ISH" + digits + code_text._checksum(digits)) is WrongFile.NEWER_RECORD
    assert refusal("Ishido is fun, and I finish 1st") is WrongFile.NO_CODE
    assert refusal(CODE + " " * code_text.MESSAGE_LIMIT) is WrongFile.HUGE_MESSAGE


@given(st.integers(0, 2**400) | st.integers(0, 2**45), st.text(), st.text("ISH1 >\n=0U"))
def test_any_number_in_any_text_is_a_legal_game_or_a_refusal(number, before, after):
    with suppress(WrongFileError):
        for match in matches_in(f"{before} {code_text.spelled(number)} {after}"):
            assert game_from_record(to_record(match)).moves == match.game.moves


def test_a_name_is_only_ever_text():
    name = "\x1b[2J{0}%s<b>\n"
    (match,) = matches_in(code_of(played(5, setup=Setup(seats=(Seat(name=name),)))))
    read = match.setup.name_of(0)
    assert "{0}%s<b>" in read and read.isprintable()
