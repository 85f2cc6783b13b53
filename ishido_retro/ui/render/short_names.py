"""Shortens a player's name so that what tells it from another's is kept."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

Fits = Callable[[str], bool]


def shortened(name: str, fits: Fits, among: Iterable[str] = ()) -> str:
    """Return the fullest form that fits. If another would look the same, show how it differs."""
    names = sorted({name, *(other for other in among if other[:1] == name[:1])})
    usual = {each: _first_to_fit(_forms(each), fits) for each in names}
    shown: dict[str, str] = {}
    for each in names[: names.index(name) + 1]:
        is_cut = usual[each] != each
        alike = [other for other in names if other != each and usual[other] == usual[each]]
        places = sorted({_letters_shared(each, other) for other in alike}, reverse=True)
        forms = [
            _first_to_fit(_forms_showing(each, at), fits)
            for at in places
            if is_cut and at < len(each)
        ]
        forms += filter(fits, _forms(each))
        shown[each] = next((form for form in forms if form not in shown.values()), usual[each])
    return shown[name]


def _letters_shared(name: str, other: str) -> int:
    return sum(takewhile(bool, map(str.__eq__, name, other)))


def _first_to_fit(forms: Iterable[str], fits: Fits) -> str:
    return next(filter(fits, forms), "…")


def _forms(name: str) -> Iterator[str]:
    """Yield ever shorter forms: with initials for the given names, and then without the middle."""
    yield name
    *given, last = name.split() or [name]
    is_surname = len(last) > 2 and not last[-1].isdigit()
    if given and is_surname and all(word[0].lower() != word[0].upper() for word in given):
        initials = [f"{word[0]}." for word in given]
        for count in range(1, len(given) + 1):
            yield " ".join([*initials[:count], *given[count:], last])
        yield "".join([*initials, last])
        yield initials[0] + last
        yield from (f"{initials[0]}{last[:length]}…" for length in range(len(last) - 1, 1, -1))
    ending = len(last) if given and not is_surname else 0  # such as a player's number
    for kept in range(len(name) - 1, 0, -1):
        tail = min(max(kept // 2, ending), kept - 1)
        yield f"{name[: kept - tail].rstrip()}…{name[len(name) - tail :].lstrip()}"


def _forms_showing(name: str, at: int) -> Iterator[str]:
    """Yield ever shorter forms that keep the character at this place."""
    for head in range(at - 1, 0, -1):
        yield f"{name[:head]}…{name[at:]}"
    start = name[:at] if at < 3 else f"{name[0]}…"
    yield from (f"{start}{name[at:end]}…" for end in range(len(name) - 1, at, -1))
    yield start + name[at]
