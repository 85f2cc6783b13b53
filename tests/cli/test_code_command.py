"""`ishido code`, and the commands that read what it writes."""

import json

import pytest

from ishido_retro.play.records.conversion import to_record
from tests.games import TWO_FOUR_WAYS, played, scripted

GAMES = [to_record(played(5)), to_record(played(7, 4))]


@pytest.fixture
def codes(ishido):
    return ishido("code games.json", **{"games.json": GAMES})[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_message_with_codes_replays_as_their_records_do(ishido, codes, tmp_path, encoding):
    (tmp_path / "mail").write_bytes(f"Zoë wrote:\n{codes}Bye".encode(encoding))
    assert ishido("replay --json mail") == ishido("replay --json games.json")
    assert ishido("code mail")[1] == codes and codes.count("\n") == 2


def test_a_code_stands_in_place_of_a_file(ishido, codes):
    assert json.loads(ishido(f"replay --json {codes.split()[1]}")[1])["left"] == 62
    assert ishido(f"screenshot out.png {codes.split()[0]}")[0] == 0


def test_what_has_no_code_or_half_of_one_is_refused(ishido, codes):
    status, _, error = ishido("code rigged", rigged=[to_record(scripted(TWO_FOUR_WAYS))])
    assert status and "numbered deal" in error
    status, output, error = ishido(f"replay {codes[:15]}")
    assert status and not output and "cut short or mistyped" in error
