"""What the plugin costs: compile time and program size, against the same clang without it."""

import startup_program
from runtimes import (WORKLOADS, Bench, Runtime, build_program, compile_command, output, seconds,
                      stock_clang)
from table import Table


def run(bench: Bench) -> None:
    orchard = bench.runtimes[0]
    stock = Runtime(
        "stock clang",
        [stock_clang(bench.build), "-fobjc-runtime=macosx-10.15", "-fblocks",
         f"-isystem{bench.build}/include"],
        orchard.arc,
        orchard.link,
        [bench.build / "include"],
    )
    folder = bench.work / "compiler"
    sources = startup_program.write(bench.classes // 5, folder)
    timed = {"100 classes": sources[0], "a small file": WORKLOADS / "classes.m"}

    table = Table([orchard.name, stock.name])
    for label, source in timed.items():
        for level in ("-O0", "-O2"):
            for runtime in (orchard, stock) * bench.rounds * 2:
                taken = seconds(compile_command(runtime, source, folder / "timed.o", level))
                table.keep_best(f"compile {label}, {level} (ms)", runtime.name, taken * 1e3)
    strip = output([stock.compiler[0], "-print-prog-name=llvm-strip"]).strip()
    for level in ("-O2", "-Os", "-Oz"):
        for runtime in (orchard, stock):
            program = build_program(runtime, sources, folder / runtime.name / level, level)
            output([strip, program])
            row = f"{bench.classes // 5:,} classes, stripped, {level} (KiB)"
            table.keep_best(row, runtime.name, program.stat().st_size / 1024)
    table.print()
