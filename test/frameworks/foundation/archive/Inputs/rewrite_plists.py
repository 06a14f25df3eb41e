"""rewrite_plists.py FOLDER: checks the lists there with plistlib, and writes them again with it."""

import plistlib
import sys
from datetime import datetime
from pathlib import Path

EXPECTED = {
    "text": ["", "a<&>", "é😀"],
    "numbers": [0, 300, -1, 2**64 - 1, -2**63, 0.1, True],
    "date": datetime(2001, 1, 2),
    "data": bytes(100),
    "empty": {},
    "many": list(range(300)),
}

for name, form in (("xml", plistlib.FMT_XML), ("binary", plistlib.FMT_BINARY)):
    path = Path(sys.argv[1]) / name
    assert plistlib.loads(path.read_bytes()) == EXPECTED, name
    path.write_bytes(plistlib.dumps(EXPECTED, fmt=form))
