"""What lldb gains: summaries, `p`, `po` and `step` for Objective-C, and the `orchard` commands.

lldb's own commands cannot be replaced, but the short names that people type are only aliases.
"""

import contextlib
import re
from typing import Any, Iterator, Optional

import lldb
from lldb import SBCommandReturnObject as Result

from . import commands, messages, objects, stops
from .expressions import Expression
from .host import Failure, Kind, Unsupported, Value, install
from .lldb_host import LldbFrame, LldbHost, LldbType, bytes_of
from .values import word

HOST = LldbHost()


@contextlib.contextmanager
def _command(context: lldb.SBExecutionContext, result: Result) -> Iterator[None]:
    HOST.look_at(context.GetTarget(), context.GetFrame())
    try:
        yield
    except Failure as problem:
        result.SetError(str(problem))


def _run(debugger: lldb.SBDebugger, line: str, context: lldb.SBExecutionContext,
         result: Result) -> None:
    inner = Result()
    debugger.GetCommandInterpreter().HandleCommand(line, context, inner)
    if inner.GetOutputSize():
        result.AppendMessage(inner.GetOutput().rstrip("\n"))
    if not inner.Succeeded():
        result.SetError(inner.GetError().strip().removeprefix("error: "))


# ---- Summaries and children ----

def _look_at_value(value: lldb.SBValue) -> None:
    target = value.GetTarget()
    HOST.look_at(target, HOST.frame if target == HOST.target else value.GetFrame())


def may_have_summary(native: lldb.SBType, _session: object) -> bool:
    """An object, a class or a selector; or a number, since that may be an ivar."""
    described = LldbType(native)
    if described.kind in (Kind.SIGNED, Kind.UNSIGNED, Kind.FLOAT):
        return True
    return described.kind == Kind.POINTER and (
        described.bare.GetTypeClass() == lldb.eTypeClassObjCObjectPointer
        or described.target().tag in ("objc_object", "objc_class", "objc_selector",
                                      objects.BLOCK_TAG))


def _correction(native: lldb.SBValue) -> Optional[str]:
    """`frame variable _ivar` goes by the debug information, and nothing can change its value."""
    path, arrow, name = native.path.rpartition("->")
    owner = native.GetFrame().GetValueForVariablePath(path) if arrow else None
    if not owner or (pointer := LldbType(owner.GetType())).kind != Kind.POINTER:
        return None
    if pointer.bare.GetTypeClass() != lldb.eTypeClassObjCObjectPointer:
        return None
    real = objects.find_ivar(owner.GetValueAsUnsigned(), pointer.target(), name)
    if real is None or real.address in (None, native.GetLoadAddress()):
        return None
    return f"is wrong, since the ivar has moved: it holds {HOST.format(real)}"


def summary(native: lldb.SBValue, _session: object) -> str:
    _look_at_value(native)
    try:
        if (correction := _correction(native)) or not native.TypeIsPointerType():
            return correction or ""
        value = Value(LldbType(native.GetType()), data=bytes_of(native.GetNonSyntheticValue()))
    except Failure:
        return ""
    return (word(value) and objects.describe_pointer(value, with_address=False)) or ""


def is_objc_class(native: lldb.SBType, _session: object) -> bool:
    return bool(native.GetCanonicalType().GetTypeClass() == lldb.eTypeClassObjCInterface)


class Ivars:
    """An object's children, from where the runtime has slid them to."""

    def __init__(self, native: lldb.SBValue, _session: object) -> None:
        self.native = native
        self.children: list[lldb.SBValue] = []

    def update(self) -> bool:
        _look_at_value(self.native)
        whole = self.native.Dereference() if self.native.TypeIsPointerType() else self.native
        whole = slid = whole.GetNonSyntheticValue()
        described, address = LldbType(whole.GetType()), whole.GetLoadAddress()
        with contextlib.suppress(Failure):
            if slide := objects.slide_of(address, described):
                slid = HOST.to_lldb(Value(described, address + slide)).GetNonSyntheticValue()
        self.children = [HOST.to_lldb(Value(field.type, address), field.name) if field.is_base
                         else slid.GetChildMemberWithName(field.name)
                         for field in described.fields()]
        return False

    def num_children(self) -> int:
        return len(self.children)

    def get_child_index(self, name: str) -> int:
        return next((index for index, child in enumerate(self.children)
                     if child.GetName() == name), -1)

    def get_child_at_index(self, index: int) -> lldb.SBValue:
        return self.children[index]


# ---- Expressions ----

