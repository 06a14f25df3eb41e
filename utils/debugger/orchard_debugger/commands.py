"""The `orchard` commands. A command's docstring is its help, and the second line its usage."""

import itertools
from typing import Callable, Iterator

from . import objc4, objects
from .classes import (Class, as_tagged, checked_class_of, class_of_object, entries, find_class,
                      is_merged)
from .expressions import evaluate
from .host import Failure, Kind, Value, host
from .objects import describe_object
from .values import (K, WORD, Record, disguise, field_of, find_field, member, read_name, read_word,
                     stripes, table_items, variable, word)

Lines = Iterator[str]


# ---- Classes ----

def _method_lines(cls: Class) -> Lines:
    sign = "+" if cls.is_meta else "-"
    categories = cls.categories()
    owners = {cls.methods_from(category): f"category {category.name()}" for category in categories}
    merged = [category.name() for category in categories if is_merged(category)]
    with_merged = merged and not cls.has_flag(K.RW_UNMERGED)
    owners[cls.ro.target("baseMethods")] = "class_ro_t" + (
        f", with the categories {', '.join(merged)}" if with_merged else "")
    seen: set[str] = set()
    for number, address in enumerate(cls.lists("methods"), 1):
        yield f"  list {number}: {owners.get(address, 'made at run time')}"
        for method in entries(address, "method_t"):
            name = method.name()
            hidden = name in seen and sign + name != "+load"
            seen.add(name)
            yield f"    {sign}{name}  {method.name('types')}" + ("  (hidden)" if hidden else "")


def _state(cls: Class) -> str:
    if cls.rw is None:
        return "unrealized"
    return (("realized" if cls.has_flag(K.RW_REALIZED) else "half realized")
            + (", extended" if cls.ext else "")
            + (", initialized" if cls.has_flag(K.RW_INITIALIZED) else ""))


def _side_lines(cls: Class) -> Lines:
    yield f"{'metaclass' if cls.is_meta else 'class'} {cls.name} at {cls.address:#x}: {_state(cls)}"
    if not cls.is_meta:
        yield f"  superclasses: {', '.join(up.name for up in cls.ancestry()[1:]) or 'none'}"
        yield f"  instance size: {cls.ro['instanceSize']}"
    for name, found in (("class_ro_t", cls.ro), ("class_rw_t", cls.rw),
                        ("class_rw_ext_t", cls.ext)):
        yield f"  {name}: " + ("none" if found is None else f"{found.address:#x}")
    for ivar in cls.ivars():
        yield f"  ivar {ivar.name} at {ivar.offset}: {ivar.encoding}"
    yield from _method_lines(cls)
    # A key that has state bits above its address matches no send.
    cached = sorted(read_name(key) for _, key in objc4.buckets_in_use(cls.fields.field("cache"))
                    if not key & (K.KEY_STALE | K.KEY_MISSING))
    yield f"  cache: {', '.join(cached) or 'empty'}"
    waiting = [category.name() for category in cls.waiting_categories()
               if not cls.is_meta or cls.methods_from(category)]
    if waiting:
        yield f"  categories that wait for it: {', '.join(waiting)}"


def _named_class(name: str) -> Class:
    cls = find_class(name.removeprefix("+"))
    if cls is None:
        raise Failure(f"No class named {name} is loaded.")
    return cls.isa if name.startswith("+") else cls


def show_class(name: str) -> Lines:
    """Print a class and its metaclass: their state, ivars, method lists and caches.
Usage: orchard class NAME
The lists are in lookup order. The class is not realized."""
    cls = _named_class(name)
    yield from _side_lines(cls)
    if not cls.is_meta:
        yield from _side_lines(cls.isa)


