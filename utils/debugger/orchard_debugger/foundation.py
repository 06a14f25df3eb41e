"""The contents of Foundation's strings, numbers and collections, as their sources lay them out."""

import itertools
import json
import struct
from typing import Callable, Iterable, Iterator, Optional

from .classes import Class, as_tagged, class_of
from .host import Library, host
from .values import WORD, Record, read_word

LONGEST_TEXT = 200
MOST_ITEMS = 20
Describe = Callable[[int], str]


def _ivar(address: int, name: str) -> int:
    """The address of an ivar."""
    return next(address + ivar.offset for cls in class_of(address).ancestry()
                for ivar in cls.ivars() if ivar.name == name)


def _record(name: str, address: int) -> Record:
    return Record(host().private_type(Library.FOUNDATION, name), address)


# ---- Strings ----

CONSTANT_IS_UTF16 = 0x10  # in the flags that clang gives a string literal
TAGGED_ALPHABET = "eilotrm.apdnsIc ufkMShjTRxgC4013bDNvwyUL2O856P-B79AFKEWV_zGJ/HYX"


def _unpack(payload: int) -> str:
    """Up to 7 characters take a byte each. More take 6 or 5 bits, as indexes into the alphabet."""
    length, bits = payload & 0xf, payload >> 4
    if length <= 7:
        return bits.to_bytes(7, "little")[:length].decode("ascii", "replace")
    width = 6 if length <= 9 else 5
    return "".join(TAGGED_ALPHABET[(bits >> width * place) % (1 << width)]
                   for place in reversed(range(length)))


def _quote(text: str) -> str:
    return "@" + json.dumps(text, ensure_ascii=False)


def _characters(start: int, narrow: bool) -> str:
    """At `start` are the address of the characters and their number."""
    units, length = read_word(start), read_word(start + WORD)
    shown = min(length, LONGEST_TEXT)
    data = host().read(units, shown * (1 if narrow else 2)) if shown else b""
    text = data.decode("ascii" if narrow else "utf-16-le", "replace")
    return _quote(text) + ("..." if length > shown else "")


def _string(address: int, name: str) -> Optional[str]:
    if name == "NSTaggedPointerString" and (tagged := as_tagged(address)):
        return _quote(_unpack(tagged.payload))
    if name == "__NSCFConstantString":  # isa, flags, characters, length
        is_wide = host().read(address + WORD, 1)[0] & CONSTANT_IS_UTF16
        return _characters(address + 2 * WORD, not is_wide)
    if name == "__NSCFString":  # isa, characters, length, capacity, whether they are wide
        return _characters(address + WORD, not host().read(address + 4 * WORD, 1)[0])
    return None


# ---- Numbers ----

def _number(address: int, name: str) -> Optional[str]:
    if name == "__NSCFBoolean":
        true = host().find_global("kCFBooleanTrue")
        if true is None or true.address is None:
            return None
        return "@YES" if address == read_word(true.address) else "@NO"
    if name not in ("__NSCFNumber", "__NSCFConstantNumber"):
        return None
    if tagged := as_tagged(address):  # 56 bits with a sign, then 4 for the type
        bits = tagged.payload >> 4
        return f"@{bits - (bits >> 55 << 56)}"
    code = host().read(_ivar(address, "_type"), 1).decode("ascii", "replace")
    code = code if code in "fdQ" else "q"
    amount, = struct.unpack_from(code, host().read(_ivar(address, "_scalar"), WORD))
    return f"@{amount:.7g}" if code == "f" else f"@{amount}"


# ---- Collections ----

def _array_items(address: int, name: str) -> Iterator[int]:
    if name == "__NSArrayI":
        first = _ivar(address, "_objects")
    elif name == "__NSArrayM":
        first = read_word(_ivar(address, "_storage")) + read_word(_ivar(address, "_first")) * WORD
    else:
        return
    for index in range(read_word(_ivar(address, "_count"))):
        yield read_word(first + index * WORD)


def _table_entries(address: int) -> Iterator[Record]:
    table = _record("hashed_t", _ivar(address, "_table"))
    size = _record("hashed_entry_t", 0).type.size
    for index in range(table["first"], table["end"]):
        entry = _record("hashed_entry_t", table["entries"] + index * size)
        if entry["key"]:
            yield entry


def _join(items: Iterable[str]) -> str:
    shown = list(itertools.islice(items, MOST_ITEMS + 1))
    return ", ".join(shown[:MOST_ITEMS] + ["..."] * (len(shown) > MOST_ITEMS))


def _collection(address: int, name: str, describe: Describe) -> Optional[str]:
    if name in ("__NSArray0", "__NSArrayI", "__NSArrayM"):
        return "@[" + _join(map(describe, _array_items(address, name))) + "]"
    if name == "__NSDictionary0":
        return "@{}"
    if name in ("__NSDictionaryI", "__NSDictionaryM"):
        return "@{" + _join(f"{describe(entry['key'])}: {describe(entry['value'])}"
                            for entry in _table_entries(address)) + "}"
    if name in ("__NSSetI", "__NSSetM", "NSCountedSet"):
        return "{(" + _join(describe(entry["key"]) for entry in _table_entries(address)) + ")}"
    if name in ("__NSOrderedSetI", "__NSOrderedSetM"):
        array = _record("ordered_t", _ivar(address, "_ordered"))["objects"]
        items = _array_items(array, class_of(array).name if array else "")
        return "{(" + _join(map(describe, items)) + ")}"
    return None


def contents(address: int, cls: Class, describe: Optional[Describe]) -> Optional[str]:
    """The object as a literal, if it is of one of those classes. A collection needs `describe`."""
    name = cls.name
    return (_string(address, name) or _number(address, name)
            or (_collection(address, name, describe) if describe else None))
