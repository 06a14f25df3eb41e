"""layers.py PAGE FOLDER: checks the includes in FOLDER against the order of the table in PAGE."""

import re
import sys
from pathlib import Path


def faults(order: list[str], root: Path) -> list[str]:
    found = []
    for folder in sorted(path for path in root.iterdir() if path.name not in ("include", "fuzz")):
        if folder.name not in order:
            found.append(f"{folder.name}/ is not in the table")
            continue
        allowed = order[order.index(folder.name):]
        for source in sorted(folder.glob("*")):
            for used in re.findall(r'^#\s*(?:include|import) "(.+?)/', source.read_text(), re.M):
                if used not in allowed:
                    name = source.relative_to(root)
                    found.append(f"{name} includes {used}/, which is not below it")
    return found


rows = re.findall(r"^\| `foundation/(\w+)/` \|", Path(sys.argv[1]).read_text(), re.M)
report = faults(rows, Path(sys.argv[2]))
print("\n".join(report))
sys.exit(bool(report))
