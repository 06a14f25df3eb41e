"""find_symbols.py OLD NEW: looks up the exports of the libraries in OLD through those in NEW."""

import ctypes
import subprocess
import sys

old, new = sys.argv[1:]
for name in ("liborchard.so.0", "liborchard-foundation.so.0"):
    listing = ["llvm-nm", "--dynamic", "--defined-only", "--just-symbol-name", f"{old}/{name}"]
    symbols = subprocess.check_output(listing, text=True).split()
    library = ctypes.CDLL(f"{new}/{name}")
    missing = []
    for symbol in symbols:
        try:
            library[symbol]
        except AttributeError:
            missing.append(symbol)
    assert symbols and not missing, f"{name} lacks {missing}"
