"""differential.py SEED STOCK_COMMAND... -- PLUGIN_FLAGS...: holds the plugin against stock clang.

Generates classes with random properties, and compiles them with and without the plugin. For every
accessor the two must make the same runtime calls and atomic accesses, all metadata must be equal,
and the facts that the plugin writes must agree with both.
"""

import json
import random
import re
import subprocess
import sys
from typing import Any

PRELUDE = """
#import <objc/NSObject.h>
typedef struct {} Empty;
typedef struct { char a, b; } Bytes2;
typedef struct { char a, b, c; } Bytes3;
typedef struct { long a; } Word;
typedef struct { void *p; } Pointer;
typedef struct { float x, y; } Floats2;
typedef struct { double d; int i; } Mixed;
typedef struct { double x, y, z; } Doubles3;
typedef struct { long a[5]; } Large;
typedef struct __attribute__((packed)) { char c; int i; } Packed;
typedef struct { id object; } Holder;
typedef union { int i; float f; } Either;
typedef float Vector2 __attribute__((vector_size(8)));
typedef float Vector3 __attribute__((ext_vector_type(3)));
typedef enum : short { Low, High } Level;
typedef void (^Block)(void);
typedef __attribute__((NSObject)) struct Opaque *Bridged;
@protocol Base @property(readonly) int base; @property(class, readonly) id shared; @end
@protocol Other @end
__attribute__((objc_non_runtime_protocol)) @protocol Static <Base, Other> @end
"""
INTEGERS = ["char", "unsigned short", "int", "unsigned long", "bool", "Level"]
ATOMICS = ["int", "bool", "double", "void *", "long double", "Bytes3", "Doubles3", "__int128"]
VALUES = INTEGERS + [f"_Atomic({name})" for name in ATOMICS]
VALUES += """float double Empty Bytes2 Bytes3 Word Pointer Floats2 Mixed Doubles3 Large Packed
    Holder Either Vector2 Vector3 SEL __int128 _BitInt(7) _Float16""".split()
VALUES += ["long double", "char *", "volatile int", "_Complex float", "_Complex double"]
OBJECTS = ["id", "NSObject *", "Class", "Block", "Bridged"]
OWNERSHIPS = ["strong", "retain", "copy", "assign", "unsafe_unretained", "weak"]


def generate_class(rng: random.Random, name: str, superclass: str) -> str:
    ivars, declared, extension, body = [], [], [], []
    for index in range(25):
        prop = f"{name.lower()}p{index}"
        attributes = rng.choice(["", "atomic", "nonatomic", "nonatomic"]).split()
        if rng.random() < 0.4:
            ctype = rng.choice(OBJECTS)
            attributes.append(rng.choice(OWNERSHIPS[:-1] if ctype == "Bridged" else OWNERSHIPS))
        else:
            ctype = rng.choice(VALUES)
        form = rng.random()
        if form < 0.1:
            attributes += [f"getter=get{prop}", f"setter=put{prop}:"]
        elif form < 0.2:
            attributes.append("direct")
        elif form < 0.3:
            extension.append(f"@property({', '.join(attributes + ['readwrite'])}) {ctype} {prop};")
            attributes.append("readonly")
        elif form < 0.35:
            attributes.append("readonly")
        elif form < 0.4:
            body.append(f"@dynamic {prop};")
        elif form < 0.45:
            body.append(f"@synthesize {prop} = other{prop};")
        elif form < 0.5:
            body.append(f"- ({ctype}){prop} {{ __builtin_trap(); }}")
        elif form < 0.6:
            attributes, ctype = rng.choice(["", "nonatomic"]).split(), rng.choice(INTEGERS)
            ivars.append(f"{ctype} _{prop} : {1 if ctype == 'bool' else rng.randint(1, 8)};")
        declared.append(f"@property({', '.join(attributes)}) {ctype} {prop};")
    adopted = ", ".join(rng.sample(["Base", "Other", "Static"], rng.randint(1, 3)))
    return "\n".join(
        [f"@interface {name} : {superclass} {{", *ivars, "}", *declared, "@end"]
        + [f"@interface {name} ()", *extension, "@end", f"@implementation {name}", *body, "@end"]
        + [f"@interface {name} (More) <{adopted}> @property long more; @end"]
        + [f"@implementation {name} (More) @dynamic more; - (void)one {{}} + (void)two {{}} @end\n"]
    )


