"""Time mfma beside llvm-mc 22 on the same inputs, and print a table.

Each figure is the median wall time of whole invocations, with the two programs taking turns. A row counts
only if both give the same output.
"""

import argparse
import os
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import features

TRIPLE = "-triple=amdgcn-amd-amdhsa"
TARGETS = ("gfx908", "gfx90a", "gfx942", "gfx950")
LINES_TARGET = "gfx950"
ROOT = Path(__file__).resolve().parents[2]
KERNEL_GENERATOR = ROOT / "test" / "oracle" / "kernels.py"


@dataclass
class Contest:
    """Two commands to compare, and the file that both write if they do the same job."""
    ours: list[str]
    theirs: list[str]
    output: Path | None
    status: int = 0  # the highest exit status that is no failure


@dataclass
class Cost:
    seconds: float
    kilobytes: int


def wall_time(command: list[str]) -> float:
    # grep stops at its first match if it writes to /dev/null.
    quiet = [(os.POSIX_SPAWN_OPEN, stream, "/dev/zero", os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawnp(command[0], command, os.environ, file_actions=quiet), 0)
    return time.perf_counter() - start


def trial_run(command: list[str], output: Path | None, status: int) -> tuple[int, bytes | None]:
    """Return the peak memory and the output. GNU time measures it: a child of Python starts large."""
    if output:
        output.unlink(missing_ok=True)
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, text=True,
                          errors="replace")
    if done.returncode > status:
        sys.exit(f"bench: {shlex.join(command)} failed:\n{done.stderr[:2000]}")
    return int(done.stderr.split()[-1]), output.read_bytes() if output else None


