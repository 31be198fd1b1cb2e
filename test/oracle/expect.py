#!/usr/bin/env python3
"""Lint assembly files and compare the findings with their comments, in both tiers.

`// target: gfx942` names the target. `// expect: ID` marks a line that must get a finding whose id starts
with ID (`error` for an assembler's error), and `// expect: ID (pedantic)` one that only -Wpedantic reports.
No other line may get one. With --fix, -fix must then make a copy clean, and change nothing the second time.
"""

import argparse
import re
import shutil
import subprocess
import sys
from pathlib import Path


def lint(path, *flags):
    """Return the (line, id) of each finding, and all that was printed."""
    cpu = re.search(r"// target: (\S+)", path.read_text())[1]
    done = subprocess.run(["mfma-lint", f"-mcpu={cpu}", *flags, path], text=True, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode not in (0, 1):
        sys.exit(f"{path}: mfma-lint ended with {done.returncode}\n{done.stdout}")
    found = re.findall(r":(\d+):\d+: (warning|error|note): .*\[([a-z0-9-]+)\]$", done.stdout, re.MULTILINE)
    return sorted((int(line), kind if kind == "error" else rule) for line, kind, rule in found), done.stdout


def faults(path, pedantic, fixed):
    flags = ["-Wpedantic"] * pedantic
    expected = sorted((number, rule) for number, line in enumerate(path.read_text().split("\n"), 1)
                      for rule, tier in re.findall(r"expect: ([a-z0-9-]+)( \(pedantic\))?", line)
                      if pedantic or not tier)
    found, output = lint(path, *flags)
    if len(found) != len(expected) or any(a[0] != b[0] or not a[1].startswith(b[1])
                                          for a, b in zip(found, expected)):
        yield f"{path} {flags}: missing {sorted(set(expected) - set(found))}, " \
              f"unexpected {sorted(set(found) - set(expected))}\n{output}"
    if fixed:
        shutil.copyfile(path, fixed)
        lint(fixed, "-fix", *flags)
        once = fixed.read_bytes()
        left, output = lint(fixed, "-fix", *flags)
        if left or fixed.read_bytes() != once:
            yield f"{path} {flags}: not clean after -fix\n{output}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--fix", type=Path, metavar="COPY")
    parser.add_argument("files", nargs="+", type=Path)
    args = parser.parse_args()
    found = [text for path in args.files for tier in (False, True) for text in faults(path, tier, args.fix)]
    print("\n".join(found))
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
