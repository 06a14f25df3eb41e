"""lldb, as host.py wants it."""

import functools
import json
from typing import Any, Iterator, Optional, Sequence

import lldb

from .host import (NOT_LOADED, Failure, Field, Frame, Host, Kind, Library, Type, Unreadable,
                   Unsupported, Value)
from .objects import BLOCK_TAG
from .values import data_of, field_of, is_runtime_source

_KINDS = {lldb.eTypeClassPointer: Kind.POINTER, lldb.eTypeClassObjCObjectPointer: Kind.POINTER,
          lldb.eTypeClassBlockPointer: Kind.POINTER, lldb.eTypeClassArray: Kind.ARRAY,
          lldb.eTypeClassStruct: Kind.STRUCT, lldb.eTypeClassUnion: Kind.STRUCT,
          lldb.eTypeClassClass: Kind.STRUCT, lldb.eTypeClassObjCInterface: Kind.STRUCT,
          lldb.eTypeClassObjCObject: Kind.STRUCT, lldb.eTypeClassFunction: Kind.FUNCTION}

_BASIC_TYPES = {
    "void": lldb.eBasicTypeVoid, "bool": lldb.eBasicTypeBool, "char": lldb.eBasicTypeChar,
    "signed char": lldb.eBasicTypeSignedChar, "unsigned char": lldb.eBasicTypeUnsignedChar,
    "short": lldb.eBasicTypeShort, "unsigned short": lldb.eBasicTypeUnsignedShort,
    "int": lldb.eBasicTypeInt, "unsigned int": lldb.eBasicTypeUnsignedInt,
    "long": lldb.eBasicTypeLong, "unsigned long": lldb.eBasicTypeUnsignedLong,
    "long long": lldb.eBasicTypeLongLong, "unsigned long long": lldb.eBasicTypeUnsignedLongLong,
    "float": lldb.eBasicTypeFloat, "double": lldb.eBasicTypeDouble,
    "long double": lldb.eBasicTypeLongDouble, "id": lldb.eBasicTypeObjCID,
    "Class": lldb.eBasicTypeObjCClass, "SEL": lldb.eBasicTypeObjCSel,
}
# Clang has these built in, where gdb sees pointers to structs.
_BUILT_IN_TAGS = {"id": "objc_object", "Class": "objc_class", "SEL": "objc_selector",
                  "SEL *": "objc_selector"}
SECONDS_FOR_A_CALL = 30