def show_cache(name: str) -> Lines:
    """Print the buckets of a class's method cache.
Usage: orchard cache NAME
A + before the name means the metaclass."""
    cache = _named_class(name).fields.field("cache")
    buckets = objc4.buckets_in_use(cache)
    yield f"capacity {objc4.capacity(cache)}, occupied {len(buckets)}"
    for index, key in buckets:
        bucket = Record("bucket_t", word(member(cache, "buckets")) + index * 2 * WORD)
        answer = ("flushed" if key & K.KEY_STALE else "no such method" if key & K.KEY_MISSING
                  else host().describe_code(bucket["imp"]))
        yield f"{index:6}  {read_name(key & ~(K.KEY_STALE | K.KEY_MISSING))}  {answer}"


# ---- Objects ----

def _object(expression: str) -> int:
    address = word(evaluate(expression))
    checked_class_of(address)
    return address


def show_object(expression: str) -> Lines:
    """Print an object: its class, its retain count and each of its ivars.
Usage: orchard object EXPRESSION"""
    address = word(evaluate(expression))
    cls = class_of_object(address)
    if cls is None or cls.is_meta:
        yield describe_object(address)
        return
    yield f"{describe_object(address)}, {objects.describe_references(address)}"
    if not as_tagged(address):
        yield from objects.describe_ivars(address, cls)


def show_isa(expression: str) -> Lines:
    """Print each field of an object's isa.
Usage: orchard isa EXPRESSION"""
    address = _object(expression)
    cls = checked_class_of(address)
    if as_tagged(address):
        yield f"no isa: {objects.describe_references(address)}, of class {cls.name}"
        return
    isa = Record("isa_t", address)
    yield f"isa {isa['bits']:#018x}" + ("" if isa["nonpointer"] else ", raw")
    for field in next(part for part in isa.type.fields() if not part.name).type.fields():
        last = field.bit_offset + field.bit_size - 1
        bits = f"bit {last}" if field.bit_size == 1 else f"bits {field.bit_offset}-{last}"
        shown = (f"{isa[field.name]:#x}, which is {objects.describe_class(cls)}"
                 if field.name == "shiftcls" else isa[field.name])
        yield f"  {bits:12}{field.name} = {shown}"


def _in_stripes(name: str, path: list[str], address: int) -> int:
    """The object's value in a StripedMap of tables, or zero."""
    for table in stripes(name):
        for field in path:
            table = table.part(field)
        if found := dict(table_items(table)).get(disguise(address)):
            return found
    return 0


def show_weak(expression: str) -> Lines:
    """List the weak variables that point at an object.
Usage: orchard weak EXPRESSION"""
    address = _object(expression)
    entry = _in_stripes("SideTables", ["weak_table", "weak_entries"], address)
    # One referrer is the entry itself, whose disguise sets the top bit. More are in a table.
    disguised = ([] if not entry else [entry] if entry >> 63
                 else [key for key, _ in table_items(Record("table_t", entry))])
    yield f"weak referrers of {describe_object(address)}: {len(disguised)}"
    for referrer in sorted(map(disguise, disguised)):
        yield f"  {referrer:#x}"


_POLICIES = {0: "assign", 1: "retain, nonatomic", 3: "copy, nonatomic", 0o1401: "retain",
             0o1403: "copy"}


def show_associations(expression: str) -> Lines:
    """List an object's associated objects.
Usage: orchard associations EXPRESSION"""
    address = _object(expression)
    found = _in_stripes("AssociationsManagers", ["associations"], address)
    table = Record("ObjectAssociationMap", found)
    count = table["count"] if found else 0
    yield f"associations of {describe_object(address)}: {count}"
    items = table.part("items")
    for index in range(count):
        item = Record(items.type.target(), items.address + index * items.type.target().size)
        policy = _POLICIES.get(item["policy"], f"policy {item['policy']:#o}")
        yield f"  key {item['key']:#x} ({policy}) = {describe_object(item['value'])}"


# ---- Blocks and pools ----

