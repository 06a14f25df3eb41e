"""follow_page.py PAGE: runs the commands in the page's console blocks, and checks what they print.

The lines below a command must be in its output, in that order, where an ellipsis matches anything.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

MARK = "(lldb) "


class Command(NamedTuple):
    prompt: str
    text: str
    expected: list[str]


def read_page(path: str) -> list[Command]:
    commands: list[Command] = []
    for block in re.findall(r"^```console\n(.*?)^```", Path(path).read_text("utf-8"), re.M | re.S):
        for line in block.splitlines():
            if typed := re.fullmatch(r"(\$|\(lldb\)|\(gdb\)) (.*)", line):
                commands.append(Command(typed[1], typed[2], []))
            else:
                commands[-1].expected.append(line)
    return commands


def run(arguments: list[str]) -> str:
    done = subprocess.run(arguments, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace", timeout=300)
    if done.returncode:
        sys.exit(f"{arguments} failed:\n{done.stdout}")
    return done.stdout


def run_session(start: str, typed: list[str]) -> list[str]:
    """Each command's output. Both debuggers give up at the first error in a file of commands."""
    program = start.split()
    if program[0] == "orchard-gdb":
        lines = [f"echo {MARK}\\n\n{text}" for text in typed]
        options = ["-nx", "-batch", "-iex", "set debuginfod enabled off", "-x"]
    else:
        lines = typed
        options = ["-x", "-b", "-O", "settings set target.disable-aslr false", "-s"]
    Path("commands").write_text("\n".join(lines) + "\n", "utf-8")
    output = run([program[0], *options, "commands", *program[1:]])
    return re.split(rf"(?m)^{re.escape(MARK)}.*\n", output)[-len(typed):]


def check(command: Command, output: str) -> bool:
    lines = iter(output.splitlines())
    for expected in command.expected:
        pattern = ".*".join(map(re.escape, expected.split("…")))
        if not any(re.fullmatch(pattern, line.rstrip()) for line in lines):
            print(command.text, "did not print", expected, "but", output, sep="\n")
            return False
    return True


def main() -> None:
    commands = read_page(sys.argv[1])
    starts = [index for index, command in enumerate(commands) if command.prompt == "$"]
    passed = 0
    for start, end in zip(starts, starts[1:] + [len(commands)]):
        first, *session = commands[start:end]
        outputs = (["", *run_session(first.text, [command.text for command in session])] if session
                   else [run(["sh", "-c", first.text])])
        passed += sum(map(check, commands[start:end], outputs))
    if passed != len(commands):
        sys.exit(1)
    print(f"all {passed} commands did as the page says")


main()
