"""No tool loses a file, or exits with 0, when its output fails."""

import os
import pty
import resource
import signal
import stat
import subprocess
import time
import unittest
from pathlib import Path

from harness import FAULTY, SOUND, InEmptyFolder, lint, run, write

MC = ("mfma-mc", "-mcpu=gfx942")
TO_STDOUT = [
    (*MC, "k.s"),
    (*MC, "-filetype=obj", "k.s", "-o", "-"),
    (*MC, "-disassemble", "k.o"),
    (*MC, "--help"),
    ("mfma-info", "show", "-mcpu=gfx942", "v_mfma_f32_16x16x16_f16"),
    ("mfma-info", "--version"),
    ("mfma-lint", "-mcpu=gfx942", "-format=json", "k.s"),
    ("mfma-lint", "-mcpu=gfx942", "-format=sarif", "k.s"),
    ("mfma-lint", "-mcpu=gfx942", "-write-baseline=-", "k.s"),
    ("mfma-lint", "-explain=all"),
]
# The name of the file is added to the last word.
TO_FILE = [
    (*MC, "k.s", "-o="),
    (*MC, "-filetype=obj", "k.s", "-o="),
    (*MC, "-disassemble", "k.o", "-o="),
    ("mfma-info", "list", "-o="),
    ("mfma-lint", "-mcpu=gfx942", "k.s", "-write-baseline="),
]
OLD = b'"mfma-lint baseline"'  # which every tool is willing to replace


def to_file(command, path, **options):
    return run(*command[:-1], command[-1] + path, **options)


def fill_disk_after_8_bytes():
    resource.setrlimit(resource.RLIMIT_FSIZE, (8, 8))


