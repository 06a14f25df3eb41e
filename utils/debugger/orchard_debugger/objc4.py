"""What objc4's C++ methods would answer, such as data(), ro(), methods() and get(i).

Orchard's records have objc4's names but are C structs. Articles walk them by calling methods, so
the answers are worked out here from memory. That also works under the runtime's lock and on a core
file, and puts nothing into the program.
"""

import struct
from typing import Callable, Optional

from .classes import (Class, base_list, checked_class_of, entries, ext_of, imp_of, lists_in, ro_at,
                      ro_of)
from .host import Failure, Kind, Type, Value
from .values import (K, WORD, Record, as_record, c_string, make, member, named, number, private,
                     read_word, word)

Method = Callable[..., Value]


def _pointer(record: Record) -> Value:
    return make(record.type.pointer(), record.address)


def _class(value: Value) -> Class:
    return Class(as_record(value).address)


def _truth(fact: bool) -> Value:
    return make("bool", fact)


# ---- Classes ----

def _data(bits: Value) -> Value:
    address = word(member(bits, "bits"))
    if not address & K.BITS_HOLD_RW:
        return _pointer(ro_at(address))  # as in objc4, until the class is realized
    return _pointer(Record("class_rw_t", address - K.BITS_HOLD_RW))


def _safe_ro(bits: Value) -> Value:
    address = word(member(bits, "bits"))
    if not address & K.BITS_HOLD_RW:
        return _pointer(ro_at(address))
    return _pointer(ro_of(Record("class_rw_t", address - K.BITS_HOLD_RW)))


def _name(cls: Value) -> Value:
    return c_string(_class(cls).ro.target("name"))


def _is_initialized(value: Value) -> Value:
    cls = _class(value)
    return _truth((cls if cls.is_meta else cls.isa).has_flag(K.RW_INITIALIZED))


def _isa(value: Value) -> Value:
    return make("Class", checked_class_of(as_record(value).address).address)


def _ext(rw: Value) -> Value:
    ext = ext_of(as_record(rw))
    return make(private("class_rw_ext_t").pointer(), ext.address if ext else 0)


def _lists(kind: str) -> Method:
    """A class with no class_rw_ext_t has no list_array_t either, so one is made up for it."""
    def method(rw: Value) -> Value:
        if ext := ext_of(as_record(rw)):
            return ext.field(kind)
        only = base_list(ro_of(as_record(rw)), kind)
        return Value(private("list_array_t"), data=struct.pack("IIQ", bool(only), 0, only))
    return method


# ---- Lists ----

def _lists_of(array: Value) -> list[int]:
    if number(member(array, "capacity")):
        return lists_in(as_record(array))
    return [word(member(array, "list"))] * int(number(member(array, "count")))


def _entry_type(address: int) -> Optional[str]:
    """The three kinds of list have one header, but no two have entries of one size."""
    flags = Record("entsize_list_t", address)["entsizeAndFlags"]
    form = "relative_" if flags & K.LIST_RELATIVE else ""
    return next((name for name in ("method_t", "ivar_t", "property_t")
                 if private(form + name).size == flags & ~K.LIST_FLAGS_MASK), None)


def _list_pointer(address: int) -> Value:
    if not address:
        return make(private("entsize_list_t").pointer(), 0)
    entry = _entry_type(address)
    if entry is None or not Record("entsize_list_t", address)["count"]:
        return make(private("protocol_list_t").pointer(), address)
    return make(private(entry.replace("_t", "_list_t")).pointer(), address)


def _plain(entry: Record) -> Value:
    """A relative entry is shown as a copy in the plain form, with pointers that can be followed."""
    name = entry.type.tag.removeprefix("relative_")
    if name == entry.type.tag:
        return Value(entry.type, entry.address)
    data = b""
    for field in private(name).fields():
        is_pointer = field.type.kind == Kind.POINTER
        amount = (imp_of(entry) if field.name == "imp"
                  else entry.target(field.name) if is_pointer else entry[field.name])
        data += amount.to_bytes(field.type.size, "little")
    return Value(private(name), data=data)


def _get(addresses: list[int], index: Value) -> Value:
    found: list[Record] = []
    for address in addresses:
        name = _entry_type(address)
        if name is None:
            raise Failure(f"{address:#x} is not a list of methods, ivars or properties.")
        found += entries(address, name)
    if word(index) >= len(found):
        raise Failure(f"There is no entry {number(index)}: the count is {len(found)}.")
    return _plain(found[word(index)])


def list_at(array: Value, index: int) -> Value:
    addresses = _lists_of(array)
    if index >= len(addresses):
        raise Failure(f"There is no list {index}: the count is {len(addresses)}.")
    return _list_pointer(addresses[index])


def _total(array: Value) -> Value:
    return make("unsigned int", sum(Record("entsize_list_t", address)["count"]
                                    for address in _lists_of(array)))


