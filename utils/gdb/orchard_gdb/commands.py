"""What the user sees: printers for objects, classes and selectors, and the `orchard` commands."""

from typing import Callable, Iterator, Optional

import gdb

from . import objects, runtime
from .runtime import K, Class, read_string, target


class Printer:
    def __init__(self, text: str) -> None:
        self.text = text

    def to_string(self) -> str:
        return self.text


class SlidIvarsPrinter:
    """One class's part of an object, whose ivars are not where the debug information has them."""

    def __init__(self, value: gdb.Value, slide: int) -> None:
        self.value = value
        self.slid = gdb.Value(int(value.address) + slide).cast(value.address.type).dereference()

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        for field in self.value.type.strip_typedefs().fields():
            if field.is_base_class:
                yield f"<{field.name}>", self.value[field]
            else:
                yield field.name, self.slid[field]


def find_ivars_printer(value: gdb.Value) -> Optional[SlidIvarsPrinter]:
    described = value.type.strip_typedefs()
    if described.code != gdb.TYPE_CODE_STRUCT or value.address is None:
        return None
    try:
        cls = objects.class_of_object(int(value.address))
        offsets = {ivar.name: ivar.offset for owner in (cls.ancestry() if cls else [])
                   if owner.name == described.tag for ivar in owner.ivars()}
    except (gdb.error, gdb.GdbError):
        return None
    slide = next((offsets[field.name] - field.bitpos // 8 for field in described.fields()
                  if field.name in offsets), 0)
    return SlidIvarsPrinter(value, slide) if slide else None


def find_printer(value: gdb.Value) -> Optional[Printer]:
    pointer = value.type.strip_typedefs()
    if pointer.code != gdb.TYPE_CODE_PTR or value.is_optimized_out:
        return None
    tag = pointer.target().strip_typedefs().tag
    if tag is None:
        return None
    try:
        address = int(value)
        if tag == "objc_selector":
            return Printer(objects.describe_selector(address))
        if tag == "objc_class" and address & 1:
            address &= K.ISA_MASK  # an object's nonpointer isa
        if tag in ("objc_object", "objc_class"):
            return Printer(objects.describe_object(address))
        # To gdb an Objective-C class is a struct, so ask the object whether it is one of that name.
        cls = objects.class_of_object(address)
        if cls and any(ancestor.name == tag for ancestor in cls.ancestry()):
            return Printer(objects.describe_object(address))
    except (gdb.error, gdb.GdbError):
        pass  # the runtime is not there to ask, so gdb prints the pointer as it would have
    return None


def method_lines(cls: Class, categories: list[gdb.Value]) -> Iterator[str]:
    sign, field = ("+", "classMethods") if cls.is_meta else ("-", "instanceMethods")
    owners = {int(category[field]): f"category {read_string(int(category['name']))}"
              for category in categories}
    owners[target(cls.ro["baseMethods"])] = "class_ro_t"
    seen: set[str] = set()
    for number, address in enumerate(cls.method_lists(), 1):
        yield f"  list {number}: {owners.get(address, 'made at run time')}"
        for method in runtime.entries(address, "method_t"):
            name = read_string(target(method["name"]))
            hidden = name in seen and sign + name != "+load"
            seen.add(name)
            yield (f"    {sign}{name}  {read_string(target(method['types']))}"
                   + ("  (hidden)" if hidden else ""))


def cached_selectors(cls: Class) -> list[str]:
    """A key that has state bits above its address matches no send."""
    mask, buckets = int(cls.fields["cache"]["mask"]), cls.fields["cache"]["buckets"]
    count = mask // buckets.dereference().type.sizeof + 1 + K.CACHE_TAIL if mask else 0
    keys = (int(buckets[index]["key"]) for index in range(count))
    state = K.KEY_STALE | K.KEY_MISSING
    return sorted(read_string(key) for key in keys if key and not key & state)