def _describe_capture(name: str, value: Value) -> str:
    """A __block variable is captured as a pointer to a record, which forwards to the live one."""
    if value.type.kind == Kind.POINTER:
        record = value.type.target()
        if record.kind == Kind.STRUCT and find_field(record, "__forwarding"):
            live = word(member(Value(record, word(value)), "__forwarding"))
            shown = _describe_capture(name, member(Value(record, live), name))
            return f"__block {shown}, forwarded to {live:#x}"
        if described := objects.describe_pointer(value):
            return f"{name} = {described}"
    return f"{name} = {host().format(value)}"


def show_block(expression: str) -> Lines:
    """Print a block: its class, its function, its signature and what it has captured.
Usage: orchard block EXPRESSION"""
    address = _object(expression)
    if checked_class_of(address).name not in objects.BLOCK_CLASSES:
        raise Failure(f"{describe_object(address)} is not a block.")
    block = Record("block_t", address)
    descriptor = Record("block_descriptor_t", block["descriptor"])
    yield describe_object(address)
    if block["flags"] & K.BLOCK_HAS_SIGNATURE:
        has_helpers = block["flags"] & K.BLOCK_HAS_COPY_DISPOSE
        place = descriptor.part("copy").address + (2 * WORD if has_helpers else 0)
        yield f"  signature: {read_name(read_word(place))}"
    yield f"  size: {descriptor['size']}"
    # The function's first parameter is the block, and its type names the captures.
    literal = host().first_parameter(block["invoke"])
    if literal and literal.kind == Kind.POINTER and literal.target().fields():
        for field in literal.target().fields():
            if field.bit_offset >= 8 * block.type.size:
                captured = field_of(Value(literal.target(), address), field)
                yield "  " + _describe_capture(field.name, captured)
        return
    for offset in range(block.type.size, descriptor["size"], WORD):
        data = host().read(address + offset, min(WORD, descriptor["size"] - offset))
        bits = int.from_bytes(data, "little")
        yield f"  at {offset}: " + (describe_object(bits) if class_of_object(bits) else hex(bits))


def show_pools(_nothing: str) -> Lines:
    """List this thread's autorelease pools, outermost first, and the objects in each.
Usage: orchard pools"""
    pools = variable("pools")
    numbers = itertools.count(1)
    if pools["begin"] == pools["top"]:
        yield "This thread has no pool."
    for place in range(pools["begin"], pools["top"], WORD):
        if (entry := read_word(place)) & 1:
            yield f"pool {next(numbers)}"
        elif entry:
            yield f"  {describe_object(entry)}"
    if returned := variable("handoff")["object"]:
        yield f"returned, and not yet claimed or put in a pool: {describe_object(returned)}"


# ---- Breakpoints ----

def break_for_class(arguments: str) -> Lines:
    """Stop in a function of the runtime, for one class only.
Usage: orchard break FUNCTION NAME
A + before the name means the metaclass. The class need not be loaded yet."""
    if len(words := arguments.split()) != 2:
        raise Failure(usage(break_for_class))
    host().break_for_class(*words)
    try:
        is_late = words[0] == "realizeClassWithoutSwift" and _named_class(words[1]).rw
    except Failure:
        return  # the program has not started, or has yet to load the class
    if is_late:
        yield f"{words[1]} is realized already, so this stops in the next run."


def break_on_realize(name: str) -> Lines:
    """Stop when the runtime is about to realize a class.
Usage: orchard break-realize NAME
The class need not be loaded yet. The backtrace then shows what caused it."""
    return break_for_class(f"realizeClassWithoutSwift {name}")


Command = Callable[[str], Lines]
HELP = "Look at Objective-C classes and objects."
COMMANDS: dict[str, Command] = {
    "class": show_class, "cache": show_cache, "object": show_object, "isa": show_isa,
    "weak": show_weak, "associations": show_associations, "block": show_block, "pools": show_pools,
    "break": break_for_class, "break-realize": break_on_realize,
}


def usage(command: Command) -> str:
    return str(command.__doc__).splitlines()[1]


def run(command: Command, argument: str) -> Lines:
    if bool(argument.strip()) != usage(command).split()[-1].isupper():
        raise Failure(usage(command))
    return command(argument.strip())
