"""gdb support for Orchard.

It only ever reads memory, so it works on a core file and realizes nothing. runtime.py reads the
classes, objects.py describes instances, strings.py reads Foundation's strings, and commands.py
registers the printers and the commands.
"""
