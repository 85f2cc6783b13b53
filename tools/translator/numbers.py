"""Integer expressions. Each knows the span of its value, and is written as narrowly as that allows.

A sum, a product or a mask needs only as many bits as whatever takes its result. A comparison, a
quotient or a shift to the right needs the whole of its operands.
"""

import operator
from collections.abc import Callable
from typing import NamedTuple


class Span(NamedTuple):
    low: int
    high: int

    def joined(self, other: "Span") -> "Span":
        return Span(min(self.low, other.low), max(self.high, other.high))

    def holds(self, other: "Span") -> bool:
        return self.low <= other.low and other.high <= self.high


class CType(NamedTuple):
    name: str
    bits: int
    span: Span

    def __str__(self) -> str:
        return self.name


U8, S8 = CType("u8", 8, Span(0, 255)), CType("s8", 8, Span(-128, 127))
U16, S16 = CType("u16", 16, Span(0, 65535)), CType("s16", 16, Span(-32768, 32767))
S32 = CType("s32", 32, Span(-(2**31), 2**31 - 1))


def narrowest(span: Span) -> CType:
    return next((each for each in (U8, S8, U16, S16) if each.span.holds(span)), S32)


class Number(NamedTuple):
    span: Span
    write: Callable[[CType], str]  # C of that type, which is right in all the bits that it has
    reads: bool = False  # memory that a call might change
    writes: bool = False

    @property
    def ctype(self) -> CType:
        return narrowest(self.span)

    @property
    def text(self) -> str:
        return self.write(self.ctype)

    @property
    def known(self) -> int | None:
        return self.span.low if self.span.low == self.span.high and not self.writes else None

    def fits(self, ctype: CType) -> bool:
        return ctype.span.holds(self.span)


def constant(value: int) -> Number:
    def write(ctype: CType) -> str:
        low = ctype.span.low
        return f"({ctype}){(value - low) % 2**ctype.bits + low}"

    return Number(Span(int(value), int(value)), write)


def _cast(text: str, has: CType | None, wanted: CType) -> str:
    return text if has is wanted else f"({wanted})({text})"


def worked_from(span: Span, write: Callable[[CType], str], *parts: Number) -> Number:
    """Make a number. Nothing in the subset passes 32 bits, whatever the spans of its parts."""
    span = Span(max(span.low, S32.span.low), min(span.high, S32.span.high))
    number = Number(span, write, any(it.reads for it in parts), any(it.writes for it in parts))
    return number if number.known is None else constant(number.known)


def whole(span: Span, text: str, *parts: Number, has: CType | None = None) -> Number:
    """Make a number from C that gives its whole value."""
    return worked_from(span, lambda ctype: _cast(text, has, ctype), *parts)


def _wrapping(span: Span, write: Callable[[CType], str], *parts: Number) -> Number:
    """Make a number whose low bits follow from the low bits of its parts."""

    def in_fewest_bits(wanted: CType) -> str:
        ctype = wanted if wanted.bits <= narrowest(span).bits else narrowest(span)
        return _cast(f"({ctype})({write(ctype)})", ctype, wanted)

    return worked_from(span, in_fewest_bits, *parts)


def _corners(operation: Callable[[int, int], int], a: Span, b: Span) -> Span:
    values = [operation(x, y) for x in a for y in b]
    return Span(min(values), max(values))


def _infix(span: Span, a: Number, sign: str, b: Number) -> Number:
    return _wrapping(span, lambda ctype: f"{a.write(ctype)} {sign} {b.write(ctype)}", a, b)


def add(a: Number, b: Number) -> Number:
    if 0 in (a.known, b.known):
        return b if a.known == 0 else a
    return _infix(_corners(operator.add, a.span, b.span), a, "+", b)


def subtract(a: Number, b: Number) -> Number:
    return _infix(_corners(operator.sub, a.span, b.span), a, "-", b)


