#!/usr/bin/env python3
"""Check that mfma-lint leaves out no path that can be taken.

Random programs of scalar arithmetic, branches, loads and waits are run here on many inputs. If some run reads
a register whose load is still pending, mfma-lint must report the program. It must also clear a fair share of
the others in which a path that ignores the conditions has such a read.
"""

import argparse
import bisect
import itertools
import operator
import random
import re
import subprocess
import sys

MASK = 0xffffffff
VALUES = (0, 1, 2, 3, 0x7fffffff, 0x80000000, MASK)
COMPARISONS = {"eq": operator.eq, "lg": operator.ne, "lt": operator.lt, "le": operator.le, "gt": operator.gt,
               "ge": operator.ge}
LOGIC = {"and": operator.and_, "or": operator.or_, "xor": operator.xor, "andn2": lambda a, b: a & ~b,
         "ashr": lambda a, b: signed(a) >> (b & 31), "lshr": lambda a, b: a >> (b & 31),
         "lshl": lambda a, b: a << (b & 31)}
LOAD, WAIT, READ = ("ds_read_b32", "v1", "v0"), ("s_waitcnt", "lgkmcnt(0)"), ("v_mov_b32", "v2", "v1")


def signed(value):
    return value - (value >> 31 << 32)


def random_step(rng):
    register, other = rng.choices(("s0", "s1", "s2"), (6, 2, 1), k=2)
    source = rng.choice((rng.choice(VALUES), rng.randrange(4), other))
    compared = rng.sample((register, source), 2)
    return rng.choice([(f"s_cmp_{rng.choice(list(COMPARISONS))}_{rng.choice('iu')}32", *compared)] * 8 + [
        (f"s_bitcmp{rng.randrange(2)}_b32", register, rng.choice((0, 1, 31, other))),
        (f"s_{rng.choice(list(LOGIC))}_b32".replace("ashr_b", "ashr_i"), other, *compared),
        ("s_and_b32", other, register, source), ("s_min_u32", other, *compared),
        (rng.choice(("s_add_u32", "s_sub_u32")), rng.choice((register, other)), *compared),
        ("s_mov_b32", register, source), ("s_cselect_b32", register, rng.randrange(3), source)])


def random_program(rng):
    """A branch's operand is the index of its target. Conditions recur, with other steps mixed in."""
    program, earlier = [], []
    for guarded in [LOAD, WAIT, READ] + rng.choices((LOAD, WAIT, READ, None), k=rng.randrange(3)):
        steps = list(rng.choice(earlier)) if earlier and rng.random() < 0.5 else []
        for _ in range(rng.choice((0, 1, 1) if steps else (1, 1, 2, 3))):
            steps.insert(rng.randrange(len(steps) + 1), random_step(rng))
        earlier.append(steps)
        program += steps
        goal = len(program) + 2 if rng.random() < 0.85 else rng.randrange(len(program))
        program += [(f"s_cbranch_scc{rng.randrange(2)}", goal), guarded or random_step(rng)]
    return program + [("s_endpgm",)]


def compute(name, values, scc):
    """Return the result, or None, and the new SCC."""
    kind = name.split("_")
    if kind[1] == "cmp":
        return None, COMPARISONS[kind[2]](*(map(signed, values) if kind[3] == "i32" else values))
    if kind[1].startswith("bitcmp"):
        return None, values[0] >> values[1] & 1 == int(kind[1][-1])
    if kind[1] in ("mov", "cselect"):
        return values[1 if scc or kind[1] == "mov" else 2], scc
    if kind[1] == "min":
        return min(values[1:]), values[1] < values[2]
    if kind[1] in LOGIC:
        result = LOGIC[kind[1]](*values[1:]) & MASK
        return result, result != 0
    result = values[1] + values[2] if kind[1] == "add" else values[1] - values[2]
    return result & MASK, result != result & MASK


def reads_too_early(program, inputs):
    registers, scc, pending, at = dict(zip(("s0", "s1", "s2"), inputs)), False, False, 0
    for _ in range(60):
        step, at = program[at], at + 1
        if step[0] == "s_endpgm" or step == READ and pending:
            return step == READ
        if step in (LOAD, WAIT, READ):
            pending = step == LOAD
        elif step[0].startswith("s_cbranch"):
            at = step[1] if scc == int(step[0][-1]) else at
        else:
            result, scc = compute(step[0], [registers.get(operand, operand) for operand in step[1:]], scc)
            if result is not None:
                registers[step[1]] = result
    return False


def text_of(program, name):
    lines = [f"{name}:"]
    for index, (mnemonic, *operands) in enumerate(program):
        operands = [f".L{name}_{operands[0]}"] if mnemonic.startswith("s_cbranch") else map(str, operands)
        lines.append(f".L{name}_{index}: {mnemonic} {', '.join(operands)}")
    return lines


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=400)
    parser.add_argument("scratch")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    programs, lines, starts = [random_program(rng) for _ in range(args.count)], [], []
    for number, program in enumerate(programs):
        starts.append(len(lines) + 1)
        lines += text_of(program, f"p{number}")
    with open(args.scratch, "w") as source:
        source.write("\n".join(lines) + "\n")
    done = subprocess.run(["mfma-lint", "-mcpu=gfx942", args.scratch], text=True, check=False,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    warned = re.findall(r":(\d+):\d+: warning", done.stdout)
    reported = {bisect.bisect(starts, int(line)) - 1 for line in warned}
    cleared = [number for number in range(args.count) if number not in reported]
    inputs = list(itertools.product(VALUES, repeat=3))
    missed = [number for number in cleared if any(reads_too_early(programs[number], each) for each in inputs)]
    print(f"{len(reported)} reported, {len(cleared)} cleared; wrongly: {[f'p{number}' for number in missed]}")
    return int(done.returncode != 1 or bool(missed) or len(cleared) < args.count // 10)


if __name__ == "__main__":
    sys.exit(main())
