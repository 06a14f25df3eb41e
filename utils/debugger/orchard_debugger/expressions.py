"""Evaluates Objective-C expressions, which neither debugger can do without Apple's runtime.

Objective-C's parts may be anywhere in an expression, so this evaluates the C around them too.
"""

import itertools
import re
from typing import Callable, Optional

from . import arithmetic, messages, objc4
from .classes import Class, checked_class_of, class_of_object, find_class
from .host import Failure, Kind, Type, Unsupported, Value, host
from .objects import find_ivar, is_object_pointer
from .syntax import Node, parse
from .values import (K, c_string, data_of, make, member, named, number, private, read_text,
                     variable, word)

# Macros are not in debug information, and a typedef is only if the program uses it.
_CONSTANTS = {"ISA_MASK": ("unsigned long", K.ISA_MASK), "nil": ("id", 0), "Nil": ("Class", 0),
              "NULL": ("long", 0), "YES": ("bool", 1), "NO": ("bool", 0),
              "NSNotFound": ("long", 2**63 - 1)}
_TYPEDEFS = {"NSInteger": "long", "NSUInteger": "unsigned long", "BOOL": "signed char",
             "CGFloat": "double", "unsigned": "unsigned int", "uintptr_t": "unsigned long"}


def _has_runtime() -> bool:
    try:
        return variable("images")["count"] > 0
    except Failure:
        return False


def _find_class(name: str) -> Optional[Class]:
    return find_class(name) if _has_runtime() else None


def _local(name: str) -> Optional[Value]:
    frame = next(host().stack(), None)
    return frame.variable(name) if frame else None


def _stage_variable(name: str) -> Optional[Value]:
    """A breakpoint on a stage of the runtime may stop in a helper that was inlined into it."""
    for inner, outer in itertools.pairwise(host().stack()):
        if not (inner.in_runtime and inner.is_inlined):
            break
        if found := outer.variable(name):
            return found
    return None


def _own_ivar(name: str) -> Optional[Value]:
    try:
        receiver = _local("self")
    except Failure:
        return None
    if receiver is None or receiver.type.kind != Kind.POINTER or not _has_runtime():
        return None
    return find_ivar(word(receiver), receiver.type.target(), name)


def _find_type(name: str, stars: int) -> Optional[Type]:
    if name.isidentifier() and (name in _CONSTANTS or _local(name) or _own_ivar(name)):
        return None
    described = host().find_type(name) or host().find_type(_TYPEDEFS.get(name, name))
    if described is None and stars and _find_class(name):
        described, stars = named("id"), stars - 1
    for _ in range(stars):
        described = described.pointer() if described else None
    return described


def _objc_name(name: str) -> Optional[Value]:
    """What a name that is no variable stands for."""
    if name in _CONSTANTS:
        return make(*_CONSTANTS[name])
    cls = _find_class(name)
    return make("Class", cls.address) if cls else None


def _is_plain_name(name: str) -> bool:
    if _local(name):
        return True
    if _stage_variable(name) or _own_ivar(name):
        return False
    return bool(host().find_global(name) or not _objc_name(name))


def _text(value: Value) -> str:
    if value.type.kind == Kind.ARRAY and value.address is None:
        return data_of(value)[:-1].decode()
    return read_text(word(value))


def _class_of(value: Value) -> Value:
    return make("Class", word(value) and checked_class_of(word(value)).address)


def _class_name(value: Value) -> Value:
    checked_class_of(word(value))
    return c_string(Class(word(value)).ro.target("name"))


# These only read, so they are done here, and work where the program cannot run.
_READERS: dict[tuple[str, int], Callable[..., Value]] = {
    ("object_getClass", 1): _class_of,
    ("class_getName", 1): _class_name,
    ("object_getClassName", 1): lambda value: _class_name(_class_of(value)),
    ("strcmp", 2): lambda left, right: make("int", (_text(left) > _text(right))
                                            - (_text(left) < _text(right))),
}


def _dereference(pointer: Value) -> Value:
    if not arithmetic.is_pointer(pointer):
        raise Unsupported("That is not a pointer.")
    target = pointer.type.target()
    return Value(private("class_t") if target.tag == "objc_class" else target, word(pointer))


def _struct(value: Value) -> Value:
    """`.` and `->` are each taken for the other, as in gdb."""
    return _dereference(value) if value.type.kind == Kind.POINTER else value


def _accessor(receiver: Value, name: str, is_setter: bool) -> str:
    """The selector behind dot syntax."""
    attributes = checked_class_of(word(receiver)).property_attributes(name)
    usual = f"set{name[0].upper()}{name[1:]}:" if is_setter else name
    return next((item[1:] for item in attributes if item[:1] == "GS"[is_setter]), usual)


