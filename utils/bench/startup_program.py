"""Writes the sources of the start-up workload.

Each class is a direct subclass of the root, with 20 methods, of which every fourth sends a message,
and 4 properties. Classes share names as real ones do: there are 5 method names for each class.
Every fifth class has a category of 4 methods in another file.
"""

import random
from pathlib import Path

from runtimes import WORKLOADS

PER_FILE = 100
METHODS, CATEGORY_METHODS = 20, 4


def class_source(index: int, selectors: list[str], names: list[int]) -> tuple[list[str], str]:
    """The class, and the statement that uses it."""
    count, size, item, title = map("{}{}".format, ("count", "size", "item", "title"), names)
    lines = [
        f"@interface C{index} : Root {{ int _a; long _b; id _c; id _d; }}",
        f"@property(nonatomic) int {count};",
        f"@property long {size};",
        f"@property(nonatomic, retain) id {item};",
        f"@property(copy) id {title};",
        *(f"- (long){selector}:(long)x;" for selector in selectors),
        "@end",
        f"@implementation C{index}",
        f"@synthesize {count} = _a, {size} = _b, {item} = _c, {title} = _d;",
    ]
    for place, selector in enumerate(selectors):
        value = "x" if place % 4 else f"[self {selectors[place + 1]}:x]"
        constant = index * METHODS + place
        lines.append(f"- (long){selector}:(long)x {{ return {value} + {constant}; }}")
    use = (
        f"C{index} *o = [[C{index} alloc] init]; [o setCount{names[0]}:1]; "
        f"r = [o {selectors[0]}:[o {count}]] + [o {selectors[2]}:0]; RELEASE(o);"
    )
    return [*lines, "@end"], use


def category_source(index: int, selectors: list[str]) -> list[str]:
    return [
        f"@interface C{index} : Root @end",
        f"@interface C{index} (Extra) @end",
        f"@implementation C{index} (Extra)",
        *(f"- (long){selector}:(long)x {{ return x - {index}; }}" for selector in selectors),
        "@end",
    ]


def write(classes: int, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    generator = random.Random(1)
    picks = [generator.sample(range(5 * classes), METHODS + CATEGORY_METHODS)
             for _ in range(classes)]
    selectors = [[f"performOperation{pick}WithValue" for pick in own] for own in picks]
    files = range(classes // PER_FILE)
    for file in files:
        lines, cases = ['#include "root.h"'], []
        for index in range(file * PER_FILE, (file + 1) * PER_FILE):
            names = [generator.randrange(classes // 10) for _ in range(4)]
            source, use = class_source(index, selectors[index][:METHODS], names)
            lines += source
            cases.append(f"  case {index % PER_FILE}: {{ {use} break; }}")
        first = (file + 1) % len(files) * PER_FILE
        for index in range(first, first + PER_FILE, 5):
            lines += category_source(index, selectors[index][METHODS:])
        lines += [f"long touch{file}(int i) {{ long r = 0; switch (i) {{", *cases, "} return r; }"]
        (folder / f"part{file}.m").write_text("\n".join(lines) + "\n")

    touches = [f"touch{file}" for file in files]
    (folder / "parts.c").write_text(
        f"const int class_count = {classes}, classes_per_file = {PER_FILE};\n"
        + "".join(f"long {touch}(int);\n" for touch in touches)
        + f"long (*const touch[])(int) = {{{', '.join(touches)}}};\n"
    )
    parts = [folder / f"part{file}.m" for file in files]
    return [*parts, folder / "parts.c", WORKLOADS / "startup.m", WORKLOADS / "root.m"]
