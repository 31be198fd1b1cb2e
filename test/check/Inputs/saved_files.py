"""A file as people really save it gives the clean file's result in every tool."""

import re
import unittest
from pathlib import Path

from harness import FAULTY, SOUND, InEmptyFolder, lint, run, write


def no_break(text):
    """Not inside a string, where the compiler would refuse it too."""
    return re.sub(rb'(".*?")|, ', lambda found: found[1] or b",\xc2\xa0", text)


FORMS = {
    "CRLF": lambda text: text.replace(b"\n", b"\r\n"),
    "CR": lambda text: text.replace(b"\n", b"\r"),
    "BOM": lambda text: b"\xef\xbb\xbf" + text,
    "no-break spaces": lambda text: no_break(text),
    "Latin-1": lambda text: text + (b"#" if text.startswith(b"0x") else b"//") + b" caf\xe9 \xc2\n",
    "no last newline": lambda text: text.rstrip(b"\n"),
    "all at once": lambda text: b"\xef\xbb\xbf" + no_break(text).replace(b"\n", b"\r\n")[:-2],
}
HIP = b"""void f(float r, int a) {
  asm volatile("v_dot2_f32_f16 %0, %1, %1, 0\\n"
               "v_mul_f32 %0, 0.5, %0" : "=&v"(r) : "v"(a));
}
"""
RUNS = [
    (0, "k.s", FAULTY, ("mfma-mc", "-show-encoding")),
    (0, "k.s", FAULTY, ("mfma-mc", "-filetype=obj", "-o", "-")),
    (1, "k.s", b"v_mov_b32 v0, v[1:2]\n", ("mfma-mc",)),
    (0, "k.txt", b"0x00, 0x00, 0x80, 0xbf\n", ("mfma-mc", "-disassemble")),
    (0, "k.s", SOUND, ("mfma-info", "kernel")),
    (1, "k.s", FAULTY, ("mfma-lint",)),
    (1, "k.hip", HIP, ("mfma-lint", "-format=github")),
]


def result_of(command, path):
    result = run(*command, "-mcpu=gfx942", path)
    return result.returncode, result.stdout, result.stderr


class SavedFiles(InEmptyFolder):
    def test_forms(self):
        for status, name, text, command in RUNS:
            clean = result_of(command, write(name, text))
            self.assertEqual(clean[0], status, clean)
            for form, save in FORMS.items():
                with self.subTest(command=command, form=form):
                    self.assertEqual(result_of(command, write(name, save(text))), clean)

    def test_paths_with_blanks_and_accents(self):
        odd = "mes données/noyau é "
        for _, name, text, command in RUNS:
            clean = result_of(command, write(name, text))
            status, *streams = result_of(command, write(odd + name, text))
            self.assertEqual((status, *(s.replace(odd.encode(), b"") for s in streams)), clean)

    def test_utf16_is_named(self):
        for _, name, text, command in RUNS:
            for encoding in ("utf-16", "utf-16-be"):
                status, out, errors = result_of(command, write(name, text.decode().encode(encoding)))
                self.assertGreater(status, 0, command)
                self.assertIn(b"UTF-16", out + errors, command)

    def test_fix_keeps_every_other_byte(self):
        for form, save in FORMS.items():
            with self.subTest(form=form):
                source = write("k.s", save(FAULTY))
                self.assert_exits(0, lint("-fix", source))
                self.assertEqual(source.read_bytes(), save(SOUND))

    def test_fix_after_no_break_spaces(self):
        text = (b"ds_read_b32 v1, v0\r\n\xc2\xa0\xc2\xa0s_waitcnt\xc2\xa0lgkmcnt(%d)\xc2\xa0; \xe9\n"
                b"v_mov_b32 v2, v1\rs_endpgm")
        source = write("k.s", text % 1)
        self.assert_exits(0, lint("-fix", source))
        self.assertEqual(source.read_bytes().replace(b"waitcnt ", b"waitcnt\xc2\xa0"), text % 0)

    def test_baseline_serves_every_form(self):
        self.assert_exits(0, lint("-write-baseline=known.json", write("k.s", FAULTY)))
        known = Path("known.json").read_bytes()
        write("known.json", FORMS["BOM"](FORMS["CRLF"](known)))
        for form in FORMS:
            self.assert_exits(0, lint("-baseline=known.json", write("k.s", FORMS[form](FAULTY))))


unittest.main()
