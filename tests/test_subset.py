"""What the translator refuses, and that it names the line. And that a false width is noticed."""

import pytest

from tools.translator.program import Program
from tools.translator.source import TranslationError
from tools.translator.width_check import with_checks

SOURCE = '''"""A sample."""
from ishido_retro.engine.widths import Byte
TABLE, CELLS, NAME = bytes(4), bytearray(4), "text"
def change() -> Byte:
    CELLS[0] += 1
    return 1
def sample(count: Byte) -> Byte:
    {line}
    return count
'''


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("count = count / 2", "`count / 2` is outside"),
        ("count = len([count])", r"`\[count\]` is outside"),
        ("count = 1.5", "`1.5` is outside"),
        ("count = len(NAME)", "`NAME` is a str"),
        ("count = CELLS[-1]", "counts from the start"),
        ("count = count or 7", "`count or 7` is outside"),
        ("count = CELLS[0] + change()", "a line of its own"),
        ("count = sample(count)", "calls itself"),
        ("TABLE[0] = count", "cannot be changed"),
        ("raise ValueError", "`raise ValueError` is outside"),
        ("for count in range(9, 0, -1): pass", "is outside"),
    ],
)
def test_it_names_the_line_of_what_it_cannot_translate(tmp_path, line, cause):
    (path := tmp_path / "sample.py").write_text(SOURCE.format(line=line))
    exec(compile(path.read_text(), path, "exec"), module := {"__name__": "sample"})
    with pytest.raises(TranslationError, match=f"sample.py:8: .*{cause}"):
        Program().export(module["sample"])


@pytest.mark.parametrize("line", ["count += 1", "other: Byte = -count", "return count + 1"])
def test_a_false_width_is_noticed(line):
    exec(with_checks(SOURCE.format(line=line), "sample.py"), module := {})
    module["sample"](0)
    with pytest.raises(OverflowError, match=r"sample\.py:8"):
        module["sample"](255)
