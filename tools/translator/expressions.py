"""Translates expressions.

Every object is made before the program starts, so it is known here which one a name means.
A value is a `Number`, a `Buffer`, a `Choice`, or else the live Python object itself.
"""

import ast
import builtins
import operator
from collections.abc import Callable, Sequence
from functools import cache, reduce
from types import FunctionType, MethodType, ModuleType
from typing import Any, NamedTuple

from tools.translator import numbers
from tools.translator.memory import Buffer, Memory, Numbers
from tools.translator.numbers import U8, Number, Span, constant
from tools.translator.source import OutsideTheSubsetError

_OPERATORS: dict[type, Callable[[Number, Number], Number]] = {
    ast.Add: numbers.add,
    ast.Sub: numbers.subtract,
    ast.Mult: numbers.multiply,
    ast.FloorDiv: numbers.floor_divide,
    ast.Mod: numbers.modulo,
    ast.LShift: numbers.shift_left,
    ast.RShift: numbers.shift_right,
    ast.BitAnd: numbers.bitwise("&"),
    ast.BitOr: numbers.bitwise("|"),
    ast.BitXor: numbers.bitwise("^"),
}
_DIVISIONS: dict[type, Callable[[int, int], int]] = {
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_TRUTH = Span(0, 1)


class Choice(NamedTuple):
    """One of a pair of objects, picked as the program runs."""

    test: Number
    if_false: Any
    if_true: Any


def refusal(node: ast.AST) -> OutsideTheSubsetError:
    return OutsideTheSubsetError(f"`{ast.unparse(node).splitlines()[0]}` is outside the subset")


def check_order(parts: Sequence[Any]) -> None:
    """Refuse what C might work out in another order than Python, with another result."""
    touching = [it for it in parts if isinstance(it, Number) and (it.reads or it.writes)]
    if len(touching) > 1 and any(it.writes for it in touching):
        raise OutsideTheSubsetError("a call here changes memory: give it a line of its own")


@cache
def _results_for_a_byte(division: Callable[[int, int], int], divisor: int) -> bytes:
    return bytes(division(value, divisor) for value in range(256))


class Expressions:
    def __init__(
        self,
        memory: Memory,
        module: dict[str, Any],
        call: Callable[[FunctionType, list[Any]], Number],
    ) -> None:
        self.locals: dict[str, Any] = {}
        self._memory, self._module, self._call = memory, module, call

    def number(self, node: ast.expr) -> Number:
        if not isinstance(value := self.value(node), Number):
            raise OutsideTheSubsetError(f"`{ast.unparse(node)}` is not an integer")
        return value

    def test(self, node: ast.expr) -> Number:
        """Translate an expression of which only the truth matters."""
        if isinstance(node, ast.BoolOp):
            return _joined(node.op, list(map(self.test, node.values)))
        return self.number(node)

    def value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(int(value)):
                return constant(value)
            case ast.Name(name) if name in self.locals:
                return self.locals[name]
            case ast.Name(name) if name in self._module:
                return self._live(self._module[name], name)
            case ast.Name(name) if hasattr(builtins, name):
                return getattr(builtins, name)
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(owner, index) if not isinstance(index, ast.Slice):
                return self._element(self.value(owner), self.number(index))
            case ast.BinOp(left, operation, right) if type(operation) in _OPERATORS:
                return self._combined(self.number(left), type(operation), self.number(right))
            case ast.UnaryOp(ast.Not(), operand):
                test = self.test(operand)
                return numbers.whole(_TRUTH, f"!{test.text}", test)
            case ast.UnaryOp(ast.USub() | ast.Invert() as operation, operand):
                start = constant(0 if isinstance(operation, ast.USub) else -1)
                return numbers.subtract(start, self.number(operand))
            case ast.BoolOp(operation, operands):
                truths = list(map(self.number, operands))
                if all(_TRUTH.holds(each.span) for each in truths):
                    return _joined(operation, truths)
            case ast.Compare(first, signs, others) if all(type(it) in _SIGNS for it in signs):
                return self._compared(list(map(self.number, [first, *others])), signs)
            case ast.IfExp(test, if_true, if_false):
                return _chosen(Choice(self.test(test), self.value(if_false), self.value(if_true)))
            case ast.Call(function, arguments, []):
                return self._called(self.value(function), list(map(self.value, arguments)), node)
        raise refusal(node)

    def _live(self, value: object, name: str, is_owned: bool = False) -> Any:
        if isinstance(value, int):
            return constant(value)
        if isinstance(value, Numbers):
            return self._memory.buffer(value, name, is_owned)
        if isinstance(value, str | float | list | dict | set):
            raise OutsideTheSubsetError(f"`{name}` is a {type(value).__name__}")
        if not callable(value):
            self._memory.name_of(value, name)
        return value

    def _attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Choice):
            both = (self._attribute(each, name) for each in owner[1:])
            return _chosen(Choice(owner.test, *both))
        if isinstance(owner, ModuleType):
            return self._live(getattr(owner, name), name)
        if isinstance(owner, tuple) or not hasattr(owner, "__dict__"):
            raise OutsideTheSubsetError(f"`.{name}` is outside the subset")
        if isinstance(vars(type(owner)).get(name), property):
            raise OutsideTheSubsetError(f"`.{name}` is a property")
        if isinstance(value := getattr(owner, name), int):
            variable, span = self._memory.attribute(owner, name)
            return numbers.whole(span, variable, has=numbers.narrowest(span))._replace(reads=True)
        return self._live(value, self._memory.name_of(owner) + name.strip("_"), is_owned=True)

    def _element(self, owner: Any, index: Number) -> Any:
        if index.span.high < 0:
            raise OutsideTheSubsetError("an index counts from the start")
        if isinstance(owner, Buffer):
            return owner.at(index)
        if type(owner) is tuple and isinstance(owner[0], Numbers):
            return self._memory.row(owner, index)
        if type(owner) is not tuple or len(owner) != 2:
            raise OutsideTheSubsetError("only a buffer, a tuple of tables or a pair has an index")
        pair = [self._live(each, f"{self._memory.name_of(owner)}of_two") for each in owner]
        return _chosen(Choice(index, *pair)) if index.known is None else pair[index.known]

    def _combined(self, a: Number, operation: type, b: Number) -> Number:
        check_order([a, b])
        division, divisor = _DIVISIONS.get(operation), b.known or 0
        if division and divisor and a.known is not None:
            return constant(division(a.known, divisor))
        if division and a.fits(U8) and divisor > 0 and divisor.bit_count() > 1:
            results = _results_for_a_byte(division, divisor)  # the processor cannot divide
            return self._memory.buffer(results, f"{division.__name__}_{divisor}").at(a)
        return _OPERATORS[operation](a, b)

    def _compared(self, operands: list[Number], signs: list[ast.cmpop]) -> Number:
        check_order(operands + operands[1:-1])
        pairs = zip(operands, signs, operands[1:], strict=False)
        return _joined(ast.And(), [numbers.compare(a, _SIGNS[type(it)], b) for a, it, b in pairs])

    def _called(self, function: Any, arguments: list[Any], node: ast.Call) -> Any:
        check_order(arguments)
        match function, arguments:
            case Choice(), _:
                both = (self._called(each, arguments, node) for each in function[1:])
                return _chosen(Choice(function.test, *both))
            case MethodType(__func__=FunctionType() as method), _:
                return self._call(method, [function.__self__, *arguments])
            case FunctionType(), _:
                return self._call(function, arguments)
            case builtins.len, [Buffer(length=int(length))]:
                return constant(length)
            case builtins.len, [whole] if type(whole) is tuple:
                return constant(len(whole))
            case builtins.int, [Number() as number]:
                return number
            case builtins.min | builtins.max, [Number(), Number(), *_]:
                return reduce(lambda a, b: numbers.extreme(function, a, b), arguments)
        raise refusal(node)


def _joined(operation: ast.boolop, tests: list[Number]) -> Number:
    sign = " && " if isinstance(operation, ast.And) else " || "
    text = sign.join(each.text for each in tests)
    return tests[0] if len(tests) == 1 else numbers.whole(_TRUTH, text, *tests)


def _chosen(choice: Choice) -> Any:
    """Turn a choice of numbers or of buffers into one. Any other stays a choice."""
    test, a, b = choice
    if isinstance(a, Number) and isinstance(b, Number):
        return numbers.either(test, b, a)
    if isinstance(a, Buffer) and isinstance(b, Buffer):
        if a.bank or b.bank or a.element is not b.element:
            raise OutsideTheSubsetError("a choice is between small buffers of one kind")
        length, is_constant = (
            a.length if a.length == b.length else None,
            a.is_constant or b.is_constant,
        )
        text = f"({test.text} ? {b.text} : {a.text})"
        return Buffer(text, a.element, a.span.joined(b.span), length, is_constant, is_fixed=False)
    return choice
