"""gdb, as host.py wants it."""

import contextlib
import functools
import os
import struct
from typing import Any, Iterator, Optional, Sequence

import gdb

from . import stops
from .host import (NOT_LOADED, Failure, Field, Frame, Host, Kind, Library, Type, Unreadable,
                   Unsupported, Value)
from .objects import BLOCK_TAG
from .values import is_runtime_source, make

_KINDS = {gdb.TYPE_CODE_FLT: Kind.FLOAT, gdb.TYPE_CODE_PTR: Kind.POINTER,
          gdb.TYPE_CODE_ARRAY: Kind.ARRAY, gdb.TYPE_CODE_STRUCT: Kind.STRUCT,
          gdb.TYPE_CODE_UNION: Kind.STRUCT, gdb.TYPE_CODE_FUNC: Kind.FUNCTION,
          gdb.TYPE_CODE_VOID: Kind.VOID}
_INTEGERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_ENUM)
_REGISTERS = {True: ["rdi", "rsi", "rdx"], False: ["x0", "x1", "x2"]}


class GdbType(Type):
    def __init__(self, native: gdb.Type) -> None:
        self.native = native
        self.bare = bare = native.strip_typedefs()
        self.kind = _KINDS.get(bare.code, Kind.OTHER)
        if bare.code in _INTEGERS:
            self.kind = Kind.SIGNED if bare.is_signed else Kind.UNSIGNED
        self.size = bare.sizeof
        self.tag = (bare.tag or "") if self.kind == Kind.STRUCT else ""
        if self.kind == Kind.STRUCT and not self.tag and "__FuncPtr" in bare.keys():
            self.tag = BLOCK_TAG

    def target(self) -> Type:
        return GdbType(self.bare.target())

    def pointer(self) -> Type:
        return GdbType(self.native.pointer())

    def fields(self) -> list[Field]:
        # A static member, or a virtual base class, has no place of its own.
        return [Field(field.name or "", GdbType(field.type), field.bitpos, field.bitsize,
                      field.is_base_class)
                for field in (self.bare.fields() if self.kind == Kind.STRUCT else [])
                if getattr(field, "bitpos", None) is not None]

    def parameters(self) -> list[Type]:
        return [GdbType(field.type) for field in self.bare.fields()]


def from_gdb(native: gdb.Value) -> Value:
    if native.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        native = native.referenced_value()
    described = GdbType(native.type)
    if native.address is not None:
        return Value(described, int(native.address))
    if native.is_optimized_out:
        raise Unsupported("That value has been optimized out.")
    return Value(described, data=_bytes_of(native, described))


def _bytes_of(native: gdb.Value, described: Type) -> bytes:
    """gdb 13 gives no access to the bytes of a value that is not in memory."""
    if described.kind == Kind.VOID:
        return b""
    if described.kind == Kind.FLOAT:
        return make(described, float(native)).data or b""
    if described.kind in (Kind.SIGNED, Kind.UNSIGNED, Kind.POINTER):
        return make(described, int(native)).data or b""
    array = native.cast(gdb.lookup_type("unsigned char").array(described.size - 1))
    return bytes(int(array[index]) for index in range(described.size))


def to_gdb(value: Value) -> gdb.Value:
    if not isinstance(value.type, GdbType):
        return gdb.Value((value.data or b"")[:-1].decode())  # a string literal
    if value.address is not None and value.data is None:
        return gdb.Value(value.address).cast(value.type.native.pointer()).dereference()
    return gdb.Value(value.data, value.type.native)


@functools.cache
def _anchor(library: Library) -> gdb.Symbol:
    symbol = gdb.lookup_global_symbol(library.value)
    if symbol is None:
        raise Failure(NOT_LOADED)
    return symbol


def _is_in(library: Library, symtab: Optional[gdb.Symtab]) -> bool:
    return (symtab is not None and symtab.objfile == _anchor(library).symtab.objfile
            and (library != Library.RUNTIME or is_runtime_source(symtab.filename)))


@functools.cache
def _private_symbol(library: Library, name: str) -> Optional[gdb.Symbol]:
    """A static program may have a type or a variable of the same name."""
    anchor = _anchor(library).symtab
    for symbol in (anchor.global_block()[name] if name == "images" else None,
                   anchor.objfile.lookup_global_symbol(name),
                   anchor.objfile.lookup_static_symbol(name)):
        if symbol is not None and _is_in(library, symbol.symtab):
            return symbol
    return next((symbol for symbol in gdb.lookup_static_symbols(name)
                 if _is_in(library, symbol.symtab)), None)


@functools.cache
def _private_type(library: Library, name: str) -> Type:
    symbol = _private_symbol(library, name)
    if symbol is None:
        raise Failure(f"The library's debug information has no {name}.")
    return GdbType(symbol.type)


def forget_symbols(_event: object) -> None:
    _anchor.cache_clear()
    _private_symbol.cache_clear()
    _private_type.cache_clear()


def _function_at(address: int) -> Optional[gdb.Block]:
    """The outermost, which has the machine code of those that were inlined into it."""
    try:
        block, found = gdb.block_for_pc(address), None
    except RuntimeError:
        return None
    while block is not None:
        block, found = block.superblock, block if block.function else found
    return found


class GdbFrame(Frame):
    def __init__(self, native: gdb.Frame) -> None:
        self.native = outer = native
        while outer.type() == gdb.INLINE_FRAME:
            outer = outer.older()
        self.function = outer.name() or ""
        self.is_inlined = outer != native
        try:
            self.in_runtime = _is_in(Library.RUNTIME, outer.find_sal().symtab)
        except Failure:
            self.in_runtime = False

    def variable(self, name: str) -> Optional[Value]:
        try:
            block = self.native.block()
        except RuntimeError:
            return None
        while block is not None and not block.is_static:
            for symbol in block:
                if symbol.name == name and (symbol.is_variable or symbol.is_argument):
                    return from_gdb(symbol.value(self.native))
            block = None if block.function else block.superblock
        return None

    def argument_register(self, index: int) -> int:
        is_x86_64 = "x86-64" in self.native.architecture().name()
        return int(self.native.read_register(_REGISTERS[is_x86_64][index])) % (1 << 64)


