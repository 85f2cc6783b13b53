"""Translates the functions that some entry points reach, and lays them out in banks.

A function is translated once for each set of objects that it is given. So no object is ever
passed, and each of its attributes has an address of its own, which is what a small processor needs.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

from tools.translator import numbers
from tools.translator.expressions import Choice, Expressions
from tools.translator.memory import Buffer, Memory
from tools.translator.numbers import U8, Number, narrowest
from tools.translator.source import OutsideTheSubsetError, definition_of, width_of
from tools.translator.statements import Body, variable

ARITHMETIC = Path(__file__).with_name("arithmetic.h")


class _Routine(NamedTuple):
    name: str
    result: str
    parameters: dict[str, str]  # each one's type, by its name
    bank: int
    writes: bool

    def heading(self, name: str = "") -> str:
        listed = ", ".join(f"{kind} {each}" for each, kind in self.parameters.items())
        return f"{self.result} {name or self.name}({listed or 'void'})"


class Program:
    """`bank_of` gives a module's bank. It gives None if the module's functions are written in C."""

    def __init__(
        self, bank_of: Callable[[str], int | None] = lambda _: 0, first_free_bank: int = 1
    ) -> None:
        self.memory = Memory(first_free_bank)
        self._bank_of = bank_of
        self._routines: dict[object, _Routine | None] = {}  # none while it is being translated
        self._prototypes: list[str] = []
        self._code: dict[int, list[str]] = {}

    def export(self, function: Any) -> str:
        """Translate a function that takes only integers, to be called from C by its own name."""
        arguments = [numbers.constant(0)] * function.__code__.co_argcount
        self._add(routine := self._routine(function, arguments), function.__name__)
        return routine.name

    def files(self, *headers: str) -> dict[str, str]:
        """Give the C, by file name. It needs `set_up` called first."""
        includes = "".join(f'#include "{name}"\n' for name in (ARITHMETIC.name, *headers))
        set_up = "\n    ".join(["void set_up(void) {", *self.memory.setting_up]) + "\n}"
        files = {"program.h": includes + "\n".join([*self.memory.declarations, *self._prototypes])}
        for bank in sorted({*self._code, *self.memory.definitions}):
            parts = [*self.memory.definitions.get(bank, ()), *self._code.get(bank, ())]
            parts += [] if bank else [set_up]
            files[f"bank{bank}.c"] = "\n".join(['#include "program.h"', *parts])
        return {name: text + "\n" for name, text in files.items()}

    def _add(self, routine: _Routine, name: str) -> None:
        """Add a way into a routine from bank 0, which switches its bank in if it has one."""
        if f"{routine.heading(name)};" in self._prototypes:
            return
        self._prototypes.append(f"{routine.heading(name)};")
        lines = [f"{routine.name}({', '.join(routine.parameters)});"]
        if routine.result != "void":
            lines = [f"{routine.result} result = {lines[0]}", "return result;"]
        if routine.bank:
            lines[:1] = [f"u8 was = switch_bank({routine.bank});", lines[0], "switch_bank(was);"]
        text = "\n    ".join([f"{routine.heading(name)} {{", *lines]) + "\n}"
        self._code.setdefault(0, []).append(text)

    def _call(self, from_bank: int, function: FunctionType, arguments: list[Any]) -> Number:
        definition, is_in_c = definition_of(function), self._bank_of(function.__module__) is None
        if len(arguments) != len(definition.args.args):
            raise OutsideTheSubsetError(f"{function.__name__} must be given all its arguments")
        passed = []
        for parameter, value in zip(definition.args.args, arguments, strict=True):
            if isinstance(value, Number):
                if not (span := width_of(parameter.annotation)):
                    raise OutsideTheSubsetError(f"`{parameter.arg}` has no width")
                passed.append(value.write(narrowest(span)))
            elif isinstance(value, Buffer) and is_in_c:
                passed += [str(value.bank), value.text]
            elif isinstance(value, Buffer) and not value.bank:
                passed.append(value.text)
            elif isinstance(value, Choice):
                raise OutsideTheSubsetError("which object is passed must be known beforehand")
        name, writes = function.__name__, True
        if not is_in_c:
            routine = self._routine(function, arguments)
            name, writes = routine.name, routine.writes
            if routine.bank not in (0, from_bank):
                self._add(routine, name := f"far_{name}")
        text, span = f"{name}({', '.join(passed)})", width_of(definition.returns)
        parts = [each for each in arguments if isinstance(each, Number)]
        if span is None:  # as a number, so that it can be one of a choice
            return Number(U8.span, lambda _: f"({text}, 0)", True, True)
        result = numbers.whole(span, text, *parts, has=narrowest(span))
        return result._replace(reads=True, writes=writes or result.writes)

    def _routine(self, function: FunctionType, arguments: list[Any]) -> _Routine:
        key = (function, *map(_what_matters, arguments))
        if key not in self._routines:
            self._routines[key] = None
            name = self.memory.named(key, function.__qualname__.replace(".", "_"))
            self._routines[key] = self._translated(name, function, arguments)
        if (routine := self._routines[key]) is None:
            raise OutsideTheSubsetError(f"{function.__name__} calls itself")
        return routine

    def _translated(self, name: str, function: FunctionType, arguments: list[Any]) -> _Routine:
        definition, given, parameters = definition_of(function), {}, {}
        for parameter, value in zip(definition.args.args, arguments, strict=True):
            in_c = f"_{parameter.arg}"
            if isinstance(value, Number) and (span := width_of(parameter.annotation)):
                value, parameters[in_c] = variable(in_c, span), str(narrowest(span))
            elif isinstance(value, Buffer) and not value.bank:
                value = value._replace(text=in_c, span=value.element.span, is_fixed=True)
                parameters[in_c] = value.pointer
            given[parameter.arg] = value
        bank, result = self._bank_of(function.__module__) or 0, width_of(definition.returns)
        expressions = Expressions(self.memory, function.__globals__, partial(self._call, bank))
        body = Body(definition, function.__code__.co_filename, expressions, given)
        lines, kind = body.lines(), str(narrowest(result)) if result else "void"
        routine = _Routine(name, kind, parameters, bank, body.writes)
        self._prototypes.append(f"{routine.heading()};")
        self._code.setdefault(bank, []).append("\n".join([f"{routine.heading()} {{", *lines, "}"]))
        return routine


def _what_matters(argument: Any) -> object:
    """Give what tells one translation of a function from another."""
    if isinstance(argument, Buffer):
        return argument if argument.bank else (argument.pointer, argument.length)
    return None if isinstance(argument, Number) else id(argument)