def _evaluate(text: str) -> Optional[Value]:
    """None if the expression is for lldb's own evaluator."""
    try:
        expression = Expression(text)
        value = expression.value()
    except Unsupported:
        return None
    # lldb knows better how to keep and show a struct of the program's, such as a C++ container.
    is_theirs = value.type.kind == Kind.STRUCT and value.address and expression.is_plain_c()
    return None if is_theirs and not expression.has_acted else value


class _TakesFormat:
    """A command that can be followed by a format, as in p/x.

    lldb allows that only if it parses the command's arguments, and parsing drops their quotes. So
    the arguments are read, as they were typed, from the transcript of the session.
    """

    def __init__(self, _debugger: lldb.SBDebugger, _session: object) -> None:
        pass

    def get_options_definition(self) -> dict[str, dict[str, Any]]:
        return {"gdb-format": {"short_option": "G", "help": "A format, as after p/ or x/.",
                               "value_type": lldb.eArgTypeGDBFormat, "required": False}}

    def get_args_definition(self) -> list[list[dict[str, Any]]]:
        return [[{"arg_type": lldb.eArgTypeExpression, "repeat": "star", "groups": None}]]

    def option_parsing_started(self) -> None:
        pass

    def set_option_value(self, _context: object, _name: str, _value: str) -> bool:
        return True

    def __call__(self, debugger: lldb.SBDebugger, _arguments: object,
                 context: lldb.SBExecutionContext, result: Result) -> None:
        transcript = debugger.GetCommandInterpreter().GetTranscript()
        entry = transcript.GetItemAtIndex(max(transcript.GetSize(), 1) - 1)
        if not entry.GetValueForKey("commandName").GetStringValue(64).startswith("orchard-"):
            result.SetError("This command needs: settings set interpreter.save-transcript true")
            return
        typed = entry.GetValueForKey("commandArguments").GetStringValue(1 << 20)
        options, _, text = f" {typed} ".partition(" -- ")
        with _command(context, result):
            self.perform(debugger, options.strip(), text.strip(), context, result)

    def perform(self, debugger: lldb.SBDebugger, options: str, text: str,
                context: lldb.SBExecutionContext, result: Result) -> None:
        raise NotImplementedError


class Print(_TakesFormat):
    """Print the value of an expression, which may be Objective-C."""

    def perform(self, debugger: lldb.SBDebugger, options: str, text: str,
                context: lldb.SBExecutionContext, result: Result) -> None:
        if typed := re.fullmatch(r"(-\S.*?)\s--\s(.*)", text):  # as `expr` takes them
            if typed[1] in ("-O", "-o"):
                print_object(debugger, typed[2], context, result, None)
                return
            options, text = f"{options} {typed[1]}", typed[2]
        declared = re.fullmatch(r"([\w\s*<>]+?)\s*(\$\w+)\s*=([^=].*)", text)
        if declared and (value := _evaluate(declared[3])) and value.type.kind == Kind.POINTER:
            text = f"id {declared[2]} = (id){word(value):#x}"
            _run(debugger, f"expression --language objc++ -- {text}", context, result)
            return
        value = None if declared or re.fullmatch(r"\$\d+", text) else _evaluate(text)
        if value is None or not isinstance(value.type, LldbType):
            _run(debugger, f"expression {options} -- {text}", context, result)
        elif value.type.kind == Kind.FUNCTION:
            result.AppendMessage(HOST.describe_code(word(value)))
        elif value.type.kind != Kind.VOID:
            name = HOST.keep(value)
            if is_objc_class(value.type.native, None):  # its ivars go beyond what was copied
                result.AppendMessage(str(HOST.to_lldb(value, name)).rstrip())
            else:
                _run(debugger, f"expression {options} -- {name}", context, result)


class Examine(_TakesFormat):
    """Read memory, at an address that may be an Objective-C expression."""

    def perform(self, debugger: lldb.SBDebugger, options: str, text: str,
                context: lldb.SBExecutionContext, result: Result) -> None:
        if not text.startswith("-") and (value := _evaluate(text)):
            text = f"{word(value):#x}"
        _run(debugger, f"memory read {options} {text}", context, result)


def print_object(debugger: lldb.SBDebugger, text: str, context: lldb.SBExecutionContext,
                 result: Result, _session: object) -> None:
    """Print an object's description."""
    with _command(context, result):
        if (value := _evaluate(text)) is None:
            _run(debugger, f"dwim-print -- {text}", context, result)
        elif value.type.kind != Kind.VOID:
            result.AppendMessage(messages.description(value))


