"""What the shared code needs of a debugger. gdb_host.py and lldb_host.py each implement it."""

import enum
from abc import ABC, abstractmethod
from typing import Iterator, NamedTuple, Optional, Sequence


class Failure(Exception):
    """Its text is for the user."""


class Unreadable(Failure):
    def __init__(self, address: int) -> None:
        super().__init__(f"Cannot read memory at {address:#x}.")


class Unsupported(Failure):
    """Beyond this support, though the debugger's own evaluator may know it."""


class Kind(enum.Enum):
    """An enumeration is an integer here, and a union or an Objective-C class is a struct."""

    SIGNED = enum.auto()
    UNSIGNED = enum.auto()
    FLOAT = enum.auto()
    POINTER = enum.auto()
    ARRAY = enum.auto()
    STRUCT = enum.auto()
    FUNCTION = enum.auto()
    VOID = enum.auto()
    OTHER = enum.auto()


class Library(enum.Enum):
    """Each is recognized by one of its functions, since a static program holds them all."""

    RUNTIME = "image_containing"
    FOUNDATION = "hashed_find"


NOT_LOADED = "Orchard's runtime is not loaded yet, or has no debug information."


class Field(NamedTuple):
    name: str  # empty for an anonymous struct or union
    type: "Type"
    bit_offset: int
    bit_size: int  # zero unless it is a bit-field
    is_base: bool


class Type(ABC):
    kind: Kind
    size: int
    tag: str  # a struct's own name, or else empty

    @abstractmethod
    def target(self) -> "Type":
        """What a pointer leads to, an array holds or a function returns."""

    @abstractmethod
    def pointer(self) -> "Type": ...

    def fields(self) -> list[Field]:
        return []

    def parameters(self) -> list["Type"]:
        return []


class Value(NamedTuple):
    """It has bytes of its own, or a place in the program's memory, or both."""

    type: Type
    address: Optional[int] = None
    data: Optional[bytes] = None


class Frame(ABC):
    function: str  # the one with the machine code, if the frame is of an inlined function
    is_inlined: bool
    in_runtime: bool

    @abstractmethod
    def variable(self, name: str) -> Optional[Value]:
        """A local variable or a parameter. It is a Failure if the optimizer has dropped it."""

    @abstractmethod
    def argument_register(self, index: int) -> int: ...


class Host(ABC):
    @abstractmethod
    def read(self, address: int, size: int) -> bytes: ...

    @abstractmethod
    def write(self, address: int, data: bytes) -> None: ...

    @abstractmethod
    def store(self, data: bytes) -> int:
        """Copies the bytes to new memory in the program."""

    @abstractmethod
    def process(self) -> Optional[int]:
        """The process ID, if there is a process that can run. A core file has none."""

    @abstractmethod
    def is_x86_64(self) -> bool: ...

    @abstractmethod
    def stack(self) -> Iterator[Frame]:
        """From the selected frame outwards."""

    @abstractmethod
    def find_type(self, name: str) -> Optional[Type]:
        """One of C's own types, a typedef or a struct, as the program sees it."""

    @abstractmethod
    def find_global(self, name: str) -> Optional[Value]:
        """A global variable, a function, or one of the debugger's names that begin with $."""

    @abstractmethod
    def private_type(self, library: Library, name: str) -> Type: ...

    @abstractmethod
    def runtime_symbol(self, name: str) -> Value:
        """A variable or a function of the runtime's. A thread-local one is this thread's."""

    @abstractmethod
    def first_parameter(self, function: int) -> Optional[Type]: ...

    @abstractmethod
    def describe_code(self, address: int) -> str:
        """The function's name, and its file and line if those are known."""

    @abstractmethod
    def body_of(self, function: int) -> Optional[int]:
        """The end of the prologue, if the function has source and is not the runtime's."""

    @abstractmethod
    def format(self, value: Value) -> str: ...

    @abstractmethod
    def call(self, function: int, result: Type, arguments: Sequence[Value]) -> Value:
        """Passes each argument as its own type. No breakpoint stops the call."""

    @abstractmethod
    def break_for_class(self, function: str, class_name: str) -> None:
        """Sets a breakpoint that stops only if stops.is_for_class says so."""


_installed: list[Host] = []


def install(implementation: Host) -> None:
    _installed[:] = [implementation]


def host() -> Host:
    return _installed[0]
