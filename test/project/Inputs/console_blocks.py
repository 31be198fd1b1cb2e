"""Run the ```console blocks of Markdown files, and compare what they print with what the page shows.

A command starts with "$ " and goes on after a backslash or through a here-document. The lines up to the next
command are its output, standard error included; a line of "..." stands for any lines, and runs of blanks are
all alike. A command that shows no output must also succeed. Each page runs in one shell, in its own copy of
the checkout.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

END_MARK = "\x1e"


@dataclass
class Command:
    line: int
    text: str
    shown: list[str] = field(default_factory=list)


def commands_of(page: Path) -> list[Command]:
    commands = []
    indent = None
    lines = enumerate(page.read_text().splitlines(), 1)
    for number, line in lines:
        if indent is None:
            if line.strip() == "```console":
                indent = line.index("`")
        elif line.strip() == "```":
            indent = None
        elif line[indent:].startswith("$ "):
            text = line[indent + 2:]
            while text.endswith("\\"):
                text += "\n" + next(lines)[1][indent:]
            here_document = re.search(r"(?<!<)<<\s*['\"]?([A-Z]\w*)", text)
            while here_document and not text.endswith("\n" + here_document[1]):
                text += "\n" + next(lines)[1][indent:]
            commands.append(Command(number, text))
        else:
            commands[-1].shown.append(line)
    return commands


def matches(shown: list[str], printed: str) -> bool:
    def plain(lines):
        return [" ".join(line.split()) for line in lines if line.strip()]

    pattern = "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in plain(shown))
    return re.fullmatch(pattern, "".join(line + "\n" for line in plain(printed.splitlines()))) is not None


def run(root: Path, commands: list[Command]) -> list[tuple[str, str]]:
    """Return each command's output and exit status. The status is kept for an `echo $?` after it."""
    report = f"\nstatus=$?; printf '{END_MARK}%s{END_MARK}' $status; (exit $status)\n"
    script = "".join(command.text + report for command in commands)
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(root, Path(scratch, "mfma"), ignore=shutil.ignore_patterns(".git", "build*"))
        parts = subprocess.run(["bash", "-c", script], cwd=copy, stdin=subprocess.DEVNULL, text=True,
                               stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout.split(END_MARK)
    results = list(zip(parts[::2], parts[1::2]))
    return results + [(parts[-1], "none: the shell had ended")] * (len(commands) - len(results))


def main() -> int:
    root = Path(sys.argv[1])
    pages = [Path(name) for name in sys.argv[2:]] or [root / "README.md", *sorted(root.glob("docs/*.md"))]
    total = failures = 0
    for page in pages:
        commands = commands_of(page)
        total += len(commands)
        for command, (printed, status) in zip(commands, run(root, commands) if commands else []):
            if not matches(command.shown, printed) or (status != "0" and not command.shown):
                failures += 1
                print(f"{page}:{command.line}: $ {command.text}", "--- the page shows:", *command.shown,
                      f"--- it printed, with status {status}:", printed, sep="\n")
    print(f"{total} commands, {failures} failed")
    return 1 if failures or not total else 0


if __name__ == "__main__":
    sys.exit(main())