def multiply(a: Number, b: Number) -> Number:
    def write(ctype: CType) -> str:
        for factor, other in ((a, b), (b, a)):
            if factor.known is None and factor.span == (0, 1) and not other.writes:
                return f"{factor.text} ? {other.write(ctype)} : 0"
        if ctype is S32 and a.fits(U16) and b.fits(U16):
            return f"product({a.write(U16)}, {b.write(U16)})"
        if ctype is S32 and a.fits(S16) and b.fits(S16):
            return f"signed_product({a.write(S16)}, {b.write(S16)})"
        for signed, unsigned in ((a, b), (b, a)):
            if ctype is S32 and signed.fits(S16) and unsigned.fits(U16):
                return f"mixed_product({signed.write(S16)}, {unsigned.write(U16)})"
        return f"{a.write(ctype)} * {b.write(ctype)}"

    for factor, other in ((a, b), (b, a)):
        if factor.known and factor.known > 0 and factor.known.bit_count() == 1:
            return shift_left(other, constant(factor.known.bit_length() - 1))
    return _wrapping(_corners(operator.mul, a.span, b.span), write, a, b)


def bitwise(sign: str) -> Callable[[Number, Number], Number]:
    def combine(a: Number, b: Number) -> Number:
        both, masks = a.span.joined(b.span), [it.span.high for it in (a, b) if it.span.low >= 0]
        limit = 1 << max(both.high, ~both.low).bit_length()
        if a.known is not None and b.known is not None:
            operation = {"&": operator.and_, "|": operator.or_, "^": operator.xor}[sign]
            return constant(operation(a.known, b.known))
        if sign == "&" and masks:
            return _infix(Span(0, min(masks)), a, sign, b)
        return _infix(Span(0 if both.low >= 0 else -limit, limit - 1), a, sign, b)

    return combine


def _count_of(shift: Number) -> Span:
    return Span(min(max(0, shift.span.low), 31), min(shift.span.high, 31))


def shift_left(a: Number, b: Number) -> Number:
    def write(ctype: CType) -> str:
        if b.span.high < max(ctype.bits, 16):  # C leaves a longer shift undefined
            return f"{a.write(ctype)} << {b.text}"
        return f"{a.write(S32)} << {b.text}"

    if b.known == 0:
        return a
    return _wrapping(_corners(operator.lshift, a.span, _count_of(b)), write, a, b)


def shift_right(a: Number, b: Number) -> Number:
    """Shift as Python does, towards minus infinity. So do SDCC and GCC."""
    if b.known is not None and b.known > 8 and a.ctype is S32:  # a whole byte goes with no loop
        return shift_right(shift_right(a, constant(8)), constant(b.known - 8))
    ctype = a.ctype if b.span.high < 16 else S32
    span = _corners(operator.rshift, a.span, _count_of(b))
    return whole(span, f"{a.write(ctype)} >> {b.text}", a, b)


def floor_divide(a: Number, b: Number) -> Number:
    if b.known and b.known > 0 and b.known.bit_count() == 1:
        return shift_right(a, constant(b.known.bit_length() - 1))
    most = max(map(abs, a.span))
    span = Span(-most, most)
    if b.span.low >= 0:
        span = _corners(operator.floordiv, a.span, Span(max(1, b.span.low), max(1, b.span.high)))
    if a.span.low >= 0 and b.fits(U16):
        return whole(span, f"quotient({a.write(S32)}, {b.write(U16)})", a, b)
    return whole(span, f"floor_quotient({a.write(S32)}, {b.write(S32)})", a, b)


def modulo(a: Number, b: Number) -> Number:
    if b.known and b.known > 0 and b.known.bit_count() == 1:
        return bitwise("&")(a, constant(b.known - 1))
    span = Span(min(0, b.span.low + 1), max(0, b.span.high - 1))
    if a.fits(U16) and b.fits(U16):
        return whole(span, f"{a.write(U16)} % {b.write(U16)}", a, b)
    return whole(span, f"floor_remainder({a.write(S32)}, {b.write(S32)})", a, b)


def compare(a: Number, sign: str, b: Number) -> Number:
    ctype = narrowest(a.span.joined(b.span))
    return whole(Span(0, 1), f"{a.write(ctype)} {sign} {b.write(ctype)}", a, b)


def extreme(which: Callable[[int, int], int], a: Number, b: Number) -> Number:
    """Give the `min` or the `max` of two."""
    ctype = narrowest(a.span.joined(b.span))
    text = f"{which.__name__}_{ctype}({a.write(ctype)}, {b.write(ctype)})"
    return whole(_corners(which, a.span, b.span), text, a, b)


def either(test: Number, a: Number, b: Number) -> Number:
    def write(ctype: CType) -> str:
        return f"{test.text} ? {a.write(ctype)} : {b.write(ctype)}"

    return _wrapping(a.span.joined(b.span), write, test, a, b)