# ---- Caches ----

def capacity(cache: Value) -> int:
    mask = word(member(cache, "mask"))
    return mask // private("bucket_t").size + 1 if mask else 0


def buckets_in_use(cache: Value) -> list[tuple[int, int]]:
    """Each one's index and key."""
    first, size = word(member(cache, "buckets")), private("bucket_t").size
    count = capacity(cache) + K.CACHE_TAIL if capacity(cache) else 0
    keys = ((index, read_word(first + index * size)) for index in range(count))
    return [(index, key) for index, key in keys if key]


def _bucket_selector(bucket: Value) -> Value:
    return make("SEL", word(member(bucket, "key")) & ~(K.KEY_STALE | K.KEY_MISSING))


# ---- By struct and name ----

def _field(name: str) -> Method:
    return lambda value, *_ignored: member(value, name)


def _ro_list(name: str) -> Method:
    return lambda ro: _list_pointer(as_record(ro).target(name))


def _itself(value: Value) -> Value:
    return value


_RO: dict[str, Method] = {
    "baseMethods": _ro_list("baseMethods"),
    "getName": lambda ro: c_string(as_record(ro).target("name")),
    "ro": lambda ro: _pointer(as_record(ro)),  # for data()->ro() on a class that is not realized
}

METHODS: dict[str, dict[str, Method]] = {
    "objc_object": {"ISA": _isa, "getIsa": _isa},
    "objc_class": {
        "data": lambda cls: _data(_class(cls).fields.field("bits")),
        "safe_ro": lambda cls: _pointer(_class(cls).ro),
        "mangledName": _name, "nonlazyMangledName": _name, "demangledName": _name,
        "nameForLogging": _name, "ISA": _isa, "getIsa": _isa,
        "getSuperclass": lambda cls: make("Class", _class(cls).fields["superclass"]),
        "isMetaClass": lambda cls: _truth(_class(cls).is_meta),
        "isRealized": lambda cls: _truth(_class(cls).rw is not None),
        "isInitialized": _is_initialized,
    },
    "class_data_bits_t": {"data": _data, "safe_ro": _safe_ro},
    "class_rw_t": {
        "ro": lambda rw: _pointer(ro_of(as_record(rw))), "ext": _ext, "methods": _lists("methods"),
        "properties": _lists("properties"), "protocols": _lists("protocols"),
    },
    "class_ro_t": _RO,
    "relative_class_ro_t": _RO,
    "list_array_t": {
        "get": lambda array, index: _get(_lists_of(array), index), "count": _total,
        "countLists": _field("count"), "beginLists": _itself,
    },
    "entsize_list_t": {"get": lambda found, index: _get([as_record(found).address], index)},
    "method_t": {
        "big": _itself, "getDescription": _itself, "types": _field("types"), "imp": _field("imp"),
        "name": lambda method: make("SEL", word(member(method, "name"))),
    },
    "cache_t": {
        "buckets": _field("buckets"),
        "capacity": lambda cache: make("unsigned int", capacity(cache)),
        "mask": lambda cache: make("unsigned int", max(capacity(cache) - 1, 0)),
        "occupied": lambda cache: make("unsigned int", len(buckets_in_use(cache))),
    },
    "bucket_t": {"sel": _bucket_selector, "imp": _field("imp")},
}


def record_tag(described: Type) -> str:
    """Its tag if it is one of the runtime's records. A tutorial may declare a copy of Apple's."""
    tag = described.tag
    if tag in ("objc_class", "objc_object"):
        return tag
    if tag not in METHODS and tag != "protocol_list_t":
        return ""
    theirs, ours = ([field.name for field in each.fields()] for each in (described, private(tag)))
    return tag if theirs == ours else ""


def find_member(value: Value, name: str) -> Optional[Value]:
    """The data members that objc4 has and these structs lack, or hold in another form."""
    tag = record_tag(value.type)
    if tag in ("objc_class", "objc_object") and value.address is not None:
        # The program's own debug information has no more than the names of these two.
        if tag == "objc_class" and name in ("superclass", "cache", "bits"):
            return _class(value).fields.field(name)
        return Value(named("Class"), value.address) if name == "isa" else None
    if tag == "list_array_t" and name == "list":
        return list_at(value, 0) if _lists_of(value) else _list_pointer(0)
    if tag in ("entsize_list_t", "protocol_list_t") and name == "ptr":
        return _pointer(as_record(value))
    if tag == "protocol_list_t" and name == "list":
        return make(private("protocol_t").pointer().pointer(), as_record(value).address + WORD)
    if tag in ("class_ro_t", "relative_class_ro_t"):
        name = "baseMethods" if name == "baseMethodList" else name
        if name in ("baseMethods", "baseProtocols", "baseProperties", "ivars", "name"):
            plain = Record("class_ro_t", 0).field(name).type
            return make(plain, as_record(value).target(name))
    return None