def _subscript_selector(index: Value, prefix: str) -> str:
    is_keyed = index.type.kind == Kind.POINTER
    tail = "ForKeyedSubscript:" if is_keyed else "AtIndexedSubscript:"
    return prefix + (tail[0].lower() + tail[1:] if prefix.endswith(":") else tail)


class Expression:
    def __init__(self, text: str) -> None:
        self.tree = parse(text, _find_type)
        self.has_acted = False  # and so must not be evaluated again by the debugger

    def value(self) -> Value:
        try:
            return self.evaluate(self.tree)
        except Unsupported as problem:
            raise Failure(str(problem)) if self.has_acted else problem from None
        except (OverflowError, ValueError, RecursionError) as problem:
            raise Failure(f"Cannot compute that: {problem}.") from None

    def is_plain_c(self, node: Optional[Node] = None) -> bool:
        """Whether an evaluator that knows nothing of Objective-C would get it right."""
        node = node or self.tree
        if node.kind == "send" or node.kind.startswith("@"):
            return False
        if not all(map(self.is_plain_c, node.parts)):
            return False
        try:
            if node.kind == "name":
                return _is_plain_name(node.text)
            if node.kind == "cast":
                return not re.search(r"__|<|\b(objc_\w+|id|Class|[A-Z]\w+)\b", node.text)
            if node.kind == "call" and node.parts[0].kind == "name":
                return not node.parts[0].text.startswith(("object_get", "class_getName"))
            if node.kind in (".", "->", "index", "u*") and _has_runtime():
                return not _acts(node.parts[0]) and not _is_objc(self.evaluate(node.parts[0]))
        except Failure:
            pass
        return True

    def evaluate(self, node: Node) -> Value:
        kind, parts = node.kind, node.parts
        if kind == "name":
            return self.name(node.text)
        if kind == "number":
            return arithmetic.literal(node.text)
        if kind == "character":
            return make("char", ord(node.text))
        if kind == "string":
            return Value(_StringLiteral(node.text), data=node.text.encode() + b"\0")
        if kind == "send":
            return self.send(node)
        if kind == "call":
            return self.call(parts[0], [self.evaluate(part) for part in parts[1:]])
        if kind == "=":
            return self.assign(node)
        if kind == "?":
            condition = self.evaluate(parts[0])
            if not number(condition):
                return self.evaluate(parts[2])
            return condition if parts[1] is parts[0] else self.evaluate(parts[1])
        if kind in ("&&", "||"):
            facts = (number(self.evaluate(part)) for part in parts)
            return arithmetic.truth(all(facts) if kind == "&&" else any(facts))
        if kind == "sizeof":
            return make("unsigned long", (node.type or self.evaluate(parts[0]).type).size)
        return self.apply(node, [self.evaluate(part) for part in parts])

    def apply(self, node: Node, operands: list[Value]) -> Value:
        kind = node.kind
        if kind.startswith("@"):
            self.has_acted = True
            return _literal(node, operands)
        if kind in (".", "->"):
            return self.member(operands[0], node.text, may_send=kind == ".")
        if kind == "index":
            return self.index(*operands)
        if node.type is not None:
            return messages.convert(operands[0], node.type)
        if kind == "u*":
            return _dereference(operands[0])
        if kind == "u&":
            if operands[0].address is None:
                raise Unsupported("That has no address.")
            return make(operands[0].type.pointer(), operands[0].address)
        if kind.startswith("u"):
            return arithmetic.unary(kind[1:], operands[0])
        return arithmetic.binary(kind, *operands)

    def name(self, name: str) -> Value:
        found = (_local(name) or _stage_variable(name) or _own_ivar(name)
                 or host().find_global(name) or _objc_name(name))
        if found is None:
            raise Unsupported(f"There is no variable, ivar or class named {name} here.")
        return found

    def message(self, receiver: Value, selector: str, *arguments: Value) -> Value:
        self.has_acted = True
        return messages.send(receiver, selector, arguments)

    def send(self, node: Node) -> Value:
        receiver, *arguments = node.parts
        if receiver != Node("name", "super"):
            return self.message(self.evaluate(receiver), node.text, *map(self.evaluate, arguments))
        frame = next(host().stack(), None)
        method = re.search(r"([-+])\[(\w+)", frame.function if frame else "")
        owner = find_class(method[2]) if method else None
        if method is None or owner is None or owner.superclass is None:
            raise Failure("There is no super here.")
        self.has_acted = True
        return messages.send(self.name("self"), node.text, [*map(self.evaluate, arguments)],
                             owner.superclass.isa if method[1] == "+" else owner.superclass)

    def member(self, base: Value, name: str, may_send: bool) -> Value:
        is_object = _has_runtime() and is_object_pointer(base)
        may_send = may_send and is_object
        if may_send and not word(base):
            return make("id", 0)
        getter = _accessor(base, name, is_setter=False) if may_send else name
        if may_send and messages.responds(word(base), getter):
            return self.message(base, getter)
        whole = _struct(base)
        if _has_runtime():
            if whole.address is not None and (is_object or _is_objc(whole)):
                if found := find_ivar(whole.address, whole.type, name):
                    return found
            if found := objc4.find_member(whole, name):
                return found
        if is_object and name == "isa":
            return Value(named("Class"), whole.address)
        return self.message(base, getter) if may_send else member(whole, name)

    def index(self, base: Value, index: Value) -> Value:
        if base.type.tag == "list_array_t":
            return objc4.list_at(base, word(index))
        if _has_runtime() and is_object_pointer(base):
            return self.message(base, _subscript_selector(index, "object"), index)
        return _dereference(arithmetic.binary("+", base, index))

    def call(self, callee: Node, arguments: list[Value]) -> Value:
        if callee.kind in (".", "->"):
            whole = _struct(self.evaluate(callee.parts[0]))
            if method := objc4.METHODS.get(objc4.record_tag(whole.type), {}).get(callee.text):
                try:
                    return method(whole, *arguments)
                except TypeError:
                    raise Failure(f"Wrong number of arguments for {callee.text}().") from None
            function = self.member(whole, callee.text, may_send=False)
        elif callee.kind == "name" and (reader := _READERS.get((callee.text, len(arguments)))):
            return reader(*arguments)
        else:
            function = self.evaluate(callee)
        described = function.type.target() if function.type.kind == Kind.POINTER else function.type
        if described.kind != Kind.FUNCTION:
            raise Unsupported("That is not a function whose type is known.")
        self.has_acted = True
        return messages.call(word(function), described.target(), described.parameters(), arguments)

    def assign(self, node: Node) -> Value:
        place = node.parts[0]
        operands = [self.evaluate(part) for part in place.parts]

        def current() -> Value:
            return self.apply(place, operands) if operands else self.evaluate(place)

        new = self.evaluate(node.parts[1])
        if node.text:
            new = arithmetic.binary(node.text, current(), new)
        if place.kind in (".", "index") and _has_runtime() and is_object_pointer(operands[0]):
            if place.kind == "index":
                self.message(operands[0], _subscript_selector(operands[1], "setObject:"), new,
                             operands[1])
            elif word(operands[0]):
                self.message(operands[0], _accessor(operands[0], place.text, is_setter=True), new)
            return new
        old = current()
        if old.address is None or old.data is not None:
            raise Unsupported("That cannot be assigned to.")
        new = messages.convert(new, old.type)
        self.has_acted = True
        host().write(old.address, data_of(new))
        return new


