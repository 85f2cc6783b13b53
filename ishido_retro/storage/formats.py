"""A kind of document: its version, and how it is read. Each kind has a version of its own."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record, as_object, field, number_in

T = TypeVar("T")
U = TypeVar("U")


class NewerError(IshidoError):
    """A document from a later release, which this one must leave alone."""


class Format(NamedTuple, Generic[T]):
    version: int
    reader: Callable[[Record], T]

    def read(self, value: object) -> T:
        document = as_object(value, "it")
        if field(document, "version", number_in(0, 10**9), 1) > self.version:
            raise NewerError("it is from a newer Ishido Retro")
        return self.reader(document)

    def read_by(self, reader: Callable[[Record], U]) -> "Format[U]":
        """Return this format with another reader, for when only a part is wanted."""
        return Format(self.version, reader)
