"""Nanoseconds for each basic operation, on every runtime."""

from runtimes import WORKLOADS, Bench, build_program, figures
from table import Table


def run(bench: Bench) -> None:
    names = ("root.m", "classes.m", "mega.m", "micro.m", "timing.c")
    sources = [WORKLOADS / name for name in names]
    programs = {
        runtime.name: build_program(runtime, sources, bench.work / "micro" / runtime.name)
        for runtime in bench.runtimes
    }
    table = Table(list(programs))
    for _ in range(bench.rounds):
        for name, program in programs.items():
            for row, nanoseconds in figures([program]).items():
                table.keep_best(row, name, nanoseconds)
    table.print()

    # C calls are the floor, and two-thread rows are too noisy to count.
    table.print_mean([row for row in table.rows if not row.startswith(("c_", "mt_"))])
