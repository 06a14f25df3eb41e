"""Sending messages from the debugger. This is the only part of the support that runs the program.

The method's type encoding says how to pass the arguments and what comes back, so a send needs
neither a cast nor debug information.
"""

import functools
import re
import struct
from typing import Optional, Sequence

from .classes import Class, checked_class_of, class_of_object, find_class, imp_of
from .host import Failure, Kind, Type, Value, host
from .objects import QUALIFIERS, describe_object, is_object_pointer, type_of_encoding
from .values import (WORD, Record, c_string, data_of, make, named, number, read_text, read_word,
                     variable, word)


def _obstacle() -> Optional[str]:
    """Why the program cannot be asked to do anything now."""
    if host().process() is None:
        return "there is no running process"
    lock = variable("runtimeLock")
    bias = lock.part("bias")
    if lock["held"] or (bias["favourite"] and bias.address == Record(
            "holder_t", read_word(variable("thisHolder").address))["inside"]):
        return "the program is stopped inside the runtime, which holds its lock"
    return None


def convert(value: Value, described: Type) -> Value:
    """As a cast does. A string literal gets its memory in the program only now."""
    if value.type.kind == Kind.ARRAY and value.address is None:
        _check_can_run("make a string")
        value = c_string(host().store(data_of(value)))
    if described.kind == Kind.VOID:
        return Value(described, data=b"")
    if described.kind != Kind.STRUCT:
        return make(described, number(value))
    if value.type.kind != Kind.STRUCT or value.type.size != described.size:
        raise Failure(f"That is not a {described.tag}.")
    return value._replace(type=described)


def _promote(value: Value) -> Value:
    """As C passes an argument for which the function declares no type."""
    kind = value.type.kind
    if kind in (Kind.ARRAY, Kind.FUNCTION):
        return convert(value, named("void").pointer())
    if kind == Kind.FLOAT:
        return convert(value, named("double"))
    return convert(value, named("long")) if kind in (Kind.SIGNED, Kind.UNSIGNED) else value


def _check_can_run(action: str) -> None:
    if obstacle := _obstacle():
        raise Failure(f"Cannot {action}: {obstacle}.")


def call(function: int, result: Type, parameters: Sequence[Type],
         arguments: Sequence[Value]) -> Value:
    _check_can_run("call a function")
    if len(arguments) < len(parameters):
        raise Failure(f"Too few arguments: it takes {len(parameters)}.")
    passed = [*map(convert, arguments, parameters), *map(_promote, arguments[len(parameters):])]
    return host().call(function, result, passed)


def call_runtime(name: str, result: str, *arguments: Value) -> Value:
    return call(word(host().runtime_symbol(name)), named(result), [], arguments)


def string_argument(text: str) -> Value:
    _check_can_run("make a string")
    return c_string(host().store(text.encode() + b"\0"))


@functools.lru_cache(maxsize=256)
def _registered(name: str, _process: Optional[int]) -> int:
    return word(call_runtime("sel_registerName", "SEL", string_argument(name)))


def selector(name: str) -> Value:
    return make("SEL", _registered(name, host().process()))


def _split_types(encoding: str) -> list[str]:
    """A method's encoding is its result's and each argument's, each followed by an offset."""
    types, start, depth = [], 0, 0
    for match in re.finditer(r'"[^"]*"|\d+|.', encoding):
        piece = match[0]
        depth += (piece in "{([<") - (piece in "})]>")
        if piece.isdigit() and depth == 0:
            types.append(encoding[start:match.start()].lstrip(QUALIFIERS))
            start = match.end()
    # class_addMethod is usually given no offsets.
    return types or re.findall(rf"[{QUALIFIERS}^]*(?:@\?|\{{(?:[^{{}}]|\{{[^{{}}]*\}})*\}}|.)",
                               encoding)


def responds(address: int, name: str) -> bool:
    return checked_class_of(address).find_method(name) is not None


def _signature(receiver: Value, cls: Class, name: str, hops: int = 8) -> list[str]:
    """Takes the steps that the message will: the lists, the resolver, and then forwarding."""
    if not (found := cls.find_method(name)):
        call_runtime("class_getMethodImplementation", "long", make("Class", cls.address),
                     selector(name))
        found = cls.find_method(name)
    if found:
        return _split_types(found[1].name("types"))
    address = word(receiver)
    if hops and responds(address, "forwardingTargetForSelector:"):
        target = send(receiver, "forwardingTargetForSelector:", [selector(name)])
        if word(target) not in (0, address):
            return _signature(target, checked_class_of(word(target)), name, hops - 1)
    if find_class("NSMethodSignature") and responds(address, "methodSignatureForSelector:"):
        if word(signature := send(receiver, "methodSignatureForSelector:", [selector(name)])):
            arguments = (send(signature, "getArgumentTypeAtIndex:", [make("long", index)])
                         for index in range(word(send(signature, "numberOfArguments"))))
            return [read_text(word(text))
                    for text in (send(signature, "methodReturnType"), *arguments)]
    raise Failure(f"{'+' if cls.is_meta else '-'}[{cls.name} {name}]: unrecognized selector.")


def _answer_from_memory(address: int, cls: Class, name: str) -> Optional[Value]:
    """What NSObject would say, so that `Person.class` works where nothing can be sent."""
    subject = Class(address) if cls.is_meta else cls
    if name == "class":
        return make("Class", subject.address)
    return make("Class", subject.fields["superclass"]) if name == "superclass" else None


def send(receiver: Value, name: str, arguments: Sequence[Value] = (),
         start: Optional[Class] = None) -> Value:
    """A message to super gives the class to `start` from."""
    address = word(receiver)
    if not address:
        return make("id", 0)
    cls = start or checked_class_of(address)
    if _obstacle() and (answer := _answer_from_memory(address, cls, name)):
        return answer
    _check_can_run(f"send {name}")
    result, *parameters = map(type_of_encoding, _signature(receiver, cls, name))
    if start and (found := start.find_method(name)):
        function = imp_of(found[1])
    else:
        in_memory = host().is_x86_64() and result.kind == Kind.STRUCT and result.size > 2 * WORD
        function = word(host().runtime_symbol("objc_msgSend" + "_stret" * in_memory))
    return call(function, result, parameters, [receiver, selector(name), *arguments])


def send_to_class(class_name: str, name: str, *arguments: Value) -> Value:
    cls = find_class(class_name)
    if cls is None:
        raise Failure(f"That needs {class_name}, and the program has not loaded Foundation.")
    return send(make("Class", cls.address), name, arguments)


def object_buffer(objects: Sequence[Value]) -> Value:
    _check_can_run("make a collection")
    words = struct.pack(f"{len(objects) + 1}Q", *map(word, objects), 0)
    return make(named("void").pointer(), host().store(words))


def description(value: Value) -> str:
    """What `po` prints. Where nothing can be sent, it is what memory alone can tell."""
    if value.type.kind not in (Kind.POINTER, Kind.SIGNED, Kind.UNSIGNED) or value.type.size != WORD:
        return host().format(value)
    address = word(value)
    cls = class_of_object(address)
    if cls is None:
        return describe_object(address) if is_object_pointer(value) else host().format(value)
    if cls.is_meta:
        return Class(address).name
    if not _obstacle() and find_class("NSString"):
        for name in ("debugDescription", "description"):
            if cls.find_method(name):
                text = word(send(send(value, name), "UTF8String"))
                return read_text(text) if text else "nil"
    return describe_object(address)
