"""The runtime's records, read through the types in its debug information."""

import functools
import importlib
from typing import Any, Iterator, NamedTuple, Optional

import gdb

# Made at build time from the runtime's headers.
K: Any = importlib.import_module("orchard_gdb.constants")

WORD = 8


@functools.cache
def _runtime_objfile() -> gdb.Objfile:
    symbol = gdb.lookup_global_symbol("runtimeLock")
    if symbol is None:
        raise gdb.GdbError("Orchard's runtime is not loaded yet, or has no debug information.")
    return symbol.symtab.objfile


@functools.cache
def _type(name: str) -> gdb.Type:
    return _runtime_objfile().lookup_static_symbol(name).type


def _forget_symbols(_event: object) -> None:
    _runtime_objfile.cache_clear()
    _type.cache_clear()


gdb.events.new_objfile.connect(_forget_symbols)
gdb.events.clear_objfiles.connect(_forget_symbols)


def record(type_name: str, address: int) -> gdb.Value:
    return gdb.Value(address).cast(_type(type_name).pointer()).dereference()


def read_bytes(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size))


def read_word(address: int) -> int:
    return int.from_bytes(read_bytes(address, WORD), "little")


def read_string(address: int) -> str:
    text = gdb.Value(address).cast(gdb.lookup_type("char").pointer()).string("utf-8", "replace")
    return str(text) if text.isprintable() else ascii(text)


def target(field: gdb.Value) -> int:
    """The address that a pointer or a relative_t leads to."""
    is_relative = field.type.sizeof < WORD and int(field) != 0
    return int(field) + (int(field.address) if is_relative else 0)


def entries(address: int, type_name: str) -> Iterator[gdb.Value]:
    """The entries of a method, ivar or property list, in whichever form it has."""
    if not address:
        return
    header = record("entsize_list_t", address)
    flags = int(header["entsizeAndFlags"])
    form = "relative_" + type_name if flags & K.LIST_RELATIVE else type_name
    for index in range(int(header["count"])):
        yield record(form, address + header.type.sizeof + index * (flags & ~K.LIST_FLAGS_MASK))


def images() -> Iterator[gdb.Value]:
    # By way of the runtime's own function, as a static program may have an `images` of its own.
    block = _runtime_objfile().lookup_global_symbol("image_containing").symtab.global_block()
    vector = block["images"].value()
    for index in range(int(vector["count"])):
        yield record("image_t", int(vector["items"][index]))["record"].dereference()


def listed(*sections: str) -> Iterator[int]:
    """The pointers in those fields of every image's record, in order of loading."""
    for image in images():
        for section in sections:
            begin, end = int(image[section]["begin"]), int(image[section]["end"])
            if begin != end:
                yield from filter(None, memoryview(read_bytes(begin, end - begin)).cast("Q"))


class Ivar(NamedTuple):
    name: str
    encoding: str
    offset: int
    size: int


class Class(NamedTuple):
    """A class or a metaclass, in any state."""

    address: int

    @property
    def fields(self) -> gdb.Value:
        return record("class_t", self.address)

    @property
    def isa(self) -> "Class":
        return class_of(self.address)

    @property
    def superclass(self) -> Optional["Class"]:
        address = int(self.fields["superclass"])
        return Class(address) if address else None

    @property
    def rw(self) -> Optional[gdb.Value]:
        bits = int(self.fields["bits"]["bits"])
        return record("class_rw_t", bits - K.BITS_HOLD_RW) if bits & K.BITS_HOLD_RW else None

    @property
    def ext(self) -> Optional[gdb.Value]:
        word = K.RW_HOLDS_RO if self.rw is None else int(self.rw["ro_or_rw_ext"])
        return None if word & K.RW_HOLDS_RO else record("class_rw_ext_t", word)

    @property
    def ro(self) -> gdb.Value:
        if (rw := self.rw) is None:
            address = int(self.fields["bits"]["bits"])
        elif (ext := self.ext) is None:
            address = int(rw["ro_or_rw_ext"]) - K.RW_HOLDS_RO
        else:
            address = int(ext["ro"])
        ro = record("class_ro_t", address)
        return record("relative_class_ro_t", address) if int(ro["flags"]) & K.RO_RELATIVE else ro

    @property
    def name(self) -> str:
        return read_string(target(self.ro["name"]))

    @property
    def is_meta(self) -> bool:
        return bool(int(self.ro["flags"]) & K.RO_META)

    def is_plausible(self) -> bool:
        """Every metaclass's isa is a root metaclass, which is its own."""
        try:
            root = self.isa.isa
            return root.isa == root and root.is_meta
        except gdb.MemoryError:
            return False

    def ancestry(self) -> list["Class"]:
        """This class first, and the root last."""
        chain = {self: None}
        cls = self.superclass
        while cls is not None and cls not in chain:
            chain[cls] = None
            cls = cls.superclass
        return list(chain)

    def ivars(self) -> Iterator[Ivar]:
        for entry in entries(target(self.ro["ivars"]), "ivar_t"):
            if offset := target(entry["offset"]):
                yield Ivar(read_string(target(entry["name"])), read_string(target(entry["type"])),
                           int.from_bytes(read_bytes(offset, 4), "little"), int(entry["size"]))

    def method_lists(self) -> list[int]:
        """In lookup order."""
        if (ext := self.ext) is None:
            return list(filter(None, [target(self.ro["baseMethods"])]))
        count, capacity = int(ext["methods"]["count"]), int(ext["methods"]["capacity"])
        if not capacity:
            return [int(ext["methods"]["list"])] * count
        return [int(ext["methods"]["storage"][i]) for i in range(capacity - count, capacity)]

    def categories(self) -> list[gdb.Value]:
        """Those in the loaded images, attached or not, oldest first."""
        every = (record("category_t", found) for found in listed("libraryCategories", "categories"))
        return [category for category in every if int(category["cls"]) == self.address]


class Tagged(NamedTuple):
    """The two parts of a tagged pointer, as <objc/objc-internal.h> lays them out."""

    tag: int
    payload: int


def as_tagged(address: int) -> Optional[Tagged]:
    if not address >> 63 & 1:
        return None
    tag = address >> 60 & 7
    if tag < 7:
        return Tagged(tag, address % (1 << 60))
    return Tagged(8 + (address >> 52 & 0xff), address % (1 << 52))


def class_of(address: int) -> Class:
    if tagged := as_tagged(address):
        classes = _runtime_objfile().lookup_global_symbol("objc_tag_classes").value()
        return Class(int(classes[tagged.tag]))
    return Class(read_word(address) & K.ISA_MASK)


def _table_values(name: str) -> Iterator[int]:
    table = _runtime_objfile().lookup_static_symbol(name).value()
    for index in range(int(table["capacity"])):
        if int(table["entries"][index]["key"]):
            yield int(table["entries"][index]["value"])


def all_classes() -> Iterator[Class]:
    """The images' classes, then the name table, which also has those built at run time."""
    yield from map(Class, listed("classes"))
    yield from map(Class, _table_values("classesByName"))


def find_class(name: str) -> Optional[Class]:
    return next((cls for cls in all_classes() if cls.name == name), None)