def show_variable(debugger: lldb.SBDebugger, text: str, context: lldb.SBExecutionContext,
                  result: Result, _session: object) -> None:
    """Show variables and ivars, as `frame variable` does."""
    with _command(context, result):
        paths = text.split()
        if not paths or not all(re.fullmatch(r"\w+((->|\.)\w+)*", path) for path in paths):
            _run(debugger, f"frame variable {text}", context, result)
            return
        for path in paths:
            # With arrows alone, nothing is sent.
            if value := _evaluate(path.replace(".", "->")):
                result.AppendMessage(str(HOST.to_lldb(value, path)).rstrip())
            else:
                _run(debugger, f"frame variable {path}", context, result)


# ---- Stopping ----

def _step_through_runtime(thread: lldb.SBThread) -> None:
    def place() -> tuple[int, int]:
        frame = thread.GetFrameAtIndex(0)
        return frame.GetCFA(), frame.GetLineEntry().GetLine()

    def is_on_course() -> bool:
        return bool(thread.GetStopReason() == lldb.eStopReasonPlanComplete)

    start = place()
    while True:
        thread.StepInto()
        HOST.look_at(HOST.target, thread.GetFrameAtIndex(0))
        if not is_on_course() or not (frame := LldbFrame(HOST.frame)).in_runtime:
            return
        if landing := stops.landing_place(frame):
            thread.RunToAddress(landing)
            return
        while is_on_course() and LldbFrame(thread.GetFrameAtIndex(0)).in_runtime:
            thread.StepOut()
        if not is_on_course() or place() not in (start, (start[0], 0)):
            return


def step(debugger: lldb.SBDebugger, text: str, context: lldb.SBExecutionContext, result: Result,
         _session: object) -> None:
    """Step into the next call. A send leads straight to its method."""
    with _command(context, result):
        thread = context.GetThread()
        if text or not HOST.process() or LldbFrame(thread.GetFrameAtIndex(0)).in_runtime:
            _run(debugger, f"thread step-in {text}", context, result)
            return
        was_asynchronous = debugger.GetAsync()
        debugger.SetAsync(False)
        try:
            _step_through_runtime(thread)
        finally:
            debugger.SetAsync(was_asynchronous)
        _run(debugger, "process status", lldb.SBExecutionContext(context.GetProcess()), result)


def is_for_class(frame: lldb.SBFrame, _location: object, arguments: lldb.SBStructuredData,
                 _session: object) -> bool:
    HOST.look_at(frame.GetThread().GetProcess().GetTarget(), frame)
    return stops.is_for_class(arguments.GetValueForKey("class").GetStringValue(4096))


# ---- The orchard commands ----

def _subcommand(action: commands.Command) -> Any:
    def perform(_debugger: lldb.SBDebugger, text: str, context: lldb.SBExecutionContext,
                result: Result, _session: object) -> None:
        with _command(context, result):
            for line in commands.run(action, text):
                result.AppendMessage(line)
    perform.__doc__ = action.__doc__
    return perform


def add_to(debugger: lldb.SBDebugger) -> None:
    install(HOST)
    here = __name__
    lines = [
        f"script import {here}",
        "settings set interpreter.save-transcript true",
        f"type summary add -w orchard -p -F {here}.summary "
        f"--recognizer-function {here}.may_have_summary",
        f"type synthetic add -w orchard -l {here}.Ivars --recognizer-function {here}.is_objc_class",
        "type category enable orchard",
        f"command container add -o -h '{commands.HELP}' orchard",
        f"command script add -o -p -c {here}.Print orchard-print",
        f"command script add -o -p -c {here}.Examine orchard-examine",
        f"command script add -o -f {here}.print_object orchard-print-object",
        f"command script add -o -f {here}.show_variable orchard-variable",
        f"command script add -o -f {here}.step orchard-step",
    ]
    for name, action in commands.COMMANDS.items():
        function = "orchard_" + name.replace("-", "_")
        globals()[function] = _subcommand(action)
        lines.append(f"command script add -o -f {here}.{function} orchard {name}")
    aliases = {"orchard-print --": "p print call e expr", "orchard-examine --": "x",
               "orchard-print-object": "po", "orchard-variable": "v var", "orchard-step": "s step"}
    for command, names in aliases.items():
        lines += (f"command alias {name} {command}" for name in names.split())
    for line in lines:
        result = Result()
        debugger.GetCommandInterpreter().HandleCommand(line, result)
        if not result.Succeeded():
            print(f"Orchard: {line}: {result.GetError()}", end="")
