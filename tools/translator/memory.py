"""Gives each live buffer, table and attribute a name and a place in the C program.

What an object holds is in RAM, and so is any `bytearray`. All other tables are constant.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tools.translator import numbers
from tools.translator.numbers import S16, U8, U16, CType, Number, Span
from tools.translator.source import OutsideTheSubsetError, width_of_attribute

BANK_SIZE = 0x4000
_LARGEST_NEAR = 1400  # bytes; a larger table has a bank switched in to be read
_ELEMENTS = {"B": U8, "H": U16, "h": S16}

Numbers = bytes | bytearray | array  # type: ignore[type-arg]


class Buffer(NamedTuple):
    text: str  # C for its first element's address
    element: CType
    span: Span
    length: int | None
    is_constant: bool
    is_fixed: bool = True  # it is the same one whenever the line runs
    bank: int = 0

    @property
    def pointer(self) -> str:
        return f"{'const ' * self.is_constant}{self.element} *"

    def at(self, index: Number) -> Number:
        place = f"{self.text}[{index.text}]"
        text = f"far_byte({self.bank}, &{place})" if self.bank else place
        number = numbers.whole(self.span, text, index, has=self.element)
        return number._replace(reads=number.reads or not self.is_constant)


class Memory:
    def __init__(self, first_free_bank: int) -> None:
        self.declarations: list[str] = []
        self.definitions: dict[int, list[str]] = {0: []}  # by bank
        self.setting_up: list[str] = []
        self._names: dict[object, str] = {}
        self._buffers: dict[int, Buffer] = {}
        self._alive: list[object] = []  # so that no id is used twice
        self._first_free_bank = first_free_bank
        self._filled: dict[int, int] = {}

    def named(self, key: object, hint: str) -> str:
        """Give what a key stands for its name in C, which is the first hint that is free."""
        if key not in self._names:
            name = hint.strip("_") + "_"
            while name in self._names.values():
                name += "_"
            self._names[key] = name
        return self._names[key]

    def name_of(self, thing: object, hint: str = "") -> str:
        self._alive.append(thing)
        return self.named(id(thing), hint or type(thing).__name__.lower())

    def _define(self, declaration: str, values: Iterable[object] = (), bank: int = 0) -> None:
        listed = ", ".join(map(str, values))
        self.declarations.append(f"extern {declaration};")
        text = f"{declaration} = {{{listed}}};" if listed else f"{declaration};"
        self.definitions.setdefault(bank, []).append(text)

    def attribute(self, owner: object, attribute: str) -> tuple[str, Span]:
        """Give the variable that holds an object's integer, and its width."""
        key, span = (id(owner), attribute), width_of_attribute(owner, attribute)
        is_new, name = key not in self._names, self.named(key, self.name_of(owner) + attribute)
        if is_new:
            self._define(f"{numbers.narrowest(span)} {name}")
            self.setting_up.append(f"{name} = {int(getattr(owner, attribute))};")
        return name, span

    def buffer(self, values: Numbers, hint: str, is_owned: bool = False) -> Buffer:
        if id(values) not in self._buffers:
            name, element = self.name_of(values, hint), _element_of(values)
            if isinstance(values, bytearray) or (is_owned and isinstance(values, array)):
                self._buffers[id(values)] = self._in_ram(name, element, values)
            else:
                bank = self._bank_for(len(values)) if element is U8 else 0
                self._define(f"const {element} {name}[{len(values)}]", values, bank)
                table = Buffer(name, element, _span_of([values]), len(values), True, bank=bank)
                self._buffers[id(values)] = table
        return self._buffers[id(values)]

    def _in_ram(self, name: str, element: CType, values: Numbers) -> Buffer:
        self._define(f"{element} {name}[{len(values)}]")
        usual = max(set(values), key=list(values).count)
        self.setting_up.append(f"FILL({name}, {usual});")
        self.setting_up += [f"{name}[{at}] = {it};" for at, it in enumerate(values) if it != usual]
        return Buffer(name, element, element.span, len(values), False)

    def _bank_for(self, size: int) -> int:
        if size <= _LARGEST_NEAR:
            return 0
        if size > BANK_SIZE:
            raise OutsideTheSubsetError(f"a table has {size} bytes, and a bank {BANK_SIZE}")
        bank = self._first_free_bank
        while self._filled.get(bank, 0) + size > BANK_SIZE:
            bank += 1
        self._filled[bank] = self._filled.get(bank, 0) + size
        return bank

    def row(self, rows: Sequence[Numbers], index: Number) -> Buffer:
        """Give one of a tuple of constant tables."""
        name, element, lengths = self.name_of(rows), _element_of(rows[0]), set(map(len, rows))
        length = lengths.pop() if len(lengths) == 1 else None
        if id(rows) not in self._buffers:
            self._buffers[id(rows)] = Buffer(name, element, _span_of(rows), length, True, False)
            if length in (2, 4):  # a shift finds these sooner than a table of addresses
                listed = ("{" + ", ".join(map(str, row)) + "}" for row in rows)
                self._define(f"const {element} {name}[{len(rows)}][{length}]", listed)
            else:
                tables = [self.buffer(row, f"{name}{at}") for at, row in enumerate(rows)]
                if any(table.bank or not table.is_constant for table in tables):
                    raise OutsideTheSubsetError("a tuple's tables must be small and constant")
                self._define(
                    f"const {element} *const {name}[{len(rows)}]", (it.text for it in tables)
                )
        return self._buffers[id(rows)]._replace(text=f"{name}[{index.text}]")


def _element_of(values: Numbers) -> CType:
    code = values.typecode if isinstance(values, array) else "B"
    if code not in _ELEMENTS:
        raise OutsideTheSubsetError(f"an array of {code!r} is outside the subset")
    return _ELEMENTS[code]


def _span_of(rows: Sequence[Numbers]) -> Span:
    return Span(min(map(min, rows)), max(map(max, rows)))
