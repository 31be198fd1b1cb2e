"""Programs get the same findings as people, and users' text stays text."""

import json
import os
import unittest
import urllib.parse

from harness import FAULTY, READ, SOUND, InEmptyFolder, lint, write

HOSTILE_NAME = b'a "b",c:%0A\\\n::error::\xff\x1b[2J#?.s'
HOSTILE_LINE = b'/* \xc3\xa9\xff"\\\x1b[2J\xc2\x9b */' + READ


def report(form, *words, status=1):
    result = lint("-format=" + form, *words)
    assert result.returncode == status, result.stderr
    return result.stdout.decode() if form == "github" else json.loads(result.stdout.decode())


class Formats(InEmptyFolder):
    def test_json(self):
        found = report("json", write("k.s", FAULTY))
        finding, = found["findings"]
        self.assertEqual((found["version"], found["notices"]), (1, []))
        self.assertEqual([finding[key] for key in ("id", "severity", "file", "line", "column")],
                         ["hazard-mfma-read", "warning", "k.s", 4, 3])
        self.assertEqual(finding["notes"][-1]["line"], 3)
        self.assertIn("s_nop 6", finding["fix"]["replacement"])
        summary = found["summary"]
        self.assertEqual([summary[key] for key in ("targets", "findings", "assembly_files", "failed")],
                         [["gfx942"], 1, 1, False])

    def test_sarif_has_help_and_a_fix_that_works(self):
        log = report("sarif", write("k.s", FAULTY))
        run, = log["runs"]
        result, = run["results"]
        rule, = run["tool"]["driver"]["rules"]
        self.assertEqual((log["version"], result["ruleId"], rule["id"]), ("2.1.0", *["hazard-mfma-read"] * 2))
        self.assertIn("gfx950", rule["help"]["markdown"])
        self.assertEqual(result["relatedLocations"][-1]["physicalLocation"]["region"]["startLine"], 3)
        change, = result["fixes"][0]["artifactChanges"][0]["replacements"]
        region, lines = change["deletedRegion"], FAULTY.decode().split("\n")
        line = lines[region["startLine"] - 1]
        lines[region["startLine"] - 1] = (line[:region["startColumn"] - 1] + change["insertedContent"]["text"]
                                          + line[region["endColumn"] - 1:])
        self.assertEqual("\n".join(lines), SOUND.decode())

    def test_clean_runs_still_give_a_report(self):
        write("k.s", SOUND)
        self.assertEqual(report("json", "k.s", status=0)["findings"], [])
        self.assertEqual(report("sarif", "k.s", status=0)["runs"][0]["results"], [])
        self.assertEqual(report("github", "k.s", status=0), "")

    def test_a_failure_is_no_finding(self):
        found = report("json", "missing.s", status=2)
        self.assertEqual((found["findings"], found["notices"][0]["id"]), ([], "unreadable-file"))
        invocation, = report("sarif", "missing.s", status=2)["runs"][0]["invocations"]
        self.assertFalse(invocation["executionSuccessful"])
        self.assertEqual(invocation["toolExecutionNotifications"][0]["level"], "error")
        self.assertTrue(report("github", "missing.s", status=2).startswith("::error file=missing.s,"))

    def test_hostile_text(self):
        write(HOSTILE_NAME, FAULTY.replace(READ, HOSTILE_LINE))
        column = len(HOSTILE_LINE.decode(errors="replace").split("v_add")[0]) + 1

        finding, = report("json", ".")["findings"]
        self.assertEqual(finding["file"], "./" + HOSTILE_NAME.decode(errors="replace"))
        self.assertEqual(finding["text"], HOSTILE_LINE.decode(errors="replace").rstrip())

        place = report("sarif", ".")["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
        self.assertEqual(place["artifactLocation"]["uri"], urllib.parse.quote(HOSTILE_NAME))
        self.assertEqual(place["region"]["startColumn"], column)

        annotation, = report("github", ".").splitlines()
        escaped = 'a "b"%2Cc%3A%250A\\%0A%3A%3Aerror%3A%3A<FF><1B>[2J#?.s'
        self.assertTrue(annotation.startswith(f"::warning file={escaped},line=4,col={column},"), annotation)

        text = lint(".").stderr.decode()
        self.assertEqual({c for c in text if not c.isprintable()}, {"\n"})
        self.assertNotIn("\n::error", text)

        self.assert_exits(0, lint("-write-baseline=known.json", "."))
        self.assert_exits(0, lint("-baseline=known.json", "."))

    def test_sarif_message_is_no_placeholder_or_link(self):
        result, = report("sarif", write("k.s", b'.error "{0} [a](b)"'))["runs"][0]["results"]
        self.assertEqual(result["message"]["text"], r"{{0}} \[a\](b)")

    def test_columns_far_along_a_line(self):
        before = "/*" + "x" * 600 + "é" + "x" * 600 + "*/ "
        result, = report("sarif", write("k.s", before.encode() + b"s_nop 16"))["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["region"]["startColumn"], len(before) + 1)

    def test_absolute_path_is_a_file_uri(self):
        result, = report("sarif", write("k.s", FAULTY).absolute())["runs"][0]["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
                         "file://" + urllib.parse.quote(os.getcwd()) + "/k.s")

    def test_order_does_not_depend_on_threads(self):
        names = sorted(f"src/{i % 7}/{i}.s" for i in range(60))
        for i, name in enumerate(reversed(names)):
            write(name, b"s_mov_b32 s0, 0\n" * (i % 5 * 300) + FAULTY)
        one, many = (report("json", jobs, "src") for jobs in ("-j1", "-j8"))
        self.assertEqual([finding["file"] for finding in one["findings"]], names)
        self.assertEqual(one, many)


unittest.main()
