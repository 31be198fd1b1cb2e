"""What the tests of the tools' files and streams share. Each test runs in an empty folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

MFMA = b"  v_mfma_f32_16x16x16_f16 v[4:7], v[0:1], v[2:3], 0\n"
READ = b"  v_add_f32 v8, v4, v5\n"
# The result of this 4-pass MFMA needs 7 wait states on gfx942.
FAULTY = b".text\nk:\n" + MFMA + READ + b"  s_endpgm\n"
SOUND = FAULTY.replace(READ, b"  s_nop 6\n" + READ)


def run(*words, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
    return subprocess.run(words, **options)


def lint(*words, **options):
    return run("mfma-lint", "-mcpu=gfx942", *words, **options)


def write(name, data):
    path = Path(os.fsdecode(name))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


class InEmptyFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def assert_exits(self, status, result, message=b""):
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertIn(message, result.stderr or b"")
