"""Holds the rewriter's listings against the IR of a separate compile.

Usage: against_ir.py FILE... -- FLAG...

Each function must show the same retains, releases and weak calls as its IR has, each in the C of
the source line that the IR gives it. No Objective-C syntax may be left.
"""
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict

COUNTING = (r"retain\w*|release|autorelease(?:ReturnValue)?|storeStrong|\w+Weak\w*"
            r"|\w+AutoreleasedReturnValue")
IN_IR = re.compile(rf"\b(?:call|invoke) [^@]*@(?:llvm\.objc\.|objc_)({COUNTING})\(")
IN_C = re.compile(rf"\bobjc_({COUNTING})\(")
NOT_CODE = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|//.*|/\*.*?\*/""")
OBJECTIVE_C = re.compile(r"@|\(\^|[(,=] ?\^|(?:^|[(,=]) *\[\w+ \w+[]:]|\b__(?:block|bridge\w*)\b")
SYSTEM_HEADER = re.compile(r"(^|/)include/(c\+\+|orchard-foundation|dispatch|objc)/")
# Blocks that capture the same kinds of variables share these, and the listing shows each block's.
SHARED = re.compile(r"__(copy|destroy)_helper_block_|__Block_byref_object_")


def clang(*arguments: str) -> str:
    return subprocess.run(["orchard-clang", "-w", "-o", "-", *arguments], check=True,
                          stdout=subprocess.PIPE, encoding="utf-8", errors="replace").stdout


def calls_in_ir(ir: str) -> dict[str, list[tuple[str, int]]]:
    """For each function, its calls and their lines (0 for none)."""
    lines = dict(re.findall(r"^!(\d+) = !DILocation\(line: (\d+)", ir, re.M))
    files = dict(re.findall(r'^!(\d+) = !DIFile\(filename: "(.*?)"', ir, re.M))
    homes = dict(re.findall(r"^!(\d+) = distinct !DISubprogram\(.*?file: !(\d+)", ir, re.M))

    def is_systems(definition: str) -> bool:
        about = re.match(r".*!dbg !(\d+)", definition)
        return bool(about and SYSTEM_HEADER.search(files[homes[about[1]]]))

    functions = {}
    for quoted, plain, body in re.findall(r'^define [^@]*@(?:"(.*?)"|(\S+?))\((.*?)^}', ir,
                                          re.M | re.S):
        name = re.sub(rb"\\([0-9A-F]{2})", lambda escape: bytes.fromhex(escape[1].decode()),
                      (quoted or plain).encode()).decode().lstrip("\1")
        if is_systems(body):
            continue
        calls = []
        for instruction in body.replace("\n          to label", " to label").splitlines():
            if call := IN_IR.search(instruction):
                place = re.search(r"!dbg !(\d+)", instruction)
                calls.append((call[1], int(lines[place[1]]) if place else 0))
        functions[name] = calls
    return functions


def check(path: str, flags: list[str]) -> tuple[int, list[str]]:
    listing = json.loads(clang("-rewrite-objc", "-fplugin-arg-rewriter-json", path, *flags))
    faults = []
    shown: dict[str, list[tuple[str, dict[str, int]]]] = defaultdict(list)
    for row in listing["lines"]:
        code = NOT_CODE.sub('""', row["text"])
        if OBJECTIVE_C.search(code):
            faults.append(f"Objective-C is left in: {row['text']}")
        if "function" in row:
            shown[row["function"]] += [(name, row) for name in IN_C.findall(code)]

    functions = calls_in_ir(clang("-S", "-emit-llvm", "-gline-tables-only", "-Xclang",
                                  "-disable-llvm-passes", path, *flags))
    for function, calls in functions.items():
        expected = Counter(name for name, _ in calls)
        found = Counter(name for name, _ in shown[function])
        if SHARED.match(function) and calls:
            copies = max(1, len(shown[function]) // len(calls))
            expected = Counter({name: count * copies for name, count in expected.items()})
        if found != expected:
            faults.append(f"{function}: missing {dict(expected - found)}, "
                          f"invented {dict(found - expected)}")
        elif not SHARED.match(function) and ".cxx_" not in function:
            for name, line in calls:
                if line and not any(name == other and row.get("line", 0) <= line
                                    <= row.get("endLine", line) for other, row in shown[function]):
                    faults.append(f"{function}: objc_{name} is not shown at line {line}")
    return sum(map(len, functions.values())), faults


def main() -> int:
    split = sys.argv.index("--")
    total = 0
    failed = False
    for path in sys.argv[1:split]:
        count, faults = check(path, sys.argv[split + 1:])
        total += count
        failed |= bool(faults)
        for fault in faults:
            print(f"{path}: {fault}")
    print(f"compared {total} calls")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
