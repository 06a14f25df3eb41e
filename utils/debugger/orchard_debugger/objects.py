"""Objects, classes, blocks and selectors in words, and where an object's ivars really are."""

import functools
from typing import Iterator, Optional

from . import foundation
from .classes import Class, Ivar, as_tagged, class_of, class_of_object, find_class
from .host import Failure, Field, Kind, Type, Unreadable, Value, host
from .values import (K, WORD, Record, field_of, find_field, named, number, read_name, read_word,
                     word)

DEEPEST_COLLECTION = 2
BLOCK_CLASSES = ("__NSGlobalBlock__", "__NSStackBlock__", "__NSMallocBlock__")
BLOCK_TAG = "(block)"  # each host gives this tag to what a block pointer leads to

_SCALARS = {"c": "signed char", "C": "unsigned char", "s": "short", "S": "unsigned short",
            "i": "int", "I": "unsigned int", "l": "int", "L": "unsigned int", "q": "long",
            "Q": "unsigned long", "f": "float", "d": "double", "D": "long double", "B": "bool",
            "v": "void", "@": "id", "#": "Class", ":": "SEL"}
QUALIFIERS = "rnNoORVA"


def type_of_encoding(encoding: str) -> Type:
    encoding = encoding.lstrip(QUALIFIERS)
    code = encoding[:1]
    if code in _SCALARS:
        return named(_SCALARS[code])
    if code in ("*", "^", "["):
        return named("char" if code == "*" else "void").pointer()
    if code == "{" and (found := host().find_type(encoding[1:].partition("=")[0])):
        return found
    raise Failure(f"The program's debug information has no type for the encoding {encoding}.")


def is_object_pointer(value: Value) -> bool:
    """To a debugger a class may be just a struct, so this asks the runtime about the name."""
    if value.type.kind != Kind.POINTER or not (tag := value.type.target().tag):
        return False
    if tag in ("objc_object", "objc_class", BLOCK_TAG):
        return True
    if not word(value):
        return find_class(tag) is not None
    cls = class_of_object(word(value))
    # A pointer may have been cast to the wrong class, and then only the name can tell.
    return cls is not None and (any(up.name == tag for up in cls.ancestry())
                                or find_class(tag) is not None)


# ---- In words ----

def describe_class(cls: Class) -> str:
    return cls.name + (" (meta)" if cls.is_meta else "")


def contents(address: int, cls: Class, depth: int = 0) -> Optional[str]:
    if cls.name in BLOCK_CLASSES:
        return "^" + host().describe_code(Record("block_t", address)["invoke"])
    inner = functools.partial(_describe_item, depth=depth + 1)
    return foundation.contents(address, cls, inner if depth < DEEPEST_COLLECTION else None)


def _describe_item(address: int, depth: int) -> str:
    cls = class_of_object(address)
    if cls is None or cls.is_meta:
        return describe_object(address)
    return contents(address, cls, depth) or f"<{cls.name}: {address:#x}>"


def describe_object(address: int, with_address: bool = True) -> str:
    if not address:
        return "nil"
    prefix = f"{address:#x} " if with_address else ""
    cls = class_of_object(address)
    if cls is None:
        return prefix + "<not an object>"
    try:
        if cls.is_meta:
            return describe_class(Class(address))
        inside = contents(address, cls)
        if not with_address:
            return inside or f"<{cls.name}>"
        return f"<{cls.name}: {address:#x}>" + (f" {inside}" if inside else "")
    except Unreadable:
        return prefix + "<damaged object>"


def describe_pointer(value: Value, with_address: bool = True) -> Optional[str]:
    """For the printers. None if it is not an object, a class or a selector."""
    try:
        address, tag = word(value), value.type.target().tag
        if tag == "objc_selector":
            return describe_selector(address)
        if tag == "objc_class" and address & 1:
            address &= K.ISA_MASK  # an object's nonpointer isa
        return describe_object(address, with_address) if is_object_pointer(value) else None
    except Failure:
        return None  # the runtime is not there to ask


