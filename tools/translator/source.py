"""Reads the source of live functions and classes, and the widths that their annotations name."""

import ast
import inspect
from functools import cache
from pathlib import Path
from types import FunctionType

from tools.translator.numbers import S8, S16, S32, U8, U16, Span

WIDTHS = {
    "bool": Span(0, 1),
    "Byte": U8.span,
    "SignedByte": S8.span,
    "Word": U16.span,
    "SignedWord": S16.span,
    "int": S32.span,
}


class OutsideTheSubsetError(Exception):
    """Something cannot be translated. The statement in hand adds its place."""


class TranslationError(Exception):
    """Names the file and the line of what cannot be translated."""


def width_of(annotation: ast.expr | None) -> Span | None:
    return WIDTHS.get(annotation.id) if isinstance(annotation, ast.Name) else None


@cache
def _module_at(path: str) -> ast.Module:
    return ast.parse(Path(path).read_text("utf-8"))


def definition_of(function: FunctionType) -> ast.FunctionDef:
    code = function.__code__
    for node in ast.walk(_module_at(code.co_filename)):
        if isinstance(node, ast.FunctionDef) and node.lineno == code.co_firstlineno:
            return node
    raise OutsideTheSubsetError(f"{function.__name__} is not a plain def")


def width_of_attribute(owner: object, name: str) -> Span:
    """Give the width that `__init__` annotates an attribute with."""
    for node in ast.walk(definition_of(inspect.getattr_static(owner, "__init__"))):
        match node:
            case ast.AnnAssign(ast.Attribute(attr=attribute), annotation) if attribute == name:
                return width_of(annotation) or S32.span
    return WIDTHS["bool" if isinstance(getattr(owner, name), bool) else "int"]
