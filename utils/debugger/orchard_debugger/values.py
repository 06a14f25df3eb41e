"""C values, and the runtime's records, read through the types in the debug information."""

import functools
import importlib
import os
import struct
from typing import Any, Iterator, Optional, Union

from .host import (NOT_LOADED, Failure, Field, Kind, Library, Type, Unreadable, Unsupported, Value,
                   host)

# Made at build time from the runtime's headers.
K: Any = importlib.import_module("orchard_debugger.constants")

WORD = 8
Number = Union[int, float]
_FLOAT_CODES = {4: "f", 8: "d"}


def read_word(address: int) -> int:
    return int.from_bytes(host().read(address, WORD), "little")


def read_text(address: int) -> str:
    """A C string. A chunk never crosses a page, but with a core file it may overrun a section."""
    chunk = 256
    parts = []
    while True:
        try:
            data = host().read(address, chunk - address % chunk)
        except Unreadable:
            data = host().read(address, 1)
        part, end, _ = data.partition(b"\0")
        parts.append(part)
        address += len(part)
        if end:
            return b"".join(parts).decode("utf-8", "replace")


def read_name(address: int) -> str:
    """A C string that is to be shown on one line, even if it is garbage."""
    text = read_text(address)
    return text if text.isprintable() else ascii(text)


# ---- Values ----

def named(name: str) -> Type:
    found = host().find_type(name)
    if found is None:
        raise Failure(f"No type is named {name}.")
    return found


def data_of(value: Value) -> bytes:
    if value.data is not None:
        return value.data
    assert value.address is not None
    return host().read(value.address, value.type.size)


def _float_code(described: Type) -> str:
    if described.size not in _FLOAT_CODES:
        raise Unsupported("Only float and double can be used here.")
    return _FLOAT_CODES[described.size]


def number(value: Value) -> Number:
    """An array or a function stands for its address."""
    kind = value.type.kind
    if kind == Kind.FLOAT:
        return float(struct.unpack(_float_code(value.type), data_of(value))[0])
    if kind in (Kind.SIGNED, Kind.UNSIGNED, Kind.POINTER):
        return int.from_bytes(data_of(value), "little", signed=kind == Kind.SIGNED)
    if kind in (Kind.ARRAY, Kind.FUNCTION) and value.address is not None:
        return value.address
    raise Unsupported("That is neither a number nor a pointer.")


def word(value: Value) -> int:
    return int(number(value)) % (1 << 8 * WORD)


def make(described: Union[Type, str], amount: Number) -> Value:
    if isinstance(described, str):
        described = named(described)
    if described.kind == Kind.FLOAT:
        return Value(described, data=struct.pack(_float_code(described), amount))
    wrapped = int(amount) % (1 << 8 * described.size)
    return Value(described, data=wrapped.to_bytes(described.size, "little"))


def c_string(address: int) -> Value:
    return make(named("char").pointer(), address)


def find_field(described: Type, name: str) -> Optional[Field]:
    """It may be in a base class or an anonymous member. The offset is from `described`."""
    fields = described.fields()
    for field in fields:
        if field.name == name and not field.is_base:
            return field
    for field in fields:
        if (field.is_base or not field.name) and (inner := find_field(field.type, name)):
            return inner._replace(bit_offset=field.bit_offset + inner.bit_offset)
    return None


def field_of(value: Value, field: Field) -> Value:
    start, shift = divmod(field.bit_offset, 8)
    if not field.bit_size:
        return Value(field.type, None if value.address is None else value.address + start,
                     None if value.data is None else value.data[start:start + field.type.size])
    bits = int.from_bytes(data_of(value)[start:start + WORD + 1], "little") >> shift
    bits %= 1 << field.bit_size
    if field.type.kind == Kind.SIGNED and bits >> field.bit_size - 1:
        bits -= 1 << field.bit_size
    return make(field.type, bits)


def member(value: Value, name: str) -> Value:
    field = find_field(value.type, name) if value.type.kind == Kind.STRUCT else None
    if field is None:
        raise Unsupported(f"There is no member named {name}.")
    return field_of(value, field)


# ---- The libraries' own records ----

def is_runtime_source(path: str) -> bool:
    """By its last folders only, since a build may record paths that are relative or remapped."""
    folder = "/" + os.path.dirname(os.path.normpath(path))
    return any(folder.endswith("/" + ours) for ours in K.RUNTIME_FOLDERS)


def private(name: str) -> Type:
    return host().private_type(Library.RUNTIME, name)


_record_field = functools.lru_cache(maxsize=512)(find_field)


class Record:
    """A struct in the program's memory. Indexing it with a field's name gives a number."""

    def __init__(self, described: Union[Type, str], address: int) -> None:
        self.type = private(described) if isinstance(described, str) else described
        self.address = address

    def field(self, name: str) -> Value:
        field = _record_field(self.type, name)
        if field is None:
            raise Failure(f"The library's {self.type.tag} has no {name}: it is another version.")
        return field_of(Value(self.type, self.address), field)

    def __getitem__(self, name: str) -> int:
        return int(number(self.field(name)))

    def part(self, name: str) -> "Record":
        """A struct inside this one."""
        return as_record(self.field(name))

    def target(self, name: str) -> int:
        """The address that a pointer or a relative_t leads to."""
        field = self.part(name)
        is_relative = field.type.size < WORD and self[name] != 0
        return self[name] + (field.address if is_relative else 0)

    def name(self, field: str = "name") -> str:
        return read_name(self.target(field))


def as_record(value: Value) -> Record:
    if value.address is None:
        raise Failure("That value is not in the program's memory.")
    return Record(value.type, value.address)


def variable(name: str) -> Record:
    found = host().runtime_symbol(name)
    if found.address is None:
        raise Failure(NOT_LOADED)
    return as_record(found)


def table_items(table: Record) -> Iterator[tuple[int, int]]:
    """The keys and values of a table_t."""
    if table["count"]:
        entries = host().read(table["entries"], table["capacity"] * 2 * WORD)
        yield from ((key, value) for key, value in struct.iter_unpack("QQ", entries) if key)


def stripes(name: str) -> Iterator[Record]:
    """The values of a StripedMap."""
    array = variable(name).part("stripes")
    stripe = array.type.target()
    for offset in range(0, array.type.size, stripe.size):
        yield Record(stripe, array.address + offset).part("value")


def disguise(address: int) -> int:
    """As the runtime hides an address in its side tables. It is its own inverse."""
    return -address % (1 << 8 * WORD)