def _acts(node: Node) -> bool:
    return node.kind in ("call", "=") or any(map(_acts, node.parts))


def _is_objc(value: Value) -> bool:
    """An object or one of the runtime's records, or a pointer to either."""
    if value.type.kind == Kind.POINTER:
        return is_object_pointer(value) or bool(objc4.record_tag(value.type.target()))
    return bool(objc4.record_tag(value.type) or (
        value.type.tag and value.address and class_of_object(value.address)
        and is_object_pointer(make(value.type.pointer(), value.address))))


class _StringLiteral(Type):
    """An array of characters that is not in the program's memory."""

    def __init__(self, text: str) -> None:
        self.kind, self.size, self.tag = Kind.ARRAY, len(text.encode()) + 1, ""

    def target(self) -> Type:
        return named("char")

    def pointer(self) -> Type:
        raise Unsupported("A string literal has no address.")


def _literal(node: Node, operands: list[Value]) -> Value:
    count = make("long", len(operands))
    if node.kind == "@selector":
        return messages.selector(node.text)
    if node.kind == "@protocol":
        return messages.call_runtime("objc_getProtocol", "id", messages.string_argument(node.text))
    if node.kind == "@array":
        return messages.send_to_class("NSArray", "arrayWithObjects:count:",
                                      messages.object_buffer(operands), count)
    if node.kind == "@dictionary":
        return messages.send_to_class(
            "NSDictionary", "dictionaryWithObjects:forKeys:count:",
            messages.object_buffer(operands[1::2]), messages.object_buffer(operands[::2]),
            make("long", len(operands) // 2))
    boxed = operands[0]
    if arithmetic.is_pointer(boxed):
        return messages.send_to_class("NSString", "stringWithUTF8String:", boxed)
    names = {(Kind.FLOAT, 4): "Float", (Kind.FLOAT, 8): "Double", (Kind.SIGNED, 4): "Int",
             (Kind.UNSIGNED, 8): "UnsignedLong"}
    is_boolean = node.parts[0] in (Node("name", "YES"), Node("name", "NO"))
    name = "Bool" if is_boolean else names.get((boxed.type.kind, boxed.type.size), "Long")
    return messages.send_to_class("NSNumber", f"numberWith{name}:", boxed)


def evaluate(text: str) -> Value:
    """For the commands that take an object."""
    return Expression(text).value()
