"""C's literals and operators, on numbers and pointers."""

import operator
import re
from typing import Any, Callable

from .host import Failure, Kind, Type, Unsupported, Value
from .values import Number, make, named, number, word

_COMPARISONS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt,
                "<=": operator.le, ">=": operator.ge}


def _divide(left: Number, right: Number) -> Number:
    """Towards zero, where Python rounds down."""
    if isinstance(left, float) or isinstance(right, float):
        return left / right
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": _divide,
    "%": lambda left, right: left - _divide(left, right) * right,
    "&": operator.and_, "|": operator.or_, "^": operator.xor,
    "<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64,
}


def literal(text: str) -> Value:
    text = text.lower()
    is_hexadecimal = text.startswith("0x")
    try:
        if not is_hexadecimal and re.search("[.e]", text):
            return make("float" if text.endswith("f") else "double", float(text.rstrip("fl")))
        digits = text.rstrip("ul")
        amount = int(digits, 16 if is_hexadecimal else 8 if digits.startswith("0") else 10)
    except ValueError:
        raise Unsupported(f"{text} is not a number.") from None
    # The first type that its suffix allows and that holds it.
    for name, bits in (("int", 31), ("unsigned int", 32), ("long", 63), ("unsigned long", 64)):
        is_unsigned = name.startswith("unsigned")
        ruled_out = (("l" in text and bits < 63) or ("u" in text and not is_unsigned)
                     or (bits == 32 and "u" not in text and not text.startswith("0")))
        if not ruled_out and amount < 1 << bits:
            return make(name, amount)
    raise Unsupported(f"{text} is too large.")


def is_pointer(value: Value) -> bool:
    return value.type.kind in (Kind.POINTER, Kind.ARRAY)


def _common_type(*values: Value) -> Type:
    types = [value.type for value in values]
    if floats := [described for described in types if described.kind == Kind.FLOAT]:
        return max(floats, key=lambda described: described.size)
    size = max(4, *(described.size for described in types))
    if size > 8:
        raise Unsupported("That is too wide to compute with.")
    is_unsigned = any(described.kind != Kind.SIGNED and described.size == size
                      for described in types)
    return named("unsigned " * is_unsigned + ("int" if size == 4 else "long"))


def _stride(pointer: Value) -> int:
    return pointer.type.target().size or 1


def truth(fact: object) -> Value:
    return make("bool", bool(fact))


def unary(symbol: str, value: Value) -> Value:
    amount = number(value)
    if symbol == "!":
        return truth(not amount)
    return make(_common_type(value), {"-": -amount, "+": amount, "~": -1 - amount}[symbol])


def binary(symbol: str, left: Value, right: Value) -> Value:
    if symbol == "+" and is_pointer(right):
        left, right = right, left
    if symbol == "-" and is_pointer(left) and is_pointer(right):
        return make("long", (word(left) - word(right)) // _stride(left))
    if symbol in ("+", "-") and is_pointer(left):
        moved = _OPERATORS[symbol](word(left), int(number(right)) * _stride(left))
        return make(left.type.target().pointer(), moved)
    # Otherwise a pointer is its address, so that an isa can be masked with no cast.
    left, right = (make("unsigned long", word(side)) if is_pointer(side) else side
                   for side in (left, right))
    common = _common_type(left) if symbol in ("<<", ">>") else _common_type(left, right)
    amounts = [number(make(common, number(side))) for side in (left, right)]
    if symbol in _COMPARISONS:
        return truth(_COMPARISONS[symbol](*amounts))
    try:
        return make(common, _OPERATORS[symbol](*amounts))
    except ZeroDivisionError:
        raise Failure("Division by zero.") from None
    except TypeError:
        raise Failure(f"{symbol} needs integers.") from None