class LldbType(Type):
    def __init__(self, native: lldb.SBType) -> None:
        self.native = native
        self.bare = bare = native.GetCanonicalType().GetUnqualifiedType()
        self.kind = _KINDS.get(bare.GetTypeClass(), Kind.OTHER)
        flags = bare.GetTypeFlags()
        if bare.GetTypeClass() == lldb.eTypeClassEnumeration:
            flags = bare.GetEnumerationIntegerType().GetTypeFlags()
        if self.kind == Kind.OTHER and flags & lldb.eTypeIsScalar:
            self.kind = (Kind.FLOAT if flags & lldb.eTypeIsFloat
                         else Kind.SIGNED if flags & lldb.eTypeIsSigned else Kind.UNSIGNED)
        elif bare.GetBasicType() == lldb.eBasicTypeVoid:
            self.kind = Kind.VOID
        self.tag = (bare.GetName() or "") if self.kind == Kind.STRUCT else ""

    @functools.cached_property
    def size(self) -> int:  # type: ignore[override]
        classes = (lldb.eTypeClassObjCInterface, lldb.eTypeClassObjCObject)
        if self.bare.GetTypeClass() not in classes:
            return int(self.bare.GetByteSize())
        # Asked for the size of a class, lldb prints a warning and a backtrace of its own.
        return max((field.bit_offset // 8 + field.type.size for field in self.fields()), default=8)

    def target(self) -> Type:
        if self.kind == Kind.FUNCTION:
            return LldbType(self.bare.GetFunctionReturnType())
        if self.kind == Kind.ARRAY:
            return LldbType(self.bare.GetArrayElementType())
        # Through typedefs only, so that what it leads to keeps its own name.
        pointer = self.native
        while pointer.IsTypedefType():
            pointer = pointer.GetTypedefedType()
        target = LldbType(pointer.GetPointeeType())
        if self.bare.GetTypeClass() == lldb.eTypeClassBlockPointer:
            target.tag = BLOCK_TAG
        target.tag = _BUILT_IN_TAGS.get(self.bare.GetName().partition("<")[0], target.tag)
        return target

    def pointer(self) -> Type:
        return LldbType(self.native.GetPointerType())

    def fields(self) -> list[Field]:
        if self.kind != Kind.STRUCT:
            return []
        return [Field(member.GetName() or "", LldbType(member.GetType()), member.GetOffsetInBits(),
                      member.GetBitfieldSizeInBits(), is_base)
                for is_base, members in ((True, self.bare.bases), (False, self.bare.fields))
                for member in members]

    def parameters(self) -> list[Type]:
        return list(map(LldbType, self.bare.GetFunctionArgumentTypes()))


def bytes_of(native: lldb.SBValue) -> bytes:
    data, error = native.GetData(), lldb.SBError()
    if native.GetError().Fail() or not data.GetByteSize():
        raise Unsupported(native.GetError().GetCString() or "That has no value.")
    return bytes(data.ReadRawData(error, 0, data.GetByteSize()))


def from_lldb(native: lldb.SBValue) -> Value:
    native = native.GetNonSyntheticValue().GetStaticValue()
    if native.GetType().IsReferenceType():
        native = native.Dereference()
    described, address = LldbType(native.GetType()), native.GetLoadAddress()
    # Of a value that the debug information computes, lldb gives the value as its address.
    if address == lldb.LLDB_INVALID_ADDRESS or not (native.GetLocation() or "").startswith("0x"):
        return Value(described, data=bytes_of(native))
    return Value(described, address)


def _is_in_runtime(file: lldb.SBFileSpec) -> bool:
    return is_runtime_source(file.fullpath or "")


class LldbFrame(Frame):
    def __init__(self, native: lldb.SBFrame) -> None:
        self.native = native
        self.function = native.GetSymbol().GetName() or ""
        self.is_inlined = native.IsInlined()
        self.in_runtime = _is_in_runtime(native.GetCompileUnit().GetFileSpec())

    def variable(self, name: str) -> Optional[Value]:
        found = self.native.FindVariable(name)
        return from_lldb(found) if found.IsValid() else None

    def argument_register(self, index: int) -> int:
        return int(self.native.FindRegister(f"arg{index + 1}").GetValueAsUnsigned())


def _declare(described: Type, name: str, declarations: list[str]) -> str:
    """Spells a type with only C's own, since lldb mistakes the program's for each other."""
    if described.kind == Kind.STRUCT:
        members = "".join(f"{_declare(field.type, f'{name}_{index}', declarations)} m{index};"
                          for index, field in enumerate(described.fields()))
        declarations.append(f"struct {name} {{{members}}};"
                            f"static_assert(sizeof({name}) == {described.size});")
        return name
    if described.kind == Kind.ARRAY:
        element = described.target()
        declarations.append(f"typedef {_declare(element, name + '_', declarations)} "
                            f"{name}[{described.size // element.size}];")
        return name
    if described.kind == Kind.FLOAT:
        return {4: "float", 8: "double"}.get(described.size, "long double")
    sign = "signed " if described.kind == Kind.SIGNED else "unsigned "
    return ("void" if described.kind == Kind.VOID
            else sign + {1: "char", 2: "short", 4: "int"}.get(described.size, "long"))


def _initializer(value: Value) -> str:
    if value.type.kind == Kind.STRUCT:
        return "{" + ", ".join(_initializer(field_of(value, field))
                               for field in value.type.fields()) + "}"
    bits = int.from_bytes(data_of(value), "little")
    if value.type.kind == Kind.FLOAT and value.type.size <= 8:
        return (f"__builtin_bit_cast(float, {bits}U)" if value.type.size == 4
                else f"__builtin_bit_cast(double, {bits}UL)")
    if value.type.kind in (Kind.FLOAT, Kind.ARRAY):
        raise Failure("A long double, or a struct that holds an array, cannot be passed.")
    return f"({_declare(value.type, '', [])}){bits}UL"


class LldbHost(Host):
    """lldb has no one current frame, so each command or callback first says where it is."""

    def __init__(self) -> None:
        self.target = lldb.SBTarget()
        self.frame = lldb.SBFrame()
        self.known: dict[object, Any] = {}  # until the target's modules change
        self.known_for: object = None
        self.results: dict[str, tuple[Value, lldb.SBValue]] = {}

    def look_at(self, target: lldb.SBTarget, frame: lldb.SBFrame) -> None:
        state = (target.GetProcess().GetUniqueID(), target.GetNumModules())
        if target != self.target or state != self.known_for:
            self.known, self.known_for = {}, state
        self.target, self.frame = target, frame

    def _anchor(self, library: Library) -> lldb.SBSymbolContext:
        if library not in self.known:
            found = (context for context in self.target.FindSymbols(library.value)
                     if context.GetSymbol().GetType() == lldb.eSymbolTypeCode)
            self.known[library] = next((context.GetSymbol().GetStartAddress().GetSymbolContext(
                lldb.eSymbolContextEverything) for context in found), None)
        if self.known[library] is None or not self.known[library].GetCompileUnit().IsValid():
            raise Failure(NOT_LOADED)
        return self.known[library]

    def to_lldb(self, value: Value, name: str = "value") -> lldb.SBValue:
        if not isinstance(value.type, LldbType):
            raise Unsupported("A string literal is for lldb to print.")
        if value.address is not None and value.data is None:
            place = lldb.SBAddress(value.address, self.target)
            return self.target.CreateValueFromAddress(name, place, value.type.native)
        data = lldb.SBData()
        data.SetDataWithOwnership(lldb.SBError(), value.data, lldb.eByteOrderLittle, 8)
        return self.target.CreateValueFromData(name, data, value.type.native)

    def keep(self, value: Value) -> str:
        """Gives the value the next name, such as $1."""
        value = value._replace(data=data_of(value))
        native = self.to_lldb(value)
        name = str(native.Persist().GetName())
        # lldb's copy has forgotten the address, and still uses the bytes of the original.
        self.results[name] = value, native
        return name

    def read(self, address: int, size: int) -> bytes:
        error = lldb.SBError()
        is_possible = 0 < address < 1 << 63 and 0 < size < 1 << 31
        # Unlike the process, the target also has the parts of files that a core leaves out.
        data = (self.target.ReadMemory(self.target.ResolveLoadAddress(address), size, error)
                if is_possible else None)
        if data is None or len(data) != size:
            raise Unreadable(address)
        return bytes(data)

    def write(self, address: int, data: bytes) -> None:
        if self.target.GetProcess().WriteMemory(address, data, lldb.SBError()) != len(data):
            raise Failure(f"Cannot write memory at {address:#x}.")

    def store(self, data: bytes) -> int:
        access = lldb.ePermissionsReadable | lldb.ePermissionsWritable
        address = int(self.target.GetProcess().AllocateMemory(len(data), access, lldb.SBError()))
        self.write(address, data)
        return address

    def process(self) -> Optional[int]:
        process = self.target.GetProcess()
        is_live = self.frame.IsValid() and "core" not in process.GetPluginName()
        return int(process.GetProcessID()) if is_live else None

    def is_x86_64(self) -> bool:
        return bool(self.target.GetTriple().startswith("x86_64"))

    def stack(self) -> Iterator[Frame]:
        frame = self.frame
        while frame.IsValid():
            yield LldbFrame(frame)
            frame = frame.GetThread().GetFrameAtIndex(frame.GetFrameID() + 1)

    def find_type(self, name: str) -> Optional[Type]:
        if name in _BASIC_TYPES:
            return LldbType(self.target.GetBasicType(_BASIC_TYPES[name]))
        for module in (self.frame.GetModule(), *self.target.modules):
            for found in module.FindTypes(name):
                if found.IsTypeComplete() or found.IsTypedefType():
                    return LldbType(found)
        return None

    def find_global(self, name: str) -> Optional[Value]:
        if name in self.results:
            return self.results[name][0]
        if name.startswith("$"):
            found = self.frame.FindRegister(name[1:])
            if not found.IsValid():
                found = self.target.EvaluateExpression(name)
            return Value(LldbType(found.GetType()), data=bytes_of(found))
        found = self.frame.FindValue(name, lldb.eValueTypeVariableStatic)
        if found.IsValid() or (found := self.target.FindFirstGlobalVariable(name)).IsValid():
            return from_lldb(found)
        for context in self.target.FindFunctions(name, lldb.eFunctionNameTypeFull):
            function = context.GetFunction()
            # C++ may overload a name, and an inlined copy is not where the function begins.
            if function.IsValid() and function.GetName() == name:
                start = function.GetStartAddress().GetLoadAddress(self.target)
                return Value(LldbType(function.GetType()), start)
        return None

    def private_type(self, library: Library, name: str) -> Type:
        if (library, name) not in self.known:
            found = self._anchor(library).GetModule().FindFirstType(name)
            if not found.IsValid():
                raise Failure(f"The library's debug information has no {name}.")
            self.known[library, name] = LldbType(found)
        described: Type = self.known[library, name]
        return described

    def runtime_symbol(self, name: str) -> Value:
        module = self._anchor(Library.RUNTIME).GetModule()
        for found in module.FindGlobalVariables(self.target, name, 16):
            if not _is_in_runtime(found.GetDeclaration().GetFileSpec()):
                continue  # a static program's own
            if "TLS" in (found.GetError().GetCString() or ""):
                return Value(LldbType(found.GetType()), self._thread_local(module, name))
            return from_lldb(found)
        start = module.FindSymbol(name, lldb.eSymbolTypeCode).GetStartAddress()
        if not start.IsValid():
            raise Failure(f"The runtime has no {name}.")
        return Value(LldbType(self.target.GetBasicType(lldb.eBasicTypeLong)),
                     data=start.GetLoadAddress(self.target).to_bytes(8, "little"))

    def _thread_local(self, module: lldb.SBModule, name: str) -> int:
        """Only an expression can find one. It is given a name that programs are unlikely to use."""
        found = self.frame.EvaluateExpression("(long)&::thisHolder", self._options())
        if found.GetError().Fail():
            raise Failure(f"lldb cannot find this thread's {name}: {found.GetError()}")
        distance = module.FindSymbol(name).GetValue() - module.FindSymbol("thisHolder").GetValue()
        return int(found.GetValueAsUnsigned() + distance)

    def _function_at(self, address: int) -> lldb.SBFunction:
        return self.target.ResolveLoadAddress(address).GetFunction()

    def first_parameter(self, function: int) -> Optional[Type]:
        arguments = self._function_at(function).GetBlock().GetVariables(self.target, True, False,
                                                                        False)
        return next((LldbType(argument.GetType()) for argument in arguments), None)

    def describe_code(self, address: int) -> str:
        place = self.target.ResolveLoadAddress(address)
        name, line = place.GetSymbol().GetName() or f"{address:#x}", place.GetLineEntry()
        if not line.IsValid():
            return name
        return f"{name} at {line.GetFileSpec().GetFilename()}:{line.GetLine()}"

    def body_of(self, function: int) -> Optional[int]:
        place = self.target.ResolveLoadAddress(function)
        if not place.GetFunction() or _is_in_runtime(place.GetCompileUnit().GetFileSpec()):
            return None
        return function + int(place.GetFunction().GetPrologueByteSize())

    def format(self, value: Value) -> str:
        native = self.to_lldb(value)
        shown = native.GetSummary() or native.GetValue()
        return str(shown or str(native).partition(" = ")[2].rstrip())

    def _options(self) -> lldb.SBExpressionOptions:
        options = lldb.SBExpressionOptions()
        options.SetLanguage(lldb.eLanguageTypeC_plus_plus)
        options.SetSuppressPersistentResult(True)
        options.SetIgnoreBreakpoints(True)
        options.SetTrapExceptions(False)
        options.SetTimeoutInMicroSeconds(SECONDS_FOR_A_CALL * 1_000_000)
        return options

    def call(self, function: int, result: Type, arguments: Sequence[Value]) -> Value:
        lines: list[str] = []
        types = [_declare(argument.type, f"orchard_t{index}", lines)
                 for index, argument in enumerate(arguments)]
        passed = [f"{name}{_initializer(argument)}" if argument.type.kind == Kind.STRUCT
                  else _initializer(argument) for name, argument in zip(types, arguments)]
        # The dots make the call also say how many vector registers it uses, as NSLog needs.
        signature = f"{_declare(result, 'orchard_result', lines)} (*)({', '.join(types + ['...'])})"
        call = f"(({signature}){function:#x})({', '.join(passed)})"
        lines.append(f"{call}, 0" if result.kind == Kind.VOID else call)
        returned = self.frame.EvaluateExpression("\n".join(lines), self._options())
        if returned.GetError().Fail():
            raise Failure(returned.GetError().GetCString().strip().removeprefix("error: "))
        return Value(result, data=bytes_of(returned)[:result.size])

    def break_for_class(self, function: str, class_name: str) -> None:
        point = self.target.BreakpointCreateByName(function)
        arguments = lldb.SBStructuredData()
        arguments.SetFromJSON(json.dumps({"class": class_name}))
        point.SetScriptCallbackFunction("orchard_debugger.lldb_commands.is_for_class", arguments)
        print(f"Breakpoint {point.GetID()}: {function}, for {class_name} only.")
