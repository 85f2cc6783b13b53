import io
import json
import re
import tracemalloc
from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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
        (b"[" * 99_999, "nested 32 deep"),
        (b"{" + b" " * (1 << 20) + b"}", "line 1: a record may have 1048576 characters"),
        (b'[{}, {"a": "' + b"x" * (1 << 21), "record 2, line 1: a record may have 1048576"),
        (b'[{"a": [' + b"true, " * (1 << 18), "record 1, line 1: a record may have 1048576"),
        (b'[{},\n{"deal": 7, "deal": 8}]', 'record 2, line 2: the key "deal" is given twice'),
        (b"[" + b"{}, " * 9999 + b'{"deal": x}]', "broken JSON at line 1, column 40007"),
        (b"[{}\n {}]", "broken JSON at line 2, column 2: Expecting ',' or ']'"),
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


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text('a"\\[]{},\n石'),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('a"\\}'), inner),
    max_leaves=8,
)


@given(st.lists(JSON_VALUES), st.sampled_from([None, 1]), st.integers(1, 9))
def test_an_array_is_read_wherever_its_pieces_end(items, indent, piece_size):
    with patch.object(jsontext, "_PIECE_SIZE", piece_size):
        assert read(json.dumps(items, indent=indent).encode()) == items


def test_an_array_on_one_line_may_be_longer_than_a_record():
    records = [{"deal": deal, "note": "x" * 50_000} for deal in range(30)]
    assert read(json.dumps(records).encode()) == records


@pytest.mark.parametrize(
    "text_of", [lambda copies: LINES * copies, lambda copies: json.dumps(RECORDS * copies)]
)
def test_only_one_record_is_held_at_a_time(text_of):
    def peak(copies):
        stream = io.BufferedReader(io.BytesIO(text_of(copies).encode()))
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
