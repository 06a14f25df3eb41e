"""Classes and their lists, in any state and either form. Nothing here runs the program."""

import functools
import struct
from typing import Iterator, NamedTuple, Optional

from .host import Failure, Unreadable, host
from .values import K, WORD, Record, private, read_name, read_word, table_items, variable


def entries(address: int, type_name: str) -> Iterator[Record]:
    """The entries of a method, ivar or property list, in whichever form it has."""
    if not address:
        return
    header = Record("entsize_list_t", address)
    flags = header["entsizeAndFlags"]
    form = private("relative_" + type_name if flags & K.LIST_RELATIVE else type_name)
    for index in range(header["count"]):
        yield Record(form, address + header.type.size + index * (flags & ~K.LIST_FLAGS_MASK))


def lists_in(array: Record) -> list[int]:
    """Those of a list_array_t, in lookup order."""
    count, capacity = array["count"], array["capacity"]
    if not capacity:
        return [array["list"]] * count
    return [read_word(array["storage"] + index * WORD)
            for index in range(capacity - count, capacity)]


def imp_of(method: Record) -> int:
    """A relative method that was swizzled has a plain stand-in."""
    if method.type.tag == "relative_method_t":
        if stand_in := dict(table_items(variable("standIns"))).get(method.address + 1):
            method = Record("method_t", stand_in)
    return method.target("imp")


def listed(*sections: str) -> Iterator[int]:
    """The pointers in those fields of every image's record, in order of loading."""
    images = variable("images")
    for index in range(images["count"]):
        image = Record("image_t", read_word(images["items"] + index * WORD))
        for section in map(Record("image_record_t", image["record"]).part, sections):
            if size := section["end"] - section["begin"]:
                pointers = struct.iter_unpack("Q", host().read(section["begin"], size))
                yield from (pointer for pointer, in pointers if pointer)


class Ivar(NamedTuple):
    name: str
    encoding: str
    offset: int
    size: int


def ro_at(address: int) -> Record:
    ro = Record("class_ro_t", address)
    return Record("relative_class_ro_t", address) if ro["flags"] & K.RO_RELATIVE else ro


def ext_of(rw: Record) -> Optional[Record]:
    word = rw["ro_or_rw_ext"]
    return None if word & K.RW_HOLDS_RO else Record("class_rw_ext_t", word)


def ro_of(rw: Record) -> Record:
    ext = ext_of(rw)
    return ro_at(ext["ro"] if ext else rw["ro_or_rw_ext"] - K.RW_HOLDS_RO)


def base_list(ro: Record, kind: str) -> int:
    """`kind` is methods, properties or protocols."""
    return ro.target("base" + kind.capitalize())


class Class(NamedTuple):
    """A class or a metaclass."""

    address: int

    @property
    def fields(self) -> Record:
        return Record("class_t", self.address)

    @property
    def isa(self) -> "Class":
        return class_of(self.address)

    @property
    def superclass(self) -> Optional["Class"]:
        address = self.fields["superclass"]
        return Class(address) if address else None

    @property
    def rw(self) -> Optional[Record]:
        bits = self.fields.part("bits")["bits"]
        return Record("class_rw_t", bits - K.BITS_HOLD_RW) if bits & K.BITS_HOLD_RW else None

    @property
    def ext(self) -> Optional[Record]:
        return ext_of(rw) if (rw := self.rw) else None

    @property
    def ro(self) -> Record:
        return ro_of(rw) if (rw := self.rw) else ro_at(self.fields.part("bits")["bits"])

    @property
    def name(self) -> str:
        address = self.ro.target("name")
        return read_name(address) if address else "(unnamed)"

    @property
    def is_meta(self) -> bool:
        return bool(self.ro["flags"] & K.RO_META)

    def has_flag(self, flag: int) -> bool:
        return (rw := self.rw) is not None and bool(rw["flags"] & flag)

    def is_plausible(self) -> bool:
        """Every metaclass's isa is a root metaclass, which is its own."""
        try:
            root = self.isa.isa
            return root.isa == root and root.is_meta
        except Unreadable:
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
        for entry in entries(self.ro.target("ivars"), "ivar_t"):
            if offset := entry.target("offset"):
                yield Ivar(entry.name(), entry.name("type"),
                           int.from_bytes(host().read(offset, 4), "little"), entry["size"])

    def lists(self, kind: str) -> list[int]:
        """Those that are attached, in lookup order."""
        if ext := self.ext:
            return lists_in(ext.part(kind))
        return list(filter(None, [base_list(self.ro, kind)]))

    def categories(self) -> list[Record]:
        """Those in the loaded images that name this class or its instance, oldest first."""
        every = (Record("category_t", found) for found in listed("libraryCategories", "categories"))
        side = class_of if self.is_meta else Class
        return [category for category in every if category["cls"] and side(category["cls"]) == self]

    def methods_from(self, category: Record) -> int:
        return category["classMethods" if self.is_meta else "instanceMethods"]

    def waiting_categories(self) -> list[Record]:
        """Those that realizing has yet to attach. One that the linker merged does not wait."""
        if self.has_flag(K.RW_REALIZED):
            return []
        attached = self.lists("methods")
        return [category for category in self.categories()
                if self.methods_from(category) not in attached and not is_merged(category)]

    def find_method(self, selector: str) -> Optional[tuple["Class", Record]]:
        """What a lookup will find, and in which class, once all of them are realized."""
        wanted = selector.encode() + b"\0"
        for cls in self.ancestry():
            waiting = map(cls.methods_from, reversed(cls.waiting_categories()))
            for address in (*waiting, *cls.lists("methods")):
                for method in entries(address, "method_t"):
                    name = method.target("name")
                    if host().read(name, 1) == wanted[:1] and read_name(name) == selector:
                        return cls, method
        return None

    def property_attributes(self, name: str) -> list[str]:
        found = (entry for cls in self.ancestry() for address in cls.lists("properties")
                 for entry in entries(address, "property_t") if entry.name() == name)
        return next((entry.name("attributes").split(",") for entry in found), [])


def is_merged(category: Record) -> bool:
    return category["size"] > category.type.size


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
        return Class(read_word(variable("objc_tag_classes").address + tagged.tag * WORD))
    return Class(read_word(address) & K.ISA_MASK)


def class_of_object(address: int) -> Optional[Class]:
    """None if there is no object at that address."""
    try:
        cls = class_of(address)
    except Unreadable:
        return None
    return cls if cls.is_plausible() else None


def checked_class_of(address: int) -> Class:
    cls = class_of_object(address)
    if cls is None:
        raise Failure(f"{address:#x} is not an object.")
    return cls


@functools.lru_cache(maxsize=1)
def _by_name(compiled: tuple[int, ...], table: tuple[tuple[int, int], ...],
             _process: Optional[int]) -> dict[str, Class]:
    """The table of names also has the classes that were built at run time."""
    every = map(Class, reversed((*compiled, *(address for _, address in table))))
    return {cls.name: cls for cls in every}


def find_class(name: str) -> Optional[Class]:
    table = tuple(table_items(variable("classesByName")))
    return _by_name(tuple(listed("classes")), table, host().process()).get(name)
