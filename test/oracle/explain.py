#!/usr/bin/env python3
"""Compares what mfma-info says with LLVM 22, whose tools must be on PATH under their plain names.

`instructions GPU` checks every matrix instruction: its bytes and aliases with llvm-mc, its passes with
llvm-mca, and its builtin with clang. `occupancy GPU` checks kernels of many sizes with llc.
Each difference is printed, and the last line has the totals.
"""

import json
import random
import re
import subprocess
import sys

VECTORS = {"half": "_Float16", "bfloat": "__bf16", "short": "short", "int": "int", "float": "float",
           "double": "double"}


def run(*command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def ask(*words, text=None):
    return json.loads(run("mfma-info", "-format=json", *words, text=text))


def encodings(gpu, lines):
    listing = run("llvm-mc", "-triple=amdgcn", f"-mcpu={gpu}", "-show-encoding", text="\n".join(lines))
    return [found.replace("0x", "").replace(",", " ") for found in re.findall(r"encoding: \[(.*)\]", listing)]


def compare_bytes(gpu, facts):
    """The example under each of its names, and its fields put together again."""
    cases = [(name, fact) for fact in facts for name in [fact["instruction"], *fact["aliases"]]]
    lines = [fact["line"].replace(fact["instruction"], name) for name, fact in cases]
    for (name, fact), expected in zip(cases, encodings(gpu, lines), strict=True):
        yield f"bytes of {name}", fact["bytes"], expected
        word = sum(field["value"] << field["lsb"] for field in fact["fields"])
        yield f"fields of {name}", word, int.from_bytes(bytes.fromhex(expected), "little")


def compare_passes(gpu, facts):
    """llvm-mca does not read the formats of f8f6f4, and always gives the time of the narrow ones."""
    facts = [ask("show", f"-mcpu={gpu}", fact["instruction"], "-cbsz=4", "-blgp=2")
             if fact["a_type"] == "f8f6f4" else fact for fact in facts]
    table = run("llvm-mca", "-mtriple=amdgcn", f"-mcpu={gpu}", "-instruction-tables",
                text="\n".join(fact["line"] for fact in facts))
    throughputs = re.findall(r"^ \d+ +\d+ +(\d+)\.00 .*v_", table, re.MULTILINE)
    for fact, expected in zip(facts, throughputs, strict=True):
        yield f"passes of {fact['instruction']}", fact["passes"], int(expected)


def call_of(number, prototype):
    """A C function that passes its parameters to the builtin, and 0 for each constant."""
    result, name, parameters = re.fullmatch(r"(\w+) (\w+)\((.*)\)", prototype).groups()
    typed = [each for each in parameters.split(", ") if " " in each]
    arguments = [each.split()[1] if each in typed else "0" for each in parameters.split(", ")]
    return f"{result} f{number}({', '.join(typed)}) {{ return {name}({', '.join(arguments)}); }}"


def compare_builtins(gpu, facts):
    lines = [f"typedef {scalar} {name}x{size} __attribute__((ext_vector_type({size})));"
             for name, scalar in VECTORS.items() for size in (2, 4, 8, 16, 32)]
    lines += [call_of(number, fact["builtin_prototype"]) for number, fact in enumerate(facts)]
    code = run("clang", "-xc", "--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-nogpulib", "-O1", "-S", "-o-",
               "-flax-vector-conversions=none", "-Wconversion", "-Werror", "-", text="\n".join(lines))
    for fact, compiled in zip(facts, re.findall(r"\tv_s?mfma\w+", code), strict=True):
        yield fact["builtin"], fact["instruction"], compiled.strip()


def compare_formulas(facts):
    """Going from an element to its place and back gives the first element that has that place."""
    def value(formula, **names):
        return eval(formula.replace("/", "//"), {}, names)

    for fact in facts:
        for operand, place, content in zip(fact["operands"], fact["places"], fact["contents"], strict=True):
            block, row, col = fact["blocks"] - 1, operand["rows"] * 5 // 7, operand["cols"] * 2 // 3
            depth = row if operand["matrix"] in ("B", "scale-b") else col
            names = dict(block=block, i=row, j=col, k=depth, s=depth)
            where = {home: value(place[home], **names) for home in ("lane", "item")}
            if fact["kind"] == "sparse" and operand["matrix"] in ("A", "index"):
                col -= col % 4
            yield (f"formulas of {fact['instruction']} {operand['matrix']}",
                   [value(content[axis], **where) for axis in ("block", "row", "col")], [block, row, col])


def instructions(gpu):
    facts = [ask("show", f"-mcpu={gpu}", row["instruction"])
             for row in ask("list", f"-mcpu={gpu}")["instructions"]]
    for compare in (compare_bytes, compare_passes, compare_builtins):
        yield from compare(gpu, facts)
    yield from compare_formulas(facts)


def sized_kernel(name, rng, largest_lds):
    """IR for a kernel that claims registers and LDS, and does nothing with them."""
    claimed = [f"~{{{file}{rng.randrange(rng.choice((24, limit // 2, limit)))}}}"
               for file, limit in (("v", 64), ("a", 64), ("s", 102))]
    size = rng.choice((64, 128, 192, 256, 320, 512, 1024))
    if size <= 256 and rng.random() < 0.5:
        claimed += [f"~{{v{rng.randrange(256)}}}", f"~{{a{rng.randrange(256)}}}"]
    lds = rng.randrange(1, largest_lds >> rng.randrange(8))
    smallest, required = (size, f"!reqd_work_group_size !{size}") if rng.random() < 0.5 else (1, "")
    return (f"@{name}.lds = addrspace(3) global [{lds} x i8] poison\n"
            f"define amdgpu_kernel void @{name}() \"amdgpu-flat-work-group-size\"="
            f"\"{smallest},{size}\" {required} {{\n"
            f"  store volatile i8 0, ptr addrspace(3) @{name}.lds\n"
            f"  call void asm sideeffect \"\", \"{','.join(claimed)}\"()\n  ret void\n}}\n"
            ), f"!{size} = !{{i32 {size}, i32 1, i32 1}}\n"


def occupancy(gpu, count="40"):
    rng = random.Random(gpu)
    kernels, sizes = zip(*(sized_kernel(f"k{i}", rng, (160 if gpu == "gfx950" else 64) << 10)
                           for i in range(int(count))))
    code = run("llc", "-mtriple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", text="".join([*kernels, *set(sizes)]))
    expected = [int(waves) for waves in re.findall(r"; Occupancy: (\d+)", code)]
    binary = subprocess.run(["llvm-mc", "-triple=amdgcn-amd-amdhsa", f"-mcpu={gpu}", "-filetype=obj"],
                            input=code.encode(), stdout=subprocess.PIPE, check=True).stdout
    for form, data in (("source", code.encode()), ("object", binary)):
        answer = json.loads(subprocess.check_output(["mfma-info", "kernel", "-format=json", "-"], input=data))
        for kernel, waves in zip(answer["kernels"], expected, strict=True):
            yield f"{form} of {kernel['name']}", kernel["occupancy"], waves


def main():
    results = list({"instructions": instructions, "occupancy": occupancy}[sys.argv[1]](*sys.argv[2:]))
    different = [result for result in results if result[1] != result[2]]
    for what, ours, theirs in different:
        print(f"{what}: {ours}, but expected {theirs}")
    print(f"{len(results)} compared, {len(different)} differ")
    return 1 if different or not results else 0


if __name__ == "__main__":
    sys.exit(main())
