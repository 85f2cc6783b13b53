import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ishido_retro import __version__
from ishido_retro.cli.replay import result_line
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms import desktop
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.records.conversion import to_record
from tests.games import TWO_FOUR_WAYS, played, scripted

WORKED = to_record(scripted(TWO_FOUR_WAYS))


def test_replay_prints_a_line_of_json_for_each_record(ishido):
    status, out, err = ishido("replay games --json --scoring Doubling", games=[WORKED, {"deal": 1}])
    worked, unplayed = map(json.loads, out.splitlines())
    earlier = (scripted(TWO_FOUR_WAYS, short_by=10 - move).game for move in range(10))
    counts = [len(game.legal_squares()) for game in earlier]
    assert worked == {
        "four_ways": 2,
        "left": 56,
        "over": False,
        "score": 107,
        "legal_counts": counts,
    }
    assert (unplayed["left"], status, err) == (66, 0, "")


@pytest.mark.sweep
def test_review_gives_each_moves_cost_and_what_each_level_makes_of_the_deal(ishido, monkeypatch):
    levels = {name: LEVEL_BY_NAME[name] for name in ("novice", "adept")}  # the master is slow
    monkeypatch.setattr("ishido_retro.cli.review.LEVEL_BY_NAME", levels)
    match = scripted(TWO_FOUR_WAYS, short_by=2)
    passed_over = next(square for square in match.game.legal_squares() if square != "g4")
    match.place(passed_over)
    status, out, err = ishido("review games --json", games=[to_record(match), {"deal": 1}])
    reviewed, unplayed = map(json.loads, out.splitlines())
    last = reviewed["moves"][-1]
    assert (status, err, len(reviewed["moves"]), unplayed["moves"]) == (0, "", 9, [])
    told = {"stone": "B1", "square": passed_over, "better": "g4"}
    told["compared"] = {"what": "4-ways made", "played": 0, "better": 1}
    assert told.items() <= last.items() and last["cost"] > 0.05 and last["risk"] == 0
    assert all((move["cost"] > 0) == (move["better"] is not None) for move in reviewed["moves"])
    assert passed_over in last["reason"] and unplayed["accuracy"] == [None]
    longer = ishido("review game --json", game=[to_record(played(0, 20))])[1]
    assert 0 < json.loads(longer)["accuracy"][0] < 100
    adepts = json.loads(ishido("autoplay --level adept --deal 1 --json")[1])
    replayed = json.loads(ishido("replay game --json", game=[adepts])[1])
    assert unplayed["levels"]["adept"] == {
        key: replayed[key] for key in ("four_ways", "left", "score")
    }
    lines = ishido("review games")[1].splitlines()
    assert lines[10].split(maxsplit=6) == [
        "9",
        "B1",
        passed_over,
        f"{last['cost']:.2f}",
        "0%",
        f"{last['prospects']:.1f}",
        f"g4 {last['reason']}",
    ]
    assert lines[-2].startswith(f"adept: score {replayed['score']}, ")


def test_review_prints_its_verdicts_before_the_computer_plays(ishido, monkeypatch):
    def interrupted(game, level):
        raise KeyboardInterrupt

    monkeypatch.setattr("ishido_retro.cli.review.best_move", interrupted)
    assert "four-ways in all" in ishido("review game", game=[WORKED])[1]
    assert ishido("review game --json")[1].count('"cost"') == 10


def test_an_array_of_records_is_an_ordinary_file(ishido):
    records = [WORKED, {"deal": 1}]
    files = {"lines": records, "array": [records], "one": [[WORKED]]}
    assert ishido("replay array", **files) == ishido("replay lines")
    assert ishido("screenshot a.png one --display gameboy") == (0, "", "")
    assert "array: it holds several records" in ishido("screenshot a.png array")[2]
    assert "bad: record 2: " in ishido("replay bad", bad=[[WORKED, 7]])[2]


