"""Check that each folder of src/ includes and calls only the folders before it."""

import re
import subprocess
import sys
from pathlib import Path

LAYERS = "support isa inst object syntax lint match asm disasm inline explain report check".split()


def includes(sources: Path):
    for path in sources.glob("*/**/*.*"):
        for folder in re.findall(r'^#include "(\w+)/', path.read_text(), re.MULTILINE):
            yield path.relative_to(sources), folder, "includes"


def calls(sources: Path, objects: Path):
    """A public header hides a call from the include check, so look at the symbols too."""
    defined, used = {}, []
    files = [f"{source.relative_to(sources)}.o" for source in sources.glob("*/*.c")]
    for line in subprocess.check_output(["nm", "-gPA", *files], cwd=objects, text=True).splitlines():
        file, name, kind, *_ = line.split()
        path = Path(file.removesuffix(".o:"))
        if kind == "U":
            used.append((path, name))
        else:
            defined[name] = path.parts[0]
    for path, name in used:
        if name in defined:
            yield path, defined[name], f"uses {name} of"


def main() -> int:
    sources = Path(sys.argv[1])
    uses = [*includes(sources), *(calls(sources, Path(sys.argv[2])) if sys.argv[2:] else [])]
    faults = [f"{path} {how} {folder}/, which comes after it" for path, folder, how in uses
              if LAYERS.index(folder) > LAYERS.index(path.parts[0])]
    print(*faults, sep="\n")
    return 1 if faults or not uses else 0


if __name__ == "__main__":
    sys.exit(main())
