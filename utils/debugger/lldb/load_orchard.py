"""Loads Orchard's support into lldb, through `command script import`."""

import importlib
import os
import sys


def __lldb_init_module(debugger: object, _session: object) -> None:
    folder = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    no_bytecode = sys.dont_write_bytecode
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True  # the install is not ours to write to
    try:
        importlib.import_module("orchard_debugger.lldb_commands").add_to(debugger)
    finally:
        sys.path.remove(folder)
        sys.dont_write_bytecode = no_bytecode