def test_replay_draws_the_board(ishido):
    lines = ishido("replay game", game=[WORKED])[1].splitlines()
    assert lines[4] == "4  :  .  .  . A4 A1 B1 B6  .  .  .  :"
    assert "modern, score 99, 2 " in lines[9] and ", 56 left" in lines[9]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay missing", "missing: No such file or directory"),
        ("review missing", "missing: No such file or directory"),
        ("replay .", ".: Is a directory"),
        ("replay empty", "empty: it holds no record"),
        ("replay bad", "bad: line 1: move 1: F3 cannot go on c3: no neighbours"),
        ("replay \x1b[2Jx", "[2Jx: No such file"),
        ("autoplay bad", "bad: line 1: move 1"),
        ("autoplay --games 0", "is not a number of games"),
        ("autoplay --deal 999999999 --games 2", "run past the last deal"),
        ("autoplay --level expert", "choose from novice, adept, master"),
        ("screenshot no/such.png", "no/such.png: No such file"),
        ("screenshot a.png --screen nowhere", '"nowhere" is not a screen'),
        ("screenshot a.png --display cga --stoneset gems", '"gems" is not a stoneset of cga'),
        ("screenshot a.png --display cga --board wood", "choose from basic, inner-shapes"),
        ("stoneset import bad --name x --display cga", "bad: it is not a PNG"),
        ("stoneset import bad --name Runes --display cga", "the name of a built-in stoneset"),
        ("data import bad", "not a backup"),
        ("--display abacus", '"abacus" is not a display'),
        ("--language klingon", '"klingon" is not a language: choose from en, '),
        ("screenshot no/such.png --language ja", "no/such.png: No such file"),
        ("screenshot a.png bad --language ja", "move 1: F3 cannot go on c3: no neighbours"),
        ("bad --language ja", "move 1: F3 cannot go on c3: no neighbours"),
        ("--language ja --display cga --stoneset gems", '"gems" is not a stoneset of cga'),
        ("--deal -1", "is not a deal number"),
        ("bad --deal 1", "a record has its own deal"),
        ("--flavour", "unrecognized arguments"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(ishido, line, cause):
    status, out, err = ishido(line, empty=[], bad=[{"deal": 1, "moves": ["c3"]}])
    assert (status, out) == (2, "")
    assert cause in err
    assert err.removesuffix("\n").isprintable()


@pytest.mark.parametrize(("flag", "words"), [("--version", __version__), ("--help", "autoplay")])
def test_help_and_version(ishido, capsys, flag, words):
    with pytest.raises(SystemExit, match="0"):
        ishido(flag)
    assert words in capsys.readouterr().out


@pytest.mark.sweep
def test_each_listed_screen_can_be_shot(ishido):
    listed = json.loads(ishido("list --json")[1])["displays"]
    assert list(listed) == list(MACHINES)
    assert listed["cga"]["boards"] == ["basic", "inner-shapes"]
    assert listed["cga"]["colour_blind"] == list(MACHINES["cga"].colour_blind_sets)
    shots = set()
    for screen in listed["gameboy"]["screens"]:
        line = f"screenshot a.png --display gameboy --screen {screen} --deal 0"  # its par is known
        assert ishido(line) == (0, "", "")
        shots.add(Path("a.png").read_bytes())
    assert len(shots) == len(listed["gameboy"]["screens"])


def test_a_screenshot_has_the_machines_size_and_no_setting_changes_it(ishido, tmp_path, display):
    Path("settings.json").write_text('{"roman": true, "other_palette": true, "display": "mac"}')
    ishido(f"screenshot a.png game --display {display.upper()}", game=[WORKED])
    ishido(f"screenshot b.png game --display {display} --data-dir . --scale 2")
    with Image.open("a.png") as plain, Image.open("b.png") as large:
        assert plain.size == MACHINES[display].size
        assert large.convert("RGB").reduce(2).tobytes() == plain.convert("RGB").tobytes()


@pytest.mark.parametrize("command", ["screenshot", "stoneset export gems"])
def test_colour_marks_are_added_in_black_and_white(ishido, command):
    assert ishido(f"{command} a.png --display ega") == (0, "", "")
    assert ishido(f"{command} b.png --display ega --colour-marks") == (0, "", "")
    with Image.open("a.png") as plain, Image.open("b.png") as marked:
        before, after = (np.array(image.convert("RGB")) for image in (plain, marked))
    added = after[(before != after).any(axis=2)]
    assert {(0, 0, 0), (255, 255, 255)} <= set(map(tuple, added))
    if command != "screenshot":  # there, a corner of the game's own marks gives way too
        assert len(set(map(tuple, added))) == 2


def test_play_asks_for_colour_marks_only_with_the_flag(ishido, monkeypatch):
    asked = []
    monkeypatch.setattr(desktop, "play", lambda launch, *_: asked.append(launch.colour_marks))
    ishido("--data-dir .")
    ishido("--data-dir . --colour-marks")
    assert asked == [False, True]


def test_a_screenshot_is_in_english_unless_asked_and_so_is_what_follows_it(ishido, monkeypatch):
    def shot(flags=""):
        assert ishido(f"screenshot a.png --screen oracle --display gameboy{flags}") == (0, "", "")
        return Path("a.png").read_bytes()

    english = shot()
    monkeypatch.setenv("LANGUAGE", "ja")
    assert shot() == english != shot(" --language JA")
    assert ishido("replay game", game=[WORKED])[1].isascii()


def test_a_sheet_goes_out_and_comes_back_as_a_set_of_ones_own(ishido):
    bring_in = "stoneset import a.png --name 石道 --display vga"
    assert ishido("stoneset export Ginza a.png --display vga") == (0, "", "")
    assert ishido(bring_in) == (0, "Imported 石道 for vga.\n", "")
    assert "already: add --replace" in ishido(bring_in)[2]
    assert ishido(bring_in + " --replace")[0] == 0
    assert "ginza, 石道" in ishido("list")[1]
    for name in ("ginza", "石道"):
        ishido(f"screenshot {name}.png --display vga --stoneset {name} --screen tracker")
    with Image.open("ginza.png") as built_in, Image.open("石道.png") as own:
        assert own.convert("RGB").tobytes() == built_in.convert("RGB").tobytes()


def test_data_goes_from_one_folder_to_another(ishido):
    Path("old").mkdir()
    Path("old/current.json").write_text(json.dumps(to_record(played(1, 5))))
    ishido("data export all.json --data-dir old")
    assert "Restored 1 game" in ishido("data import all.json --data-dir new")[1]
    games = json.loads(ishido("data show --json --data-dir new")[1])["games"]
    assert result_line(played(1, 5)) in ishido("replay games", games=games)[1]