def effects(body: str) -> list[str]:
    """The runtime calls, with their integer arguments, and the atomic accesses."""
    found = []
    for line in body.splitlines():
        if call := re.search(r"call .*@(?:llvm\.(objc\.)|(?!llvm))(\w+)\((.*)\)", line):
            numbers = re.findall(r"\bi\d+ (?:\w+ )*?(\d+|true|false)\b", call[3])
            found.append(" ".join([("objc_" if call[1] else "") + call[2], *numbers]))
        elif access := re.search(r"(load|store) atomic (\w+).* (unordered|seq_cst)", line):
            found.append(" ".join(access.groups()))
    return found


def methods(ir: str) -> dict[str, list[str]]:
    bodies = re.findall(r'^define [^\n]*@"\\01([^"]+)"(.*?)^}', ir, re.M | re.S)
    return {symbol: effects(body) for symbol, body in bodies}


def metadata(ir: str) -> list[str]:
    """The plugin keeps a library's classes from being preempted, which is the one difference."""
    lines = re.sub(r'^(@"OBJC_(META)?(CLASS|IVAR)_\S+ = )protected ', r"\1", ir, flags=re.M)
    lines = re.sub(r", !orchard\.emitted !\d+", "", lines)
    return [line for line in lines.splitlines() if re.match(r'@"?_?OBJC_', line)]


def check_lists_are_ours(ir: str) -> None:
    """Clang's lists would equal clang's too, so look for the plugin's mark on each."""
    lists = re.findall(r'^@"_OBJC_(?:\$_(?:INSTANCE|CLASS)_METHODS|(?:\$_)?CATEGORY)_.*', ir, re.M)
    check("whether there are lists", bool(lists), True)
    check("clang's lists", [line for line in lists if "!orchard.emitted" not in line], [])


def check(what: str, ours: object, expected: object) -> None:
    if ours != expected:
        sys.exit(f"{what}:\n  plugin:   {ours}\n  expected: {expected}")


def check_facts(cls: dict[str, Any], stock: str, emitted: dict[str, list[str]]) -> int:
    name = cls["name"]
    ro = re.findall(rf'CLASS_RO_\$_{name}" = .*?i32 (\d+), i32 (\d+), i32 (\d+)', stock)
    check(f"{name}'s metaclass flags", cls["metaFlags"], int(ro[0][0]))
    check(name, [cls["flags"], cls["instanceStart"], cls["instanceSize"]], list(map(int, ro[1])))
    for ivar in cls["ivars"]:
        offset = re.findall(rf'IVAR_\$_{name}\.{ivar["name"]}" = .* i\d+ (\d+)', stock)
        check(f"{ivar['name']}'s offset", [str(ivar["offset"])], offset)
    accessors = [prop[kind] for prop in cls["properties"] for kind in ("getter", "setter")]
    ours = [accessor for accessor in accessors if accessor and accessor["emitter"] == "orchard"]
    for accessor in ours:
        called = [effect.split()[0] for effect in emitted[accessor["symbol"]]]
        shown = re.findall(r"\b(?:atomic_(load|store)\w*|((?:objc|__atomic)_\w+))\(", accessor["c"])
        check(f"the C of {accessor['symbol']}", ["".join(match) for match in shown], called)
    return len(ours)


def main() -> None:
    rng, command = random.Random(int(sys.argv[1])), sys.argv[2:]
    source = PRELUDE
    for index in range(12):
        superclass = "NSObject"
        if index % 2:  # one that is implemented elsewhere, so that the ivars can slide
            superclass = f"Elsewhere{index}"
            source += f"@interface {superclass} : NSObject @end\n"
        source += generate_class(rng, f"C{index}", superclass)

    def compile_ir(*flags: str) -> str:
        arguments = ["-w", "-S", "-emit-llvm", "-o", "-", "-"]
        return subprocess.check_output([*flags, *arguments], input=source, text=True)

    plugin = command.index("--")
    command.remove("--")
    stock = compile_ir(*command[:plugin])
    ours = compile_ir(*command, "-fplugin-arg-orchard-facts=facts")
    emitted, expected = methods(ours), methods(stock)
    check("the methods", sorted(emitted), sorted(expected))
    for symbol in expected:
        check(symbol, emitted[symbol], expected[symbol])
    check_lists_are_ours(ours)
    check("the amount of metadata", len(metadata(ours)), len(metadata(stock)))
    for line, expected_line in zip(metadata(ours), metadata(stock)):
        check("metadata", line, expected_line)
    with open("facts", encoding="utf-8") as facts:
        count = sum(check_facts(cls, stock, emitted) for cls in json.load(facts)["classes"])
    print(f"{count} accessors agree")


if __name__ == "__main__":
    main()
