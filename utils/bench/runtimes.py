"""The runtimes under comparison, and how to build and run a workload on each."""

import hashlib
import os
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

WORKLOADS = Path(__file__).resolve().parent / "workloads"
Command = Sequence[str | Path]


@dataclass
class Runtime:
    name: str
    compiler: list[str]
    arc: list[str]
    link: list[str]  # the linker and its flags
    # Files and folders whose contents decide what the compiler makes of a source.
    inputs: list[Path] = field(default_factory=list)


@dataclass
class Bench:
    """What every suite is given. Orchard is the first of the runtimes."""

    build: Path
    work: Path
    runtimes: list[Runtime]
    libdispatch: Path | None
    classes: int
    rounds: int


def output(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def figures(command: Command) -> dict[str, float]:
    """Runs a workload, which prints a name and a number on each line."""
    return {name: float(value) for name, value in map(str.split, output(command).splitlines())}


def seconds(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def stock_clang(build: Path) -> str:
    """The clang behind orchard-clang."""
    return output(["pkg-config", "--variable=clang", build / "lib/pkgconfig/orchard.pc"]).strip()


def find(build: Path, libobjc2: Path | None, objfw: Path | None, gcc: bool) -> list[Runtime]:
    def peer(name: str, prefix: Path, flags: list[str], library: str) -> Runtime:
        compiler = [stock_clang(build), *flags, f"-I{prefix}/include"]
        link = [compiler[0], "-fuse-ld=lld", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", library]
        return Runtime(name, compiler, ["-fobjc-arc"], link, [prefix / "include"])

    wrapper = f"{build}/bin/orchard-clang"
    inputs = [Path(wrapper), build / "include", *sorted(build.glob("lib/**/Orchard*.so"))]
    found = [Runtime("Orchard", [wrapper], ["-fobjc-arc"], [wrapper, "-fuse-ld=lld"], inputs)]
    if libobjc2:
        flags = ["-DROOT_LIBOBJC2", "-fobjc-runtime=gnustep-2.2", "-fblocks"]
        found.append(peer("libobjc2", libobjc2, flags, "-lobjc"))
    if objfw:
        flags = ["-DROOT_OBJFW", "-fobjc-runtime=objfw-1.6"]
        found.append(peer("ObjFW", objfw, flags, "-lobjfwrt"))
    if gcc and Path(output(["gcc", "-print-prog-name=cc1obj"]).strip()).is_absolute():
        compiler = ["gcc", "-DROOT_GCC", "-std=gnu11", "-w"]
        found.append(Runtime("GCC", compiler, [], ["gcc", "-lobjc"]))
    return found


def with_foundation(orchard: Runtime) -> Runtime:
    return replace(orchard, link=[*orchard.link, "-framework", "Foundation"])


def compile_command(runtime: Runtime, source: Path, target: Path, level: str) -> Command:
    flags = [level, "-D_GNU_SOURCE", f"-I{WORKLOADS}"]
    if source.suffix == ".m":
        flags += ["-fobjc-exceptions", *(runtime.arc if source.name != "root.m" else [])]
    return [*runtime.compiler, *flags, "-c", source, "-o", target]


def fingerprint(runtime: Runtime, level: str) -> bytes:
    """Stands for all that goes into an object file, apart from its source."""
    version = output([runtime.compiler[0], "--version"])
    digest = hashlib.sha256(repr([version, runtime.compiler, runtime.arc, level]).encode())
    for path in [*runtime.inputs, *sorted(WORKLOADS.glob("*.h"))]:
        for file in sorted(path.rglob("*.h")) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.digest()


def build_program(runtime: Runtime, sources: list[Path], folder: Path, level: str = "-O2",
                  name: str = "program") -> Path:
    """Object files of an earlier run are used again, unless something that went in has changed."""
    folder.mkdir(parents=True, exist_ok=True)
    common = fingerprint(runtime, level)

    def compile_one(source: Path) -> Path:
        target, stamp = folder / f"{source.stem}.o", folder / f"{source.stem}.stamp"
        wanted = hashlib.sha256(common + source.read_bytes()).hexdigest()
        if not (target.exists() and stamp.exists() and stamp.read_text() == wanted):
            stamp.unlink(missing_ok=True)
            output(compile_command(runtime, source, target, level))
            stamp.write_text(wanted)
        return target

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, sources))
    program = folder / name
    output([runtime.link[0], *objects, *runtime.link[1:], "-pthread", "-o", program])
    # Until it is written out, the kernel counts a mapped file's pages as dirty.
    with program.open("rb") as file:
        os.fsync(file.fileno())
    return program
