"""The characters of Foundation's strings, as frameworks/foundation/string lays them out."""

import json
from typing import Optional

import gdb

from .runtime import WORD, Class, as_tagged, read_bytes, read_word

LONGEST_TEXT = 200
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
    return "@" + json.dumps(text, ensure_ascii=gdb.host_charset() != "UTF-8")


def _read(start: int, narrow: bool) -> str:
    """At `start` are the address of the characters and their number."""
    units, length = read_word(start), read_word(start + WORD)
    shown = min(length, LONGEST_TEXT)
    data = read_bytes(units, shown * (1 if narrow else 2)) if shown else b""
    text = data.decode("ascii" if narrow else "utf-16-le", "replace")
    return _quote(text) + ("..." if length > shown else "")


def string_contents(address: int, cls: Class) -> Optional[str]:
    """The string as a literal, or None if the object is not one of Foundation's strings."""
    if cls.name == "NSTaggedPointerString" and (tagged := as_tagged(address)):
        return _quote(_unpack(tagged.payload))
    if cls.name == "__NSCFConstantString":  # isa, flags, characters, length
        is_wide = read_bytes(address + WORD, 1)[0] & CONSTANT_IS_UTF16
        return _read(address + 2 * WORD, not is_wide)
    if cls.name == "__NSCFString":  # isa, characters, length, capacity, whether they are wide
        return _read(address + WORD, not read_bytes(address + 4 * WORD, 1)[0])
    return None
