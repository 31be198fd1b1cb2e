"""-fix mends weakened compiler output, changes nothing but waits, and has nothing to do a second time."""

import random
import re
import sys
import unittest
from pathlib import Path

from harness import InEmptyFolder, run, write

ORACLE = Path(__file__).resolve().parents[2] / "oracle"
sys.path.append(str(ORACLE))
import mutants  # noqa: E402

KERNELS, MUTANTS = (int(word) for word in sys.argv[1:])
WAIT = re.compile(r"^\s*s_(nop|waitcnt)\b.*\n", re.M)


def without_waits(text):
    return WAIT.sub("", text).split()


class FixProperties(InEmptyFolder):
    def weakened(self, cpu):
        """Proven mutants of each kernel, and the kernel with no wait at all."""
        options = ("--mcpu", cpu, "--count", str(KERNELS), "--out", cpu)
        self.assert_exits(0, run(sys.executable, ORACLE / "kernels.py", *options))
        for kernel in sorted(Path(cpu).glob("*.s")):
            text = kernel.read_text()
            yield WAIT.sub("", text)
            proven = list(mutants.mutants(text, cpu))
            for mutant in random.Random(1).sample(proven, min(MUTANTS, len(proven))):
                yield mutant.apply(text)

    def check(self, cpu):
        before = {write(f"work/{i}.s", text.encode()): text for i, text in enumerate(self.weakened(cpu))}
        command = ("mfma-lint", "-mcpu=" + cpu, "-Wpedantic", "work")
        self.assert_exits(0, run(*command, "-fix"))
        self.assert_exits(0, run(*command))
        after = {path: path.read_text() for path in before}
        self.assert_exits(0, run(*command, "-fix"))
        for path, text in after.items():
            self.assertNotEqual(text, before[path])
            self.assertEqual(without_waits(text), without_waits(before[path]))
            self.assertEqual(path.read_text(), text)
            self.assertEqual(mutants.suspects(text, cpu), [])

        self.assert_exits(0, run(*command, "-Wredundant", "-fix"))
        self.assert_exits(0, run(*command, "-Wredundant"))
        for path in after:
            self.assertEqual(mutants.suspects(path.read_text(), cpu), [])

    def test_gfx908(self):
        self.check("gfx908")

    def test_gfx90a(self):
        self.check("gfx90a")

    def test_gfx942(self):
        self.check("gfx942")

    def test_gfx950(self):
        self.check("gfx950")


unittest.main(argv=sys.argv[:1])