def measure(contest: Contest, seconds: float) -> tuple[Cost, Cost]:
    our_memory, our_output = trial_run(contest.ours, contest.output, contest.status)
    their_memory, their_output = trial_run(contest.theirs, contest.output, contest.status)
    if our_output != their_output:
        sys.exit(f"bench: the outputs differ:\n  {shlex.join(contest.ours)}\n  {shlex.join(contest.theirs)}")
    ours, theirs = [], []
    while len(ours) < 3 or sum(theirs) < seconds:
        for command, times in ((contest.ours, ours), (contest.theirs, theirs)):
            # Freeing the last run's file is no part of the job.
            if contest.output:
                contest.output.unlink()
            times.append(wall_time(command))
    return Cost(statistics.median(ours), our_memory), Cost(statistics.median(theirs), their_memory)


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path):
        self.options = options
        self.scratch = scratch
        self.output = scratch / "output"

    def tool(self, name: str) -> str:
        return str(self.options.bin / name)

    def row(self, title: str, contests: list[Contest], larger: Contest | None = None) -> None:
        """Several contests give their geometric mean, their worst ratio and their largest peak."""
        seconds = self.options.seconds / len(contests)
        ours, theirs = zip(*(measure(contest, seconds) for contest in contests))
        our_time, their_time = (statistics.geometric_mean(c.seconds for c in side) for side in (ours, theirs))
        ratio = f"{their_time / our_time:.1f}x"
        if len(contests) > 1:
            ratio += f" (least {min(b.seconds / a.seconds for a, b in zip(ours, theirs)):.1f}x)"
        our_peak, their_peak = (max(c.kilobytes for c in side) / 1024 for side in (ours, theirs))
        growth = ""
        if larger:
            trial_run(larger.ours, None, larger.status)
            growth = f"{statistics.median(wall_time(larger.ours) for _ in range(3)) / our_time:.1f}x"
        print_row(title, f"{our_time * 1000:.2f}", f"{their_time * 1000:.2f}", ratio, f"{our_peak:.1f}",
                  f"{their_peak:.1f}", growth)

    def contest(self, flags: list[str], our_flags: tuple[str, ...] = ()) -> Contest:
        common = [TRIPLE, *flags, "-o", str(self.output)]
        ours = [self.tool("mfma-mc"), *common, *our_flags]
        return Contest(ours, [self.options.llvm_mc, *common], self.output)

    def legal_lines(self, count: int, *selection: str) -> list[tuple[str, str]]:
        """Random instructions as LLVM lists them, with their bytes, less those that do not go both ways."""
        def printed(program: str, *flags: str, text: str = "") -> str:
            return subprocess.run([program, TRIPLE, f"-mcpu={LINES_TARGET}", *flags], input=text, text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout

        xcheck = self.tool("mfma-xcheck")
        test = printed(xcheck, f"-random={count * 3}", "-emit-lit", "-keep=valid", *selection)
        lines = re.findall(r"^// CHECK: ([^{\n]*) ; encoding: \[([^A\n]*)\]$", test, re.MULTILINE)
        listing = "".join(text + "\n" for text, _ in lines)
        complaints = printed(xcheck, "-show-strict", "-show-misprints", "-", text=listing)
        complaints += printed(self.options.llvm_mc, "-filetype=null", text=listing)
        words = "".join(f"[{encoding}]\n" for _, encoding in lines)
        complaints += printed(xcheck, "-disassemble", "-show-misprints", "-", text=words)
        complaints += printed(self.options.llvm_mc, "-disassemble", "-o", os.devnull, text=words)
        odd = set(map(int, re.findall(r"(?: at -|^<stdin>):(\d+)", complaints, re.MULTILINE)))
        kept = [line for number, line in enumerate(lines, 1) if number not in odd]
        if len(kept) < count:
            sys.exit(f"bench: mfma-xcheck gave only {len(kept)} of {count} lines")
        return kept[:count]

    def lines_row(self, title: str, lines: list[str], mode: str) -> None:
        source = self.scratch / "lines"
        source.write_text("".join(line + "\n" for line in lines))
        self.row(f"{len(lines):,} {title}", [self.contest([f"-mcpu={LINES_TARGET}", mode, str(source)])])

    def time_lines(self) -> None:
        bulk = self.options.lines
        matrix = [text for text, _ in self.legal_lines(bulk, "-matrix")]
        for count in sorted({min(1000, bulk), bulk}):
            self.lines_row("matrix lines, -show-encoding", matrix[:count], "-show-encoding")
        texts, encodings = zip(*self.legal_lines(bulk))
        self.lines_row("mixed lines, -show-encoding", texts, "-show-encoding")
        self.lines_row("mixed lines, -disassemble", encodings, "-disassemble")

    def generated_kernels(self) -> list[list[str]]:
        kernels = []
        for target in TARGETS:
            command = [sys.executable, KERNEL_GENERATOR, "--mcpu", target, "--count", str(self.options.count),
                       "--out", self.scratch / target]
            paths = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
            kernels += [[f"-mcpu={target}", *feature_flags(Path(path)), path] for path in paths]
        return kernels

    def time_kernels(self, title: str, kernels: list[list[str]]) -> None:
        title = f"{len(kernels)} {title}"
        checked = [self.contest(["-filetype=obj", *flags]) for flags in kernels]
        unchecked = [self.contest(["-filetype=obj", *flags], ("-no-lint",)) for flags in kernels]
        self.row(f"{title} to objects, -no-lint", unchecked)
        self.row(f"{title} to objects, checks on", checked)
        self.row(f"{title}, mfma-lint (llvm-mc assembles)",
                 [Contest([self.tool("mfma-lint"), *flags], contest.theirs, None, 1)
                  for flags, contest in zip(kernels, checked)])

    def feature_row(self, write, count: int, title: str, contest_for) -> None:
        """`contest_for` takes the input's flags and its file; the second contest has ten times the input."""
        count = max(int(count * self.options.scale), 1)
        contests = []
        for size in (count, 10 * count):
            folder = Path(tempfile.mkdtemp(dir=self.scratch))
            text = write(size, folder)
            path = folder / "input.s" if text else folder
            if text:
                path.write_text(text)
            contests.append(contest_for(["-mcpu=gfx942", f"-I{folder}"], str(path)))
        self.row(f"{count:,} {title}", contests[:1], contests[1])

    def time_features(self) -> None:
        mc, lint, info = map(self.tool, ("mfma-mc", "mfma-lint", "mfma-info"))
        llvm_mc = self.options.llvm_mc

        def to_object(flags, path):
            return self.contest(["-filetype=obj", *flags, path])

        def beside_null(*command):
            """The other program only assembles."""
            return lambda flags, path: Contest([*command, *flags, path],
                                               [llvm_mc, TRIPLE, "-filetype=null", *flags, path], None, 1)

        def beside_grep(flags, path):
            return Contest([lint, "-j1", *flags[:1], path], ["grep", "-r", "asm", path], None)

        def on_object(*command):
            def contest_for(flags, path):
                subprocess.run([mc, "-filetype=hsaco", *flags, path, "-o", path + ".co"], check=True)
                objdump = str(Path(shutil.which(llvm_mc)).resolve().with_name("llvm-objdump"))
                return Contest([*command, path + ".co"], [objdump, "-d", path + ".co"], None)
            return contest_for

        for write, count, title in features.SOURCES:
            self.feature_row(write, count, f"{title} to an object", to_object)
        loops = features.main_loops, 100_000
        self.feature_row(*loops, "instructions in loops to an object", to_object)
        self.feature_row(features.errors, 9_000, "errors", beside_null(mc, "-filetype=null"))
        self.feature_row(features.hazards, 5_000, "findings as text", beside_null(lint))
        self.feature_row(features.hazards, 5_000, "findings as SARIF", beside_null(lint, "-format=sarif"))
        self.feature_row(*loops, "in an object, -disassemble (objdump)", on_object(mc, "-disassemble"))
        self.feature_row(*loops, "in an object, mfma-lint (objdump)", on_object(lint))
        self.feature_row(*loops, "in an object, mfma-info (objdump)", on_object(info, "kernel"))
        self.feature_row(features.source_tree, 1_000, "headers, mfma-lint -j1 (grep)", beside_grep)
        print(flush=True)
        library_bench = self.options.bin.parent / "test" / "library_bench"
        subprocess.run([library_bench, ROOT / "examples" / "gemm-gfx942.s"], check=True)


def feature_flags(kernel: Path) -> list[str]:
    """llvm-mc wants the features of the .amdgcn_target line as flags too."""
    features = re.findall(r":(xnack|sramecc)([+-])", kernel.read_text().partition("\n")[0])
    return [f"-mattr={sign}{name}" for name, sign in features]


def print_row(*cells: str) -> None:
    print("| {:<52} | {:>9} | {:>10} | {:<19} | {:>8} | {:>9} | {:>9} |".format(*cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/dev bench", description=__doc__)
    parser.add_argument("--bin", type=Path, required=True, help="the folder of the tools; tools/dev sets it")
    parser.add_argument("--llvm-mc", default="llvm-mc-22", metavar="PATH")
    parser.add_argument("--lines", type=int, default=200_000, help="lines in the large inputs, or 0")
    parser.add_argument("--count", type=int, default=10, help="compiled kernels for each target, or 0")
    parser.add_argument("--scale", type=float, default=1, help="size of the inputs for each feature, or 0")
    parser.add_argument("--seconds", type=float, default=4, help="time to give llvm-mc for each row")
    parser.add_argument("--kernels", type=argparse.FileType(), metavar="LIST",
                        help="also time your own: each line holds a file and its flags, such as -mcpu and -I")
    options = parser.parse_args()

    print_row("Input", "mfma ms", "Other ms", "Speed-up", "mfma MiB", "Other MiB", "10x input")
    print_row(*("-" * width for width in (52, 9, 10, 19, 8, 9, 9)))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        if options.lines:
            bench.time_lines()
        if options.count:
            bench.time_kernels("compiled kernels", bench.generated_kernels())
        if options.kernels:
            listed = [shlex.split(line, comments=True) for line in options.kernels]
            bench.time_kernels("listed kernels", [flags for flags in listed if flags])
        if options.scale:
            bench.time_features()


if __name__ == "__main__":
    main()