def describe_selector(address: int) -> str:
    try:
        return f"@selector({read_name(address)})" if address else "NULL"
    except Unreadable:
        return f"{address:#x} <not a selector>"


def describe_references(address: int) -> str:
    if tagged := as_tagged(address):
        return f"tagged pointer, tag {tagged.tag}, payload {tagged.payload:#x}"
    isa = Record("isa_t", address)
    if not isa["nonpointer"]:
        return "raw isa"
    notes = {"has_sidetable_rc": "more in the side table", "deallocating": "deallocating",
             "weakly_referenced": "weakly referenced", "has_assoc": "has associated objects"}
    return ", ".join([f"retain count {isa['extra_rc']}",
                      *(note for field, note in notes.items() if isa[field])])


def _describe_ivar(address: int, ivar: Ivar) -> str:
    address += ivar.offset
    code = ivar.encoding.lstrip(QUALIFIERS)[:1]
    if ivar.name == "isa":
        return class_of(address).name
    if code in ("@", "#"):
        return describe_object(read_word(address))
    if code == ":":
        return describe_selector(read_word(address))
    if code in ("^", "*"):
        return f"{read_word(address):#x}"
    if code in _SCALARS and code != "D":
        amount = number(Value(type_of_encoding(code), address))
        return str(bool(amount)).lower() if code == "B" else str(amount)
    size = (int(ivar.encoding[1:]) + 7) // 8 if code == "b" else ivar.size
    data = host().read(address, min(size, 4 * WORD))
    return f"{ivar.encoding}, bytes {data.hex(' ')}" + (" ..." if size > len(data) else "")


def describe_ivars(address: int, cls: Class) -> Iterator[str]:
    for owner in reversed(cls.ancestry()):
        for ivar in owner.ivars():
            yield f"{ivar.offset:6}  {owner.name}.{ivar.name} = {_describe_ivar(address, ivar)}"


# ---- Ivars ----
# Debug information says where the compiler put an ivar. If the superclass has ivars that its header
# does not show, as any property's is, the runtime has since slid them all further along.

def slide_of(address: int, described: Type) -> int:
    """How far the ivars that this class declares have moved, in the object at that address."""
    cls = class_of_object(address)
    offsets = {ivar.name: ivar.offset for owner in (cls.ancestry() if cls else [])
               if owner.name == described.tag for ivar in owner.ivars()}
    return next((offsets[field.name] - field.bit_offset // 8 for field in described.fields()
                 if field.name in offsets and not field.is_base), 0)


def _declaration(described: Optional[Type], owner: str, name: str) -> Optional[tuple[Type, Field]]:
    while described is not None and described.tag != owner:
        described = next((field.type for field in described.fields() if field.is_base), None)
    field = find_field(described, name) if described else None
    return (described, field) if described and field else None


def find_ivar(address: int, static: Type, name: str) -> Optional[Value]:
    """`static` is the class that the pointer was declared with."""
    cls = class_of_object(address)
    if cls is None or cls.is_meta or as_tagged(address):
        return None
    chain = cls.ancestry()
    names = [owner.name for owner in chain]
    # A subclass may have a private ivar of the same name, which the source could not have meant.
    start = names.index(static.tag) if static.tag in names else 0
    for owner in chain[start:] + chain[:start]:
        for ivar in owner.ivars():
            if ivar.name != name:
                continue
            declared = (_declaration(static, owner.name, name)
                        or _declaration(host().find_type(owner.name), owner.name, name))
            if declared is None:
                return Value(type_of_encoding(ivar.encoding), address + ivar.offset)
            described, field = declared
            if not field.bit_size:
                return Value(field.type, address + ivar.offset)
            return field_of(Value(described, address + slide_of(address, described)), field)
    return None
