import io
import json
import re
import tracemalloc
from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from ishido_retro.play import IshidoError
from ishido_retro.storage import jsontext
from tests.fuzz import mangled_bytes

RECORDS = [{"deal": 1990, "players": ['Zoë "{[" \\']}, {"deal": 7}]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def read(data):
    return [value for _, value in jsontext.values(io.BufferedReader(io.BytesIO(data)))]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LINES.strip(),
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        "\n \n" + LINES.replace("\n", "\n\n\t\n"),
        LINES.replace("\n", "\n\ufeff", 1),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        LINES.replace("\n", ""),
        json.dumps(RECORDS),
        json.dumps(RECORDS, indent=2),
        f"{json.dumps(RECORDS[:1])}\n[]\n{json.dumps(RECORDS[1:])}",
    ],
)
def test_files_as_people_save_them(text, encoding):
    assert read(text.encode(encoding)) == RECORDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{}\n\n{"deal": 7,,}', "broken JSON at line 3, column 12"),
        (b'{"deal": 7\n' + b'{"deal": 8}\n' * 99_999, "broken JSON at line 2"),
        (b'{"deal": 7, "deal": 8}', 'the key "deal" is given twice'),
        (b'{"name": "Zo\xeb"}', "not UTF-8 or UTF-16"),
        (b"[" * 99_999, "nested too deep"),
        (b'{}\n[{},\n{"deal": 7, "deal": 8}]', 'line 2: the key "deal" is given twice'),
        (b"[" + b"{}, " * 9999 + b'{"deal": x}]', "broken JSON at line 1, column 40007"),
        (b"[{}\n {}]", "broken JSON at line 2, column 2: Expecting ','"),
        (b"[{}, {}", "broken JSON at line 1, column 8"),
        (b"[{},]", "broken JSON at line 1, column 5: no comma may follow the last"),
        (b'{"deal": 7, }', "comma"),
        (b"// mine\n{}", "line 1, column 1: JSON has no comments"),
        (b"```json\n{}\n```", "remove the ``` lines"),
        (b"{'deal': 7}", "line 1, column 2: text goes in straight double quotes"),
        (b'{"deal": "7}\n{"deal": 8}\n', "broken JSON at line 1, column 13"),
        (b"9" * 9999, "too many digits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(data, cause):
    with pytest.raises(IshidoError, match=cause):
        read(data)


@pytest.mark.parametrize("indent", [None, 1])
def test_the_size_limit_holds_for_what_is_not_a_record_to_a_line(indent):
    with patch.object(jsontext, "TEXT_LIMIT", 200):
        assert read((LINES * 9).encode()) == RECORDS * 9
        with pytest.raises(IshidoError, match="over 200 characters: put each record on its own"):
            read(json.dumps(RECORDS * 9, indent=indent).encode())


def test_each_value_has_its_line_or_its_place_in_an_array():
    stream = io.BufferedReader(io.BytesIO(b"{}\n\n{\n}\n{} [{}, {}]"))
    places = [place for place, _ in jsontext.values(stream)]
    assert places == ["line 1", "line 3", "line 5", "record 1", "record 2"]


@pytest.mark.sweep
def test_only_one_line_is_held_at_a_time():
    def peak(copies):
        stream = io.BufferedReader(io.BytesIO((LINES * copies).encode()))
        tracemalloc.start()
        assert sum(1 for _ in jsontext.values(stream)) == 2 * copies
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(6000) < 1.5 * peak(1000)


def as_python_reads_it(data):
    """Each line's value, or None unless every line is one whole value."""
    try:
        lines = re.split("[\r\n]", data.decode(json.detect_encoding(data)))
        return [json.loads(line) for line in lines if line.strip()]
    except ValueError:
        return None


def test_mangled_bytes_are_read_as_python_reads_them_or_refused_in_one_line():
    outcomes = Counter()

    @settings(max_examples=300)
    @given(mangled_bytes(LINES.encode()) | mangled_bytes(LINES.encode("utf-16")))
    def read_one(data):
        wanted = as_python_reads_it(data)
        try:
            values = read(data)
        except IshidoError as error:
            assert wanted is None and str(error).isprintable()
            outcomes["refused"] += 1
        else:
            if wanted is None:
                assert values, "a value may run over two lines, but damage is never passed over"
            else:
                assert values == wanted
            outcomes["read"] += 1

    read_one()
    assert min(outcomes["read"], outcomes["refused"]) >= 20, outcomes
