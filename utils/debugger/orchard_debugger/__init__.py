"""Orchard's support for gdb and lldb.

Each module uses only those above it here.

  host          what the rest needs of a debugger: types, memory, variables, calls
  values        C values, and the runtime's records
  classes       classes and their lists
  foundation    the contents of strings, numbers and collections
  objects       objects, classes and selectors in words; where an ivar really is
  objc4         what data(), ro(), methods() and objc4's other C++ methods would answer
  messages      sending a message, which is the only part that runs the program
  syntax        parsing an expression
  arithmetic    C's operators
  expressions   evaluating an expression
  stops         where a step should land, and whether a breakpoint is for a certain class
  commands      the `orchard` commands

gdb_host and lldb_host implement `host`. gdb_commands and lldb_commands add the commands and the
printers to each debugger.
"""
