"""One variant of the test suite. CONTRIBUTING.md describes the substitutions and features."""

import os
import platform
from typing import Any

import lit.formats

config: Any = globals()["config"]
if not hasattr(config, "variant"):
    globals()["lit_config"].fatal("run the tests with utils/check")

FLAGS = {
    "O0": "-O0",
    "O2": "-O2",
    "asan": "-O1 -fsanitize=address,undefined -fno-sanitize-recover=undefined",
    "tsan": "-O1 -fsanitize=thread",
    "aarch64": "-O2 --target=aarch64-linux-gnu",
}
cross = config.variant == "aarch64"

config.name = config.variant
config.test_format = lit.formats.ShTest()
config.suffixes = [".c", ".m", ".mm", ".ll", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.orchard_source, "test")
config.test_exec_root = os.path.join(config.orchard_prefix, "test", config.variant)

config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.orchard_prefix, "bin"), config.llvm_bin, os.environ["PATH"]]
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

config.available_features |= {config.variant, f"clang-{config.clang_version}"}
if not cross:
    config.available_features.add(platform.machine())
if config.has_sanitizers:
    config.available_features.add("sanitizers")
released = os.environ.get("ORCHARD_RELEASED")
if released:
    config.available_features.add("released")
if config.variant != "O0":
    config.available_features.add("optimized")

emulator = " qemu-aarch64 -L /usr/aarch64-linux-gnu" if cross else ""
config.substitutions += [
    ("%objcxx", f"orchard-clang++ {FLAGS[config.variant]}"),
    ("%objc", f"orchard-clang {FLAGS[config.variant]}"),
    ("%run", f"timeout 120{emulator}"),
    ("%stock_clang", "clang -fobjc-runtime=macosx-10.15 -fblocks -isystem %prefix/include"),
    ("%plugin", "%prefix/lib/OrchardPlugin.so"),
    ("%prefix", f'"{config.orchard_prefix}"'),
    ("%root", f'"{config.orchard_source}"'),
    ("%released", f'"{released}"'),
    # lit fills these in afterwards, and would leave a space in the checkout's path unquoted.
    *((rf'(?<!"){name}(?![A-Za-z_])', f'"{name}"') for name in ("%s", "%S", "%t")),
]
