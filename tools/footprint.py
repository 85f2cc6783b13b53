"""The engine's memory, found by walking its objects and modules."""

import pkgutil
from array import array
from collections.abc import Iterator
from importlib import import_module
from types import FunctionType, ModuleType

from ishido_retro import engine

WORD = 2  # a number held in an attribute, or a pointer in a tuple, on a 16-bit address bus


def _sizes(thing: object, seen: set[int]) -> Iterator[int]:
    if isinstance(thing, int):
        if not -(1 << 15) <= thing < 1 << 16:
            raise TypeError("the engine stores nothing wider than a word")
        yield WORD
    elif id(thing) not in seen:
        seen.add(id(thing))
        if isinstance(thing, bytes | bytearray | array):
            view = memoryview(thing)
            if view.itemsize > WORD:
                raise TypeError("the engine stores nothing wider than a word")
            yield view.nbytes
        elif isinstance(thing, tuple):
            for item in thing:
                yield WORD
                yield from _sizes(item, seen)
        elif type(thing).__module__.startswith(engine.__name__):
            for value in vars(thing).values():
                yield from _sizes(value, seen)
        else:
            raise TypeError(f"the engine may not hold a {type(thing).__name__}")


def bytes_in(*things: object) -> int:
    seen: set[int] = set()
    return sum(size for thing in things for size in _sizes(thing, seen))


def table_bytes() -> int:
    modules = [
        import_module(each.name)
        for each in pkgutil.walk_packages(engine.__path__, f"{engine.__name__}.")
    ]
    return bytes_in(
        *(
            value
            for module in modules
            for name, value in vars(module).items()
            if not name.startswith("__")
            and not isinstance(value, int | type | FunctionType | ModuleType)
        )
    )
