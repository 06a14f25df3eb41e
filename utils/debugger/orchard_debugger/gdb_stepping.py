"""Makes gdb's `step` land in the method that a send leads to.

For the length of one step, gdb is told to skip the runtime's sources. A hidden breakpoint at the
start of each messenger works out which method will run, and puts another there.
"""

import re
from typing import Optional

import gdb

from . import stops
from .gdb_host import GdbFrame
from .host import Failure, host
from .values import K, word


class _Hidden(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, address: int) -> None:
        super().__init__(f"*{address:#x}", internal=True)
        self.thread = gdb.selected_thread().global_num
        self.silent = True


class _Entry(_Hidden):
    def stop(self) -> bool:
        frame = gdb.newest_frame()
        if _step and not _step.landing and not GdbFrame(frame.older()).in_runtime:
            if place := stops.landing_place(GdbFrame(frame)):
                _step.landing = _Hidden(place)
        return False


class _Step:
    def __init__(self) -> None:
        self.entries = []
        for name in (*stops.MESSENGERS, *stops.SHORTCUTS):
            if host().is_x86_64() or not name.endswith("ret"):
                self.entries.append(_Entry(word(host().runtime_symbol(name))))
        self.landing: Optional[_Hidden] = None
        for folder in K.RUNTIME_FOLDERS:
            gdb.execute(f"skip -gfile {folder}/*", to_string=True)
        numbers = re.findall(r"^\d+", gdb.execute("info skip", to_string=True), re.MULTILINE)
        self.skips = numbers[-len(K.RUNTIME_FOLDERS):]

    def end(self) -> None:
        for point in filter(None, [*self.entries, self.landing]):
            point.delete()
        gdb.execute("skip delete " + " ".join(self.skips))


_step: Optional[_Step] = None


def _end(event: object = None) -> None:
    global _step
    step, _step = _step, None
    if step is None:
        return
    has_landed = step.landing in getattr(event, "breakpoints", [])
    step.end()
    if has_landed:
        gdb.execute("frame")


class _Prepare(gdb.Command):  # type: ignore[misc]
    """Make the next step pass through Orchard's runtime. hook-step runs this."""

    def invoke(self, _argument: str, _from_tty: bool) -> None:
        global _step
        _end()
        try:
            if host().process() and not GdbFrame(gdb.newest_frame()).in_runtime:
                _step = _Step()
        except Failure:
            pass  # the runtime is not loaded, so there is nothing to pass through


def _define_hook(_event: object) -> None:
    """At the first stop, since gdb may load this module within `run`, which a command upsets."""
    gdb.events.stop.disconnect(_define_hook)
    try:
        gdb.execute("show user hook-step", to_string=True)  # the user's own is left alone
    except gdb.error:
        gdb.execute("define hook-step\norchard prepare-step\nend")


def install() -> None:
    _Prepare("orchard prepare-step", gdb.COMMAND_RUNNING)
    gdb.events.stop.connect(_end)
    gdb.events.stop.connect(_define_hook)
    gdb.events.exited.connect(_end)