def side_lines(cls: Class, categories: list[gdb.Value]) -> Iterator[str]:
    ro, rw, ext = cls.ro, cls.rw, cls.ext
    state = "unrealized" if rw is None else "realized" if ext is None else "realized, extended"
    if rw is not None and int(rw["flags"]) & K.RW_INITIALIZED:
        state += ", initialized"
    yield f"{'metaclass' if cls.is_meta else 'class'} {cls.name} at {cls.address:#x}: {state}"
    if not cls.is_meta:
        yield f"  superclasses: {', '.join(up.name for up in cls.ancestry()[1:]) or 'none'}"
        yield f"  instance size: {int(ro['instanceSize'])}"
    for name, found in (("class_ro_t", ro), ("class_rw_t", rw), ("class_rw_ext_t", ext)):
        yield f"  {name}: " + ("none" if found is None else f"{int(found.address):#x}")
    for ivar in cls.ivars():
        yield f"  ivar {ivar.name} at {ivar.offset}: {ivar.encoding}"
    yield from method_lines(cls, categories)
    yield f"  cache: {', '.join(cached_selectors(cls)) or 'empty'}"


def show_class(name: str) -> None:
    """Print a class and its metaclass: their state, ivars, method lists and caches.
Usage: orchard class NAME
The lists are in lookup order. The class is not realized."""
    cls = runtime.find_class(name)
    if cls is None:
        raise gdb.GdbError(f"No class named {name} is loaded.")
    categories = cls.categories()
    print(*side_lines(cls, categories), sep="\n")
    if cls.rw is None and categories:
        names = (read_string(int(category["name"])) for category in categories)
        print("  categories that wait for it:", ", ".join(names))
    print(*side_lines(cls.isa, categories), sep="\n")


def show_object(expression: str) -> None:
    """Print an object: its class, its retain count and each of its ivars.
Usage: orchard object EXPRESSION"""
    address = int(gdb.parse_and_eval(expression))
    cls = objects.class_of_object(address)
    if cls is None or cls.is_meta:
        print(objects.describe_object(address))
        return
    print(f"{objects.describe_object(address)}, {objects.describe_references(address)}")
    if runtime.as_tagged(address):
        return
    print(*objects.describe_ivars(address, cls), sep="\n")


class RealizeBreakpoint(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, name: str) -> None:
        super().__init__(function="realizeClassWithoutSwift")
        self.class_name = name

    def stop(self) -> bool:
        cls = Class(int(gdb.selected_frame().read_var("cls")))
        is_next = bool(cls.address) and cls.rw is None and not cls.is_meta
        return is_next and cls.name == self.class_name


def break_on_realize(name: str) -> None:
    """Stop when the runtime is about to realize a class.
Usage: orchard break-realize NAME
The class need not be loaded yet. The backtrace then shows what caused it."""
    RealizeBreakpoint(name)
    try:
        cls = runtime.find_class(name)
    except (gdb.error, gdb.GdbError):
        return  # the program has not started
    if cls and cls.rw is not None:
        print(f"{name} is realized already, so this stops in the next run.")


class Subcommand(gdb.Command):  # type: ignore[misc]
    def __init__(self, name: str, action: Callable[[str], None], completer: int) -> None:
        self.__doc__ = action.__doc__
        self.action = action
        super().__init__(f"orchard {name}", gdb.COMMAND_DATA, completer)

    def invoke(self, argument: str, _from_tty: bool) -> None:
        self.dont_repeat()
        if not argument.strip():
            raise gdb.GdbError(str(self.__doc__).splitlines()[1])
        try:
            self.action(argument.strip())
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from None


class Orchard(gdb.Command):  # type: ignore[misc]
    """Look at Objective-C classes and objects, without running any of the program."""

    def __init__(self) -> None:
        super().__init__("orchard", gdb.COMMAND_DATA, gdb.COMPLETE_NONE, True)


Orchard()
Subcommand("class", show_class, gdb.COMPLETE_SYMBOL)
Subcommand("object", show_object, gdb.COMPLETE_EXPRESSION)
Subcommand("break-realize", break_on_realize, gdb.COMPLETE_SYMBOL)
gdb.pretty_printers.extend([find_printer, find_ivars_printer])
