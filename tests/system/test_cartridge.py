"""The cartridge, played by its buttons in PyBoy and Gambatte. It needs SDCC and both."""

from array import array

import numpy as np
import pytest

from ishido_retro.engine.computer.features import FORESIGHT
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.computer import Thought, play_out, style_for
from ishido_retro.play.keeping.ranking import merit
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, SOLITAIRE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from tests.flow.household import SHORT_DEAL
from tests.games import played
from tests.ui.watching import staged
from tools.cartridge.build import build
from tools.cartridge.consoles import BATTERY_BYTES, GambatteConsole, PyBoyConsole, noise
from tools.cartridge.game import store, tables, words
from tools.cartridge.game.hardware import SELECT, START, A, B
from tools.cartridge.game.match import DEAL_SEEN, GAME, HELP_USED, MATCH, RANKED
from tools.cartridge.player import Thumbs, number_in

MODES = SOLITAIRE, COOPERATIVE, CHALLENGE


@pytest.fixture(scope="module")
def cartridge():
    return build()


@pytest.fixture
def switch_on(cartridge):
    return lambda *battery: Thumbs(cartridge, PyBoyConsole(cartridge.rom, *battery))


def is_written(console, label, figures="", language=0):
    """Tell whether a label is anywhere on the screen, with a number in its blank if it has one."""
    columns = []
    for each in (label, *(words.DIGITS + int(figure) for figure in figures)):
        at = language * words.LABEL_COUNT + each
        width, stencil = words.WIDTHS[at], words.STENCILS[words.STARTS[at] :]
        columns += [
            [stencil[x // 8 * 8 + y] >> 7 - x % 8 & 1 for y in range(8)] for x in range(width)
        ]
    wanted = np.array(columns).T
    places = np.lib.stride_tricks.sliding_window_view(console.screen() >= 2, wanted.shape)
    return any((places == form).all(axis=(2, 3)).any() for form in (wanted, 1 - wanted))


def first_opinion(match, level):
    style = array("h", style_for(match, level))
    style[FORESIGHT] = 0
    return Thought(match.game, style).finish()


def play_beside_cpython(thumbs, deal, mode, scoring, level):
    seats = (Seat(),) if mode is SOLITAIRE else (Seat(), Seat(level))
    match = Match(Setup(mode, SCORING_BY_NAME[scoring], seats), Deal.numbered(deal))
    thumbs.start(deal, MODES.index(mode), match.setup.scoring.engine_code, level.rank)
    while not match.game.over:
        if match.seat.is_person:
            thumbs.place(square := Advice.for_turn(match).finish())
        else:
            square = first_opinion(match, level)
        match.place(square)
    assert (thumbs.deal(), thumbs.moves()) == (deal, match.game.moves)
    assert [thumbs.result(seat) for seat in range(len(match.results))] == list(match.results)
    return match


def play_first_squares(thumbs, deal, moves=66):
    thumbs.start(deal)
    for square in played(deal, moves).game.moves:
        thumbs.place(square)


def high_scores(thumbs, table=1):
    record = thumbs.contents(store.RECORD)
    entries = (record[tables.entry_at(table, at) :][: store.ENTRY_BYTES] for at in range(5))
    return [number_in(it[store.ENTRY_DEAL :]) for it in entries if it[store.ENTRY_USED]]


def test_its_header_is_valid_for_a_common_mapper(cartridge):
    rom = cartridge.rom
    assert (rom[0x143] & 0x80, rom[0x147], rom[0x149]) == (0, 3, 2), "MBC1, 8 KiB of battery RAM"
    assert len(rom) == 0x8000 << rom[0x148] <= 128 * 1024
    assert rom[0x14D] == (-sum(rom[0x134:0x14D]) - 25) % 256
    assert int.from_bytes(rom[0x14E:0x150]) == (sum(rom) - sum(rom[0x14E:0x150])) % 0x10000
    assert sum(rom[0x104:0x134]) == 5446, "the logo that the boot ROM looks for"


@pytest.mark.parametrize(
    "game",
    [
        (999_999_999, SOLITAIRE, "doubling", MASTER),
        (1990, COOPERATIVE, "ishuda", ADEPT),
        (0, CHALLENGE, "modern", MASTER),
        (65_536, CHALLENGE, "ancient", NOVICE),
    ],
)
def test_a_whole_game_is_as_in_cpython(switch_on, game):
    match = play_beside_cpython(thumbs := switch_on(), *game)
    thumbs.press(A)
    assert is_written(thumbs.console, words.DEAL_NUMBER, str(game[0]))
    if match.mode is CHALLENGE:
        assert is_written(thumbs.console, words.VERDICTS + {0: 0, 1: 1, None: 2}[match.winner])


def test_gambatte_plays_a_game_to_its_end_and_shows_what_pyboy_does(cartridge, switch_on):
    gambatte, screens = GambatteConsole(cartridge.rom), []
    for thumbs in (Thumbs(cartridge, gambatte), switch_on()):
        play_beside_cpython(thumbs, 7, COOPERATIVE, "modern", MASTER)
        screens.append(thumbs.console.screen())
    assert (screens[0] == screens[1]).all() and gambatte.loudest > 1000


def test_the_board_looks_like_the_gameboy_display(switch_on):
    play_first_squares(thumbs := switch_on(), SHORT_DEAL)
    frame = staged("gameboy", "game", played(SHORT_DEAL)).frame()
    assert list(map(bytes, thumbs.console.screen()[:128])) == frame.rows()[:128]


def test_the_computer_plays_by_itself_and_leaves_your_game_alone(switch_on):
    play_first_squares(thumbs := switch_on(), 3, 2)
    thumbs.press(START)
    thumbs.choose(words.TITLE_SCREEN)
    thumbs.go_to(words.WATCH)
    thumbs.tap(A)
    thumbs.wait_until(lambda: thumbs.value(GAME, "placed") == 6)
    match, pictures = Match(Setup(), Deal.numbered(thumbs.deal())), set()
    for square in thumbs.moves():
        assert square == first_opinion(match, MASTER)
        match.place(square)
    for _ in range(40):
        thumbs.run_frame()
        pictures.add(thumbs.console.screen().tobytes())
    assert len(pictures) > 3, "the screen is alive while it thinks"
    thumbs.press(B)
    thumbs.choose(words.CONTINUE)
    assert (thumbs.deal(), thumbs.moves(), high_scores(thumbs)) == (3, played(3, 2).game.moves, [])


def test_counting_and_stepping_through_the_legal_squares_are_free(switch_on):
    (thumbs := switch_on()).start(1990)
    thumbs.press(SELECT)
    assert is_written(thumbs.console, words.LEGAL_COUNT, "4")
    thumbs.press(B, B, A)
    assert (thumbs.moves(), thumbs.value(MATCH, "why_unranked")) == (["g6"], RANKED)


@pytest.mark.parametrize(("help", "moves"), [(words.UNDO, 2), (words.HINT, 4)])
def test_help_asks_first_and_makes_the_game_unranked_for_good(switch_on, help, moves):
    play_first_squares(thumbs := switch_on(), 3, 3)
    for answer, why in ((words.CANCEL, RANKED), (help, HELP_USED)):
        thumbs.press(START)
        thumbs.choose(help, answer)
        assert thumbs.value(MATCH, "why_unranked") == why
    if help == words.HINT:
        thumbs.press(A)
        assert thumbs.moves()[-1] == Advice(played(3, 3).game).finish()
    thumbs = switch_on(thumbs.console.battery())
    thumbs.choose(words.CONTINUE)
    thumbs.press(START)
    thumbs.choose(words.RESIGN, words.RESIGN)
    assert (len(thumbs.moves()), high_scores(thumbs)) == (moves, [])
    assert is_written(thumbs.console, words.WHY_UNRANKED + HELP_USED)


def test_only_the_first_game_on_a_deal_enters_the_high_scores(switch_on):
    battery = bytes(BATTERY_BYTES)
    for why in (RANKED, DEAL_SEEN):
        play_first_squares(thumbs := switch_on(battery), SHORT_DEAL)
        assert (thumbs.value(MATCH, "why_unranked"), high_scores(thumbs)) == (why, [SHORT_DEAL])
        battery = thumbs.console.battery()
    assert words.CONTINUE not in switch_on(battery).rows()


@pytest.mark.parametrize(
    "battery", [b"\0", b"\xff", b"\xd1", noise(BATTERY_BYTES, 1)], ids=range(4)
)
def test_blank_or_corrupt_ram_is_a_fresh_start(switch_on, battery):
    thumbs = switch_on(battery * (BATTERY_BYTES // len(battery)))
    assert (thumbs.rows()[0], high_scores(thumbs)) == (words.NEW_GAME, [])
    thumbs.start(0)
    assert thumbs.value(MATCH, "why_unranked") == RANKED


def test_a_power_cut_or_a_damaged_byte_costs_at_most_the_last_move(switch_on):
    play_first_squares(thumbs := switch_on(), SHORT_DEAL, 8)
    thumbs.point_at(played(SHORT_DEAL).game.moves[8])
    batteries = {thumbs.console.battery()}
    thumbs.run_frame(A)
    for _ in range(30):
        thumbs.run_frame()
        batteries.add(last := thumbs.console.battery())
    assert len(batteries) >= 3, "one was cut in the middle of a write"
    for at in (3 + store.IS_UNDER_WAY, 3 + store.IS_UNDER_WAY + store.SLOT_BYTES):
        batteries.add(last[:at] + bytes([last[at] ^ 4]) + last[at + 1 :])
    found = set()
    for thumbs in map(switch_on, batteries):
        if words.CONTINUE in thumbs.rows():
            thumbs.choose(words.CONTINUE)
        found.add((len(thumbs.moves()), len(high_scores(thumbs))))
    assert found == {(8, 0), (0, 1)}


def test_the_language_is_kept(switch_on):
    (thumbs := switch_on()).choose(words.LANGUAGE_NAMES + 1)
    thumbs = switch_on(thumbs.console.battery())
    assert is_written(thumbs.console, words.NEW_GAME, language=1)
    assert not is_written(thumbs.console, words.NEW_GAME)


@pytest.mark.parametrize("scoring", SCORING_BY_NAME.values(), ids=SCORING_BY_NAME)
def test_its_tables_are_in_the_games_own_order(scoring, monkeypatch):
    monkeypatch.setattr(store, "RECORD", record := bytearray(len(store.RECORD)))
    monkeypatch.setattr(tables, "RECORD", record)
    setup = Setup(scoring=scoring)
    matches = [played(deal, setup=setup) for deal in range(1, 7)]
    matches += [Match(setup, Deal.numbered(deal)) for deal in (7, 8, 9)]
    for match, level in zip(matches[6:], (NOVICE, ADEPT, NOVICE), strict=True):
        play_out(match, level)
    for match in matches:
        tables.enter(match.game.state, 0, bytearray([match.game.deal.number]))
    best = sorted(matches, key=lambda it: merit(scoring, it.result), reverse=True)[:5]
    listed = [record[tables.entry_at(0, at) + store.ENTRY_DEAL] for at in range(5)]
    assert listed == [match.game.deal.number for match in best]
