import json

import pytest

from ishido_retro.play.puzzles.book import all_puzzles, puzzle_named

KEYS = ["opening", "pouch", "moves", "id", "stones", "goal", "solution"]


def test_replay_reads_the_records_and_a_solution_makes_its_goal(ishido):
    status, out, _ = ishido("puzzles --json")
    records = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and [list(record) for record in records] == [KEYS] * len(all_puzzles())
    solved = [record | {"moves": record["moves"] + record["solution"]} for record in records]
    before, after = (
        [json.loads(line)["four_ways"] for line in ishido("replay f --json", f=f)[1].splitlines()]
        for f in (records, solved)
    )
    made = [late - early for early, late in zip(before, after, strict=True)]
    assert made == [record["goal"] for record in records]


def test_the_list_has_every_id_and_marks_what_is_solved(ishido, tmp_path):
    (tmp_path / "d/puzzles").mkdir(parents=True)
    (tmp_path / "d/puzzles/twin-2.json").write_text('{"version": 1, "solved": "twin-2"}')
    (tmp_path / "d/puzzles/twin-3.json").write_text('{"version": 1, "solved": 3}')
    status, out, errors = ishido("puzzles --data-dir d")
    rows = [line.split() for line in out.splitlines() if line.startswith("  ")]
    assert [row[0] for row in rows] == [puzzle.id for puzzle in all_puzzles()]
    assert [row[0] for row in rows if row[-1] == "solved"] == ["twin-2"]
    assert status == 0 and "twin-3.damaged-1" in errors


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("nonsense", "not a puzzle"),
        ("corner-0", "corner-1 to corner-12"),
        ("corner-3 --deal 0", "--puzzle or --deal"),
        ("corner-3 --mode ishuda", "--puzzle or --mode"),
        ("corner-3 --scoring ancient", "--puzzle or --scoring"),
        ("corner-3 game.json", "--puzzle or game.json"),
    ],
)
def test_a_bad_id_or_a_clash_gets_one_line(ishido, flags, words):
    status, out, errors = ishido(f"--data-dir d --puzzle {flags}")
    assert (status, out, errors.count("\n")) == (2, "", 1) and words in errors


def test_the_flag_reaches_the_game(ishido, monkeypatch):
    asked = []
    monkeypatch.setattr("ishido_retro.platforms.desktop.play", lambda *given: asked.append(given))
    assert ishido("--puzzle CORNER-3 --kiosk --data-dir d")[0] == 0
    assert asked[0][0].puzzle == puzzle_named("corner-3")
