"""Loads Orchard's support into gdb: by itself with the runtime, or through `source`."""


def _load_orchard() -> None:
    import importlib
    import os
    import sys

    # If another script is running the program, __file__ names that one.
    here = os.path.dirname(os.path.realpath(_load_orchard.__code__.co_filename))
    folder = os.path.dirname(here)
    no_bytecode = sys.dont_write_bytecode
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True  # the install is not ours to write to
    try:
        importlib.import_module("orchard_debugger.gdb_commands")
    finally:
        sys.path.remove(folder)
        sys.dont_write_bytecode = no_bytecode


_load_orchard()
