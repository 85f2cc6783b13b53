"""Translates one function's body.

A local is as wide as its annotation says. One with none is as wide as all that it is given,
which is found by going through the body until nothing grows.
"""

import ast
from collections.abc import Iterator
from typing import Any

from tools.translator import numbers
from tools.translator.expressions import Choice, Expressions, check_order, refusal
from tools.translator.memory import Buffer
from tools.translator.numbers import S32, CType, Number, Span, constant, narrowest
from tools.translator.source import OutsideTheSubsetError, TranslationError, width_of

_PASSES_BEFORE_GIVING_UP = 4  # after which a local that still grows is given 32 bits


def variable(name: str, span: Span) -> Number:
    ctype = narrowest(span)
    return Number(span, lambda wanted: name if wanted is ctype else f"({wanted}){name}")


class Body:
    def __init__(
        self,
        definition: ast.FunctionDef,
        path: str,
        expressions: Expressions,
        given: dict[str, Any],
    ) -> None:
        self._definition, self._path, self._expressions = definition, path, expressions
        self._given, self._result = given, width_of(definition.returns)
        self._spans = {name: it.span for name, it in given.items() if isinstance(it, Number)}
        self._annotated = set(self._spans)
        self._passes = 0
        self._declared: dict[str, str] = {}
        self.writes = False  # to memory, which a caller may be reading

    def lines(self) -> list[str]:
        while True:
            before, self._declared = dict(self._spans), {}
            self._expressions.locals = dict(self._given)
            lines = list(self._block(self._definition.body))
            self._passes += 1
            if self._spans == before:
                return [*(f"    {kind} {name};" for name, kind in self._declared.items()), *lines]

    def _block(self, statements: list[ast.stmt]) -> Iterator[str]:
        for statement in statements:
            try:
                yield from (f"    {line}" for line in self._statement(statement))
            except OutsideTheSubsetError as error:
                raise TranslationError(f"{self._path}:{statement.lineno}: {error}") from None

    def _noting(self, value: Any) -> Any:
        self.writes |= isinstance(value, Number) and value.writes
        return value

    def _statement(self, node: ast.stmt) -> Iterator[str]:
        value, test = self._expressions.value, self._expressions.test
        match node:
            case ast.Pass() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Expr(ast.Call() as call):
                yield f"{self._noting(self._expressions.number(call)).text};"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from self._assign_together(targets, values)
            case ast.Assign([target], source):
                yield from self._assign(target, value(source))
            case ast.Assign(targets, source):
                held = yield from self._held(value(source))
                for target in targets:
                    yield from self._assign(target, held)
            case ast.AnnAssign(ast.Name(name) as target, width, ast.expr() as source):
                if span := width_of(width):
                    self._spans[name] = span
                    self._annotated.add(name)
                yield from self._assign(target, value(source))
            case ast.AugAssign(target, operation, source):
                yield from self._assign(target, value(ast.BinOp(target, operation, source)))
            case ast.If(condition, body, otherwise):
                yield f"if ({self._noting(test(condition)).text}) {{"
                yield from self._block(body)
                if otherwise:
                    yield "} else {"
                    yield from self._block(otherwise)
                yield "}"
            case ast.While(condition, body, []):
                yield f"while ({self._noting(test(condition)).text}) {{"
                yield from (*self._block(body), "}")
            case ast.For(ast.Name() as target, source, body, []):
                yield from self._loop_head(target, source)
                yield from (*self._block(body), "}")
            case ast.Break() | ast.Continue():
                yield f"{type(node).__name__.lower()};"
            case ast.Return(None):
                yield "return;"
            case ast.Return(ast.expr() as source) if self._result:
                result = self._noting(self._expressions.number(source))
                yield f"return {result.write(narrowest(self._result))};"
            case _:
                raise refusal(node)

    # Assignment

    def _temporary(self, kind: CType | str) -> str:
        name = f"held{len(self._declared)}"
        self._declared[name] = str(kind)
        return name

    def _held(self, value: Any) -> Any:
        """Work a value out now, to be used later."""
        if isinstance(self._noting(value), Number) and value.known is None:
            yield f"{(name := self._temporary(value.ctype))} = {value.text};"
            return variable(name, value.span)
        if isinstance(value, Buffer) and not value.is_fixed:
            yield f"{(name := self._temporary(value.pointer))} = {value.text};"
            return value._replace(text=name)
        if isinstance(value, Choice):
            return value._replace(test=(yield from self._held(value.test)))
        return value

    def _assign_together(self, targets: list[ast.expr], sources: list[ast.expr]) -> Iterator[str]:
        values = []
        for source in sources:
            values.append((yield from self._held(self._expressions.value(source))))
        for target, value in zip(targets, values, strict=True):
            yield from self._assign(target, value)

    def _assign(self, target: ast.expr, value: Any) -> Iterator[str]:
        self._noting(value)
        match target, value:
            case ast.Name(name), Number():
                span = self._widen(name, value.span)
                self._expressions.locals[name] = variable(f"_{name}", span)
                if name not in self._given:
                    self._declared[f"_{name}"] = str(narrowest(span))
                yield f"_{name} = {value.write(narrowest(span))};"
            case ast.Name(name), _:
                if self._expressions.locals.get(name, value) is not value:
                    raise OutsideTheSubsetError(f"`{name}` already names another thing")
                self._expressions.locals[name] = yield from self._held(value)
            case ast.Subscript(owner, place), Number():
                buffer, index = self._expressions.value(owner), self._expressions.number(place)
                if not isinstance(buffer, Buffer) or buffer.is_constant:
                    raise OutsideTheSubsetError(f"`{ast.unparse(owner)}` cannot be changed")
                check_order([index, value])
                self.writes = True
                yield f"{buffer.text}[{index.text}] = {value.write(buffer.element)};"
            case ast.Attribute(), Number() if (old := self._expressions.number(target)).reads:
                if not old.text.isidentifier():
                    raise refusal(target)
                self.writes = True
                yield f"{old.text} = {value.write(old.ctype)};"
            case _:
                raise refusal(target)

    def _widen(self, name: str, span: Span) -> Span:
        old = self._spans.setdefault(name, span)
        if name not in self._annotated and not old.holds(span):
            is_runaway = self._passes >= _PASSES_BEFORE_GIVING_UP
            self._spans[name] = S32.span if is_runaway else old.joined(span)
        return self._spans[name]

    # Loops

    def _loop_head(self, target: ast.Name, source: ast.expr) -> Iterator[str]:
        match source:
            case ast.Call(ast.Name("range"), [_] | [_, _] as bounds, []):
                start, stop = [constant(0), *map(self._expressions.number, bounds)][-2:]
                check_order([start, stop])
                stop = yield from self._held(stop)
                ctype = narrowest(self._noting(start).span.joined(stop.span))
                at, first = self._temporary(ctype), start.write(ctype)
                yield f"for ({at} = {first}; {at} < {stop.write(ctype)}; {at}++) {{"
                span = Span(start.span.low, max(start.span.low, stop.span.high - 1))
                element = numbers.whole(span, at, has=ctype)
            case _:
                buffer = self._expressions.value(source)
                if not isinstance(buffer, Buffer) or buffer.length is None or buffer.bank:
                    raise OutsideTheSubsetError("a loop is over a range, or a small known buffer")
                at = self._temporary(buffer.pointer)
                left = self._temporary(constant(buffer.length).ctype)
                yield f"for ({at} = {buffer.text}, {left} = {buffer.length}; {left}; {left}--) {{"
                element = Number(buffer.span, lambda ctype: f"({ctype})*{at}++")
        yield from (f"    {line}" for line in self._assign(target, element))
