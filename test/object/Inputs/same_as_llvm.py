"""Assemble a file with mfma-mc and with LLVM, and compare the results byte for byte.

usage: same_as_llvm.py {asm,obj,hsaco}[,...] SOURCE FLAG... [-- FLAG_FOR_MFMA_MC...]
"""

import difflib
import subprocess
import sys
import tempfile
from pathlib import Path


def run(*command, stdin=None):
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def link(relocatable):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.o").write_bytes(relocatable)
        run("ld.lld", "-shared", f"{scratch}/in.o", "-o", f"{scratch}/out")
        return Path(scratch, "out").read_bytes()


def signed_like(loadable, model):
    """Return the file as it would be with the other linker's name in .comment."""
    def section_headers(image):
        start = int.from_bytes(image[0x28:0x30], "little")
        return [bytearray(image[at:at + 64]) for at in range(start, len(image), 64)]

    def contents(image, header):
        offset, size = (int.from_bytes(header[at:at + 8], "little") for at in (24, 32))
        return image[offset:offset + size]

    headers, model_headers = section_headers(loadable), section_headers(model)
    out = None
    for header, model_header in zip(headers, model_headers):
        data = contents(loadable, header)
        if out is None and b"Linker: " in data and not header[8] & 2:
            out = bytearray(loadable[:int.from_bytes(header[24:32], "little")])
            data = contents(model, model_header)
        if out is not None:
            out += bytes(-len(out) % max(header[48], 1))
            header[24:40] = len(out).to_bytes(8, "little") + len(data).to_bytes(8, "little")
            out += data
    out += bytes(-len(out) % 8)
    out[0x28:0x30] = len(out).to_bytes(8, "little")
    return bytes(out + b"".join(headers))


def readable(kind, output):
    text = output if kind == "asm" else run("llvm-readelf", "-a", "-x", ".text", "-", stdin=output)
    return text.decode(errors="replace").splitlines(keepends=True)


def main(kinds, source, *flags):
    split = flags.index("--") if "--" in flags else len(flags)
    flags, own_flags = flags[:split], flags[split + 1:]
    for kind in kinds.split(","):
        arguments = ["-triple=amdgcn-amd-amdhsa", source, "-o", "-", *flags]
        if any(flag.startswith("-triple") for flag in flags):
            del arguments[0]
        ours = run("mfma-mc", "-no-lint", f"-filetype={kind}", *arguments, *own_flags)
        theirs = run("llvm-mc", "-filetype=" + kind.replace("hsaco", "obj"), *arguments)
        if kind == "hsaco":
            theirs = link(theirs)
            ours = signed_like(ours, theirs)
        if ours != theirs:
            lines = difflib.unified_diff(readable(kind, theirs), readable(kind, ours), "LLVM", "mfma")
            sys.stderr.writelines(lines)
            sys.exit(f"{source}: the {kind} output differs")


if __name__ == "__main__":
    main(*sys.argv[1:])
