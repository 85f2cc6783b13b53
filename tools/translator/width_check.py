"""Checks under CPython that every annotated width is true.

`python -m tools.translator.width_check MODULE` runs a module, with the engine and the cartridge
rewritten as they are imported: each argument, result, local and attribute that has a width is
checked whenever it is given a value.
"""

import ast
import runpy
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import Any

from tools.translator.numbers import Span
from tools.translator.source import width_of

_FOLDERS = "ishido_retro/engine/", "tools/cartridge/game/"


def within(value: int, low: int, high: int, place: str) -> int:
    if not low <= value <= high:
        raise OverflowError(f"{place} is {value}, outside {low} to {high}")
    return value


def _widths_in(node: ast.AST, kind: type) -> dict[str, Span]:
    found = (it for it in ast.walk(node) if isinstance(it, ast.AnnAssign))
    found = (it for it in found if type(it.target) is kind)
    widths = {ast.unparse(it.target): width_of(it.annotation) for it in found}
    return {name: span for name, span in widths.items() if span}


class _Checks(ast.NodeTransformer):
    def __init__(self, path: str) -> None:
        self._path = path
        self._attributes: dict[str, Span] = {}
        self._widths: dict[str, Span] = {}
        self._result: Span | None = None

    def _checked(self, text: str, span: Span, line: int) -> ast.expr:
        place = f"{self._path}:{line}: {text}"
        return ast.parse(f"_within({text}, {span.low}, {span.high}, {place!r})", mode="eval").body

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._attributes = _widths_in(node, ast.Attribute)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        given = {it.arg: span for it in node.args.args if (span := width_of(it.annotation))}
        self._widths = self._attributes | _widths_in(node, ast.Name) | given
        self._result = width_of(node.returns)
        self.generic_visit(node)
        node.body[:0] = (ast.Expr(self._checked(*each, node.lineno)) for each in given.items())
        self._widths = {}
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value and self._result:
            node.value = self._checked(ast.unparse(node.value), self._result, node.lineno)
        return node

    def visit_Assign(self, node: ast.Assign | ast.AugAssign | ast.AnnAssign) -> list[ast.stmt]:
        stored = (it for it in ast.walk(node) if isinstance(getattr(it, "ctx", None), ast.Store))
        names = [name for name in map(ast.unparse, stored) if name in self._widths]
        return [node, *(ast.Expr(self._checked(it, self._widths[it], node.lineno)) for it in names)]

    visit_AugAssign = visit_AnnAssign = visit_Assign


def with_checks(source: str | bytes, path: str) -> CodeType:
    tree = _Checks(path).visit(ast.parse(source))
    tree.body[1:1] = ast.parse("from tools.translator.width_check import within as _within").body
    return compile(ast.fix_missing_locations(tree), path, "exec")


def _check_what_is_imported() -> None:
    plain = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> Any:
        if any(folder in loader.path for folder in _FOLDERS):
            return with_checks(loader.get_data(loader.path), loader.path)
        return plain(loader, name)

    setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010


if __name__ == "__main__":
    _check_what_is_imported()
    runpy.run_module(sys.argv[1], run_name="__main__")
