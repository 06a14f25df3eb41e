"""Objects, classes and selectors in words."""

import struct
from typing import Iterator, Optional

import gdb

from .runtime import (WORD, Class, Ivar, as_tagged, class_of, read_bytes, read_string, read_word,
                      record)
from .strings import string_contents

# The `struct` module's code for each scalar encoding.
SCALARS = dict(zip("cCsSiIlLqQfdB", "bBhHiIiIqQfd?"))


def class_of_object(address: int) -> Optional[Class]:
    """None if there is no object at that address."""
    try:
        cls = class_of(address)
    except gdb.MemoryError:
        return None
    return cls if cls.is_plausible() else None


def describe_class(cls: Class) -> str:
    return cls.name + (" (meta)" if cls.is_meta else "")


def describe_object(address: int) -> str:
    if not address:
        return "nil"
    cls = class_of_object(address)
    if cls is None:
        return f"{address:#x} <not an object>"
    try:
        if cls.is_meta:
            return describe_class(Class(address))
        contents = string_contents(address, cls)
        return f"<{cls.name}: {address:#x}>" + (f" {contents}" if contents else "")
    except gdb.MemoryError:
        return f"{address:#x} <damaged object>"


def describe_selector(address: int) -> str:
    try:
        return f"@selector({read_string(address)})" if address else "NULL"
    except gdb.MemoryError:
        return f"{address:#x} <not a selector>"


def describe_references(address: int) -> str:
    if tagged := as_tagged(address):
        return f"tagged pointer, tag {tagged.tag}, payload {tagged.payload:#x}"
    isa = record("isa_t", address)
    if not isa["nonpointer"]:
        return "raw isa"
    notes = {"has_sidetable_rc": "more in the side table", "deallocating": "deallocating",
             "weakly_referenced": "weakly referenced", "has_assoc": "has associated objects"}
    return ", ".join([f"retain count {int(isa['extra_rc'])}",
                      *(note for field, note in notes.items() if isa[field])])


def _describe_ivar(address: int, ivar: Ivar) -> str:
    address += ivar.offset
    code = ivar.encoding.lstrip("rA")[:1]
    if ivar.name == "isa":
        return class_of(address).name
    if code in SCALARS:
        return str(struct.unpack(SCALARS[code], read_bytes(address, ivar.size))[0]).lower()
    if code in ("@", "#"):
        return describe_object(read_word(address))
    if code == ":":
        return describe_selector(read_word(address))
    if code in ("^", "*"):
        return f"{read_word(address):#x}"
    size = (int(ivar.encoding[1:]) + 7) // 8 if code == "b" else ivar.size
    data = read_bytes(address, min(size, 4 * WORD))
    return f"{ivar.encoding}, bytes {data.hex(' ')}" + (" ..." if size > len(data) else "")


def describe_ivars(address: int, cls: Class) -> Iterator[str]:
    for owner in reversed(cls.ancestry()):
        for ivar in owner.ivars():
            yield f"{ivar.offset:6}  {owner.name}.{ivar.name} = {_describe_ivar(address, ivar)}"
