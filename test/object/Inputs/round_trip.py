"""Build a file with LLVM, disassemble it, and check that the text gives the same program.

usage: round_trip.py SOURCE FLAG...

Both the relocatable and the linked file are tried, and the text goes to both assemblers.
"""

import re
import sys

from same_as_llvm import link, run


def program(image):
    """Return the contents of the loaded sections, and the symbols that others can see."""
    sections = re.findall(r"\] (\S+) +(?:PROGBITS|NOTE) .* W?A\w* ", readelf(image, "-S"))
    contents = {name: readelf(image, "-x", name) for name in sections}
    symbols = re.findall(r": (\w+ +\d+ \w+ +(?:GLOBAL|WEAK) +\w+) +\S+ (.*)", readelf(image, "-s"))
    return contents, sorted(symbols)


def readelf(image, *flags):
    return run("llvm-readelf", *flags, "-", stdin=image).decode()


def code(image):
    return re.findall(r"^0x\w+ (.*)", readelf(image, "-x", ".text"), re.MULTILINE)


def assemble(text, flags):
    theirs = run("llvm-mc", "-triple=amdgcn-amd-amdhsa", "-filetype=obj", *flags, stdin=text)
    if run("mfma-mc", "-filetype=obj", "-no-lint", "-o", "-", stdin=text) != theirs:
        sys.exit("the assemblers disagree on the disassembly")
    return theirs


def main(source, *flags):
    relocatable = run("llvm-mc", "-triple=amdgcn-amd-amdhsa", "-filetype=obj", source, *flags)
    linked = link(relocatable)
    for original in relocatable, linked:
        text = run("mfma-mc", "-disassemble", stdin=original)
        again = assemble(text, flags)
        if code(again) != code(original):
            sys.exit(f"this gives other code:\n{text.decode()}")
        if program(link(again)) != program(linked):
            sys.exit(f"this links to another program:\n{text.decode()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
