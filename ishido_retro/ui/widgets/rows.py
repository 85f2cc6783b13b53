"""A row of a menu or a dialog: something to do, a value to change, or a line of a table."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from ishido_retro.language.messages import tr
from ishido_retro.ui.render.canvas import Run

T = TypeVar("T")


class Titled(Protocol):
    @property
    def title(self) -> str: ...


class Row(NamedTuple):
    id: str  # what code and tests know it by, whatever the language
    label: str
    run: Run | None = None
    value: str = ""
    step: Callable[[int], object] | None = None  # left and right change its value
    key: str = ""  # its shortcut
    players_words: bool = False  # it may be cut short, as our own words never are
    is_button: bool = False
    checked: bool | None = None  # it is a check box
    is_stacked: bool = False  # its label has a line to itself, above the value
    cells: tuple[str, ...] = ()  # what it shows under each of its dialog's columns
    is_heading: bool = False  # of the rows below it
    option: object = None  # the one that its value names, if it is stepped
    note: str = ""  # said at the foot of the dialog while it is the one chosen

    @property
    def enabled(self) -> bool:
        return self.run is not None or self.step is not None


def button(id: str, label: str, run: Run | None) -> Row:
    return Row(id, label, run, is_button=True)


def heading(label: str) -> Row:
    return Row("", label, is_heading=True)


def as_buttons(rows: Iterable[Row]) -> list[Row]:
    return [row._replace(is_button=True) for row in rows]


def stepped(options: Sequence[T], now: T, by: int) -> T:
    """Return the option so many places on, going round at the ends."""
    at = options.index(now) if now in options else 0
    return options[(at + by) % len(options)]


def choice(
    id: str,
    label: str,
    now: T,
    options: Sequence[T],
    choose: Callable[[T], object],
    name: Callable[[T], str] = str,
    note: str = "",
) -> Row:
    def step(by: int) -> None:
        choose(stepped(options, now, by))

    return Row(id, label, value=name(now), step=step, option=now, note=note)


def switch(id: str, label: str, on: bool, choose: Callable[[bool], object]) -> Row:
    row = choice(id, label, on, (False, True), choose, lambda on: tr("On") if on else tr("Off"))
    return row._replace(checked=on)


def ticked(label: str, on: bool) -> str:
    return f"{label} ✓" if on else label


def title_of(thing: Titled) -> str:
    return thing.title