class ClassBreakpoint(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, function: str, class_name: str) -> None:
        super().__init__(function=function)
        self.class_name = class_name

    def stop(self) -> bool:
        return stops.is_for_class(self.class_name)


@contextlib.contextmanager
def _undisturbed() -> Iterator[None]:
    """A call ignores breakpoints, and one that crashes is undone."""
    enabled = [point for point in gdb.breakpoints() if point.enabled]
    for point in enabled:
        point.enabled = False
    try:
        with gdb.with_parameter("unwindonsignal", True), gdb.with_parameter("language", "c"):
            yield
    finally:
        for point in enabled:
            point.enabled = True


def _spelling(described: Type) -> str:
    assert isinstance(described, GdbType)
    if described.kind == Kind.STRUCT:
        return f"struct {described.tag}" if described.tag else str(described.native)
    if described.kind == Kind.FLOAT:
        return str(described.bare.unqualified())
    if described.kind == Kind.VOID:
        return "void"
    return {1: "char", 2: "short", 4: "int"}.get(described.size, "long")


class GdbHost(Host):
    def read(self, address: int, size: int) -> bytes:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError, MemoryError):
            raise Unreadable(address) from None

    def write(self, address: int, data: bytes) -> None:
        gdb.selected_inferior().write_memory(address, data)

    def store(self, data: bytes) -> int:
        with _undisturbed():
            address = int(gdb.parse_and_eval(f"((long (*)(long))malloc)({len(data)})"))
        self.write(address, data)
        return address

    def process(self) -> Optional[int]:
        inferior = gdb.selected_inferior()
        return int(inferior.pid) if inferior.pid and inferior.connection.type != "core" else None

    def is_x86_64(self) -> bool:
        return "x86-64" in gdb.selected_inferior().architecture().name()

    def stack(self) -> Iterator[Frame]:
        frame = gdb.selected_frame() if gdb.selected_thread() else None
        while frame is not None:
            yield GdbFrame(frame)
            frame = frame.older()

    def find_type(self, name: str) -> Optional[Type]:
        if name == "bool":
            return self.find_type("_Bool") or self.find_type("unsigned char")
        for spelling in (name, f"struct {name}", f"union {name}", f"enum {name}"):
            with contextlib.suppress(gdb.error):
                return GdbType(gdb.lookup_type(spelling))
        if set(name.split()) <= {"signed", "unsigned", "char", "short", "int", "long"}:
            return GdbType(gdb.parse_and_eval(f"({name})0").type)
        return None

    def find_global(self, name: str) -> Optional[Value]:
        if name.startswith("$"):
            native = gdb.parse_and_eval(name)
            found = from_gdb(native)
            if found.data is None and not native.is_lazy:  # as it was when it was printed
                return found._replace(data=_bytes_of(native, found.type))
            return found
        symbol = (gdb.lookup_symbol(name)[0] if gdb.selected_thread()
                  else gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name))
        if symbol is None or symbol.addr_class == gdb.SYMBOL_LOC_TYPEDEF:
            return None
        return from_gdb(symbol.value(gdb.selected_frame()) if symbol.needs_frame
                        else symbol.value())

    def private_type(self, library: Library, name: str) -> Type:
        return _private_type(library, name)

    def runtime_symbol(self, name: str) -> Value:
        symbol: Any = _private_symbol(Library.RUNTIME, name)
        try:
            if symbol is None:  # it is written in assembly
                address = int(gdb.parse_and_eval(f"(long)&{name}"))
                return Value(GdbType(gdb.lookup_type("long")), data=struct.pack("q", address))
            return from_gdb(symbol.value(gdb.selected_frame()) if symbol.needs_frame
                            else symbol.value())
        except gdb.error as problem:
            raise Failure(str(problem)) from None

    def first_parameter(self, function: int) -> Optional[Type]:
        return next((GdbType(symbol.type) for symbol in _function_at(function) or []
                     if symbol.is_argument), None)

    def describe_code(self, address: int) -> str:
        block, place = _function_at(address), gdb.find_pc_line(address)
        if block is None or place.symtab is None:
            return str(gdb.format_address(address))
        return f"{block.function.name} at {os.path.basename(place.symtab.filename)}:{place.line}"

    def body_of(self, function: int) -> Optional[int]:
        block, place = _function_at(function), gdb.find_pc_line(function)
        if block is None or place.symtab is None or _is_in(Library.RUNTIME, place.symtab):
            return None
        return int(place.last) + 1 if place.last + 1 < block.end else function

    def format(self, value: Value) -> str:
        return str(to_gdb(value))

    def call(self, function: int, result: Type, arguments: Sequence[Value]) -> Value:
        for index, argument in enumerate(arguments):
            gdb.set_convenience_variable(f"_orchard{index}", to_gdb(argument))
        types = ", ".join(_spelling(argument.type) for argument in arguments) or "void"
        names = ", ".join(f"$_orchard{index}" for index in range(len(arguments)))
        with _undisturbed():
            returned = gdb.parse_and_eval(
                f"(({_spelling(result)} (*)({types})){function:#x})({names})")
        return Value(result, data=_bytes_of(returned, GdbType(returned.type)))

    def break_for_class(self, function: str, class_name: str) -> None:
        ClassBreakpoint(function, class_name)
