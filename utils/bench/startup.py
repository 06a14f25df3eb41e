"""Time and memory of a program with thousands of classes, and the time of the smallest programs."""

from pathlib import Path

import startup_program
from runtimes import (WORKLOADS, Bench, Runtime, build_program, figures, output, seconds,
                      stock_clang, with_foundation)
from table import Table

MODES: dict[str, list[str]] = {"1% used": [], "all used": ["all"]}


def build(bench: Bench, runtime: Runtime, classes: int, name: str = "program") -> Path:
    folder = bench.work / f"startup-{classes}"
    sources = startup_program.write(classes, folder)
    return build_program(runtime, sources, folder / runtime.name, name=name)


def measure(programs: dict[str, Path], rounds: int) -> None:
    table = Table(list(programs))
    for _ in range(rounds):
        for name, program in programs.items():
            for label, mode in MODES.items():
                table.keep_best(f"start-up, {label} (ms)", name, seconds([program, *mode]) * 1e3)
                dirty = figures([program, *mode, "mem"])["Private_Dirty_kB"]
                table.keep_best(f"dirty memory, {label} (MiB)", name, dirty / 1024)
            times = figures([program, "mutate"])
            added = times["add_method"] + times["reuse_after_add"]
            table.keep_best("add a method to the root, use all (µs)", name, added)
            if "swizzle" in times:
                swizzled = times["swizzle"] + times["reuse_after_swizzle"]
                table.keep_best("swizzle the root, use all (µs)", name, swizzled)
    table.print()


def run(bench: Bench) -> None:
    programs = {each.name: build(bench, each, bench.classes) for each in bench.runtimes}
    measure(programs, bench.rounds)
    print()
    linked = build(bench, with_foundation(bench.runtimes[0]), bench.classes, "with-foundation")
    measure({"with Foundation": linked, "without": programs["Orchard"]}, bench.rounds)


def run_scaling(bench: Bench) -> None:
    sizes = (bench.classes * 2, bench.classes // 5)
    programs = {f"{size:,} classes": build(bench, bench.runtimes[0], size) for size in sizes}
    measure(programs, bench.rounds)


def run_process(bench: Bench) -> None:
    orchard, clang = bench.runtimes[0], stock_clang(bench.build)
    plain = Runtime("C", [clang], [], [clang, "-fuse-ld=lld"])

    def build_one(runtime: Runtime, source: str) -> Path:
        return build_program(runtime, [WORKLOADS / source], bench.work / "process" / source)

    spawn, empty = build_one(plain, "spawn.c"), build_one(plain, "empty.c")
    programs = {
        "one class (µs)": build_one(orchard, "one_class.m"),
        "Foundation's hello world (µs)": build_one(with_foundation(orchard), "hello.m"),
    }
    table = Table([orchard.name, "empty C program"])
    for _ in range(bench.rounds):
        floor, *times = map(float, output([spawn, empty, *programs.values()]).split())
        for row, taken in zip(programs, times):
            table.keep_best(row, orchard.name, taken)
            table.keep_best(row, "empty C program", floor)
    table.print()