class Outputs(InEmptyFolder):
    def setUp(self):
        super().setUp()
        write("k.s", SOUND)
        self.assert_exits(0, run(*MC, "-filetype=obj", "k.s", "-o", "k.o"))

    def assert_refused(self, result, message):
        self.assertGreater(result.returncode, 0, result.args)
        self.assertIn(message, result.stderr, result.args)

    def test_full_standard_output(self):
        for command in TO_STDOUT:
            self.assert_exits(0, run(*command))
            with open("/dev/full", "wb") as full:
                self.assert_refused(run(*command, stdout=full), b"No space left on device")

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in TO_STDOUT:
            self.assertEqual(run(*command, stdout=writer).returncode, -signal.SIGPIPE, command)
            # Python ignores the signal, and so does a child that keeps its settings.
            self.assert_refused(run(*command, stdout=writer, restore_signals=False), b"Broken pipe")

    def test_findings_that_cannot_be_printed(self):
        with open("/dev/full", "wb") as full:
            self.assert_exits(2, lint(write("bad.s", FAULTY), stderr=full))

    def test_full_disk_keeps_the_old_file(self):
        for command in TO_FILE:
            old = write("out", OLD)
            result = to_file(command, "out", preexec_fn=fill_disk_after_8_bytes)
            self.assert_refused(result, b"cannot write out")
            self.assertEqual(old.read_bytes(), OLD)
            self.assertEqual(sorted(os.listdir()), ["k.o", "k.s", "out"])

    def test_the_input_is_not_overwritten(self):
        os.symlink("k.s", "link")
        for tool in (MC, ("mfma-info", "kernel", "-mcpu=gfx942")):
            self.assert_exits(2, run(*tool, "k.s", "-o", "link"), b"is the input file")
            self.assertEqual(Path("k.s").read_bytes(), SOUND)

    def test_a_long_listing_on_a_full_disk(self):
        write("long.s", b"s_nop 0\n" * 20000)
        with open("/dev/full", "wb") as full:
            self.assertEqual(run(*MC, "long.s", stdout=full).stderr,
                             b"mfma-mc: error: cannot write to standard output: No space left on device\n")

    def test_unwritable_output(self):
        os.symlink("loop", "loop")
        for command in TO_FILE:
            for path in ("missing/out", ".", "k.s/out", "loop", "/dev/full"):
                self.assert_refused(to_file(command, path), b"cannot write " + path.encode())

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_read_only_file(self):
        source = write("bad.s", FAULTY)
        source.chmod(0o444)
        self.assert_exits(2, lint("-fix", source), b"Permission denied")
        self.assertEqual(source.read_bytes(), FAULTY)

    def test_links_and_modes_stay(self):
        os.symlink("folder/real", "link")
        os.mkdir("folder")
        for command in TO_FILE:
            self.assert_exits(0, to_file(command, "link", umask=0o027))
            self.assertEqual(stat.S_IMODE(os.stat("link").st_mode), 0o640)
            expected = Path("link").read_bytes()
            write("folder/real", OLD).chmod(0o751)
            self.assert_exits(0, to_file(command, "link"))
            self.assertEqual(Path("folder/real").read_bytes(), expected)
            self.assertEqual(stat.S_IMODE(os.stat("link").st_mode), 0o751)
            os.remove("folder/real")

    def test_pipes_and_descriptors_are_written_directly(self):
        listing = run(*MC, "k.s").stdout
        os.mkfifo("pipe")
        reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.assert_exits(0, run(*MC, "k.s", "-o", "pipe"))
        self.assertEqual(os.read(reader, 9999), listing)
        with open(write("log", b"before\n"), "ab") as log:
            self.assert_exits(0, run(*MC, "k.s", "-o", "/dev/stdout", stdout=log))
        self.assertEqual(Path("log").read_bytes(), b"before\n" + listing)

    def test_truncated_object(self):
        whole = Path("k.o").read_bytes()
        sizes = [0, 3, 4, 20, 63, 64, len(whole) // 2, len(whole) - 1]
        for size in sizes:
            write(f"cut/{size}.co", whole[:size])
        result = lint("cut")
        self.assert_exits(2, result, b"not checked: %d files that failed" % len(sizes))
        for size in sizes[2:]:
            for tool in ((*MC, "-disassemble"), ("mfma-info", "kernel")):
                self.assert_refused(run(*tool, f"cut/{size}.co"), b"[bad-object]")

    def test_fix_on_a_full_disk(self):
        source = write("bad.s", FAULTY)
        result = lint("-fix", source, preexec_fn=fill_disk_after_8_bytes)
        self.assert_exits(2, result, b"cannot write bad.s")
        self.assertIn(b"[hazard-", result.stderr)
        self.assertEqual(source.read_bytes(), FAULTY)

    def test_fix_spares_what_changed_or_is_no_file(self):
        source = write("bad.s", FAULTY)
        os.mkfifo("pipe.s")
        command = ["mfma-lint", "-mcpu=gfx942", "-j1", "-fix", source, "pipe.s"]
        tool = subprocess.Popen(command, stderr=subprocess.PIPE)
        with open("pipe.s", "wb") as pipe:  # opens once the first file has been checked
            source.write_bytes(b"edited")
            pipe.write(FAULTY)
        errors = tool.communicate()[1]
        self.assertEqual((tool.returncode, source.read_bytes()), (2, b"edited"))
        self.assertIn(b"bad.s: error: not fixed: the file changed while it was checked", errors)
        self.assertIn(b"pipe.s: error: not fixed: it is not a regular file", errors)

    def test_kill_during_fix(self):
        padding = b"; " + b"x" * (2 << 20) + b"\n"
        for kill in (signal.SIGKILL, signal.SIGINT):
            source = write(f"{kill.name}/bad.s", FAULTY + padding)
            tool = subprocess.Popen(["mfma-lint", "-mcpu=gfx942", "-quiet", "-fix", source])
            while tool.poll() is None and len(os.listdir(source.parent)) == 1:
                time.sleep(0)  # until the new file is being written
            tool.send_signal(kill)
            status, text = tool.wait(), source.read_bytes()
            self.assertTrue(text == SOUND + padding or (text == FAULTY + padding and status != 0))
        self.assertEqual(os.listdir("SIGINT"), ["bad.s"])

    def on_terminal(self, *words, **variables):
        screen, device = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, device)
        lint(*words, stderr=device, env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables})
        os.write(device, b"END")
        shown = b""
        while not shown.endswith(b"END"):
            shown += os.read(screen, 9999)
        return shown

    def test_color_is_for_terminals(self):
        write("bad.s", FAULTY)
        self.assertIn(b"\033[1;35mwarning", self.on_terminal("bad.s"))
        self.assertNotIn(b"\033[1", self.on_terminal("bad.s", NO_COLOR="1"))
        self.assertNotIn(b"\033", lint("bad.s").stderr)

    def test_progress_on_a_terminal(self):
        os.mkfifo("slow.s")
        # The pipe opens when the tool reaches it, and stays silent for longer than the progress line waits.
        writer = subprocess.Popen(["sh", "-c", "exec sleep 0.3 > slow.s"])
        shown = self.on_terminal("-j1", "k.s", "slow.s", "k.o")
        writer.wait()
        self.assertIn(b"mfma-lint: 2/3 files\r\033[Kchecked", shown)


unittest.main()
