#!/usr/bin/env python3
"""Hold mfma-lint to the verdicts of mutants.py on kernels that llc compiled.

- On an untouched kernel, each default finding must be a wait that llc left out, and none may be missed.
- Each proven mutant must get a new finding with -Wpedantic, and by default unless an MFMA covers the gap.
- After -fix a mutant is clean, and so is a kernel after -Wredundant has cut its s_nops.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import kernels
import mutants


def lint(folder, *flags):
    """Map each file's name to its findings, as {line: [records]}."""
    done = subprocess.run(["mfma-lint", "-format=json", *flags, folder], capture_output=True, text=True,
                          check=False)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    found = defaultdict(lambda: defaultdict(list))
    for record in json.loads(done.stdout)["findings"]:
        found[Path(record["file"]).name][record["line"]].append(record)
    return found


def producer_of(record):
    return record["notes"][-1]["line"] if record.get("notes") else None


def is_reported(mutant, found, before):
    """True for a finding that the untouched kernel lacks. A fault is reported at its first consumer, which
    can come before the one that mutants.py names."""
    for line, records in found.items():
        for record in records:
            is_new = record["message"] not in [old["message"] for old in before.get(line, [])]
            if is_new and (line == mutant.consumer or mutant.line < line < mutant.consumer
                           or mutant.producer == producer_of(record)):
                return True
    return False


def omission(record, source, suspects):
    """Name the known fault of llc that this finding shows, or return None."""
    if any(record["line"] == consumer for _, _, consumer in suspects):
        return "a suspect"
    if record["id"] == "hazard-store-data" and "needs 1 wait state" in record["message"]:
        return "the wide store that was reported on hardware"
    if record["id"] == "modifier-overlap" and "32x32x64_f8f6f4" in source.split("\n")[record["line"] - 1]:
        return "the overlap of C and D that LLVM misses"
    # mutants.py does not carry counters across branches.
    if "before ds_" in record["message"] and "found lgkmcnt" in record["message"]:
        between = source.split("\n")[producer_of(record):record["line"]]
        if any("global_load_lds" in line for line in between):
            return "a load to LDS counted on lgkmcnt"
    return None


def untouched_faults(name, source, cpu, default, pedantic, counts):
    suspects = mutants.suspects(source, cpu)
    for line, records in default.items():
        for record in records:
            kind = omission(record, source, suspects)
            counts[f"default findings on untouched kernels: {kind}"] += 1
            if not kind:
                yield f"{name}:{line}: false alarm? {record['message']}"
    for rule, producer, consumer in suspects:
        if not any(producer <= line <= consumer or line == consumer for line in pedantic):
            yield f"{name}:{consumer}: missed {rule} after line {producer}"


def mutant_faults(name, source, mutant, default, pedantic, counts):
    """Each tier is a pair: the findings of the mutant, and those of its kernel."""
    counts["proven mutants"] += 1
    end = mutant.consumer - 1 if mutant.consumer > mutant.producer else None
    between = source.split("\n")[mutant.producer:end]
    if not is_reported(mutant, *pedantic) and is_reported(mutant, pedantic[0], {}):
        counts["mutants within a fault that their kernel already has"] += 1
    elif not is_reported(mutant, *pedantic):
        yield f"{name}: missed with -Wpedantic: {mutant}"
    elif is_reported(mutant, *default):
        counts["mutants caught by default"] += 1
    elif mutant.kind.startswith("nop") and any("v_mfma" in line or "v_smfmac" in line for line in between):
        counts["mutants that an MFMA covers"] += 1
    else:
        yield f"{name}: missed by default: {mutant}"


def fix_faults(folder, *flags):
    lint(folder, "-fix", *flags)
    for name, found in lint(folder, "-Wno-modifier-overlap", *flags).items():
        for line, records in found.items():
            yield f"{name}:{line}: left after -fix {' '.join(flags)}: {records[0]['message']}"


def check_target(cpu, args, counts):
    folder = args.scratch / cpu
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "mutants").mkdir(parents=True)
    sources, made = {}, {}
    for index in range(args.count):
        kernel = kernels.generate(cpu, args.seed, index)
        try:
            name, source = f"{kernel.name}.s", kernels.compile_kernel(kernel, cpu)
        except RuntimeError as error:
            if "Stack dump" not in str(error):
                raise
            counts["kernels on which llc crashed"] += 1
            continue
        sources[name] = source
        (folder / name).write_text(source)
        proven = list(mutants.mutants(source, cpu))
        for mutant in random.Random(name).sample(proven, min(len(proven), args.mutants or len(proven))):
            made[f"m{len(made)}.s"] = name, mutant
            (folder / "mutants" / f"m{len(made) - 1}.s").write_text(mutant.apply(source))
    default, pedantic = lint(folder), lint(folder, "-Wpedantic")
    counts["kernels"] += len(sources)
    for name, source in sources.items():
        yield from untouched_faults(name, source, cpu, default[name], pedantic[name], counts)
    for name, (original, mutant) in made.items():
        yield from mutant_faults(f"{original} ({name})", sources[original], mutant,
                                 (default[name], default[original]), (pedantic[name], pedantic[original]),
                                 counts)
    shutil.copytree(folder, folder / "fixed")
    yield from fix_faults(folder / "fixed", "-Wpedantic")
    yield from fix_faults(folder / "fixed", "-Wpedantic", "-Wredundant")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=20, help="kernels for each target")
    parser.add_argument("--mutants", type=int, help="at most so many of each kernel")
    parser.add_argument("scratch", type=Path)
    args = parser.parse_args()
    counts = Counter()
    faults = [fault for cpu in kernels.TARGETS for fault in check_target(cpu, args, counts)]
    print("\n".join(faults + [f"{count} {what}" for what, count in counts.items()]))
    return int(bool(faults) or not counts["mutants caught by default"])


if __name__ == "__main__":
    sys.exit(main())
