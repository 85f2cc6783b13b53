"""Strategies that damage good data a little, which reaches deeper than noise does."""

import copy

from hypothesis import strategies as st

ODD_VALUES = st.sampled_from((
    None, True, -1, 0, 3, 10**30, 1.5, float("nan"), float("inf"), "", " ", "x", "7", "²",
    "\ud800", "\x1b[2J", "a1", "A1", "x" * 999, [], [None], [[]], {}, {"": {}},
))  # fmt: skip


@st.composite
def mangled_json(draw, document):
    """The document with one value, at any depth, changed or removed."""
    holder = mangled = copy.deepcopy(document)
    while True:
        key = draw(
            st.sampled_from(list(holder if isinstance(holder, dict) else range(len(holder))))
        )
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.booleans())):
            break
        holder = holder[key]
    if draw(st.integers(0, 5)):
        holder[key] = draw(ODD_VALUES)
    else:
        del holder[key]
    return mangled


@st.composite
def mangled_bytes(draw, data):
    at = draw(st.integers(0, len(data)))
    dropped = draw(st.sampled_from([0, 1, 4, len(data)]))
    return data[:at] + draw(st.binary(max_size=4)) + data[at + dropped :]
